## Initiative and turns

verb-init = Fixer l’initiative
verb-muster = Demander l’initiative
job-initiative = initiative
    .help = Voir et changer l’initiative de chacun
field-initiative = initiative
turns-roll-initiative = initiative
turns-pack = { $name } ×{ $count }
turns-form-initiative = { $starts ->
    [yes] Initiative : Tactus lance ce qui reste vide
   *[no] Initiative
}
turns-log-initiative = { $who } : initiative { $score }
turns-log-round = Round { $round }
turns-log-turn = { $who } joue
turns-cue-fight = Des adversaires sont là. { KEY("enter") } lance le combat.
turns-cue-initiative = { KEY("enter") } relève l’initiative de chacun et lance le round 1.
turns-cue-defeat = Plus aucun héros debout. { KEY("enter") } termine le combat ; { KEY("next") } le poursuit.
turns-cue-resume = { KEY("enter") } passe au tour suivant.
turns-cue-turn = { $who } joue. { KEY("enter") } termine son tour ; ensuite, { $next }.
turns-error-nobody = Il ne reste personne en vie pour jouer un tour.
    .hint = « end » termine le combat.
turns-lair = l’antre
turns-log-lair = Tour de l’antre de { $who }
turns-lane-lair = { $now ->
    [yes] ◀ tour de son antre
   *[no] antre à { $count }
}
