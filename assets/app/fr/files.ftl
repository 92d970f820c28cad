## Files

error-file = { $path } : { $cause }.
file-not-found = ce fichier n’existe pas
file-denied = l’accès est refusé
file-full = il n’y a plus de place pour écrire
file-is-folder = c’est un dossier
file-too-large = il dépasse la limite de { $limit } Mo
error-output = La sortie n’a pas pu être écrite : { $cause }.
error-at-line = ligne { $line } : { $cause }
error-settings = Les réglages de { $path } n’ont pas été appliqués : { $cause }

## Saves

error-game-name = « { $name } » ne peut pas être un nom de partie.
    .hint = Évitez barres obliques, deux-points, guillemets et point initial.
error-game-name-reserved = « { $name } » ne peut pas être un nom de partie : Windows le réserve à un périphérique.
    .hint = Choisissez-en un autre, pour que la partie puisse être copiée sur tout ordinateur.
error-game-exists = { $path } existe déjà.
    .hint = Ouvrez-le, ou choisissez un autre nom.
error-no-such-game = Il n’y a pas de partie « { $name } » dans { $folder }.
    .hint = Au plus proche : { $near }.
error-no-save = { $path } n’est pas une sauvegarde de Tactus (ligne { $line }).
    .hint = Le fichier est intact. « tactus list » montre les parties.
error-newer-format = { $path } est au format { $version }, d’un Tactus plus récent.
    .hint = Le fichier est intact. Mettez Tactus à jour pour l’ouvrir.
error-damaged = { $path } est endommagé à la ligne { $line }.
    .hint = Le fichier est intact. « tactus check PARTIE --repair » copie tout ce qui est récupérable.
error-torn = { $path } est tronqué à sa dernière ligne, { $line }.
    .hint = Ouvrir la partie écarte cette ligne et la met de côté ; --repair fait une copie sans elle.
error-nothing-to-repair = Aucune partie n’est récupérable dans { $path } : son premier enregistrement, qui nomme les règles, est illisible.
error-locked = Un autre Tactus joue { $path }.
    .hint = Quittez-le, ou suivez la partie avec « tactus watch ».
error-save-changed = Autre chose a modifié, déplacé ou supprimé { $path }.
    .hint = Tactus n’écrira pas par-dessus.
error-other-rules = { $path } est une partie de { $own }, pas de { $asked }.
    .hint = Retirez --rules, ou prenez une autre sauvegarde.
error-encode = Une étape n’a pas pu être mise par écrit : { $cause }.
error-record-size = Une étape dépasse la limite de { $limit } Mo une fois écrite.
    .hint = Annulez-la, puis enregistrez la partie ailleurs.
error-rescued = { $fault } La partie, avec { $whole ->
    [yes] toutes ses étapes
   *[no] son dernier état mais sans son historique
}, a été mise à l’abri dans { $path }.
    .hint = Reprenez-la avec « tactus open » et ce chemin.
error-not-rescued = { $fault } Aucune sauvegarde de secours n’a pu être écrite : les dernières étapes sont peut-être perdues.
notice-rescue = Une partie n’a pas pu être enregistrée, et ses dernières étapes sont dans { $path }. Ouvrez ce fichier pour les reprendre, ou supprimez-le.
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

## Repairs

check-salvaged = { $kept ->
    [one] Un enregistrement est
   *[other] { $kept } enregistrements sont
} maintenant dans { $path }, et l’état qui en résulte est cohérent. { $lost ->
    [0] Aucun n’a été écarté.
    [one] Un seul a été écarté : vérifiez ce qu’il aurait changé.
   *[other] { $lost } ont été écartés : vérifiez ce qu’ils auraient changé.
}
repair-line = Ligne { $line }
repair-lines = Lignes { $first } à { $last }
repair-remark = { $lines } : { $what }
repair-header = en-tête abîmé. Un nouveau a été écrit.
repair-edited = contenu modifié après coup, et gardé avec la modification.
repair-repeated = contenu écarté, car répété ou déplacé.
repair-unreadable = contenu écarté, car illisible.
repair-unreadable-step = contenu écarté, car illisible. C’était « { $commands } ».
repair-missing = { $count ->
    [one] l’enregistrement qui précède manque
   *[other] les { $count } enregistrements qui précèdent manquent
}.
repair-stranger = l’arrivée de { $name } est perdue : cette créature est écartée à partir d’ici.
repair-unsound = « { $commands } » a été écarté, car { $flaw }.
repair-flaw-clock = il en résulte une heure impossible
repair-flaw-creatures = il en résulte trop de créatures
repair-flaw-meter = il en résulte pour { $who } des PV ou une réserve impossibles
log-lost-step = Une étape a été perdue ici, quand la sauvegarde a été endommagée.

## Usual mistakes in a RON file

ron-comma = il manque une virgule.
ron-two-commas = deux virgules se suivent.
ron-decimal-comma = « { $whole },{ $decimals } » contient une virgule. Écrivez les décimales avec un point, comme { $whole }.{ $decimals }, et les milliers sans séparateur.
ron-comment = un commentaire commence par //, pas par { $sign }.
ron-other-sign = écrivez « { $wanted } » à la place de « { $found } ».
ron-quotes = le texte se met entre guillemets droits doubles ("), pas { $sign }.
ron-open-quote = un guillemet n’est pas refermé. Dans un texte, écrivez-le \".
ron-dice = les dés se mettent entre guillemets, comme "{ $dice }".
ron-bare-number = écrivez le nombre { $number } seul, sans unité, espace ni fraction.
ron-no-quotes = { $word } s’écrit ici sans guillemets.
ron-quoted-field = le nom du champ { $field } s’écrit sans guillemets.
ron-unmatched = le « { $sign } » de la ligne { $line } { $closed ->
    [yes] est refermé par « { $found } » : il manque une parenthèse, ou il y en a une de trop
   *[no] n’est jamais refermé
}.
ron-backslash = dans un texte, la barre oblique inverse se double : \\.
ron-open-comment = un commentaire ouvert par /* n’est jamais refermé par */.
ron-control = il y a ici un caractère de contrôle invisible.
ron-empty = le fichier est vide, ou ne contient que des commentaires.
ron-deep = les parenthèses sont trop imbriquées.
ron-length = ces parenthèses n’ont pas le bon nombre de valeurs ({ $found }).
ron-unexpected = « { $sign } » ne peut pas venir ici.
ron-key-twice = « { $key } » apparaît deux fois, et seule la dernière valeur compte.
notice-in-file = { $path }, { $cause }
notice-stray-house = { $path } n’est pas lu. Les règles maison vont dans { $folder }, dans un fichier au nom de leurs règles : { $names }.

## Amending

amend-files-changed = Elle a utilisé la bibliothèque, des règles maison ou un scénario qui ont changé depuis, et que cette ancienne sauvegarde n’a pas gardés. Remettez-les tels qu’ils étaient, ou annulez jusqu’à cette étape.
