use serde_json::json;

use crate::rules::Ruleset;
use crate::testing::{Playtest, cases};

#[test]
fn actions() {
    cases!("virtuose/actions");
}

#[test]
fn reactions() {
    cases!("virtuose/reactions");
}

#[test]
fn orders() {
    cases!("virtuose/orders");
}

#[test]
fn extras() {
    cases!("virtuose/extras");
}

#[test]
fn dying() {
    cases!("virtuose/dying");
}

#[test]
fn tests() {
    cases!("virtuose/tests");
}

#[test]
fn treatment() {
    cases!("virtuose/treatment");
}

#[test]
fn rest() {
    cases!("virtuose/rest");
}

#[test]
fn haggle() {
    cases!("virtuose/haggle");
}

/// Written out from the rulebook, apart from the asset that it checks.
const TABLE: &[(i64, i64, i64, &str)] = &[
    (2, 10, 0, "Dazed"),
    (11, 20, 0, "Feeble"),
    (21, 30, 0, "Exhausted"),
    (31, 40, 0, "Tired"),
    (41, 50, 0, "Broken"),
    (51, 60, -5, "Weak"),
    (61, 70, -5, "Latterity"),
    (71, 73, -5, "Strength disability"),
    (74, 76, -5, "Agility disability"),
    (77, 80, -5, "Physical vulnerability"),
    (81, 83, -5, "Intelligence disability"),
    (84, 86, -5, "Sagacity disability"),
    (87, 90, -5, "Psychic vulnerability"),
    (91, 93, -5, "Physical wound"),
    (94, 95, -5, "Physical weakness"),
    (96, 98, -5, "Psychic wound"),
    (99, 100, -5, "Psychic weakness"),
    (101, 110, -10, "Paralyzed"),
    (111, 116, -10, "Confused"),
    (117, 117, -10, "Amputated (Left Leg)"),
    (118, 118, -10, "Amputated (Right Leg)"),
    (119, 119, -10, "Amputated (Left Arm)"),
    (120, 120, -10, "Amputated (Right Arm)"),
    (121, 125, -10, "Deaf"),
    (126, 130, -10, "Mute"),
    (131, 135, -10, "Blind"),
    (136, 140, -10, "Coma"),
    (141, 150, -10, "Bleeding"),
    (151, 175, -15, "The end is near"),
];

/// A rescue whose roll comes to this total. The lowest there can be is 2: a 1, at −1 HP.
fn rescued_with(total: i64) -> Playtest {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play(&format!("add Ysolde party hp 1\ndamage ysolde {total}\nstabilize ysolde dice 1"));
    assert_eq!(game.get("last.injury_roll"), Some(json!(total)));
    game
}

#[test]
fn every_boundary_of_the_injury_table() {
    for &(lowest, highest, modifier, name) in TABLE {
        for game in [lowest, highest].map(rescued_with) {
            assert_eq!(game.get("Ysolde.injuries.0.name"), Some(json!(name)));
            assert_eq!(game.get("Ysolde.injuries.0.modifier"), Some(json!(modifier)));
        }
    }
    assert_eq!(rescued_with(176).get("Ysolde.state"), Some(json!("dead")));
}

#[test]
fn the_risk_of_death_counts_the_faces_that_kill() {
    for depth in [1, 75, 76, 120, 174, 175, 400] {
        let mut game = Playtest::new(Ruleset::Virtuose);
        game.play(&format!("add Ysolde party hp 1\ndamage ysolde {}", depth + 1));
        let fatal = (1..=100).filter(|face| face + depth >= 176).count();
        assert_eq!(game.get("Ysolde.death_risk"), Some(json!(fatal)));
    }
}

#[test]
fn house_rules_share_a_rest_and_change_a_treatment() {
    let file = "(rest_hp_share: 0.5, rest_flux_share: 0.25,
                 light_treatment: (takes: 5, test: \"Mémoire\", bonus: 0, again_after: 0))";
    let (_home, mut game) = Playtest::with_house_rules(Ruleset::Virtuose, file);
    game.play(
        "add Tam party hp 90 flux 90 memory 7\nset tam hp 1 flux 0\nrest tam 3 score 5\nnext",
    );
    assert_eq!(game.get("Tam.hp"), Some(json!(8)));
    assert_eq!(game.get("Tam.pools.flux.now"), Some(json!(3)));
    game.play("injure tam dazed\ntreat tam dazed light by tam\nnext\nresolve 8");
    assert_eq!(game.get("time"), Some(json!(10_805)));
    assert_eq!(game.get("last.points"), Some(json!(-1)));
    assert_eq!(game.get("Tam.injuries.0.light_in"), Some(json!(0)));
}

#[test]
fn purse() {
    cases!("virtuose/purse");
}

#[test]
fn the_rates_of_coins_are_a_house_rule() {
    let rates = "(silver_in_gold: 20, copper_in_silver: 12)";
    let (_folder, mut game) = Playtest::with_house_rules(Ruleset::Virtuose, rates);
    game.play("add Tam party hp 9\nearn tam 1gp\npay tam 1sp 1cp");
    assert_eq!(game.get("Tam.purse"), Some(227.into()));
}
