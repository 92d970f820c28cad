## Coins

coins = { $count } { $coin }
coins-and = { $more } { $less }
error-not-coins = “{ $word }” is no sum of coins.
    .hint = Write 2gp 5sp 3cp, up to { $limit } of each. The count of an item is x3.

## Sheets

verb-revise = Revise a sheet
help-shared-revise = What the sheet screen issues: puts JSON at place N of a list, or with 0 in a whole part. null takes away.
verb-unset = Remove a stat
help-shared-unset = Takes a stat or a pool away.
field-part = part
field-json = JSON
error-revise = That does not fit the sheet: { $cause }.
error-no-such-place = The list “{ $part }” has only { $count }.
error-part-limit = A sheet may have { $limit } { $part } at most.
error-nothing-to-unset = { $who } has no stat or pool “{ $name }”.
    .hint = Nearest: { $near }.
log-revised = { $who }: { $part } edited
log-unset = { $who }: { $name } removed

## Ambushes

verb-ambush = Lie in wait
help-shared-ambush = Hides creatures from the players, and renumbers them so that no gap gives them away.
job-reveal = reveal
    .help = Reveal the hidden foes that act; else hide the creature for an ambush, or show it
prompt-acting-unseen = { KEY("reveal") } reveals { $who }{ $more ->
        [yes] …
       *[no] .
    }
notice-hidden-unlisted = { $encounter } hides “{ $name }”, which is not among its creatures.

## The players’ screen

verb-place = Where the party is
help-shared-place = Names the party’s place, for the briefing, the recap and the players’ screen.
verb-display = Text for the players
help-shared-display = Puts a text on the players’ screen, or with none takes it off.
verb-announce = Show a deadline
help-shared-announce = Shows an alarm on the players’ screen, or with “off” hides it again.
job-players = players
    .help = The players’ screen: show a text, a deadline, the place or the hour
pick-players = The players’ screen (tactus watch)
choice-display = Show a text…
choice-display-off = Take the text off
choice-announce = { $off ->
        [yes] Hide the deadline
       *[no] Show the deadline
    }: { $name }
choice-place = Say where the party is…
choice-hour = Set the hour…
error-display-limit = A text for the players has { $limit } characters at most.
log-place = The party is at: { $place }
log-displayed = “{ $text }”
log-display-off = The text is off the players’ screen
log-announced = { $name }: { $off ->
        [yes] hidden from
       *[no] shown to
    } the players
whereabouts = { $has_left ->
        [yes] On the way, from: { $place }
       *[no] { $place }
    }

## The briefing

job-note = note
    .help = Write a note, for the log and the next briefing
briefing-where = Where
briefing-deadlines = Deadlines
briefing-party = Party
briefing-lately = Lately
briefing-notes = Your notes
briefing-last-fight = Last fight
briefing-hero = { $who }: { $what }
briefing-fit = At full HP: { $who }
briefing-fight = { $name } ({ $lasted }): { $down } of { $foes } { $foes ->
        [one] foe
       *[other] foes
    } down; { $falls ->
        [0] no hero fell
       *[other] { $fallen } fell
    }.
