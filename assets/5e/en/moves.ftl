## A player's page

fifth-move-attacks-left = Your turn. Attacks left: { $left }.
fifth-move-stand = Stand up
fifth-move-tend = First aid for { $ally }
fifth-move-react = Use a reaction
fifth-move-test = Roll a check or a save
fifth-move-twenty = { $is_twenty ->
    [yes] It was a natural 20
   *[no] It was not a natural 20
}
fifth-move-parry = { $what } against { $by }
fifth-move-take-hit = Take the hit from { $by }
