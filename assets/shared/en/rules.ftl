## Refusals

error-event-limit = One command may play { $limit } events at most.
    .hint = Move the clock in shorter steps, or clear a repeating effect.
error-looks-limit = One command may check the timeline { $limit } times at most.
    .hint = Move the clock in shorter steps, or clear some repeating effects.
error-rolled-limit = One command may roll { $limit } dice and numbers at most.
    .hint = Move the clock in shorter steps, or use fewer dice.
error-list-limit = { $who } may have { $limit } { $list } at most.
    .hint = Take some away first.
list-effects = effects
list-modifiers = modifiers in one effect
list-stats = stats
list-pools = pools
list-actions = actions
list-reactions = reactions
list-injuries = injuries
list-sharers = creatures in its space
error-creature-limit = A game holds { $limit } creatures at most.
    .hint = Add fewer, or remove some.
error-add-needs-hp = { $name } is not in the library, and has no HP.
    .hint = Give some: add { $name } hp 12
error-no-entry = { $encounter } needs “{ $name }”, which is not in the library.
    .hint = Nearest: { $near }.
error-due = Something is due for { $who }, so the clock cannot move.
    .hint = Resolve it or cancel it first.
error-wait-dying = { $who } is dying, so time cannot be skipped.
    .hint = Help them, or go on with “tick” or “next”.
error-nothing-coming = Nothing is coming.
    .hint = Start something, or move the clock with “tick” or “wait”.
error-nothing-due = Nothing is due.
    .hint = “next” goes to the next event.
error-nothing-due-for = Nothing is due for { $who }.
    .hint = “resolve” alone settles the first thing that is.
error-nothing-to-cancel = { $who }: nothing is under way or due.
    .hint = “undo” takes back the last step.
error-down = { $who } is { $life ->
    [dying] dying
    [dead] dead
   *[other] unconscious
}.
    .hint = “!” after the verb makes it the GM’s call.
error-type-without-damage = “{ $kind }” stands where a type of damage would, and no damage repeats.
    .hint = Write it as in “every 6s damage 2 fire”. A stat needs its number after it.
error-frozen = { $who } cannot do that while { $effect }.
    .hint = Clear the effect, or put “!” after the verb.
error-no-hp = { $who } has no HP.
    .hint = Give some with “set”, as in: set WHO hp 10
error-above-max = { $who } has { $max } HP at most.
    .hint = Raise max_hp first.
error-not-dead = { $who }: nobody there is dead.
    .hint = Use “heal” for the living.
error-not-a-target = { $who } is not among the targets.
    .hint = “half” and “spare” name only targets.
error-no-stat = { $who } has no { $stat }.
    .hint = Give it with: { $mend } N (nearest: { $near })
    .hint-alone = Give it with: { $mend } N
error-no-pool = { $who } has no { $pool }.
    .hint = Give it with: { $mend } MAX
error-overspent = { $who } has { $left } { $pool }, not { $amount }.
    .hint = Spend less, or put “!” after the verb.
error-no-effect = { $who }: there is no effect “{ $name }”.
    .hint = Nearest: { $near }.
error-no-alarm = There is no alarm “{ $name }”.
    .hint = Nearest: { $near }.
error-alarm-usage = An alarm is either set or turned off.
    .hint = Write “alarm NAME in 10m” or “alarm NAME off”.
error-fight-on = A fight is already on.
    .hint = “end” ends it.
error-no-fight = There is no fight to end.
    .hint = “fight” starts one.
error-house-rules = The house rules in house/{ $name }.ron are faulty: { $cause }
    .hint = Mend the file; “tactus config { $name }” prints a good one.
error-field-empty = Fill in: { $field }.
error-no-amount = Type a number or dice.
error-no-choice = Nothing matches.
ask-stat = { $stat } of { $who }
ask-pool = Maximum { $pool } of { $who }

## History

error-history = { $most ->
    [0] Nothing
    [one] Only one step
   *[other] Only { $most } steps
} can be { $redo ->
    [yes] redone
   *[no] undone
}.
    .hint = { $redo ->
        [yes] A new command ends what could be redone.
       *[no] That is the start of the game.
    }
error-amend-depth = The game has { $most ->
    [0] no step
    [one] only one step
   *[other] only { $most } steps
} to amend.
    .hint = The last step is 1.
error-amend-history = A step cannot be replaced by undo, redo or amend.
    .hint = Give a command of the game; “note” blanks a step.
error-amend-later = Step { $depth } from the end, “{ $line }”, would no longer play: { $cause }
    .hint = Nothing has changed. Undo back to it instead.
log-travel = { $redo ->
    [yes] Redone
   *[no] Undone
}{ $count ->
    [one] {""}
   *[other] , { $count } steps as far as
}: { $what }
log-amend = Amended “{ $was }” to “{ $now }”{ $later ->
    [0] {""}
    [one] , and played one later step again
   *[other] , and played { $later } later steps again
}
step-clock-run = a run of the clock

## The log

