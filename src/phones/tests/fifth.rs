//! Fights with turns, played from phones.

use serde_json::json;

use super::Room;
use crate::command::Instruction;
use crate::rules::Ruleset;
use crate::table::Reply;

pub const PARTY: &str = "
    add Ann party hp 30 ac 15 dex 14 con 10
    add Bo party hp 30 ac 12 dex 10 wis 16 spell_dc 13
    add Orc x2 hp 40 ac 13
    attack Ann Axe on Orc1 hit 5 damage 1d8+3 dice 1
    pool Bo slots1 2
    pool Bo slots2 1
    cast Bo Cure-Wounds on Bo remember free";

fn in_turn(hero: &str) -> Room {
    let mut room = Room::new(Ruleset::Fifth, PARTY);
    room.gm(&format!("muster\ninit all 1\ninit {hero} 20\nnext"));
    room
}

#[test]
fn players_give_initiative_attack_cast_and_end_their_turns() {
    let room = &mut Room::new(Ruleset::Fifth, PARTY);
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    room.gm("muster\ninit foes 1");
    bo.roll(room, "1d20", &[12]);
    ann.roll(room, "1d20+2", &[15]);
    assert_eq!(ann.own(room)["roll"], json!(null));
    room.gm("next").has("Ann.initiative", 17).has("turn", "Ann");
    assert_eq!(bo.own(room)["prompt"], "Ann’s turn.");
    assert!(bo.labels(room).iter().all(|label| label != "End the turn"));

    ann.play(room, &["Axe", "Orc 2"]);
    ann.roll(room, "1d20+5", &[20]);
    ann.roll(room, "2d8+3", &[4, 5]);
    room.has("Orc 2.hp", 28);
    let end = ann.choose(room, &["End the turn"]);
    assert_eq!(ann.intend(room, end.clone())["outcome"], "done");
    assert_eq!(ann.intend(room, end)["outcome"], "late");

    room.has("turn", "Bo").gm("damage Ann 20");
    let mut cure = bo.choose(room, &["Cure Wounds", "level 2", "Ann"]);
    cure["dice"] = json!("roll");
    assert_eq!(bo.intend(room, cure)["outcome"], "done");
    room.has("Bo.pools.slots_2.now", 0);
    assert!(bo.own(room)["told"][0]["text"].as_str().unwrap().contains("2d8"));
}

#[test]
fn a_death_save_is_the_players_to_roll() {
    let room = &mut in_turn("Bo");
    let ann = room.seat("Ann");
    room.gm("damage Ann 30\nnext");
    ann.roll(room, "1d20", &[20]);
    room.has("Ann.hp", 1);
}

#[test]
fn roll_for_me_rolls_no_other_heros_save() {
    let room = &mut in_turn("Orc1");
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    let saves = room.table.request([Instruction::Line("save party dex dc 12".to_owned())]);
    assert!(matches!(room.table.submit(saves), Ok(Reply::AwaitsRoll(_))));
    let steps = room.steps();
    let rolled = ann.rolling(room, "1d20+2", json!("roll"));
    assert_eq!(ann.intend(room, rolled)["outcome"], "done");
    assert_eq!(room.steps(), steps);
    assert_eq!(ann.look(room)["table"]["awaited"], "Waiting for Bo");
    bo.roll(room, "1d20", &[7]);
    assert_eq!(room.steps(), steps + 1);
}

#[test]
fn a_half_made_attack_goes_when_the_gm_makes_it_or_the_turn_ends() {
    for line in ["attack Ann Axe on Orc1", "next"] {
        let room = &mut in_turn("Ann");
        let ann = room.seat("Ann");
        ann.play(room, &["Axe", "Orc 1"]);
        let die = ann.rolling(room, "1d20+5", json!({ "faces": [19] }));
        room.gm(line);
        assert_eq!(ann.intend(room, die)["outcome"], "late", "{line}");
    }
}

#[test]
fn the_end_of_a_turn_waits_for_a_legendary_action() {
    let room = &mut Room::new(Ruleset::Fifth, PARTY);
    room.gm("add \"Cinder drake\"\nmuster\ninit all 1\ninit Ann 20\nnext");
    let ann = room.seat("Ann");
    ann.play(room, &["End the turn"]);
    room.has("turn", "Ann");
    assert_eq!(room.table.proposals().len(), 1);
    room.gm("next");
    assert_eq!(room.table.proposals().len(), 0);

    room.gm("undo\nhide Cinder-drake");
    ann.play(room, &["End the turn"]);
    assert_eq!(room.table.proposals().len(), 0);
}

#[test]
fn a_spell_that_waits_to_be_confirmed_names_its_target() {
    let room = &mut in_turn("Bo");
    room.gm("damage Ann 20").table.confirms_players = true;
    let bo = room.seat("Bo");
    let mut cure = bo.choose(room, &["Cure Wounds", "level 1", "Ann"]);
    cure["dice"] = json!("roll");
    bo.intend(room, cure);
    let shown = format!("{:?}", room.table.proposals()[0].1.row);
    assert!(shown.contains("Ann"), "{shown}");
}

#[test]
fn looking_at_the_reactions_spends_none() {
    let room = &mut in_turn("Bo");
    let ann = room.seat("Ann");
    let look = ann.choose(room, &["Use a reaction"]);
    assert_eq!(ann.intend(room, look)["outcome"], "question");
}

#[test]
fn an_essence_hero_spends_actions_and_ends_the_turn() {
    let script =
        "add Ann party hp 20 reaction 2\nadd Imp hp 9\nmuster\ninit Ann 30\ninit Imp 1\nnext";
    let room = &mut Room::new(Ruleset::Essence, script);
    let ann = room.seat("Ann");
    let before = ann.own(room)["prompt"].clone();
    ann.play(room, &["Spend an action"]);
    assert_ne!(ann.own(room)["prompt"], before);
    ann.play(room, &["End the turn"]);
    room.has("turn", "Imp");
}
