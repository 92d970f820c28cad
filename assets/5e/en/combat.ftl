ruleset-5e = Fifth edition

## Commands

help-5e-init = Sets initiative, or with no score rolls it.
help-5e-muster = Starts a fight, but leaves round 1 to “next”: foes roll by pack, and the players call out theirs.
help-5e-next = Goes to the next turn; outside a fight, to the next event.
help-5e-damage = Deals damage: half, then resistance, vulnerability and temporary HP.
verb-temp = Temporary HP
help-5e-temp = Gives temporary HP. The higher of old and new stands.
help-5e-clear = Ends an effect, or every level of exhaustion.
help-5e-effect = Gives a condition. It may end on a turn, on a save, or with a creature’s concentration.
help-5e-check = Rolls an ability or skill check.
verb-save = Saving throw
help-5e-save = Rolls a saving throw.
help-5e-attack = Takes an action from the stat block. “hit” and “damage” write a new one there.
help-5e-target = Sets whom Enter has a creature attack.
verb-area = Area effect
help-5e-area = Rolls every target’s save, then deals half to those who pass, or with “negates” nothing.
help-5e-react = Spends the reaction, on one of the stat block’s or on an opportunity attack.
verb-legendary = Legendary action
help-5e-legendary = Takes a legendary action, on another creature’s turn.
verb-use = Use a feature
help-5e-use = Uses a warlock’s feature or invocation, or a trait of the stat block.
help-5e-stabilize = Stops a creature dying. It stays unconscious.
help-5e-rest = Starts a rest of 1 h or 8 h on the clock.
help-5e-spend = Takes from a pool. Hit Dice are rolled, and heal.
help-5e-pool = Makes a counter, which a short or a long rest may refill.
help-5e-cast = Casts any spell, and spends its slot or its use. With “on”, one that Tactus knows is carried out; “again” repeats one that is going on.
help-5e-learn = Learns an invocation or a spell, if the prerequisites and the number known allow.
help-5e-forget = Forgets an invocation, a spell or an attack.

## Keys

job-action = act
    .help = Attack, cast or use a feature: all that the creature can do now
job-stabilize = stabilize
    .help = Stop a creature dying
job-reaction = react
    .help = Spend the creature’s reaction
job-aim = target
    .help = Choose whom Enter has the creature attack
job-d20 = check
    .help = A saving throw or a check; a number is the DC
job-area = area
    .help = An area effect on the marked creatures, with their saves
job-temp = temp HP
    .help = Give temporary HP
job-recover = rest
    .help = A short or a long rest, and Hit Dice
job-study = learn
    .help = Learn or forget an invocation or a spell
job-warlock = warlock
    .help = Set a warlock’s level, patron and pact

## Lists and forms

field-targets = who
field-critical = critical
field-magical = magical
field-silver = silver
field-crushing = crushing
field-full = in full, saves or not
field-edge = until the
field-whose = of the turn of
field-held = held
field-save = save
field-dc = DC
field-adv = advantage
field-dis = disadvantage
field-coin = spend the coin
field-hit = attack bonus
field-negates = a save takes nothing
field-feature = feature
field-choice = choice
field-length = length
field-refill = refills on
field-ritual = ritual
field-patron = patron
field-pact = pact
word-start = start
word-end = end
word-short = short
word-long = long
fifth-pick-act = Act
fifth-pick-target = { $what }: on whom?
fifth-pick-test = { $who }: a save or a check, then its DC
fifth-pick-rest = Rest
fifth-pick-spell-level = The spell’s level
fifth-pick-legendary = { $who }: a legendary action? { $left } left
fifth-choice-no-legendary = None: next turn
fifth-choice-new-attack = New attack…
fifth-choice-other-spell = Another spell…
fifth-choice-other-test = With advantage, or another stat…
fifth-choice-react = Another reaction
fifth-choice-forget = Forget { $what }
fifth-choice-rest = { $long ->
    [yes] Long rest, 8 h
   *[no] Short rest, 1 h
}
fifth-choice-hit-die = { $who } spends a Hit Die, of { $left }

## What is due, and what Enter will do

