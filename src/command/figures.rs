//! Numbers, amounts and durations: reading one, and holding it to its limits.

use super::{Duration, Refusal, refuse};
use crate::dice::Dice;
use crate::limits;
use crate::number::Number;
use crate::world::Seconds;

pub fn read_number(text: &str) -> Result<Number, Refusal> {
    let Some(number) = Number::parse(text) else { refuse!("error-not-a-number", word = text) };
    check_number(number).map(|()| number)
}

pub(super) fn check_number(number: Number) -> Result<(), Refusal> {
    if !number.is_within_limits() {
        refuse!("error-number-limit", limit = limits::NUMBER);
    }
    Ok(())
}

pub(super) fn check_whole(whole: i64, min: i64, max: i64) -> Result<(), Refusal> {
    check_number(whole.into())?;
    if !(min..=max).contains(&whole) {
        refuse!("error-not-in-range", word = whole.to_string(), min = min, max = max);
    }
    Ok(())
}

pub fn read_whole(text: &str, min: i64, max: i64) -> Result<i64, Refusal> {
    match read_number(text)?.whole() {
        Some(whole) if (min..=max).contains(&whole) => Ok(whole),
        _ => refuse!("error-not-in-range", word = text, min = min, max = max),
    }
}

/// A new total, such as of HP. `+5` is refused, as whoever types it means 5 more.
pub fn read_total(text: &str, min: i64) -> Result<i64, Refusal> {
    if text.starts_with('+') {
        refuse!("error-signed-total", word = text);
    }
    read_whole(text, min, limits::NUMBER)
}

/// Refuses at once what could never be rolled, such as `1d6/0`, since an amount may be kept for later.
pub fn read_amount(text: &str) -> Result<Dice, Refusal> {
    let dice = Dice::parse(text)?;
    dice.check()?;
    Ok(dice)
}

pub(super) fn read_duration(text: &str, round: Seconds) -> Result<Duration, Refusal> {
    let Some(duration) = Duration::parse(text) else {
        refuse!("error-not-a-duration", word = text)
    };
    check_duration(duration, text, round).map(|()| duration)
}

pub(super) fn check_duration(
    duration: Duration,
    text: &str,
    round: Seconds,
) -> Result<(), Refusal> {
    match duration.in_seconds(round) {
        ..=0 => refuse!("error-not-a-duration", word = text),
        1..=limits::DURATION => Ok(()),
        _ => refuse!("error-duration-limit", years = limits::YEARS),
    }
}
