//! What must hold for any commands, under every ruleset.

use proptest::prelude::{prop_assert, proptest};
use rand::RngExt;

use super::{Archive, Request, Standing, as_instructions, play};
use crate::command::Command;
use crate::dice::Faces;
use crate::number::Number;
use crate::rules::kit::RealDice;
use crate::rules::{Ruleset, State};
use crate::store::{Session, Shelves};
use crate::testing::{Generator, Playtest, cases, openings, seeded};

fn start(ruleset: Ruleset, lines: &[String], seed: u64) -> Session {
    Session::create(None, ruleset, lines, Shelves::new(None), Some(seed)).unwrap()
}

fn run(session: &mut Session, line: &str) -> bool {
    session.issue(&Request::scripted(line)).is_ok()
}

#[test]
fn history() {
    cases!("shared/history");
}

#[test]
fn any_command_is_played_or_refused_and_can_be_stored_and_shown() {
    for (ruleset, lines, seed) in openings(2) {
        let mut game = Playtest::new(ruleset);
        let mut random = Generator::new(seed);
        game.play(&lines.join("\n"));
        let mut played = 0;
        for _ in 0..120 {
            let line = random.line(&game.session);
            let before = game.state().clone();
            println!("{line}");
            match game.attempt(&line) {
                Ok(()) => played += 1,
                Err(_) => {
                    assert!(*game.state() == before, "`{line}` was refused, but changed the game")
                }
            }
        }
        assert!(played > 5, "{ruleset:?}, seed {seed}: hardly anything was played");
    }
}

#[test]
fn a_command_issued_as_a_value_does_what_its_saved_line_does() {
    for (ruleset, lines, seed) in openings(2) {
        let mut game = start(ruleset, &lines, seed);
        let mut random = Generator::new(seed);
        for _ in 0..200 {
            let line = random.line(&game);
            let state = game.state().clone();
            let Ok(call) = ruleset.call(&line) else { continue };
            let blank =
                Command { waived: call.waived, ..Command::of_verb(call.handler.syntax.verb) };
            let typed = blank.clone().followed_by(call.words.rest());
            let round = state.base().round(&state);
            let Ok(args) = typed.arguments(&call.handler.syntax, &state, round) else { continue };
            let instructions = vec![Command { args, ..blank }.into()];
            let Ok(issued) = game.issue(&Request { instructions, ..Request::scripted("") }) else {
                continue;
            };
            let saved = as_instructions(&issued.record.lines);
            let faces = Faces::none().after(&issued.record.dice);
            let again = play(&state, &saved, &game.shelves, faces, RealDice::Nobody);
            assert!(again.is_ok_and(|again| again.state == *game.state()), "`{line}` as {saved:?}");
        }
    }
}

#[test]
fn replay_equals_the_live_state_and_undo_restores_each_earlier_one() {
    for (ruleset, lines, seed) in openings(2) {
        let mut game = start(ruleset, &lines, seed);
        let mut random = Generator::new(seed);
        let mut states = vec![game.state().clone()];
        for _ in 0..150 {
            let line = random.line(&game);
            let line = if random.0.random_bool(0.05) { format!("amend 2 {line}") } else { line };
            if run(&mut game, &line) {
                states.push(game.state().clone());
            }
        }
        for state in states.iter().rev().skip(1) {
            assert!(run(&mut game, "undo") && game.state() == state, "{ruleset:?}, seed {seed}");
        }
        assert!(run(&mut game, &format!("redo {}", states.len() - 1)));
        assert!(Some(game.state()) == states.last());
        let mut replayed = State::default();
        game.journal
            .scan(game.game.history().records(), &mut |_, record| record.apply_to(&mut replayed))
            .unwrap();
        assert!(replayed == *game.state(), "{ruleset:?}, seed {seed}");
    }
}

#[test]
fn a_long_tick_equals_as_many_single_ones() {
    for (ruleset, lines, seed) in openings(2) {
        let mut jumping = start(ruleset, &lines, seed);
        let mut stepping = start(ruleset, &lines, seed);
        let mut random = Generator::new(seed);
        for step in 0..100 {
            let line = random.line(&jumping);
            assert_eq!(run(&mut jumping, &line), run(&mut stepping, &line));
            let since = jumping.state().now();
            if step % 5 == 0 && run(&mut jumping, "tick 40") {
                (since..jumping.state().now()).for_each(|_| assert!(run(&mut stepping, "tick")));
                assert!(
                    jumping.state() == stepping.state(),
                    "{ruleset:?}, seed {seed}, after `{line}`"
                );
            }
        }
    }
}

#[test]
fn undo_reaches_past_the_states_kept_in_memory() {
    let mut game = start(Ruleset::Virtuose, &["add Aliena hp 9".to_owned()], 1);
    (1..=700).for_each(|count| assert!(run(&mut game, &format!("set aliena memory {count}"))));
    let memory = |game: &Session| {
        game.state().base_stat(game.state().tagged('A').unwrap(), "memory").map(Number::floor)
    };
    for (line, left) in [
        ("undo 650", 50),
        ("undo", 49),
        ("redo 600", 649),
        ("amend 640 note blank", 649),
        ("undo 649", 1),
    ] {
        assert!(run(&mut game, line));
        assert_eq!(memory(&game), Some(left), "after `{line}`");
    }
}

#[test]
fn steps_that_touch_a_crowd_leave_memory_sooner_and_can_still_be_undone() {
    let mut game = start(Ruleset::Virtuose, &["add Rat x500 hp 99".to_owned()], 1);
    let mut states = Vec::new();
    for _ in 0..24 {
        states.push(game.state().clone());
        assert!(run(&mut game, "damage rat* 1"));
    }
    assert!(game.game.recent.len() < 12, "{}", game.game.recent.len());
    for (line, step) in [("undo", 23), ("undo 20", 3), ("redo 15", 18), ("undo", 17)] {
        assert!(run(&mut game, line) && *game.state() == states[step], "after `{line}`");
    }
}

#[test]
fn the_backlog_knows_what_stands_and_how_far_back_it_is() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("note a\nnote b\nnote c\nundo\nnote d\namend 2 note e");
    let entries =
        game.session.game.backlog(None).map(|entry| (entry.commands().join(""), entry.standing));
    let live = |undo, amend| Standing::Live { undo, amend };
    let wanted = [
        ("note d", live(0, Some(1))),
        ("note e", live(0, Some(2))),
        ("amend 2 note e", Standing::Remark),
        ("note d", Standing::Void),
        ("", Standing::Remark),
        ("note c", Standing::Void),
        ("note b", Standing::Void),
        ("note a", live(3, Some(3))),
        ("", live(4, None)),
    ];
    assert_eq!(
        entries.collect::<Vec<_>>(),
        wanted.map(|(line, standing)| (line.to_owned(), standing))
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_line_of_any_words_never_panics(verb in 0..200_usize, words in "([ ,\"*!x+d0-9-]|A|wolf|dice|on|for|half|é|\\PC){0,24}") {
        let mut game = Playtest::new(Ruleset::ALL[verb % Ruleset::ALL.len()]);
        game.play("add Wolf x2 hp 9");
        let commands = game.state().ruleset.commands();
        let before = game.state().clone();
        let is_played = game.attempt(&format!("{} {words}", commands[verb % commands.len()].syntax.verb)).is_ok();
        prop_assert!(is_played || *game.state() == before);
    }
}
