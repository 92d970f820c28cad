## What actions leave behind

effect-diminished = Diminished
effect-drained = Drained
effect-sapped = Sapped
verb-escape = Escape
help-5e-escape = Rolls the check that ends a grapple or the like, with the better skill.
field-far = from over 5 ft
field-ask = offer a reaction
fifth-hold = { $name } ({ $from }), escape DC { $dc }
fifth-aid = Come to the aid
fifth-log-aids = { $who } takes an action to end { $what }.
fifth-log-sure-hit = { $who }: { $what } hits with no roll.
fifth-covered = Out of reach, with a creature's body or another plane in between: { $who }.
fifth-error-not-both = { $who } can take an action or a bonus action this turn, not both.
fifth-moves = { $what }: { $who } { $how }.
fifth-distance = { $feet } ft
fifth-movement = { $way ->
    [push] is pushed up to { $distance } away
    [pull] is pulled up to { $distance } closer
    [crawl] spends { $distance } of movement to get out
   *[teleport] teleports up to { $distance }
}
fifth-sum-follow-up = then { $what }
fifth-reminder = { $what }, left to you: { $text }
fifth-sheet-reminder = reminder
fifth-sheet-reminder-of = reminder: { $text }

## An action in a line
fifth-notice-taken-for-magic = { $who }: only magical healing ends { $name }, and this is taken to be so. If it is not, undo it and set the HP.
fifth-size = { $size ->
    [1] Tiny
    [2] Small
    [3] Medium
    [4] Large
    [5] Huge
   *[6] Gargantuan
}
fifth-criterion = { $kind ->
    [any] one of { $what }
    [size] { $what } or smaller
    [hp] { $what } HP or fewer
    [bloodied] at half HP or fewer
    [hurt] hurt
    [fighting] fighting it
    [most] { $what } or less
    [from] { $what } by it
    [user] itself { $what }
    [advantage] with advantage
    [critical] a critical hit
    [not] not { $what }
   *[plain] { $what }
}
fifth-criterion-holds = with { $least } { $name } by it already
fifth-sum-word = { $kind ->
    [bonus] bonus action
    [later] later
    [by-five] failing by 5
    [again] failing again
    [else] else
    [drain] drains
    [leech] feeds on the damage
    [die] death
    [drop] 0 HP
    [revive] revives
   *[spell] a spell
}
fifth-sum-clause = ({ $heading }: { $effects })
fifth-sum-if = if { $when }
fifth-sum-unless = unless { $when }
fifth-sum-needs = target { $needs }
fifth-sum-escape = escape DC { $dc }
fifth-sum-heal = heals { $dice }
fifth-sum-cure = ends { $names }
fifth-sum-or = { $one } or { $other }

## A hit that waits

fifth-ask-twenty = { $what }, { $total }: a natural 20? { KEY("enter") } yes, { KEY("miss") } no.
fifth-ask-parry = { $what } hits, { $total } against AC { $ac }. { $count ->
    [0] {""}
   *[other] { KEY("reaction") }: { $parries }.{" "}
}{ KEY("enter") } lets it land.

## The log

fifth-log-twenty = { $who }: { $what } is a critical hit
fifth-log-turned = { $what } misses: { $total } against AC { $ac }
fifth-log-cannot-save = { $who }, { $test }: fails with no roll ({ $cause })
fifth-log-inured = { $who } has withstood { $what } already, and is immune
fifth-log-worsens = { $who }: { $name } gets worse
fifth-log-drops = { $who } drops to 0 HP, from { $from }
fifth-notice-nothing-on = { $what } changes nothing for { $who }.
fifth-notice-unfit = { $what } passes over { $who }. It takes only: { $needs }.
fifth-notice-no-healing = { $who } cannot regain HP: { $cause }.
fifth-notice-no-hit = No hit is waiting for { $what }, so its +{ $gain } to AC is left to you.

## Refusals

fifth-error-no-hold = { $who } bears nothing of the kind that a check would end.
    .hint = “clear” ends any condition.
fifth-error-unfit = { $who } is no target for { $what }, which takes only: { $needs }.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-once-a-round = { $who } has used { $what } since its last turn.
    .hint = It comes back at the start of its next.
fifth-error-effects-limit = An action has { $most } effects at most, and they lie { $deepest } deep at most.
    .hint = Split it into several actions.
fifth-error-repeat-of-nothing = A save that is repeated needs a “condition” to end.
    .hint = Add one, as in: condition: (name: "Restrained")
