//! What a repair keeps, and what it says of the rest.

use std::fs;

use super::{Saved, open, play, saved};
use crate::message::Message;
use crate::store::Session;
use crate::store::save::soundness::{drop_strangers, flaw};
use crate::store::save::{repair, verify};
use crate::testing::{Generator, Playtest, english, openings};

/// Line 3 of the file is the opening, so the note is on line 4.
fn evening() -> Saved {
    saved([
        "note teh mill",
        "add Ann party hp 20",
        "add Rat hp 9",
        "damage ann 3",
        "damage rat 2",
        "tick 5",
        "undo",
        "heal ann 1",
    ])
}

struct Outcome {
    game: Session,
    kept_and_lost: [u32; 2],
    remarks: Vec<String>,
}

fn repaired(save: &Saved, damage: impl FnOnce(&mut Vec<String>)) -> Outcome {
    let whole = save.lines();
    let mut lines = whole.clone();
    damage(&mut lines);
    fs::write(&save.path, lines.concat()).unwrap();
    assert!(verify(&save.path).is_err());
    let repaired = repair(&save.path).unwrap();
    assert_eq!(save.lines().concat(), lines.concat(), "the save itself is left alone");
    fs::write(&save.path, whole.concat()).unwrap();
    let (game, notices) = open(&repaired.path).unwrap();
    assert_eq!(notices, []);
    let remarks = repaired.remarks.iter().map(english).collect();
    Outcome { game, kept_and_lost: [repaired.kept, repaired.lost], remarks }
}

fn edit(line: usize, old: &str, new: &str) -> impl FnOnce(&mut Vec<String>) {
    move |lines| lines[line - 1] = lines[line - 1].replace(old, new)
}

#[test]
fn damage_is_named_by_line() {
    let save = evening();
    fs::write(&save.path, save.lines().concat().replace("teh", "the")).unwrap();
    let fault = Message::from(verify(&save.path).unwrap_err());
    assert!(fault.args.contains(&("line".into(), 4.into())));
}

#[test]
fn an_edited_line_costs_nothing_whichever_part_was_edited() {
    let save = evening();
    for (old, new) in
        [("teh", "the old"), ("n:2,", "n:72,"), ("n:2,", "n:1,"), ("at:\"2", "at:\"1")]
    {
        let mut outcome = repaired(&save, edit(4, old, new));
        assert_eq!(outcome.remarks, ["Line 4: changed after writing, and kept with the change."]);
        assert_eq!(outcome.kept_and_lost, [9, 0]);
        assert!(Some(outcome.game.state()) == save.states.last());
        play(&mut outcome.game, "undo 3");
        assert!(*outcome.game.state() == save.states[3]);
    }
}

#[test]
fn a_damaged_header_or_a_repeated_line_costs_nothing() {
    let save = evening();
    let header = repaired(&save, edit(2, "game", "gamme"));
    let repeated = repaired(&save, |lines| lines.insert(7, lines[5].clone()));
    assert!(header.remarks[0].starts_with("Line 2: not a sound header"));
    assert_eq!(repeated.remarks, ["Line 8: left out, as repeated or out of order."]);
    for outcome in [header, repeated] {
        assert!(
            outcome.kept_and_lost == [9, 0] && Some(outcome.game.state()) == save.states.last()
        );
    }
}

#[test]
fn a_lost_step_is_named_and_the_later_ones_are_kept() {
    let save = evening();
    let unreadable = repaired(&save, edit(8, "changes:[", "changes:"));
    let deleted = repaired(&save, |lines| drop(lines.remove(7)));
    assert_eq!(unreadable.remarks, ["Line 8: left out, as unreadable. It was “damage rat 2”."]);
    assert_eq!(deleted.remarks, ["Line 8: the record before it is missing."]);
    for outcome in [unreadable, deleted] {
        let state = outcome.game.state();
        let hp: Vec<_> = state.ids().map(|id| state.hp(id).unwrap().now).collect();
        assert_eq!((outcome.kept_and_lost, hp), ([8, 1], vec![18, 9]));
    }
}

#[test]
fn a_creature_whose_arrival_is_lost_leaves_no_rows_behind() {
    let mut outcome = repaired(&evening(), |lines| drop(lines.remove(5)));
    assert!(outcome.remarks[1].contains("the arrival of Rat was lost"), "{:?}", outcome.remarks);
    for line in ["undo", "redo", "add Bat hp 4"] {
        play(&mut outcome.game, line);
        let state = outcome.game.state();
        assert_eq!(state.health.len(), state.creatures.len());
    }
}

#[test]
fn an_edit_that_play_could_not_have_made_is_left_out() {
    let outcome = repaired(&evening(), edit(8, "now:7", "now:700"));
    assert!(outcome.remarks[0].contains("“damage rat 2” was left out, as it gives Rat impossible"));
    assert_eq!(outcome.kept_and_lost, [8, 1]);
}

#[test]
fn with_the_first_record_goes_the_game() {
    let save = evening();
    let mut lines = save.lines();
    lines.remove(2);
    fs::write(&save.path, lines.concat()).unwrap();
    assert_eq!(repair(&save.path).err().unwrap().key, "error-nothing-to-repair");
    assert!(!save.path.with_extension("repaired.ron").exists());
}

#[test]
fn no_state_that_play_reaches_is_taken_for_unsound() {
    for (ruleset, lines, seed) in openings(1) {
        let mut game = Playtest::new(ruleset);
        let mut random = Generator::new(seed);
        game.play(&lines.join("\n"));
        for _ in 0..60 {
            let line = random.line(&game.session);
            let _ = game.attempt(&line);
            assert_eq!(flaw(game.state()), None, "after `{line}`");
            assert!(drop_strangers(&mut game.state().clone()).is_empty(), "after `{line}`");
        }
    }
}
