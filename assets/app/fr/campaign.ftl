## L’écran de fiche

sheet-in-game = { $who }
sheet-in-library = { $name }, dans la bibliothèque
sheet-creature = Créature
sheet-stat-in-words = { $stat } : { $word }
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
help-shell = Depuis un autre terminal
help-shell-watch = Affiche l’écran des joueurs, pour un second moniteur.
help-shell-export = Écrit le récapitulatif de la partie, soirée par soirée : un résumé à imprimer ou à partager.
# Une recherche ignore ces mots, et ôte aux autres la première de ces terminaisons.
help-fillers = le la les l un une des de du d à au aux en pour mon ma mes je j on comment faire est quelqu
help-endings = er ez es ir s e
# Les autres noms qu’un MJ peut donner à une touche ou à une commande.
help-other-words = Autres mots
    .damage = blesser frapper toucher
    .heal = soigner guérir potion
    .effect = état condition étourdir poison
    .add = monstre adversaire ennemi renforts
    .remove = fuir fuite partir supprimer
    .edit = personnage niveau modifier renommer inventaire équipement
    .fight = bataille terminer reddition rendre fuir fuite
    .library = créer monstre bestiaire rencontre
    .forecast = équilibrer difficulté chances simuler
    .briefing = récapitulatif résumé reprendre
    .undo = erreur retour
    .rest = dormir sommeil nuit camper
    .support = secourir ranimer mourant
    .purse = donner objet pièces boutique inventaire
    .scenario = aventure lieu
help-digits = Choisir la créature qui a ce numéro dans sa meute, sauf si un résultat est attendu
hint-by-number = par numéro
