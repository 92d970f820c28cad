verb-tend = First aid
help-5e-tend = Takes an action and a DC 10 Medicine check to stabilize one who is dying.

## What a forecast says of its tactics

fifth-assumes-actions = Each takes its best action and bonus action, its legendary and lair actions, and its parries. Spells are cast at the lowest level, with no slot kept for later.
fifth-assumes-ground = Everyone is in reach. Nobody moves, hides, dodges, escapes or takes cover, so there is no opportunity attack. An area catches half the enemies, two at least, and no ally.
fifth-assumes-help = Healers tend those at half their HP or less. Heroes give first aid once no enemy stands, or sooner if trained in Medicine. Foes who are all down stay down.
fifth-gap-ac = no armour class, so no attack on it can be rolled.
fifth-gap-dc = no spell save DC, so it casts nothing that needs one.
fifth-gap-slots = its spell slots are not counted, so they never run out.
fifth-gap-text = only text, or played in part: { $what }.
fifth-gap-unused = never used: { $what }.
fifth-gap-partial = used without what it leaves to the GM: { $what }.
fifth-gap-spells = never cast: { $what }.
