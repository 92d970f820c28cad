## The sheet screen

sheet-in-game = { $who }
sheet-in-library = { $name }, in the library
sheet-creature = Creature
sheet-stat-in-words = { $stat }: { $word }
sheet-pool-max = Max { $name }
sheet-new-pool = New pool…
sheet-about-saving = { $in_game ->
        [yes] Type over a field: it is saved as you leave it. Ctrl-Z undoes.
       *[no] Type over a field: it is saved in the library as you leave it.
    }
sheet-about-more = Any other stat, by its name and its value: melee 14
sheet-about-coins = Gold, silver and copper: 2gp 5sp 3cp
sheet-error-twice = The list has a { $name } already.
sheet-error-own-row = “{ $key }” has a row of its own.
sheet-update = Update { $who }{ $count ->
        [1] {""}
       *[other] {" "}({ $count })
    } in the game?
sheet-update-yes = Yes, make the same changes
sheet-update-no = No, only in the library
field-sheet-more = other
field-sheet-coins = coins
field-sheet-cost = A.P.
library-edit-sheet = Edit its sheet
library-list-items = Belongings
library-list-injuries = Injuries
library-new-items = New item…
library-new-injuries = New injury…
hint-back = back
hint-move = move
hint-read-in-full = read all
hint-next-creature = next sheet
hint-open = open

## The briefing

job-briefing = previously
    .help = The briefing: where the party stands
briefing-title = Previously
briefing-any-key = any key goes on, and does its job
briefing-played = Last played
briefing-when = { $date } ({ $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    })

## Finding things

help-now = The keys that matter now
help-keys = All keys
help-shell = From another terminal
help-shell-watch = Shows the players’ screen, for a second monitor.
help-shell-export = Writes the recap of the game, evening by evening: a summary to print or share.
# A search leaves these words out, and takes the first of these endings off the others.
help-fillers = a an the to of for in on my i we how do does can what is with up some someone somebody
help-endings = ing ies ed es s
# What else a GM may call a job or a command, by its name.
help-other-words = Other words
    .damage = hurt wound hit harm
    .heal = cure potion restore
    .effect = condition stun poison buff
    .add = monster foe enemy reinforcements
    .remove = flee escape leave delete
    .edit = character level change rename inventory equipment
    .fight = combat battle finish surrender flee
    .library = create make monster bestiary encounter
    .forecast = fair balance difficulty odds chance simulate
    .briefing = recap summary resume
    .undo = mistake back
    .rest = sleep night camp
    .support = rescue revive dying
    .purse = give item gold coins shop inventory
    .scenario = adventure place
help-digits = Select the creature with that number in its pack, unless a result is awaited
hint-by-number = by number
