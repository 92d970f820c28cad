## Stats and pools

stat-cunning = Ruse
stat-memory = Mémoire
stat-psychology = Psychologie
stat-ap-rate = PA par seconde
stat-cooldown-modifier = Modif. de récupération
stat-soak = Absorption
stat-minion = Sbire
stat-flux = Flux
pool-flux = Flux

## Actions

action-support = Soutien
action-opportunity-attack = Attaque d’opportunité
action-dodge = Esquive
action-shortsword = Épée courte
action-crossbow = Arbalète
action-spear = Lance
action-shield = Bouclier
action-maul = Lacération
action-howl = Hurlement
action-club = Gourdin
action-tusks = Défenses
action-hex = Maléfice
action-sword = Épée
action-axe = Hache
action-dagger = Dague
action-bow = Arc
action-sling = Fronde
action-staff = Bâton
action-mend = Soin
action-fire-bolt = Trait de feu
action-web = Toile
action-beak = Bec
action-gaze = Regard

## Critical injuries

injury-dazed = Hébété
injury-feeble = Chétif
injury-exhausted = Épuisé
injury-tired = Fatigué
injury-broken = Brisé
injury-weak = Faible
injury-latterity = Latéralité
injury-strength-disability = Handicap de force
injury-agility-disability = Handicap d’agilité
injury-physical-vulnerability = Vulnérabilité physique
injury-intelligence-disability = Handicap d’intelligence
injury-sagacity-disability = Handicap de sagacité
injury-psychic-vulnerability = Vulnérabilité psychique
injury-physical-wound = Plaie physique
injury-physical-weakness = Faiblesse physique
injury-psychic-wound = Plaie psychique
injury-psychic-weakness = Faiblesse psychique
injury-paralyzed = Paralysé
injury-confused = Confus
injury-amputated-left-leg = Amputé (jambe gauche)
injury-amputated-right-leg = Amputé (jambe droite)
injury-amputated-left-arm = Amputé (bras gauche)
injury-amputated-right-arm = Amputé (bras droit)
injury-deaf = Sourd
injury-mute = Muet
injury-blind = Aveugle
injury-coma = Coma
injury-bleeding = Hémorragie
injury-the-end-is-near = La fin est proche
injury-death = Mort
