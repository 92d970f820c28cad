ruleset-virtuose = Virtuose

## Commands

verb-act = Act
help-virtuose-act = Starts charging an action. A “*” after its name makes it Complex; with a cost, it is remembered.
verb-target = New target
help-virtuose-target = Redirects an action, with no loss of A.P.
verb-charge = Add or take A.P.
help-virtuose-charge = Adds A.P. to the action charging, or takes some.
verb-hold = Hold
help-virtuose-hold = Takes a due action out of the queue, so that the clock can move.
verb-release = Release
help-virtuose-release = Makes a held action due again.
verb-idle = Let be
help-virtuose-idle = Lets a creature do nothing until it next acts, or stops doing so.
verb-move = Move
verb-push = Push
help-virtuose-learn = Gives a creature an action without starting it.
verb-forget = Forget
help-virtuose-forget = Takes an action or a Reaction off a creature’s list.
verb-react = React
help-virtuose-react = Uses a Reaction, Opportunity Attack unless told. With a cooldown, it is remembered.
verb-support = Support
help-virtuose-support = Starts the Support action on a dying creature.
verb-stabilize = Stabilize
help-virtuose-stabilize = Support’s effect, at once: an injury roll, then 0 HP.
verb-injure = Record an injury
help-virtuose-injure = Records a critical injury that the creature already has.
verb-test = Test
help-virtuose-test = A Test of a stat or a number, with open and secret modifiers.
help-virtuose-move = Voluntary movement: it provokes, parts the creature from those next to it, and loses a Complex charge.
help-virtuose-push = Forced movement: it parts the creature from those next to it, and provokes and cancels nothing.
verb-repeat = Standing order
help-virtuose-repeat = Starts each action again as it is settled, until “off” or the end of the fight.
verb-engage = Next to
help-virtuose-engage = Puts creatures next to others, or with “off” parts them.
help-virtuose-resolve = Settles the first thing that is due, or that creature’s. “mod” and “secret” modify its Test.

## Keys

job-act = act
    .help = Declare an action; capitals after it are its targets
job-support = support
    .help = Support the ally in most danger
job-react = react
    .help = Answer the open trigger with a Reaction
job-target = target
    .help = Give the action a new target
job-wait = wait
    .help = Hold or release an action, or let an idle creature be
job-move = move
    .help = Move of its own will
job-test = Test
    .help = Make a Test; a number after the stat modifies it
job-repeat = repeat
    .help = Give a standing order to repeat each action, or take it back
job-engage = next to
    .help = Say who is next to whom
job-modify = modifier
    .help = Settle the Test that is due with an open or a secret modifier

## Refusals

virtuose-error-unknown-action = { $who } knows no action “{ $name }”.
    .hint = Put its cost in A.P. after the name. Nearest: { $near }.
    .hint-alone = Put its cost in A.P. after the name.
virtuose-error-unknown-reaction = { $who } knows no Reaction “{ $name }”.
    .hint = Give it a cooldown, as in “cooldown 4”. Nearest: { $near }.
    .hint-alone = Give it a cooldown, as in “cooldown 4”.
virtuose-error-damage-and-heal = An action deals damage or heals, not both.
    .hint = Keep one of them.
virtuose-error-not-charging = { $who } is charging no action.
    .hint = “act” starts one.
virtuose-error-no-action = { $who } has no action to redirect.
    .hint = “act” starts one.
virtuose-error-nothing-to-hold = { $who } has no action due.
    .hint = An action can be held once it has all its A.P.
virtuose-error-hold-busy = { $who } has already started another action.
    .hint = Cancel that one first.
virtuose-error-nothing-held = { $who } is holding no action.
    .hint = “hold” holds one that is due.
virtuose-error-cooldown = { $who } can react again in { $left }.
    .hint = “react!” makes it the GM’s call.
virtuose-error-no-trigger = Nothing this second lets { $who } use { $name }.
    .hint = “react!” makes it the GM’s call.
virtuose-error-no-threat = No action is due against { $who }.
    .hint = Defend when one is, or use “react!”.
virtuose-error-support-number = Support takes no number.
    .hint = For the injury roll, write “resolve dice 37”.
