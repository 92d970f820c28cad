## Surprise

job-surprise = surprise
    .help = Say who is surprised, and loses a first turn
fifth-pick-surprise = Who is surprised?
effect-surprised = Surprised

## Lairs

verb-lair = Lair action
help-5e-lair = Takes a lair action, in the lair’s turn on count 20.
verb-furnish = New lair action
help-5e-furnish = Gives a creature a lair action. A save halves its damage, or with “negates” stops it; its effect lasts a round.
job-furnish = lair action
    .help = Give the creature a lair action, for count 20
field-effect = effect
stat-in-lair = In its lair
fifth-section-lair = Lair actions
fifth-pick-lair = { $who }: a lair action?
fifth-pick-caught = Who is caught by { $what }? A tag adds or drops one
fifth-cue-lair = Count 20: { $who }’s lair. { KEY("enter") } { $open ->
    [yes] lists its actions.
   *[no] goes on.
}
fifth-log-furnished = { $who } has a new lair action: { $what }
fifth-error-lair-turn = { $who } has one lair action a round, on count 20.
fifth-error-lair-repeat = { $what } was last round’s lair action.

## Hit Dice

fifth-pick-rest-or-dice = Rest, or a number of Hit Dice and a tag
fifth-error-whose-dice = Whose Hit Dice? Press a hero’s tag.

## Heroes and experience

stat-level = Level
stat-xp = XP
field-saves = saves: str+5 con+4
field-main-attack = attack: +5 1d8+3 x2
action-weapon = Weapon
fifth-error-saves = “{ $word }” is not a list of saves.
    .hint = Give each ability with its whole bonus: str+5 con+4.
fifth-error-main-attack = “{ $word }” is not an attack.
    .hint = Give a bonus and damage, as in +5 1d8+3, or in full: Longsword +5 1d8+3 slashing x2.
fifth-xp-budget = { $xp } XP: { $grade ->
    [low] low difficulty
    [moderate] moderate difficulty
    [high] high difficulty
   *[over] beyond high difficulty
} (budgets { $low } / { $moderate } / { $high })
fifth-xp-no-budget = { $xp } XP. A budget needs a party, with each hero’s level.
fifth-xp-unrated = Not counted, for want of a CR: { $who }
fifth-xp-credit = Budget from SRD 5.2.1, Wizards of the Coast LLC, CC BY 4.0
fifth-log-xp = { $xp } XP: { $each } each to { $who }
fifth-log-xp-standing = The foes still standing would be worth { $xp } XP, or { $each } each: not awarded
library-list-lair = Lair
library-new-lair = New lair action…
fifth-cue-attacks-left = { $cue } Attacks left: { $left }, with { KEY("action") }.
