## Reminders

fifth-trait = { $who }, { $what }{ $has_text ->
    [yes] {" "}: { $text }
   *[no] {""}
}
fifth-trait-sunlight = { $who }, { $what } : joué dès que vous lui donnez la valeur « sunlight 1 »
stat-sunlight = Au soleil

## Offers

job-offer = accepter
    .help = Prendre ce qui est proposé : Résistance légendaire, ou se relever
fifth-offer-resist = a raté sa sauvegarde. { KEY("offer") } : { $what }{ $left ->
    [0] {""}
   *[other] , il en reste { $left }
}
fifth-offer-stand = est à terre. { KEY("offer") } : se relever, pour la moitié de sa vitesse
fifth-cue-stand = { KEY("enter") } : { $who } se relève, pour la moitié de sa vitesse. { KEY("action") } agit à terre.
fifth-error-no-offer = Rien n’est proposé.
    .hint = Une sauvegarde ratée propose la Résistance légendaire, et le tour d’un héros à terre de se relever.
fifth-notice-resisted-late = Trop de choses ont suivi l’échec de { $who } : à vous d’en défaire les effets.

## Staying alive

fifth-stake-fortitude = pour rester à 1 PV
fifth-log-holds-on = { $who } tient bon à 1 PV
fifth-log-seared = { $who } : pas de { $what } à ce tour
fifth-log-evades = { $who }, { $what } : la moitié sur un échec, rien sur une réussite
fifth-card-seared = ne régénérera pas
fifth-card-rising = va régénérer
fifth-mark-regenerates = régénère
fifth-cue-rising = { $cue } { $who } va se relever.
fifth-notice-no-temp = { $who } ne reçoit pas de PV temporaires : { $cause }

## Reach

fifth-ask-near = { $what } de { $who } : { $target } est à { $metres } m ou moins ? { KEY("enter") } oui, { KEY("miss") } non. { $text }
fifth-ask-reach = { $what } de { $who } : qui est à { $metres } m ou moins ? Les lettres corrigent, { KEY("enter") } joue.
fifth-error-reach = Il s’agit seulement de dire qui est à portée.
    .hint = Répondez par pass, fail, full ou « spare QUI ».

## Libraries

fifth-error-rules-of-action = « { $name } » a des règles (rules), ce que seul un trait peut avoir.
fifth-error-trait-numbers = Les règles de « { $name } » demandent des dégâts, une sauvegarde ou des effets à jouer.
