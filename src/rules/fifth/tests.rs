use super::attack::Attack;
use super::{conditions, tactics};
use crate::command::Instruction;
use crate::dice::Faces;
use crate::game::Request;
use crate::message::{Arg, Message};
use crate::rules::Ruleset;
use crate::rules::kit::{LogLine, RealDice, Tx};
use crate::store::Shelves;
use crate::testing::{Playtest, cases, english};
use crate::text::{Language, Text};
use crate::world::CreatureId;

#[test]
fn turns() {
    cases!("fifth/turns");
}

#[test]
fn harm() {
    cases!("fifth/harm");
}

#[test]
fn sources_of_a_condition() {
    cases!("fifth/sources");
}

#[test]
fn added_dice() {
    cases!("fifth/added-dice");
}

#[test]
fn limits() {
    cases!("fifth/limits");
}

#[test]
fn a_condition_has_a_bounded_number_of_sources() {
    let mut game = Playtest::new(Ruleset::Fifth);
    game.play("add Ada party hp 30");
    for seconds in 1..=60 {
        game.play(&format!("effect ada Poisoned for {seconds}"));
    }
    for _ in 1..50 {
        game.play("effect ada Poisoned save con 10");
    }
    let refusal = game.attempt("effect ada Poisoned save con 10").unwrap_err();
    assert_eq!(refusal.key, "fifth-error-instances");
}

#[test]
fn every_condition_has_its_reminder() {
    for known in conditions::all_known() {
        assert_ne!(english(&Message::plain(Arg::term("reminder", &known.name))), known.name);
        assert_eq!(Ruleset::Fifth.canonical("effect", &known.name), Some(known.name.as_str()));
    }
}

#[test]
fn tactics_serve_either_side() {
    let mut game = Playtest::new(Ruleset::Fifth);
    game.play("add Ada party hp 30 ac 12\nadd Rat hp 30 ac 12\ninit ada 9\ninit rat 3");
    game.play("attack ada Pike on rat hit 2 damage 1 dice 1");
    game.play("attack rat Nip on ada hit 2 damage 1 dice 1\nfight");
    let everyone: Vec<_> = game.state().ids().collect();
    for (who, action, target) in [(1, "Pike", 2), (2, "Nip", 1)] {
        let attack = Attack {
            who: CreatureId(who),
            action: action.to_owned(),
            on: vec![CreatureId(target)],
            ..Attack::default()
        };
        assert_eq!(tactics::tactics(game.state(), &everyone), [attack.into()]);
        game.play("next");
    }
}

#[test]
fn lost_concentration_gives_no_secret_effect_away() {
    let mut game = Playtest::new(Ruleset::Fifth);
    game.play("add Hag hp 30\nadd Rat hp 5\neffect rat Cursed held hag\nconceal rat Cursed");
    let issued = game.session.issue(&Request::scripted("set hag concentration none")).unwrap();
    let lines = issued.record.log.iter();
    let naming: Vec<_> = lines.filter(|line| english(line.message()).contains("Cursed")).collect();
    assert_eq!(naming.len(), 2);
    assert!(naming.iter().all(|line| matches!(line, LogLine::Gm(..))));
}

#[test]
fn only_a_samples_action_is_named_in_french() {
    let mut game = Playtest::new(Ruleset::Fifth);
    game.play("add \"Goblin raider\"");
    let state = game.session.state();
    let sample = &super::stat_block(state, state.order()[0]).actions[0];
    let own = super::sheet::Action { hit: Some(9), ..sample.clone() };
    let french = Text::new(Language::Fr);
    assert_eq!(french.say(&sample.label()), "Cimeterre");
    assert_eq!(french.say(&own.label()), "Scimitar");
}

#[test]
fn an_effect_that_an_old_save_holds_under_its_french_name_can_be_cleared() {
    let shelves = Shelves::new(None);
    let mut game = Playtest::with(Ruleset::Fifth, Shelves::new(None));
    let mut state = game.play("add Ada party hp 9\neffect Ada Lycanthropy").state().clone();
    state.effects.edit(CreatureId(1))[0].name = "Lycanthropie".into();
    let mut tx = Tx::new(state, &shelves, Faces::none(), RealDice::Nobody);
    assert!(tx.run(&Instruction::Line("clear Ada Lycanthropie".into())).is_ok());
    assert!(tx.effects_of(CreatureId(1)).is_empty());
}
