use tempfile::TempDir;

use super::{Rule, When};
use crate::command::Command;
use crate::rules::Ruleset;
use crate::rules::fifth::conditions;
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::sheet::{Action, Sheet};
use crate::rules::kit::Enter;
use crate::store::{Home, Shelves};
use crate::testing::{Playtest, english, run_cases_in};
use crate::world::CreatureId;

fn home() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let library = Home::at(folder.path()).library().join("5e");
    std::fs::create_dir_all(&library).unwrap();
    let creatures = include_str!("../../../../tests/rules/fifth/oddities.ron");
    std::fs::write(library.join("oddities.ron"), creatures).unwrap();
    folder
}

fn game_at(home: &TempDir) -> Playtest {
    Playtest::with(Ruleset::Fifth, Shelves::new(Some(Home::at(home.path()))))
}

fn id(game: &Playtest, name: &str) -> CreatureId {
    game.state().named(name).next().unwrap()
}

#[test]
fn traits() {
    let home = home();
    run_cases_in(include_str!("../../../../tests/rules/fifth/traits.txt"), |_| game_at(&home));
}

#[test]
fn keys_assume_an_ally_that_goes_for_the_same_target_is_next_to_it() {
    let home = home();
    let mut game = game_at(&home);
    game.play("add Witch\nadd Jackal x2");
    let has_advantage = |game: &Playtest| {
        conditions::attack_advantage(game.state(), id(game, "Jackal 1"), id(game, "Witch")).adv
    };
    assert!(!has_advantage(&game));
    assert!(has_advantage(game.play("target jackal2 witch")));
    assert!(!has_advantage(game.play("effect jackal2 Stunned")));
}

#[test]
fn a_fight_is_not_won_while_a_foe_is_to_get_up() {
    let home = home();
    let mut game = game_at(&home);
    game.play("add Witch\nadd Mossback\ninit witch 9\ninit mossback 1\nfight\ndamage mossback 50");
    let cue = |game: &Playtest| english(&game.state().base().cue(game.state()).text);
    assert!(cue(&game).contains("Mossback will get up"), "{}", cue(&game));
    assert!(!cue(game.play("damage mossback 1 fire")).contains("Witch’s turn"));
}

#[test]
fn left_to_itself_a_foe_resists_a_condition_but_not_a_scratch_and_stands_up() {
    let home = home();
    let mut game = game_at(&home);
    game.play("add Witch\nadd Tyrant\ninit witch 9\ninit tyrant 1\nfight");
    let tyrant = id(&game, "Tyrant");
    let base = Ruleset::Fifth.base();
    assert_eq!(base.may_interject(game.play("area tyrant 4 dex 15 dice 2").state()), []);
    game.play("attack witch gust on tyrant dice 2");
    assert_eq!(base.may_interject(game.state()), [tyrant]);
    assert_eq!(
        base.tactics(game.state(), &[tyrant]),
        [Command::from(Use::of(tyrant, "Iron Will"))]
    );
    game.play("next");
    assert!(matches!(base.cue(game.state()).enter, Enter::Tactics(_)));
    assert_eq!(base.tactics(game.state(), &[tyrant])[0].verb, "clear");
}

#[test]
fn rules_that_could_not_be_played_are_refused() {
    let rules = vec![Rule::Plays { when: When::Dies, feet: 5 }];
    let power = Action { name: "Pop".into(), rules, ..Action::default() };
    let empty = Sheet { traits: vec![power.clone()], ..Sheet::default() };
    assert_eq!(empty.check().unwrap_err().cause.key, "fifth-error-trait-numbers");
    let misplaced = Sheet { actions: vec![power], ..Sheet::default() };
    assert_eq!(misplaced.check().unwrap_err().cause.key, "fifth-error-rules-of-action");
}
