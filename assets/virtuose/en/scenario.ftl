## Commands and keys

verb-scenario = Load a scenario
help-virtuose-scenario = Loads a scenario. Loaded again, it keeps the party’s progress unless restarted.
verb-heroes = Add the sample heroes
help-virtuose-heroes = Adds the scenario’s sample heroes to the party.
verb-visit = Visit a place
help-virtuose-visit = Says which of the scenario’s places the party is at.
verb-tell = Tell the party
help-virtuose-tell = Ticks off what a character tells at an attitude.
verb-done = Tick off a page
help-virtuose-done = Ticks off a lead, an encounter or any other page.
verb-draw = Roll an encounter
help-virtuose-draw = Rolls on one of the scenario’s tables.
verb-trial = Story Test
help-virtuose-trial = Makes one of the Tests that the scenario calls for.
verb-stumble = Stumble on a place
help-virtuose-stumble = Rolls the chance to come on a place without searching.
verb-decode = Decode
help-virtuose-decode = Tests a reader of the coded message, and sets an alarm for each clue.
verb-travel = Travel
help-virtuose-travel = Walks hexes. With “by”, the navigator makes a secret Test for each trackless one.
verb-search = Search for a place
help-virtuose-search = Searches the hex for a place. “elsewhere” says that it is the wrong hex.
verb-ford = Look for a ford
help-virtuose-ford = Looks for a shallower crossing.
verb-cross = Cross the river
help-virtuose-cross = Crosses the river together, pooling spare points.
verb-climb = Climb
help-virtuose-climb = Climbs a cliff. On a rope, spare points pass down the list.
job-scenario = scenario
    .help = Open the scenario, or load one
job-explore = travel
    .help = Travel, search, cross or climb
field-restart = start afresh
field-place = place
field-character = character
field-attitude = attitude
field-page = page
field-table = table
field-trial = Test
field-hexes = hexes
field-fog = in fog
field-elsewhere = wrong hex (secret)
field-reach = where
field-depth = depth, cm
field-path = on a path
field-roped = roped, in this order
attitude-hostile = Hostile
attitude-apathetic = Apathetic
attitude-neutral = Neutral
attitude-friendly = Friendly
attitude-trusting = Trusting
word-hostile = hostile
word-apathetic = apathetic
word-friendly = friendly
word-trusting = trusting

## The alarms of the built-in scenario

alarm-clue-1 = Clue 1
alarm-clue-2 = Clue 2
alarm-clue-3 = Clue 3

## Refusals

virtuose-error-no-scenario = No scenario is loaded.
    .hint = Load one first, as with “scenario brech”.
virtuose-error-no-such-scenario = There is no scenario “{ $name }”.
    .hint = Yours go in library/scenarios. There is: { $names }.
virtuose-error-scenario = The scenario { $name }.ron is faulty at { $cause }
    .hint = Mend the file, then load it again.
virtuose-fault-twice = “{ $name }” is used twice.
virtuose-fault-link = nothing has the id “{ $name }” (nearest: { $near }).
virtuose-fault-rows = the table has { $rows } rows, more than its die has faces.
virtuose-fault-price = a price goes from 0 to { $limit }.
virtuose-fault-deadline = a deadline comes after the start, and within { $years } years.
virtuose-fault-empty = “{ $name }” needs one entry at least.
virtuose-error-deadline-past = The deadline “{ $name }” is already past.
    .hint = Set an earlier hour with “clock”, or give the scenario a start.
virtuose-error-no-procedure = This scenario has no numbers for that.
    .hint = Give its file a “{ $field }” field, then load it again.
virtuose-error-no-topic = “{ $name }” names nothing of that kind in the scenario, or several things.
    .hint = Nearest: { $near }.
virtuose-error-no-heroes = The scenario has no sample hero left to add.
    .hint = “add” adds your own.
virtuose-error-nothing-to-tell = { $name }: nothing to tell when { $word }.
    .hint = The scenario lists: { $known }.
virtuose-error-told = { $name }: that { $told ->
    [yes] has been told already
   *[no] has not been told
}.
    .hint = “off” takes a tick back.
virtuose-error-patience = { $name }: the time for questions is over.
    .hint = “tell!” makes it the GM’s call.

## The log

