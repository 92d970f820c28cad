//! Forecasts: how fast they run, and what they take from the keys.

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::games::{Games, Settings};
use crate::{key, report, side_by_side, timed, verdict};

/// Names a Python program that plays the same fight with no other rule, and prints a line for each
/// aim: `… aim weakest … 11000 fights a CPU second`.
const PLAIN_MODEL: &str = "TACTUS_PLAIN_MODEL";

const RUNS: u32 = 5_000;

/// Four soldiers against three ogres. Each learns its attack by missing with it.
fn skirmish() -> String {
    let mut script = "add Soldier x4 party hp 44 ac 18\nadd Ogre x3 hp 59 ac 11 dex 8\n".to_owned();
    for number in 1..=4 {
        writeln!(script, "attack soldier{number} Sword on ogre1 hit 7 damage 1d8+4 dice 1")
            .unwrap();
    }
    for number in 1..=3 {
        writeln!(script, "attack ogre{number} Club on soldier1 hit 6 damage 2d8+4 dice 1").unwrap();
    }
    script
}

/// A fight so long that its forecast is still at work at every key.
const SIEGE: &str =
    "add Hero x4 party hp 900000\nadd Raider x8 hp 900000\nlearn all Jab 1 damage 1\nfight\n";

pub fn run(games: &Games) {
    games.play("5e", "skirmish", skirmish());
    games.play("virtuose", "demo", include_str!("../../assets/virtuose/en/demo.txt").to_owned());
    games.play("virtuose", "siege", SIEGE.to_owned());
    throughput(games);
    on_screen(games);
    let [few, many] =
        [1_000, 100_000].map(|runs| peak_kilobytes(forecast(games, "skirmish", runs, 2)));
    if let (Some(few), Some(many)) = (few, many) {
        let ratio = many / few;
        println!(
            "Memory, 100,000 runs / 1,000: {many} kB / {few} kB = {ratio:.2}×, at most 1.2×: {}",
            verdict(ratio <= 1.2)
        );
    }
}

fn forecast(games: &Games, game: &str, runs: u32, threads: u32) -> Command {
    let mut command = games.tactus(&["forecast", game, "--seed", "1", "--json"]);
    command.args(["--runs", &runs.to_string(), "--threads", &threads.to_string()]);
    command
}

fn throughput(games: &Games) {
    let plain = std::env::var_os(PLAIN_MODEL).map(|program| {
        String::from_utf8(Command::new("python3").arg(program).output().unwrap().stdout).unwrap()
    });
    for aim in ["weakest", "random"] {
        let on = |threads| {
            let mut command = forecast(games, "skirmish", RUNS, threads);
            command.args(["--aim", aim]);
            timed(command)
        };
        let [one, two] = side_by_side([&|| on(1), &|| on(2)]);
        let rate = f64::from(RUNS) / one.as_secs_f64();
        print!("Fights a second on one thread, aim {aim}: {rate:.0}");
        match plain.as_deref().and_then(|printed| plain_rate(printed, aim)) {
            Some(plain) => {
                let ratio = rate / plain;
                println!(" / {plain:.0} = {ratio:.2}×, at least 0.25×: {}", verdict(ratio >= 0.25));
            }
            None => println!(" (set {PLAIN_MODEL} to compare)"),
        }
        let gain = one.div_duration_f64(two);
        println!("  two threads against one: {gain:.2}×, at least 1.7×: {}", verdict(gain >= 1.7));
    }
}

fn plain_rate(printed: &str, aim: &str) -> Option<f64> {
    let line = printed.lines().find(|line| line.contains(&format!("aim {aim}")))?;
    line.strip_suffix(" fights a CPU second")?.rsplit(' ').next()?.parse().ok()
}

fn on_screen(games: &Games) {
    let key_with = |settings| {
        games.set(settings);
        key(games.open("siege"), "d1\r")
    };
    let enough = (1..).map(|step| step * 50).find(|&runs| margin(games, runs) <= 0.03).unwrap();
    let [ordinary, beside_forecast, first_figure] = side_by_side([
        &|| key_with(Settings::NoForecast),
        &|| key_with(Settings::Default),
        &|| timed(forecast(games, "demo", enough, 2)),
    ]);
    report("A key while a forecast runs / an ordinary key", beside_forecast, ordinary, 1.3);
    let measure = format!("The demo within 3 points ({enough} runs) / a key");
    report(&measure, first_figure, ordinary, 300.0);

    games.set(Settings::Default);
    let demo = games.open("demo");
    if demo.megabytes().is_some() {
        std::thread::sleep(Duration::from_secs(3));
        crate::report_idle("Once it has converged", &demo);
    }
    games.set(Settings::NoForecast);
}

fn margin(games: &Games, runs: u32) -> f64 {
    let printed = forecast(games, "demo", runs, 2).output().unwrap().stdout;
    let json: serde_json::Value = serde_json::from_slice(&printed).unwrap();
    json["margins"]["win"].as_f64().unwrap()
}

/// The last that Linux says of its peak before it ends.
fn peak_kilobytes(mut command: Command) -> Option<f64> {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let now = crate::terminal::proc_number(child.id(), "status", "VmHWM:");
        peak = now.or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    peak.map(|kilobytes| kilobytes as f64)
}
