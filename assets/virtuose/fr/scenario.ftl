## Commands and keys

verb-scenario = Charger un scénario
help-virtuose-scenario = Charge un scénario. Rechargé, il garde l’avancée du groupe, sauf avec « restart ».
verb-heroes = Ajouter les héros d’exemple
help-virtuose-heroes = Ajoute au groupe les héros d’exemple du scénario.
verb-visit = Visiter un lieu
help-virtuose-visit = Indique à quel lieu du scénario se trouve le groupe.
verb-tell = Informer le groupe
help-virtuose-tell = Coche ce qu’un personnage dit selon son attitude.
verb-done = Cocher une page
help-virtuose-done = Coche une piste, une rencontre ou toute autre page.
verb-draw = Tirer une rencontre
help-virtuose-draw = Lance le dé d’une table du scénario.
verb-trial = Test du récit
help-virtuose-trial = Fait l’un des tests prévus par le scénario.
verb-stumble = Tomber sur un lieu
help-virtuose-stumble = Lance la chance de tomber sur un lieu sans le chercher.
verb-decode = Déchiffrer
help-virtuose-decode = Teste qui lit le message codé, et règle une alarme par indice.
verb-travel = Voyager
help-virtuose-travel = Parcourt des hexagones. Avec « by », le guide fait un test secret pour chacun hors des routes.
verb-search = Chercher un lieu
help-virtuose-search = Cherche un lieu dans l’hexagone. « elsewhere » indique que ce n’est pas le bon.
verb-ford = Chercher un gué
help-virtuose-ford = Cherche un passage moins profond.
verb-cross = Traverser la rivière
help-virtuose-cross = Traverse la rivière ensemble, en partageant les PR en trop.
verb-climb = Escalader
help-virtuose-climb = Escalade une paroi. En cordée, les PR en trop descendent la liste.
job-scenario = scénario
    .help = Ouvrir le scénario, ou en charger un
job-explore = voyage
    .help = Voyager, chercher, traverser ou escalader
field-restart = recommencer
field-place = lieu
field-character = personnage
field-attitude = attitude
field-page = page
field-table = table
field-trial = test
field-hexes = hexagones
field-fog = dans le brouillard
field-elsewhere = mauvais hexagone (secret)
field-reach = où
field-depth = profondeur, cm
field-path = par un sentier
field-roped = en cordée, dans cet ordre
attitude-hostile = Hostile
attitude-apathetic = Apathique
attitude-neutral = Neutre
attitude-friendly = Amical
attitude-trusting = Confiant
word-hostile = hostile
word-apathetic = apathique
word-friendly = amical
word-trusting = confiant

## The alarms of the built-in scenario

alarm-clue-1 = Indice 1
alarm-clue-2 = Indice 2
alarm-clue-3 = Indice 3

## Refusals

virtuose-error-no-scenario = Aucun scénario n’est chargé.
    .hint = Chargez-en un d’abord, comme avec « scenario brech ».
virtuose-error-no-such-scenario = Il n’y a pas de scénario « { $name } ».
    .hint = Les vôtres vont dans library/scenarios. Il y a : { $names }.
virtuose-error-scenario = Le scénario { $name }.ron est fautif, { $cause }
    .hint = Corrigez le fichier, puis rechargez-le.
virtuose-fault-twice = « { $name } » sert deux fois.
virtuose-fault-link = rien n’a l’identifiant « { $name } » (au plus proche : { $near }).
virtuose-fault-rows = la table a { $rows } lignes, plus que son dé n’a de faces.
virtuose-fault-price = un prix va de 0 à { $limit }.
virtuose-fault-deadline = une échéance suit le début, de { $years } ans au plus.
virtuose-fault-empty = « { $name } » demande au moins une entrée.
virtuose-error-deadline-past = L’échéance « { $name } » est déjà passée.
    .hint = Réglez une heure antérieure avec « clock », ou donnez un « start » au scénario.
virtuose-error-no-procedure = Ce scénario n’a pas de valeurs pour cela.
    .hint = Ajoutez un champ « { $field } » à son fichier, puis rechargez-le.
virtuose-error-no-topic = « { $name } » ne désigne rien de tel dans le scénario, ou plusieurs choses.
    .hint = Au plus proche : { $near }.
virtuose-error-no-heroes = Le scénario n’a plus de héros d’exemple à ajouter.
    .hint = « add » ajoute les vôtres.
virtuose-error-nothing-to-tell = { $name } : rien à dire avec l’attitude « { $word } ».
    .hint = Le scénario prévoit : { $known }.
virtuose-error-told = { $name } : cela { $told ->
    [yes] a déjà été dit
   *[no] n’a pas été dit
}.
    .hint = « off » retire une coche.
virtuose-error-patience = { $name } : le temps des questions est passé.
    .hint = « tell! » en fait une décision du MJ.

## The log

