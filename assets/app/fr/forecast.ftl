## En ligne de commande

cli-forecast = Jouer des milliers de fois le combat d’une partie, et dire comment il tourne
cli-arg-encounter = Une rencontre préparée à faire entrer
cli-arg-aim = Qui visent les deux camps
cli-arg-runs = Combien de fois le jouer
cli-arg-threads = Combien de fils d’exécution ; sinon, un par cœur
forecast-progress = { $done } essais sur { $runs }…
forecast-seed = La graine était { $seed }.

## Pourquoi il n’y en a pas

forecast-error-rules = { $rules } n’a pas de pronostic : ses règles n’ont pas de combat que Tactus puisse jouer.
forecast-error-no-hero = Aucun héros n’est debout : il n’y a pas de combat à prévoir.
forecast-error-no-foe = Aucun adversaire n’est debout. Ajoutez-en, ou choisissez une rencontre.
forecast-error-crowd = Un pronostic prend { $limit } créatures au plus.
forecast-error-threads = Le pronostic n’a pas pu lancer ses fils d’exécution : { $cause }
forecast-error-bands = dans « difficulty », easy, fair et hard doivent décroître dans cet ordre, de 100 au plus à 1 au moins

## Ses chiffres

difficulty-easy = facile
difficulty-fair = équilibré
difficulty-hard = difficile
difficulty-deadly = mortel
forecast-percent = { $value } %
forecast-with-margin = { $share } ±{ $margin }
forecast-win = Victoire { $share } : { $band }
forecast-length = { $turns ->
    [yes] { $usual } { $usual ->
        [one] round
       *[other] rounds
    }
   *[no] { $usual } s
} ({ $least }–{ $most })
forecast-any-falls = Un héros tombe { $share }
forecast-any-dies = Un héros meurt { $share }
forecast-undecided = Indécis { $share }
forecast-runs = { $runs } { $runs ->
    [one] essai
   *[other] essais
}
forecast-column-falls = tombe
forecast-column-dies = meurt
forecast-column-hp = PV restants
forecast-of = { $left }/{ $max }
forecast-present = là dans { $share } des essais
forecast-chart-won = gagné, { $from }–{ $to } % PV
forecast-chart-undecided = indécis
forecast-chart-lost = perdu

## Ce qu’il suppose, et ce qu’il laisse de côté

forecast-assumed = Hypothèses
forecast-not-played = Non joué
forecast-gap = { $who } : { $what }
forecast-and-more = { $who } et { $more } autres
forecast-refused = Refusé dans { $runs } { $runs ->
    [one] essai
   *[other] essais
} : { $cause }
forecast-assumes-aims = Cibles du groupe : { $party }. Des adversaires : { $foes }.
forecast-assumes-start = { $under_way ->
    [yes] Chaque essai reprend le combat où il en est.
   *[no] { $turns ->
        [yes] Chaque essai lance le combat et tire sa propre initiative. Nul n’est surpris.
       *[no] Chaque essai lance le combat. Nul n’est surpris.
    }
}
forecast-assumes-hidden = Cachés, mais au combat dès le début : { $who }.
forecast-assumes-neutral = Neutres, et hors du combat : { $who }.
forecast-assumes-joined = Déjà là, et aux côtés de la rencontre : { $who }.
forecast-assumes-rolled = Chaque essai tire les effectifs et les PV de la rencontre.
forecast-assumes-end = Nul ne fuit ni ne frappe à terre. Le sort des mourants se joue après le combat. Un essai s’arrête à { $has_rounds ->
    [yes] { $rounds } rounds
   *[no] { $span }
}.
## À l’écran

job-forecast = pronostic
    .help = Prévoir le combat ou la rencontre : qui gagne, qui tombe, et ce que ferait un changement
forecast-header = victoire { $share }{ $gaps ->
    [yes] {"*"}
   *[no] {""}
}
forecast-title = Pronostic
forecast-title-of = Pronostic : { $name }
forecast-working = Essais en cours…
forecast-spark-lost = perdu { $bar }
forecast-spark-won = gagné, 0 PV { $bars } tous
forecast-first-gap = Non joué : { $gap }{ $more ->
    [0] {""}
   *[other] {" "}Et { $more } de plus.
}
forecast-at-the-end = À la fin
forecast-make-it = { $is_built ->
    [yes] La rendre… (un chiffre inscrit les effectifs)
   *[no] La rendre… (un chiffre lance le combat)
}
forecast-proposal = { $foes } : victoire { $share }
forecast-no-proposal = Aucun nombre de ces adversaires ne donne cela.
forecast-unknown-row = Une ligne de la rencontre n’est pas comprise. Corrigez-la d’abord.
forecast-on-a-copy = Sur une copie : { $changes }. Sans cela : victoire { $before }.
forecast-one-more = { $name } en plus
forecast-leaves = { $who } s’en va
forecast-aiming = cibles pour { $who } : { $aim }
forecast-no-change = Aucun changement n’a été essayé.
forecast-ask-change = Essayer sur une copie
forecast-ask-change-help = Toute commande, comme « add Loup x2 », « remove Ogre » ou « heal party 10 ».
forecast-typical-run = Un essai typique
forecast-bad-run = Un mauvais essai : 1 sur 20 tourne plus mal
forecast-nothing-to-mend = Il n’y a rien à corriger.
forecast-pick-gap = Corriger
forecast-hint-whole = la rendre facile ou dure
forecast-hint-mend = corriger
forecast-hint-more = effectif
forecast-hint-try = essayer
forecast-hint-aims = cibles
forecast-hint-runs = récits
