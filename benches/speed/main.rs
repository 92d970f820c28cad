//! Tactus against its speed targets, through a pseudo-terminal. `docs/performance.md` has the method.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run has nothing to say")]

mod baseline;
mod forecast;
mod games;
mod phone;
mod phones;
mod terminal;

use std::process::Command;
use std::time::{Duration, Instant};

use games::Games;
use terminal::Running;

/// Each figure is the median of this many rounds, which take turns so that they share the machine's moods.
const ROUNDS: usize = 7;
const KEYS: usize = 30;

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn comparison(measure: &str, time: Duration, against: Duration) -> String {
    let ratio = time.div_duration_f64(against);
    format!("{measure:<52} {time:>9.2?} / {against:>9.2?} = {ratio:>5.2}×")
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

fn report_idle(when: &str, game: &Running) {
    const WATCHED: Duration = Duration::from_secs(3);
    let (bytes, cpu) = game.idle(WATCHED);
    let percent = 100.0 * cpu.as_secs_f64() / WATCHED.as_secs_f64();
    let verdict = verdict(bytes == 0 && percent < 0.1);
    println!("{when}: {bytes} bytes of output, {percent:.3}% CPU: {verdict}");
}

fn report(measure: &str, time: Duration, against: Duration, most: f64) {
    let verdict = verdict(time.div_duration_f64(against) <= most);
    println!("{}, at most {most}×: {verdict}", comparison(measure, time, against));
}

fn side_by_side<const N: usize>(measures: [&dyn Fn() -> Duration; N]) -> [Duration; N] {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| measures.map(|measure| measure())).collect();
    std::array::from_fn(|place| median(rounds.iter().map(|round| round[place]).collect()))
}

/// The time from the last of these keys to its frame.
fn key(mut program: Running, keys: &str) -> Duration {
    median((0..KEYS).map(|_| program.press(keys)).collect())
}

fn timed(mut command: Command) -> Duration {
    let start = Instant::now();
    assert!(command.output().unwrap().status.success());
    start.elapsed()
}

fn main() {
    if std::env::args().any(|argument| argument == baseline::FLAG) {
        return baseline::run();
    }
    // `cargo test --all-targets` runs this too, without that flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let games = Games::new();
    // `cargo bench -- 5e library` runs only those parts.
    let asked: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_asked = |part: &&str| asked.is_empty() || asked.iter().any(|own| own == part);
    for ruleset in ["virtuose", "5e", "essence", "espri"].into_iter().filter(is_asked) {
        println!("\n{ruleset}");
        games.make(ruleset);
        keys_and_starts(&games);
        history(&games, ruleset);
        growth(&games, ruleset);
        at_rest(&games);
    }
    if is_asked(&"library") {
        println!("\nlibrary");
        library(&games);
    }
    if is_asked(&"forecast") {
        println!("\nforecast");
        forecast::run(&games);
    }
    if is_asked(&"phones") {
        println!("\nphones");
        phones::run(&Games::new());
    }
}

fn keys_and_starts(games: &Games) {
    let damage = |game| key(games.open(game), "d1\r");
    let [bare, small, crowd, long, warm_bare, warm] = side_by_side([
        &|| key(baseline::start(), "x"),
        &|| damage("small"),
        &|| damage("crowd"),
        &|| damage("long"),
        &|| key(baseline::start().hurried(), "x"),
        &|| key(games.open("small").hurried(), "d1\r"),
    ]);
    report("Key to frame, 12 creatures / baseline", small, bare, 1.5);
    println!("{}", comparison("  the same with no pause between keys", warm, warm_bare));
    report("Key to frame, 500 creatures / 12", crowd, small, 3.0);
    report("Key to frame, after 100,000 commands / 12 creatures", long, small, 3.0);

    let start = |open: &dyn Fn() -> Running| median((0..5).map(|_| open().start).collect());
    let [bare, small, long] =
        side_by_side([&|| start(&baseline::start), &|| start(&|| games.open("small")), &|| {
            start(&|| games.open("long"))
        }]);
    report("Start to first frame / baseline", small, bare, 4.0);
    report("Resuming 100,000 commands / a small game", long, small, 5.0);
}

fn history(games: &Games, ruleset: &str) {
    let near = || {
        let mut game = games.open("long");
        let time = median((0..150).map(|_| game.press("u")).collect());
        game.press(":redo 150\r");
        time
    };
    let far = || {
        let mut game = games.open("long");
        let time = game.press(":undo 1000\r");
        game.press(":redo 1000\r");
        time
    };
    let ordinary = || key(games.open("long"), "d1\r");
    let [ordinary, near, far, whole] =
        side_by_side([&ordinary, &near, &far, &|| timed(games.tactus(&["check", "long"]))]);
    report("Undo within 200 steps / an ordinary key", near, ordinary, 2.0);
    report("Undo 1,000 steps / reading the whole save", far, whole, 1.0);

    let [short, long] = side_by_side([&|| timed(games.script(ruleset, "short")), &|| {
        timed(games.script(ruleset, "long"))
    }]);
    report("A script of 100,000 lines / one of 10,000", long, short, 12.0);
}

fn growth(games: &Games, ruleset: &str) {
    let played = |name| timed(games.script(ruleset, name));
    let [troop, army] = side_by_side([&|| played("troop"), &|| played("army")]);
    report("A second or a round, 2,000 creatures / 200", army, troop, 15.0);
}

fn at_rest(games: &Games) {
    for name in ["small", "long"] {
        let mut game = games.open(name);
        (0..300).for_each(|_| _ = game.press("d1\r"));
        let Some([memory, own]) = game.megabytes() else {
            return println!("Memory and CPU are read on Linux only");
        };
        let (what, used, most) = match name {
            "small" => ("not mapped from files", own, 5.0),
            _ => ("at its peak", memory, 30.0),
        };
        let verdict = verdict(used <= most);
        println!("Memory, {name} game, {what}: {used:.1} MB, at most {most}: {verdict}");
        if name == "small" {
            report_idle("Paused", &game);
        }
    }
}

fn library(games: &Games) {
    let stocked = Games::new();
    stocked.make_small("virtuose");
    games.make_small("virtuose");
    stocked.stock_library(10_000);
    let search = || {
        let mut game = stocked.open("small");
        // The slowest key of a search, which is most often its first.
        let slowest = |_| {
            game.press("i");
            let time =
                ["g", "o", "b", "l"].map(|letter| game.press(letter)).into_iter().max().unwrap();
            game.press("\x1b");
            time
        };
        median((0..10).map(slowest).collect())
    };
    let start = |games: &Games| median((0..15).map(|_| games.open("small").start).collect());
    let opening = || stocked.open("small").press("i");
    // Before any key, while the two games are still alike.
    let [empty, full] = side_by_side([&|| start(games), &|| start(&stocked)]);
    let [ordinary, search, opening] =
        side_by_side([&|| key(stocked.open("small"), "d1\r"), &search, &opening]);
    report("Search key, 10,000 entries / an ordinary key", search, ordinary, 5.0);
    println!(
        "Start with 10,000 entries {full:.2?}, with none {empty:.2?}; first opening of the search {opening:.2?}"
    );
}
