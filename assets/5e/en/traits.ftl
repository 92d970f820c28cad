## Reminders

fifth-trait = { $who }, { $what }{ $has_text ->
    [yes] : { $text }
   *[no] {""}
}
fifth-trait-sunlight = { $who }, { $what }: played once you give it the stat “sunlight 1”
stat-sunlight = In sunlight

## Offers

job-offer = take offer
    .help = Take what is on offer: Legendary Resistance, or standing up
fifth-offer-resist = failed its save. { KEY("offer") }: { $what }{ $left ->
    [0] {""}
   *[other] , { $left } left
}
fifth-offer-stand = is prone. { KEY("offer") }: stand up, for half its speed
fifth-cue-stand = { KEY("enter") }: { $who } stands up, for half its speed. { KEY("action") } acts from the ground.
fifth-error-no-offer = Nothing is on offer.
    .hint = A failed save offers Legendary Resistance, and a prone hero’s turn offers to stand up.
fifth-notice-resisted-late = Too much has happened since { $who } failed: what that did is yours to take back.

## Staying alive

fifth-stake-fortitude = to stay at 1 HP
fifth-log-holds-on = { $who } holds on at 1 HP
fifth-log-seared = { $who }: no { $what } this turn
fifth-log-evades = { $who }, { $what }: half on a failed save, nothing on a success
fifth-card-seared = will not regenerate
fifth-card-rising = will regenerate
fifth-mark-regenerates = regenerates
fifth-cue-rising = { $cue } { $who } will get up.
fifth-notice-no-temp = { $who } gains no temporary HP: { $cause }

## Reach

fifth-ask-near = { $who }’s { $what }: is { $target } within { $feet } ft? { KEY("enter") } yes, { KEY("miss") } no. { $text }
fifth-ask-reach = { $who }’s { $what }: who is within { $feet } ft? Tags change it, { KEY("enter") } plays it.
fifth-error-reach = This only asks who is within reach.
    .hint = Answer with pass, fail, full or “spare WHO”.

## Libraries

fifth-error-rules-of-action = “{ $name }” has rules, which only a trait can have.
fifth-error-trait-numbers = The rules of “{ $name }” need damage, a save or effects to play.
