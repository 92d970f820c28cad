ruleset-5e = Fifth edition
help-5e-init = Sets initiative.
help-5e-muster = Starts a fight, but leaves round 1 to “next”: foes roll by pack, and the players call out theirs.
help-5e-next = Goes to the next turn; outside a fight, to the next event.
fifth-error-sheet-action = The stat block names an action “{ $name }” that it does not have.
    .hint = Nearest: { $near }.
