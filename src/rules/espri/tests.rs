use serde_json::json;

use crate::limits;
use crate::rules::Ruleset;
use crate::rules::kit::LogLine;
use crate::store::Session;
use crate::testing::{Playtest, cases, english};

#[test]
fn casting() {
    cases!("espri/casting");
}

#[test]
fn targets() {
    cases!("espri/targets");
}

#[test]
fn rituals() {
    cases!("espri/rituals");
}

#[test]
fn the_demo_opens_on_a_resistance_in_both_languages() {
    for language in ["en", "fr"] {
        let mut game = Playtest::new(Ruleset::Espri);
        game.play(&Session::demo_lines(Ruleset::Espri.id(), language).join("\n"));
        assert_eq!(game.state().base().cue(game.state()).text.key, "espri-cue-resist");
    }
}

const CASTER: &str =
    "add Orso party guardian autumn devotion 2 autumn 3\nboard autumn gems 2 nymph 1";

#[test]
fn a_refused_payment_says_how_many_are_needed_and_points_to_a_ritual() {
    let mut game = Playtest::new(Ruleset::Espri);
    game.play(CASTER);
    for (rest, needed) in
        [("3 words a", "needs 2"), ("9 words a", "needed: 5"), ("6 words a,b,c", "3 needed")]
    {
        let cause = game.attempt(&format!("cast orso Root autumn subtlety 1 intensity {rest}"));
        let said = english(&cause.unwrap_err());
        assert!(said.contains(needed) && said.contains("Ritual"), "{said}");
    }
}

#[test]
fn the_gms_table_and_keywords_are_checked() {
    let house = r#"(
        duration: [(cost: 0, label: "a breath"), (cost: 2, label: "a while", seconds: 600)],
        keywords: {Autumn: ["Écorce", "humus"]},
    )"#;
    let (_home, mut game) = Playtest::with_house_rules(Ruleset::Espri, house);
    game.play(CASTER);
    let mut cast = |rest| game.attempt(&format!("cast orso Root autumn subtlety 1 {rest}"));
    assert_eq!(cast("duration 1 words humus").unwrap_err().key, "espri-error-table");
    assert_eq!(cast("duration 2 words brise").unwrap_err().key, "espri-error-keyword");
    cast("duration 2 words ecorce").unwrap();
    assert_eq!(game.get("spells.0.left"), Some(json!(600)));
}

#[test]
fn the_players_are_never_told_the_name_of_a_foes_spell() {
    let mut game = Playtest::new(Ruleset::Espri);
    game.play("add Morgause sorcerer\nadd Orso party");
    let ritual = "ritual morgause Rot winter subtlety 1 cost 3 on orso for 1m";
    for line in [
        ritual,
        "cancel morgause",
        ritual,
        "next",
        "resolve pass",
        "analyze orso rot winter pass",
        "next",
    ] {
        let issued = game.session.issue(&crate::game::Request::scripted(line)).unwrap();
        let public = issued.record.log.iter().filter(|line| matches!(line, LogLine::All(..)));
        assert!(
            public.map(|line| english(line.message())).all(|said| !said.contains("Rot")),
            "{line}"
        );
        assert!(game.state().marks(game.state().tagged('M')).all(|(_, mark)| !mark.public));
    }
}

#[test]
fn lists_that_a_save_holds_whole_have_a_limit() {
    let mut game = Playtest::new(Ruleset::Espri);
    game.play("add Ilka priestess devotion 200 winter 200\nboard winter time 200");
    let names: Vec<_> = (0..limits::LIST).map(|count| format!("w{count}")).collect();
    game.play(&format!("cast ilka w0 winter subtlety 1 words {}", names.join(",")));
    for name in &names {
        game.play(&format!("learn ilka {name} winter subtlety 1\noppose w0 {name}"));
    }
    for (line, key) in [
        ("learn ilka More winter subtlety 1", "error-list-limit"),
        ("extend ilka w0 range +1 words more", "error-list-limit"),
        ("oppose w1 w2", "espri-error-relations"),
    ] {
        assert_eq!(game.attempt(line).unwrap_err().key, key, "{line}");
    }
    game.play("learn ilka w1 winter subtlety 2\nliken w0 w1");
}
