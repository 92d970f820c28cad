## Casting a spell

field-as = en
field-again = à nouveau
field-free = sans emplacement
field-remember = garder sur la fiche
stat-caster-level = Niveau d’incantateur
stat-spell-attack = Attaque des sorts
fifth-section-spells = Sorts
fifth-spell-at-will = à volonté
fifth-spell-bonus = action bonus
fifth-spell-reaction = réaction
fifth-spell-held = concentration
fifth-spell-immune = immunité : { $name }
fifth-spell-reach = PV qu’atteint { $what }
fifth-sum-dispel = dissipe
reminder-too-hale = Trop de PV : aucun effet.

fifth-log-cast-again = { $who } réutilise { $spell }
fifth-log-spell-note = { $what }, laissé au MJ : { $note }
fifth-log-spell-ways = { $first ->
    [yes] Lancé selon le premier de ses choix
   *[no] Il a aussi des choix
}, que désigne « as » : { $ways }
fifth-log-spell-short = { $who } y échappe : { $hp } PV, et il reste { $left } du jet
fifth-log-warded = { $name } sauve { $who } de la mort
fifth-log-countered = Le sort { $what } de { $who } est contré
fifth-log-decoy = { $who } vise un double de { $target }
fifth-log-decoy-lost = { $who } perd un double, et en garde { $left }
fifth-log-save-tally = { $who } contre { $what } : réussites { $successes }, échecs { $failures }, sur trois
fifth-with-weapon = avec une arme

fifth-notice-countered-late = Les dégâts ou soins de { $what } étaient déjà appliqués : rétablissez-les à la main.
fifth-notice-nothing-to-counter = { $who } ne vient pas de lancer de sort dans Tactus. Un sort de niveau supérieur à l’emplacement demande un test de DD 10 + son niveau.
fifth-notice-no-dc = { $what } est laissé au MJ : { $who } n’a pas de DD des sorts.
fifth-notice-no-spell-on = { $who } ne porte aucun sort lancé dans Tactus. Retirez les autres à la main.
fifth-notice-spell-near = Tactus ne connaît pas de sort « { $name } ». Vouliez-vous dire { $near } ?
fifth-notice-spell-slow = Lancer { $what } prend { $length }. Le sort est joué comme si ce temps était écoulé.

fifth-error-not-again = { $who } n’a pas de { $what } en cours à réutiliser.
    .hint = Lancez-le sans « again ».
fifth-notice-not-dead = { $what } vise les morts, et non { $who }.
fifth-error-long-dead = La mort de { $who } remonte à plus de { $most }.
fifth-error-spell-lot = Un sort tiré au hasard demande au moins deux choix.
fifth-error-spell-again = Un sort réutilisable doit indiquer sa durée.
fifth-error-spell-casts = Un sort ne peut pas en lancer un autre.
