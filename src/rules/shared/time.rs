//! The commands that move or set the clock.

use crate::command::{Args, Kind, Syntax, refuse};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::kit::{Command, Outcome, Pace, Tx};
use crate::world::Seconds;

pub fn commands() -> Vec<Command> {
    vec![
        Command::new(Syntax::new("tick").maybe("n", Kind::Duration), tick),
        Command::new(Syntax::new("wait").arg("for", Kind::Duration), wait),
        Command::new(Syntax::new("next"), |tx, _| next(tx)),
        Command::new(Syntax::new("clock").arg("hour", Kind::Hour), |tx, args| {
            set_hour(tx, args.need("hour")?);
            Ok(())
        }),
    ]
}

fn tick(tx: &mut Tx, args: &Args) -> Outcome {
    let length = args.get("n").map_or(1, |duration| tx.seconds(duration));
    if length > limits::NUMBER {
        refuse!("error-number-limit", limit = limits::NUMBER);
    }
    tx.pass_time(tx.now() + length, Pace::Tick).map(drop)
}

fn wait(tx: &mut Tx, args: &Args) -> Outcome {
    let (since, length) = (tx.now(), tx.seconds(args.need("for")?));
    tx.pass_time(since + length, Pace::Skip)?;
    tx.log_public(msg!("log-waited", length = Arg::Span(tx.now() - since)));
    Ok(())
}

/// Moves to the next second in which anything happens.
pub fn next(tx: &mut Tx) -> Outcome {
    tx.expect_nothing_due()?;
    let Some(second) = tx.next_event() else { refuse!("error-nothing-coming") };
    tx.pass_time(second, Pace::Tick).map(drop)
}

/// Sets the time of day, in seconds since midnight. The day stays the same.
pub fn set_hour(tx: &mut Tx, hour: Seconds) {
    let epoch = tx.epoch.unwrap_or_default() + hour - tx.time_of_day().since_midnight;
    tx.epoch.set(Some(epoch));
    tx.log_public(msg!("log-clock", hour = tx.time_of_day().to_string()));
}
