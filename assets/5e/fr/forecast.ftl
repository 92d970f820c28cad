fifth-assumes = Chaque créature fait ses attaques. Tous sont à portée, et nul ne bouge ni ne s’abrite.
fifth-gap-ac = pas de classe d’armure : aucune attaque ne peut être lancée contre elle.
