//! `forecast`: a saved game's fight, played many times. The save is only read.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

use super::arguments::ForecastOptions;
use super::{Context, print, print_json};
use crate::forecast::{self, Caveats, Plan, Question, Tally, report};
use crate::message::{Message, msg};
use crate::rules::kit::Chip;
use crate::rules::shared::lineup::Lineup;
use crate::store::save;
use crate::text::{Language, Text};
use crate::world::Side;

/// How often long work says how far it is.
const PROGRESS_EVERY: Duration = Duration::from_secs(1);

pub fn forecast(options: &ForecastOptions, context: &Context) -> Result<(), Message> {
    let save = save::Follower::open(&context.home.game(&options.game)?)?;
    save.notice().iter().for_each(|notice| context.warn(notice));
    let state = save.game().state();
    context.text.keep_to(*state.ruleset);
    // A seed of 32 bits is short to type, and any reader of JSON keeps it whole.
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut question = Question { aim: options.aim, seed, ..Question::of(state) };
    if let Some(name) = &options.encounter {
        let shelves = context.shelves();
        let lineup = Lineup::named(state, &shelves, name);
        shelves.take_faults().iter().for_each(|fault| context.warn(fault));
        question.lineup = Some(lineup?);
    }
    let plan = question.plan()?;
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.unwrap_or(0) as usize)
        .build()
        .map_err(|fault| msg!("forecast-error-threads", cause = fault.to_string()))?;
    let tally = play(&plan, options.runs, &threads, &context.text);
    let caveats = Caveats::of(&question, &plan);
    if options.json {
        // JSON is the same in every language.
        let english = Text::new(Language::En);
        english.keep_to(*state.ruleset);
        return print_json(&forecast::json(&plan, &tally, &caveats, |line| english.say(line)));
    }
    print(&written(&question, &plan, &tally, &caveats, context))
}

/// In batches, which grow until they are long enough to keep every thread busy.
fn play(plan: &Plan, runs: u64, threads: &rayon::ThreadPool, text: &Text) -> Tally {
    let never = AtomicBool::new(false);
    let is_terminal = io::stderr().is_terminal();
    let mut tally = Tally::default();
    let mut batch = 4 * threads.current_num_threads() as u64;
    let mut last_told = Instant::now();
    let mut told = String::new();
    while tally.runs < runs {
        let began = Instant::now();
        let numbers = tally.runs..runs.min(tally.runs + batch);
        tally = tally.joined(threads.install(|| plan.play(numbers, &never)).unwrap_or_default());
        if began.elapsed() < PROGRESS_EVERY / 4 {
            batch *= 2;
        }
        if last_told.elapsed() >= PROGRESS_EVERY && tally.runs < runs {
            last_told = Instant::now();
            told =
                text.say(&msg!("forecast-progress", done = tally.runs as i64, runs = runs as i64));
            let _ = write!(io::stderr(), "{told}{}", if is_terminal { '\r' } else { '\n' });
        }
    }
    if is_terminal && !told.is_empty() {
        let _ = write!(io::stderr(), "{}\r", " ".repeat(told.width()));
    }
    tally
}

fn written(
    question: &Question,
    plan: &Plan,
    tally: &Tally,
    caveats: &Caveats,
    context: &Context,
) -> String {
    let text = &context.text;
    let headline = report::headline(&plan.sample, tally, context.settings.difficulty);
    let headline = headline.into_iter().map(|chip| chip.text).chain(report::rating(question));
    let mut parts = vec![
        headline.map(|line| text.say(&line) + "\n").collect(),
        in_columns(&report::table(tally, &[Side::Party, Side::Foe]), text),
        in_columns(&report::chart(tally, 30), text),
    ];
    let mut assumed = caveats.assumed.clone();
    assumed.push(msg!("forecast-seed", seed = plan.seed.to_string()));
    let lists = [
        (msg!("forecast-not-played"), caveats.not_played(tally)),
        (msg!("forecast-assumed"), assumed),
    ];
    for (title, lines) in lists.iter().filter(|(_, lines)| !lines.is_empty()) {
        let lines: String = lines.iter().map(|line| format!("- {}\n", text.say(line))).collect();
        parts.push(format!("{}\n{lines}", text.say(title)));
    }
    parts.join("\n")
}

fn in_columns(rows: &[Vec<Chip>], text: &Text) -> String {
    let say = |row: &Vec<Chip>| row.iter().map(|chip| text.say(&chip.text)).collect::<Vec<_>>();
    let rows: Vec<_> = rows.iter().map(say).collect();
    let mut written = String::new();
    for row in &rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let widest = rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
            line += cell;
            line += &" ".repeat(widest.unwrap_or(0) + 2 - cell.width());
        }
        written += line.trim_end();
        written.push('\n');
    }
    written
}
