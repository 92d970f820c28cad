## Each command's name in the menu, and its line of help

ruleset-hazards = Hazards
verb-hazard-poison = Poison
help-hazards-hazard-poison = Gives one dose. More doses raise the TN.
verb-hazard-treat = Treat a poison
help-hazards-hazard-treat = A success drops a stage, or ends the poison. Tactus adds +3 during onset.
verb-hazard-bedrest = Bed rest
help-hazards-hazard-bedrest = A day in bed, which takes a day off some poisons, or two with care (TN 3).
verb-hazard-breath = Going without air
help-hazards-hazard-breath = Starts or ends going without air. “hold” again changes the effort.
verb-hazard-fall = Fall
help-hazards-hazard-fall = Wounds from a fall, less what the check buys off. “spread” lowers all evenly.
verb-hazard-catch = Grab a ledge, or someone
help-hazards-hazard-catch = A reaction against TN 2, or the defence of a target who is unwilling.
verb-hazard-wound = Give or heal a wound
help-hazards-hazard-wound = Adds wounds of a level, or heals them with a negative number.
verb-hazard-light = Light
help-hazards-hazard-light = Sets the light, from darkness to searing, for everyone or for some.
verb-hazard-march = March
help-hazards-hazard-march = Travels, and moves the clock. With no hours, goes on with a march that has stopped.
verb-hazard-notice = Secret Perception
help-hazards-hazard-notice = A secret check for each. “casual” is −3; “sight” adds the light’s penalty.
verb-hazard-dice = House dice
help-hazards-hazard-dice = Sets the dice that Tactus rolls for this game’s hazard checks. Alone, goes back to none.

## The list of hazards, and its forms

job-hazards = hazards
    .help = Hazards: poison, air, falls, light, marches, Perception
hazards-choice-release = Breathe again
hazards-choice-hold = Hold breath{ $strenuous ->
    [yes] , with strenuous effort
   *[no] {""}
}
hazards-choice-treat = Treat { $poison }
hazards-choice-march-on = Go on with the march
hazards-choice-own-light = Light for { $who } only
hazards-choice-poison = { $poison }, { $way }
hazards-choice-wound = { $heals ->
    [yes] Heal
   *[no] Give
} { $wound }
hazards-poison-summary = TN { $tn }, in { $onset }{ $doubled ->
    [yes] {" "}× 2
   *[no] {""}
}
hazards-time = { $dice } { $unit ->
    [rounds] rounds
    [minutes] min
    [hours] h
    [days] days
   *[seconds] s
}
hazards-pace = { $pace } mph
hazards-pace-of = { $who } { $pace } mph
hazards-miles = { $miles } { $miles ->
    [one] mile
   *[other] miles
}
hazards-everyone = for everyone
hazards-field-terrain = terrain’s cost
hazards-no-dice = none: you give each total
hazards-light-harmless = no penalty
hazards-light-blind = blind
hazards-light-penalty = sight { $sight }{ $combat ->
    [0] {""}
   *[other] , defence and attacks { $combat }
}
field-poison = poison
field-delivery = way in
field-total = check’s total
field-care = carer’s total
field-strenuous = strenuous
field-feet = feet
field-check = check’s total
field-spread = lower all evenly
field-unwilling = its defence, if unwilling
field-severity = level
field-change = how many
field-fast = fast
field-tn = TN
field-casual = casual, −3
field-sight = by sight
field-formula = dice
word-ingested = swallowed
word-inhaled = inhaled
word-injected = injected
word-contact = by touch

## Refusals

hazards-error-no-total = The rules name no dice for this { $skill } check.
    .hint = Give its total, or set house dice, as in “hazard dice 2d6”.
hazards-error-no-poison = There is no poison “{ $name }”.
    .hint = Nearest: { $near }. Add your own in house/hazards.ron.
hazards-error-delivery = { $poison } does not work { $given }.
    .hint = Give it { $usual }, or put “!” after the verb.
hazards-error-not-poisoned = { $who } has had no { $poison }.
    .hint = A creature’s card lists its poisons.
hazards-error-paralysed = { $who } is paralysed by { $poison }.
    .hint = Treat the poison, or put “!” after the verb.
hazards-error-immune = { $who } is immune to poison.
    .hint = “!” after the verb poisons them all the same.
hazards-error-not-inhaling = { $who } is taking in no air, and so no gas.
    .hint = Release their breath first, or put “!” after the verb.
hazards-error-needs-no-air = { $who } does not breathe.
    .hint = “!” after the verb overrules that.
hazards-error-wait-air = { $who } is suffocating, so time cannot be skipped.
    .hint = Let them breathe, or go on with “tick” or “next”.
hazards-error-holding = { $who }: already without air.
    .hint = “release” ends that; “strenuous” changes the effort.
hazards-error-breathing = { $who }: nobody there is without air.
    .hint = “hold” starts going without.
hazards-error-unwilling = Only a creature can be unwilling to be caught.
    .hint = Name the target, or leave out its defence.
hazards-error-wounds = { $who } has { $wounds }.
    .hint = Heal no more than that.
hazards-error-no-hours = A new march needs its hours.
    .hint = Give them, as in “hazard march party 8”.
hazards-error-cost = A terrain’s cost is above 0.
    .hint = Give the miles of movement that one mile takes: 1 on a road.
hazards-error-wound-levels = wound_levels needs “moderate”, then “severe”, and no level twice.
hazards-error-no-stages = the poison “{ $name }” has no stage.
hazards-error-strength = the poison “{ $name }” has a max below its tn.
hazards-error-poison-wound = the poison “{ $name }” gives the wound “{ $level }”, which is not one of: { $levels }.