virtuose-log-scenario = { $again ->
    [yes] Scenario reloaded
   *[no] Scenario
}: { $title }
virtuose-log-secret-place = In the scenario: { $place }
virtuose-log-visit = The party is at: { $place }
virtuose-log-told = { $name }: { $text }
virtuose-log-untold = Not told after all. { $name }: { $text }
virtuose-log-done = { $name }: { $done ->
    [yes] ticked off
   *[no] no longer ticked off
}
virtuose-log-draw = { $table }, { $working }: { $result }
virtuose-log-trial = { $who }: { $text }
virtuose-log-unswayed = { $who }: free of the place’s sway
virtuose-log-stumble = d100 ({ $face }) against { $chance }: { $found ->
    [yes] the party comes on the place
   *[no] the place must be searched for
}
virtuose-log-decode = { $who } will find a clue every { $period }
virtuose-log-walked = { $terrain }: the party walks { $hexes ->
    [one] one hex
   *[other] { $hexes } hexes
} in { $length }
virtuose-log-lost = The party is lost: put it on a hex that it did not aim for
virtuose-log-outing-stopped = { $what }: { $left } to go, once the clock moves again
virtuose-log-given-up = { $what }: given up
virtuose-log-found = { $who } finds the place after { $length }
virtuose-log-not-here = After { $length }, { $who } sees that the place is not here
virtuose-log-no-hint = Nothing shows where it is
virtuose-log-ford = After { $length }, { $who } finds a crossing { $depth } cm deep
virtuose-log-helped = { $who } is given { $points } S.P. by the others
virtuose-log-across = Across the river: { $who }
virtuose-log-swept = The current has carried { $who } { $metres } m
virtuose-log-ashore = { $who } reaches the bank, { $metres } m downstream
virtuose-log-climbs = { $who } { $holds ->
    [yes] makes the climb
   *[no] slips
}
virtuose-log-catches = { $who } { $catches ->
    [yes] catches hold, and must try the climb again
   *[no] falls
}
virtuose-roll-fatigue = fatigue
virtuose-roll-fall = fall

## The timeline and the prompt line

virtuose-hex = { $terrain }, hex { $number }/{ $of }
virtuose-searching = Search
virtuose-fording = Search for a ford
virtuose-swimming = Swim
virtuose-slipping = Catch hold
virtuose-due-swim = { $who }, { $metres } m downstream, swims for the bank.
virtuose-due-slip = { $who } slips, and tries to catch hold.
virtuose-cue-scenario = { $place }. { KEY("enter") } opens the scenario.

## The scenario screen

shelf-place = Places
shelf-character = Characters
shelf-procedure = Travel and obstacles
shelf-table = Encounter tables
shelf-fight = Prepared fights
shelf-trial = Story Tests
shelf-lead = Leads
shelf-price = Prices and tolls
shelf-note = The GM’s notes
topic-place = place
topic-character = character
topic-procedure = procedure
topic-table = table
topic-encounter = encounter
topic-fight = fight
topic-trial = Test
topic-lead = lead
topic-price = price
topic-note = note
virtuose-ticked = { $done ->
    [yes] ✓ { $text }
   *[no] { $text }
}
virtuose-told-count = { $told }/{ $of } told
virtuose-price = { $price } { $coin }
virtuose-blank-row = blank: the GM’s choice
virtuose-patience = Time for questions: { $left } of { $of } answers left.
virtuose-telling = { $attitude }: { $text }
virtuose-trial-test = { $stat } Test{ $need ->
    [0] {""}
   *[other] , { $need } S.P. needed
}
virtuose-sheet-title = { $one ->
    [yes] { $name }
   *[no] { $count } × { $name }
}, { $hp } HP
virtuose-section-read-aloud = To read aloud
virtuose-section-secret = For the GM only
virtuose-section-wants = Wants
virtuose-section-tells = Tells
virtuose-section-clues = Clues
virtuose-section-success = On a success
virtuose-section-failure = On a failure
virtuose-section-chances = Each one’s chance to pass
virtuose-section-on-course = Chance to keep the way, each hex
virtuose-pick-scenario = Which scenario?
virtuose-choice-contents = ← Contents
virtuose-choice-shelf = { $name }…
virtuose-choice-knowledge = Who has told what
virtuose-choice-other-scenario = Reload, or change scenario…
virtuose-choice-visit = The party arrives here
virtuose-choice-draw = Roll the d{ $die }
virtuose-choice-done = { $done ->
    [yes] ✓ Take the tick back
   *[no] Tick it off
}
virtuose-choice-tell = { $state ->
    [told] ✓ { $attitude }: take back
    [late] { $attitude }: tell all the same
   *[open] { $attitude }: tell
}
virtuose-choice-halt = Give up what is under way
virtuose-navigator = navigator
virtuose-no-navigator = none: no Test
virtuose-arrival = { $length }, until { $hour }
virtuose-takes-test = takes the Test

## Notices

virtuose-notice-fog = Fog changes nothing here: { $trackless ->
    [yes] with no navigator (“by”), nobody tests for losing the way.
   *[no] the party cannot get lost on this terrain.
}
virtuose-notice-no-landing = { $who } has no { $stat } to halve the fall with, and takes it in full.
virtuose-notice-adrift = { $who } is down in the river. What the current does now is left to you.
