//! What tactics choose, as the lines that a GM would type.

use std::sync::atomic::AtomicBool;

use crate::forecast::{Caveats, Question};
use crate::rules::fifth::Fifth;
use crate::rules::kit::{Forecasting, RealDice};
use crate::rules::shared::time::Next;
use crate::rules::{Ruleset, turns};
use crate::store::{Home, Session, Shelves};
use crate::table::GameTable;
use crate::testing::{Playtest, english};
use crate::world::CreatureId;

const CREATURES: &str = r#"(creatures: [
    (name: "Wyrm", hp: 200, stats: {"ac": 15}, sheet: Fifth(
        multiattack: [("Claw", 2)],
        actions: [
            (name: "Claw", hit: 30, damage: [("6", "slashing")]),
            (name: "Cinders", limit: Recharge(6), save: (ability: "dex", dc: 30, damage: [("12", "fire")])),
            (name: "Preen", text: "It admires itself."),
        ],
        legendary: [(name: "Sniff", text: "It looks about."), (name: "Swipe", action: "Claw", cost: 2)],
        lair: [(name: "Rockfall", targets: 1, damage: [("3", "bludgeoning")])],
        traits: [(name: "Vain", text: "Flattery works on it.")],
    )),
    (name: "Duellist", hp: 40, stats: {"ac": 12}, sheet: Fifth(
        actions: [
            (name: "Torch", hit: 5, damage: [("7", "fire")]),
            (name: "Sabre", hit: 5, damage: [("5", "slashing")]),
            (name: "Kick", hit: 5, bonus: true, damage: [("1", "bludgeoning")]),
        ],
        reactions: [(name: "Parry", parry: 30)],
    )),
    (name: "Chaplain", side: Party, hp: 30, pools: {"slots_1": 2},
        stats: {"ac": 12, "spell_dc": 13, "spell_attack": 5, "spell_modifier": 3},
        sheet: Fifth(spells: [("Sacred Flame", 0), ("Light", 0), ("Healing Word", 1), ("Guiding Bolt", 1)]),
    ),
])"#;

fn game(script: &str) -> (tempfile::TempDir, Playtest) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let library = home.library().join("5e");
    std::fs::create_dir_all(&library).unwrap();
    std::fs::write(library.join("own.ron"), CREATURES).unwrap();
    let mut game = Playtest::with(Ruleset::Fifth, Shelves::new(Some(home)));
    game.play(script);
    (folder, game)
}

/// Follows everyone's tactics until they have no more to do before `next`.
fn turn(game: &mut Playtest) -> Vec<String> {
    let mut lines = Vec::new();
    while lines.len() < 10 {
        let state = game.state();
        let everyone: Vec<_> = state.ids().collect();
        let Some(command) = state.base().tactics(state, &everyone).pop() else {
            if state.due.is_empty() {
                break;
            }
            game.play("resolve");
            continue;
        };
        let line = command.text(&state.ruleset.command(command.verb).unwrap().syntax, state);
        game.play(&line);
        lines.push(line.replace('"', ""));
    }
    lines
}

const WYRM_FIGHT: &str = "add Hero x4 party hp 90 ac 10
    add Wyrm
    init Wyrm 25
    init party 5
    fight";

#[test]
fn a_breath_catches_half_the_enemies_and_the_multiattack_waits_for_it_to_be_spent() {
    let (_folder, mut game) = game(WYRM_FIGHT);
    assert_eq!(turn(&mut game), ["attack Wyrm Cinders on Hero 1,Hero 2"]);
    game.play(&"next\n".repeat(6)).play("resolve fail");
    assert_eq!(turn(&mut game), ["attack Wyrm Claw on Hero 1"; 2]);
}

#[test]
fn a_lair_and_a_legend_act_between_turns_as_far_as_they_can_pay() {
    let (_folder, mut game) = game(WYRM_FIGHT);
    assert_eq!(turn(game.play("next")), ["lair Wyrm Rockfall on Hero 1"]);
    assert_eq!(turn(game.play("next")), ["legendary Wyrm Swipe on Hero 1"]);
    assert_eq!(turn(game.play("next")), [""; 0]);
}

#[test]
fn it_takes_the_attack_that_gets_through_then_one_bonus_action() {
    let script = "add Ada party hp 90 ac 10\nadd Duellist\ninit Duellist 9\ninit Ada 1\nfight";
    let (_folder, mut game) = game(script);
    assert_eq!(turn(&mut game), ["attack Duellist Torch on Ada", "attack Duellist Kick on Ada"]);
    game.play("set Ada resist fire\nnext\nnext");
    assert_eq!(turn(&mut game)[0], "attack Duellist Sabre on Ada");
}

#[test]
fn a_hit_that_a_reaction_would_turn_is_parried() {
    let script = "add Ada party hp 90 ac 10\nadd Duellist\ninit Duellist 1\ninit Ada 9\nfight";
    let (_folder, mut game) = game(script);
    game.play("attack Ada Pike on Duellist hit 5 damage 9 ask dice 10");
    assert_eq!(turn(&mut game), ["react Duellist Parry"]);
    assert_eq!(game.get("Duellist.hp"), Some(40.into()));
}

const CHAPLAINS_FIGHT: &str = "add Chaplain
    add Ada party hp 40 ac 10
    add Rat hp 99 ac 10
    init Chaplain 9
    init Ada,Rat 1
    fight";

