## Casting a spell

field-as = as
field-again = again
field-free = no slot
field-remember = keep on the sheet
stat-caster-level = Caster level
stat-spell-attack = Spell attack
fifth-section-spells = Spells
fifth-spell-at-will = at will
fifth-spell-bonus = bonus action
fifth-spell-reaction = reaction
fifth-spell-held = concentration
fifth-spell-immune = immune to { $name }
fifth-spell-reach = HP that { $what } reaches
fifth-sum-dispel = dispels
reminder-too-hale = Too many HP: it has no effect.

fifth-log-cast-again = { $who } uses { $spell } again
fifth-log-spell-note = { $what }, left to the GM: { $note }
fifth-log-spell-ways = { $first ->
    [yes] Cast as the first of its choices
   *[no] It also has choices
}, which “as” names: { $ways }
fifth-log-spell-short = { $who } is unaffected: { $hp } HP, and { $left } left of the roll
fifth-log-warded = { $name } keeps { $who } from death
fifth-log-countered = { $who }’s { $what } is stopped
fifth-log-decoy = { $who } aims at one of { $target }’s doubles
fifth-log-decoy-lost = { $who } loses a double, and has { $left } left
fifth-log-save-tally = { $who } against { $what }: { $successes } saved and { $failures } failed, of three
fifth-with-weapon = with a weapon

fifth-notice-countered-late = Any damage or healing of { $what } had already landed: put that back by hand.
fifth-notice-nothing-to-counter = { $who } has not just cast a spell in Tactus. One above this slot’s level takes a check of DC 10 + its level.
fifth-notice-no-dc = { $what } is left to the GM: { $who } has no spell_dc to cast it with.
fifth-notice-no-spell-on = { $who } bears no spell that was cast in Tactus. Clear any other by hand.
fifth-notice-spell-near = Tactus knows no spell “{ $name }”. Did you mean { $near }?
fifth-notice-spell-slow = { $what } takes { $length } to cast. It is played as if that time were up.

fifth-error-not-again = { $who } has no { $what } going on that can be used again.
    .hint = Cast it without “again”.
fifth-notice-not-dead = { $what } is for the dead, and not for { $who }.
fifth-error-long-dead = { $who } has been dead for more than { $most }.
fifth-error-spell-lot = A spell that goes by lot needs two choices at the least.
fifth-error-spell-again = A spell that can be used again must say how long it lasts.
fifth-error-spell-casts = A spell cannot cast another.