virtuose-log-scenario = { $again ->
    [yes] Scénario rechargé
   *[no] Scénario
} : { $title }
virtuose-log-secret-place = Dans le scénario : { $place }
virtuose-log-visit = Le groupe est ici : { $place }
virtuose-log-told = { $name } : { $text }
virtuose-log-untold = Pas dit, en fait. { $name } : { $text }
virtuose-log-done = { $name } : { $done ->
    [yes] coché
   *[no] décoché
}
virtuose-log-draw = { $table }, { $working } : { $result }
virtuose-log-trial = { $who } : { $text }
virtuose-log-unswayed = { $who } : l’emprise du lieu cesse
virtuose-log-stumble = d100 ({ $face }) contre { $chance } : { $found ->
    [yes] le groupe tombe sur le lieu
   *[no] il faut chercher le lieu
}
virtuose-log-decode = { $who } trouvera un indice toutes les { $period }
virtuose-log-walked = { $terrain } : le groupe parcourt { $hexes ->
    [one] un hexagone
   *[other] { $hexes } hexagones
} en { $length }
virtuose-log-lost = Le groupe s’est perdu : placez-le sur un hexagone qu’il ne visait pas
virtuose-log-outing-stopped = { $what } : encore { $left }, quand l’horloge repartira
virtuose-log-given-up = { $what } : abandon
virtuose-log-found = { $who } trouve le lieu après { $length }
virtuose-log-not-here = Après { $length }, { $who } comprend que le lieu n’est pas ici
virtuose-log-no-hint = Rien n’indique où il se trouve
virtuose-log-ford = Après { $length }, { $who } trouve un passage profond de { $depth } cm
virtuose-log-helped = { $who } reçoit { $points } PR des autres
virtuose-log-across = Sur l’autre rive : { $who }
virtuose-log-swept = Le courant a emporté { $who } sur { $metres } m
virtuose-log-ashore = { $who } gagne la berge, { $metres } m en aval
virtuose-log-climbs = { $who } { $holds ->
    [yes] franchit la paroi
   *[no] dévisse
}
virtuose-log-catches = { $who } { $catches ->
    [yes] se rattrape, et doit retenter l’escalade
   *[no] tombe
}
virtuose-roll-fatigue = fatigue
virtuose-roll-fall = chute

## The timeline and the prompt line

virtuose-hex = { $terrain }, hex. { $number }/{ $of }
virtuose-searching = Recherche
virtuose-fording = Recherche d’un gué
virtuose-swimming = Nage
virtuose-slipping = Se rattraper
virtuose-due-swim = { $who }, à { $metres } m en aval, nage vers la berge.
virtuose-due-slip = { $who } dévisse, et tente de se rattraper.
virtuose-cue-scenario = { $place }. { KEY("enter") } ouvre le scénario.

## The scenario screen

shelf-place = Lieux
shelf-character = Personnages
shelf-procedure = Voyage et obstacles
shelf-table = Tables de rencontres
shelf-fight = Combats préparés
shelf-trial = Tests du récit
shelf-lead = Pistes
shelf-price = Prix et péages
shelf-note = Notes du MJ
topic-place = lieu
topic-character = personnage
topic-procedure = procédure
topic-table = table
topic-encounter = rencontre
topic-fight = combat
topic-trial = test
topic-lead = piste
topic-price = prix
topic-note = note
virtuose-ticked = { $done ->
    [yes] ✓ { $text }
   *[no] { $text }
}
virtuose-told-count = { $told }/{ $of } dit
virtuose-price = { $price } { $coin }
virtuose-blank-row = vide : au choix du MJ
virtuose-patience = Temps des questions : il reste { $left } sur { $of }.
virtuose-telling = { $attitude } : { $text }
virtuose-trial-test = Test en { $stat }{ $need ->
    [0] {""}
   *[other] , { $need } PR requis
}
virtuose-sheet-title = { $one ->
    [yes] { $name }
   *[no] { $count } × { $name }
}, { $hp } PV
virtuose-section-read-aloud = À lire aux joueurs
virtuose-section-secret = Pour le MJ seul
virtuose-section-wants = Veut
virtuose-section-tells = Dit
virtuose-section-clues = Indices
virtuose-section-success = En cas de réussite
virtuose-section-failure = En cas d’échec
virtuose-section-chances = Chances de réussite de chacun
virtuose-section-on-course = Chances de garder le cap, par hexagone
virtuose-pick-scenario = Quel scénario ?
virtuose-choice-contents = ← Sommaire
virtuose-choice-shelf = { $name }…
virtuose-choice-knowledge = Qui a dit quoi
virtuose-choice-other-scenario = Recharger ou changer de scénario…
virtuose-choice-visit = Le groupe arrive ici
virtuose-choice-draw = Lancer le d{ $die }
virtuose-choice-done = { $done ->
    [yes] ✓ Décocher
   *[no] Cocher
}
virtuose-choice-tell = { $state ->
    [told] ✓ { $attitude } : décocher
    [late] { $attitude } : dire quand même
   *[open] { $attitude } : dire
}
virtuose-choice-halt = Abandonner ce qui est en cours
virtuose-navigator = guide
virtuose-no-navigator = aucun : pas de test
virtuose-arrival = { $length }, jusqu’à { $hour }
virtuose-takes-test = fait le test

## Remarques

virtuose-notice-fog = Le brouillard ne change rien ici : { $trackless ->
    [yes] sans guide (« by »), aucun Test ne dit si le groupe se perd.
   *[no] le groupe ne peut pas se perdre sur ce terrain.
}
virtuose-notice-no-landing = { $who } n’a pas de valeur en { $stat } pour amortir la chute, et la subit en entier.
virtuose-notice-adrift = { $who } ne peut plus nager. Ce que fait le courant vous revient.
