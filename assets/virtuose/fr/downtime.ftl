## Commands and keys

verb-treat = Traiter une blessure
help-virtuose-treat = Commence un traitement : léger, il ôte les symptômes ; complet, il guérit.
verb-rest = Repos
help-virtuose-rest = Commence un repos, avec un score ou ses composantes. Il profite à sa fin.
verb-haggle = Négocier
help-virtuose-haggle = Demande un meilleur prix, par un test de Psychologie.
job-treat = traiter
    .help = Traiter une blessure critique
job-rest = repos
    .help = Mettre le groupe au repos
job-haggle = négocier
    .help = Négocier un prix, chances à l’appui
virtuose-log-begins = { $who } commence : { $what }, { $length }
virtuose-card-activity = { $what }, encore { $left }
virtuose-percent = { $percent } %
virtuose-yes = { $yes ->
    [yes] oui
   *[no] non
}

## Treatment

field-treatment = traitement
word-light = léger
word-full = complet
virtuose-treatment-level = { $level ->
    [light] Traitement léger
   *[full] Traitement complet
}
virtuose-treatment = Traitement { $level ->
    [light] léger
   *[full] complet
} sur { $who } ({ $injury })
virtuose-due-treatment = { $who } termine : { $what }.
virtuose-log-treated = { $who }, { $injury } : { $outcome ->
    [light] les symptômes disparaissent
    [full] la blessure est guérie
   *[failed] le traitement échoue
}
virtuose-card-injury = { $name } ({ $notes })
virtuose-eased = soulagé
virtuose-treatable-in = { $level ->
    [light] léger
   *[full] complet
} dans { $left }
virtuose-treatable-now = traitement { $level ->
    [light] léger
   *[full] complet
} possible
virtuose-injury-about = { $symptoms ->
    [yes] avec
   *[no] sans
} symptômes, { $modifier } au traitement
virtuose-section-injuries = Blessures
virtuose-pick-treatment = Quel traitement ?
virtuose-pick-healer = Qui traite { $who } ({ $injury }) ?
virtuose-choice-treat-modified = Avec un modificateur…
virtuose-choice-treat = { $who }, { $injury } : { $level ->
    [light] léger
   *[full] complet
}
virtuose-under-treatment = en cours
virtuose-not-before = pas avant { $left }
virtuose-breaks = interrompt : { $what }
virtuose-error-not-injured = { $who } n’a pas de blessure « { $name } ».
    .hint = « injure » en note une. Au plus proche : { $near }.
    .hint-alone = « injure » en note une.
virtuose-error-nobody-injured = Personne n’a de blessure critique.
virtuose-error-under-treatment = { $who } traite déjà { $injury }.
    .hint = Laissez finir ce traitement, ou annulez-le.
virtuose-error-no-symptoms = { $injury } n’a plus de symptômes.
    .hint = Un traitement complet la guérit.
virtuose-error-treated = Un traitement { $level ->
    [light] léger
   *[full] complet
} de « { $injury } » pourra être retenté dans { $left }.
    .hint = « treat! » en fait une décision du MJ.

## Rest

field-score = score
field-water = eau
field-fed = rassasié
field-feast = festin
field-sleep = heures de sommeil
field-comfort = confort
field-armor = en armure
score-poor = médiocre
score-adequate = correct
score-good = bon
score-excellent = excellent
food-hungry = rien
food-fed = repas
food-feast = festin
virtuose-rest = Repos
virtuose-rest-hours = h
virtuose-rest-score = score
virtuose-rest-water = eau
virtuose-rest-food = vivres
virtuose-rest-sleep = dort
virtuose-rest-comfort = confort
virtuose-rest-armor = armure
virtuose-rest-modifier = +/-
virtuose-rest-parts = détail
virtuose-rest-all = Tous
virtuose-rest-preview = Au réveil (une case vide suit la première ligne)
virtuose-rest-score-of = { $who } : { $score }
virtuose-rest-gain = { $name } { $from } → { $to }/{ $max }
virtuose-rest-capped = seulement { $hours } h
virtuose-rest-after = après (3, 3h30, 45m)
virtuose-choice-wake-later = L’interrompre plus tard…
virtuose-choice-wake = Se lever maintenant
virtuose-choice-sleep-on = Aller jusqu’au bout ({ $left })
virtuose-choice-stay-asleep = Rester au repos jusqu’à leur prochaine action
virtuose-choice-rest-too = Un repos pour { $who }…
virtuose-log-rests = { $who } se repose { $hours } h, score { $score }
virtuose-log-rested = { $who } { $early ->
    [yes] interrompt son repos
   *[no] termine son repos
} : { $score } × { $hours } h = { $total }{ $lost ->
    [0] {""}
   *[other] {" "}({ $lost } h au-delà de la limite du jour)
}
virtuose-log-rest-lost = { $who } ne tire rien de son repos
virtuose-error-score = « { $word } » n’est pas un score de repos.
    .hint = Donnez un nombre, ou l’un de : { $names }.
virtuose-error-score-and-parts = « { $word } » est une composante du score, qui est déjà donné.
    .hint = Donnez le score ou ses composantes, pas les deux.
virtuose-error-comfort = Le confort vaut { $most } au plus.
    .hint = Mettez le reste en modificateur, comme +2.
virtuose-error-rest-dying = { $who } est à l’agonie et ne peut pas se reposer.
    .hint = Il faut d’abord un Soutien ou des soins.
virtuose-error-nobody-rests = Personne ne se repose au moins une heure.

## Negotiation

field-deal = pour
field-item = objet
field-price = prix
field-percent = % demandé
word-buy = acheter
word-sell = vendre
virtuose-bargain = { $bargain ->
    [full] accordé
    [partial] accordé en partie
   *[refused] refusé
}
virtuose-log-haggle = { $who } demande { $asked } % sur { $item } : { $bargain ->
    [full] accordé, { $from } { $by } % = { $to }
    [partial] accordé en partie, { $from } { $by } % = { $to }
   *[refused] refusé, le prix reste de { $to }
}
virtuose-haggle-odds = Chances
virtuose-haggle-how = Tapez le pourcentage demandé pour voir les chances.
virtuose-haggle-no-test = Pas de test pour un prix moins bon : { $price }
virtuose-haggle-chance = { $chance } % { $outcome }
virtuose-haggle-takes = { $bargain ->
    [full] dès { $half } PR
    [partial] dès { $quarter } PR
   *[refused] sous { $quarter } PR
}
virtuose-haggle-price = prix { $one ->
    [yes] { $low }
   *[no] { $low } à { $high }
}
virtuose-error-price = Un prix ne peut pas être négatif.
    .hint = Le signe moins va avec le pourcentage.
virtuose-error-percent = Un prix ne peut pas baisser de plus de 100 %.
    .hint = { $buys ->
        [yes] Demandez 100 au plus.
       *[no] Offrez -100 au plus bas.
    }
virtuose-error-haggled = « { $item } » a déjà fait l’objet d’une négociation.
    .hint = « haggle! » en fait une décision du MJ.

## Remarques

virtuose-notice-sleep = Le Repos dure { $hours } h : le sommeil ne compte pas au-delà.
virtuose-notice-armor = En armure, le confort compte pour 0.
virtuose-notice-hours = { $who } : avec la limite du jour, { $hours } h de ce Repos comptent.
virtuose-notice-no-test = Une offre à l’avantage du marchand se passe de Test : aucun modificateur ne compte.
