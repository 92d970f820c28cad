virtuose-assumes-actions = Chacun prend l’action qui blesse le plus pour ses PA, ou tire selon les poids, et use de ses défenses et attaques d’opportunité. Nul ne bouge, ne retient ni n’attend.
virtuose-assumes-help = Les soigneurs traitent qui est à la moitié de ses PV ou moins, et les héros soutiennent les mourants. Un effet infligé ne compte que si Tactus en a les règles.
virtuose-gap-instant = { $what } ne prend aucun temps, et n’est donc jamais choisi.
virtuose-gap-pool = { $what } demande { $pool }, qui lui manque.
