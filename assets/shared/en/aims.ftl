## Aims and lineups

verb-aim = Aim
help-shared-aim = Says whom tactics go for: for both sides, one side, or some creatures.
verb-lineup = Encounter in other numbers
help-shared-lineup = Starts a prepared encounter with these numbers, one for each of its lines.
aim-spread = spread out
aim-weakest = the weakest
aim-random = at random
aiming-party = the party
aiming-foe = the foes
word-spread = spread
word-weakest = weakest
word-random = random
field-aim = aim
field-counts = numbers
field-encounter = encounter
log-aim = Aim of { $who }: { $aim }.
error-no-encounter = There is no encounter “{ $name }”.
    .hint = Nearest: { $near }.
error-lineup-counts = { $name } needs one number for each of its lines: { $lines } in all, with commas between them.

## What tactics cannot play

forecast-no-attack = no attack.
forecast-only-a-name = { $what } has nothing that Tactus can play.
forecast-lacks-stat = { $what } needs { $stat }, which it lacks.
