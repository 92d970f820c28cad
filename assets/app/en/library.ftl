## Entries

library-error-no-hp = { $name } has no HP.
library-error-sheet = The sheet is one of { $own }, not { $asked }.
library-error-party-here = All of { $name } are in the game already.
    .hint = To have one twice, add it by its own name.

## Files

library-error-file = { $path }, { $cause }
library-error-twice = “{ $name }” is in the library twice; this one is used.
library-error-member = { $group } lists “{ $name }”, which is not in the library.
library-error-entries = which has more than the limit of { $limit } entries. Split it.
library-error-values = which has more than the limit of { $limit } values. Split it.
library-error-entry-size = this entry is past the limit of { $limit } MB.
library-doubt-twice = { $name } has one stat twice, as “{ $one }” and as “{ $other }”. Only the second counts.
library-doubt-hp = the stat “{ $stat }” does not give { $name } its HP. Only the field hp does.
library-doubt-unknown = an action of { $name } uses “{ $stat }”, which neither that creature nor the rules have (nearest: { $near }).
library-stray = { $path } is not read. The library of { $ruleset } is the .ron files directly in { $folder }. To set a file or a folder aside, start its name with a dot.
library-more-faults = The library’s files have { $more ->
    [one] one more fault
   *[other] { $more } more faults
}.
library-error-mend-first = A faulty file is never written to: { $fault }
    .hint = Mend it, then try again.
library-error-layout = Tactus cannot change { $path } without spoiling it.
    .hint = It has not been touched. Make the change in an editor.
library-error-sample = { $name } is built in, and cannot be deleted.
    .hint = An entry of the same name takes its place.
library-error-no-home = This game has no library folder.

## The screen

job-library = library
    .help = Open the library: browse, edit, and keep a creature, the party or the fight
job-import = import
    .help = Import creatures from a file or a folder
library-title = Library
library-party = party
library-encounter = encounter
library-members = Members
library-member = { $counted ->
    [yes] { $count } ×{" "}
   *[no] {""}
}{ $name }{ $has_hp ->
    [yes] , { $hp } HP
   *[no] {""}
}{ $hidden ->
    [0] {""}
   *[other] {" "}({ $hidden } hidden)
}
library-field-hidden = of which hidden
library-error-hidden = “{ $word }” is no whole number. Say how many of them lie in wait.
library-error-hidden-twice = To hide some of { $name }, list them all on one row.
library-import = Import a file…
library-import-help = Takes a spreadsheet, and in 5e also JSON, stat blocks as text, or an Obsidian note or vault. You see the report first. A stat block can also be pasted into the game.
library-keep-creature = Keep { $who }…
library-keep-creature-help = Saves the selected creature, unhurt, with its stats and actions.
library-keep-party = Keep the party…
library-keep-party-help = Saves every hero, and a party that brings them all into another game.
library-keep-fight = Keep the fight…
library-keep-fight-help = Saves all who are not of the party as an encounter.
library-new-creature = New creature…
library-new-creature-help = A name and HP are enough. HP may be dice.
library-new-named = Create this creature…
library-new-party = New party…
library-new-party-help = Lists heroes of the library, to add them all at once.
library-new-encounter = New encounter…
library-new-encounter-help = Lists creatures of the library, each with a number or dice.
library-add = Add to the game
library-edit = Edit
library-copy = Make a copy
library-delete = Delete
library-delete-title = Delete { $name } for good?
library-delete-no = No, keep it
library-delete-yes = Yes, delete it
library-name-group = { $counted ->
    [yes] Encounter
   *[no] Party
}
library-keep-as = Keep { $what }
library-the-party = the party
library-the-fight = the fight
library-will-save = Saves { $name } in the library
library-will-list = Saves { $name }: { $members }
library-will-replace = Replaces in the library: { $old }
library-will-delete = Deletes { $name }; undo cannot bring it back
library-saved = Saved in the library: { $name }
library-deleted = Deleted from the library: { $name }
library-import-from = Import from { $folder }/
library-import-typed = The path as typed or pasted
library-import-report = Report
library-error-taken = The library already has { $name }.
    .hint = Choose another name, or edit that entry.
library-error-listed = { $group } lists { $name }.
    .hint = Take it out of there first.
library-error-unknown = The library has no creature “{ $name }”.
library-error-fields = These fields do not go together, or a number is out of range.
    .hint = Give one limit at most, and a count with what it counts.

## The lists and fields of sheets

library-list-actions = Actions
library-list-attacks = Attacks
library-list-reactions = Reactions
library-list-multiattack = Multiattack
library-list-legendary = Legendary
library-list-traits = Traits
library-new-actions = New action…
library-new-attacks = New attack…
library-new-reactions = New reaction…
library-new-multiattack = Add to the Multiattack…
library-new-legendary = New legendary action…
library-new-traits = New trait…
field-french-name = French name
field-delete = delete it
field-sheet-hostile = foes only
field-sheet-on-action = on an action
field-sheet-on-complex = on a Complex Action
field-sheet-on-move = on a move
field-sheet-on-failure = on a failed Test
field-sheet-hit = to hit
field-sheet-damage = damage: 1d6 fire
field-sheet-magical = magical
field-sheet-recharge = recharges from
field-sheet-per-day = uses a day
field-sheet-save = save: dex
field-sheet-dc = DC
field-sheet-save-damage = damage if failed
field-sheet-half = half if passed
field-sheet-effect = condition if failed
