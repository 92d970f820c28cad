## Files

error-file = { $path }: { $cause }.
file-not-found = there is no such file
file-denied = access is denied
file-full = there is no room left to write
file-is-folder = it is a folder
file-too-large = it is past the limit of { $limit } MB
error-output = The output could not be written: { $cause }.
error-at-line = line { $line }: { $cause }
error-settings = The settings in { $path } were not used: { $cause }

## Saves

error-game-name = “{ $name }” cannot be a game’s name.
    .hint = Leave out slashes, colons, quotes and a leading dot.
error-game-name-reserved = “{ $name }” cannot be a game’s name: Windows keeps it for a device.
    .hint = Choose another, so that the game can be copied to any computer.
error-game-exists = { $path } is already there.
    .hint = Open it, or choose another name.
error-no-such-game = There is no game “{ $name }” in { $folder }.
    .hint = Nearest: { $near }.
error-no-save = { $path } is not a Tactus save (line { $line }).
    .hint = It has not been touched. “tactus list” shows the saved games.
error-newer-format = { $path } has format { $version }, from a newer Tactus.
    .hint = It has not been touched. Update Tactus to open it.
error-damaged = { $path } is damaged at line { $line }.
    .hint = It has not been touched. “tactus check GAME --repair” makes a copy of all that can be salvaged.
error-torn = { $path } is cut short in its last line, { $line }.
    .hint = Opening the game drops that line and keeps it aside; --repair makes a copy without it.
error-nothing-to-repair = No game can be recovered from { $path }: its first record, which names the rules, cannot be read.
error-locked = Another Tactus is playing { $path }.
    .hint = Quit that one, or follow the game with “tactus watch”.
error-save-changed = Something else has changed, moved or deleted { $path }.
    .hint = Tactus will not write over it.
error-other-rules = { $path } is a game of { $own }, not { $asked }.
    .hint = Leave out --rules, or use another save.
error-encode = A step could not be put in writing: { $cause }.
error-record-size = A step is past the limit of { $limit } MB in writing.
    .hint = Undo it, then save the game elsewhere.
error-rescued = { $fault } The game, with { $whole ->
    [yes] all its steps
   *[no] its latest state but not its history
}, was rescued to { $path }.
    .hint = Go on from there with “tactus open” and that path.
error-not-rescued = { $fault } No rescue save could be written either, so the latest steps may be lost.
notice-rescue = A game could not be saved, and its latest steps are in { $path }. Open that one to go on from them, or delete it.
error-no-record = Record { $number } cannot be read.
notice-torn = Line { $line } of { $path } was cut short. The game goes on from the line before; the rest is kept in { $aside }.
notice-torn-skipped = Line { $line } of { $path } is cut short, and was left out.
notice-shorter = { $path } has { $has } records, but had { $had } when last played. The game goes on from what it holds.
notice-unclosed = { $path } ended after line { $line } with no closing bracket. The game goes on from there.
notice-empty = { $path } was empty, so a new game starts in it.
list-folder = { $count ->
    [0] No game
    [one] One game
   *[other] { $count } games
} in { $folder }
check-whole = { $path } is whole: { $records ->
    [one] one record
   *[other] { $records } records
}.

## Repairs

check-salvaged = { $kept ->
    [one] One record is
   *[other] { $kept } records are
} now in { $path }, and the state that they give is sound. { $lost ->
    [0] None was left out.
    [one] One was left out: check what it would have changed.
   *[other] { $lost } were left out: check what they would have changed.
}
repair-line = Line { $line }
repair-lines = Lines { $first } to { $last }
repair-remark = { $lines }: { $what }
repair-header = not a sound header. A new one was written.
repair-edited = changed after writing, and kept with the change.
repair-repeated = left out, as repeated or out of order.
repair-unreadable = left out, as unreadable.
repair-unreadable-step = left out, as unreadable. It was “{ $commands }”.
repair-missing = { $count ->
    [one] the record before it is missing
   *[other] the { $count } records before it are missing
}.
repair-stranger = the arrival of { $name } was lost, so that creature is left out from here on.
repair-unsound = “{ $commands }” was left out, as { $flaw }.
repair-flaw-clock = it gives an impossible time
repair-flaw-creatures = it gives too many creatures
repair-flaw-meter = it gives { $who } impossible HP or an impossible pool
log-lost-step = A step was lost here, when the save was damaged.

## Usual mistakes in a RON file

ron-comma = a comma is missing.
ron-two-commas = there are two commas in a row.
ron-decimal-comma = “{ $whole },{ $decimals }” has a comma. Write decimals with a point, as in { $whole }.{ $decimals }, and thousands with no mark.
ron-comment = a comment starts with //, not { $sign }.
ron-other-sign = write “{ $wanted }” in place of “{ $found }”.
ron-quotes = text goes between straight double quotes ("), not { $sign }.
ron-open-quote = a quotation mark is not closed. Inside text, write it \".
ron-dice = dice go between quotes, as in "{ $dice }".
ron-bare-number = write the number { $number } alone, with no unit, space or fraction.
ron-no-quotes = { $word } takes no quotes here.
ron-quoted-field = the name of the field { $field } takes no quotes.
ron-unmatched = the “{ $sign }” of line { $line } is { $closed ->
    [yes] closed by “{ $found }”: a bracket is missing, or one too many
   *[no] never closed
}.
ron-backslash = a backslash in text is written twice: \\.
ron-open-comment = a comment that starts with /* never ends with */.
ron-control = there is an invisible control character here.
ron-empty = the file is empty, or holds only comments.
ron-deep = the brackets go too deep.
ron-length = these brackets hold the wrong number of values ({ $found }).
ron-unexpected = “{ $sign }” cannot come here.
ron-key-twice = “{ $key }” is given twice, and only the last counts.
notice-in-file = { $path }, { $cause }
notice-stray-house = { $path } is not read. House rules go in { $folder }, in a file named for their rules: { $names }.

## Amending

amend-files-changed = It used the library, house rules or a scenario that have changed since, and this older save did not keep them. Put them back as they were, or undo as far as that step.
