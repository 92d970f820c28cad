//! Games driven through the table, with no screen.

use super::{GameTable, Reply, RollId, Waiting};
use crate::command::Command;
use crate::rules::Ruleset;
use crate::rules::kit::Enter;
use crate::rules::shared::amounts::Heal;
use crate::rules::shared::fight::EndFight;
use crate::rules::shared::resolve::Resolve;
use crate::rules::shared::time::Next;
use crate::store::{Session, Shelves};
use crate::world::{CreatureId, Life, Side};

fn table(ruleset: Ruleset, script: &str) -> GameTable {
    let lines: Vec<_> = script.lines().map(|line| line.trim().to_owned()).collect();
    GameTable::new(Session::create(None, ruleset, &lines, Shelves::new(None), Some(1)).unwrap())
}

fn submit(table: &mut GameTable, commands: Vec<Command>) -> Reply {
    table.submit(table.request(commands)).unwrap()
}

fn asked(reply: Reply) -> RollId {
    let Reply::AwaitsRoll(id) = reply else { panic!("no dice were asked for") };
    id
}

/// Foes play themselves, heroes follow their tactics, and each die that a player is asked for shows
/// its highest. Gives how many rolls were asked for.
fn fight_to_the_end(table: &mut GameTable) -> usize {
    table.foes_play_themselves = true;
    let mut rolls = 0;
    for _ in 0..2_000 {
        table.play_foes();
        let state = table.state();
        if state.due.is_empty() && state.on_side(Side::Foe).all(|id| !state.is_up(id)) {
            return rolls;
        }
        let mut commands = match table.waiting() {
            Waiting::Due(..) => vec![Resolve::default().into()],
            Waiting::Cue(cue) if matches!(cue.enter, Enter::Advance) => Vec::new(),
            Waiting::Cue(cue) => state.base().tactics(state, cue.about.as_slice()),
        };
        if commands.is_empty() {
            commands.push(Next {}.into());
        }
        let mut reply = submit(table, commands);
        while let Reply::AwaitsRoll(id) = reply {
            let highest = *table.roll(id).unwrap().dice.range().end();
            reply = table.answer_roll(id, &[highest]).unwrap();
            rolls += 1;
        }
    }
    panic!("the fight never ended");
}

#[test]
fn a_whole_virtuose_fight_is_played_with_no_screen() {
    let mut table = table(
        Ruleset::Virtuose,
        "add Ivo party hp 200
        add Tam party hp 200
        learn party Axe 3 damage 2d6
        add Wolf x3 hp 30",
    );
    assert!(fight_to_the_end(&mut table) >= 9, "each wolf takes three blows of 12");
    let state = table.state();
    assert!(state.on_side(Side::Party).any(|id| state.hp(id).unwrap().now < 200));
    submit(&mut table, vec![EndFight::default().into()]);
    assert_eq!(table.state().creatures.len(), 2);
}

fn two_dying() -> (GameTable, [RollId; 2]) {
    let mut table = table(Ruleset::Virtuose, "add Hero x2 party hp 9\ndamage party 10");
    let ids: Vec<CreatureId> = table.state().ids().collect();
    let rolls = [ids[0], ids[1]]
        .map(|id| asked(submit(&mut table, vec![Heal { who: vec![id], amount: 4.into() }.into()])));
    (table, rolls)
}

fn lives(table: &GameTable) -> Vec<Life> {
    table.state().ids().map(|id| table.state().life(id)).collect()
}

#[test]
fn several_rolls_wait_at_once_and_are_answered_in_any_order() {
    let (mut table, [first, second]) = two_dying();
    assert!(table.answer_roll(second, &[101]).is_err(), "a d100 has no such face");
    table.answer_roll(second, &[5]).unwrap();
    assert_eq!(lives(&table), [Life::Dying, Life::Up]);
    table.roll_instead(first).unwrap();
    assert_eq!(lives(&table), [Life::Up, Life::Up]);
}

#[test]
fn a_roll_that_is_answered_twice_or_overtaken_changes_nothing() {
    let (mut table, [first, second]) = two_dying();
    table.answer_roll(first, &[5]).unwrap();
    submit(&mut table, vec![crate::rules::shared::time::Tick::default().into()]);
    let before = table.state().clone();
    for id in [first, second] {
        assert_eq!(table.answer_roll(id, &[5]).err().unwrap().cause.key, "error-roll-gone");
    }
    assert!(*table.state() == before);
}
