//! The clock in real time.

use std::time::Duration;

use super::Gm;
use crate::rules::Ruleset;
use crate::tui::terminal::{Event, Screen};

fn table(more: &str) -> Gm {
    Gm::new(Ruleset::Virtuose, &format!("add Aliena party hp 30\nadd Wolf hp 40\n{more}"))
}

#[test]
fn it_moves_a_second_each_second_and_an_unbroken_run_is_one_undo_step() {
    let mut gm = table("");
    assert!(gm.app.deadline().is_none(), "a paused game never wakes");
    gm.press(" ").wait(5.5).has("time", 5).press("+").wait(0.5).wait(2.0).has("time", 10);
    gm.press(" ")
        .wait(9.0)
        .has("time", 10)
        .press(" ")
        .wait(1.0)
        .press("u")
        .has("time", 10)
        .sees("PAUSED");
    gm.press("u").has("time", 0);
}

#[test]
fn it_waits_for_what_falls_due_and_runs_on_once_nobody_is_idle() {
    let mut gm = table("idle aliena\nact wolf Nip 2 on aliena damage 1");
    gm.press(" ").wait(9.0).has("time", 2).sees("WAITING");
    gm.press("⏎").wait(9.0).has("time", 2).press("⏎").sees("RUNNING").wait(1.0).has("time", 3);
}

#[test]
fn it_waits_while_a_prompt_is_open() {
    table("idle all").press(" d").wait(9.0).has("time", 0).press("<esc>").wait(2.0).has("time", 2);
}

#[test]
fn it_waits_when_a_rescue_could_first_kill_and_at_an_alarm() {
    let mut gm = table("idle wolf\ndamage aliena 100\nalarm Bell in 9");
    gm.press(" ").wait(20.0).has("time", 6).has("Aliena.death_risk", 1).sees("could kill Aliena");
    gm.press("⏎").wait(20.0).has("time", 9);
}

#[test]
fn it_pauses_after_a_sleep_whichever_clock_counted_it() {
    for steady in [1, 3600] {
        let mut gm = table("");
        gm.press(" ").wait(1.0);
        gm.now.steady += Duration::from_secs(steady);
        gm.now.wall += Duration::from_secs(3600);
        gm.send(Event::Deadline);
        gm.wait(5.0).has("time", 1).sees("PAUSED");
    }
}

#[test]
fn foes_play_themselves_until_a_player_falls() {
    let mut gm = table("idle aliena\nact wolf Nip 2 on aliena damage 10");
    gm.press("y ").wait(60.0).has("time", 6).has("Aliena.hp", 0);
}

#[test]
fn foes_play_themselves_until_a_player_could_react() {
    let mut gm = table("idle aliena\nact wolf Maul* 2 on aliena damage 1");
    gm.press("y ").wait(60.0).has("time", 2).sees("may strike at Wolf");
}
