## Refusals

error-event-limit = Une commande joue au plus { $limit } événements.
    .hint = Avancez par étapes plus courtes, ou retirez un effet répété.
error-looks-limit = Une commande consulte la frise au plus { $limit } fois.
    .hint = Avancez l’horloge par étapes plus courtes, ou retirez des effets périodiques.
error-rolled-limit = Une commande lance au plus { $limit } dés et nombres.
    .hint = Avancez l’horloge par étapes plus courtes, ou lancez moins de dés.
error-list-limit = { $who } peut avoir au plus { $limit } { $list }.
    .hint = Retirez-en d’abord.
list-effects = effets
list-modifiers = modificateurs dans un effet
list-stats = caractéristiques
list-pools = réserves
list-actions = actions
list-reactions = réactions
list-injuries = blessures
list-sharers = créatures dans son espace
error-creature-limit = Une partie compte au plus { $limit } créatures.
    .hint = Ajoutez-en moins, ou retirez-en.
error-add-needs-hp = { $name } n’est pas dans la bibliothèque et n’a pas de PV.
    .hint = Donnez-lui-en : add { $name } hp 12
error-no-entry = { $encounter } demande « { $name } », qui n’est pas dans la bibliothèque.
    .hint = Au plus proche : { $near }.
error-due = Quelque chose est à résoudre pour { $who } : l’horloge ne peut pas avancer.
    .hint = Résolvez-le ou annulez-le d’abord.
error-wait-dying = { $who } agonise : impossible de sauter du temps.
    .hint = Portez-lui secours, ou avancez avec « tick » ou « next ».
error-nothing-coming = Rien n’est prévu.
    .hint = Lancez quelque chose, ou avancez avec « tick » ou « wait ».
error-nothing-due = Rien n’est à résoudre.
    .hint = « next » va au prochain événement.
error-nothing-due-for = Rien n’est à résoudre pour { $who }.
    .hint = « resolve » seul règle ce qui attend en premier.
error-nothing-to-cancel = { $who } : rien n’est en cours ni à résoudre.
    .hint = « undo » revient sur la dernière étape.
error-down = { $who } { $life ->
    [dying] agonise
    [dead] n’est plus en vie
   *[other] est sans connaissance
}.
    .hint = « ! » après le verbe en fait un choix du MJ.
error-type-without-damage = « { $kind } » tient la place d’un type de dégâts, or aucun dégât ne se répète.
    .hint = Écrivez par exemple « every 6s damage 2 feu ». Une caractéristique est suivie de son nombre.
error-frozen = { $who } ne peut pas faire cela : { $effect }.
    .hint = Retirez l’effet, ou mettez « ! » après le verbe.
error-no-hp = { $who } n’a pas de PV.
    .hint = Donnez-lui-en avec « set » : set WHO hp 10
error-above-max = { $who } a au plus { $max } PV.
    .hint = Augmentez d’abord max_hp.
error-not-dead = { $who } : personne n’est à ramener à la vie.
    .hint = Utilisez « heal » pour les vivants.
error-not-a-target = { $who } n’est pas parmi les cibles.
    .hint = « half » et « spare » ne nomment que des cibles.
error-no-stat = { $who } n’a pas de valeur en { $stat }.
    .hint = Donnez-la avec : { $mend } N (au plus proche : { $near })
    .hint-alone = Donnez-la avec : { $mend } N
error-no-pool = { $who } n’a pas de réserve { $pool }.
    .hint = Créez-la avec : { $mend } MAX
error-overspent = { $who } a { $left } en { $pool }, pas { $amount }.
    .hint = Dépensez moins, ou mettez « ! » après le verbe.
error-no-effect = { $who } : aucun effet « { $name } ».
    .hint = Au plus proche : { $near }.
error-no-alarm = Il n’y a pas d’alarme « { $name } ».
    .hint = Au plus proche : { $near }.
