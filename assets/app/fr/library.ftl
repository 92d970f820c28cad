## Entries

library-error-no-hp = { $name } n’a pas de PV.
library-error-sheet = La fiche est celle de { $own }, pas de { $asked }.
library-error-party-here = Tous les membres de { $name } sont déjà en jeu.
    .hint = Pour en doubler un, ajoutez-le par son nom.

## Files

library-error-file = { $path }, { $cause }
library-error-twice = « { $name } » figure deux fois dans la bibliothèque ; cette entrée l’emporte.
library-error-member = { $group } cite « { $name } », qui n’est pas dans la bibliothèque.
library-error-entries = qui dépasse la limite de { $limit } entrées. Scindez-le.
library-error-values = qui dépasse la limite de { $limit } valeurs. Scindez-le.
library-error-entry-size = cette entrée dépasse la limite de { $limit } Mo.
library-doubt-twice = { $name } a deux fois la même caractéristique, « { $one } » et « { $other } ». Seule la seconde compte.
library-doubt-hp = la caractéristique « { $stat } » ne donne pas ses PV à { $name }. Seul le champ hp le fait.
library-doubt-unknown = une action de { $name } utilise « { $stat } », que n’ont ni cette créature ni les règles (au plus proche : { $near }).
library-stray = { $path } n’est pas lu. La bibliothèque de { $ruleset }, ce sont les fichiers .ron placés directement dans { $folder }. Pour mettre un fichier ou un dossier de côté, commencez son nom par un point.
library-more-faults = Les fichiers de la bibliothèque ont { $more ->
    [one] une autre erreur
   *[other] { $more } autres erreurs
}.
library-error-mend-first = Un fichier erroné n’est jamais modifié : { $fault }
    .hint = Corrigez-le, puis recommencez.
library-error-layout = Tactus ne peut pas modifier { $path } sans l’abîmer.
    .hint = Il est intact. Faites la modification dans un éditeur.
library-error-sample = { $name } est fourni avec Tactus et ne peut pas être supprimé.
    .hint = Une entrée du même nom le remplace.
library-error-no-home = Cette partie n’a pas de dossier de bibliothèque.

## The screen

job-library = bibliothèque
    .help = Ouvrir la bibliothèque : parcourir, modifier, garder une créature, le groupe ou le combat
job-import = importer
    .help = Importer des créatures d’un fichier ou d’un dossier
library-title = Bibliothèque
library-party = groupe
library-encounter = rencontre
library-members = Membres
library-member = { $counted ->
    [yes] { $count } ×{" "}
   *[no] {""}
}{ $name }{ $has_hp ->
    [yes] , { $hp } PV
   *[no] {""}
}{ $hidden ->
    [0] {""}
   *[other] {" "}({ $hidden } en embuscade)
}
library-field-hidden = dont en embuscade
library-error-hidden = « { $word } » n’est pas un nombre entier. Dites combien sont en embuscade.
library-error-hidden-twice = Pour une embuscade de { $name }, mettez-les sur une seule ligne.
library-import = Importer un fichier…
library-import-help = Reprend un tableur, et en 5e aussi du JSON, des profils en texte, ou une note ou un coffre Obsidian. Le rapport s’affiche d’abord. Un profil peut aussi se coller dans la partie.
library-keep-creature = Garder { $who }…
library-keep-creature-help = Enregistre la créature sélectionnée, indemne, avec ses caractéristiques et ses actions.
library-keep-party = Garder le groupe…
library-keep-party-help = Enregistre chaque héros, et un groupe qui les amène tous dans une autre partie.
library-keep-fight = Garder le combat…
library-keep-fight-help = Enregistre comme rencontre tous ceux qui ne sont pas du groupe.
library-new-creature = Nouvelle créature…
library-new-creature-help = Un nom et des PV suffisent. Les PV peuvent être des dés.
library-new-named = Créer cette créature…
library-new-party = Nouveau groupe…
library-new-party-help = Réunit des héros de la bibliothèque, pour les ajouter d’un coup.
library-new-encounter = Nouvelle rencontre…
library-new-encounter-help = Réunit des créatures de la bibliothèque, chacune avec un nombre ou des dés.
library-add = Ajouter à la partie
library-edit = Modifier
library-copy = En faire une copie
library-delete = Supprimer
library-delete-title = Supprimer { $name } définitivement ?
library-delete-no = Non, conserver
library-delete-yes = Oui, supprimer
library-name-group = { $counted ->
    [yes] Rencontre
   *[no] Groupe
}
library-keep-as = Garder { $what }
library-the-party = le groupe
library-the-fight = le combat
library-will-save = Enregistre { $name } dans la bibliothèque
library-will-list = Enregistre { $name } : { $members }
library-will-replace = Remplace dans la bibliothèque : { $old }
library-will-delete = Supprime { $name }, sans annulation possible
library-saved = Enregistré dans la bibliothèque : { $name }
library-deleted = Supprimé de la bibliothèque : { $name }
library-import-from = Importer de { $folder }/
library-import-typed = Le chemin tel que saisi ou collé
library-import-report = Rapport
library-error-taken = La bibliothèque contient déjà { $name }.
    .hint = Choisissez un autre nom, ou modifiez cette entrée.
library-error-listed = { $group } cite { $name }.
    .hint = Retirez-le d’abord de cette liste.
library-error-unknown = La bibliothèque n’a pas de créature « { $name } ».
library-error-fields = Ces champs ne vont pas ensemble, ou un nombre est hors limites.
    .hint = Donnez une seule limite, et un nombre avec ce qu’il compte.

## The lists and fields of sheets

library-list-actions = Actions
library-list-attacks = Attaques
library-list-reactions = Réactions
library-list-multiattack = Attaques multiples
library-list-legendary = Légendaire
library-list-traits = Traits
library-new-actions = Nouvelle action…
library-new-attacks = Nouvelle attaque…
library-new-reactions = Nouvelle réaction…
library-new-multiattack = Compléter les attaques multiples…
library-new-legendary = Nouvelle action légendaire…
library-new-traits = Nouveau trait…
field-french-name = nom français
field-delete = supprimer
field-sheet-hostile = ennemis seulement
field-sheet-on-action = sur action
field-sheet-on-complex = sur action complexe
field-sheet-on-move = sur déplacement
field-sheet-on-failure = sur Test raté
field-sheet-hit = bonus d’attaque
field-sheet-damage = dégâts : 1d6 feu
field-sheet-magical = magique
field-sheet-recharge = recharge dès
field-sheet-per-day = usages par jour
field-sheet-save = sauvegarde : dex
field-sheet-dc = DD
field-sheet-save-damage = dégâts si échec
field-sheet-half = moitié si réussite
field-sheet-effect = état si échec
