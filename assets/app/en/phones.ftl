## The GM's side

cli-arg-serve = Lets the players’ phones join; at this address, if one is given
config-confirm-players = Whether each step from a player’s phone waits for you to confirm it.
job-phones = phones
    .help = Let the players play from their phones: the link, the QR code and the seats
job-accept = accept
    .help = Admit a phone, confirm a player’s step, or take over their roll
job-decline = decline
    .help = Turn down a phone, a player’s step or their roll
header-phones = phones { $present }/{ $all }
phones-title = Phones
phones-below-link = Players scan the code, or type this link. For a television, add /table.
phones-address = At { $ip }{ $is_named ->
    [yes] {" "}({ $interface })
   *[no] {""}
}.{ $others ->
    [0] {""}
    [one] {" "}Tab tries one other address.
   *[other] {" "}Tab tries { $others } other addresses.
}
phones-loopback = Only this computer can reach it.
phones-nobody = Nobody has joined yet. If the page does not open: put the phones on this computer’s Wi-Fi; let Tactus through the firewall; turn off any VPN; or try another address. Guest and hotel networks keep devices apart: use a phone’s hotspot.
phones-confirms = { $on ->
    [yes] You confirm each of their steps.
   *[no] Their steps are played at once.
}
phones-other-keys = s stops the server, and n makes a new link.
phones-asks = { $replaces ->
    [yes] asks, but is taken
   *[no] asks to join
}
phones-in-touch = is here
phones-out-of-touch = is away
phones-hero-gone = has left the party
phones-hint-admit = admit
phones-hint-admit-all = all
phones-hint-remove = remove
phones-hint-address = address
phones-hint-confirm = confirming
phones-hint-renew = new link
phones-hint-stop = stop
phones-admitted = { $name } is played from a phone.
phones-stopped = The phones are cut off. { KEY("phones") } lets them back, in the same seats.
phones-renew-warning = A new link shuts out every device. Press n again to make one.
phones-one-address = This computer has no other address.
phones-moved = The address has changed: the players must scan the code again.
phones-were-seated = Phones were playing. { KEY("phones") } lets them back, in the same seats.
phones-nothing-asked = No phone asks for anything.
phones-refused = { $who }’s phone was refused: { $cause }
phones-answered-first = { $who }’s phone answered first, so what you typed was not taken.
phones-just-played = { $who }’s player has just played from the phone.
phones-line-outdated = A phone has played since you began this line. Enter again if it still holds.
phones-key-overtaken = A phone had just played, so that key was not taken.
phones-move-dropped = { $who }’s player was still rolling, so that move was not played.
phones-has-it = On { $who }’s phone.
header-plea = { KEY("accept") }: { $who }, { $what }
phones-row-asks = Phone { $code } asks to play { $name }{ $replaces ->
    [yes] , in the place of another
   *[no] {""}
}.
phones-row-roll = On the phone: { $roll }
phones-error-listen = The phones cannot be served at { $address }: { $why ->
    [taken] another program has that port.
    [foreign] that is not an address of this computer.
   *[other] { $cause }
}
    .hint = { KEY("phones") } lets Tactus choose where.
phones-error-seats = { $path } cannot be read, so the phones have a new link and must join again.
phones-error-unkept = The phones work, but would have to join again after a restart: { $cause }
log-by-players = From the phone of { $who }:

## What a player is told

phone-section-now = Now
phone-your-move = The game waits for your answer.
phone-your-roll = Your roll.
phone-turn-of = { $who }’s turn.
phone-under-way = Your action is under way.
phone-nothing-to-decide = Nothing to decide just now.
phone-waits-for-gm = Waiting for the GM.
phone-waits-for-dice = Waiting for { $who }’s dice.
phone-proposed = Waiting for the GM to confirm: { $what }
phone-declined = The GM has turned down: { $what }
phone-overtaken = The game has moved on, and your move was not played.
phone-withdraw = Take it back
phone-dice = Dice
phone-lands = lands in { $wait }
phone-lands-at = lands in { $wait }, at { $clock }
phone-lands-now = lands at once
phone-rolled = { $purpose }: { $working } = { $total }
phone-outcome = { $what }: { $landing ->
    [critical] a critical hit
    [succeeded] success
    [missed] a miss
    [failed] failure
   *[nobody] it reaches nobody
}
phone-ask-the-gm = That cannot be done from here just now. Ask the GM.
phone-figure-missing = Tactus lacks a figure, and has asked the GM for it. Try again once it is given.
phone-held = The GM is looking through the log. Try again in a moment.
phone-too-many = Too many devices are waiting. Ask the GM to turn some down.
phone-error-dice = These dice are Tactus’s to roll.
phone-error-total = A total is { $limit } at most.
