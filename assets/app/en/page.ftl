# A player's phone and the table view. The page gets every message here, so none takes an argument.
page-choose-hero = Who are you playing?
page-choose-advice = Pick your hero, and the GM will let you in.
page-no-heroes = The GM has yet to add the party.
page-taken = on another device
page-watch = Just watch
page-other-language = Français
page-asking = Waiting for the GM to let you in.
page-asking-advice = The GM sees the same code.
page-cancel = Cancel
page-turned-down = The GM did not let this device in.
page-removed = This device no longer has a seat.

page-your-move = Your move
page-not-your-move = Not your move
page-hp = HP
page-timers = Between life and death
page-tab-play = Play
page-tab-sheet = Sheet
page-tab-log = Log
page-tab-options = Options
page-log-empty = Nothing has happened yet.
page-always-roll = Always roll for me
page-always-roll-advice = Tactus rolls the dice of your moves.
page-table-view = Table view
page-leave = Give up my seat
page-leave-confirm = Give up your seat? The GM would have to let you in again.

page-moves = Your moves
page-other-moves = Other moves
page-back = Back
page-confirm = Confirm
page-send = Send
page-erase = Erase
page-minus = Change the sign
page-number-hint = Type a number
page-total-hint = Type the total, with any bonus
page-faces-hint = Tap what the die shows
page-each-die = One die at a time
page-type-total = Type the total
page-tap-faces = Tap the dice
page-own-dice = Use my own dice
page-roll-for-me = Roll for me

page-late = Too late: that was already answered, or the game has moved on. Nothing changed.
page-overtaken = The game moved on while you were choosing.
page-too-fast = Too many taps at once. Wait a moment, then try again.
page-failed = Tactus did not answer. Try again: it will not count twice.

page-timeline = Timeline
page-turn-order = Order of turns
page-playing = playing
page-awaited = to play
page-party = The party
page-news = Latest
page-not-shown = more
page-play-instead = Play a hero
