## Files

error-file = { $path } : { $cause }.
file-not-found = ce fichier n’existe pas
file-denied = l’accès est refusé
file-full = il n’y a plus de place pour écrire
file-is-folder = c’est un dossier
error-output = La sortie n’a pas pu être écrite : { $cause }.
error-at-line = ligne { $line } : { $cause }
error-settings = Les réglages de { $path } n’ont pas été appliqués : { $cause }

## Saves

error-game-name = « { $name } » ne peut pas être un nom de partie.
    .hint = Évitez barres obliques, deux-points, guillemets et point initial.
error-game-exists = { $path } existe déjà.
    .hint = Ouvrez-le, ou choisissez un autre nom.
error-no-such-game = Il n’y a pas de partie « { $name } » dans { $folder }.
    .hint = Au plus proche : { $near }.
error-no-save = { $path } n’est pas une sauvegarde de Tactus (ligne { $line }).
    .hint = Le fichier est intact. « tactus list » montre les parties.
error-newer-format = { $path } est au format { $version }, d’un Tactus plus récent.
    .hint = Le fichier est intact. Mettez Tactus à jour pour l’ouvrir.
error-damaged = { $path } est endommagé à la ligne { $line }.
    .hint = Le fichier est intact. « tactus check PARTIE --repair » copie la partie jusque-là.
error-torn = { $path } est tronqué à sa dernière ligne, { $line }.
    .hint = Ouvrir la partie écarte cette ligne et la met de côté ; --repair fait une copie sans elle.
error-nothing-to-repair = Aucun enregistrement de { $path } n’est récupérable.
error-locked = Un autre Tactus joue { $path }.
    .hint = Quittez-le, ou suivez la partie avec « tactus watch ».
error-save-changed = Autre chose a modifié, déplacé ou supprimé { $path }.
    .hint = Tactus n’écrira pas par-dessus.
error-other-rules = { $path } est une partie de { $own }, pas de { $asked }.
    .hint = Retirez --rules, ou prenez une autre sauvegarde.
error-encode = Une étape n’a pas pu être mise par écrit : { $cause }.
error-no-record = L’enregistrement { $number } est illisible.
notice-torn = La ligne { $line } de { $path } était tronquée. La partie reprend à la ligne précédente ; le reste est gardé dans { $aside }.
notice-torn-skipped = La ligne { $line } de { $path } est tronquée et a été ignorée.
notice-shorter = { $path } a { $has } enregistrements, contre { $had } à la dernière séance. La partie reprend d’après son contenu.
notice-unclosed = { $path } s’arrêtait après la ligne { $line }, sans crochet final. La partie reprend là.
notice-empty = { $path } était vide : une nouvelle partie y commence.
list-folder = { $count ->
    [0] Aucune partie
    [one] Une partie
   *[other] { $count } parties
} dans { $folder }
check-whole = { $path } est intact : { $records ->
    [one] un enregistrement
   *[other] { $records } enregistrements
}.
check-repaired = { $fault } Les enregistrements valides qui précèdent ({ $records }) sont dans { $path }.
