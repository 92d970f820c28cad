## Words and names that a command cannot take

error-line-limit = La ligne dépasse { $limit } caractères.
    .hint = Raccourcissez-la ou coupez-la en deux.
error-line-control = La ligne contient un caractère de contrôle.
    .hint = Retapez-la en texte simple.
error-open-quote = Un guillemet n’est pas refermé.
    .hint = Refermez-le après le nom.
error-no-such-command = Cette partie n’a pas de commande « { $word } ».
    .hint = Au plus proche : { $near }.
error-missing = Il manque quelque chose : { $what }.
    .hint = Usage : { $usage }
error-needs-word = La commande a besoin de « { $word } ».
    .hint = Ajoutez-le, avec sa valeur.
error-unexpected-word = « { $word } » n’a pas sa place ici.
    .hint = Un nom à espaces prend des guillemets, une liste des virgules. Usage : { $usage }
error-twice = « { $word } » apparaît deux fois.
    .hint = N’en gardez qu’un.
error-not-a-choice = « { $word } » ne fait pas partie de : { $choices }.
    .hint = Au plus proche : { $near }.
error-not-a-number = « { $word } » n’est pas un nombre.
    .hint = Écrivez-le en chiffres, comme 12 ou -3.
error-not-in-range = { $word } n’est pas permis ici.
    .hint = Donnez un entier de { $min } à { $max }.
error-number-limit = Un nombre dépasse la limite de ±{ $limit }.
    .hint = Prenez-en un plus petit.
error-not-a-duration = « { $word } » n’est pas une durée.
    .hint = Écrivez 90, 5m, 1h30, 3j ou 3r.
error-duration-limit = Cela dépasse la limite de { $years } ans.
    .hint = Prenez une durée plus courte.
error-not-an-hour = « { $word } » n’est pas une heure.
    .hint = Écrivez-la comme 14:07.
error-name-limit = Un nom compte au plus { $limit } caractères.
    .hint = Raccourcissez-le.
error-name-control = Le nom contient un caractère de contrôle.
    .hint = Retapez-le en texte simple.
error-name-empty = Il manque un nom.
    .hint = Tapez-en un.
error-name-reserved = Les commandes liraient « { $name } » comme un groupe, un nombre ou un résultat.
    .hint = Choisissez un autre nom.
error-name-taken = Une autre créature s’appelle { $name }.
    .hint = Choisissez un autre nom.
error-no-creatures = Il n’y a encore personne dans la partie.
    .hint = Ajoutez d’abord une créature.
error-no-such-creature = Personne ne s’appelle « { $name } ».
    .hint = Au plus proche : { $near }.
error-ambiguous = « { $name } » peut désigner { $candidates }.
    .hint = Tapez la suite du nom, ou sa lettre.
error-empty-group = « { $name } » ne désigne personne.
    .hint = Nommez une créature ou un autre groupe.
error-one-creature = « { $name } » désigne plusieurs créatures.
    .hint = N’en nommez qu’une ici.
error-dead = { $who } n’est plus en vie.
    .hint = « revive » ramène une créature.
error-all-dead = Plus personne n’est en vie parmi « { $name } ».
    .hint = « revive » ramène une créature.
error-ron = ligne { $line } : { $cause }

## Dice

error-dice = Dés incorrects à la colonne { $column }, { $place } : { $fault }.
    .hint = Écrivez-les comme 7, 2d6+1 ou 4d6dl1.
dice-expected-value = il faut ici un nombre ou un dé
dice-expected-sides = il manque le nombre de faces du dé
dice-unexpected = ce n’est pas une notation de dés
dice-unclosed = une parenthèse n’est pas refermée
dice-too-deep = pas plus de { $limit } niveaux de parenthèses
dice-too-many = pas plus de { $limit } dés par expression
dice-too-large = les nombres restent entre ±{ $limit }
dice-zero = ceci ne peut pas valoir 0
dice-always-explodes = ce dé exploserait sans fin
dice-chain-face = une chaîne part d’une face du dé supérieure à 1
dice-keep-count = il n’y a pas assez de dés à garder ou à écarter
error-dice-division = Les dés divisent par zéro.
    .hint = Changez le diviseur.
error-dice-face = Un d{ $sides } ne peut pas faire { $face }.
    .hint = Donnez une face de 1 à { $sides }.
error-dice-total = { $dice } ne peut pas faire { $total }.
    .hint = Donnez le total, ou chaque face.
error-dice-left-over = Il ne restait aucun dé pour { $faces }.
    .hint = Ne donnez que les faces nécessaires.
error-dice-other = Il lui faudrait d’autres dés que les siens.
error-not-a-face = « { $word } » n’est pas une face de dé.
    .hint = « dice » vient en dernier, suivi de nombres entiers.
error-no-faces = « dice » n’est suivi d’aucune face.
    .hint = Écrivez les faces à la suite, comme « dice 12 4 ».
roll-damage = dégâts
roll-healing = soins
roll-hp = PV de { $name }
roll-count = nombre de { $name }
roll-loose = jet

## Lengths of time

span-seconds = { $seconds } s
span-minutes = { $minutes } min
span-minutes-seconds = { $minutes } min { $seconds }
span-hours = { $hours } h
span-hours-minutes = { $hours } h { $minutes }
span-days = { $days } j
span-days-hours = { $days } j { $hours } h

## What is wrong in a RON file

ron-unknown = « { $word } » ne fait pas partie de : { $known }.
ron-missing = il manque le champ « { $field } ».
ron-twice = le champ « { $field } » apparaît deux fois.
ron-sign = il faut « { $signs } » ici, ou à la fin de la ligne précédente.
ron-text = il faut ici du texte entre guillemets droits (").
ron-whole = il faut ici un nombre entier.
ron-number = il faut ici un nombre, comme 2 ou 1.5.
ron-range = ce nombre est hors limites.
ron-word = il faut ici un mot sans guillemets.
ron-short = le fichier s’arrête trop tôt ; une parenthèse est peut-être restée ouverte.
ron-long = il y a du texte après la dernière parenthèse.
ron-other = { $cause }.
error-roll-gone = Ce jet n’est plus attendu.
