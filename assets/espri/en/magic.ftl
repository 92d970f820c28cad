## Refusals

espri-error-time = Time has no quadrant and no Guardian.
    .hint = Its gems lie in the other four (“board spring time 2”), and Priestesses use them.
espri-error-role = “{ $word }” is not a role.
    .hint = Write priestess, sorcerer, none, or a Guardian’s Season.
espri-error-no-role = { $who } works no magic.
    .hint = Give a role with “set”: “guardian spring”, “role priestess” or “role sorcerer”.
espri-error-season = { $who } casts only spells of { $own }, not of { $season }.
    .hint = Name that Season, or put “!” after the verb.
espri-error-subtlety = { $who } has { $stat } { $score }, which must be above the Subtlety, { $subtlety }.
    .hint = Choose a less subtle spell, or put “!” after the verb.
espri-error-reshaped = { $who } knows { $spell } as: { $summary }.
    .hint = Cast it so, teach it anew with “learn”, or put “!” after the verb.
espri-error-nymph = The Nymph of { $season } has reached Subtlety { $nymph }, not { $subtlety }.
    .hint = Move her with “board”, or put “!” after the verb.
espri-error-sorcerer = { $who } is a Sorcerer, and harvests no Magic.
    .hint = Cast the spell with “ritual”.
espri-error-from = { $who } takes no Time gems.
    .hint = Leave out “from”: it is for Priestesses.
espri-error-table = The cost table has no { $parameter } of { $cost }.
    .hint = It has: { $steps }.
espri-error-word-twice = “{ $word }” has served this spell already.
    .hint = Ask for another keyword.
espri-error-keyword = “{ $word }” is not among the Season’s keywords.
    .hint = Nearest: { $near }. “!” after the verb accepts it.
espri-error-no-devotion = { $who } has no Devotion, so harvested keywords pay nothing.
    .hint = Pay with “will”, or hold a Ritual.
espri-error-cap = { $who } may harvest { $cap } at most; keywords needed: { $needed }, given: { $given }.
    .hint = Lower the cost, pay part with “will”, or hold a Ritual.
espri-error-gems = Too few { $gem } gems on the board: { $needed } needed, { $left } left.
    .hint = Lower the cost, or hold a Ritual, which takes none.
espri-error-words = A cost of { $cost } needs { $needed } harvested { $needed ->
    [one] keyword
   *[other] keywords
}, not { $given }.
    .hint = Ask for more, or hold a Ritual.
espri-error-no-spell = No spell “{ $spell }” is at work.
    .hint = Nearest: { $near }.
espri-error-no-spells = No spell is at work there.
    .hint = Select its caster or one of its targets.
espri-error-not-caster = { $who } did not cast { $spell }.
    .hint = Name its caster first; targets go after “on”.
espri-error-not-target = { $who } is not a target of { $spell }.
    .hint = “extend” with “on” adds targets.
espri-error-parameter = The spell’s { $parameter } is { $now }, and stays from 0 to { $limit }.
    .hint = Give a smaller change.
espri-error-relations = A game keeps { $limit } pairs of like or opposed spells at most.
    .hint = Drop one with “off”.
list-espri-spells = known spells
list-espri-keywords = keywords in a spell that is extended
espri-error-no-change = Nothing is changed.
    .hint = Give a change such as “intensity +1”.
espri-error-alone = { $who } is a Sorcerer, whom nobody can help.
    .hint = “extra” hours or a “wound” give a bonus instead.
espri-error-not-sorcerer = { $who } is no Sorcerer, and can use neither “instant” nor “wound”.
    .hint = “helpers” and “extra” hours give a bonus.
espri-error-instant-extra = A Ritual is either instant or longer.
    .hint = Keep “instant” or “extra”.
espri-error-no-prayer = { $who } has neither a prayer nor Resilience to spend.
    .hint = Leave out “instant”, or put “!” after the verb.
espri-error-outcome = Tactus cannot draw an Appel.
    .hint = Name its outcome: “resolve pass” or “resolve fail”.

## The log

