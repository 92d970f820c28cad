## Terms that several rulesets use

action-bite = Bite
damage-cold = cold
damage-fire = fire
damage-poison = poison
effect-prone = Prone
field-breath = breath
field-hours = hours
field-level = level
field-spell = spell
stat-acrobatics = Acrobatics
stat-athletics = Athletics
stat-attack = Attack
stat-defence = Defence
stat-fatigue = Fatigue
stat-perception = Perception
stat-resilience = Resilience
stat-size = Size
stat-speed = Speed
stat-survival = Survival
stat-vitality = Vitality
verb-learn = Learn
word-hold = hold
word-release = release
