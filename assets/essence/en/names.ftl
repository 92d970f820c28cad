ruleset-essence = Essence & Energy

## Stats, sizes and terrains

stat-melee = Melee
stat-ranged = Ranged
stat-bite = Bite
stat-claws = Claws
stat-armour = Armour
stat-reaction = Reaction
stat-might = Might
stat-psyche = Psyche
stat-harvest = Harvest
stat-load = Load
stat-coins = Lucky coins
stat-insanity = Insanity
stat-essence = Essence
stat-resist = resistance
stat-resist-effect = resistance to effects
stat-vision = Vision
pool-essence = Essence
damage-age = age
damage-durability = durability
damage-fall = fall
size-tiny = tiny
size-small = small
size-medium = medium
size-large = large
size-huge = huge
size-gargantuan = gargantuan
size-gigantic = gigantic
size-colossal = colossal
terrain-desert = desert
terrain-forest = forest
terrain-hills = hills
terrain-mountains = mountains
terrain-ocean = ocean
terrain-plains = plains
terrain-underground = underground

## Commands

help-essence-init = Sets initiative, or with no score rolls it.
help-essence-muster = Starts a fight, but leaves round 1 to “next”, so that the players can call out their initiative.
help-essence-next = Goes to the next turn; outside a fight, to the next event.
verb-check = Check
help-essence-check = Rolls a chaining d10 plus a skill. A helper, or resistance to the effect, makes it lucky.
verb-attack = Attack
help-essence-attack = Rolls attack, defence and chaining damage, less armour. Without “damage”, it repeats the last.
help-essence-learn = Gives a creature an attack: a skill and its damage. Attacking does so too.
help-essence-damage = Deals damage past armour, halved by resistance. Its dice chain if written so: 2d6c.
help-essence-gain = Adds to a pool, or to lucky coins.
help-essence-spend = Spends from a pool, actions or coins. When essence is short, health pays the whole cost.
verb-odds = Odds
help-essence-odds = Gives the exact chance that a skill value meets a DR, chains included.
verb-forage = Forage
help-essence-forage = A Survival check to find water, game or north.
verb-deprive = Deprive
help-essence-deprive = Starts hunger or thirst.
verb-supply = Supply
help-essence-supply = Ends hunger or thirst.
verb-breath = Breath
help-essence-breath = Holds breath, for 10 s a point of vitality, or releases it.
verb-share = Share a space
help-essence-share = Puts allies of different sizes in one space, which may make the larger unlucky.
verb-light = Set the light
help-essence-light = Day or night outdoors, lit or dark indoors: how far each type of vision sees.

## Keys

job-essence-attack = attack
    .help = Attack: one of the creature’s attacks, then a target
job-essence-check = check
    .help = Check: a skill and a DR, with the odds
job-essence-spend = essence
    .help = Spend essence, or health in an Adrenaline Rush
job-essence-action = use action
    .help = Count one action, for a move or anything else
job-essence-survival = survival
    .help = Breath, hunger, thirst, foraging, space, vision and light

## Fields

field-skill = skill
field-dr = DR
field-crit = chains from
field-lucky = lucky
field-unlucky = unlucky
field-helped = helped by
field-against = against effect
field-hunting = hunting
field-bonus = bonus
field-sought = looks for
field-supply = of
field-with = with
field-light = light
field-underwater = underwater
word-water = water
word-game = game
word-north = north
word-food = food
word-day = day
word-night = night
word-lit = lit
word-dark = dark
