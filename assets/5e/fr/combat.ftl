ruleset-5e = Cinquième édition

## Commands

help-5e-init = Fixe l’initiative, ou la lance s’il n’y a pas de score.
help-5e-muster = Lance un combat, mais laisse le round 1 à « next » : les adversaires lancent par groupe, les joueurs annoncent leur initiative.
help-5e-next = Passe au tour suivant ; hors combat, au prochain événement.
help-5e-damage = Inflige des dégâts : moitié, puis résistance, vulnérabilité et PV temporaires.
verb-temp = PV temporaires
help-5e-temp = Donne des PV temporaires. Le total le plus élevé l’emporte.
help-5e-clear = Met fin à un effet, ou à tous les niveaux d’épuisement.
help-5e-effect = Donne un état. Il peut finir à un tour, sur un JdS, ou avec la concentration d’une créature.
help-5e-check = Lance un test de caractéristique ou de compétence.
verb-save = Jet de sauvegarde
help-5e-save = Lance un jet de sauvegarde.
help-5e-attack = Exécute une action du profil. « hit » et « damage » y en inscrivent une nouvelle.
help-5e-target = Désigne qui une créature attaque sur Entrée.
verb-area = Effet de zone
help-5e-area = Lance le JdS de chaque cible ; qui réussit subit la moitié, ou rien avec « negates ».
help-5e-react = Dépense la réaction, pour une réaction du profil ou une attaque d’opportunité.
verb-legendary = Action légendaire
help-5e-legendary = Exécute une action légendaire, au tour d’une autre créature.
verb-use = Utiliser une aptitude
help-5e-use = Utilise une aptitude ou une invocation de sorcier, ou un trait du profil.
help-5e-stabilize = Stabilise un mourant. Il reste inconscient.
help-5e-rest = Commence un repos de 1 h ou de 8 h.
help-5e-spend = Puise dans une réserve. Les dés de vie sont lancés, et soignent.
help-5e-pool = Crée une réserve, qu’un repos court ou long peut remplir.
help-5e-cast = Lance un sort, et dépense l’emplacement ou l’utilisation. Avec « on », un sort connu de Tactus est appliqué ; « again » réutilise un sort en cours.
help-5e-learn = Apprend une invocation ou un sort, si les prérequis et le nombre connu le permettent.
help-5e-forget = Oublie une invocation, un sort ou une attaque.

## Keys

job-action = agir
    .help = Attaquer, lancer un sort, user d’une aptitude : tout ce que la créature peut faire
job-stabilize = stabiliser
    .help = Stabiliser un mourant
job-reaction = réagir
    .help = Dépenser la réaction de la créature
job-aim = cible
    .help = Choisir qui la créature attaque sur Entrée
job-d20 = test
    .help = Un jet de sauvegarde ou un test ; un nombre est le DD
job-area = zone
    .help = Un effet de zone sur les créatures marquées, avec leurs JdS
job-temp = PV temp.
    .help = Donner des PV temporaires
job-recover = repos
    .help = Un repos court ou long, et les dés de vie
job-study = apprendre
    .help = Apprendre ou oublier une invocation ou un sort
job-warlock = sorcier
    .help = Fixer le niveau, le protecteur et le pacte d’un sorcier

## Lists and forms

field-targets = qui
field-critical = critique
field-magical = magique
field-silver = en argent
field-crushing = écrasement
field-full = en entier, malgré les JdS
field-edge = jusqu’à
field-whose = du tour de
field-held = concentration
field-save = JdS
field-dc = DD
field-adv = avantage
field-dis = désavantage
field-coin = dépenser la pièce
field-hit = bonus d’attaque
field-negates = un JdS annule
field-feature = aptitude
field-choice = choix
field-length = durée
field-refill = revient au repos
field-ritual = rituel
field-patron = protecteur
field-pact = pacte
word-start = le début
word-end = la fin
word-short = court
word-long = long
fifth-pick-act = Agir
fifth-pick-target = { $what } : sur qui ?
fifth-pick-test = { $who } : un JdS ou un test, puis son DD
fifth-pick-rest = Repos
fifth-pick-spell-level = Le niveau du sort
fifth-pick-legendary = { $who } : une action légendaire ? Il en reste { $left }
fifth-choice-no-legendary = Aucune : tour suivant
fifth-choice-new-attack = Nouvelle attaque…
fifth-choice-other-spell = Un autre sort…
fifth-choice-other-test = Avec avantage, ou une autre valeur…
fifth-choice-react = Une autre réaction
fifth-choice-forget = Oublier { $what }
fifth-choice-rest = { $long ->
    [yes] Repos long, 8 h
   *[no] Repos court, 1 h
}
fifth-choice-hit-die = { $who } dépense un dé de vie, sur { $left }

