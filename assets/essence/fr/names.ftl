ruleset-essence = Essence & Energy

## Stats, sizes and terrains

stat-melee = Mêlée
stat-ranged = Tir
stat-bite = Morsure
stat-claws = Griffes
stat-armour = Armure
stat-reaction = Réaction
stat-might = Puissance
stat-psyche = Psyché
stat-harvest = Récolte
stat-load = Charge
stat-coins = Pièces de chance
stat-insanity = Folie
stat-essence = Essence
stat-resist = résistance
stat-resist-effect = résistance aux effets
stat-vision = Vision
pool-essence = Essence
damage-age = âge
damage-durability = durabilité
damage-fall = chute
size-tiny = minuscule
size-small = petite taille
size-medium = taille moyenne
size-large = grande taille
size-huge = énorme
size-gargantuan = gargantuesque
size-gigantic = gigantesque
size-colossal = taille colossale
terrain-desert = désert
terrain-forest = forêt
terrain-hills = collines
terrain-mountains = montagnes
terrain-ocean = océan
terrain-plains = plaines
terrain-underground = souterrain

## Commands

help-essence-init = Fixe l’initiative, ou la lance s’il n’y a pas de score.
help-essence-muster = Ouvre un combat, mais laisse le round 1 à « next », le temps que les joueurs annoncent leur initiative.
help-essence-next = Passe au tour suivant ; hors combat, au prochain événement.
verb-check = Jet
help-essence-check = Lance un d10 à enchaînement, plus une compétence. Une aide, ou la résistance à l’effet, le rend chanceux.
verb-attack = Attaquer
help-essence-attack = Lance attaque, défense et dégâts à enchaînement, moins l’armure. Sans « damage », reprend les derniers.
help-essence-learn = Donne une attaque à une créature : une compétence et ses dégâts. Attaquer le fait aussi.
help-essence-damage = Inflige des dégâts sans armure, divisés par la résistance. Les dés s’enchaînent s’ils sont écrits ainsi : 2d6c.
help-essence-gain = Ajoute à une réserve, ou aux pièces de chance.
help-essence-spend = Dépense une réserve, des actions ou des pièces. Si l’essence manque, la santé paie tout le coût.
verb-odds = Chances
help-essence-odds = Donne les chances exactes d’atteindre un ND avec une compétence, enchaînements compris.
verb-forage = Chercher
help-essence-forage = Un jet de Survie pour trouver de l’eau, du gibier ou le nord.
verb-deprive = Priver
help-essence-deprive = Fait commencer la faim ou la soif.
verb-supply = Ravitailler
help-essence-supply = Met fin à la faim ou à la soif.
verb-breath = Souffle
help-essence-breath = Retient son souffle, 10 s par point de vitalité, ou le relâche.
verb-share = Partager un espace
help-essence-share = Place dans un même espace des alliés de tailles différentes ; le plus grand peut en être malchanceux.
verb-light = Régler la lumière
help-essence-light = Jour ou nuit dehors, éclairé ou noir dedans : la portée de chaque type de vision en dépend.

## Keys

job-essence-attack = attaque
    .help = Attaquer : une attaque de la créature, puis une cible
job-essence-check = jet
    .help = Jet : une compétence et un ND, avec les chances
job-essence-spend = essence
    .help = Dépenser de l’essence, ou de la santé par poussée d’adrénaline
job-essence-action = une action
    .help = Compter une action, pour un déplacement ou autre chose
job-essence-survival = survie
    .help = Souffle, faim, soif, recherches, espace, vision et lumière

## Fields

field-skill = compétence
field-dr = ND
field-crit = enchaîne dès
field-lucky = chanceux
field-unlucky = malchanceux
field-helped = aidé par
field-against = contre l’effet
field-hunting = chasse
field-bonus = bonus
field-sought = cherche
field-supply = en
field-with = avec
field-light = lumière
field-underwater = sous l’eau
word-water = eau
word-game = gibier
word-north = nord
word-food = nourriture
word-day = jour
word-night = nuit
word-lit = éclairé
word-dark = noir
