## The start screen

start-tagline = Keeps time for your fights
start-games = Saved games
start-none = None yet. The demo is a good start.
start-new-game = New game
start-play-demo = Play the demo
start-with = with
start-default-name = Campaign
start-resume = resume
start-begin = start
start-rules = rules
start-new = new game
start-demo = demo
demo-name = Demo { $rules }

## The terminal

error-no-terminal = The screen needs a terminal.
    .hint = For scripts, use “tactus run”.
error-terminal = The terminal could not be set up: { $cause }.
screen-too-small = Tactus needs { $least }, and this window is { $size }. Make it larger; nothing is lost.

## Keys in the settings

error-keys = The keys in { $path } were not used: { $cause }
error-no-such-job = line { $line }: there is no job “{ $job }”. Nearest: { $near }.
error-no-such-key = line { $line }: “{ $key }” is no key. Write it as in "d", "space", "ctrl-d" or "f2".
error-reserved-key = line { $line }: “{ $key }” cannot be bound. Capitals are tags, digits are amounts, and Esc closes.
error-key-clash = line { $line }: { $key } would start both “{ $one }” and “{ $other }”. Give one of them another key.

## Header and panes

header-saved = saved
header-unsaved = NOT SAVED
header-paused = PAUSED{ $speed ->
    [1] {""}
   *[other] {" "}×{ $speed }
}
header-held = WAITING{ $speed ->
    [1] {""}
   *[other] {" "}×{ $speed }
}
header-running = RUNNING{ $speed ->
    [1] {""}
   *[other] {" "}×{ $speed }
}
header-hour = day { $day }, { $hour }
header-alarm = { $name } in { $left }
header-foes = auto
pane-timeline = Timeline
pane-round = Round { $round }
pane-log = Log
pane-help = Help
pane-notice = Notice
pane-fallen = { $count } down: { $tags }
pane-more = ↓ { $count } more
lanes-more = and { $count } more
pane-rest = { KEY("edit") } more
pane-zoom = { KEY("zoom") } { $step } a step
axis-round = R{ $round }
lane-idle = idle
lane-turn = ◀ their turn
lane-at-turn = { $what } ({ $start ->
    [yes] start
   *[no] end
} of { $who }’s turn{ $turns ->
    [one] {""}
   *[other] , in { $turns }
})
life = { $life ->
    [dying] dying
    [dead] dead
   *[unconscious] unconscious
}
life-badge = { $life ->
    [dying] DYING
    [dead] DEAD
   *[unconscious] OUT
}
pane-others = Others
sheet-now = Now
sheet-second = Second { $second }
sheet-clock = At { $clock }
sheet-turn = { $who }’s turn
sheet-earlier = ↑ { $count } earlier, in the log
sheet-void = reaches nobody: { KEY("enter") }
sheet-to-roll = to be rolled
sheet-may-answer = { $who } may defend: { KEY("react") }
row-brief = { $who }: { $what }
row-hits = hits for { $amount }
row-critical = critical hit for { $amount }
row-heals = heals { $amount }
row-each = { $amount } each
row-share = { $amount } ({ $who })
row-succeeds = succeeds
row-misses = misses
row-fails = fails
row-nobody = reaches nobody
row-hp = { $from } → { $to }
row-about = { $who } { $what }
row-life = { $life ->
    [up] gets up
    [dead] { $hero ->
        [yes] DIES
       *[no] dies
    }
    [dying] { $hero ->
        [yes] DYING
       *[no] falls
    }
   *[unconscious] { $from ->
        [dying] stable
       *[other] falls
    }
}

## The prompt line

