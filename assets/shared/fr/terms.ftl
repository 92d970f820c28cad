## Stats and effects that several rulesets have

stat-attack = Attaque
stat-defence = Défense
stat-fatigue = Fatigue
stat-size = Taille
stat-speed = Vitesse
stat-vitality = Vitalité
effect-prone = À terre
stat-resilience = Résilience
verb-learn = Apprendre
stat-perception = Perception
field-breath = souffle
word-hold = retenir
word-release = respirer
