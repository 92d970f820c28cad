## Refusals

espri-error-time = Le Temps n’a ni quadrant ni Gardien.
    .hint = Ses gemmes sont dans les quatre autres (« board printemps time 2 ») et servent aux Prêtresses.
espri-error-role = « { $word } » n’est pas un rôle.
    .hint = Écrivez prêtresse, sorcier, aucun, ou la Saison d’un Gardien.
espri-error-no-role = { $who } ne pratique pas la Magie.
    .hint = Donnez-lui un rôle avec « set » : « gardien printemps », « role prêtresse » ou « role sorcier ».
espri-error-season = { $who } ne lance que les Sortilèges de sa Saison ({ $own }), pas ceux d’une autre ({ $season }).
    .hint = Nommez sa Saison, ou mettez « ! » après le verbe.
espri-error-subtlety = { $who } a { $score } en { $stat }, qui doit dépasser la Subtilité, { $subtlety }.
    .hint = Choisissez un Sortilège moins subtil, ou mettez « ! » après le verbe.
espri-error-reshaped = { $who } connaît { $spell } ainsi : { $summary }.
    .hint = Lancez-le tel quel, réapprenez-le avec « learn », ou mettez « ! » après le verbe.
espri-error-nymph = { $season } : la Nymphe a atteint la Subtilité { $nymph }, pas { $subtlety }.
    .hint = Avancez-la avec « board », ou mettez « ! » après le verbe.
espri-error-sorcerer = { $who } pratique la sorcellerie, et ne récolte pas de Magie.
    .hint = Lancez le Sortilège avec « ritual ».
espri-error-from = { $who } ne prend pas de gemmes de Temps.
    .hint = Retirez « from », réservé aux Prêtresses.
espri-error-table = La table des Coûts n’a pas de { $parameter } à { $cost }.
    .hint = Elle propose : { $steps }.
espri-error-word-twice = « { $word } » a déjà servi à ce Sortilège.
    .hint = Demandez un autre Mot-Clé.
espri-error-keyword = « { $word } » n’est pas un Mot-Clé de la Saison.
    .hint = Les plus proches : { $near }. « ! » après le verbe l’accepte.
espri-error-no-devotion = { $who } n’a pas de Dévotion : les Mots-Clés récoltés ne rapportent rien.
    .hint = Payez avec « will », ou menez un Rituel.
espri-error-cap = { $who } peut en récolter { $cap } au plus ; Mots-Clés requis : { $needed }, donnés : { $given }.
    .hint = Baissez le Coût, payez-en une part avec « will », ou menez un Rituel.
espri-error-gems = Trop peu de gemmes ({ $gem }) sur le plateau : il en faut { $needed }, il en reste { $left }.
    .hint = Baissez le Coût, ou menez un Rituel, qui n’en prend pas.
espri-error-words = Un Coût de { $cost } demande { $needed } { $needed ->
    [one] Mot-Clé récolté
   *[other] Mots-Clés récoltés
}, pas { $given }.
    .hint = Demandez-en d’autres, ou menez un Rituel.
espri-error-no-spell = Aucun Sortilège « { $spell } » n’est actif.
    .hint = Les plus proches : { $near }.
espri-error-no-spells = Aucun Sortilège n’est actif ici.
    .hint = Sélectionnez son lanceur ou l’une de ses cibles.
espri-error-not-caster = { $who } n’a pas lancé { $spell }.
    .hint = Nommez d’abord son lanceur ; les cibles suivent « on ».
espri-error-not-target = { $who } n’est pas une cible de { $spell }.
    .hint = « extend » avec « on » ajoute des cibles.
espri-error-parameter = Le paramètre { $parameter } vaut { $now }, et reste entre 0 et { $limit }.
    .hint = Donnez un écart plus petit.
espri-error-relations = Une partie garde au plus { $limit } paires de sortilèges semblables ou opposés.
    .hint = Retirez-en une avec « off ».
list-espri-spells = sortilèges connus
list-espri-keywords = mots-clés dans un sortilège à modifier
espri-error-no-change = Rien n’est modifié.
    .hint = Indiquez un écart, comme « intensity +1 ».
espri-error-alone = { $who } pratique la sorcellerie : nul ne peut l’aider.
    .hint = Des heures (« extra ») ou une Blessure (« wound ») donnent un bonus.
espri-error-not-sorcerer = { $who } ne pratique pas la sorcellerie : ni « instant » ni « wound ».
    .hint = Des participants (« helpers ») et des heures (« extra ») donnent un bonus.
espri-error-instant-extra = Un Rituel est soit instantané, soit prolongé.
    .hint = Gardez « instant » ou « extra ».
espri-error-no-prayer = { $who } n’a ni Prière ni Résilience à dépenser.
    .hint = Retirez « instant », ou mettez « ! » après le verbe.
espri-error-outcome = Tactus ne sait pas tirer un Appel.
    .hint = Donnez son issue : « resolve pass » ou « resolve fail ».

## The log

