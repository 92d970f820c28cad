## Arguments

cli-import = Ajouter à la bibliothèque les créatures d’un tableur ou d’un JSON 5e
cli-export = Afficher le récapitulatif ou le journal d’une partie
cli-arg-file = CSV, TSV, xlsx, ods ou JSON
cli-arg-side = Le camp de toutes les créatures, quoi qu’en dise le fichier
cli-arg-replace = Écraser les entrées importées que vous avez modifiées depuis
cli-arg-format = Un récapitulatif en Markdown, le journal en CSV, ou les deux en JSON
cli-arg-players = Omettre ce que les joueurs ne doivent pas voir

## What an import took

import-done = Bibliothèque de { $ruleset } : { $counts }.
import-count-new = { $count ->
    [0] aucune nouvelle créature
    [one] 1 créature importée
   *[other] { $count } créatures importées
}
import-count-updated = { $count ->
    [one] 1 mise à jour
   *[other] { $count } mises à jour
}
import-count-unchanged = { $count ->
    [one] 1 déjà présente
   *[other] { $count } déjà présentes
}
import-count-skipped = { $count ->
    [one] 1 écartée
   *[other] { $count } écartées
}
import-skipped = { $name } (écarté)
import-at = { $place } : { $cause }
import-row = ligne { $row }
import-sheet-row = feuille { $sheet }, ligne { $row }
import-note-columns = Colonnes ignorées, faute de nombres : { $columns }.
import-note-sheet = La feuille { $name } a été ignorée : { $cause }
import-note-cell = { $name }, { $place } : { $cause }
import-note-party = Les héros forment le groupe « { $name } ». Pour tous les ajouter : add { $quoted }
import-note-unheaded = Des cellules sans en-tête ont été ignorées, la première en colonne { $column }.
import-note-wide = Les cellules au-delà de la colonne { $limit } ont été ignorées.
import-note-filled = Les lignes { $first } à { $last } ne font que répéter la ligne { $row }, et ont été ignorées.
import-note-more = Autres remarques, non affichées : { $more }.
import-no-number = { $column } est ignoré, car « { $cell } » n’est pas un nombre.
import-ambiguous = { $column } est ignoré, car « { $cell } » peut se lire en décimales ou en milliers. Écrivez-le sans séparateur de milliers, ou avec quatre décimales.

## Why a creature was skipped

import-why-no-name = son nom manque.
import-why-no-hp = ses PV manquent.
import-why-zero-hp = ses PV valent { $cell }, or il en faut au moins 1.
import-why-bad-hp = « { $cell } » ne se lit pas comme des PV. Écrivez 7, 2d6, 7 (2d6) ou 24/32, jusqu’à un million.
import-why-date = ses PV sont la date { $cell }. Les tableurs convertissent ainsi 3/12 : mettez la colonne au format texte.
import-why-above-max = ses PV, { $cell }, dépassent leur maximum.
import-why-side = « { $cell } » n’est pas un camp. Écrivez groupe, adversaire ou neutre.
import-why-spills = la ligne a plus de cellules que l’en-tête. Mettez entre guillemets la cellule qui contient le séparateur.
import-why-total = c’est une ligne de totaux.
import-why-twice = une créature précédente du fichier porte ce nom.
import-why-own = votre propre entrée, dans { $path }, porte ce nom et reste en place.
import-why-edited = son entrée a été modifiée depuis l’import et reste en place. --replace l’écrase.

## Why a file was refused

import-error = Rien n’a été importé de { $path } : { $cause }
import-error-nothing = Rien n’a été importé : { $skipped ->
    [0] le fichier ne contient aucune créature
    [one] sa seule créature a été écartée
   *[other] ses { $skipped } créatures ont été écartées
}.
import-error-size = il dépasse la limite de { $limit } Mo. Scindez-le.
import-error-unpacked = une fois décompressé, il dépasse la limite de { $limit } Mo. Copiez son tableau dans un nouveau fichier.
import-error-rows = il dépasse la limite de { $limit } lignes ou entrées. Scindez-le, ou supprimez les lignes sous son tableau.
import-error-values = il dépasse la limite de { $limit } valeurs. Scindez-le.
import-error-cells = il dépasse la limite de { $limit } cellules. Scindez-le, ou supprimez ce qui entoure son tableau.
import-error-row-size = une de ses lignes ou entrées dépasse la limite de { $limit } Mo.
import-error-empty = il est vide.
import-error-format = ce n’est ni du CSV, ni du TSV, ni du xlsx, ni de l’ods, ni du JSON.
import-error-workbook = ce classeur est illisible : il est peut-être abîmé ou protégé par un mot de passe. Réenregistrez-le en xlsx, ods ou CSV.
import-error-open-quote = un guillemet de la ligne { $row } n’est jamais refermé.
import-error-two-columns = les colonnes « { $one } » et « { $other } » désignent la même chose. Renommez-en ou supprimez-en une.
import-error-header = { $has ->
    [2] aucune colonne ne s’intitule PV, HP ou Points de vie
    [1] aucune colonne ne s’intitule Nom ou Name
   *[other] aucune ligne ne porte les en-têtes Nom et PV, ou Name et HP
}. Trouvé : { $seen }.

## Recaps

export-error-unreadable = Le début de { $game } est illisible.
    .hint = « tactus check » localise le dommage.
export-summary = { $ruleset }, { $fights ->
    [0] aucun combat
    [one] un combat
   *[other] { $fights } combats
}.
export-fight = Combat { $number }{ $named ->
    [yes] {" "}: { $name }
   *[no] {""}
} ({ $length })
export-still-on = en cours
export-between = Hors combat
export-dead = mort
export-column-creature = Créature
export-column-dealt = Infligés
export-column-taken = Subis
export-column-healed = Soins reçus
export-column-falls = Chutes
export-column-outcome = Blessures, mort

## JSON

import-entry = entrée { $number }
import-why-no-block = ce n’est pas un profil de créature.
import-error-json = son JSON { $cut ->
    [yes] est tronqué
   *[no] est erroné
} à la ligne { $line }, colonne { $column }.
import-error-other-json = son JSON n’est ni celui de 5e-database, ni d’Open5e, ni d’Improved Initiative : rien n’y porte de nom.
import-error-rules = le JSON est lu comme des profils 5e, inutilisables dans { $asked }. Importez-le dans 5e, ou passez par un tableur.
import-note-page = Le fichier n’est qu’une page d’une liste plus longue. Téléchargez-le de nouveau avec un « limit » plus élevé.
import-note-initiative = L’initiative s’ajoute au modificateur de Dextérité. Si la colonne l’inclut déjà, supprimez-la et importez de nouveau.
