## The start screen

start-tagline = Bat la mesure de vos combats
start-games = Parties
start-none = Aucune pour l’instant. La démo est un bon début.
start-new-game = Nouvelle partie
start-play-demo = Jouer la démo
start-with = avec
start-default-name = Campagne
start-resume = reprendre
start-begin = commencer
start-rules = règles
start-new = nouvelle partie
start-demo = démo
demo-name = Démo { $rules }

## The terminal

error-no-terminal = L’écran a besoin d’un terminal.
    .hint = Pour les scripts, utilisez « tactus run ».
error-terminal = Le terminal n’a pas pu être préparé : { $cause }.
screen-too-small = Tactus demande { $least } et cette fenêtre fait { $size }. Agrandissez-la ; rien n’est perdu.

## Keys in the settings

error-keys = Les touches de { $path } n’ont pas été appliquées : { $cause }
error-no-such-job = ligne { $line } : il n’y a pas de fonction « { $job } ». Au plus proche : { $near }.
error-no-such-key = ligne { $line } : « { $key } » n’est pas une touche. Écrivez-la comme "d", "space", "ctrl-d" ou "f2".
error-reserved-key = ligne { $line } : « { $key } » est réservée. Les majuscules désignent, les chiffres comptent, Échap ferme.
error-key-clash = ligne { $line } : { $key } lancerait à la fois « { $one } » et « { $other } ». Donnez une autre touche à l’une des deux.

## Header and panes

header-saved = enregistré
header-unsaved = NON ENREGISTRÉ
header-paused = PAUSE{ $speed ->
    [1] {""}
   *[other] {" "}×{ $speed }
}
header-held = EN ATTENTE{ $speed ->
    [1] {""}
   *[other] {" "}×{ $speed }
}
header-running = EN MARCHE{ $speed ->
    [1] {""}
   *[other] {" "}×{ $speed }
}
header-hour = jour { $day }, { $hour }
header-alarm = { $name } dans { $left }
header-foes = auto
pane-timeline = Frise
pane-round = Round { $round }
pane-log = Journal
pane-help = Aide
pane-notice = Avis
pane-fallen = { $count } à terre : { $tags }
pane-more = ↓ { $count } de plus
lanes-more = et { $count } de plus
pane-rest = { KEY("edit") } suite
pane-zoom = { KEY("zoom") } pas de { $step }
axis-round = R{ $round }
lane-idle = libre
lane-turn = ◀ à son tour
lane-at-turn = { $what } ({ $start ->
    [yes] début
   *[no] fin
} du tour de { $who }{ $turns ->
    [one] {""}
   *[other] , dans { $turns }
})
life = { $life ->
    [dying] agonise
    [dead] sans vie
   *[unconscious] sans connaissance
}
life-badge = { $life ->
    [dying] AGONIE
    [dead] MORT
   *[unconscious] K.-O.
}
pane-others = Autres
sheet-now = Maintenant
sheet-second = Seconde { $second }
sheet-clock = À { $clock }
sheet-turn = Tour de { $who }
sheet-earlier = ↑ { $count } de plus au journal
sheet-void = n’atteint personne : { KEY("enter") }
sheet-to-roll = à lancer
sheet-may-answer = { $who } peut parer : { KEY("react") }
row-brief = { $who } : { $what }
row-hits = inflige { $amount }
row-critical = critique, inflige { $amount }
row-heals = soigne { $amount }
row-each = { $amount } chacun
row-share = { $amount } ({ $who })
row-succeeds = réussit
row-misses = rate
row-fails = échoue
row-nobody = n’atteint personne
row-hp = { $from } → { $to }
row-about = { $who } { $what }
row-life = { $life ->
    [up] se relève
    [dead] { $hero ->
        [yes] MEURT
       *[no] meurt
    }
    [dying] { $hero ->
        [yes] AGONISE
       *[no] tombe
    }
   *[unconscious] { $from ->
        [dying] stable
       *[other] tombe
    }
}

## The prompt line

