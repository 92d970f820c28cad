## Terms that several rulesets use

action-bite = Morsure
damage-cold = froid
damage-fire = feu
damage-poison = poison
effect-prone = À terre
field-breath = souffle
field-hours = heures
field-level = niveau
field-spell = sort
stat-acrobatics = Acrobatie
stat-athletics = Athlétisme
stat-attack = Attaque
stat-defence = Défense
stat-fatigue = Fatigue
stat-perception = Perception
stat-resilience = Résilience
stat-size = Taille
stat-speed = Vitesse
stat-survival = Survie
stat-vitality = Vitalité
verb-learn = Apprendre
word-hold = retenir
word-release = respirer
