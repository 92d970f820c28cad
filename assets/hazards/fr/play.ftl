## Checks

hazards-skill-acrobatics = Acrobatie
hazards-skill-fortitude = Vigueur
hazards-skill-healing = Soins
hazards-skill-perception = Perception
hazards-skill-reflex = Réflexes
hazards-skill-vitality = Vitalité
hazards-skill-willpower = Volonté
hazards-tn = SD { $tn }
hazards-check = { $skill } SD { $tn }
hazards-ask = { $who } : { $check }, { $stake }.
hazards-field-total = total
hazards-field-total-before = total, avant { $by }
hazards-stake-poison = contre { $poison } (sinon : { $symptoms })
hazards-stake-breath = pour retenir encore son souffle
hazards-stake-ledge = pour s’accrocher au rebord
hazards-stake-catch = pour rattraper { $target }
hazards-stake-sight = ou perdre la vue pour toujours
hazards-stake-luck = { $stake }, avec { $dice } de chance dans le total
hazards-roll-luck = Chance
hazards-stake-notice = en secret
hazards-log-check = { $who }, { $check } : { $working }, { $success ->
    [yes] réussite
   *[no] échec
}
hazards-log-ruled = { $who }, { $check } : { $success ->
    [yes] réussite
   *[no] échec
}
hazards-log-dice = Dés maison pour les dangers : { $dice }
hazards-log-no-dice = Pas de dés maison pour les dangers : vous donnez les totaux
hazards-log-notice = { $who } : jet secret, { $check }
hazards-log-cannot-notice = { $who } { $blind ->
    [yes] ne voit pas
   *[no] est sans connaissance
}, et ne remarque rien

## Poisons

poison-spider = Venin d’araignée
poison-rasterberry = Rasterbaie
hazards-onset = { $poison }, latence
hazards-roll-lasts = { $poison }, durée
hazards-log-dose = { $who } : une dose ({ $poison }), SD { $tn }, qui agit dans { $left }
hazards-log-another-dose = { $who } : une dose de plus ({ $poison }), SD { $tn }
hazards-log-stage = { $who } : { $poison } { $worse ->
    [yes] atteint le
   *[no] revient au
} stade { $stage } ({ $symptoms })
hazards-log-cured = { $who } : { $poison } n’agit plus
hazards-log-fatal = { $who } : { $stat } tombe à { $value }, ce qui est mortel
hazards-drains = −{ $dice } d’endurance par round
hazards-damages = { $dice } de dégâts par round
hazards-slowed = vitesse réduite de moitié et coûts doublés
hazards-paralysed = paralysie
hazards-unconscious = inconscience
hazards-no-symptom = aucun symptôme
hazards-mark-ebbs = { $poison } faiblit
hazards-ebbs-in = faiblit dans { $left }
hazards-card-onset = { $poison } dans { $left }
hazards-card-stage = { $poison } { $stage }/{ $last }
hazards-brief-poison = poison
hazards-notice-symptom = { $who } { $what ->
    [stamina] n’a pas de réserve d’endurance que le poison puisse drainer
    [hp] n’a pas de PV que le poison puisse prendre
    [paralysis] échappe à sa paralysie, par immunité
   *[sleep] échappe à son sommeil, par immunité
}.
hazards-notice-bed = { $who } n’a aucun poison que le repos au lit abrège. Pour le reste, à vous de juger.
hazards-bed-rest = Repos au lit
hazards-log-bed = { $who } garde le lit une journée{ $cared_for ->
    [yes] , entre de bonnes mains
   *[no] {""}
}
hazards-log-rested = { $who } a passé une journée au lit
hazards-log-eased = { $poison } : { $days ->
    [one] un jour
   *[other] { $days } jours
} de moins, reste { $left }

## Air