fifth-way-d20 = d20
fifth-way-d6 = d6
fifth-way-total = total
fifth-ask-death-save = { $who } makes a death save ({ $saves }).
fifth-ask-save = { $who }: { $test } { $bonus }, DC { $dc }, { $stake }.
fifth-bonus-and-dice = { $bonus } { $minus ->
    [yes] -
   *[no] +
}{ $dice }
fifth-stake-hold = to keep { $name }
fifth-stake-end = to end { $name }
fifth-stake-avoid = or be { $name }
fifth-stake-crush = for half of 5d6 under the earth
fifth-ask-volley = { $what }{ $count ->
    [one] {" "}on { $who }
   *[other] {""}
}: { $brings }.
fifth-ask-recharge = { $who }: { $what } comes back on { $face } or more.
fifth-ask-loose = { $who } turns on the living. { KEY("miss") } if it has been mastered.
fifth-cue-attack = { KEY("enter") }: { $who }’s { $what } on { $target }{ $lean ->
    [adv] , with advantage
    [dis] , with disadvantage
   *[other] {""}
}{ $steps ->
    [one] {""}
   *[other] {" "}({ $step }/{ $steps })
}. { KEY("next") } skips.
fifth-cue-legendary = { $who }’s turn. { KEY("enter") } offers { $legend } a legendary action.
fifth-cue-act = { $cue } { KEY("action") } acts.
fifth-cue-second-attack = { $cue } One more attack: { KEY("action") }.
fifth-cue-offer = { $cue } { $who } may use { $what }.

## Cards and sheets

fifth-test = { $save ->
    [yes] { $stat } save
   *[no] { $stat } check
}
fifth-dc = { $stat } DC { $dc }
fifth-damage = { $dice } { $kind }
fifth-defence = { $kind }{ $nonmagical ->
    [yes] {" "}(nonmagical)
   *[no] {""}
}{ $nonsilver ->
    [yes] {" "}(not silver)
   *[no] {""}
}
fifth-death-save = death save
fifth-death-saves = saved { $successes } failed { $failures }
fifth-exhaustion = Exhaustion { $level }
fifth-rest = { $long ->
    [yes] long rest
   *[no] short rest
}
fifth-recharge = recharge
fifth-back-recharge = recharge { $face ->
    [6] 6
   *[other] { $face }–6
}
fifth-uses = { $left }/{ $uses }, { $back }
fifth-costs = costs { $cost }
fifth-on = { $what } on { $target }
fifth-arcanum = Arcanum { $level }
fifth-spell-level = { $level ->
    [0] cantrip
   *[other] level { $level }
}
fifth-card-stable = stable
fifth-card-temp = +{ $temp } temp
fifth-card-holds = holds { $name }
fifth-brief-holds = conc.
fifth-card-reacted = no reaction
fifth-card-uses = { $name } { $left ->
    [0] spent
    [one] ready
   *[other] ×{ $left }
}
fifth-card-offer = { $what }?
fifth-mark-waking = wakes from death
fifth-mark-rising = a zombie rises
fifth-mark-loose = breaks loose
fifth-row-saves = Saves
fifth-row-skills = Skills
fifth-row-resist = Resists
fifth-row-immune = Immune
fifth-row-vulnerable = Vulnerable
fifth-row-multiattack = Multiattack
fifth-section-conditions = Conditions
fifth-section-actions = Actions
fifth-section-reactions = Reactions
fifth-section-legendary = Legendary actions
fifth-section-defences = Defences
fifth-section-resources = Slots and spells
fifth-section-traits = Traits
fifth-section-warlock = Warlock { $level }
fifth-section-invocations = Invocations { $known }/{ $most }
fifth-section-study = At this level
fifth-sheet-dc = DC { $dc }
fifth-sheet-attack = attack { $bonus }
fifth-sheet-slot-level = slots of level { $level }
fifth-sheet-proficiency = proficiency { $bonus }
fifth-sheet-known = { $cantrips } cantrips and { $spells } spells known
fifth-sheet-hp = { $hp } HP, taking the fixed value
fifth-sheet-patron-spells = The patron offers: { $spells }

## The log

