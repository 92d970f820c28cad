## Arguments

cli-import = Add the creatures of a spreadsheet or of 5e JSON to the library
cli-export = Print a game’s recap or its log
cli-arg-file = CSV, TSV, xlsx, ods or JSON
cli-arg-side = The side of all the creatures, whatever the file says
cli-arg-replace = Overwrite imported entries that you have edited since
cli-arg-format = A recap in Markdown, the log as CSV, or both as JSON
cli-arg-players = Leave out what the players may not see

## What an import took

import-done = Library of { $ruleset }: { $counts }.
import-count-new = { $count ->
    [0] no new creature
    [one] 1 creature imported
   *[other] { $count } creatures imported
}
import-count-updated = { $count } updated
import-count-unchanged = { $count } already there
import-count-skipped = { $count } skipped
import-skipped = Skipped { $name }
import-at = { $place }: { $cause }
import-row = row { $row }
import-sheet-row = sheet { $sheet }, row { $row }
import-note-columns = Columns left out, as they do not hold numbers: { $columns }.
import-note-sheet = The sheet { $name } was left out: { $cause }
import-note-cell = { $name }, { $place }: { $cause }
import-note-party = The heroes make the party “{ $name }”. To bring them all: add { $quoted }
import-note-unheaded = Cells with no heading above them were left out, the first in column { $column }.
import-note-wide = Cells past column { $limit } were left out.
import-note-filled = Rows { $first } to { $last } only repeat row { $row }, and were left out.
import-note-more = Other notes, not shown: { $more }.
import-no-number = { $column } was left out, as “{ $cell }” is not a number.
import-ambiguous = { $column } was left out, as “{ $cell }” could be decimals or thousands. Write it with no thousands mark, or with four decimals.

## Why a creature was skipped

import-why-no-name = it has no name.
import-why-no-hp = it has no HP.
import-why-zero-hp = its HP are { $cell }, and a creature needs 1 or more.
import-why-bad-hp = “{ $cell }” cannot be read as HP. Write 7, 2d6, 7 (2d6) or 24/32, up to a million.
import-why-date = its HP are the date { $cell }. Spreadsheets turn 3/12 into one: format the column as text.
import-why-above-max = its HP, { $cell }, are above their maximum.
import-why-side = “{ $cell }” is not a side. Write party, foe or neutral.
import-why-spills = the row has more cells than the header. Put quotation marks around a cell that holds the separator.
import-why-total = it is a row of totals.
import-why-twice = an earlier creature of the file has this name.
import-why-own = your own entry in { $path } has this name, and stays.
import-why-edited = its entry has been edited since it was imported, and stays. --replace overwrites it.

## Why a file was refused

import-error = Nothing was imported from { $path }: { $cause }
import-error-nothing = Nothing was imported: { $skipped ->
    [0] the file holds no creature
    [one] its one creature was skipped
   *[other] all { $skipped } creatures were skipped
}.
import-error-size = it is past the limit of { $limit } MB. Split it.
import-error-unpacked = it unpacks to more than the limit of { $limit } MB. Copy its table to a new file.
import-error-rows = it has more than the limit of { $limit } rows or entries. Split it, or delete the rows below its table.
import-error-values = it has more than the limit of { $limit } values. Split it.
import-error-cells = it has more than the limit of { $limit } cells. Split it, or delete what is beside and below its table.
import-error-row-size = one of its rows or entries is past the limit of { $limit } MB.
import-error-empty = it is empty.
import-error-format = it is not CSV, TSV, xlsx, ods or JSON.
import-error-workbook = it is not a workbook that can be read: it may be damaged or have a password. Save it again as xlsx, ods or CSV.
import-error-open-quote = a quotation mark in row { $row } is never closed.
import-error-two-columns = the columns “{ $one }” and “{ $other }” could each be the one to use. Rename or delete one.
import-error-header = { $has ->
    [2] no column is headed HP, PV or Hit Points
    [1] no column is headed Name or Nom
   *[other] no row has the headings Name and HP, or Nom and PV
}. Found: { $seen }.

## Recaps

export-error-unreadable = The start of { $game } cannot be read.
    .hint = “tactus check” finds the damage.
export-summary = { $ruleset }, { $fights ->
    [0] no fight
    [one] one fight
   *[other] { $fights } fights
}.
export-fight = Fight { $number }{ $named ->
    [yes] : { $name }
   *[no] {""}
} ({ $length })
export-still-on = still on
export-between = Outside a fight
export-dead = dead
export-column-creature = Creature
export-column-dealt = Dealt
export-column-taken = Taken
export-column-healed = Healed
export-column-falls = Falls
export-column-outcome = Injuries, death

## JSON

import-entry = entry { $number }
import-why-no-block = it is not a stat block.
import-error-json = its JSON { $cut ->
    [yes] is cut short
   *[no] is faulty
} at line { $line }, column { $column }.
import-error-other-json = its JSON is not that of 5e-database, Open5e or Improved Initiative: nothing in it has a name.
import-error-rules = JSON is read as 5e stat blocks, which { $asked } cannot use. Import it into 5e, or use a spreadsheet.
import-note-page = The file is one page of a longer list. Download it again with a higher “limit”.
import-note-initiative = Initiative is added to the Dexterity modifier. If the column already includes that, delete it and import again.
