## Cibles et effectifs

verb-aim = Choix des cibles
help-shared-aim = Dit qui visent les tactiques : pour les deux camps, un camp, ou quelques créatures.
verb-lineup = Rencontre à d’autres effectifs
help-shared-lineup = Lance une rencontre préparée avec ces effectifs, un par ligne.
aim-spread = réparties
aim-weakest = le plus faible
aim-random = au hasard
aiming-party = le groupe
aiming-foe = les adversaires
word-spread = réparties
word-weakest = le plus faible
word-random = au hasard
field-aim = cibles
field-counts = effectifs
field-encounter = rencontre
log-aim = Cibles pour { $who } : { $aim }.
error-no-encounter = Il n’y a pas de rencontre « { $name } ».
    .hint = Au plus proche : { $near }.
error-lineup-counts = { $name } demande un nombre par ligne : { $lines } en tout, séparés par des virgules.

## Ce que les tactiques ne savent pas jouer

forecast-no-attack = aucune attaque.
forecast-only-a-name = { $what } n’a rien que Tactus sache jouer.
forecast-lacks-stat = { $what } demande { $stat }, qui lui manque.