## What is due, and what Enter will do

fifth-way-d20 = d20
fifth-way-d6 = d6
fifth-way-total = total
fifth-ask-death-save = { $who } fait un jet contre la mort ({ $saves }).
fifth-ask-save = { $who } : { $test } { $bonus }, DD { $dc }, { $stake }.
fifth-bonus-and-dice = { $bonus } { $minus ->
    [yes] -
   *[no] +
}{ $dice }
fifth-stake-hold = pour maintenir { $name }
fifth-stake-end = pour mettre fin à { $name }
fifth-stake-avoid = ou être { $name }
fifth-stake-crush = pour la moitié de 5d6 sous terre
fifth-ask-volley = { $what }{ $count ->
    [one] {" "}sur { $who }
   *[other] {""}
} : { $brings }.
fifth-ask-recharge = { $who } : { $what } revient sur { $face } ou plus.
fifth-ask-loose = { $who } se retourne contre les vivants. { KEY("miss") } s’il est sous contrôle.
fifth-cue-attack = { KEY("enter") } : { $who }, { $what } sur { $target }{ $lean ->
    [adv] , avec avantage
    [dis] , avec désavantage
   *[other] {""}
}{ $steps ->
    [one] {""}
   *[other] {" "}({ $step }/{ $steps })
}. { KEY("next") } passe.
fifth-cue-legendary = { $who } joue. { KEY("enter") } propose une action légendaire à { $legend }.
fifth-cue-act = { $cue } { KEY("action") } pour agir.
fifth-cue-second-attack = { $cue } Encore une attaque : { KEY("action") }.
fifth-cue-offer = { $cue } { $who } peut utiliser { $what }.

## Cards and sheets

fifth-test = { $save ->
    [yes] JdS de { $stat }
   *[no] test de { $stat }
}
fifth-dc = { $stat } DD { $dc }
fifth-damage = { $dice } { $kind }
fifth-defence = { $kind }{ $nonmagical ->
    [yes] {" "}(non magique)
   *[no] {""}
}{ $nonsilver ->
    [yes] {" "}(sauf argent)
   *[no] {""}
}
fifth-death-save = jet contre la mort
fifth-death-saves = succès { $successes } échecs { $failures }
fifth-exhaustion = Épuisement { $level }
fifth-rest = { $long ->
    [yes] repos long
   *[no] repos court
}
fifth-recharge = recharge
fifth-back-recharge = recharge { $face ->
    [6] 6
   *[other] { $face }–6
}
fifth-uses = { $left }/{ $uses }, { $back }
fifth-costs = coûte { $cost }
fifth-on = { $what } sur { $target }
fifth-arcanum = Arcanum { $level }
fifth-spell-level = { $level ->
    [0] tour de magie
   *[other] niveau { $level }
}
fifth-card-stable = stable
fifth-card-temp = +{ $temp } PV temp.
fifth-card-holds = maintient { $name }
fifth-brief-holds = conc.
fifth-card-reacted = sans réaction
fifth-card-uses = { $name } { $left ->
    [0] épuisé
    [one] prêt
   *[other] ×{ $left }
}
fifth-card-offer = { $what } ?
fifth-mark-waking = revient de la mort
fifth-mark-rising = un zombie se lève
fifth-mark-loose = se libère
fifth-row-saves = JdS
fifth-row-skills = Compétences
fifth-row-resist = Résistances
fifth-row-immune = Immunités
fifth-row-vulnerable = Vulnérabilités
fifth-row-multiattack = Attaques multiples
fifth-section-conditions = États
fifth-section-actions = Actions
fifth-section-reactions = Réactions
fifth-section-legendary = Actions légendaires
fifth-section-defences = Défenses
fifth-section-resources = Emplacements et sorts
fifth-section-traits = Traits
fifth-section-warlock = Sorcier { $level }
fifth-section-invocations = Invocations { $known }/{ $most }
fifth-section-study = À ce niveau
fifth-sheet-dc = DD { $dc }
fifth-sheet-attack = attaque { $bonus }
fifth-sheet-slot-level = emplacements de niveau { $level }
fifth-sheet-proficiency = maîtrise { $bonus }
fifth-sheet-known = { $cantrips } tours de magie et { $spells } sorts connus
fifth-sheet-hp = { $hp } PV, avec la valeur fixe
fifth-sheet-patron-spells = Le protecteur propose : { $spells }

