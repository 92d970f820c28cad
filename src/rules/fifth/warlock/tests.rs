use super::{CLASS, Feature, Power, SLOTS, boons};
use crate::command::quote;
use crate::rules::Ruleset;
use crate::rules::fifth::spells;
use crate::testing::{Playtest, cases, english};
use crate::world::CreatureId;

#[test]
fn warlock() {
    cases!("fifth/warlock");
}

/// Written out by column from the class table, apart from the asset that it checks.
const COLUMNS: [(&str, [i64; 20]); 6] = [
    ("sheet.proficiency", [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6]),
    ("sheet.cantrips", [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
    (
        "sheet.spells_known",
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15],
    ),
    ("pools.pact_slots.max", [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4]),
    ("sheet.slot_level", [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]),
    ("sheet.invocations", [0, 2, 2, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8]),
];

#[test]
fn every_row_of_the_level_table() {
    for level in 1..=20_i64 {
        let mut game = Playtest::new(Ruleset::Fifth);
        game.play(&format!("add Mo party hp 9 cha 16 warlock {level}"));
        let row = COLUMNS.map(|(path, column)| (path, column[level as usize - 1]));
        let derived = [
            ("sheet.save_dc", 11 + row[0].1),
            ("sheet.attack", 3 + row[0].1),
            ("pools.hit_dice.max", level),
        ];
        for (path, wanted) in row.into_iter().chain(derived) {
            assert_eq!(game.get(&format!("Mo.{path}")), Some(wanted.into()), "{path} at {level}");
        }
        for (spell_level, from) in [(6, 11), (7, 13), (8, 15), (9, 17)] {
            let cast = game.attempt(&format!("cast mo Secret level {spell_level}"));
            assert_eq!(cast.is_ok(), level >= from, "Arcanum {spell_level} at {level}");
        }
        let beams = match level {
            ..5 => 1,
            5..11 => 2,
            11..17 => 3,
            _ => 4,
        };
        assert_eq!(boons::beams(game.state(), CreatureId(1)), beams);
    }
}

/// A warlock with what a feature needs, but for the prerequisite named in `lacking`.
fn warlock_for(feature: &Feature, lacking: &str) -> Playtest {
    let level = feature.level.max(if feature.pact.is_some() { 3 } else { 2 });
    let level = if lacking == "level" { feature.level - 1 } else { level };
    let choices = [("patron", &feature.patron), ("pact", &feature.pact)].into_iter();
    let choices = choices.filter(|(key, _)| *key != lacking);
    let choices: String =
        choices.filter_map(|(key, word)| Some(format!(" {key} {}", word.as_ref()?))).collect();
    let mut game = Playtest::new(Ruleset::Fifth);
    game.play(&format!("add Mo party hp 50 warlock {level}{choices}\nadd Imp hp 50 ac 10"));
    if lacking != "cantrip" {
        game.play("learn mo \"Eldritch Blast\"");
    }
    game
}

#[test]
fn every_prerequisite_is_checked() {
    assert_eq!(CLASS.features.iter().filter(|feature| feature.invocation).count(), 39);
    for feature in &CLASS.features {
        let needs = [
            ("level", feature.level > 1),
            ("patron", feature.patron.is_some()),
            ("pact", feature.pact.is_some()),
            ("cantrip", feature.needs_blast),
        ];
        for (lacking, _) in needs.into_iter().filter(|need| need.1) {
            let verb = if feature.invocation { "learn" } else { "use" };
            let refusal =
                warlock_for(feature, lacking).attempt(&format!("{verb} mo {}", feature.id));
            assert_eq!(
                refusal.unwrap_err().key,
                "fifth-error-needs",
                "{} without {lacking}",
                feature.id
            );
        }
    }
}

#[test]
fn every_feature_can_be_used_as_often_as_it_says() {
    for feature in &CLASS.features {
        let mut game = warlock_for(feature, "");
        if feature.invocation {
            game.play(&format!("learn mo \"{}\"", english(&feature.label())));
        }
        let (before, words) = match feature.power {
            Some(Power::DeathPact) => ("kill mo", ""),
            Some(Power::Raise) => ("kill imp", "on imp"),
            Some(Power::Hurl | Power::Entomb | Power::CastOnEach(_)) => ("", "on imp"),
            Some(Power::Resilience) => ("", "fire"),
            Some(Power::Sap) => ("", "1"),
            _ => ("", ""),
        };
        let line = format!("use mo {} {words}", feature.id);
        game.play(before).play(&line);
        assert_ne!(english(&feature.text()), feature.id);
        if let Some(spell) = feature.spell() {
            let is_paid = matches!(feature.power, Some(Power::CastWithSlot(_)));
            let slots = game.state().pool(CreatureId(1), SLOTS).unwrap();
            assert_eq!(slots.max - slots.now, i64::from(is_paid), "{}", spell.name);
        }
        if feature.rest.is_some() {
            for back in ["mo \"Out of Time\"", "imp Entombed", "imp \"Hurled Through Hell\""] {
                game.attempt(&format!("clear {back}")).ok();
            }
            assert_eq!(game.attempt(&line).unwrap_err().key, "fifth-error-spent", "{}", feature.id);
        }
    }
}

#[test]
fn every_spell_that_the_class_names_is_known_and_can_be_cast() {
    for list in CLASS.patron_spells.values() {
        let levels: Vec<_> = list.iter().map(|name| spells::spell(name).unwrap().level).collect();
        assert_eq!(levels, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    }
    assert!(
        CLASS.patron_spells.len() == 6
            && Ruleset::Fifth
                .words("patron")
                .iter()
                .all(|patron| CLASS.patron_spells.contains_key(patron))
    );
    for spell in CLASS.patron_spells.values().flatten().filter_map(|name| spells::spell(name)) {
        let mut game = Playtest::new(Ruleset::Fifth);
        game.play("add Mo party hp 50 warlock 9\nadd Imp hp 500 ac 1");
        let target = if spell.targets == spells::Targets::Caster { "mo" } else { "imp" };
        game.play(&format!("cast mo {} on {target}", quote(&spell.name)));
        assert_eq!(game.get("last.level"), Some(if spell.level == 0 { 0 } else { 5 }.into()));
    }
}

#[test]
fn house_rules_change_the_defaults() {
    let house = "(hit_die: 12, sap_takes_cantrips: true, sap_takes_own_spells: true)";
    let (_home, mut game) = Playtest::with_house_rules(Ruleset::Fifth, house);
    game.play("add Ada party hp 30 hit_dice 1\ndamage ada 20\nspend ada hit_dice 1 dice 12");
    assert_eq!(game.get("Ada.hp"), Some(22.into()));
    game.play("set ada warlock 1 patron ancient-wood\ncast ada Light level 0\nuse ada sap dice 1");
    assert_eq!(game.get("Ada.hp"), Some(23.into()));
}
