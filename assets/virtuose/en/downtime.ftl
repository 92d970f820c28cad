## Commands and keys

verb-treat = Treat an injury
help-virtuose-treat = Starts a treatment: light eases the symptoms, full cures the injury.
verb-rest = Rest
help-virtuose-rest = Starts a Rest, with a score or its parts. It is paid when it ends.
verb-haggle = Haggle
help-virtuose-haggle = Asks for a better price, by a Psychology Test.
job-treat = treat
    .help = Treat a critical injury
job-rest = rest
    .help = Rest the party
job-haggle = haggle
    .help = Negotiate a price, with the odds shown
virtuose-log-begins = { $who } starts: { $what }, { $length }
virtuose-card-activity = { $what }, { $left } left
virtuose-percent = { $percent }%
virtuose-yes = { $yes ->
    [yes] yes
   *[no] no
}

## Treatment

field-treatment = treatment
word-light = light
word-full = full
virtuose-treatment-level = { $level ->
    [light] Light treatment
   *[full] Full treatment
}
virtuose-treatment = { $level ->
    [light] Light
   *[full] Full
} treatment of { $who } ({ $injury })
virtuose-due-treatment = { $who } finishes: { $what }.
virtuose-log-treated = { $who }: { $injury } { $outcome ->
    [light] no longer shows symptoms
    [full] is cured
   *[failed] resists the treatment
}
virtuose-card-injury = { $name } ({ $notes })
virtuose-eased = eased
virtuose-treatable-in = { $level ->
    [light] light
   *[full] full
} in { $left }
virtuose-treatable-now = { $level ->
    [light] light
   *[full] full
} treatment now
virtuose-injury-about = { $symptoms ->
    [yes] with
   *[no] no
} symptoms, { $modifier } to treat
virtuose-section-injuries = Injuries
virtuose-pick-treatment = Which treatment?
virtuose-pick-healer = Who treats { $who } ({ $injury })?
virtuose-choice-treat-modified = With a modifier…
virtuose-choice-treat = { $who }, { $injury }: { $level ->
    [light] light
   *[full] full
}
virtuose-under-treatment = under way
virtuose-not-before = not for { $left }
virtuose-breaks = breaks off: { $what }
virtuose-error-not-injured = { $who } has no injury “{ $name }”.
    .hint = “injure” records one. Nearest: { $near }.
    .hint-alone = “injure” records one.
virtuose-error-nobody-injured = Nobody has a critical injury.
virtuose-error-under-treatment = { $who } is already treating { $injury }.
    .hint = Let that end, or cancel it.
virtuose-error-no-symptoms = { $injury } has no symptoms left.
    .hint = A full treatment cures it.
virtuose-error-treated = A { $level ->
    [light] light
   *[full] full
} treatment of { $injury } can be tried again in { $left }.
    .hint = “treat!” makes it the GM’s call.

## Rest

field-score = score
field-water = water
field-fed = fed
field-feast = feast
field-sleep = hours of sleep
field-comfort = comfort
field-armor = in armour
score-poor = poor
score-adequate = adequate
score-good = good
score-excellent = excellent
food-hungry = none
food-fed = fed
food-feast = feast
virtuose-rest = Rest
virtuose-rest-hours = hours
virtuose-rest-score = score
virtuose-rest-water = water
virtuose-rest-food = food
virtuose-rest-sleep = sleep
virtuose-rest-comfort = comfort
virtuose-rest-armor = armour
virtuose-rest-modifier = +/-
virtuose-rest-parts = parts
virtuose-rest-all = Everyone
virtuose-rest-preview = On waking (a blank cell follows the first row)
virtuose-rest-score-of = { $who }: { $score }
virtuose-rest-gain = { $name } { $from } → { $to }/{ $max }
virtuose-rest-capped = only { $hours } h count
virtuose-rest-after = after (3, 3h30, 45m)
virtuose-choice-wake-later = Interrupt it later…
virtuose-choice-wake = Wake up now
virtuose-choice-sleep-on = Rest to the end ({ $left })
virtuose-choice-stay-asleep = Rest on, until they act
virtuose-choice-rest-too = A Rest for { $who }…
virtuose-log-rests = { $who } rests for { $hours } h, score { $score }
virtuose-log-rested = { $who } { $early ->
    [yes] breaks off the Rest
   *[no] has rested
}: { $score } × { $hours } h = { $total }{ $lost ->
    [0] {""}
   *[other] {" "}({ $lost } h past the day’s limit)
}
virtuose-log-rest-lost = { $who } gains nothing from the Rest
virtuose-error-score = “{ $word }” is no Rest Score.
    .hint = Give a number, or one of: { $names }.
virtuose-error-score-and-parts = “{ $word }” is a part of the score, which is already given.
    .hint = Give the score or its parts, not both.
virtuose-error-comfort = Comfort is { $most } at most.
    .hint = Put the rest in a modifier, as in +2.
virtuose-error-rest-dying = { $who } is dying, and cannot rest.
    .hint = Support or heal them first.
virtuose-error-nobody-rests = Nobody rests for an hour or more.

## Negotiation

field-deal = to
field-item = item
field-price = price
field-percent = % asked
word-buy = buy
word-sell = sell
virtuose-bargain = { $bargain ->
    [full] granted
    [partial] partly granted
   *[refused] refused
}
virtuose-log-haggle = { $who } asks for { $asked }% on { $item }: { $bargain ->
    [full] granted, { $from } { $by }% = { $to }
    [partial] partly granted, { $from } { $by }% = { $to }
   *[refused] refused, it stays at { $to }
}
virtuose-haggle-odds = Odds
virtuose-haggle-how = Type the percentage asked, to see the odds.
virtuose-haggle-no-test = No Test is needed for a worse price: { $price }
virtuose-haggle-chance = { $chance }% { $outcome }
virtuose-haggle-takes = { $bargain ->
    [full] from { $half } S.P.
    [partial] from { $quarter } S.P.
   *[refused] under { $quarter } S.P.
}
virtuose-haggle-price = price { $one ->
    [yes] { $low }
   *[no] { $low } to { $high }
}
virtuose-error-price = A price cannot be below 0.
    .hint = The minus sign goes with the percentage.
virtuose-error-percent = A price cannot come down by more than 100%.
    .hint = { $buys ->
        [yes] Ask for 100 at most.
       *[no] Offer -100 at the lowest.
    }
virtuose-error-haggled = “{ $item }” has been negotiated already.
    .hint = “haggle!” makes it the GM’s call.

## Notices

virtuose-notice-sleep = The Rest lasts { $hours } h, so no more sleep than that counts.
virtuose-notice-armor = In armor, comfort counts as 0.
virtuose-notice-hours = { $who }: the day’s limit leaves { $hours } h of this Rest that count.
virtuose-notice-no-test = An offer to the merchant’s gain takes no Test, so no modifier counts.
