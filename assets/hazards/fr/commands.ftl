## Each command's name in the menu, and its line of help

ruleset-hazards = Dangers
verb-hazard-poison = Poison
help-hazards-hazard-poison = Donne une dose. Les suivantes augmentent le SD.
verb-hazard-treat = Traiter un poison
help-hazards-hazard-treat = Une réussite retire un stade, ou met fin au poison. Tactus ajoute +3 pendant la latence.
verb-hazard-bedrest = Repos au lit
help-hazards-hazard-bedrest = Un jour au lit, qui abrège certains poisons d’un jour, ou de deux avec des soins (SD 3).
verb-hazard-breath = Manque d’air
help-hazards-hazard-breath = Commence ou termine une apnée. Un nouveau « hold » change l’effort.
verb-hazard-fall = Chute
help-hazards-hazard-fall = Les blessures d’une chute, moins ce que le jet rachète. « spread » les réduit toutes également.
verb-hazard-catch = Se rattraper, ou rattraper quelqu’un
help-hazards-hazard-catch = Une réaction contre un SD de 2, ou contre la défense d’une cible qui résiste.
verb-hazard-wound = Infliger ou guérir une blessure
help-hazards-hazard-wound = Ajoute des blessures d’un niveau, ou les guérit avec un nombre négatif.
verb-hazard-light = Lumière
help-hazards-hazard-light = Règle la lumière, du noir complet à la lumière brûlante, pour tous ou pour certains.
verb-hazard-march = Marche
help-hazards-hazard-march = Voyage, et avance l’horloge. Sans durée, reprend une marche arrêtée.
verb-hazard-notice = Perception secrète
help-hazards-hazard-notice = Un jet secret pour chacun. « casual » donne −3 ; « sight » ajoute le malus de la lumière.
verb-hazard-dice = Dés maison
help-hazards-hazard-dice = Fixe les dés que Tactus lance pour les jets de dangers de cette partie. Seul, les retire.

## The list of hazards, and its forms

job-hazards = dangers
    .help = Dangers : poison, air, chutes, lumière, marches, Perception
hazards-choice-release = Respirer de nouveau
hazards-choice-hold = Retenir son souffle{ $strenuous ->
    [yes] , en plein effort
   *[no] {""}
}
hazards-choice-treat = Traiter : { $poison }
hazards-choice-march-on = Reprendre la marche
hazards-choice-own-light = Lumière pour { $who } seulement
hazards-choice-poison = { $poison }, { $way }
hazards-choice-wound = { $heals ->
    [yes] Guérir
   *[no] Infliger
} { $wound }
hazards-poison-summary = SD { $tn }, dans { $onset }{ $doubled ->
    [yes] {" "}× 2
   *[no] {""}
}
hazards-time = { $dice } { $unit ->
    [rounds] rounds
    [minutes] min
    [hours] h
    [days] jours
   *[seconds] s
}
hazards-pace = { $pace } miles/h
hazards-pace-of = { $who } { $pace } miles/h
hazards-miles = { $miles } { $miles ->
    [one] mile
   *[other] miles
}
hazards-everyone = pour tous
hazards-field-terrain = coût du terrain
hazards-no-dice = aucun : vous donnez les totaux
hazards-light-harmless = aucun malus
hazards-light-blind = aveugle
hazards-light-penalty = vue { $sight }{ $combat ->
    [0] {""}
   *[other] , défense et attaques { $combat }
}
field-poison = poison
field-delivery = voie
field-total = total du jet
field-care = total des soins
field-strenuous = en plein effort
field-feet = pieds
field-check = total du jet
field-spread = répartir
field-unwilling = sa défense, si elle résiste
field-severity = niveau
field-change = combien
field-fast = rapide
field-tn = SD
field-casual = sans chercher, −3
field-sight = à la vue
field-formula = dés
word-ingested = par ingestion
word-inhaled = par inhalation
word-injected = par injection
word-contact = par contact

## Refusals

hazards-error-no-total = Les règles ne donnent pas de dés pour ce jet ({ $skill }).
    .hint = Donnez son total, ou fixez des dés maison, comme « hazard dice 2d6 ».
hazards-error-no-poison = Il n’y a pas de poison « { $name } ».
    .hint = Le plus proche : { $near }. Ajoutez les vôtres dans house/hazards.ron.
hazards-error-delivery = { $poison } n’agit pas { $given }.
    .hint = Donnez-le { $usual }, ou mettez « ! » après le verbe.
hazards-error-not-poisoned = { $who } n’a pas ce poison : { $poison }.
    .hint = La carte d’une créature indique ses poisons.
hazards-error-paralysed = { $who } ne peut plus bouger : { $poison }.
    .hint = Traitez le poison, ou mettez « ! » après le verbe.
hazards-error-immune = Le poison n’a pas de prise sur { $who }.
    .hint = « ! » après le verbe l’empoisonne malgré tout.
hazards-error-not-inhaling = { $who } n’inspire pas d’air, donc pas de gaz.
    .hint = Rendez-lui d’abord son souffle, ou mettez « ! » après le verbe.
hazards-error-needs-no-air = { $who } ne respire pas.
    .hint = « ! » après le verbe passe outre.
hazards-error-wait-air = { $who } suffoque : impossible de sauter du temps.
    .hint = Laissez-lui reprendre son souffle, ou avancez avec « tick » ou « next ».
hazards-error-holding = { $who } : déjà sans air.
    .hint = « release » y met fin ; « strenuous » change l’effort.
hazards-error-breathing = { $who } : personne ici ne manque d’air.
    .hint = « hold » commence une apnée.
hazards-error-unwilling = Seule une créature peut refuser d’être rattrapée.
    .hint = Nommez la cible, ou retirez sa défense.
hazards-error-wounds = { $who } a { $wounds }.
    .hint = N’en guérissez pas plus.
hazards-error-no-hours = Il faut la durée d’une nouvelle marche.
    .hint = Donnez-la en heures, comme « hazard march party 8 ».
hazards-error-cost = Le coût d’un terrain est supérieur à 0.
    .hint = Donnez les miles de déplacement que prend un mile : 1 sur une route.
hazards-error-wound-levels = wound_levels doit contenir « moderate », puis « severe », et aucun niveau en double.
hazards-error-no-stages = le poison « { $name } » n’a aucun stade.
hazards-error-strength = le poison « { $name } » a un max inférieur à son tn.
hazards-error-poison-wound = le poison « { $name } » inflige la blessure « { $level } », qui n’est pas parmi : { $levels }.
