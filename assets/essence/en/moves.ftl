## A player's page

essence-move-turn = Your turn. Actions left: { $left }.
essence-move-spend = Spend an action on something else