#[test]
fn a_caster_spends_its_slots_and_then_its_cantrips() {
    let (_folder, mut game) = game(CHAPLAINS_FIGHT);
    assert_eq!(turn(&mut game), ["cast Chaplain Guiding Bolt level 1 on Rat"]);
    game.play("spend Chaplain slots_1 1\nnext\nnext\nnext");
    assert_eq!(turn(&mut game), ["cast Chaplain Sacred Flame level 0 on Rat"]);
}

#[test]
fn a_healer_raises_the_fallen_and_has_only_a_cantrip_left() {
    let (_folder, mut game) = game(CHAPLAINS_FIGHT);
    let cast =
        ["cast Chaplain Healing Word level 1 on Ada", "cast Chaplain Sacred Flame level 0 on Rat"];
    assert_eq!(turn(game.play("damage Ada 40")), cast);
}

#[test]
fn a_warlock_blasts() {
    let script = "add Mor party hp 30 ac 12 cha 16 warlock 5
        learn Mor \"Eldritch Blast\"
        add Rat hp 99 ac 10
        init Mor 9
        init Rat 1
        fight";
    assert_eq!(turn(&mut game(script).1), ["cast Mor Eldritch Blast level 0 on Rat"]);
}

#[test]
fn rays_are_shared_out_when_one_enemy_would_not_feel_them_all() {
    let script = "add Mor party hp 30 ac 12 cha 16 warlock 5
        learn Mor \"Eldritch Blast\"
        add Rat x3 hp 99 ac 10
        init Mor 9
        init foes 1
        fight";
    let (_folder, mut game) = game(script);
    assert_eq!(turn(&mut game), ["cast Mor Eldritch Blast level 0 on Rat 1"]);
    game.play("undo\nset foes hp 2");
    assert_eq!(turn(&mut game), ["cast Mor Eldritch Blast level 0 on Rat 1,Rat 2"]);
}

#[test]
fn no_slot_is_spent_on_a_boon_whose_price_alone_is_played() {
    let script = "add Mor party hp 30 ac 12 cha 16 warlock 5 patron two-faced
        learn Mor \"Eldritch Blast\"
        learn Mor Haste
        add Ada party hp 200 ac 10 main_attack \"Pike +5 9\"
        add Duellist
        init Mor 9
        init Ada,Duellist 1
        fight";
    let (_folder, mut game) = game(script);
    let gaps = Forecasting::gaps(&Fifth, game.state(), CreatureId(1));
    assert!(gaps.iter().any(|gap| english(&gap.text) == "never cast: Haste."));
    assert_eq!(turn(&mut game)[0], "cast Mor Eldritch Blast level 0 on Duellist");
}

#[test]
fn the_demo_is_a_fair_fight() {
    let (_folder, game) = game(&Session::demo_lines("5e", "en").join("\n"));
    let plan = Question::of(game.state()).plan().unwrap();
    let tally = plan.play(0..100, &AtomicBool::new(false)).unwrap();
    let wins: u64 = tally.won.iter().map(|bin| bin.runs).sum();
    assert!((80..97).contains(&wins), "{wins} wins in 100");
}

#[test]
fn the_dying_are_tended_once_no_enemy_stands() {
    let (_folder, mut game) = game(CHAPLAINS_FIGHT);
    game.play("spend Chaplain slots_1 2\ndamage Ada 40\nkill Rat");
    assert_eq!(game.attempt("tend Ada Chaplain").unwrap_err().key, "error-down");
    assert_eq!(turn(&mut game), ["tend Chaplain Ada"]);
    game.play("undo\ntend Chaplain Ada dice 9");
    assert_eq!(game.get("Ada.state"), Some("dying".into()));
    game.play("tend Chaplain Ada dice 10");
    assert_eq!(game.get("Ada.state"), Some("unconscious".into()));
}

#[test]
fn a_forecast_names_what_they_cannot_play_and_is_refused_nothing() {
    let (_folder, game) = game("add Chaplain x2\nadd Duellist party\nadd Wyrm");
    let question = Question::of(game.state());
    let plan = question.plan().unwrap();
    let tally = plan.play(0..10, &AtomicBool::new(false)).unwrap();
    let said: Vec<_> =
        Caveats::of(&question, &plan).not_played(&tally).iter().map(english).collect();
    let wanted = [
        "Chaplain 1, Chaplain 2: never cast: Light.",
        "Wyrm: only text, or played in part: Vain.",
        "Wyrm: never used: Preen, Sniff.",
    ];
    assert_eq!(said, wanted);
    assert_eq!(tally.undecided.runs, 0);
}

#[test]
fn foes_that_play_themselves_take_their_lair_and_legendary_actions() {
    let (_folder, game) = game(WYRM_FIGHT);
    let mut table = GameTable::new(game.session);
    table.real_dice = RealDice::Nobody;
    table.foes_play_themselves = true;
    table.submit(table.request([Next {}])).unwrap();
    table.play_foes();
    let hero = table.state().ids().next().unwrap();
    assert_eq!(turns::current(table.state()), Some(hero));
    assert_eq!(table.state().hp(hero).unwrap().now, 87);
    let verbs: Vec<_> = table.foes_choice().iter().map(|command| command.verb).collect();
    assert_eq!(verbs, ["legendary"]);
}
