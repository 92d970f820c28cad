## Refusals

essence-error-own-helper = { $who } ne peut pas s’aider soi-même.
    .hint = Nommez une autre créature après « helped ».
essence-error-novice = { $who } a { $score } en { $skill }, et il faut { $novice } pour aider.
    .hint = Choisissez une autre aide, ou mettez « ! » après le verbe.
essence-error-actions = Il { $left ->
    [0] ne reste aucune action
    [one] reste une action
   *[other] reste { $left } actions
} à { $who } ce round, et il en faut { $cost }.
    .hint = Continuez avec « next », ou mettez « ! » après le verbe.
essence-error-no-round = Les actions ne se comptent qu’en combat.
    .hint = « fight » en commence un.
essence-error-resistances = Une liste de résistances en compte au plus { $limit }.
    .hint = « none » la vide.
essence-error-rush = { $who } manque d’essence, et ne peut pas payer { $cost } avec { $hp } de santé.
    .hint = Une poussée d’adrénaline doit laisser 1 de santé. « ! » après le verbe l’autorise.
essence-error-needs-dr = La table ne donne pas de ND unique pour ce terrain : { $terrain }.
    .hint = Donnez-en un, comme « dr 10 »{ $sought ->
        [game] {" "}(dans l’eau, de 8 à 12)
       *[other] {""}
    }.
essence-error-terrain = Il faut un terrain de la table : { $known }.
    .hint = Nommez-en un, ou donnez un ND, comme « dr 10 ».
essence-error-deprived = { $who } : déjà sans { $supply ->
    [food] nourriture
   *[water] eau
}.
    .hint = « supply » y met fin.
essence-error-supplied = { $who } : aucun manque { $supply ->
    [food] de nourriture
   *[water] d’eau
}.
    .hint = « deprive » le fait commencer.
essence-error-breath = { $who } : le souffle { $holds ->
    [yes] est déjà retenu
   *[no] n’est pas retenu
}.
    .hint = « hold » le retient, « release » le relâche.
essence-error-sizes = { $field } vaut « { $size } », qui n’est pas dans « sizes ».
essence-error-share = { $who } et { $other } ne sont pas des alliés de tailles différentes.
    .hint = Donnez une taille, comme « set QUI taille petite », ou mettez « ! » après le verbe.
essence-error-share-usage = Un espace se partage avec une autre créature.
    .hint = Écrivez « share QUI QUI », ou « share QUI off ».
essence-error-not-sharing = { $who } ne partage pas cet espace.
    .hint = « share QUI QUI » le fait commencer.

## Rolls

essence-roll-again = { $purpose } ; enchaînement à { $total }
essence-roll-luck = { $lucky ->
    [yes] chanceux : +1d4
   *[no] malchanceux : -1d4
}
essence-roll-damage = dégâts{ $chains ->
    [yes] {" "}(relancez les faces maximales)
   *[no] {""}
}
essence-roll-attack = { $skill } sur { $target }
essence-roll-defence = défense contre le { $accuracy } de { $attacker }
essence-odds = { $skill }, ND { $dr } : { $percent } %
essence-dr = ND { $dr }
essence-psyche = jet de Psyché
essence-field-total = total

## The log

