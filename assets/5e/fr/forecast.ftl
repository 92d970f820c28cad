verb-tend = Premiers soins
help-5e-tend = Prend une action et un test de Médecine DD 10 pour stabiliser un mourant.

## Ce qu’un pronostic dit de ses tactiques

fifth-assumes-actions = Chacun prend sa meilleure action et action bonus, ses actions légendaires et d’antre, et ses parades. Les sorts sont lancés au plus bas niveau, sans garder d’emplacement.
fifth-assumes-ground = Tous sont à portée. Nul ne bouge, ne se cache, n’esquive, ne se dégage ni ne s’abrite : pas d’attaque d’opportunité. Une zone prend la moitié des ennemis, deux au moins, et aucun allié.
fifth-assumes-help = Les soigneurs traitent qui est à la moitié de ses PV ou moins. Les héros donnent les premiers soins quand aucun ennemi n’est debout, ou plus tôt s’ils maîtrisent Médecine. Des adversaires tous à terre y restent.
fifth-gap-ac = pas de classe d’armure : aucune attaque ne peut être lancée contre cette créature.
fifth-gap-dc = pas de DD de sort : rien n’est lancé qui en demande un.
fifth-gap-slots = ses emplacements de sort ne sont pas comptés, et ne s’épuisent donc pas.
fifth-gap-text = simple texte, ou joué en partie : { $what }.
fifth-gap-unused = jamais utilisé : { $what }.
fifth-gap-partial = utilisé sans ce qui est laissé au MJ : { $what }.
fifth-gap-spells = jamais lancé : { $what }.
