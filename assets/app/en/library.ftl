## Entries

library-error-no-hp = { $name } has no HP.
library-error-sheet = The sheet is one of { $own }, not { $asked }.
library-error-party-here = All of { $name } are in the game already.
    .hint = To have one twice, add it by its own name.

## Files

library-error-file = { $path }, { $cause }
library-error-twice = “{ $name }” is in the library twice; this one is used.
library-error-member = { $group } lists “{ $name }”, which is not in the library.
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
