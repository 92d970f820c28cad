## A recap’s story

story-evening = Evening { $number }: { $date }
story-whole-log = The whole log
story-place = { $place } (day { $day }, { $hour })
story-fight = { $fight }, against { $foes }: { $down ->
        [0] none
       *[other] { $down }
    } down
story-pack = { $kind }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
story-fate = { $who } { $what ->
        [falls] falls
        [rises] is back on their feet
        [saved] is saved from death
       *[dies] dies
    }
story-fate-by = { $what ->
        [falls] { $by } strikes { $who } down
        [rises] { $by } brings { $who } back to their feet
        [saved] { $by } saves { $who } from death
       *[dies] { $who } dies
    }
story-injured = { $who } is left with an injury: { $injury }
export-column-gave = Healing given
