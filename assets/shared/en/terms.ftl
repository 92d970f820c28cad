## Stats and effects that several rulesets have

stat-attack = Attack
stat-defence = Defence
stat-fatigue = Fatigue
stat-size = Size
stat-speed = Speed
stat-vitality = Vitality
effect-prone = Prone
stat-resilience = Resilience
verb-learn = Learn
stat-perception = Perception
field-breath = breath
word-hold = hold
word-release = release
