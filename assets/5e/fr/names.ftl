## Abilities, skills and other stats

stat-str = For
stat-str-save = JdS For
stat-dex = Dex
stat-dex-save = JdS Dex
stat-con = Con
stat-con-save = JdS Con
stat-int = Int
stat-int-save = JdS Int
stat-wis = Sag
stat-wis-save = JdS Sag
stat-cha = Cha
stat-cha-save = JdS Cha
stat-animal-handling = Dressage
stat-arcana = Arcanes
stat-deception = Supercherie
stat-history = Histoire
stat-insight = Perspicacité
stat-intimidation = Intimidation
stat-investigation = Investigation
stat-medicine = Médecine
stat-nature = Nature
stat-performance = Représentation
stat-persuasion = Persuasion
stat-religion = Religion
stat-sleight-of-hand = Escamotage
stat-stealth = Discrétion
stat-ac = CA
stat-initiative = Initiative
stat-exhaustion = Épuisement
stat-death-saves = Jets contre la mort
stat-hit-die = Dé de vie
stat-spell-dc = DD des sorts
stat-cr = FP
stat-warlock = Sorcier
stat-humanoid = Humanoïde
stat-fiend = Fiélon
stat-celestial = Céleste
stat-elemental = Élémentaire
stat-undead = Mort-vivant
stat-aberration = Aberration
stat-beast = Bête
stat-construct = Artificiel
stat-dragon = Dragon
stat-fey = Fée
stat-giant = Géant
stat-monstrosity = Monstruosité
stat-ooze = Vase
stat-plant = Plante
stat-temp-hp = PV temporaires
stat-elf = Elfe
stat-darkvision = Vision dans le noir
stat-blindsight = Vision aveugle
stat-truesight = Vision parfaite
stat-immune = immunité
stat-vulnerable = vulnérabilité
stat-patron = protecteur
stat-pact = pacte

## Pools

pool-pact-slots = Emplacements
pool-hit-dice = Dés de vie
pool-legendary = Légendaires
pool-slots-1 = Empl. 1
pool-slots-2 = Empl. 2
pool-slots-3 = Empl. 3
pool-slots-4 = Empl. 4
pool-slots-5 = Empl. 5
pool-slots-6 = Empl. 6
pool-slots-7 = Empl. 7
pool-slots-8 = Empl. 8
pool-slots-9 = Empl. 9

## Damage types

damage-acid = acide
damage-bludgeoning = contondant
damage-force = force
damage-lightning = foudre
damage-necrotic = nécrotique
damage-piercing = perforant
damage-psychic = psychique
damage-radiant = radiant
damage-slashing = tranchant
damage-thunder = tonnerre
damage-all = tout

## Patrons and pacts

patron-fiend = Le fiélon
patron-immortal = Le seigneur immortel
patron-deep = La puissance des profondeurs
patron-extradimensional = L’entité extra-dimensionnelle
patron-two-faced = Le seigneur Deux-visages
patron-ancient-wood = Le Bois Ancien
pact-chain = Pacte de la chaîne
pact-blade = Pacte de la lame
pact-tome = Pacte du grimoire
word-intact = intact
word-mutilated = mutilé
word-destroyed = détruit

## Actions

action-pact-weapon = Arme de pacte
action-claws = Griffes
action-scimitar = Cimeterre
action-shortbow = Arc court
action-greatclub = Massue
action-tail = Queue
action-cinder-breath = Souffle de cendres
action-tail-sweep = Coup de queue
action-wing-beat = Battement d’ailes
action-legendary-resistance = Résistance légendaire
action-slam = Coup
action-longsword = Épée longue
action-mace = Masse d’armes
action-parry = Parade
