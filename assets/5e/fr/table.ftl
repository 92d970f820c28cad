## Surprise

job-surprise = surprise
    .help = Dire qui est surpris, et perd son premier tour
fifth-pick-surprise = Qui est surpris ?
effect-surprised = Surpris

## Lairs

verb-lair = Action d’antre
help-5e-lair = Joue une action d’antre, au tour de l’antre, à l’initiative 20.
verb-furnish = Nouvelle action d’antre
help-5e-furnish = Donne une action d’antre à une créature. Une sauvegarde divise ses dégâts par deux, ou avec « negates » les annule ; son effet dure un round.
job-furnish = action d’antre
    .help = Donner à la créature une action d’antre, pour l’initiative 20
field-effect = effet
stat-in-lair = Dans son antre
fifth-section-lair = Actions d’antre
fifth-pick-lair = { $who } : une action d’antre ?
fifth-pick-caught = Qui est pris dans { $what } ? Une lettre ajoute ou retire
fifth-cue-lair = Initiative 20 : l’antre de { $who }. { KEY("enter") } { $open ->
    [yes] liste ses actions.
   *[no] passe à la suite.
}
fifth-log-furnished = { $who } a une nouvelle action d’antre : { $what }
fifth-error-lair-turn = { $who } a une action d’antre par round, à l’initiative 20.
fifth-error-lair-repeat = { $what } était déjà l’action d’antre du round précédent.

## Hit Dice

fifth-pick-rest-or-dice = Repos, ou un nombre de dés de vie et une lettre
fifth-error-whose-dice = Les dés de vie de qui ? Tapez la lettre d’un héros.

## Heroes and experience

stat-level = Niveau
stat-xp = PX
field-saves = JS : for+5 con+4
field-main-attack = attaque : +5 1d8+3
action-weapon = Arme
fifth-error-saves = « { $word } » n’est pas une liste de sauvegardes.
    .hint = Donnez chaque caractéristique avec son bonus total : for+5 con+4.
fifth-error-main-attack = « { $word } » n’est pas une attaque.
    .hint = Donnez un bonus et des dégâts, comme +5 1d8+3, ou en entier : Épée +5 1d8+3 tranchant x2.
fifth-xp-budget = { $xp } PX : { $grade ->
    [low] difficulté faible
    [moderate] difficulté modérée
    [high] difficulté élevée
   *[over] au-delà d’une difficulté élevée
} (budgets { $low } / { $moderate } / { $high })
fifth-xp-no-budget = { $xp } PX. Un budget demande un groupe, avec le niveau de chaque héros.
fifth-xp-unrated = Non comptés, faute de FP : { $who }
fifth-xp-credit = Budget du SRD 5.2.1, Wizards of the Coast LLC, CC BY 4.0
fifth-log-xp = { $xp } PX : { $each } par personne pour { $who }
fifth-log-xp-standing = Les ennemis encore debout vaudraient { $xp } PX, soit { $each } par personne : non attribués
library-list-lair = Antre
library-new-lair = Nouvelle action d’antre…
fifth-cue-attacks-left = { $cue } Attaques restantes : { $left }, avec { KEY("action") }.
