## Commands and keys

verb-earn = Earn
help-virtuose-earn = Adds coins or an item to a purse. “party” is the common one; “for” sells an item.
verb-pay = Pay
help-virtuose-pay = Takes coins or an item from a purse, with change. “for” buys an item; “each” pays by the head.
verb-loot = Loot
help-virtuose-loot = Takes what fallen foes have left, shares its coins out, or leaves it.
job-purse = money
    .help = Money and belongings: prices, tolls, earn, pay, buy, sell, haggle and loot
field-coins = coins: 2gp 5sp
field-each = for each hero
field-to = to
field-share = share the coins out
field-leave = leave it
field-eased = eased
field-complex = Complex
item-fairy-powder = Fairy powder
list-items = belongings
list-coins = coins

## Refusals

virtuose-error-half-copper = { $coins } is no whole number of copper coins.
virtuose-error-purse-limit = A purse holds { $gold } gp and { $items } kinds of item at most.
virtuose-error-cannot-afford = { $who } cannot give { $wanted }, having { $has }.
    .hint = “earn” adds to a purse.
virtuose-error-no-exchange = Give coins or an item.
    .hint = As in 2gp 5sp, or rope x2.
virtuose-error-count-alone = A count needs an item.
virtuose-error-one-payee = It goes to one creature, or to the party.
virtuose-error-no-loot = There is no loot.
    .hint = Fallen foes leave their belongings when the fight ends.
virtuose-error-loot-usage = Loot is either taken or left.

## The log

virtuose-the-party = The party
virtuose-item = { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
virtuose-log-earned = { $who } gets { $what }{ $has_reason ->
        [yes] {" "}for { $reason }
       *[no] {""}
    }
virtuose-log-paid = { $who } { $in_coin ->
        [yes] pays
       *[no] parts with
    } { $what }{ $has_reason ->
        [yes] {" "}for { $reason }
       *[no] {""}
    }{ $has_payee ->
        [yes] {" "}→ { $payee }
       *[no] {""}
    }
virtuose-log-purse = { $who }: purse { $from } → { $to }
virtuose-log-loot = Loot: { $what }
virtuose-log-looted = { $who } takes the loot: { $what }
virtuose-log-loot-left = Left behind: { $what }

## The screen

virtuose-cue-loot = The fallen leave { $what }. { KEY("enter") } says who takes it.
virtuose-cue-blank-sheet = { $who }’s sheet is blank. { KEY("edit") } opens the selected hero’s, for stats, actions and coins. { KEY("scenario") } loads a scenario, and { KEY("library") } makes monsters and encounters.
virtuose-in-common = In common
virtuose-section-belongings = Belongings
virtuose-section-purses = Purses: { $total } in all
virtuose-section-open-leads = Open leads
virtuose-ware-price = { $price }{ $each ->
        [yes] {" "}a head
       *[no] {""}
    }
virtuose-pick-purse = Money
virtuose-pick-payer = { $item }, { $price }{ $each ->
        [yes] {" "}a head
       *[no] {""}
    }
virtuose-pick-haggled = { $offer }: { $answer }
virtuose-choice-earn = Earn, find or sell…
virtuose-choice-pay = Pay, buy or give…
virtuose-choice-haggle = Haggle…
virtuose-choice-haggle-typed = Haggle over what is typed…
virtuose-choice-earn-first = Give them coins first…
virtuose-choice-no-deal = Not now
virtuose-choice-payer = { $who } { $buys ->
        [yes] pays
       *[no] gets
    } { $sum }
virtuose-too-poor = cannot
virtuose-choice-loot = Loot…
virtuose-choice-loot-common = The party takes it, in common
virtuose-choice-loot-share = Share the coins out, and keep the rest in common
virtuose-choice-loot-hero = { $who } takes it
virtuose-choice-loot-leave = Leave it
virtuose-item-found = item found
virtuose-item-sold = item sold
virtuose-item-given = item given
virtuose-item-bought = item bought
