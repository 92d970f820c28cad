//! `run` and `roll`: commands with no screen.

use std::io::{self, BufReader, Read};
use std::path::Path;

use super::arguments::{RollOptions, RunOptions};
use super::script_lines::{Line, ScriptLines};
use super::{Context, print, print_json};
use crate::command::Command;
use crate::game::{Game, Record, RecordKind, Request};
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::kit::{Halt, Json, LogLine, RealDice, check_line};
use crate::rules::shared::gm::LooseRoll;
use crate::store::save::rescue_notices;
use crate::store::{Session, Shelves, file_fault, is_command, open_file, shown};
use crate::text::{Text, clock};

pub fn run(options: &RunOptions, context: &Context) -> Result<(), Message> {
    let script = options.script.as_deref().filter(|path| *path != Path::new("-"));
    let name = script.unwrap_or(Path::new("-"));
    let input: Box<dyn Read> = match script {
        Some(path) => Box::new(open_file(path).map_err(|fault| file_fault(path, &fault))?),
        None => Box::new(io::stdin()),
    };
    let lines = ScriptLines::of(name, Box::new(BufReader::new(input)))?;
    let mut session = start(options, context)?;
    session.shelves.take_faults().iter().for_each(|fault| context.warn(fault));
    context.text.keep_to(*session.state().ruleset);
    let mut last = Json::new();
    let played = lines.enumerate().try_for_each(|(place, line)| {
        let at_line = |cause: &Message| {
            msg!("error-at-line", line = place + 1, cause = context.text.explain(cause))
        };
        let line = match line.map_err(|fault| file_fault(name, &fault))? {
            Line::Whole(line) if is_command(line.trim()) => line,
            Line::Whole(_) => return Ok(()),
            Line::TooLong => {
                return Err(at_line(&msg!("error-line-limit", limit = limits::LINE_CHARS)));
            }
        };
        let issued =
            session.issue(&Request::scripted(line.trim())).map_err(|halt| at_line(&halt.cause()));
        session.shelves.take_faults().iter().for_each(|fault| context.warn(fault));
        let issued = issued?;
        session.journal.fault().map_or(Ok(()), |fault| Err(at_line(fault)))?;
        if options.json {
            for notice in issued.record.log.iter().filter_map(LogLine::notice) {
                context.warn(&msg!("notice-at-line", line = place + 1, notice = notice.clone()));
            }
        }
        last = issued.figures;
        if options.json {
            Ok(())
        } else {
            print(&log_of(&session.game, &issued.record, &context.text))
        }
    });
    // A record that could not be written was reported as failed, so it must not be tried again.
    let closed = if session.journal.fault().is_some() {
        Ok(())
    } else {
        session.journal.close(&session.game)
    };
    played.and(closed)?;
    if options.json { print_json(&session.state().json(&last)) } else { Ok(()) }
}

fn start(options: &RunOptions, context: &Context) -> Result<Session, Message> {
    let save = options.save.as_deref();
    let rules = options.rules.rules;
    if let Some(path) = save
        && path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0)
    {
        // An empty file, as `mktemp` leaves it, has nothing to lose.
        context.warn(&msg!("notice-empty", path = shown(path)));
        std::fs::remove_file(path).map_err(|fault| file_fault(path, &fault))?;
    }
    let Some(path) = save.filter(|path| path.exists()) else {
        return Session::create(
            save,
            rules.unwrap_or_default(),
            &[],
            context.shelves(),
            options.seed,
        );
    };
    let (session, notices) = Session::open(path, context.shelves(), options.seed)?;
    let rescues = rescue_notices(&context.home, Some(path));
    notices.iter().chain(&rescues).for_each(|notice| context.warn(notice));
    let own = *session.state().ruleset;
    match rules.filter(|&asked| asked != own) {
        Some(asked) => {
            Err(msg!("error-other-rules", path = shown(path), own = own.id(), asked = asked.id()))
        }
        None => Ok(session),
    }
}

/// The lines of the game's latest record. A fight's are timed by its own clock.
fn log_of(game: &Game, record: &Record, text: &Text) -> String {
    const USUAL_LOG: usize = 200;
    let replayed = match &record.kind {
        RecordKind::Amend { steps, .. } => steps.len(),
        _ => 0,
    };
    let entries: Vec<_> = game.backlog(None).take(1 + replayed).collect();
    let mut log = String::with_capacity(USUAL_LOG);
    for entry in entries.iter().rev() {
        for line in entry.lines() {
            let second = entry.fight_clock(line.second()).unwrap_or(line.second());
            log.extend([&clock(second), " ", &text.say(line.message()), "\n"]);
        }
    }
    log
}

pub fn roll(options: &RollOptions, context: &Context) -> Result<(), Message> {
    let expression = options.expr.join(" ");
    // Read alone first, so that a stray word is a fault in the notation and not an argument.
    check_line(&expression).map_err(|refusal| refusal.cause)?;
    let dice = crate::dice::Dice::parse(&expression)?;
    let faces = options.dice.as_ref().map(|faces| format!("dice {faces}")).unwrap_or_default();
    check_line(&faces).map_err(|refusal| refusal.cause)?;
    let command = Command::from(LooseRoll { amount: dice }).followed_by(&faces);
    let request = Request {
        instructions: vec![command.into()],
        real_dice: RealDice::Nobody,
        ..Request::default()
    };
    let mut session =
        Session::create(None, Default::default(), &[], Shelves::new(None), options.seed)?;
    let issued = session.issue(&request).map_err(Halt::cause)?;
    match options.json {
        true => print_json(&issued.figures.into()),
        false => issued
            .record
            .log
            .iter()
            .try_for_each(|line| print(&(context.text.say(line.message()) + "\n"))),
    }
}
