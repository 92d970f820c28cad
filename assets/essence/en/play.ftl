## Refusals

essence-error-own-helper = { $who } cannot be their own helper.
    .hint = Name another creature after “helped”.
essence-error-novice = { $who } has { $skill } { $score }, and a helper needs { $novice }.
    .hint = Choose another helper, or put “!” after the verb.
essence-error-actions = { $who } has { $left ->
    [0] no action
    [one] one action
   *[other] { $left } actions
} left this round, and that takes { $cost }.
    .hint = Go on with “next”, or put “!” after the verb.
essence-error-no-round = Actions are counted only in a fight.
    .hint = “fight” starts one.
essence-error-resistances = A list of resistances holds { $limit } at most.
    .hint = “none” empties it.
essence-error-rush = { $who } lacks the essence, and cannot pay { $cost } from { $hp } health.
    .hint = An Adrenaline Rush must leave 1 health. “!” after the verb allows it.
essence-error-needs-dr = The table has no single DR for that terrain: { $terrain }.
    .hint = Give one, as in “dr 10”{ $sought ->
        [game] {" "}(in water, from 8 to 12)
       *[other] {""}
    }.
essence-error-terrain = That needs a terrain of the table: { $known }.
    .hint = Name one, or give a rating, as in “dr 10”.
essence-error-deprived = { $who }: already without { $supply ->
    [food] food
   *[water] water
}.
    .hint = “supply” ends that.
essence-error-supplied = { $who }: not short of { $supply ->
    [food] food
   *[water] water
}.
    .hint = “deprive” starts that.
essence-error-breath = { $who }: breath is { $holds ->
    [yes] held already
   *[no] not held
}.
    .hint = “hold” starts that, and “release” ends it.
essence-error-sizes = { $field } is “{ $size }”, which is not among the sizes.
essence-error-share = { $who } and { $other } are not allies of different sizes.
    .hint = Set a size, as in “set WHO size small”, or put “!” after the verb.
essence-error-share-usage = A space is shared with another creature.
    .hint = Write “share WHO WHO”, or “share WHO off”.
essence-error-not-sharing = { $who } is not sharing that space.
    .hint = “share WHO WHO” starts that.

## Rolls

essence-roll-again = { $purpose }; it chains at { $total }
essence-roll-luck = { $lucky ->
    [yes] lucky: +1d4
   *[no] unlucky: -1d4
}
essence-roll-damage = damage{ $chains ->
    [yes] {" "}(a top face rolls again)
   *[no] {""}
}
essence-roll-attack = { $skill } on { $target }
essence-roll-defence = defence against { $attacker }’s { $accuracy }
essence-odds = { $skill }, DR { $dr }: { $percent }%
essence-dr = DR { $dr }
essence-psyche = psyche check
essence-field-total = total

## The log

