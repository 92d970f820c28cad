## Words and names that a command cannot take

error-line-limit = The line has more than { $limit } characters.
    .hint = Shorten it, or split it in two.
error-line-control = The line holds a control character.
    .hint = Type it again as plain text.
error-open-quote = A quotation mark is never closed.
    .hint = Close it after the name.
error-no-such-command = This game has no command “{ $word }”.
    .hint = Nearest: { $near }.
error-missing = Something is missing: { $what }.
    .hint = Usage: { $usage }
error-needs-word = The command needs “{ $word }”.
    .hint = Add it, with its value.
error-unexpected-word = “{ $word }” has no place here.
    .hint = A name with spaces takes quotes, and a list takes commas. Usage: { $usage }
error-twice = “{ $word }” is given twice.
    .hint = Keep one of them.
error-not-a-choice = “{ $word }” is not one of: { $choices }.
    .hint = Nearest: { $near }.
error-not-a-number = “{ $word }” is not a number.
    .hint = Write it in digits, as in 12 or -3.
error-not-in-range = { $word } is not allowed here.
    .hint = Give a whole number from { $min } to { $max }.
error-number-limit = A number is past the limit of ±{ $limit }.
    .hint = Use a smaller one.
error-not-a-duration = “{ $word }” is not a length of time.
    .hint = Write 90, 5m, 1h30, 3d or 3r.
error-duration-limit = That is past the limit of { $years } years.
    .hint = Use a shorter time.
error-not-an-hour = “{ $word }” is not a time of day.
    .hint = Write it as in 14:07.
error-name-limit = A name has at most { $limit } characters.
    .hint = Shorten it.
error-name-control = The name holds a control character.
    .hint = Type it again as plain text.
error-name-empty = A name is missing.
    .hint = Type one.
error-name-reserved = Commands would read “{ $name }” as a group, a number or a result.
    .hint = Choose another name.
error-name-taken = Another creature is called { $name }.
    .hint = Choose another name.
error-no-creatures = There is nobody in the game yet.
    .hint = Add a creature first.
error-no-such-creature = Nobody is called “{ $name }”.
    .hint = Nearest: { $near }.
error-ambiguous = “{ $name }” could be { $candidates }.
    .hint = Type more of the name, or its tag.
error-empty-group = “{ $name }” holds nobody.
    .hint = Name a creature, or another group.
error-one-creature = “{ $name }” is several creatures.
    .hint = Name only one here.
error-dead = { $who } is dead.
    .hint = “revive” brings a creature back.
error-all-dead = All of “{ $name }” are dead.
    .hint = “revive” brings a creature back.
error-ron = line { $line }: { $cause }

## Dice

error-dice = Bad dice at column { $column }, { $place }: { $fault }.
    .hint = Write them as in 7, 2d6+1 or 4d6dl1.
dice-expected-value = a number or a die should come here
dice-expected-sides = the die needs its number of sides
dice-unexpected = this is not dice notation
dice-unclosed = a bracket is never closed
dice-too-deep = brackets go { $limit } deep at most
dice-too-many = an expression has { $limit } dice at most
dice-too-large = numbers stay within ±{ $limit }
dice-zero = this cannot be 0
dice-always-explodes = this die would explode for ever
dice-chain-face = a chain starts from a face above 1 that the die has
dice-keep-count = there are not that many dice to keep or drop
error-dice-division = The dice divide by zero.
    .hint = Change the divisor.
error-dice-face = A d{ $sides } cannot show { $face }.
    .hint = Give a face from 1 to { $sides }.
error-dice-total = { $dice } cannot come to { $total }.
    .hint = Give the total, or each face.
error-dice-left-over = No die was left for { $faces }.
    .hint = Give only the faces that are needed.
error-dice-other = It would need other dice than it had.
error-not-a-face = “{ $word }” is not a die’s face.
    .hint = “dice” comes last, followed by whole numbers.
error-no-faces = “dice” is followed by no face.
    .hint = Write the faces after it, as in “dice 12 4”.
roll-damage = damage
roll-healing = healing
roll-hp = HP of { $name }
roll-count = number of { $name }
roll-loose = roll

## Lengths of time

span-seconds = { $seconds } s
span-minutes = { $minutes } min
span-minutes-seconds = { $minutes } min { $seconds }
span-hours = { $hours } h
span-hours-minutes = { $hours } h { $minutes }
span-days = { $days } d
span-days-hours = { $days } d { $hours } h

## What is wrong in a RON file

ron-unknown = “{ $word }” is not one of: { $known }.
ron-missing = the field “{ $field }” is missing.
ron-twice = the field “{ $field }” is given twice.
ron-sign = “{ $signs }” should come here, or end the line before.
ron-text = text between straight quotes (") should come here.
ron-whole = a whole number should come here.
ron-number = a number should come here, as in 2 or 1.5.
ron-range = this number is out of range.
ron-word = a word without quotes should come here.
ron-short = the file ends too soon; a bracket may be unclosed.
ron-long = there is text after the last bracket.
ron-other = { $cause }.
error-roll-gone = That roll is no longer awaited.
