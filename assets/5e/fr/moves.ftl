## La page d’un joueur

fifth-move-attacks-left = C’est votre tour. Attaques restantes : { $left }.
fifth-move-stand = Se relever
fifth-move-tend = Premiers soins à { $ally }
fifth-move-react = Utiliser une réaction
fifth-move-test = Faire un test ou une sauvegarde
fifth-move-twenty = { $is_twenty ->
    [yes] C’était un 20 naturel
   *[no] Ce n’était pas un 20 naturel
}
fifth-move-parry = { $what } contre { $by }
fifth-move-take-hit = Encaisser le coup ({ $by })