essence-log-initiative = { $who } lance l’initiative : { $sum }
essence-log-legend = Un enchaînement de cinq pour { $who } !
essence-log-odds = { $bonus } contre ND { $dr } : { $percent } %
essence-log-helps = { $who } aide { $other }
essence-log-check = { $who }, { $skill } : { $sum }
essence-log-against = { $check }, ND { $dr } : { $success ->
    [yes] réussite
   *[no] échec
}
essence-aimed = { $skill } → { $target }
essence-log-attack = { $who } attaque, { $skill } : { $sum }
essence-log-defence = { $who } se défend : { $sum }
essence-log-hit = { $who } { $hit ->
    [yes] touche
   *[no] rate
} { $target }
essence-log-armour = { $rolled }{ $survival ->
    [0] {""}
   *[other] {" "}+ Survie { $survival }
}{ $armour ->
    [0] {""}
   *[other] {" "}- armure { $armour }
} → { $left }
essence-log-resists = { $who } résiste : { $amount } / 2 → { $left }
essence-log-learn = { $who } peut attaquer avec { $skill } : { $summary }
essence-log-rush = Poussée d’adrénaline : { $who } paie { $cost } en santé, { $from } → { $to }
essence-log-actions = { $who } utilise { $cost } { $cost ->
    [one] action
   *[other] actions
} : reste { $left }
essence-notice-blind = { $who } est aveugle dans le noir. Les règles n’y attachent aucun malus : à vous d’en juger.
essence-notice-north = Aucune table ne donne le nord selon le terrain : la difficulté est { $dr }. « dr » en donne une autre.
essence-log-forage = { $who } { $found ->
    [yes] trouve
   *[no] ne parvient pas à trouver
} { $sought ->
    [water] de l’eau
    [game] du gibier
   *[north] le nord
}
essence-log-deprived = { $who } n’a plus { $supply ->
    [food] de nourriture
   *[water] d’eau
}
essence-log-supplied = { $who } a de nouveau { $supply ->
    [food] à manger
   *[water] à boire
}
essence-log-without = { $who } : jour { $days } sans { $supply ->
    [food] nourriture
   *[water] eau
}
essence-log-psyche = { $who } { $success ->
    [yes] réussit
   *[no] rate
} son jet de Psyché
essence-log-holds = { $who } retient son souffle, { $length } au plus
essence-log-breathless = { $who } est à bout de souffle
essence-log-breathes = { $who } respire de nouveau
essence-log-shares = { $who } partage son espace avec { $others }
essence-log-parts = { $who } s’écarte de { $others }
essence-log-light = Lumière : { $light ->
    [day] jour
    [night] nuit, dehors
    [lit] intérieur éclairé
   *[dark] intérieur noir
}{ $underwater ->
    [yes] , sous l’eau
   *[no] {""}
}

## Cards and the timeline

essence-attack-summary = { $bonus }, { $damage }{ $typed ->
    [yes] {" "}{ $kind }
   *[no] {""}
}
essence-breathless = à bout de souffle
essence-mark-privation = { $fatal ->
    [yes] meurt de{" "}
   *[no] {""}
}{ $supply ->
    [food] faim
   *[water] soif
}
essence-card-actions = actions { $pips }
essence-card-breath = souffle { $left }
essence-card-privation = { $supply ->
    [food] faim
   *[water] soif
} mortelle dans { $left }
essence-card-load = { $encumbered ->
    [yes] surcharge{" "}
   *[no] {""}
}{ $carried }/{ $carry } lb
essence-card-resist = résiste : { $kinds }
essence-card-shares = { $size }, avec { $others }{ $cramped ->
    [yes] {" "}: malchance
   *[no] {""}
}
essence-card-sight = { $vision } { $sight }
essence-vision = { $vision ->
    [enhanced] vision accrue
    [night] vision nocturne
    [sound] vision sonore
    [underwater] vision sous-marine
   *[normal] vision
}
essence-sight-miles = { $miles } mi
essence-sight-beyond = au-delà de { $miles } mi
essence-sight-lamplight = à portée de lumière
essence-sight-limited = selon le rang
essence-sight-outlines = (contours)
essence-sight-blind = nulle : aveugle
essence-weights = lourd dès { $heavy } lb, inamovible dès { $immovable } lb
essence-section-attacks = Attaques
essence-section-resists = Résiste aux effets
essence-section-limits = Limites

## Prompts

essence-ask-psyche = { $supply ->
    [food] Faim
   *[water] Soif
} : jet de Psyché de { $who } contre la folie, ND maison { $dr }.
essence-cue-turn = Tour de { $who }, { $left } { $left ->
    [one] action
   *[other] actions
}. { KEY("essence-attack") } attaque ; { KEY("enter") } termine le tour.
essence-cue-foe = { $who } ({ $left } { $left ->
    [one] action
   *[other] actions
}) : { KEY("enter") } attaque { $target } ({ $skill }) ; { KEY("next") } termine le tour.
essence-pick-target = { $skill } de { $who } : sur qui ?
essence-form-spend = { $who } dépense de l’essence
essence-choice-other-attack = Autre attaque, ou avec chance ou chasse…
essence-choice-other-skill = Autre compétence…
essence-choice-breath = { $holds ->
    [yes] Respirer de nouveau
   *[no] Retenir son souffle
}
essence-choice-privation = { $lacks ->
    [yes] Retrouver de quoi
   *[no] Ne plus pouvoir
} { $supply ->
    [food] manger
   *[water] boire
}
essence-choice-forage = Trouver { $sought ->
    [water] de l’eau
    [game] du gibier
   *[north] le nord
}
essence-choice-share = { $sharing ->
    [yes] Ne plus partager son espace
   *[no] Partager un espace
}
essence-choice-vision = Changer de vision
