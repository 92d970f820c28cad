//! What the world can do to a running Tactus. What it can do to a save is tested beside the reader.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::pty::{self, Pty};
use crate::{Home, TACTUS};

fn hp(home: &Home) -> i64 {
    home.play("")["creatures"][0]["hp"].as_i64().unwrap()
}

/// Moments that are spread out, and the same on every run.
fn moment(round: u64) -> Duration {
    Duration::from_micros(round * 7919 % 20_000)
}

#[test]
fn kill_9_in_a_script_loses_no_command_that_was_shown() {
    let home = Home::new();
    home.play("add Rat hp 900000");
    std::fs::write(home.path("script"), "damage rat 1\n".repeat(50_000)).unwrap();
    for round in 0..12 {
        let before = hp(&home);
        let mut command = Command::new(TACTUS);
        command
            .args(["run", "script", "--save", "saves/g.ron"])
            .current_dir(home.path(""))
            .env("TACTUS_HOME", home.path(""));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut shown = BufReader::new(child.stdout.take().unwrap()).lines();
        shown.next();
        std::thread::sleep(moment(round));
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = 1 + shown.count() as i64;
        assert!((shown..=shown + 1).contains(&(before - hp(&home))), "round {round}");
    }
}

#[test]
fn kill_9_on_screen_loses_no_command_that_was_shown() {
    let home = Home::new();
    home.play("add Rat hp 9000");
    for round in 0..6 {
        let mut gm = Pty::start(&home.path(""), &["open", "g"]);
        gm.sees("PAUSED");
        for _ in 0..=round * 3 {
            gm.press("d1\r");
            std::thread::sleep(moment(round));
        }
        gm.signal("KILL").ends();
        let screen = gm.screen();
        // A frame cut short may show no whole number.
        let shown = screen
            .split_whitespace()
            .find_map(|word| word.strip_suffix("/9000")?.parse::<i64>().ok());
        assert!(hp(&home) <= shown.unwrap_or(9000), "round {round}:\n{screen}");
    }
}

#[test]
fn a_game_killed_with_its_clock_running_resumes_paused_at_the_last_second_shown() {
    let home = Home::new();
    home.play("add Rat hp 9");
    let mut gm = Pty::start(&home.path(""), &["open", "g"]);
    gm.sees("PAUSED").press(" ").sees("0:02   RUNNING").signal("KILL").ends();
    let time = home.play("")["time"].as_i64().unwrap();
    assert!(
        gm.screen().contains(&format!("0:{time:02}"))
            || gm.screen().contains(&format!("0:{:02}", time - 1))
    );
    Pty::start(&home.path(""), &["open", "g"]).sees(&format!("0:{time:02}   PAUSED"));
}

#[test]
fn sigterm_restores_the_terminal_and_frees_the_game() {
    let home = Home::new();
    home.play("add Rat hp 9");
    let mut gm = Pty::start(&home.path(""), &["open", "g"]);
    gm.sees("PAUSED").press("d2\r").sees("7/9");
    let (status, _, message) = home.outcome(&["run", "--save", "saves/g.ron"], "tick");
    assert!(status == 1 && message.contains("Another Tactus"), "{message}");
    assert_eq!(gm.signal("TERM").ends(), 0);
    assert!(gm.is_restored());
    assert_eq!(hp(&home), 7);
}

#[test]
fn a_closed_terminal_ends_the_program() {
    let home = Home::new();
    let (mut child, master) = pty::spawn(&home.path(""), &["demo"]);
    let mut output = master.try_clone_reader().unwrap();
    let mut drawn = Vec::new();
    while !String::from_utf8_lossy(&drawn).contains("help") {
        let mut buffer = [0; 4096];
        let length = output.read(&mut buffer).unwrap();
        assert_ne!(length, 0);
        drawn.extend(&buffer[..length]);
    }
    drop((output, master));
    let status = (0..3000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(20));
        child.try_wait().unwrap()
    });
    if status.is_none() {
        child.kill().unwrap();
    }
    assert_eq!(status.map(|status| status.exit_code()), Some(0));
}

#[test]
fn a_full_disk_fails_the_script_and_leaves_a_whole_save() {
    let home = Home::new();
    home.play("add Rat hp 900");
    // A limit on the size of files stands in for the disk.
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -f 8; exec \"$0\" run --lang en --save saves/g.ron", TACTUS]);
    command.current_dir(home.path("")).env("TACTUS_HOME", home.path(""));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all("damage rat 1\n".repeat(200).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no room left"));
    assert_eq!(home.outcome(&["check", "g"], "").0, 0);
    assert_eq!(900 - hp(&home), output.stdout.lines().count() as i64);
}

#[test]
fn steps_that_are_not_saved_outlive_any_end_and_are_told_at_the_next_start() {
    for signal in ["HUP", "TERM", "KILL"] {
        let home = Home::new();
        home.play("add Rat hp 9");
        let mut gm = Pty::start(&home.path(""), &["open", "g"]);
        gm.sees("PAUSED");
        std::fs::rename(home.path("saves/g.ron"), home.path("away")).unwrap();
        gm.press("d2\r").sees("NOT SAVED").press("d3\r").sees("4/9").signal(signal).ends();
        let told = gm.screen().replace('\n', "");
        assert!(signal == "KILL" || told.contains("g.rescue.ron"), "{told}");
        Pty::start(&home.path(""), &[]).sees("could not be saved");
        assert!(home.outcome(&["list"], "").2.contains("g.rescue.ron"));
        Pty::start(&home.path(""), &["open", "g.rescue"]).sees("4/9");
        assert_eq!(home.outcome(&["list"], "").2, "");
    }
}
