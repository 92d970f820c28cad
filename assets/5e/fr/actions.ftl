## Ce que laissent les actions

effect-diminished = Amoindri
effect-drained = Drainé
effect-sapped = Sapé
verb-escape = Se dégager
help-5e-escape = Lance le test qui met fin à une empoignade ou autre entrave, avec la meilleure compétence.
field-far = à plus de 1,50 m
field-ask = proposer une réaction
fifth-hold = { $name } ({ $from }), évasion DD { $dc }
fifth-aid = Porter secours
fifth-log-aids = { $who } consacre une action à mettre fin à { $what }.
fifth-log-sure-hit = { $who } : { $what } touche sans jet.
fifth-covered = Hors d’atteinte, à cause du corps d’une créature ou d’un autre plan : { $who }.
fifth-error-not-both = { $who } a droit à une action ou à une action bonus ce tour-ci, pas aux deux.
fifth-moves = { $what } : { $who } { $how }.
fifth-distance = { $metres } m
fifth-movement = { $way ->
    [push] recule de { $distance } au plus
    [pull] se rapproche de force de { $distance } au plus
    [crawl] dépense { $distance } de déplacement pour sortir
   *[teleport] se téléporte à { $distance } au plus
}
fifth-sum-follow-up = puis { $what }
fifth-reminder = { $what }, à vous de jouer : { $text }
fifth-sheet-reminder = rappel
fifth-sheet-reminder-of = rappel : { $text }

## Une action en une ligne
fifth-notice-taken-for-magic = { $who } : seuls des soins magiques mettent fin à l’état { $name }, et ceux-ci sont tenus pour tels. Sinon, annulez et fixez ses PV.
fifth-size = { $size ->
    [1] TP
    [2] P
    [3] M
    [4] G
    [5] TG
   *[6] Gig
}
fifth-criterion = { $kind ->
    [any] parmi { $what }
    [size] de taille { $what } au plus
    [hp] à { $what } PV ou moins
    [bloodied] à la moitié de ses PV ou moins
    [hurt] blessé
    [fighting] en combat contre lui
    [most] { $what } ou moins
    [from] { $what } par lui
    [user] lui-même { $what }
    [advantage] avec avantage
    [critical] coup critique
    [not] non { $what }
   *[plain] { $what }
}
fifth-criterion-holds = s’il en tient déjà { $least } ({ $name })
fifth-sum-word = { $kind ->
    [bonus] action bonus
    [later] ensuite
    [by-five] raté de 5
    [again] second échec
    [else] sinon
    [drain] draine
    [leech] se nourrit des dégâts
    [die] mort
    [drop] 0 PV
    [revive] ramène à la vie
   *[spell] un sort
}
fifth-sum-clause = ({ $heading } : { $effects })
fifth-sum-if = si { $when }
fifth-sum-unless = sauf si { $when }
fifth-sum-needs = cible { $needs }
fifth-sum-escape = évasion DD { $dc }
fifth-sum-heal = soigne { $dice }
fifth-sum-cure = met fin à { $names }
fifth-sum-or = { $one } ou { $other }

## Un coup en suspens

fifth-ask-twenty = { $what }, { $total } : un 20 naturel ? { KEY("enter") } oui, { KEY("miss") } non.
fifth-ask-parry = { $what } touche, { $total } contre CA { $ac }. { $count ->
    [0] {""}
   *[other] { KEY("reaction") } : { $parries }.{" "}
}{ KEY("enter") } le laisse porter.

## Le journal

fifth-log-twenty = { $who } : { $what } est un coup critique
fifth-log-turned = { $what } rate : { $total } contre CA { $ac }
fifth-log-cannot-save = { $who }, { $test } : échec sans jet ({ $cause })
fifth-log-inured = { $who } a déjà résisté à { $what }, et ne craint plus rien
fifth-log-worsens = { $who } : { $name } s’aggrave
fifth-log-drops = { $who } tombe de { $from } à 0 PV
fifth-notice-nothing-on = { $what } ne change rien pour { $who }.
fifth-notice-unfit = { $what } épargne { $who }, et ne vise que : { $needs }.
fifth-notice-no-healing = { $who } ne peut pas regagner de PV : { $cause }.
fifth-notice-no-hit = Aucun coup n’attend { $what } : son +{ $gain } à la CA est à vous de jouer.

## Refus

fifth-error-no-hold = { $who } ne subit rien de tel qu’un test ferait cesser.
    .hint = « clear » met fin à n’importe quel état.
fifth-error-unfit = { $who } n’est pas une cible pour { $what }, qui ne vise que : { $needs }.
    .hint = « ! » après le verbe en fait une décision du MJ.
fifth-error-once-a-round = { $who } a utilisé { $what } depuis son dernier tour.
    .hint = Cela revient au début du prochain.
fifth-error-effects-limit = Une action compte au plus { $most } effets, imbriqués sur { $deepest } niveaux au plus.
    .hint = Répartissez-les entre plusieurs actions.
fifth-error-repeat-of-nothing = Un jet de sauvegarde qui se répète doit avoir une « condition » à faire cesser.
    .hint = Ajoutez-en une, comme : condition: (name: "Restrained")
