library-outdated = { $count ->
        [one] 1 creature was imported by an earlier Tactus, which played only a part of its stat block.
       *[other] { $count } creatures were imported by an earlier Tactus, which played only a part of their stat blocks.
    } Import the same file again to bring the rest: riders, choices, traits and spells. An entry that you have edited takes --replace.