## The log

fifth-roll-of = { $who } : { $what }
fifth-roll-temp = PV temporaires
fifth-roll-initiative = { $who }, initiative
fifth-roll-hours = heures
fifth-roll-km = kilomètres
fifth-roll-rounds = rounds
fifth-roll-coin = la pièce (pair : pile)
fifth-roll-chance = { $chance } % de chances
fifth-against-dc = {" "}contre DD { $dc } : { $success ->
    [yes] réussite
   *[no] échec
}
fifth-log-test = { $who }, { $test } : { $working } = { $total }{ $verdict }
fifth-log-ruled = { $who }, { $test } : { $success ->
    [yes] réussite
   *[no] échec
}
fifth-log-boost = { $who } : { $from } + { $bonus } = { $total }{ $verdict }
fifth-log-attack = { $who } : { $attack }, { $working } = { $total } contre CA { $ac } : { $outcome ->
    [critical] coup critique
    [hit] touché
   *[miss] raté
}
fifth-log-defence = { $who }, { $how ->
    [immune] immunité
    [vulnerable] vulnérabilité
   *[resists] résistance
} ({ $kind }) : { $from } → { $to }
fifth-log-temp = { $who } : PV temporaires { $from } → { $to }
fifth-log-massive = { $who } : { $left } dégâts en excès, c’est trop pour survivre
fifth-log-concentration-lost = { $who } cesse de se concentrer sur { $name }
fifth-log-no-effect = { $what } reste sans effet
fifth-log-uses = { $who } utilise { $what }
fifth-log-target = { $who } : cible { $target }
fifth-log-react = { $who } réagit{ $named ->
    [yes] {" "}: { $name }
   *[no] {""}
}
fifth-log-recharge = { $who } : { $what } { $success ->
    [yes] revient
   *[no] ne revient pas
}
fifth-log-rest = { $who } : un { $rest } commence
fifth-log-rested = { $who } termine un { $rest }
fifth-log-rest-too-soon = { $who } a déjà pris un repos long en 24 h : celui-ci compte comme court
fifth-log-cast = { $who } lance { $spell }{ $level ->
    [0] {""}
   *[other] {" "}au niveau { $level }
}
fifth-log-learn = { $who } apprend { $what }
fifth-log-forget = { $who } oublie { $what }
fifth-log-rite = { $who } consacre { $length } à { $what }
fifth-log-rite-done = { $who } achève { $what }
fifth-log-weapon = L’arme de pacte de { $who } inflige { $weapon }
fifth-log-wards = { $who } résiste désormais à : { $wards }
fifth-log-coin = La pièce { $smiles ->
    [yes] sourit
   *[no] grimace
}
fifth-log-death-pact = { $who } s’éveillera dans { $wait } avec { $hp } PV{ $km ->
    [0] {""}
   *[other] , à { $km } km au plus
}
fifth-log-stigma = { $who } n’a plus que { $con } en Con, et un stigmate à choisir
fifth-log-will-rise = { $who } se relèvera dans { $rounds ->
    [one] un round
   *[other] { $rounds } rounds
}
fifth-log-loose = { $who } { $loose ->
    [yes] s’en prend à tout ce qui vit, sauf à son créateur
   *[no] reste soumis
}
fifth-log-left-to-gm = Les effets de { $what } sont laissés au MJ
fifth-log-rest-left-to-gm = { $what } : la durée est suivie, ses autres effets sont laissés au MJ
fifth-log-only-recalled = { $what } n’est que rappelé : l’utiliser ne change rien dans Tactus
fifth-log-judged = Au MJ de juger si ses conditions sont remplies. { $text }
fifth-log-lands = { $who } : { $what }
fifth-log-temp-kept = { $who } garde { $own } PV temporaires plutôt que d’en prendre { $amount }
fifth-log-max-hp = { $who } : PV maximum { $from } → { $to }
fifth-log-instance-ended = { $who } : une source de { $name } prend fin, il en reste { $left }
fifth-log-die-in-hand = { $who } : +{ $bonus } ira au jet de sauvegarde en attente, sauf si son total est annoncé
fifth-log-saved-after-all = { $who } réussit finalement son jet, et l’échec est annulé
fifth-log-taken-back = { $who } : { $amount } dégâts sont annulés ({ $from } → { $to })