espri-log-board = Quadrant { $season } : gemmes { $gems }, Temps { $time }, Rupture { $rupture }, Nymphe { $nymph }
espri-log-gems = Quadrant { $season } : gemmes ({ $gem }) { $from } → { $to }
espri-log-learn = { $who } connaît { $spell } ({ $summary })
espri-log-paid = { $who } paie { $harvested } × { $devotion }{ $willed ->
    [0] {""}
   *[other] {" "}+ { $willed } × { $each }
} = { $paid } avec { $words }. { $cost }
espri-log-cast = { $who } lance { $spell }{ $count ->
    [0] {""}
   *[other] {" "}sur { $targets }
}{ $hidden ->
    [yes] , en secret
   *[no] {""}
}
espri-log-extend = { $who } modifie { $spell } : { $shape }
espri-log-freed = { $spell } libère { $who }
espri-log-resist = { $who } contre { $spell } (Difficulté { $difficulty }) : { $outcome }, { $working }
espri-log-related = { $one } et { $other } sont { $opposed ->
    [yes] contraires
   *[no] similaires
}
espri-log-unrelated = { $one } et { $other } n’influent plus l’un sur l’autre
espri-log-analyze = { $who } fait un Appel ({ $season }) et { $learns ->
    [spell] reconnaît { $spell }
    [season] décèle un Sortilège de cette Saison, sans l’identifier
    [magic] décèle un Sortilège, d’une autre Saison
   *[nothing] ne décèle rien
}
espri-log-undetectable = { $spell } est dissimulé, donc indétectable
espri-log-ritual = { $who } commence un Rituel pour { $spell } : { $length }, Difficulté { $difficulty }, bonus +{ $bonus }
espri-log-ritual-fails = { $who } échoue au Rituel pour { $spell }
espri-log-wound = { $who } { $success ->
    [yes] résiste à
   *[no] subit
} une Blessure d’Intensité { $intensity }
espri-notice-harmony = { $who } n’a plus d’Harmonie à rendre.
espri-notice-reshaped = { $who } avait lancé { $spell } comme « { $was } ». La liste porte désormais « { $now } ».
espri-notice-roles = Plusieurs rôles sont donnés, et un seul est retenu.
espri-notice-no-length = Rien ne dit ce que vaut cette durée : { $spell } dure jusqu’à ce qu’on y mette fin. « extend » avec « for » lui donne un terme.
espri-notice-same-end = Rien ne dit ce que vaut cette durée : la fin de { $spell } n’a pas bougé. « for » la déplace.
espri-notice-unheard-of = Personne ne connaît ni n’a lancé « { $spell } ». Cela vaudra dès que ce sera le cas.
espri-notice-unrelated = { $one } et { $other } n’étaient ni semblables ni opposés.
espri-worsened = Intensité { $intensity } + { $score } = { $left }
espri-suffered = Intensité { $left }
espri-lessened = Intensité { $intensity } − { $score } → { $left }
espri-unaware = sans effet, à son insu
espri-aware = sans effet, s’en aperçoit, +1 Harmonie

## Cards, the timeline and the board

espri-board = Plateau
espri-summary = { $season }, Subtilité { $subtlety }
espri-step = { $cost } ({ $label })
espri-spell = { $spell } { $count ->
    [0] ({ $intensity })
   *[other] → { $targets }
}
espri-target = { $who } ({ $intensity })
espri-target-resisted = { $who } (résiste)
espri-card-spell = { $spell }, { $left }
espri-note = { $topic } : { $text }
espri-spent = Mots-Clés utilisés : { $words }
espri-ritual = Rituel : { $spell }
espri-appel = Appel : { $spell }
espri-wound = Blessure { $intensity }
espri-section-at-work = Sortilèges actifs
espri-section-known = Sortilèges connus

## Prompts

espri-ask-appel = Rituel de { $who } pour { $spell } : Appel ({ $season }) à +{ $bonus }, Difficulté { $difficulty }. { KEY("enter") } : réussite ; { KEY("miss") } : échec.
espri-ask-wound = { $who } résiste à sa Blessure d’Intensité { $intensity } ({ $season }). { KEY("enter") } : réussite ; { KEY("miss") } : échec.
espri-ask-resist = { $who } résiste à { $spell } : { $season } { $score } contre { $difficulty }
espri-cue-resist = { $question }. { KEY("enter") } en donne l’issue.
espri-cue-next = { KEY("espri-cast") } lance un Sortilège. { $next }
espri-cue-board = Le plateau est vide. { KEY("enter") } y place gemmes et Nymphes.
espri-cue-idle = { KEY("espri-cast") } lance un Sortilège, { KEY("espri-ritual") } commence un Rituel, { KEY("espri-board") } règle le plateau.
espri-choice-new-spell = Nouveau Sortilège…
espri-choice-dismiss = Dissiper { $spell }
espri-choice-free = Libérer { $who } de { $spell }
espri-form-cast = { $who } lance { $spell }
espri-form-extend = { $who } modifie { $spell }
espri-form-ritual = Rituel de { $who } pour { $spell }
espri-form-analyze = { $who } analyse { $spell }
espri-field-change = { $parameter } { $now }, + ou -
espri-section-cost = Coût
espri-cost = Coût { $total }{ $count ->
    [0] {""}
   *[other] {" "}({ $parts })
}
espri-free = rien à payer
espri-to-go = encore { $count } { $count ->
    [one] Mot-Clé
   *[other] Mots-Clés
}
espri-paid = Payé{ $surplus ->
    [0] {""}
   *[other] , avec { $surplus } de trop
}
espri-progress = { $paid }/{ $cost } points de Magie
espri-means = { $devotion } chacun, { $cap } au plus
espri-at-hand = gemmes { $gems }, Rupture { $rupture }
