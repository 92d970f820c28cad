## Files

error-file = { $path }: { $cause }.
file-not-found = there is no such file
file-denied = access is denied
file-full = there is no room left to write
file-is-folder = it is a folder
error-output = The output could not be written: { $cause }.
error-at-line = line { $line }: { $cause }
error-settings = The settings in { $path } were not used: { $cause }

## Saves

error-game-name = “{ $name }” cannot be a game’s name.
    .hint = Leave out slashes, colons, quotes and a leading dot.
error-game-exists = { $path } is already there.
    .hint = Open it, or choose another name.
error-no-such-game = There is no game “{ $name }” in { $folder }.
    .hint = Nearest: { $near }.
error-no-save = { $path } is not a Tactus save (line { $line }).
    .hint = It has not been touched. “tactus list” shows the saved games.
error-newer-format = { $path } has format { $version }, from a newer Tactus.
    .hint = It has not been touched. Update Tactus to open it.
error-damaged = { $path } is damaged at line { $line }.
    .hint = It has not been touched. “tactus check GAME --repair” copies the game up to there.
error-torn = { $path } is cut short in its last line, { $line }.
    .hint = Opening the game drops that line and keeps it aside; --repair makes a copy without it.
error-nothing-to-repair = No record of { $path } can be recovered.
error-locked = Another Tactus is playing { $path }.
    .hint = Quit that one, or follow the game with “tactus watch”.
error-save-changed = Something else has changed, moved or deleted { $path }.
    .hint = Tactus will not write over it.
error-other-rules = { $path } is a game of { $own }, not { $asked }.
    .hint = Leave out --rules, or use another save.
error-encode = A step could not be put in writing: { $cause }.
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
check-repaired = { $fault } The good records before it ({ $records }) are now in { $path }.
