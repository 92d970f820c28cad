## Initiative and turns

verb-init = Set initiative
verb-muster = Call for initiative
job-initiative = initiative
    .help = See and change everybody’s initiative
field-initiative = initiative
turns-roll-initiative = initiative
turns-pack = { $name } ×{ $count }
turns-form-initiative = { $starts ->
    [yes] Initiative: Tactus rolls what is left blank
   *[no] Initiative
}
turns-log-initiative = { $who }: initiative { $score }
turns-log-round = Round { $round }
turns-log-turn = { $who }’s turn
turns-cue-fight = Foes are here. { KEY("enter") } starts the fight.
turns-cue-initiative = { KEY("enter") } takes everybody’s initiative, and starts round 1.
turns-cue-defeat = No hero is standing. { KEY("enter") } ends the fight; { KEY("next") } plays on.
turns-cue-resume = { KEY("enter") } goes on to the next turn.
turns-cue-turn = { $who }’s turn. { KEY("enter") } ends it; then { $next }.
turns-error-nobody = Nobody is left alive to take a turn.
    .hint = “end” ends the fight.
turns-lair = the lair
turns-log-lair = The turn of { $who }’s lair
turns-lane-lair = { $now ->
    [yes] ◀ its lair’s turn
   *[no] lair on { $count }
}