error-alarm-usage = Une alarme se règle ou s’éteint.
    .hint = Écrivez « alarm NOM in 10m » ou « alarm NOM off ».
error-fight-on = Un combat est déjà en cours.
    .hint = « end » y met fin.
error-no-fight = Il n’y a pas de combat à terminer.
    .hint = « fight » en commence un.
error-house-rules = Les règles maison de house/{ $name }.ron sont incorrectes : { $cause }
    .hint = Corrigez le fichier ; « tactus config { $name } » en affiche un valide.
error-field-empty = À remplir : { $field }.
error-no-amount = Tapez un nombre ou des dés.
error-no-choice = Rien ne correspond.
ask-stat = { $who } : valeur en { $stat }
ask-pool = { $who } : maximum en { $pool }

## History

error-history = { $most ->
    [0] Rien
    [one] Une seule étape
   *[other] Seulement { $most } étapes
} à { $redo ->
    [yes] rétablir
   *[no] annuler
}.
    .hint = { $redo ->
        [yes] Une nouvelle commande efface ce qui pouvait être rétabli.
       *[no] C’est le début de la partie.
    }
error-amend-depth = La partie n’a { $most ->
    [0] aucune étape
    [one] qu’une étape
   *[other] que { $most } étapes
} à corriger.
    .hint = La dernière étape porte le numéro 1.
error-amend-history = Une étape ne peut pas être remplacée par undo, redo ou amend.
    .hint = Donnez une commande de jeu ; « note » neutralise une étape.
error-amend-later = L’étape { $depth } depuis la fin, « { $line } », ne passerait plus : { $cause }
    .hint = Rien n’a changé. Annulez plutôt jusque-là.
log-travel = { $redo ->
    [yes] Rétabli
   *[no] Annulé
}{ $count ->
    [one] {""}
   *[other] , { $count } étapes jusqu’à
} : { $what }
log-amend = « { $was } » corrigé en « { $now } »{ $later ->
    [0] {""}
    [one] , puis une étape rejouée
   *[other] , puis { $later } étapes rejouées
}
step-clock-run = un défilement de l’horloge

## The log

someone-gone = une créature partie
log-gm-call = Choix du MJ :
log-added = { $who } : en jeu, camp { $side ->
    [party] du groupe
    [neutral] neutre
   *[foe] adverse
}{ $has_hp ->
    [yes] , { $hp } PV
   *[no] {""}
}
log-removed = { $who } : hors de la partie
log-set = { $who } : { $key } passe à { $value }
log-hidden = { $who } : { $hidden ->
    [yes] hors de vue
   *[no] en vue
} des joueurs
log-amount = { $purpose } : { $working } = { $total }
log-roll = { $working } = { $total }
log-note = Note : { $text }
log-damage = { $who } subit { $amount } { $amount ->
    [one] dégât
   *[other] dégâts
} : { $from } → { $to } PV
log-damage-typed = { $who } subit { $amount } { $amount ->
    [one] dégât
   *[other] dégâts
} ({ $kind }) : { $from } → { $to } PV
log-heal = { $who } reçoit des soins ({ $amount }) : { $from } → { $to } PV
log-life = { $who } { $life ->
    [up] reprend connaissance
    [dying] agonise
    [dead] meurt
   *[unconscious] est sans connaissance, mais stable
}
log-pool = { $who } : { $pool } { $from } → { $to }
log-pool-sized = { $who } : { $pool } contient { $max }
log-effect = { $who } : { $effect }
log-effect-ended = { $who } : { $effect } prend fin
log-concealed = { $who } : l’effet { $effect } est { $secret ->
    [yes] caché
   *[no] montré
} aux joueurs
log-beat = { $effect } agit sur { $who }
log-interrupted = { $who } interrompt { $what }
log-dropped = { $who } : abandon de { $what }
log-fight = { $named ->
    [yes] Un combat commence : { $name }
   *[no] Un combat commence
}
log-fight-ended = Le combat s’achève après { $lasted }, { $down ->
    [0] aucun adversaire
    [one] un adversaire
   *[other] { $down } adversaires
} à terre
log-fight-over = Le combat prend fin après { $lasted }
log-hidden-down = { $down ->
    [one] Un adversaire caché est
   *[other] { $down } adversaires cachés sont
} aussi à terre
log-tally = { $who } a infligé { $dealt } et subi { $taken }{ $falls ->
    [0] {""}
    [one] , avec une chute
   *[other] , avec { $falls } chutes
}
log-waited = Le temps passe : { $length }
log-clock = Il est { $hour }
log-alarm-set = Alarme { $name } dans { $left }
log-alarm-off = Alarme { $name } éteinte
log-alarm = Alarme : { $name } !
log-house-rules = Les règles maison sont rechargées

