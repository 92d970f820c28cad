## Entries

library-error-no-hp = { $name } has no HP.
library-error-sheet = The sheet is one of { $own }, not { $asked }.
library-error-party-here = All of { $name } are in the game already.
    .hint = To have one twice, add it by its own name.