espri-log-board = { $season } quadrant: gems { $gems }, Time { $time }, Rupture { $rupture }, Nymph { $nymph }
espri-log-gems = { $season } quadrant: { $gem } gems { $from } → { $to }
espri-log-learn = { $who } knows { $spell } ({ $summary })
espri-log-paid = { $who } pays { $harvested } × { $devotion }{ $willed ->
    [0] {""}
   *[other] {" "}+ { $willed } × { $each }
} = { $paid } with { $words }. { $cost }
espri-log-cast = { $who } casts { $spell }{ $count ->
    [0] {""}
   *[other] {" "}on { $targets }
}{ $hidden ->
    [yes] , unseen
   *[no] {""}
}
espri-log-extend = { $who } changes { $spell }: { $shape }
espri-log-freed = { $spell } lets go of { $who }
espri-log-resist = { $who } against { $spell } (difficulty { $difficulty }): { $outcome }, { $working }
espri-log-related = { $one } and { $other } are { $opposed ->
    [yes] opposed
   *[no] alike
}
espri-log-unrelated = { $one } and { $other } no longer bear on each other
espri-log-analyze = { $who } looks for { $season } magic and { $learns ->
    [spell] recognizes { $spell }
    [season] finds a spell of that Season, but cannot name it
    [magic] finds a spell, of another Season
   *[nothing] finds nothing
}
espri-log-undetectable = { $spell } is hidden, and cannot be detected
espri-log-ritual = { $who } starts a Ritual for { $spell }: { $length }, difficulty { $difficulty }, bonus +{ $bonus }
espri-log-ritual-fails = { $who } fails the Ritual for { $spell }
espri-log-wound = { $who } { $success ->
    [yes] resists
   *[no] suffers
} a Wound of Intensity { $intensity }
espri-notice-harmony = { $who } has no Harmony left to give back.
espri-notice-reshaped = { $who } last cast { $spell } as “{ $was }”. The list now has “{ $now }”.
espri-notice-roles = Several roles are given, and only one stands.
espri-notice-no-length = Nothing says how long this duration is: { $spell } lasts until it is dismissed. “extend” with “for” gives it an end.
espri-notice-same-end = Nothing says how long this duration is: the end of { $spell } has not moved. “for” moves it.
espri-notice-unheard-of = Nobody knows or has cast “{ $spell }”. This applies once someone does.
espri-notice-unrelated = { $one } and { $other } were neither alike nor opposed.
espri-worsened = Intensity { $intensity } + { $score } = { $left }
espri-suffered = Intensity { $left }
espri-lessened = Intensity { $intensity } − { $score } → { $left }
espri-unaware = no effect, and unaware
espri-aware = no effect, aware of it, +1 Harmony

## Cards, the timeline and the board

espri-board = Board
espri-summary = { $season }, Subtlety { $subtlety }
espri-step = { $cost } ({ $label })
espri-spell = { $spell } { $count ->
    [0] ({ $intensity })
   *[other] → { $targets }
}
espri-target = { $who } ({ $intensity })
espri-target-resisted = { $who } (resisted)
espri-card-spell = { $spell }, { $left }
espri-note = { $topic }: { $text }
espri-spent = keywords used: { $words }
espri-ritual = Ritual: { $spell }
espri-appel = Appel: { $spell }
espri-wound = Wound { $intensity }
espri-section-at-work = Spells at work
espri-section-known = Spells known

## Prompts

espri-ask-appel = { $who }’s Ritual for { $spell }: { $season } Appel at +{ $bonus }, difficulty { $difficulty }. { KEY("enter") }: success; { KEY("miss") }: failure.
espri-ask-wound = { $who } resists their Wound of Intensity { $intensity } with { $season }. { KEY("enter") }: success; { KEY("miss") }: failure.
espri-ask-resist = { $who } resists { $spell }: { $season } { $score } against { $difficulty }
espri-cue-resist = { $question }. { KEY("enter") } names the outcome.
espri-cue-next = { KEY("espri-cast") } casts. { $next }
espri-cue-board = The board is bare. { KEY("enter") } sets its gems and Nymphs.
espri-cue-idle = { KEY("espri-cast") } casts a spell, { KEY("espri-ritual") } starts a Ritual, { KEY("espri-board") } sets the board.
espri-choice-new-spell = New spell…
espri-choice-dismiss = Dismiss { $spell }
espri-choice-free = Free { $who } from { $spell }
espri-form-cast = { $who } casts { $spell }
espri-form-extend = { $who } changes { $spell }
espri-form-ritual = { $who }’s Ritual for { $spell }
espri-form-analyze = { $who } analyzes { $spell }
espri-field-change = { $parameter } { $now }, + or -
espri-section-cost = Cost
espri-cost = Cost { $total }{ $count ->
    [0] {""}
   *[other] {" "}({ $parts })
}
espri-free = nothing to pay
espri-to-go = { $count } { $count ->
    [one] keyword
   *[other] keywords
} to go
espri-paid = Paid{ $surplus ->
    [0] {""}
   *[other] , with { $surplus } to spare
}
espri-progress = { $paid }/{ $cost } Magic
espri-means = each pays { $devotion }, { $cap } at most
espri-at-hand = gems { $gems }, Rupture { $rupture }