## Cards and the timeline

card-hp = { $now }/{ $max } PV
card-pool = { $name } { $now }/{ $max }
card-stat = { $name } { $value }
card-stat-modified = { $name } { $value } ({ $base })
card-beat = { $amount } { $heals ->
    [yes] de soins
   *[no] de dégâts
} par période de { $period }
card-frozen = ne peut pas agir
effect-for = { $name } { $left }
effect-kept-secret = { $name } (secret)
effect-until = { $name } jusqu’{ $start ->
    [yes] au début
   *[no] à la fin
} du tour de { $who }{ $turns ->
    [one] {""}
   *[other] {" "}(dans { $turns } rounds)
}
effect-stunned = Étourdi
mark-effect-ends = { $name } prend fin
section-stats = Caractéristiques
section-effects = Effets
section-note = Note
stat-hp = PV
stat-max-hp = PV max
stat-name = nom
stat-side = camp

## What Enter will do

cue-empty = Personne pour l’instant. { KEY("enter") } saisit le groupe ; { KEY("add") } ajoute une créature.
cue-nothing = Rien n’est prévu. { KEY("add") } ajoute une créature, { KEY("fight") } lance un combat, { KEY("menu") } liste le reste.
cue-next = { KEY("enter") } avance de { $wait }.
cue-next-event = { KEY("enter") } avance de { $wait }, jusqu’à : { $what }
cue-next-of = { KEY("enter") } avance de { $wait }, jusqu’à { $who } : { $what }
cue-victory = Plus un adversaire debout. { KEY("enter") } termine le combat et les retire.

## Remarques : accepté, mais peut-être pas ce qui était voulu

log-notice = Remarque : { $notice }
notice-at-line = ligne { $line } : remarque : { $notice }
notice-given-twice = { $key } figure deux fois : la dernière valeur l’emporte.
notice-modifiers-add-up = { $key } figure deux fois : les deux s’additionnent.
notice-unread-modifier = Aucune règle ne lit « { $key } » ici : ce modificateur vous revient.
notice-misspelt = « { $name } » est gardé comme un nom à vous. Les règles connaissent { $known }.
notice-empty-amount = { $amount } ne dépasse jamais 0, et ne fait donc rien.
notice-never-beats = L’effet prend fin en moins de { $period }, et ne se répète donc jamais.
notice-signed-hp = { $who } est maintenant à { $hp } PV. Pour en retirer { $amount }, utilisez « damage ».
notice-signed-stat = { $key } vaut maintenant { $value }, et non { $value } de plus.
notice-stays-dead = Seul « revive » ramène { $who } à la vie.
notice-above-max = { $who } a au plus { $max } PV.
notice-pool-apart = La réserve « { $name } » est un compteur à part, et ne change aucune caractéristique.
notice-alarm-replaced = Cela remplace l’ancienne alarme { $name }.
notice-one-party = { $name } est un groupe : chaque membre n’arrive qu’une fois.
notice-not-the-party = Suivi de caractéristiques, « { $name } » est une nouvelle créature, et non le groupe.
notice-no-encounter = « { $name } » n’amène aucune créature. La rencontre s’appelle { $known }.