fifth-roll-of = { $who }: { $what }
fifth-roll-temp = temporary HP
fifth-roll-initiative = { $who }, initiative
fifth-roll-hours = hours
fifth-roll-km = kilometres
fifth-roll-rounds = rounds
fifth-roll-coin = the coin (even smiles)
fifth-roll-chance = { $chance }% chance
fifth-against-dc = {" "}against DC { $dc }: { $success ->
    [yes] success
   *[no] failure
}
fifth-log-test = { $who }, { $test }: { $working } = { $total }{ $verdict }
fifth-log-ruled = { $who }, { $test }: { $success ->
    [yes] success
   *[no] failure
}
fifth-log-boost = { $who }: { $from } + { $bonus } = { $total }{ $verdict }
fifth-log-attack = { $who }: { $attack }, { $working } = { $total } against AC { $ac }: { $outcome ->
    [critical] critical hit
    [hit] hit
   *[miss] miss
}
fifth-log-defence = { $who } { $how ->
    [immune] is immune to
    [vulnerable] is vulnerable to
   *[resists] resists
} { $kind }: { $from } → { $to }
fifth-log-temp = { $who }: temporary HP { $from } → { $to }
fifth-log-massive = { $who }: { $left } damage left over is too much to survive
fifth-log-concentration-lost = { $who } stops concentrating on { $name }
fifth-log-no-effect = { $what } does nothing
fifth-log-uses = { $who } uses { $what }
fifth-log-target = { $who }: going for { $target }
fifth-log-react = { $who } reacts{ $named ->
    [yes] : { $name }
   *[no] {""}
}
fifth-log-recharge = { $who }: { $what } { $success ->
    [yes] is back
   *[no] is still spent
}
fifth-log-rest = { $who }: a { $rest } begins
fifth-log-rested = { $who } ends a { $rest }
fifth-log-rest-too-soon = { $who } has had a long rest within 24 h: this one counts as short
fifth-log-cast = { $who } casts { $spell }{ $level ->
    [0] {""}
   *[other] {" "}at level { $level }
}
fifth-log-learn = { $who } learns { $what }
fifth-log-forget = { $who } forgets { $what }
fifth-log-rite = { $who } gives { $length } to { $what }
fifth-log-rite-done = { $who } completes { $what }
fifth-log-weapon = { $who }’s pact weapon deals { $weapon }
fifth-log-wards = { $who } now resists { $wards }
fifth-log-coin = The coin { $smiles ->
    [yes] smiles
   *[no] grimaces
}
fifth-log-death-pact = { $who } will wake in { $wait } with { $hp } HP{ $km ->
    [0] {""}
   *[other] , within { $km } km
}
fifth-log-stigma = { $who } is left with Con { $con }, and a visible mark to choose
fifth-log-will-rise = { $who } will rise in { $rounds ->
    [one] a round
   *[other] { $rounds } rounds
}
fifth-log-loose = { $who } { $loose ->
    [yes] turns on every living thing but its maker
   *[no] stays in service
}
fifth-log-left-to-gm = What { $what } does is left to the GM
fifth-log-rest-left-to-gm = { $what } is tracked; what else it does is left to the GM
fifth-log-only-recalled = { $what } is only recalled: using it changes nothing in Tactus
fifth-log-judged = Whether its terms are met is the GM’s to judge. { $text }
fifth-log-lands = { $who }: { $what }
fifth-log-temp-kept = { $who } keeps { $own } temporary HP rather than take { $amount }
fifth-log-max-hp = { $who }: maximum HP { $from } → { $to }
fifth-log-instance-ended = { $who }: one source of { $name } ends, { $left } left
fifth-log-die-in-hand = { $who }: +{ $bonus } goes on the save that is due, unless its total is told
fifth-log-saved-after-all = { $who } saves after all, and the failure is taken back
fifth-log-taken-back = { $who }: { $amount } damage is taken back ({ $from } → { $to })

## Notices

fifth-notice-die-at-table = { $who } has no roll here that takes this die: add { $bonus } at the table.
fifth-notice-away = { $who }: elsewhere, and so not reached.
fifth-notice-harmed-away = { $who }: elsewhere, and harmed only on the GM’s word.
fifth-notice-type = { $who } has no creature type. { $what } takes only these, which is the GM’s to judge: { $types }.
fifth-notice-unaffected = { $what } has no effect on { $who } ({ $kind }).
fifth-notice-no-attack-roll = { $what } makes no attack roll here, so advantage and disadvantage change nothing.
fifth-notice-one-type = The whole total counts as { $kind }. Give the dice to keep each type apart.
fifth-notice-own-type = “{ $kind }” is no damage type of the rules. Only damage given that name will meet it.
fifth-notice-exhaustion-stays = A level of exhaustion has no end of its own: it stays until a long rest or “clear”.

## Refusals

list-known-spells = spells
fifth-needs-level = level { $level }
fifth-needs-patron = { $patron } as patron
fifth-needs-learning = to be learnt first
fifth-immune = { $who }: immune to { $name }.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-sheet-action = The stat block names an action “{ $name }” that it does not have.
    .hint = Nearest: { $near }.
fifth-error-unknown = There is no { $kind ->
    [patron] patron
    [pact] pact
    [damage] damage type
   *[feature] feature
} “{ $name }”.
    .hint = Nearest: { $near }.
