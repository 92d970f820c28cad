## Abilities, skills and other stats

stat-str = Str
stat-str-save = Str save
stat-dex = Dex
stat-dex-save = Dex save
stat-con = Con
stat-con-save = Con save
stat-int = Int
stat-int-save = Int save
stat-wis = Wis
stat-wis-save = Wis save
stat-cha = Cha
stat-cha-save = Cha save
stat-animal-handling = Animal handling
stat-arcana = Arcana
stat-deception = Deception
stat-history = History
stat-insight = Insight
stat-intimidation = Intimidation
stat-investigation = Investigation
stat-medicine = Medicine
stat-nature = Nature
stat-performance = Performance
stat-persuasion = Persuasion
stat-religion = Religion
stat-sleight-of-hand = Sleight of hand
stat-stealth = Stealth
stat-ac = AC
stat-initiative = Initiative
stat-exhaustion = Exhaustion
stat-death-saves = Death saves
stat-hit-die = Hit Die
stat-spell-dc = Spell DC
stat-cr = CR
stat-warlock = Warlock
stat-humanoid = Humanoid
stat-fiend = Fiend
stat-celestial = Celestial
stat-elemental = Elemental
stat-undead = Undead
stat-aberration = Aberration
stat-beast = Beast
stat-construct = Construct
stat-dragon = Dragon
stat-fey = Fey
stat-giant = Giant
stat-monstrosity = Monstrosity
stat-ooze = Ooze
stat-plant = Plant
stat-temp-hp = temporary HP
stat-elf = Elf
stat-darkvision = Darkvision
stat-blindsight = Blindsight
stat-truesight = Truesight
stat-immune = immune
stat-vulnerable = vulnerable
stat-patron = patron
stat-pact = pact

## Pools

pool-pact-slots = Slots
pool-hit-dice = Hit Dice
pool-legendary = Legendary
pool-slots-1 = Slots 1
pool-slots-2 = Slots 2
pool-slots-3 = Slots 3
pool-slots-4 = Slots 4
pool-slots-5 = Slots 5
pool-slots-6 = Slots 6
pool-slots-7 = Slots 7
pool-slots-8 = Slots 8
pool-slots-9 = Slots 9

## Damage types

damage-acid = acid
damage-bludgeoning = bludgeoning
damage-force = force
damage-lightning = lightning
damage-necrotic = necrotic
damage-piercing = piercing
damage-psychic = psychic
damage-radiant = radiant
damage-slashing = slashing
damage-thunder = thunder
damage-all = all

## Patrons and pacts

patron-fiend = The Fiend
patron-immortal = The Immortal Lord
patron-deep = The Power of the Depths
patron-extradimensional = The Extradimensional Entity
patron-two-faced = Lord Two-Faces
patron-ancient-wood = The Ancient Wood
pact-chain = Pact of the Chain
pact-blade = Pact of the Blade
pact-tome = Pact of the Tome
word-intact = intact
word-mutilated = mutilated
word-destroyed = destroyed

## Actions

action-pact-weapon = Pact Weapon
action-claws = Claws
action-scimitar = Scimitar
action-shortbow = Shortbow
action-greatclub = Greatclub
action-tail = Tail
action-cinder-breath = Cinder Breath
action-tail-sweep = Tail Sweep
action-wing-beat = Wing Beat
action-legendary-resistance = Legendary Resistance
action-slam = Slam
action-longsword = Longsword
action-mace = Mace
action-parry = Parry
