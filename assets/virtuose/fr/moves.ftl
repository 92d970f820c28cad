verb-pass = Passer
help-virtuose-pass = Renonce aux Réactions qui sont proposées à une créature.
virtuose-log-passes = { $who } ne réagit pas
virtuose-error-nothing-to-pass = Aucune Réaction n’est proposée à { $who }.

## La page d’un joueur

virtuose-move-prompt = { $has_actions ->
    [yes] Que faites-vous ?
   *[no] Que faites-vous ? Dites-le au MJ : votre fiche n’a pas encore d’action.
}
virtuose-move-rescue = Personne n’aide { $ally }. Que faites-vous ?
virtuose-move-support = Soutenir { $ally }
virtuose-move-risk = { $risk } % de mort à l’arrivée
virtuose-move-react = { $name } contre { $actor }
virtuose-move-pass = Ne pas réagir
virtuose-move-amount = Dégâts : { $what }
virtuose-move-fails = C’est raté
virtuose-move-hold = Retenir pour plus tard
virtuose-move-release = Relâcher { $what }
virtuose-move-target = { $is_lost ->
    [yes] Votre cible est à terre : en choisir une autre
   *[no] Changer de cible
}
virtuose-move-cancel = Abandonner { $name }
virtuose-move-nobody = Aucune cible
virtuose-move-several = Plusieurs cibles…
virtuose-move-wait = Attendre et voir
virtuose-move-repeat = { $off ->
    [yes] Cesser de répéter
   *[no] Ordre permanent : répéter l’action
}
virtuose-move-test = Faire un Test
virtuose-move-walk = Se déplacer
