ruleset-5e = Cinquième édition
help-5e-init = Fixe l’initiative.
help-5e-muster = Lance un combat, mais laisse le round 1 à « next » : les adversaires lancent par groupe, les joueurs annoncent leur initiative.
help-5e-next = Passe au tour suivant ; hors combat, au prochain événement.
fifth-error-sheet-action = Le profil cite une action « { $name } » qu’il n’a pas.
    .hint = Au plus proche : { $near }.
