ruleset-virtuose = Virtuose

## Commands

verb-act = Agir
help-virtuose-act = Commence à charger une action. Un « * » après son nom la rend complexe ; avec un coût, elle est retenue.
verb-target = Nouvelle cible
help-virtuose-target = Redirige une action, sans perte de PA.
verb-charge = Ajouter ou ôter des PA
help-virtuose-charge = Ajoute des PA à l’action en cours, ou en retire.
verb-hold = Retenir
help-virtuose-hold = Sort une action prête de la file, pour que l’horloge avance.
verb-release = Relâcher
help-virtuose-release = Remet à résoudre une action retenue.
verb-idle = Laisser attendre
help-virtuose-idle = Laisse une créature ne rien faire jusqu’à sa prochaine action, ou y met fin.
verb-move = Se déplacer
verb-push = Pousser
help-virtuose-learn = Donne une action à une créature sans la lancer.
verb-forget = Oublier
help-virtuose-forget = Retire une action ou une Réaction de la liste d’une créature.
verb-react = Réagir
help-virtuose-react = Utilise une Réaction, l’attaque d’opportunité par défaut. Avec une récupération, elle est retenue.
verb-support = Soutien
help-virtuose-support = Commence l’action de Soutien sur une créature à l’agonie.
verb-stabilize = Stabiliser
help-virtuose-stabilize = L’effet du Soutien, tout de suite : un jet de blessure, puis 0 PV.
verb-injure = Noter une blessure
help-virtuose-injure = Note une blessure critique que la créature a déjà.
verb-test = Test
help-virtuose-test = Un test de caractéristique ou de valeur, avec modificateurs visibles et secrets.
help-virtuose-move = Déplacement volontaire : il provoque, rompt le contact et fait perdre une charge Complexe.
help-virtuose-push = Déplacement forcé : il rompt le contact, sans rien provoquer ni annuler.
verb-repeat = Ordre permanent
help-virtuose-repeat = Relance chaque action dès qu’elle est résolue, jusqu’à « off » ou la fin du combat.
verb-engage = Au contact
help-virtuose-engage = Met des créatures au contact d’autres, ou les sépare avec « off ».
help-virtuose-resolve = Résout la première chose en attente, ou celle de cette créature. « mod » et « secret » modifient son test.

## Keys

job-act = agir
    .help = Déclarer une action ; les majuscules qui suivent sont ses cibles
job-support = soutien
    .help = Soutenir l’allié le plus en danger
job-react = réagir
    .help = Répondre au déclencheur par une Réaction
job-target = cible
    .help = Donner une nouvelle cible à l’action
job-wait = attendre
    .help = Retenir ou relâcher une action, ou laisser attendre
job-move = bouger
    .help = Se déplacer de son plein gré
job-test = test
    .help = Faire un test ; un nombre après la caractéristique le modifie
job-repeat = répéter
    .help = Donner l’ordre de répéter chaque action, ou le lever
job-engage = contact
    .help = Dire qui est au contact de qui
job-modify = modificateur
    .help = Résoudre le test en attente avec un modificateur, annoncé ou secret

## Refusals

virtuose-error-unknown-action = { $who } ne connaît pas l’action « { $name } ».
    .hint = Mettez son coût en PA après le nom. Au plus proche : { $near }.
    .hint-alone = Mettez son coût en PA après le nom.
virtuose-error-unknown-reaction = { $who } ne connaît pas la Réaction « { $name } ».
    .hint = Donnez-lui une récupération, comme « cooldown 4 ». Au plus proche : { $near }.
    .hint-alone = Donnez-lui une récupération, comme « cooldown 4 ».
virtuose-error-damage-and-heal = Une action blesse ou soigne, pas les deux.
    .hint = N’en gardez qu’un.
virtuose-error-not-charging = { $who } ne charge aucune action.
    .hint = « act » en commence une.
virtuose-error-no-action = { $who } n’a pas d’action à rediriger.
    .hint = « act » en commence une.
virtuose-error-nothing-to-hold = { $who } n’a pas d’action prête.
    .hint = Une action se retient une fois tous ses PA chargés.
virtuose-error-hold-busy = { $who } a déjà commencé une autre action.
    .hint = Interrompez-la d’abord.
virtuose-error-nothing-held = { $who } ne retient aucune action.
    .hint = « hold » retient une action prête.
virtuose-error-cooldown = { $who } pourra réagir dans { $left }.
    .hint = « react! » en fait un choix du MJ.
virtuose-error-no-trigger = Rien à cette seconde ne permet à { $who } d’utiliser { $name }.
    .hint = « react! » en fait un choix du MJ.
virtuose-error-no-threat = Aucune action n’est à résoudre contre { $who }.
    .hint = Défendez-vous à ce moment-là, ou utilisez « react! ».
