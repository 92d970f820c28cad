## Le récit d’un compte rendu

story-evening = Soirée { $number } : { $date }
story-whole-log = Tout le journal
story-place = { $place } (jour { $day }, { $hour })
story-fight = { $fight }, contre { $foes } : { $down ->
        [0] aucun
       *[other] { $down }
    } à terre
story-pack = { $kind }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
story-fate = { $who } { $what ->
        [falls] tombe
        [rises] se relève
        [saved] échappe à la mort
       *[dies] meurt
    }
story-fate-by = { $what ->
        [falls] { $by } met { $who } à terre
        [rises] { $by } remet { $who } sur pied
        [saved] { $by } arrache { $who } à la mort
       *[dies] { $who } meurt
    }
story-injured = { $who } en garde une blessure : { $injury }
export-column-gave = Soins donnés