## Avis

fifth-notice-die-at-table = { $who } n’a ici aucun jet qui prenne ce dé : ajoutez { $bonus } à la table.
fifth-notice-away = { $who } : ailleurs, donc hors d’atteinte.
fifth-notice-harmed-away = { $who } : ailleurs ; les dégâts ne tiennent qu’à la décision du MJ.
fifth-notice-type = { $who } n’a pas de type de créature. { $what } ne vise que ceux-ci, au MJ d’en juger : { $types }.
fifth-notice-unaffected = { $what } est sans effet sur { $who } ({ $kind }).
fifth-notice-no-attack-roll = { $what } ne fait ici aucun jet d’attaque : avantage et désavantage ne changent rien.
fifth-notice-one-type = Tout le total compte comme { $kind }. Donnez les dés pour distinguer les types.
fifth-notice-own-type = « { $kind } » n’est pas un type de dégâts des règles. Seuls les dégâts ainsi nommés seront concernés.
fifth-notice-exhaustion-stays = Un niveau d’épuisement n’a pas de fin propre : il reste jusqu’à un repos long ou « clear ».

## Refusals

list-known-spells = sorts
fifth-needs-level = le niveau { $level }
fifth-needs-patron = { $patron } pour protecteur
fifth-needs-learning = un apprentissage préalable
fifth-immune = { $who } : immunité contre { $name }.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-sheet-action = Le profil cite une action « { $name } » qu’il n’a pas.
    .hint = Au plus proche : { $near }.
fifth-error-unknown = Il n’y a pas { $kind ->
    [patron] de protecteur
    [pact] de pacte
    [damage] de type de dégâts
   *[feature] d’aptitude
} « { $name } ».
    .hint = Au plus proche : { $near }.
fifth-error-no-action = { $who } n’a rien qui s’appelle « { $name } ».
    .hint = Au plus proche : { $near }.
fifth-error-not-dying = { $who } : personne n’y est mourant.
    .hint = Seule une créature qui fait des jets contre la mort se stabilise.
fifth-error-nobody-dying = Personne n’est mourant.
fifth-error-two-ends = Un effet n’a qu’une fin.
    .hint = Donnez « for » ou « until », pas les deux.
fifth-error-spent = { $who } ne peut plus utiliser { $what }.
    .hint = Cela revient avec : { $back }.
fifth-error-reacted = { $who } a déjà réagi.
    .hint = La réaction revient au début de son tour.
fifth-error-legendary-turn = { $who } ne prend qu’une action légendaire, à la fin du tour d’une autre créature.
    .hint = Passez au tour suivant, ou mettez « ! » après le verbe.
fifth-error-rest-hp = { $who } a besoin de 1 PV pour un repos long.
    .hint = Soignez-le d’abord.
fifth-error-no-slots = { $who } n’a pas d’emplacement de niveau { $level }.
    .hint = Donnez-en, par exemple : set WHO slots_{ $level } 2
fifth-error-spell-level = { $who } ne peut pas lancer de sort de niveau { $level }.
    .hint = Le plus élevé pour l’instant est { $most }.
