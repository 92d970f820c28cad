## Stats and pools

stat-cunning = Cunning
stat-memory = Memory
stat-psychology = Psychology
stat-ap-rate = A.P. a second
stat-cooldown-modifier = Cooldown modifier
stat-soak = Soak
stat-minion = Minion
stat-flux = Flux
pool-flux = Flux

## Actions

action-support = Support
action-opportunity-attack = Opportunity Attack
action-dodge = Dodge
action-shortsword = Shortsword
action-crossbow = Crossbow
action-spear = Spear
action-shield = Shield
action-maul = Maul
action-howl = Howl
action-club = Club
action-tusks = Tusks
action-hex = Hex
action-sword = Sword
action-axe = Axe
action-dagger = Dagger
action-bow = Bow
action-sling = Sling
action-staff = Staff
action-mend = Mend
action-fire-bolt = Fire bolt
action-web = Web
action-beak = Beak
action-gaze = Gaze

## Critical injuries

injury-dazed = Dazed
injury-feeble = Feeble
injury-exhausted = Exhausted
injury-tired = Tired
injury-broken = Broken
injury-weak = Weak
injury-latterity = Latterity
injury-strength-disability = Strength disability
injury-agility-disability = Agility disability
injury-physical-vulnerability = Physical vulnerability
injury-intelligence-disability = Intelligence disability
injury-sagacity-disability = Sagacity disability
injury-psychic-vulnerability = Psychic vulnerability
injury-physical-wound = Physical wound
injury-physical-weakness = Physical weakness
injury-psychic-wound = Psychic wound
injury-psychic-weakness = Psychic weakness
injury-paralyzed = Paralyzed
injury-confused = Confused
injury-amputated-left-leg = Amputated (Left Leg)
injury-amputated-right-leg = Amputated (Right Leg)
injury-amputated-left-arm = Amputated (Left Arm)
injury-amputated-right-arm = Amputated (Right Arm)
injury-deaf = Deaf
injury-mute = Mute
injury-blind = Blind
injury-coma = Coma
injury-bleeding = Bleeding
injury-the-end-is-near = The end is near
injury-death = Death