prompt-settle = { KEY("enter") } le résout.
prompt-foes-blows = { KEY("enter") } lance { $count ->
    [one] le coup de l’adversaire
   *[other] les { $count } coups des adversaires
}.
prompt-foes-rolls = { KEY("enter") } lance les dés pour { $rolls }.
prompt-roll-of = { $who } ({ $what })
prompt-answerable = Un joueur peut répondre à { $who } : { KEY("react") } réagit, { KEY("enter") } laisse porter.
prompt-set-aside = Une question attend ci-dessus : tapez son nombre. Échap y renonce.
prompt-select-first = (D’abord { $tag }, pour { $who }.)
share-full = plein
share-half = moitié
share-none = rien
ask-gm = Le MJ
ask-roll = { $who } lance { $dice }, { $purpose }
ask-roll-help = Tapez le total, ou chaque face. { KEY("roll") } laisse Tactus lancer.
ask-missing-help = Demandé une fois, puis retenu.
ask-place = Enregistrer sous (nom ou chemin)
ask-search = Chercher
preview-roll = Lance { $dice } : { $purpose }
preview-ask = Demandera : { $question }
pick-menu = Tout
pick-creature = Choisir
flash-no-tag = Personne ne porte la lettre { $tag }.
flash-no-key = { $key } ne fait rien ici. { KEY("help") } liste les touches.
flash-digit = Rien n’attend de nombre. { KEY("damage") } inflige des dégâts, { KEY("heal") } soigne.
flash-paste = Le texte collé va dans une saisie : { KEY("command") } en ouvre une.
flash-nothing-due = Rien n’est à résoudre.
flash-how-many = Ce n’est pas le bon compte de nombres ({ $counts }).
flash-real-dice = { $who } lance ses dés : tapez le résultat, ou { KEY("roll") } laisse Tactus lancer.
flash-no-amount = Pas de dés : tapez ses dégâts, ou appuyez de nouveau pour n’en faire aucun.
flash-needs-roll = Tapez le résultat, ou { KEY("roll") } laisse Tactus lancer.
flash-players-choice = { $who } : c’est à son joueur de choisir. { KEY("next") } avance quand même.
flash-marked = Marqués pour la prochaine commande : { $who }
flash-foes = { $on ->
    [yes] Les adversaires jouent seuls ; { KEY("enter") } avance jusqu’au prochain joueur.
   *[no] Vous jouez les adversaires.
}
flash-test-passes = Test réussi. Tapez le nombre suivant, ou { KEY("roll") } laisse Tactus lancer.
flash-unlikely = Les dés donnent { $least } à { $most }, pas { $total }. { KEY("enter") } l’accepte{ $may_be_die ->
    [yes] {" "}; Espace en fait le d20.
   *[no] .
}
flash-waivable = { $cause } { KEY("waive") } passe outre.
flash-nothing-to-waive = Aucune règle ne vient de refuser quoi que ce soit.
flash-typed-ahead = Cette touche a précédé la question, et n’a pas été prise.
flash-overtaken = Le jet en attente ne s’applique plus : son étape n’a pas été jouée.
flash-dice = { $whose ->
    [nobody] Tactus lance tous les dés.
    [everyone] Tous les dés sont réels.
   *[party] Les dés du groupe sont réels.
}
flash-runs-past-idle = L’horloge tourne, alors que { $who } ne fait rien.
prompt-runs-on = Puis la suite, jusqu’à ce qu’un joueur soit requis.
flash-slept = La machine était en veille : l’horloge est en pause.
flash-at-risk = Désormais, un secours peut tuer { $who }. { KEY("enter") } relance.
flash-unsaved = Non enregistré. { KEY("save") } réessaie ou enregistre ailleurs. { $cause }
flash-quit-unsaved = Les dernières étapes ne sont pas enregistrées. { KEY("save") } enregistre ailleurs ; { KEY("quit") } à nouveau quitte, et les laisse si possible dans une sauvegarde de secours.
flash-saved = Tout est enregistré.
flash-saved-as = La partie continue dans { $path }.
flash-not-found = « { $text } » n’est pas plus haut dans le journal.
flash-already-there = La partie en est déjà là.
flash-not-standing = Cette ligne n’est pas une étape en vigueur.
flash-several-commands = Cette étape n’est pas une commande unique. Revenez-y plutôt.

## Hints

hint-go-on = continuer
hint-close = fermer
hint-pause = pause
hint-resolve = résoudre
hint-result = résultat
hint-share = part
hint-select = choisir
hint-confirm = valider
hint-choose = choisir
hint-search = chercher
hint-tag = choisir par lettre
hint-tag-in-list = { $targets ->
    [yes] cibles
   *[no] choisit aussitôt
}
hint-take-marked = prend ▶
hint-is-die = c’est le d20
hint-scroll = défiler
hint-page = page
hint-complete = compléter
hint-history = historique
hint-amend = corriger
hint-rewind = revenir ici
hint-next-match = suivant
hint-next-field = champ suivant
hint-blank-row = (sur une ligne vide, elle termine)
hint-finish = terminer
hint-change = changer

## The screen's own keys

job-enter = suite
    .help = La suite évidente. Ne décide jamais pour un joueur
job-roll = lancer
    .help = Laisser Tactus lancer des dés qui seraient réels
job-miss = raté
    .help = Ce qui est à résoudre rate ou échoue
job-run = marche
    .help = Lancer ou suspendre l’horloge en temps réel
job-second = seconde
    .help = Une seconde
job-next = suivant
    .help = Le prochain événement, même si des joueurs attendent
job-faster = plus vite
    .help = Accélérer l’horloge
job-slower = moins vite
    .help = Ralentir l’horloge
job-down = bas
    .help = Choisir la créature suivante
job-up = haut
    .help = Choisir la créature précédente
job-find = trouver
    .help = Choisir une créature par son nom
job-mark = marquer
    .help = Marquer plusieurs créatures pour la prochaine commande
job-undo = annuler
    .help = Annuler
job-redo = rétablir
    .help = Rétablir, avec les mêmes dés
job-waive = passer outre
    .help = Faire quand même ce qu’une règle du jeu vient de refuser
job-log = journal
    .help = Parcourir le journal ; revenir à une ligne ou la corriger
job-zoom = zoom
    .help = Élargir la frise, des secondes aux heures
job-foes = auto
    .help = Laisser les adversaires jouer seuls, ou non
job-dice = dés réels
    .help = Changer qui lance de vrais dés
job-command = commande
    .help = La ligne de commande
job-save = enregistrer
    .help = Après un échec d’écriture : réessayer ou enregistrer ailleurs
job-menu = plus
    .help = Lister tout ce qui peut se faire
job-help = aide
    .help = Cette aide
job-quit = quitter
    .help = Quitter ; tout est enregistré
help-tags = Choisir la créature de cette lettre, y compris dans une saisie
help-signs = ━◆ une action   ═◇ une action complexe   ╌○ ce que vous allez lancer   ░┤ une récupération (r5 : prête dans 5 s)   ·¦ un effet   • ses répétitions   ▒† la mort   ▲ une alarme   ↻ un ordre permanent   ▸ plus loin   (nom) caché aux joueurs
help-commands = Commandes
help-language = WHO est une lettre, un nom ou son début, a,b ou loup*, party, foes ou all. « ! » après un verbe lève une règle. « dice 12 4 » à la fin donne de vrais dés.
