## Arguments
cli-import = Add creatures, parties and encounters from a file or a folder to the library
cli-export = Print a game’s recap or its log
cli-arg-side = The side of all the creatures, whatever the file says
cli-arg-file = A spreadsheet, 5e JSON, a stat block as text, or an Obsidian note or vault
cli-arg-replace = Make imported entries just what the file gives, even those that you have edited
cli-arg-dry_run = Give the report, and write nothing
cli-arg-name_column = The heading of the column of names
cli-arg-hp_column = The heading of the column of HP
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
import-note-party = The heroes make the party “{ $name }”. To bring them all: add { $quoted }
import-note-unheaded = Cells with no heading above them were left out, the first in column { $column }.
import-note-wide = Cells past column { $limit } were left out.
import-note-filled = Rows { $first } to { $last } only repeat row { $row }, and were left out.
import-note-more = Other notes, not shown: { $more }.
import-dry-run = Nothing was written. It would come to: { $counts }.
import-count-parties = { $count ->
    [one] 1 party
   *[other] { $count } parties
}
import-count-encounters = { $count ->
    [one] 1 encounter
   *[other] { $count } encounters
}
import-skipped-alike = Skipped { $count }
import-for-each = { $names } For each: { $cause }
import-listing = { $heading }: { $items }.
import-and-more = and { $more } more
import-item = { $name } ({ $detail })
import-cell = { $name } ({ $place }, “{ $cell }”)
import-line = line { $line }
import-in-file = { $file }, { $place }
import-no-number = { $column } was left out where it is not a number
import-ambiguous = { $column } was left out where it could be decimals or thousands (write it with no thousands mark, or with four decimals)
import-note-attack-cells = Attacks need a bonus and dice, such as +4 and 1d6+2. Not read
import-note-displaced = Columns left out, as another gives the same thing
import-note-rolls = Left out, as it holds rolls (head it “Initiative bonus” if they are bonuses)
import-note-hidden-rows = Hidden rows of the sheet { $sheet }, which were read too
import-note-hidden-sheets = Hidden sheets, which were read too
import-note-xlsb-percentages = In an xlsb, a cell that shows 25% is read as 0.25. If it has percentages, save it as xlsx and import that.
import-note-kept = These keep what the library had and the file lacks (--replace removes it)
import-note-kept-members = “{ $group }” keeps those that the file does not list (--replace removes them)
import-note-lost-members = “{ $group }” loses those that the file does not list
import-note-kept-samples = These keep what the sample of that name has and the file lacks (--replace removes it)
import-note-heroes = “fight” does not bring the heroes that these encounters name, so add them yourself
import-note-conditions = Immunities to no condition of the rules, which hold only against an effect of that very name
import-note-lore = Text below the last action was taken for lore, and is in the note
import-note-samples = These have no actions, and take the place of samples that had
import-note-encounters = Encounters, which “fight NAME” starts
import-note-missing = “{ $group }” goes without those that the library lacks (import them, then this again)
import-note-count = “{ $group }” goes without those whose number cannot be read
import-note-files = { $cause } Files left out
import-note-sisters = Actions and traits are in files that must be in the same folder. Not found
import-quoted = { $name } (“{ $text }”)
import-note-unread = Lines and figures that were not understood
import-note-fields = Fields that are not read
import-note-field = “{ $field }” was left out of
import-note-lists = Lists left out, as they hold no creatures
import-note-copy = Copies of which only the new fields and powers were applied, and not the other changes
import-note-initiative-advantage = Advantage on initiative is left to you
import-note-text-after = Text below a stat block was left out
import-playable = Playable: attacks { $attacks }, saves { $saves }, Multiattacks { $multiattacks }.
import-reminders = With a part that is left to you, and shown when it applies: actions { $actions }, traits { $traits }.
import-share = { $read } of { $seen }
import-unread-attacks = Attacks that stay as text ({ $count })
import-unread-saves = Saves that stay as text ({ $count })
import-unread-multiattacks = Multiattacks that stay as text ({ $count })
import-without-ac = No AC ({ $count })
import-without-abilities = Not all six abilities ({ $count })
import-without-actions = No actions ({ $count })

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
import-why-own = your own entry in { $path } has this name, and stays.
import-why-twice = an earlier creature or party of the import has this name.
import-why-edited = its entry has been edited since it was imported, and stays. --replace overwrites it.
import-why-error = its name is a spreadsheet’s error value.
import-why-no-base = it is made from { $base }, which the library lacks. Import that first.
import-why-no-members = the library has none of its creatures.
import-why-party-name = a creature has the name of this party.
import-why-other-game = its layout, { $layout }, is not one of fifth edition.
import-why-spreadsheet = A spreadsheet is imported by itself.
import-why-yaml = its YAML is faulty at line { $line }. Check the indentation, and put quotation marks around text that has “: ” or starts with “*”.
import-why-yaml-twice = its YAML gives “{ $key }” a second time at line { $line }.
import-why-yaml-size = its YAML is past the limit of { $limit } MB or of { $depth } levels, or has an alias within an alias.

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
import-error-workbook = it is not a workbook that can be read: it may be damaged or have a password. Save it again as xlsx, ods or CSV.
import-error-open-quote = a quotation mark in row { $row } is never closed.
import-error-two-columns = the columns “{ $one }” and “{ $other }” could each be the one to use. Rename or delete one.
import-error-header = { $has ->
    [2] no column is headed HP, PV or Hit Points
    [1] no column is headed Name or Nom
   *[other] no row has the headings Name and HP, or Nom and PV
}. Found: { $seen }.
import-error-pasted = Nothing was imported from what was pasted: { $cause }
import-error-format = it is not CSV, TSV, xlsx, ods, JSON or text.
import-error-no-table = it has neither a table with the headings Name and HP, nor a stat block with lines for its AC and its HP.
import-error-pick = { $cause } Or pick the columns with --name-column and --hp-column.
import-error-no-column = no column is headed “{ $column }”.
import-error-rules = it is read as 5e stat blocks, which { $asked } cannot use. Import it into 5e, or use a spreadsheet.
import-error-folder = it is a folder in which no note or JSON file has a stat block, a party or an encounter. A spreadsheet is imported by itself.
import-error-folder-size = it is a folder past the limit of { $files } files or { $limit } MB of text. Import its subfolders one by one.
import-error-sister = it holds only Open5e’s actions or traits. Import Creature.json from the same folder, which reads it too.
import-error-other-json = its JSON is of no tool that Tactus reads: nothing in it has a name.
import-error-unknown-json = its JSON is not the stat blocks of a tool that Tactus reads. Its fields are: { $seen }. Use a spreadsheet, or the stat block as text.
import-foreign-pdf = it is a PDF, which Tactus does not read. Copy a stat block’s text out of it, and paste that into a 5e game or a text file.
import-foreign-document = it is a word processor’s document, which Tactus does not read. Save it as plain text, or paste a stat block into a 5e game.
import-foreign-web-page = it is a web page, which Tactus does not read. Open it in a browser, copy the stat block, and paste that into a 5e game or a text file. If you meant to download a file, use the site’s Raw or Download link, or end Open5e’s address with &format=json.
import-foreign-xml = it is XML, which Tactus does not read. Save it as xlsx, ods or CSV, or paste a stat block into a 5e game.
import-foreign-fight-club = it is Fight Club’s XML, which Tactus does not read. Import it into Improved Initiative, then import that tool’s export here.
import-foreign-foundry = it is from Foundry VTT, which Tactus does not read. Paste the stat block’s text into a 5e game, or list name, HP and AC in a spreadsheet.
import-foreign-tetra-cube = it is from Tetra-cube’s generator, whose files Tactus does not read. Load it there, choose its Markdown view, and paste that into a 5e game or a text file.
import-foreign-beyond = it is from D&D Beyond, which Tactus does not read. Copy a monster’s stat block from its page and paste that into a 5e game. List heroes’ names, HP and AC in a spreadsheet.
import-foreign-other = it is from { $tool }, which Tactus does not read. Paste the stat block’s text into a 5e game, or list name, HP and AC in a spreadsheet.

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
import-note-page = The file is one page of a longer list. Download it again with a higher “limit”.
import-note-initiative = Initiative is added to the Dexterity modifier. If the column already includes that, delete it and import again.

## Importing on screen

import-whole-folder = This whole folder or vault
import-will-read = Shows what would be imported
import-not-yet = Nothing is written yet.
import-refused = Not imported
import-close = Close
import-close-first = That is a stat block. To import it, close this first and paste it again.
import-pick-name = Which column has the names?
import-pick-hp = Which column has the HP?
import-proposal = Import?
import-way-add = Import and add to the game
import-way-merge = Import
import-way-replace = Import and replace
import-way-side = Make them all: { $side }
import-will-write = Writes this to the library. Undo does not reach it.
import-section-outline = If you import
import-section-skipped = Skipped
import-section-lacks = Left to you
import-section-notes = Notes
