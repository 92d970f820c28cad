## Pièces

coins = { $count } { $coin ->
        [gp] po
        [sp] pa
       *[cp] pc
    }
coins-and = { $more } { $less }
error-not-coins = « { $word } » n’est pas une somme en pièces.
    .hint = Écrivez 2po 5pa 3pc, jusqu’à { $limit } de chaque. La quantité d’un objet s’écrit x3.

## Fiches

verb-revise = Réviser une fiche
help-shared-revise = Ce qu’émet l’écran de fiche : met du JSON à la place N d’une liste, ou avec 0 dans toute une partie. null retire.
verb-unset = Retirer une caractéristique
help-shared-unset = Retire une caractéristique ou une réserve.
field-part = partie
field-json = JSON
error-revise = Cela ne convient pas à la fiche : { $cause }.
error-no-such-place = La liste « { $part } » n’en compte que { $count }.
error-part-limit = Une fiche compte au plus { $limit } { $part }.
error-nothing-to-unset = { $who } n’a ni caractéristique ni réserve « { $name } ».
    .hint = Au plus près : { $near }.
log-revised = { $who } : fiche modifiée ({ $part })
log-unset = { $who } n’a plus { $name }

## Embuscades

verb-ambush = Mettre en embuscade
help-shared-ambush = Cache des créatures aux joueurs, et les renumérote pour qu’aucun trou ne les trahisse.
job-reveal = révéler
    .help = Révéler les adversaires cachés qui agissent ; sinon cacher la créature en embuscade, ou la montrer
prompt-acting-unseen = { KEY("reveal") } révèle { $who }{ $more ->
        [yes] …
       *[no] .
    }
notice-hidden-unlisted = { $encounter } cache « { $name } », qui n’est pas parmi ses créatures.

## L’écran des joueurs

verb-place = Où est le groupe
help-shared-place = Nomme le lieu où est le groupe, pour le rappel, le compte rendu et l’écran des joueurs.
verb-display = Texte pour les joueurs
help-shared-display = Affiche un texte sur l’écran des joueurs, ou sans texte le retire.
verb-announce = Montrer une échéance
help-shared-announce = Montre une alarme sur l’écran des joueurs, ou avec « off » la cache de nouveau.
job-players = joueurs
    .help = L’écran des joueurs : y montrer un texte, une échéance, le lieu ou l’heure
pick-players = L’écran des joueurs (tactus watch)
choice-display = Afficher un texte…
choice-display-off = Retirer le texte
choice-announce = { $off ->
        [yes] Cacher l’échéance
       *[no] Montrer l’échéance
    } : { $name }
choice-place = Dire où est le groupe…
choice-hour = Régler l’heure…
error-display-limit = Un texte pour les joueurs compte au plus { $limit } caractères.
log-place = Le groupe arrive : { $place }
log-displayed = « { $text } »
log-display-off = Le texte quitte l’écran des joueurs
log-announced = { $name } : { $off ->
        [yes] caché aux
       *[no] montré aux
    } joueurs
whereabouts = { $has_left ->
        [yes] En chemin, depuis : { $place }
       *[no] { $place }
    }

## Le rappel

job-note = note
    .help = Écrire une note, pour le journal et le prochain rappel
briefing-where = Où
briefing-deadlines = Échéances
briefing-party = Groupe
briefing-lately = Récemment
briefing-notes = Vos notes
briefing-last-fight = Combat
briefing-hero = { $who } : { $what }
briefing-fit = Tous leurs PV : { $who }
briefing-fight = { $name } ({ $lasted }) : { $down } sur { $foes } à terre ; { $falls ->
        [0] aucun héros n’est tombé
       *[other] chute de { $fallen }
    }.
