use super::attack::Attack;
use super::{conditions, tactics};
use crate::message::{Arg, Message};
use crate::rules::Ruleset;
use crate::testing::{Playtest, cases, english};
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
