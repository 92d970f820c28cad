## La page d’un joueur

essence-move-turn = C’est votre tour. Actions restantes : { $left }.
essence-move-spend = Dépenser une action pour autre chose