someone-gone = someone gone
log-gm-call = The GM’s call:
log-added = { $who }: added as { $side ->
    [party] party
    [neutral] neutral
   *[foe] foe
}{ $has_hp ->
    [yes] , { $hp } HP
   *[no] {""}
}
log-removed = { $who }: out of the game
log-set = { $who }: { $key } set to { $value }
log-hidden = { $who }: { $hidden ->
    [yes] hidden from
   *[no] shown to
} the players
log-amount = { $purpose }: { $working } = { $total }
log-roll = { $working } = { $total }
log-note = Note: { $text }
log-damage = { $who } takes { $amount } damage: { $from } → { $to } HP
log-damage-typed = { $who } takes { $amount } { $kind } damage: { $from } → { $to } HP
log-heal = { $who } heals { $amount }: { $from } → { $to } HP
log-life = { $who } { $life ->
    [up] comes round
    [dying] is dying
    [dead] dies
   *[unconscious] is unconscious, but stable
}
log-pool = { $who }: { $pool } { $from } → { $to }
log-pool-sized = { $who }: { $pool } holds { $max }
log-effect = { $who }: { $effect }
log-effect-ended = { $who }: { $effect } ends
log-concealed = { $who }: { $effect } is { $secret ->
    [yes] kept from
   *[no] shown to
} the players
log-beat = { $effect } acts on { $who }
log-interrupted = { $who } breaks off { $what }
log-dropped = { $who }: { $what } is dropped
log-fight = { $named ->
    [yes] A fight starts: { $name }
   *[no] A fight starts
}
log-fight-ended = The fight ends after { $lasted }, with { $down ->
    [0] no foe
    [one] one foe
   *[other] { $down } foes
} down
log-fight-over = The fight ends after { $lasted }
log-hidden-down = { $down ->
    [one] One hidden foe is
   *[other] { $down } hidden foes are
} down too
log-tally = { $who } dealt { $dealt } and took { $taken }{ $falls ->
    [0] {""}
    [one] , and fell once
   *[other] , and fell { $falls } times
}
log-waited = Time passes: { $length }
log-clock = It is { $hour }
log-alarm-set = Alarm { $name } in { $left }
log-alarm-off = Alarm { $name } is off
log-alarm = Alarm: { $name }!
log-house-rules = The house rules are reloaded

## Cards and the timeline

card-hp = { $now }/{ $max } HP
card-pool = { $name } { $now }/{ $max }
card-stat = { $name } { $value }
card-stat-modified = { $name } { $value } ({ $base })
card-beat = { $amount } { $heals ->
    [yes] healing
   *[no] damage
} every { $period }
card-frozen = cannot act
effect-for = { $name } { $left }
effect-kept-secret = { $name } (secret)
effect-until = { $name } until { $who }’s turn { $start ->
    [yes] starts
   *[no] ends
}{ $turns ->
    [one] {""}
   *[other] {" "}(in { $turns } rounds)
}
effect-stunned = Stunned
mark-effect-ends = { $name } ends
section-stats = Stats
section-effects = Effects
section-note = Note
stat-hp = HP
stat-max-hp = Max HP
stat-name = name
stat-side = side

## What Enter will do

cue-empty = Nobody is here yet. { KEY("enter") } enters the party; { KEY("add") } adds a creature.
cue-nothing = Nothing is coming. { KEY("add") } adds a creature, { KEY("fight") } starts a fight, { KEY("menu") } lists the rest.
cue-next = { KEY("enter") } goes on { $wait }.
cue-next-event = { KEY("enter") } goes on { $wait }, to: { $what }
cue-next-of = { KEY("enter") } goes on { $wait }, to { $who }: { $what }
cue-victory = No foe is standing. { KEY("enter") } ends the fight and clears them away.

## Notices: accepted, but perhaps not what was meant

log-notice = Notice: { $notice }
notice-at-line = line { $line }: notice: { $notice }
notice-given-twice = { $key } is given twice: the last one stands.
notice-modifiers-add-up = { $key } is given twice: the two add up.
notice-unread-modifier = No rule reads “{ $key }” here, so that modifier is left to you.
notice-misspelt = “{ $name }” is kept as a name of your own. The rules know { $known }.
notice-empty-amount = { $amount } is never above 0, so it does nothing.
notice-never-beats = The effect ends before its first { $period } are up, so it never repeats.
notice-signed-hp = { $who } is now at { $hp } HP. To take { $amount } away, use “damage”.
notice-signed-stat = { $key } is now { $value }, not { $value } more.
notice-stays-dead = { $who } stays dead until “revive”.
notice-above-max = { $who } has { $max } HP at most.
notice-pool-apart = The pool “{ $name }” is a counter apart, and changes no stat.
notice-alarm-replaced = This takes the place of the earlier alarm { $name }.
notice-one-party = { $name } is a party, so each member joins once.
notice-not-the-party = With stats after it, “{ $name }” is a new creature and not the party.
notice-no-encounter = “{ $name }” brings no creatures. The encounter is called { $known }.
