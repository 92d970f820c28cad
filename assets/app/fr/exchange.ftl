## Arguments
cli-import = Ajouter à la bibliothèque les créatures, groupes et rencontres d’un fichier ou d’un dossier
cli-export = Afficher le récapitulatif ou le journal d’une partie
cli-arg-side = Le camp de toutes les créatures, quoi qu’en dise le fichier
cli-arg-file = Un tableur, un JSON 5e, un profil en texte, ou une note ou un coffre Obsidian
cli-arg-replace = Réduire les entrées importées à ce que donne le fichier, même celles que vous avez modifiées
cli-arg-dry_run = Donner le rapport sans rien écrire
cli-arg-name_column = L’en-tête de la colonne des noms
cli-arg-hp_column = L’en-tête de la colonne des PV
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
import-note-party = Les héros forment le groupe « { $name } ». Pour tous les ajouter : add { $quoted }
import-note-unheaded = Des cellules sans en-tête ont été ignorées, la première en colonne { $column }.
import-note-wide = Les cellules au-delà de la colonne { $limit } ont été ignorées.
import-note-filled = Les lignes { $first } à { $last } ne font que répéter la ligne { $row }, et ont été ignorées.
import-note-more = Autres remarques, non affichées : { $more }.
import-dry-run = Rien n’a été écrit. L’import donnerait : { $counts }.
import-count-parties = { $count ->
    [one] 1 groupe
   *[other] { $count } groupes
}
import-count-encounters = { $count ->
    [one] 1 rencontre
   *[other] { $count } rencontres
}
import-skipped-alike = { $count } écartés
import-for-each = { $names } Pour chacun : { $cause }
import-listing = { $heading } : { $items }.
import-and-more = et { $more } de plus
import-item = { $name } ({ $detail })
import-cell = { $name } ({ $place }, « { $cell } »)
import-line = ligne { $line }
import-in-file = { $file }, { $place }
import-no-number = { $column } est ignoré là où ce n’est pas un nombre
import-ambiguous = { $column } est ignoré là où il peut se lire en décimales ou en milliers (écrivez-le sans séparateur de milliers, ou avec quatre décimales)
import-note-attack-cells = Une attaque demande un bonus et des dés, comme +4 et 1d6+2. Non lu
import-note-displaced = Colonnes ignorées, car une autre donne la même chose
import-note-rolls = Colonne ignorée, car elle contient des jets (intitulez-la « Bonus d’initiative » si ce sont des bonus)
import-note-hidden-rows = Lignes masquées de la feuille { $sheet }, lues elles aussi
import-note-hidden-sheets = Feuilles masquées, lues elles aussi
import-note-xlsb-percentages = Dans un xlsb, une cellule qui affiche 25 % est lue 0,25. S’il contient des pourcentages, enregistrez-le en xlsx et importez ce fichier.
import-note-kept = Gardent ce que la bibliothèque avait et qui manque au fichier (--replace le retire)
import-note-kept-members = « { $group } » garde ceux que le fichier ne cite pas (--replace les retire)
import-note-lost-members = « { $group } » perd ceux que le fichier ne cite pas
import-note-kept-samples = Ceux-ci gardent de l’exemple du même nom ce qui manque au fichier (--replace le retire)
import-note-heroes = « fight » n’amène pas les héros que nomment ces rencontres, ajoutez-les vous-même
import-note-conditions = Immunités à des états inconnus des règles, qui ne valent que contre un effet de ce nom exact
import-note-lore = Du texte sous la dernière action a été pris pour une description, et mis dans la note
import-note-samples = Sans actions, ils prennent la place d’exemples qui en avaient
import-note-encounters = Rencontres, que « fight NOM » lance
import-note-missing = « { $group } » se passe de ceux qui manquent à la bibliothèque (importez-les, puis recommencez)
import-note-count = « { $group } » se passe de ceux dont le nombre est illisible
import-note-files = { $cause } Fichiers ignorés
import-note-sisters = Les actions et les traits sont dans des fichiers à placer dans le même dossier. Introuvable
import-quoted = { $name } (« { $text } »)
import-note-unread = Lignes et valeurs non comprises
import-note-fields = Champs non lus
import-note-field = « { $field } » est ignoré pour
import-note-lists = Listes ignorées, faute de créatures
import-note-copy = Copies dont seuls les champs et pouvoirs nouveaux sont appliqués, et pas les autres retouches
import-note-initiative-advantage = L’avantage à l’initiative vous est laissé
import-note-text-after = Du texte sous un profil a été ignoré
import-playable = Jouable : attaques { $attacks }, sauvegardes { $saves }, attaques multiples { $multiattacks }.
import-reminders = Avec une part qui vous revient, affichée le moment venu : actions { $actions }, traits { $traits }.
import-share = { $read } sur { $seen }
import-unread-attacks = Attaques laissées en texte ({ $count })
import-unread-saves = Sauvegardes laissées en texte ({ $count })
import-unread-multiattacks = Attaques multiples laissées en texte ({ $count })
import-without-ac = Sans CA ({ $count })
import-without-abilities = Sans les six caractéristiques ({ $count })
import-without-actions = Sans actions ({ $count })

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
import-why-own = votre propre entrée, dans { $path }, porte ce nom et reste en place.
import-why-twice = une créature ou un groupe précédent de l’import porte ce nom.
import-why-edited = son entrée a été modifiée depuis l’import et reste en place. --replace l’écrase.
import-why-error = son nom est une valeur d’erreur du tableur.
import-why-no-base = son modèle, { $base }, manque à la bibliothèque. Importez-le d’abord.
import-why-no-members = la bibliothèque n’a aucune de ses créatures.
import-why-party-name = une créature porte le nom de ce groupe.
import-why-other-game = sa mise en page, { $layout }, n’est pas de la cinquième édition.
import-why-spreadsheet = Un tableur s’importe seul.
import-why-yaml = son YAML est erroné à la ligne { $line }. Vérifiez l’indentation, et mettez entre guillemets droits le texte qui contient un deux-points ou commence par « * ».
import-why-yaml-twice = son YAML redonne « { $key } » à la ligne { $line }.
import-why-yaml-size = son YAML dépasse la limite de { $limit } Mo ou de { $depth } niveaux, ou contient un alias dans un alias.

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
import-error-workbook = ce classeur est illisible : il est peut-être abîmé ou protégé par un mot de passe. Réenregistrez-le en xlsx, ods ou CSV.
import-error-open-quote = un guillemet de la ligne { $row } n’est jamais refermé.
import-error-two-columns = les colonnes « { $one } » et « { $other } » désignent la même chose. Renommez-en ou supprimez-en une.
import-error-header = { $has ->
    [2] aucune colonne ne s’intitule PV, HP ou Points de vie
    [1] aucune colonne ne s’intitule Nom ou Name
   *[other] aucune ligne ne porte les en-têtes Nom et PV, ou Name et HP
}. Trouvé : { $seen }.
import-error-pasted = Rien n’a été importé du texte collé : { $cause }
import-error-format = ce n’est ni du CSV, ni du TSV, ni du xlsx, ni de l’ods, ni du JSON, ni du texte.
import-error-no-table = il ne contient ni tableau aux en-têtes Nom et PV, ni profil avec ses lignes de CA et de PV.
import-error-pick = { $cause } Ou désignez les colonnes par --name-column et --hp-column.
import-error-no-column = aucune colonne ne s’intitule « { $column } ».
import-error-rules = il est lu comme des profils 5e, inutilisables dans { $asked }. Importez-le dans 5e, ou passez par un tableur.
import-error-folder = c’est un dossier dont aucune note ni aucun JSON ne contient de profil, de groupe ou de rencontre. Un tableur s’importe seul.
import-error-folder-size = ce dossier dépasse la limite de { $files } fichiers ou de { $limit } Mo de texte. Importez ses sous-dossiers un à un.
import-error-sister = il ne contient que des actions ou des traits d’Open5e. Importez Creature.json, du même dossier, qui le lit aussi.
import-error-other-json = son JSON ne vient d’aucun outil que Tactus lit : rien n’y porte de nom.
import-error-unknown-json = son JSON ne contient pas les profils d’un outil que Tactus lit. Ses champs sont : { $seen }. Passez par un tableur, ou par le profil en texte.
import-foreign-pdf = c’est un PDF, que Tactus ne lit pas. Copiez-en le texte d’un profil, et collez-le dans une partie 5e ou un fichier texte.
import-foreign-document = c’est un document de traitement de texte, que Tactus ne lit pas. Enregistrez-le en texte brut, ou collez un profil dans une partie 5e.
import-foreign-web-page = c’est une page web, que Tactus ne lit pas. Ouvrez-la dans un navigateur, copiez le profil et collez-le dans une partie 5e ou un fichier texte. Si vous vouliez télécharger un fichier, prenez le lien Raw ou Download du site, ou terminez l’adresse d’Open5e par &format=json.
import-foreign-xml = c’est du XML, que Tactus ne lit pas. Enregistrez-le en xlsx, ods ou CSV, ou collez un profil dans une partie 5e.
import-foreign-fight-club = c’est du XML de Fight Club, que Tactus ne lit pas. Importez-le dans Improved Initiative, puis importez ici l’export de cet outil.
import-foreign-foundry = il vient de Foundry VTT, que Tactus ne lit pas. Collez le texte du profil dans une partie 5e, ou listez nom, PV et CA dans un tableur.
import-foreign-tetra-cube = il vient du générateur Tetra-cube, dont Tactus ne lit pas les fichiers. Chargez-le là-bas, affichez son Markdown, et collez celui-ci dans une partie 5e ou un fichier texte.
import-foreign-beyond = il vient de D&D Beyond, que Tactus ne lit pas. Copiez le profil d’un monstre depuis sa page et collez-le dans une partie 5e. Listez nom, PV et CA des héros dans un tableur.
import-foreign-other = il vient de { $tool }, que Tactus ne lit pas. Collez le texte du profil dans une partie 5e, ou listez nom, PV et CA dans un tableur.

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
import-note-page = Le fichier n’est qu’une page d’une liste plus longue. Téléchargez-le de nouveau avec un « limit » plus élevé.
import-note-initiative = L’initiative s’ajoute au modificateur de Dextérité. Si la colonne l’inclut déjà, supprimez-la et importez de nouveau.

## Importing on screen

import-whole-folder = Tout ce dossier ou ce coffre
import-will-read = Montre ce qui serait importé
import-not-yet = Rien n’est encore écrit.
import-refused = Import impossible
import-close = Fermer
import-close-first = C’est un profil. Pour l’importer, fermez ceci puis collez-le de nouveau.
import-pick-name = Quelle colonne donne les noms ?
import-pick-hp = Quelle colonne donne les PV ?
import-proposal = Importer ?
import-way-add = Importer et ajouter à la partie
import-way-merge = Importer
import-way-replace = Importer et remplacer
import-way-side = Tous dans le camp : { $side }
import-will-write = L’écrit dans la bibliothèque, hors de portée de l’annulation.
import-section-outline = Si vous importez
import-section-skipped = Écartés
import-section-lacks = À votre charge
import-section-notes = Remarques
