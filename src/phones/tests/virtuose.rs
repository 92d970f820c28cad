//! Virtuose, played from phones.

use serde_json::json;

use super::fight;
use crate::rules::kit::RealDice;
use crate::table::Progress;

pub const FIGHT: &str = "
    add Ann party hp 20 melee 12 acrobatics 10
    add Bo party hp 20 melee 12
    add Wolf x2 hp 30 melee 20
    learn party Sword 3 test melee damage 1d8+2
    learn foes Bite 3 damage 4
    fight";

#[test]
fn a_player_declares_sees_when_it_lands_and_gives_the_dice() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    let own = ann.own(room);
    assert_eq!((&own["is_awaited"], &own["prompt"]), (&json!(true), &json!("What do you do?")));
    assert_eq!(own["moves"][0]["lands"]["text"], "lands in 3 s, at 0:03");
    ann.play(room, &["Sword", "Wolf 2"]);
    assert_eq!(ann.own(room)["is_awaited"], false);

    room.gm("tick 3");
    ann.roll(room, "1d20", &[9]);
    // A face comes without its bonus.
    ann.roll(room, "1d8+2", &[5]);
    room.has("Wolf 2.hp", 23).has("due.length", 0);
    let told = ann.own(room)["told"].to_string();
    assert!(told.contains("1d8 (5) + 2 = 7") && told.contains("Wolf 2: success"), "{told}");

    let step = room.table.session.game.backlog(None).next().unwrap();
    assert_eq!(step.commands(), ["resolve Ann"]);
    assert_eq!(step.lines()[0].message().key, "log-by-players");
    room.gm("undo").has("Wolf 2.hp", 30);
    assert_eq!(ann.own(room)["roll"]["dice"], "1d20");
}

#[test]
fn several_players_answer_one_second_in_any_order() {
    let room = &mut fight();
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    ann.play(room, &["Standing order"]);
    let second = bo.choose(room, &["Sword", "Several", "Wolf 1,Wolf 2"]);
    ann.play(room, &["Sword", "Wolf 1"]);
    assert_eq!(bo.intend(room, second)["outcome"], "done");

    room.gm("tick 3");
    ann.roll(room, "1d20", &[1]);
    bo.roll(room, "1d20", &[1]);
    let first = ann.rolling(room, "1d8+2", json!({ "total": 10 }));
    bo.roll(room, "1d8+2", &[1]);
    assert_eq!(ann.intend(room, first)["outcome"], "done");
    room.has("Wolf 1.hp", 17).has("Wolf 2.hp", 27).has("Ann.action.name", "Sword");
    assert_eq!(bo.own(room)["is_awaited"], true);
}

#[test]
fn an_intent_that_is_sent_twice_or_late_changes_nothing() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    let order = ann.choose(room, &["Standing order"]);
    assert_eq!(ann.intend(room, order.clone())["outcome"], "done");
    ann.play(room, &["Stop repeating"]);
    assert_eq!(ann.intend(room, order)["outcome"], "late");

    // The hero is idle again by the time that it comes, just as when it was sent.
    let slept = ann.choose(room, &["Sword", "Wolf 1"]);
    room.gm("act Ann Sword on Wolf2\ncancel Ann");
    assert_eq!(ann.intend(room, slept)["outcome"], "late");

    room.gm("act Ann Sword on Wolf2\ntick 3");
    let undone = ann.rolling(room, "1d20", json!("roll"));
    room.gm("undo\nredo");
    let steps = room.steps();
    assert_eq!(ann.intend(room, undone)["outcome"], "late");
    let die = ann.rolling(room, "1d20", json!({ "faces": [3] }));
    assert_eq!(ann.intend(room, die.clone())["outcome"], "done");
    assert_eq!(ann.intend(room, die)["outcome"], "late");
    assert_eq!((room.steps(), &ann.own(room)["roll"]["dice"]), (steps, &json!("1d8+2")));
}

#[test]
fn a_face_that_the_die_lacks_is_refused_and_asked_again() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    room.gm("act Ann Sword on Wolf1\ntick 3");
    for given in [json!({ "faces": [21] }), json!({ "faces": [] }), json!({ "total": i64::MAX })] {
        let intent = ann.rolling(room, "1d20", given);
        assert_eq!(ann.intend(room, intent)["outcome"], "refused");
    }
    room.table.real_dice = RealDice::Nobody;
    let typed = ann.rolling(room, "1d20", json!({ "faces": [1] }));
    assert_eq!(ann.intend(room, typed)["outcome"], "refused");
    let rolled = ann.rolling(room, "1d20", json!("roll"));
    assert_eq!(ann.intend(room, rolled)["outcome"], "done");
    room.has("due.length", 0);
}

#[test]
fn a_foes_blow_waits_for_a_reaction_to_be_taken_or_passed() {
    let room = &mut fight();
    room.gm("react! Ann Dodge cooldown 0 test acrobatics defend\ncancel Ann");
    room.table.foes_play_themselves = true;
    let ann = room.seat("Ann");
    room.gm("act Wolf1 Bite on Ann\nidle Wolf2\ntick 3");
    ann.play(room, &["Dodge against Wolf 1"]);
    ann.roll(room, "1d20", &[10]);
    room.has("Ann.hp", 20).has("due.length", 0);

    room.gm("act Wolf1 Bite on Ann\ntick 3");
    ann.play(room, &["Do not react"]);
    room.has("Ann.hp", 16).has("due.length", 0);
}

#[test]
fn the_dying_hero_rolls_the_injury_of_a_rescue() {
    let room = &mut fight();
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    room.gm("damage Ann 22");
    assert_eq!(bo.own(room)["prompt"], "Nobody is helping Ann. What do you do?");
    bo.play(room, &["Support Ann"]);
    room.gm("next");
    bo.play(room, &["Support"]);
    assert_eq!(bo.own(room)["prompt"], "Waiting for Ann’s dice.");
    ann.roll(room, "1d100", &[1]);
    room.has("Ann.state", "unconscious");
}

#[test]
fn a_blow_with_no_known_damage_asks_for_its_amount() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    room.gm("act Ann Kick 1 on Wolf1\ntick");
    ann.play(room, &["Damage of Kick", "6"]);
    room.has("Wolf 1.hp", 24);
}

#[test]
fn the_gm_confirms_a_whole_step_once_with_its_dice() {
    let room = &mut fight();
    room.table.confirms_players = true;
    let ann = room.seat("Ann");
    let hero = room.table.state().ids().next().unwrap();
    ann.play(room, &["Sword", "Wolf 1"]);
    ann.play(room, &["Take it back"]);
    ann.play(room, &["Sword", "Wolf 1"]);
    room.table.decline(hero);
    assert_eq!(ann.own(room)["told"][0]["text"], "The GM has turned down: Sword");
    room.has("Ann.action", json!(null));

    room.gm("act Ann Sword on Wolf1\ntick 3");
    ann.roll(room, "1d20", &[2]);
    ann.roll(room, "1d8+2", &[8]);
    // Dice that have been seen are not thrown again.
    assert_eq!(ann.labels(room), [""; 0]);
    room.has("Wolf 1.hp", 30);
    assert!(matches!(room.table.confirm(hero), Progress::Played(_)));
    room.has("Wolf 1.hp", 20);
    assert!(matches!(room.table.confirm(hero), Progress::Late));
}