fifth-error-no-warlock = { $who } n’est pas sorcier.
    .hint = Donnez un niveau, par exemple : set WHO warlock 3
fifth-error-no-invocation = « { $name } » n’est ni une invocation, ni un sort dont Tactus connaît le niveau.
    .hint = Pour un sort, ajoutez « level N ». Invocations les plus proches : { $near }.
fifth-error-needs = Pour { $who }, { $what } demande { $lack }.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-knows = { $who } connaît déjà { $what }.
    .hint = Choisissez-en un autre.
fifth-error-known = { $who } peut connaître { $kind ->
    [arcanum] un arcanum de chaque niveau
    [cantrips] { $most } tours de magie
    [spells] { $most } sorts
   *[invocations] { $most } invocations
}, pas davantage.
    .hint = « forget » fait de la place.
fifth-error-death-pact = { $dead ->
    [yes] { $who } est déjà sur le chemin du retour.
   *[no] { $who } n’est pas mort.
}
    .hint = { $dead ->
        [yes] Laissez passer les heures.
       *[no] Le pacte s’invoque après la mort.
    }
fifth-error-no-corpse = { $who } n’est pas un cadavre qui puisse se relever.
    .hint = Il doit être mort, et ne s’être jamais relevé.
fifth-error-no-coin = { $who } n’a pas de pièce souriante à dépenser.
    .hint = Lancez-la d’abord, ou écrivez « adv ».
fifth-error-no-sap = Il n’y a pas de sort dont { $who } puisse se nourrir.
    .hint = Il faut le sort d’un autre, d’un niveau accessible. Donnez ce niveau après le nom de l’aptitude.
fifth-error-away = { $who } n’est pas là : { $effect }.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-type = { $who } n’est pas du bon type pour { $what }, qui ne vise que : { $types }.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-self-only = { $what } n’agit que sur { $who }.
    .hint = Retirez « on », ou mettez « ! » après le verbe.
fifth-error-targets = { $what } ne vise pas plus { $most ->
    [one] d’une cible
   *[other] de { $most } cibles
}.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-takes-no = { $what } n’a que faire de « { $word } ».
    .hint = Retirez ce mot.
fifth-error-no-hit = { $what } suit une attaque { $melee ->
    [yes] réussie au corps à corps
   *[no] réussie
} contre une autre créature, et { $target } n’en a subi aucune.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-too-late = Il est trop tard pour { $what } : la partie a continué après ce jet.
    .hint = Annulez d’abord jusqu’au jet.
fifth-error-no-roll-on = Il n’y a pas de jet contre { $target } auquel ajouter le dé.
    .hint = Il suit aussitôt une attaque, des dégâts ou un soin. Sans « on », il est seulement lancé.
fifth-error-instances = Une créature ne peut subir { $name } que de { $limit } sources au plus.
    .hint = « clear » met fin à toutes.
fifth-error-below-level = { $what } est un sort de niveau { $level }.
    .hint = Donnez ce niveau ou un plus haut, ou mettez « ! » après le verbe.
fifth-error-ritual-only = { $who } ne peut lancer { $what } qu’en rituel.
    .hint = Ajoutez « ritual », ou apprenez-le aussi comme sort.
fifth-error-no-ritual = { $what } n’est pas un rituel.
    .hint = Retirez « ritual ».
fifth-error-not-arcanum = { $what } n’est pas l’arcanum de niveau { $level } de { $who }.
    .hint = Un arcanum est un seul sort, de son propre niveau. « ! » après le verbe en fait une décision du MJ.
fifth-error-one-type = La résistance porte sur un seul type de dégâts.
    .hint = Nommez-en un, par exemple « feu ».
fifth-error-fickle-blade = Deux-visages choisit l’arme de { $who }, une fois par jour : de 1d4 à 1d12, ou 2d6.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-death-is-final = { $tried ->
    [yes] Le pacte a déjà échoué pour cette mort de { $who }.
   *[no] La mort de { $who } remonte à plus d’une minute.
}
    .hint = « ! » après le verbe en fait une décision du MJ.
