use serde_json::json;

use super::attack::MakeAttack;
use super::luck::Luck;
use super::odds;
use crate::limits;
use crate::rules::Ruleset;
use crate::store::Session;
use crate::testing::{Playtest, cases};

#[test]
fn checks() {
    cases!("essence/checks");
}

#[test]
fn combat() {
    cases!("essence/combat");
}

#[test]
fn survival() {
    cases!("essence/survival");
}

#[test]
fn the_demo_opens_on_a_turn_in_both_languages() {
    for language in ["en", "fr"] {
        let mut game = Playtest::new(Ruleset::Essence);
        game.play(&Session::demo_lines("essence", language).join("\n"));
        assert_eq!(game.get("turn"), Some(json!("Brann")));
    }
}

/// Written out from the rulebook, apart from the asset that it checks: water, then game.
const TERRAINS: [(&str, i64, i64); 6] = [
    ("desert", 22, 16),
    ("hills", 8, 10),
    ("mountains", 10, 12),
    ("plains", 10, 8),
    ("forest", 8, 8),
    ("underground", 12, 14),
];

#[test]
fn every_rating_of_the_foraging_tables() {
    let mut game = Playtest::new(Ruleset::Essence);
    game.play("add Brann party hp 9");
    for (terrain, water, hunting) in TERRAINS {
        for (sought, dr) in [("water", water), ("game", hunting), ("north", 14)] {
            game.play(&format!("set brann survival {}", dr - 5));
            for (face, success) in [(4, false), (5, true)] {
                game.play(&format!("forage brann {sought} {terrain} dice {face}"));
                assert_eq!(game.get("last.success"), Some(json!(success)), "{sought} in {terrain}");
            }
        }
    }
}

#[test]
fn the_odds_count_every_way_that_five_dice_can_fall() {
    for crit in 7..=10 {
        let mut rows_by_total = [0; 51];
        for row in 0..100_000_usize {
            let faces = [1, 10, 100, 1_000, 10_000].map(|place| row / place % 10 + 1);
            let rolled = faces.iter().position(|&face| face < crit).map_or(5, |last| last + 1);
            rows_by_total[faces[..rolled].iter().sum::<usize>()] += 1;
        }
        for need in 0..=51 {
            let counted = f64::from(rows_by_total[need..].iter().sum::<u32>()) / 1_000.0;
            let given = odds::percent(need as i64, crit as i64, Luck::default()).to_f64();
            assert!(
                (given - counted).abs() < 0.005_001,
                "{need} from {crit}: {given}, not {counted}"
            );
        }
    }
}

#[test]
fn house_rules_change_sizes_and_what_no_health_means() {
    let house =
        r#"(sizes: ["wee", "big"], usual_size: "big", huge_size: "big", dies_at_zero: true)"#;
    let (_home, mut game) = Playtest::with_house_rules(Ruleset::Essence, house);
    game.play("add Brann party hp 9\nadd Pip party hp 2 size wee\nshare brann pip");
    assert_eq!(game.get("Brann.sheet.cramped"), Some(json!(true)));
    game.play("damage pip 2");
    assert_eq!(game.get("Pip.state"), Some(json!("dead")));
    assert_eq!(game.get("Brann.sheet.cramped"), Some(json!(false)));
}

#[test]
fn tactics_serve_whoever_has_the_turn_on_either_side() {
    let mut game = Playtest::new(Ruleset::Essence);
    game.play("add Brann party hp 90 swords 1\nadd Jackal hp 90 bite 1");
    game.play("learn brann swords damage 1\nlearn jackal bite damage 1\nfight dice 9 1");
    let [brann, jackal] = ['B', 'J'].map(|tag| game.state().tagged(tag).unwrap());
    let tactics = |game: &Playtest, id| game.state().base().tactics(game.state(), &[id]);
    let swing =
        MakeAttack { who: brann, skill: "swords".into(), on: vec![jackal], ..Default::default() };
    assert_eq!(tactics(&game, brann), [swing.into()]);
    assert_eq!(tactics(&game, jackal), []);
    game.play("spend brann actions 3");
    assert_eq!(tactics(&game, brann), []);
}

#[test]
fn attacks_and_resistances_have_a_limit() {
    let mut game = Playtest::new(Ruleset::Essence);
    game.play("add Brann party hp 9");
    for count in 0..limits::LIST {
        game.play(&format!("learn brann skill{count} damage 1\nset brann resist kind{count}"));
    }
    assert_eq!(game.attempt("learn brann more damage 1").unwrap_err().key, "error-list-limit");
    assert_eq!(game.attempt("set brann resist more").unwrap_err().key, "essence-error-resistances");
    game.play("learn brann skill0 damage 2");
}
