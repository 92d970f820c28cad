ruleset-espri = Magie d’ESPRI

## Stats and roles

stat-spring = Printemps
stat-summer = Été
stat-autumn = Automne
stat-winter = Hiver
stat-time = Temps
stat-devotion = Dévotion
stat-rupture = Rupture
stat-prayers = Prières
stat-harmony = Harmonie
stat-talisman = Talisman
stat-liturgy = Liturgie
stat-wound = Blessure
stat-aggravation = Aggravation
stat-role = rôle
stat-guardian = Saison du Gardien
word-priestess = Prêtresse
word-sorcerer = Sorcier
word-none = aucun
word-pass = réussite
word-fail = échec
espri-guardian = Gardien { $season ->
    [spring] du Printemps
    [summer] de l’Été
    [autumn] de l’Automne
   *[winter] de l’Hiver
}
espri-outcome-critical-failure = échec critique
espri-outcome-failure = échec
espri-outcome-bitter = réussite amère
espri-outcome-success = réussite
espri-outcome-critical = réussite critique

## Commands

help-espri-add = Ajoute des créatures. Un lanceur est « guardian SAISON », « priestess » ou « sorcerer » ; les PV sont facultatifs.
help-espri-learn = Inscrit un Sortilège sur la liste d’un personnage, avec ses coûts habituels. Le lancer l’y inscrit aussi.
verb-board = Régler un quadrant
help-espri-board = Règle les gemmes d’un quadrant et les cases auréolées atteintes par sa Nymphe.
verb-cast = Lancer un sort
help-espri-cast = Paie et lance un Sortilège : « words » pour les Mots-Clés récoltés, « will » pour ceux qui expriment une volonté.
verb-extend = Modifier un Sortilège
help-espri-extend = Modifie un Sortilège actif. Une hausse se paie ; une baisse est gratuite.
verb-dismiss = Dissiper un Sortilège
help-espri-dismiss = Met fin à un Sortilège du lanceur, ou en libère des cibles.
verb-resist = Résister
help-espri-resist = Applique l’issue de la Résistance d’une cible. En nommer une autre la corrige.
verb-ritual = Rituel
help-espri-ritual = Commence un Rituel, qui prend du temps et aucune gemme. Son Appel est ensuite à résoudre.
verb-analyze = Analyser un Sortilège
help-espri-analyze = Dit ce qu’un Appel sous la Saison supposée révèle d’un Sortilège.
verb-oppose = Opposer deux Sortilèges
help-espri-oppose = Sur une même cible, seul le plus fort s’applique alors, diminué de l’Intensité de l’autre.
verb-liken = Assimiler deux Sortilèges
help-espri-liken = Sur une même cible, seul le plus fort s’applique alors.

## Keys

job-espri-cast = lancer
    .help = Lancer un Sortilège : son Coût, puis ses Mots-Clés au fil de la parole
job-espri-ritual = rituel
    .help = Commencer un Rituel
job-espri-extend = modifier
    .help = Modifier un Sortilège actif
job-espri-board = plateau
    .help = Régler les gemmes et les Nymphes
job-espri-resist = résister
    .help = Donner l’issue de la Résistance de la créature
job-espri-analyze = analyser
    .help = Analyser un Sortilège

## Fields

field-role = rôle
field-other-spell = autre sort
field-season = Saison
field-subtlety = Subtilité
field-range = portée
field-area = aire
field-duration = durée
field-intensity = intensité
field-adjust = ajustement
field-words = récoltés
field-will = voulus
field-surplus = surplus vers
field-from = Temps pris en
field-outcome = issue
field-helpers = participants
field-extra = heures en plus
field-instant = instantané
field-wound = Blessure
field-gems = gemmes
field-time = Temps
field-rupture = Rupture
field-nymph = Nymphe
