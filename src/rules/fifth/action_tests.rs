//! Stat blocks played through the vocabulary of effects, on invented creatures.

use tempfile::TempDir;

use super::effects::Effect;
use super::sheet::{Action, Sheet};
use super::{attack, offers, parry, routine, tactics};
use crate::rules::Ruleset;
use crate::store::{Home, Shelves};
use crate::testing::{Playtest, english, run_cases_in};
use crate::world::CreatureId;

const BESTIARY: &str = include_str!("../../../tests/rules/fifth/bestiary.ron");

fn home() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let library = Home::at(folder.path()).library().join("5e");
    std::fs::create_dir_all(&library).unwrap();
    std::fs::write(library.join("bestiary.ron"), BESTIARY).unwrap();
    folder
}

fn game_at(home: &TempDir) -> Playtest {
    Playtest::with(Ruleset::Fifth, Shelves::new(Some(Home::at(home.path()))))
}

#[test]
fn actions() {
    let home = home();
    run_cases_in(include_str!("../../../tests/rules/fifth/actions.txt"), |_| game_at(&home));
}

#[test]
fn riders() {
    let home = home();
    run_cases_in(include_str!("../../../tests/rules/fifth/riders.txt"), |_| game_at(&home));
}

#[test]
fn a_follow_up_is_offered_and_is_what_tactics_do_next() {
    let home = home();
    let mut game = duel(&home, "Prowler");
    let next = |game: &Playtest| {
        tactics::next_deed(game.state(), CreatureId(2)).map(|plan| english(&plan.label()))
    };
    assert!(offers::offers(game.state()).is_empty());
    game.play("attack Prowler Leap on Ada");
    assert_eq!(english(&offers::offers(game.state())[0].text), "Nip on Ada");
    assert_eq!(next(&game).as_deref(), Some("Nip"));
    game.play("attack Prowler Nip on Ada dice 1");
    assert!(offers::offers(game.state()).is_empty());
    assert_eq!(game.state().fifth.moment.actions, ["Leap"]);
    assert_eq!(next(&game), None);
}

#[test]
fn tactics_pass_over_one_who_is_swallowed() {
    let home = home();
    let mut game = duel(&home, "Gullet");
    game.play("add Bo party hp 50 ac 10\nattack Gullet Bolt on Ada");
    assert_eq!(tactics::usual_target(game.state(), CreatureId(2)), Some(CreatureId(3)));
    assert_eq!(tactics::usual_target(game.state(), CreatureId(1)), Some(CreatureId(2)));
}

#[test]
fn a_slowed_creature_has_half_its_speed() {
    let home = home();
    let mut game = game_at(&home);
    game.play("add Ada party hp 50 speed 25\nadd Prowler\nattack Prowler Treacle on Ada");
    assert_eq!(game.state().stat_or(CreatureId(1), "speed", 0).floor(), 12);
}

/// The usual action of each stroke that the second creature has left.
fn strokes_left(game: &Playtest) -> Vec<String> {
    let left = routine::progress(game.state(), CreatureId(2)).left;
    left.iter().map(|stroke| stroke.actions[0].name.clone()).collect()
}

fn duel(home: &TempDir, foe: &str) -> Playtest {
    let mut game = game_at(home);
    game.play(&format!("add Ada party hp 200 ac 12\nadd {foe}\ninit ada 1\ninit {foe} 9\nfight"));
    game
}

#[test]
fn an_opener_leaves_the_attacks_of_the_turn() {
    let home = home();
    let mut game = duel(&home, "Wyrmkin");
    assert_eq!(strokes_left(&game), ["Bellow", "Fang", "Talon", "Talon"]);
    game.play("attack Wyrmkin Bellow on Ada dice 1");
    assert_eq!(strokes_left(&game), ["Fang", "Talon", "Talon"]);
    game.play("undo\nattack Wyrmkin Talon on Ada dice 1");
    assert_eq!(strokes_left(&game), ["Fang", "Talon"]);
    game.play("undo\nattack Wyrmkin Cinders on Ada");
    assert!(strokes_left(&game).is_empty());
}

#[test]
fn the_first_attack_chooses_the_routine() {
    let home = home();
    let mut game = duel(&home, "Duellist");
    assert_eq!(strokes_left(&game), ["Sabre", "Sabre", "Sabre"]);
    game.play("attack Duellist Sling on Ada dice 1");
    assert_eq!(strokes_left(&game), ["Sling"]);
    game.play("undo\nattack Duellist Pommel on Ada dice 1");
    game.play("attack Duellist \"Sabre (two hands)\" on Ada dice 1");
    game.play("attack Duellist Flourish");
    assert_eq!(strokes_left(&game), ["Sabre"]);
}

#[test]
fn keys_ask_only_of_one_who_could_react() {
    let home = home();
    let mut game = duel(&home, "Duellist");
    let [ada, duellist] = [CreatureId(1), CreatureId(2)];
    let asks = |game: &Playtest, by, target, is_ranged| {
        attack::suggested_words(game.state(), by, target, is_ranged).call.ask
    };
    assert!(asks(&game, ada, duellist, false));
    assert!(!asks(&game, ada, duellist, true));
    assert!(!asks(&game, duellist, ada, false));
    game.play("attack ada Pike on Duellist hit 5 damage 3 ask dice 11");
    assert_eq!(parry::answers(game.state(), duellist).len(), 1);
    game.play("react Duellist Deflect");
    assert!(!asks(&game, ada, duellist, false));
}

#[test]
fn the_sheet_marks_what_is_not_played() {
    let home = home();
    let game = duel(&home, "Lurker");
    let sections = super::report::details(game.state(), CreatureId(2));
    let chips = sections.iter().flat_map(|section| &section.rows).flatten();
    let said: Vec<_> = chips.map(|chip| english(&chip.text)).collect();
    assert!(said.contains(&"reminder: It drags its prey 10 feet.".to_owned()), "{said:?}");
    assert_eq!(said.iter().filter(|text| *text == "reminder").count(), 1, "{said:?}");
}

#[test]
fn effects_that_could_not_be_played_are_refused() {
    let refusal = |effects: Vec<Effect>| {
        let action = Action { name: "Odd".into(), effects, ..Action::default() };
        Sheet { actions: vec![action], ..Sheet::default() }.check().unwrap_err().cause.key
    };
    let read = |text| crate::assets::read_ron::<Vec<Effect>>(text).unwrap();
    assert_eq!(refusal(read(r#"[Save(ability: "luck", dc: 9)]"#)), "error-not-a-choice");
    assert_eq!(
        refusal(read(r#"[Save(ability: "con", second_failure: [Die])]"#)),
        "fifth-error-repeat-of-nothing"
    );
    assert_eq!(refusal(vec![Effect::Die; 201]), "fifth-error-effects-limit");
    let deep = (0..8).fold(vec![Effect::Die], |inner, _| vec![Effect::OnUser(inner)]);
    assert_eq!(refusal(deep), "fifth-error-effects-limit");
}
