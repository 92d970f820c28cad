## A player's page

turns-move-initiative = Initiative
turns-move-turn = Your turn.
turns-move-done = Anything else? If not, end your turn.
turns-move-end = End the turn
