virtuose-assumes-actions = Each takes the action that deals the most for its A.P., or draws by weight, and takes its defences and Opportunity Attacks. Nobody moves, holds or waits.
virtuose-assumes-help = Healers tend those at half their HP or less, and heroes Support the dying. An inflicted effect counts only if Tactus has rules for it.
virtuose-gap-instant = { $what } takes no time, so it is never chosen.
virtuose-gap-pool = { $what } needs { $pool }, which it lacks.