virtuose-error-support-number = Le Soutien ne prend pas de nombre.
    .hint = Pour le jet de blessure, écrivez « resolve dice 37 ».
virtuose-error-no-test = Cette Réaction n’a pas de test.
    .hint = Résolvez-la sans nombre, ou avec pass ou fail.
virtuose-error-not-dying = { $who } : personne n’est en PV négatifs.
    .hint = À 0 PV il n’y a rien à stabiliser ; soignez plutôt.
virtuose-error-nobody-dying = Personne n’agonise.
virtuose-error-no-helper = Aucun allié n’est en état d’aider.
virtuose-error-no-such-injury = La table n’a pas de blessure « { $name } ».
    .hint = Au plus proche : { $near }.
virtuose-error-injury-table = la table des blessures demande des lignes dont « up_to » augmente.
virtuose-error-needs-test = « mod », « secret » et « sp » demandent un test.
    .hint = Donnez-en un, comme « test athlétisme ».
virtuose-error-no-test-rolled = Aucun test n’est lancé ici : un modificateur ne changerait rien.
    .hint = Retirez-le, ou donnez le d20 après « dice ».
virtuose-error-for-alone = « for » donne la durée d’un effet, et aucun n’est infligé.
    .hint = Écrivez par exemple « inflict Étourdi for 3s ».
virtuose-error-weight-once = Un poids s’attache à une action mémorisée.
    .hint = Donnez aussi son coût, ou utilisez « learn ».
virtuose-error-not-provoker = Une Attaque d’opportunité frappe qui l’a provoquée : { $who }.
    .hint = « react! » en fait un choix du MJ.
virtuose-error-engage-whom = Au contact de qui est { $who } ?
    .hint = Nommez une autre créature, ou écrivez « off » pour rompre tout contact.
virtuose-error-engage-limit = Une commande met au plus { $limit } paires au contact.
    .hint = Nommez moins de créatures.

## The log

virtuose-log-starts = { $who } commence { $what }
virtuose-log-charge = { $who } : { $what } en est à { $done }/{ $cost } PA
virtuose-log-completes = { $who } termine { $what }
virtuose-log-resolved = { $who } : { $what } { $passes ->
    [yes] réussit
   *[no] échoue
}
virtuose-log-void = { $who } : { $what } n’atteint personne
virtuose-log-loose-damage = { $who } inflige { $amount } de dégâts, sans cible
virtuose-log-target = { $who } change de cible : { $what }
virtuose-log-holds = { $who } retient { $what }
virtuose-log-releases = { $who } relâche { $what }
virtuose-log-idle = { $who } { $waits ->
    [yes] attend
   *[no] cesse d’attendre
}
virtuose-log-moves = { $who } se déplace
virtuose-log-pushed = { $who } : déplacement forcé
virtuose-log-learnt = { $who } connaît { $name } : { $summary }
virtuose-log-forgot = { $who } oublie { $name }
virtuose-log-reacts = { $who } réagit : { $what }
virtuose-log-reaction-ready = { $who } peut de nouveau réagir
virtuose-log-test = { $who }, test en { $stat } : d20 ({ $face }) contre { $threshold }, { $outcome }
virtuose-log-secret = Avec le { $by } secret, c’est en réalité : { $outcome }
virtuose-points = { $success ->
    [yes] réussite de { $points } PR
   *[no] échec de { $points } PE
}
virtuose-log-injury = { $who } : { $working } : { $injury }
virtuose-log-injured = { $who } a la blessure { $injury }
virtuose-log-soak = { $who } absorbe { $amount }
virtuose-log-no-charge = { $who } n’a pas de PA à perdre
virtuose-log-loose-riders = L’action de { $who } n’a pas de cible : son effet et son retard sont laissés au MJ
virtuose-log-order = { $who } : { $off ->
    [yes] plus d’ordre permanent
   *[no] ordre de répéter chaque action
}
virtuose-log-order-paused = { $who } ne répète pas : { $why ->
    [down] sa cible est à terre
    [unhurt] il n’y a plus rien à soigner
    [cost] le coût ne peut être payé
    [instant] l’action est instantanée
   *[dying] un allié agonise sans secours
}
virtuose-log-engaged = { $count ->
    [0] { $who } n’est au contact de personne
   *[other] { $who } est au contact de { $others }
}
virtuose-roll-test = test en { $stat }, { $threshold } ou moins
virtuose-roll-injury = jet de blessure, +{ $bonus }

## Cards and the timeline