prompt-settle = { KEY("enter") } settles it.
prompt-foes-blows = { KEY("enter") } rolls { $count ->
    [one] the foe’s blow
   *[other] the { $count } foes’ blows
}.
prompt-foes-rolls = { KEY("enter") } rolls for { $rolls }.
prompt-roll-of = { $who } ({ $what })
prompt-answerable = A player may answer { $who }’s blow: { KEY("react") } reacts, { KEY("enter") } lets it land.
prompt-set-aside = A question is waiting above: type its number. Esc gives its step up.
prompt-select-first = (First { $tag }, for { $who }.)
share-full = full
share-half = half
share-none = none
ask-gm = The GM
ask-roll = { $who } rolls { $dice }, { $purpose }
ask-roll-help = Type the total, or each face. { KEY("roll") } lets Tactus roll.
ask-missing-help = Asked once, and kept.
ask-place = Save as (a name, or a path)
ask-search = Search
preview-roll = Rolls { $dice }: { $purpose }
preview-ask = Will ask: { $question }
pick-menu = Everything
pick-creature = Select
flash-no-tag = Nobody has the tag { $tag }.
flash-no-key = { $key } does nothing here. { KEY("help") } lists the keys.
flash-digit = Nothing is waiting for a number. { KEY("damage") } deals damage, { KEY("heal") } heals.
flash-paste = Pasted text goes in a prompt: { KEY("command") } opens one.
flash-nothing-due = Nothing is due.
flash-how-many = That is not the right count of numbers ({ $counts }).
flash-real-dice = { $who } rolls real dice: type the result, or { KEY("roll") } lets Tactus roll.
flash-no-amount = It has no dice: type its damage, or press again to deal none.
flash-needs-roll = Type what was rolled, or { KEY("roll") } lets Tactus roll.
flash-players-choice = That is for { $who }’s player to say. { KEY("next") } goes on regardless.
flash-marked = Marked for the next command: { $who }
flash-foes = { $on ->
    [yes] Foes play themselves, and { KEY("enter") } goes on until a player is needed.
   *[no] You play the foes.
}
flash-test-passes = The Test passes. Type the next number, or { KEY("roll") } lets Tactus roll.
flash-unlikely = The dice give { $least } to { $most }, not { $total }. { KEY("enter") } takes it anyway{ $may_be_die ->
    [yes] ; Space makes it the d20.
   *[no] .
}
flash-waivable = { $cause } { KEY("waive") } does it anyway.
flash-nothing-to-waive = Nothing has just been refused by a rule.
flash-typed-ahead = That key came before this question, and was not taken.
flash-overtaken = The roll that was waiting no longer applies, and its step was not played.
flash-dice = { $whose ->
    [nobody] Tactus rolls all dice.
    [everyone] All dice are real.
   *[party] The party’s dice are real.
}
flash-runs-past-idle = The clock runs, though { $who } is idle.
prompt-runs-on = Then on, until a player is needed.
flash-slept = The machine was asleep, so the clock has paused.
flash-at-risk = From now on, a rescue could kill { $who }. { KEY("enter") } runs on.
flash-unsaved = Not saved. { KEY("save") } tries again, or saves elsewhere. { $cause }
flash-quit-unsaved = The last steps are not saved. { KEY("save") } saves elsewhere; { KEY("quit") } again quits, and leaves them in a rescue save if one can be written.
flash-saved = All is saved.
flash-saved-as = The game goes on in { $path }.
flash-not-found = “{ $text }” is not further back in the log.
flash-already-there = The game is already there.
flash-not-standing = That line is not a step that stands.
flash-several-commands = That step is not one command. Rewind to it instead.

## Hints

hint-go-on = go on
hint-close = close
hint-pause = pause
hint-resolve = resolve
hint-result = result
hint-share = share
hint-select = select
hint-confirm = confirm
hint-choose = choose
hint-search = search
hint-tag = pick by tag
hint-tag-in-list = { $targets ->
    [yes] targets
   *[no] picks at once
}
hint-take-marked = takes ▶
hint-is-die = it is the d20
hint-scroll = scroll
hint-page = page
hint-complete = complete
hint-history = history
hint-amend = amend
hint-rewind = rewind to here
hint-next-match = next
hint-next-field = next field
hint-blank-row = (on a blank row, it finishes)
hint-finish = finish
hint-change = change

## The screen's own keys

job-enter = next
    .help = The obvious next thing. It never decides for a player
job-roll = roll
    .help = Let Tactus roll dice that would be real
job-miss = miss
    .help = What is due misses or fails
job-run = run
    .help = Run or pause the clock in real time
job-second = second
    .help = One second
job-next = next
    .help = The next event, even past idle players
job-faster = faster
    .help = Run the clock faster
job-slower = slower
    .help = Run the clock slower
job-down = down
    .help = Select the next creature
job-up = up
    .help = Select the creature before
job-find = find
    .help = Select a creature by name
job-mark = mark
    .help = Mark several creatures for the next command
job-undo = undo
    .help = Undo
job-redo = redo
    .help = Redo, with the same dice
job-waive = do it anyway
    .help = Go ahead with what a rule of the game has just refused
job-log = log
    .help = Scroll and search the log; rewind or amend a line
job-zoom = zoom
    .help = Zoom the timeline out, from seconds to hours
job-foes = auto
    .help = Let foes play themselves, or stop that
job-dice = real dice
    .help = Change whose dice are real
job-command = command
    .help = The command line
job-save = save
    .help = After a failed write: try again, or save elsewhere
job-menu = more
    .help = List everything that can be done
job-help = help
    .help = This help
job-quit = quit
    .help = Quit; all is saved
help-tags = Select the creature with that tag, or pick it in a prompt
help-signs = ━◆ an action   ═◇ a Complex one   ╌○ what you are about to start   ░┤ a cooldown (r5: ready in 5 s)   ·¦ an effect   • its beats   ▒† death   ▲ an alarm   ↻ a standing order   ▸ further off   (name) hidden from the players
help-commands = Commands
help-language = WHO is a tag, a name or its start, a,b or wolf*, party, foes or all. “!” after a verb waives a rule. “dice 12 4” at the end gives real dice.
