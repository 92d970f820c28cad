verb-pass = Pass
help-virtuose-pass = Lets go of the Reactions that a creature is offered now.
virtuose-log-passes = { $who } does not react
virtuose-error-nothing-to-pass = { $who } is offered no Reaction.

## A player's page

virtuose-move-prompt = { $has_actions ->
    [yes] What do you do?
   *[no] What do you do? Tell the GM: your sheet has no action yet.
}
virtuose-move-rescue = Nobody is helping { $ally }. What do you do?
virtuose-move-support = Support { $ally }
virtuose-move-risk = { $risk }% death when it lands
virtuose-move-react = { $name } against { $actor }
virtuose-move-pass = Do not react
virtuose-move-amount = Damage of { $what }
virtuose-move-fails = It misses
virtuose-move-hold = Hold it for later
virtuose-move-release = Release { $what }
virtuose-move-target = { $is_lost ->
    [yes] Your target is down: pick another
   *[no] Change target
}
virtuose-move-cancel = Give up { $name }
virtuose-move-nobody = No target
virtuose-move-several = Several targets…
virtuose-move-wait = Wait and see
virtuose-move-repeat = { $off ->
    [yes] Stop repeating
   *[no] Standing order: keep repeating
}
virtuose-move-test = Make a Test
virtuose-move-walk = Move