virtuose-action = { $name }{ $complex ->
    [yes] {"*"}
   *[no] {""}
}
virtuose-aimed = { $name } → { $targets }
virtuose-frozen = { $effect }, pendant { $what }
virtuose-held = retient { $what }
virtuose-ap = { $cost } PA
virtuose-damage = { $amount } de dégâts
virtuose-healing = { $amount } de soins
virtuose-cooldown-of = récupération { $length }
virtuose-defends = défense
virtuose-mark-reaction = réaction
virtuose-mark-death = mort
virtuose-card-charge = { $name } { $done }/{ $cost } PA
virtuose-card-cooldown = Réaction dans { $left }
virtuose-brief-cooldown = r{ $left }
virtuose-card-timer = { $seconds }/{ $limit } s
virtuose-card-risk = risque de mort : { $risk } %
virtuose-card-support = Soutien dans { $delay } : { $risk } %
virtuose-card-hopeless = sans espoir dans { $left }
virtuose-section-actions = Actions
virtuose-section-reactions = Réactions
virtuose-repeating = { $what } ↻
virtuose-card-order = ordre permanent ↻
virtuose-card-engaged = au contact : { $who }{ $more ->
    [0] {""}
   *[other] {" "}et { $more } de plus
}
virtuose-secret = { $by } secret
virtuose-delay = retire { $points } PA
virtuose-weight = poids { $weight }
virtuose-cannot-pay = trop cher : { $summary }

## The prompt line

virtuose-due = { $who } : { $name } est à résoudre.
virtuose-due-on = { $who } : { $name } arrive sur { $targets }.
virtuose-due-void = { $who } : { $what } ne peut atteindre personne.
virtuose-due-support = { $who } porte son Soutien à { $target } : { $risk } % de mort.
virtuose-field-amount = { $heals ->
    [yes] soins
   *[no] dégâts
} { $dice }
virtuose-field-d20 = d20 ≤ { $threshold }
virtuose-field-d100 = blessure d100
virtuose-cue-foe = { KEY("enter") } déclare pour { $who } : { $what }{ $others ->
    [0] {""}
    [one] , et pour un autre adversaire
   *[other] , et pour { $others } autres adversaires
}
virtuose-cue-no-action = { $who } n’a pas d’action à répéter. { KEY("enter") } lui en donne une, { KEY("wait") } le laisse attendre.
virtuose-cue-redirect = { $fallen } est à terre. { KEY("enter") } choisit une nouvelle cible pour { $who }.
virtuose-cue-player = Que fait { $who } ? { KEY("act") } déclare une action, { KEY("wait") } attend.
virtuose-cue-rescue = Que fait { $who } ? { KEY("support") } soutient { $ally }, { KEY("act") } déclare une action.
virtuose-cue-opportunity = { $who } peut frapper { $actor }. { KEY("react") } saisit l’occasion, { KEY("next") } la laisse passer.
virtuose-pick-action = Action : { $who }
virtuose-pick-target = Cible pour { $who }
virtuose-pick-support = { $dying ->
    [yes] Qui soutient { $who } ?
   *[no] { $who } soutient qui ?
}
virtuose-pick-reaction = { $open ->
    [yes] Qui réagit ?
   *[no] Aucun déclencheur ouvert
}
virtuose-choice-new-action = Nouvelle action…
virtuose-choice-keep-target = S’acharner sur { $who }
virtuose-choice-give-up = Abandonner l’action
virtuose-choice-reaction = { $who } : { $name } contre { $actor }
virtuose-choice-gm-call = Choix du MJ pour { $who } : { $name }
virtuose-choice-new-defence = { $who } tente d’esquiver…
virtuose-choice-new-reaction = Nouvelle Réaction pour { $who }…
virtuose-choice-other-test = Autre valeur, modificateur secret, PR requis…
virtuose-due-needless-support = { $target } n’agonise plus : le Soutien de { $who } n’a rien à faire.
virtuose-offer = { $name } sur { $actor } ? { KEY("react") } pour agir
virtuose-cue-lost = Aucun héros debout : { KEY("fight") } clôt le combat. { $next }
virtuose-cue-unhelped = Personne n’aide { $ally } : { KEY("support") } soutient. { $next }
virtuose-hint-and-repeat = valider et répéter
virtuose-pick-engage = Qui est au contact de { $who } ?
virtuose-choice-engage = { $off ->
    [yes] au contact : les séparer
   *[no] à distance : les mettre au contact
}
virtuose-form-modify = Test de { $who }
field-mod = modificateur
field-inflict = inflige
field-inflict-seconds = pendant, en secondes
field-delay = retire des PA
field-ranged = à distance
field-weight = poids
field-test = test de
field-spend = dépense
field-calm = calme
field-points = PA, + ou -
field-reaction = Réaction
field-cooldown = récupération
field-defend = défense
field-injury = blessure
field-secret = modificateur secret
field-need = PR requis