essence-log-initiative = { $who } rolls initiative: { $sum }
essence-log-legend = A chain of five for { $who }!
essence-log-odds = { $bonus } against DR { $dr }: { $percent }%
essence-log-helps = { $who } helps { $other }
essence-log-check = { $who }, { $skill }: { $sum }
essence-log-against = { $check }, DR { $dr }: { $success ->
    [yes] success
   *[no] failure
}
essence-aimed = { $skill } → { $target }
essence-log-attack = { $who } attacks, { $skill }: { $sum }
essence-log-defence = { $who } defends: { $sum }
essence-log-hit = { $who } { $hit ->
    [yes] hits
   *[no] misses
} { $target }
essence-log-armour = { $rolled }{ $survival ->
    [0] {""}
   *[other] {" "}+ Survival { $survival }
}{ $armour ->
    [0] {""}
   *[other] {" "}- armour { $armour }
} → { $left }
essence-log-resists = { $who } resists: { $amount } / 2 → { $left }
essence-log-learn = { $who } can attack with { $skill }: { $summary }
essence-log-rush = Adrenaline Rush: { $who } pays { $cost } in health, { $from } → { $to }
essence-log-actions = { $who } uses { $cost } { $cost ->
    [one] action
   *[other] actions
}: { $left } left
essence-notice-blind = { $who } is blind in the dark. The rules give that no penalty: it is yours to judge.
essence-notice-north = No table rates north by terrain, so this is DR { $dr }. “dr” gives another.
essence-log-forage = { $who } { $found ->
    [yes] finds
   *[no] does not find
} { $sought ->
    [water] water
    [game] game
   *[north] north
}
essence-log-deprived = { $who } goes without { $supply ->
    [food] food
   *[water] water
}
essence-log-supplied = { $who } has { $supply ->
    [food] food
   *[water] water
} again
essence-log-without = { $who }: day { $days } without { $supply ->
    [food] food
   *[water] water
}
essence-log-psyche = { $who } { $success ->
    [yes] passes
   *[no] fails
} the psyche check
essence-log-holds = { $who } holds their breath, for { $length } at most
essence-log-breathless = { $who } runs out of breath
essence-log-breathes = { $who } breathes again
essence-log-shares = { $who } shares a space with { $others }
essence-log-parts = { $who } moves away from { $others }
essence-log-light = Light: { $light ->
    [day] day
    [night] night, outdoors
    [lit] lit, indoors
   *[dark] dark, indoors
}{ $underwater ->
    [yes] , underwater
   *[no] {""}
}

## Cards and the timeline

essence-attack-summary = { $bonus }, { $damage }{ $typed ->
    [yes] {" "}{ $kind }
   *[no] {""}
}
essence-breathless = out of breath
essence-mark-privation = { $fatal ->
    [yes] dies of{" "}
   *[no] {""}
}{ $supply ->
    [food] hunger
   *[water] thirst
}
essence-card-actions = actions { $pips }
essence-card-breath = breath { $left }
essence-card-privation = { $supply ->
    [food] hunger
   *[water] thirst
} kills in { $left }
essence-card-load = { $encumbered ->
    [yes] encumbered{" "}
   *[no] {""}
}{ $carried }/{ $carry } lb
essence-card-resist = resists { $kinds }
essence-card-shares = { $size }, with { $others }{ $cramped ->
    [yes] : unlucky
   *[no] {""}
}
essence-card-sight = { $vision } { $sight }
essence-vision = { $vision ->
    [enhanced] enhanced vision
    [night] night vision
    [sound] sound vision
    [underwater] underwater vision
   *[normal] vision
}
essence-sight-miles = { $miles } mi
essence-sight-beyond = over { $miles } mi
essence-sight-lamplight = as far as the light
essence-sight-limited = by rank
essence-sight-outlines = (outlines)
essence-sight-blind = none: blind
essence-weights = heavy from { $heavy } lb, immovable from { $immovable } lb
essence-section-attacks = Attacks
essence-section-resists = Resists effects
essence-section-limits = Limits

## Prompts

essence-ask-psyche = { $supply ->
    [food] Hunger
   *[water] Thirst
}: { $who } checks Psyche against insanity, house DR { $dr }.
essence-cue-turn = { $who }’s turn, with { $left } { $left ->
    [one] action
   *[other] actions
}. { KEY("essence-attack") } attacks; { KEY("enter") } ends the turn.
essence-cue-foe = { $who } ({ $left } { $left ->
    [one] action
   *[other] actions
}): { KEY("enter") } attacks { $target } with { $skill }; { KEY("next") } ends the turn.
essence-pick-target = { $who }’s { $skill }: on whom?
essence-form-spend = { $who } spends essence
essence-choice-other-attack = Another attack, or with luck or hunting…
essence-choice-other-skill = Another skill…
essence-choice-breath = { $holds ->
    [yes] Breathe again
   *[no] Hold breath
}
essence-choice-privation = { $lacks ->
    [yes] Supply
   *[no] Go without
} { $supply ->
    [food] food
   *[water] water
}
essence-choice-forage = Find { $sought ->
    [water] water
    [game] game
   *[north] north
}
essence-choice-share = { $sharing ->
    [yes] Stop sharing a space
   *[no] Share a space
}
essence-choice-vision = Change vision