hazards-log-hold = { $who } retient son souffle{ $strenuous ->
    [yes] , en plein effort
   *[no] {""}
}
hazards-log-no-stamina = { $who } n’a pas de réserve d’endurance, et s’évanouira à la première perte
hazards-log-release = { $who } respire de nouveau
hazards-log-gasps = { $who } cherche de l’air, en vain
hazards-log-faints = { $who } s’évanouit, faute d’air
hazards-notice-strenuous = « strenuous » ne compte qu’avec « hold ».
hazards-roll-air = Manque d’air
hazards-mark-breath = à bout de souffle
hazards-card-air = de l’air pour { $left }
hazards-card-straining = à bout de souffle
hazards-card-choking = suffoque
hazards-brief-air = apnée

## Falls and wounds

hazards-wounds = { $count } { $count ->
    [one] blessure { $level ->
        [light] légère
        [moderate] modérée
        [severe] grave
       *[other] ({ $level })
    }
   *[other] blessures { $level ->
        [light] légères
        [moderate] modérées
        [severe] graves
       *[other] ({ $level })
    }
}
hazards-log-fall = { $who } tombe de { $feet } pieds{ $rounds ->
    [one] {""}
   *[other] , en { $rounds } rounds
}
hazards-log-impact = { $feet } pieds ÷ { $height } = { $wounds }, moins { $points } points ({ $total } + 10)
hazards-log-unhurt = { $who } se reçoit sans mal
hazards-log-catch = { $who } réagit { $aim } ({ $cost } PA)
hazards-notice-catch-cost = Tactus ne retire aucun P.A. pour cette réaction : à vous de compter son coût de { $cost }.
hazards-notice-immune = Sans effet sur { $who }, par immunité : { $effect }.
hazards-notice-limp = { $who } ne peut pas bouger, et ne fait pas de test d’Acrobaties.
hazards-log-slips = Rien n’empêche { $who } de tomber
hazards-log-wounds = { $who } { $healed ->
    [yes] guérit de
   *[no] subit
} { $wounds }

## Light

brightness-darkness = Noir complet
brightness-shadowy = Pénombre
brightness-dim = Faible
brightness-moderate = Modérée
brightness-bright = Vive
brightness-blinding = Aveuglante
brightness-searing = Brûlante
hazards-log-light = Lumière : { $level }
hazards-log-light-on = Lumière pour { $who } : { $level }
hazards-notice-blind = La cécité gêne les attaques, la défense et la Perception. À vous de juger de ce qui est impossible sans la vue.
hazards-notice-light-unrolled = Tactus ne lance aucun test de ce jeu : à vous d’appliquer ce que la lumière leur retire.
hazards-roll-dazzle = Minutes d’éblouissement

## Marches

hazards-march = Marche
hazards-log-march = { $who } : marche{ $fast ->
    [yes] {" "}rapide
   *[no] {""}
} de { $hours } h à { $pace } miles/h{ $cost ->
    [1] {""}
   *[other] , ÷ { $cost } pour le terrain
}
hazards-log-halt = La marche s’arrête après { $miles } { $miles ->
    [one] mile
   *[other] miles
} ; il reste { $length }
hazards-log-marched = La marche se termine : { $miles } { $miles ->
    [one] mile
   *[other] miles
} en { $length }
hazards-card-march = Marche { $miles } mi
hazards-marched = { $hours } h de marche en un jour, allure { $pace } miles/h

## Stats and effects

pool-stamina = Endurance
stat-stamina = Endurance
stat-sight = Vue
stat-fortitude = Vigueur
stat-healing = Soins
stat-reflex = Réflexes
stat-willpower = Volonté
effect-blind = Cécité
effect-blind-darkness = Aveugle (noir)
effect-blind-glare = Aveugle (éclat)
effect-blind-seared = Aveugle (brûlure)
effect-dazzled = Éblouissement
effect-exhausted = Épuisé
effect-grappling = En prise
effect-hanging = Dans le vide
effect-in-dim-light = Lumière faible
effect-in-shadow = Pénombre
effect-squinting = Yeux plissés