virtuose-error-no-test = This Reaction has no Test.
    .hint = Resolve it alone, or with pass or fail.
virtuose-error-not-dying = { $who }: nobody there is at negative HP.
    .hint = At 0 HP there is nothing to stabilize; heal instead.
virtuose-error-nobody-dying = Nobody is dying.
virtuose-error-no-helper = No ally is able to help.
virtuose-error-no-such-injury = The table has no injury “{ $name }”.
    .hint = Nearest: { $near }.
virtuose-error-injury-table = the injury table needs lines whose “up_to” rises.
virtuose-error-needs-test = “mod”, “secret” and “sp” need a Test.
    .hint = Give it one, as in “test athletics”.
virtuose-error-no-test-rolled = No Test is rolled here, so a modifier would change nothing.
    .hint = Leave it out, or give the d20 after “dice”.
virtuose-error-for-alone = “for” says how long an effect lasts, and none is inflicted.
    .hint = Write it as in “inflict Stunned for 3s”.
virtuose-error-weight-once = A weight belongs to an action that is remembered.
    .hint = Give the cost too, or use “learn”.
virtuose-error-not-provoker = An Opportunity Attack strikes whoever provoked it: { $who }.
    .hint = “react!” makes it the GM’s call.
virtuose-error-engage-whom = Next to whom is { $who }?
    .hint = Name another creature, or write “off” to part from all.
virtuose-error-engage-limit = One command may engage { $limit } pairs at most.
    .hint = Name fewer creatures.

## The log

virtuose-log-starts = { $who } starts { $what }
virtuose-log-charge = { $who }: { $what } is at { $done }/{ $cost } A.P.
virtuose-log-completes = { $who } completes { $what }
virtuose-log-resolved = { $who }: { $what } { $passes ->
    [yes] succeeds
   *[no] fails
}
virtuose-log-void = { $who }: { $what } reaches nobody
virtuose-log-loose-damage = { $who } deals { $amount } damage, with no target
virtuose-log-target = { $who } turns to { $what }
virtuose-log-holds = { $who } holds { $what }
virtuose-log-releases = { $who } releases { $what }
virtuose-log-idle = { $who } { $waits ->
    [yes] waits
   *[no] stops waiting
}
virtuose-log-moves = { $who } moves
virtuose-log-pushed = { $who }: moved by force
virtuose-log-learnt = { $who } knows { $name }: { $summary }
virtuose-log-forgot = { $who } forgets { $name }
virtuose-log-reacts = { $who } reacts: { $what }
virtuose-log-reaction-ready = { $who } can react again
virtuose-log-test = { $who }, { $stat } Test: d20 ({ $face }) against { $threshold }, { $outcome }
virtuose-log-secret = With the secret { $by }, it is really a { $outcome }
virtuose-points = { $success ->
    [yes] success by { $points } S.P.
   *[no] failure by { $points } F.P.
}
virtuose-log-injury = { $who }: { $working }: { $injury }
virtuose-log-injured = { $who } has the injury { $injury }
virtuose-log-soak = { $who } soaks { $amount }
virtuose-log-no-charge = { $who } has no A.P. to lose
virtuose-log-loose-riders = { $who }’s action has no target, so its effect and its delay are left to the GM
virtuose-log-order = { $who }: { $off ->
    [yes] no standing order
   *[no] standing order to repeat each action
}
virtuose-log-order-paused = { $who }’s standing order waits: { $why ->
    [down] the target is down
    [unhurt] there is nothing left to heal
    [cost] the cost cannot be paid
    [instant] the action takes no time
   *[dying] an ally is dying, with no help on the way
}
virtuose-log-engaged = { $who } is next to { $count ->
    [0] nobody
   *[other] { $others }
}
virtuose-roll-test = { $stat } Test, { $threshold } or less
virtuose-roll-injury = injury roll, +{ $bonus }

## Cards and the timeline

