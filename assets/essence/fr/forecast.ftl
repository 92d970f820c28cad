essence-assumes = Chaque action va à l’attaque qui blesse le plus. Nul ne bouge, ne soigne, ni ne dépense d’essence ou de pièce.
essence-gap-free = ses attaques ne coûtent aucune action : aucune n’est jouée.
