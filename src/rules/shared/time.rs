//! The commands that move or set the clock.

use crate::command::{Duration, Kind, command, refuse};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::kit::{Handler, Outcome, Pace, Tx};
use crate::world::Seconds;

command! {
    pub struct Tick("tick") {
        length as "n": Option<Duration> = maybe(Kind::Duration),
    }

    pub struct Wait("wait") {
        length as "for": Duration = arg(Kind::Duration),
    }

    pub struct Next("next") {}

    pub struct SetClock("clock") {
        hour: Seconds = arg(Kind::Hour),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(tick),
        Handler::of(wait),
        Handler::of(|tx, Next {}| next(tx)),
        Handler::of(|tx, SetClock { hour }| {
            set_hour(tx, hour);
            Ok(())
        }),
    ]
}

fn tick(tx: &mut Tx, Tick { length }: Tick) -> Outcome {
    let length = length.map_or(1, |duration| tx.seconds(duration));
    if length > limits::NUMBER {
        refuse!("error-number-limit", limit = limits::NUMBER);
    }
    tx.pass_time(tx.now() + length, Pace::Tick).map(drop)
}

fn wait(tx: &mut Tx, Wait { length }: Wait) -> Outcome {
    let since = tx.now();
    let length = tx.seconds(length);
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