virtuose-action = { $name }{ $complex ->
    [yes] {"*"}
   *[no] {""}
}
virtuose-aimed = { $name } → { $targets }
virtuose-frozen = { $effect }, in { $what }
virtuose-held = holds { $what }
virtuose-ap = { $cost } A.P.
virtuose-damage = { $amount } damage
virtuose-healing = { $amount } healing
virtuose-cooldown-of = cooldown { $length }
virtuose-defends = defends
virtuose-mark-reaction = reaction
virtuose-mark-death = death
virtuose-card-charge = { $name } { $done }/{ $cost } A.P.
virtuose-card-cooldown = Reaction in { $left }
virtuose-brief-cooldown = r{ $left }
virtuose-card-timer = { $seconds }/{ $limit } s
virtuose-card-risk = rescue now: { $risk }% death
virtuose-card-support = Support in { $delay }: { $risk }%
virtuose-card-hopeless = hopeless in { $left }
virtuose-section-actions = Actions
virtuose-section-reactions = Reactions
virtuose-repeating = { $what } ↻
virtuose-card-order = standing order ↻
virtuose-card-engaged = next to { $who }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}
virtuose-secret = secret { $by }
virtuose-delay = takes { $points } A.P.
virtuose-weight = weight { $weight }
virtuose-cannot-pay = cannot be paid: { $summary }

## The prompt line

virtuose-due = { $who }’s { $name } is ready.
virtuose-due-on = { $who }’s { $name } lands on { $targets }.
virtuose-due-void = { $who }’s { $what } can reach nobody.
virtuose-due-support = { $who }’s Support reaches { $target }: { $risk }% death.
virtuose-field-amount = { $heals ->
    [yes] healing
   *[no] damage
} { $dice }
virtuose-field-d20 = d20 ≤ { $threshold }
virtuose-field-d100 = injury d100
virtuose-cue-foe = { KEY("enter") } declares for { $who }: { $what }{ $others ->
    [0] {""}
    [one] , and for one more foe
   *[other] , and for { $others } more foes
}
virtuose-cue-no-action = { $who } has no action to repeat. { KEY("enter") } gives it one, { KEY("wait") } lets it be.
virtuose-cue-redirect = { $fallen } is down. { KEY("enter") } picks a new target for { $who }.
virtuose-cue-player = What does { $who } do? { KEY("act") } declares an action, { KEY("wait") } waits.
virtuose-cue-rescue = What does { $who } do? { KEY("support") } supports { $ally }, { KEY("act") } declares an action.
virtuose-cue-opportunity = { $who } may strike at { $actor }. { KEY("react") } takes the opportunity, { KEY("next") } lets it go.
virtuose-pick-action = Action: { $who }
virtuose-pick-target = Target for { $who }
virtuose-pick-support = { $dying ->
    [yes] Who supports { $who }?
   *[no] Whom does { $who } support?
}
virtuose-pick-reaction = { $open ->
    [yes] Who reacts?
   *[no] No trigger is open
}
virtuose-choice-new-action = New action…
virtuose-choice-keep-target = Keep on at { $who }
virtuose-choice-give-up = Give the action up
virtuose-choice-reaction = { $who }: { $name } against { $actor }
virtuose-choice-gm-call = The GM’s call for { $who }: { $name }
virtuose-choice-new-defence = { $who } tries to dodge…
virtuose-choice-new-reaction = New Reaction for { $who }…
virtuose-choice-other-test = Another stat, a secret modifier, a need…
virtuose-due-needless-support = { $target } is no longer dying, so { $who }’s Support has nothing to do.
virtuose-offer = { $name } on { $actor }? { KEY("react") } takes it
virtuose-cue-lost = No hero stands: { KEY("fight") } ends the fight. { $next }
virtuose-cue-unhelped = Nobody is helping { $ally }: { KEY("support") } supports. { $next }
virtuose-hint-and-repeat = confirm and repeat
virtuose-pick-engage = Who is next to { $who }?
virtuose-choice-engage = { $off ->
    [yes] next to: this parts them
   *[no] apart: this puts them together
}
virtuose-form-modify = { $who }’s Test
field-mod = modifier
field-inflict = inflicts
field-inflict-seconds = for, in seconds
field-delay = takes A.P.
field-ranged = ranged
field-weight = weight
field-test = Test of
field-spend = spends
field-calm = calm
field-points = A.P., + or -
field-reaction = Reaction
field-cooldown = cooldown
field-defend = defends
field-injury = injury
field-secret = secret modifier
field-need = S.P. needed
