## La page d’un joueur

turns-move-initiative = Initiative
turns-move-turn = C’est votre tour.
turns-move-done = Autre chose ? Sinon, terminez votre tour.
turns-move-end = Terminer le tour
