//! Initiative, surprise, lairs and experience.

use crate::rules::Ruleset;
use crate::rules::kit::Template;
use crate::testing::{Playtest, cases, english};

#[test]
fn rulings() {
    cases!("fifth/table");
}

#[test]
fn a_side_plays_together_on_one_bare_roll() {
    let (_home, mut game) =
        Playtest::with_house_rules(Ruleset::Fifth, "(initiative_by_side: true)");
    game.play("add Ada party hp 9 dex 20\nadd Rat hp 9 dex 14\nadd Cy party hp 9 dex 3");
    game.play("fight dice 11 11\nadd Bat hp 9\nnext");
    assert_eq!(game.get("turn"), Some("Cy".into()));
    for name in ["Ada", "Cy", "Rat", "Bat"] {
        assert_eq!(game.get(&format!("{name}.initiative")), Some(11.into()));
    }
}

#[test]
fn initiative_can_be_rolled_again_each_round() {
    let (_home, mut game) =
        Playtest::with_house_rules(Ruleset::Fifth, "(initiative_each_round: true)");
    game.play("add Ada party hp 9\nadd Rat hp 9\nfight dice 15 5\nnext\nnext dice 2 19");
    assert_eq!(game.get("round"), Some(2.into()));
    assert_eq!(game.get("turn"), Some("Rat".into()));
    assert_eq!(game.play("next").get("turn"), Some("Ada".into()));
}

#[test]
fn an_encounter_is_rated_against_the_sum_of_the_heroes_budgets() {
    let entry = |stat: &str, value: i64| Template {
        name: "Shade".into(),
        stats: [(stat.to_owned(), value.into())].into(),
        ..Template::default()
    };
    let rate = |party: &[&Template], foes: &[(&Template, i64)]| {
        let lines = Ruleset::Fifth.base().rate_encounter(party, foes);
        lines.iter().map(english).collect::<Vec<_>>().join("\n")
    };
    let party = [&entry("level", 3), &entry("warlock", 4)];
    let foe = entry("cr", 1);
    assert!(
        rate(&party, &[(&foe, 2)]).starts_with("400 XP: low difficulty (budgets 400 / 600 / 900)")
    );
    assert!(rate(&party, &[(&foe, 3)]).contains("moderate"));
    assert!(rate(&party, &[(&foe, 5)]).contains("beyond high"));
    assert!(rate(&party, &[(&foe, 1)]).contains("SRD 5.2.1"));
    assert!(rate(&party, &[(&entry("ac", 9), 1)]).contains("want of a CR: Shade"));
    assert!(rate(&[&foe], &[(&foe, 1)]).contains("each hero’s level"));
}
