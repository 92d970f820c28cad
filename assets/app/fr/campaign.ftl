## L’écran de fiche

sheet-in-game = { $who }
sheet-in-library = { $name }, dans la bibliothèque
sheet-creature = Créature
sheet-pool-max = { $name } max
sheet-new-pool = Nouvelle réserve…
sheet-about-saving = { $in_game ->
        [yes] Tapez dans un champ : il est enregistré dès que vous le quittez. Ctrl-Z annule.
       *[no] Tapez dans un champ : il va dans la bibliothèque dès que vous le quittez.
    }
sheet-about-more = Toute autre caractéristique, par son nom et sa valeur : mêlée 14
sheet-about-coins = Or, argent et cuivre : 2po 5pa 3pc
sheet-error-twice = La liste a déjà { $name }.
sheet-error-own-row = « { $key } » a sa propre ligne.
sheet-update = Mettre à jour { $who }{ $count ->
        [1] {""}
       *[other] {" "}({ $count })
    } dans la partie ?
sheet-update-yes = Oui, faire les mêmes changements
sheet-update-no = Non, seulement dans la bibliothèque
field-sheet-more = autre
field-sheet-coins = pièces
field-sheet-cost = PA
library-edit-sheet = Modifier sa fiche
library-list-items = Possessions
library-list-injuries = Blessures
library-new-items = Nouvel objet…
library-new-injuries = Nouvelle blessure…
hint-back = retour
hint-move = aller
hint-read-in-full = lire
hint-next-creature = suivante
hint-open = ouvrir

## Le rappel

job-briefing = précédemment
    .help = Le rappel : où en est le groupe
briefing-title = Précédemment
briefing-any-key = toute touche continue, et agit
briefing-played = Joué le
briefing-when = { $date } ({ $days ->
        [0] aujourd’hui
        [1] hier
       *[other] il y a { $days } jours
    })

## S’y retrouver

help-now = Les touches qui comptent maintenant
help-keys = Toutes les touches
help-digits = Choisir la créature qui a ce numéro dans sa meute, sauf si un résultat est attendu
hint-by-number = par numéro