fifth-error-no-action = { $who } has nothing called “{ $name }”.
    .hint = Nearest: { $near }.
fifth-error-not-dying = { $who }: nobody there is dying.
    .hint = Only a creature that makes death saves can be stabilized.
fifth-error-nobody-dying = Nobody is dying.
fifth-error-two-ends = An effect has one end.
    .hint = Give “for” or “until”, not both.
fifth-error-spent = { $who } has no use of { $what } left.
    .hint = It comes back with: { $back }.
fifth-error-reacted = { $who } has already reacted.
    .hint = The reaction comes back at the start of its turn.
fifth-error-legendary-turn = { $who } gets a single legendary action as each other creature’s turn ends.
    .hint = Go on to the next turn, or put “!” after the verb.
fifth-error-rest-hp = { $who } needs 1 HP for a long rest.
    .hint = Heal them first.
fifth-error-no-slots = { $who } has no spell slots of level { $level }.
    .hint = Give some, as in: set WHO slots_{ $level } 2
fifth-error-spell-level = { $who } cannot cast spells of level { $level }.
    .hint = The highest for now is { $most }.
fifth-error-no-warlock = { $who } is no warlock.
    .hint = Give a level, as in: set WHO warlock 3
fifth-error-no-invocation = “{ $name }” is no invocation, nor a spell whose level Tactus knows.
    .hint = For a spell, add “level N”. Nearest invocations: { $near }.
fifth-error-needs = For { $who }, { $what } needs { $lack }.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-knows = { $who } already knows { $what }.
    .hint = Choose another.
fifth-error-known = { $who } may know { $kind ->
    [arcanum] one Arcanum of each level
    [cantrips] { $most } cantrips
    [spells] { $most } spells
   *[invocations] { $most } invocations
}, and no more.
    .hint = “forget” makes room.
fifth-error-death-pact = { $dead ->
    [yes] { $who } is already on the way back.
   *[no] { $who } is not dead.
}
    .hint = { $dead ->
        [yes] Let the hours pass.
       *[no] The pact is called on after death.
    }
fifth-error-no-corpse = { $who } is no corpse that can rise.
    .hint = It must be dead, and not have risen before.
fifth-error-no-coin = { $who } has no smiling coin to spend.
    .hint = Toss it first, or write “adv”.
fifth-error-no-sap = There is no spell that { $who } can draw on.
    .hint = It takes another’s spell, of a level within reach. Give that level after the feature’s name.
fifth-error-away = { $who } is not there: { $effect }.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-type = { $who } is of the wrong type for { $what }, which takes only: { $types }.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-self-only = { $what } works only on { $who }.
    .hint = Leave out “on”, or put “!” after the verb.
fifth-error-targets = { $what } takes { $most ->
    [one] one target
   *[other] { $most } targets
} at most.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-takes-no = { $what } has no use for “{ $word }”.
    .hint = Leave it out.
fifth-error-no-hit = { $what } follows a { $melee ->
    [yes] melee hit
   *[no] hit
} on another creature, and { $target } has taken none.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-too-late = It is too late for { $what }: play has built on that roll.
    .hint = Undo back to the roll first.
fifth-error-no-roll-on = There is no roll against { $target } for the die to go on.
    .hint = It follows an attack, damage or healing at once. Without “on”, it is only rolled.
fifth-error-instances = A creature can bear { $name } from { $limit } sources at most.
    .hint = “clear” ends them all.
fifth-error-below-level = { $what } is a spell of level { $level }.
    .hint = Give that level or a higher one, or put “!” after the verb.
fifth-error-ritual-only = { $who } can cast { $what } only as a ritual.
    .hint = Add “ritual”, or learn it as a spell too.
fifth-error-no-ritual = { $what } is no ritual.
    .hint = Leave out “ritual”.
fifth-error-not-arcanum = { $what } is not { $who }’s Arcanum of level { $level }.
    .hint = An Arcanum is one spell of its own level. “!” after the verb makes it the GM’s call.
fifth-error-one-type = The resistance is to a single type of damage.
    .hint = Name one, such as “fire”.
fifth-error-fickle-blade = Two-Faces chooses { $who }’s weapon, once a day: 1d4 to 1d12, or 2d6.
    .hint = “!” after the verb makes it the GM’s call.
fifth-error-death-is-final = { $tried ->
    [yes] The pact has already failed { $who } in this death.
   *[no] { $who } has been dead for more than a minute.
}
    .hint = “!” after the verb makes it the GM’s call.
