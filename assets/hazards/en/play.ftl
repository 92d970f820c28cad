## Checks

hazards-skill-acrobatics = Acrobatics
hazards-skill-fortitude = Fortitude
hazards-skill-healing = Healing
hazards-skill-perception = Perception
hazards-skill-reflex = Reflex
hazards-skill-vitality = Vitality
hazards-skill-willpower = Willpower
hazards-tn = TN { $tn }
hazards-check = { $skill } TN { $tn }
hazards-ask = { $who }: { $check }, { $stake }.
hazards-field-total = total
hazards-field-total-before = total, before { $by }
hazards-stake-poison = against { $poison } (else: { $symptoms })
hazards-stake-breath = to go on holding their breath
hazards-stake-ledge = to grab the ledge
hazards-stake-catch = to catch { $target }
hazards-stake-sight = or be blind for good
hazards-stake-luck = { $stake }, with { $dice } for luck in the total
hazards-roll-luck = Luck
hazards-stake-notice = in secret
hazards-log-check = { $who }, { $check }: { $working }, { $success ->
    [yes] passed
   *[no] failed
}
hazards-log-ruled = { $who }, { $check }: { $success ->
    [yes] passed
   *[no] failed
}
hazards-log-dice = House dice for the hazards: { $dice }
hazards-log-no-dice = No house dice for the hazards: you give each total
hazards-log-notice = { $who }: a secret check, { $check }
hazards-log-cannot-notice = { $who } { $blind ->
    [yes] is blind
   *[no] is senseless
}, and notices nothing

## Poisons

poison-spider = Spider venom
poison-rasterberry = Rasterberry
hazards-onset = { $poison }, onset
hazards-roll-lasts = { $poison }, duration
hazards-log-dose = { $who }: a dose of { $poison }, TN { $tn }, which acts in { $left }
hazards-log-another-dose = { $who }: another dose of { $poison }, TN { $tn }
hazards-log-stage = { $who }: { $poison } { $worse ->
    [yes] reaches
   *[no] eases to
} stage { $stage } ({ $symptoms })
hazards-log-cured = { $who } is rid of { $poison }
hazards-log-fatal = { $who }: { $stat } falls to { $value }, which is fatal
hazards-drains = −{ $dice } stamina a round
hazards-damages = { $dice } damage a round
hazards-slowed = half speed and double costs
hazards-paralysed = paralysed
hazards-unconscious = unconscious
hazards-no-symptom = no symptom
hazards-mark-ebbs = { $poison } wanes
hazards-ebbs-in = wanes in { $left }
hazards-card-onset = { $poison } in { $left }
hazards-card-stage = { $poison } { $stage }/{ $last }
hazards-brief-poison = poison
hazards-notice-symptom = { $who } { $what ->
    [stamina] has no stamina pool for the poison to drain
    [hp] has no HP for the poison to take
    [paralysis] is immune to its paralysis
   *[sleep] is immune to its sleep
}.
hazards-notice-bed = { $who } has no poison that bed rest shortens. Anything else that it mends is yours to judge.
hazards-bed-rest = Bed rest
hazards-log-bed = { $who } takes to bed for a day{ $cared_for ->
    [yes] , well tended
   *[no] {""}
}
hazards-log-rested = { $who } has spent a day in bed
hazards-log-eased = { $poison }: { $days ->
    [one] a day
   *[other] { $days } days
} less, { $left } left

## Air

hazards-log-hold = { $who } holds their breath{ $strenuous ->
    [yes] , with strenuous effort
   *[no] {""}
}
hazards-log-no-stamina = { $who } has no stamina pool, so will faint at the first drain
hazards-log-release = { $who } breathes again
hazards-log-gasps = { $who } gasps for air, and finds none
hazards-log-faints = { $who } blacks out for want of air
hazards-notice-strenuous = “strenuous” counts only with “hold”.
hazards-roll-air = No air
hazards-mark-breath = out of breath
hazards-card-air = air for { $left }
hazards-card-straining = out of breath
hazards-card-choking = suffocating
hazards-brief-air = no air

## Falls and wounds

hazards-wounds = { $count } { $level } { $count ->
    [one] wound
   *[other] wounds
}
hazards-log-fall = { $who } falls { $feet } ft{ $rounds ->
    [one] {""}
   *[other] , which takes { $rounds } rounds
}
hazards-log-impact = { $feet } ft ÷ { $height } = { $wounds }, less { $points } points ({ $total } + 10)
hazards-log-unhurt = { $who } lands unhurt
hazards-log-catch = { $who } reacts { $aim } ({ $cost } A.P.)
hazards-notice-catch-cost = Tactus takes no A.P. for this reaction: its cost of { $cost } is yours to count.
hazards-notice-immune = { $who } is immune to this: { $effect }.
hazards-notice-limp = { $who } cannot move, and makes no Acrobatics check.
hazards-log-slips = Nothing stops { $who } from falling
hazards-log-wounds = { $who } { $healed ->
    [yes] recovers from
   *[no] takes
} { $wounds }

## Light

brightness-darkness = Complete darkness
brightness-shadowy = Shadowy
brightness-dim = Dim
brightness-moderate = Moderate
brightness-bright = Bright
brightness-blinding = Blinding
brightness-searing = Searing
hazards-log-light = Light: { $level }
hazards-log-light-on = Light for { $who }: { $level }
hazards-notice-blind = Blindness hampers attacks, defence and Perception. What cannot be done at all without sight is yours to judge.
hazards-notice-light-unrolled = Tactus rolls none of this game’s checks: what the light takes from them is yours to apply.
hazards-roll-dazzle = Minutes of dazzle

## Marches

hazards-march = March
hazards-log-march = { $who }: a { $fast ->
    [yes] fast{" "}
   *[no] {""}
}march of { $hours } h at { $pace } mph{ $cost ->
    [1] {""}
   *[other] , ÷ { $cost } for the terrain
}
hazards-log-halt = The march stops after { $miles } { $miles ->
    [one] mile
   *[other] miles
}, with { $length } to go
hazards-log-marched = The march ends: { $miles } { $miles ->
    [one] mile
   *[other] miles
} in { $length }
hazards-card-march = March { $miles } mi
hazards-marched = { $hours } h of march in the last day, pace { $pace } mph

## Stats and effects

pool-stamina = Stamina
stat-stamina = Stamina
stat-sight = Sight
stat-fortitude = Fortitude
stat-healing = Healing
stat-reflex = Reflex
stat-willpower = Willpower
effect-blind = Blind
effect-blind-darkness = Blind (darkness)
effect-blind-glare = Blind (glare)
effect-blind-seared = Blind (seared)
effect-dazzled = Dazzled
effect-exhausted = Exhausted
effect-grappling = Grappling
effect-hanging = Hanging
effect-in-dim-light = In dim light
effect-in-shadow = In shadow
effect-squinting = Squinting
