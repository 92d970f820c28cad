//! Lengths of time and hours of the day, as the GM writes them.

use std::fmt;

use crate::world::{DAY, HOUR, MINUTE, Seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duration {
    Seconds(Seconds),
    /// The ruleset says how long a round is.
    Rounds(i64),
}

impl Duration {
    /// Reads `90`, `90s`, `5m`, `5min`, `2h`, `1h30`, `3d` (`3j` in French) and `3r`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let mut rest = text.as_str();
        let mut total = 0_i64;
        let mut previous = None;
        while !rest.is_empty() || previous.is_none() {
            let (digits, after) = split_where(rest, |c| !c.is_ascii_digit());
            let (unit, after) = split_where(after, |c| c.is_ascii_digit());
            // Too many digits is too long a time, not a misspelling.
            let count = digits.parse().ok().or((!digits.is_empty()).then_some(i64::MAX))?;
            let unit = match (unit, previous) {
                ("r", None) if after.is_empty() => return Some(Self::Rounds(count)),
                ("d" | "j", _) => DAY,
                ("h", _) | ("", Some(DAY)) => HOUR,
                ("m" | "min", _) | ("", Some(HOUR)) => MINUTE,
                ("s" | "", _) => 1,
                _ => return None,
            };
            if previous.is_some_and(|larger| larger <= unit) {
                return None;
            }
            total = total.saturating_add(count.saturating_mul(unit));
            rest = after;
            previous = Some(unit);
        }
        Some(Self::Seconds(total))
    }

    pub fn in_seconds(self, round: Seconds) -> Seconds {
        match self {
            Self::Seconds(seconds) => seconds,
            Self::Rounds(rounds) => rounds.saturating_mul(round),
        }
    }
}

impl Default for Duration {
    fn default() -> Self {
        Self::Seconds(1)
    }
}

/// In the largest unit that it is a whole number of.
impl fmt::Display for Duration {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Rounds(rounds) => write!(out, "{rounds}r"),
            Self::Seconds(seconds) => {
                let mut units = [(DAY, "d"), (HOUR, "h"), (MINUTE, "m")].into_iter();
                let fitting = units.find(|(unit, _)| seconds > 0 && seconds % unit == 0);
                let (unit, sign) = fitting.unwrap_or((1, ""));
                write!(out, "{}{sign}", seconds / unit)
            }
        }
    }
}

/// Reads `14:07` or `14h07` as seconds since midnight.
pub fn parse_hour(text: &str) -> Option<Seconds> {
    let (hours, minutes) = text.split_once([':', 'h'])?;
    let hours: u8 = hours.parse().ok()?;
    let minutes: u8 = minutes.parse().ok()?;
    (hours < 24 && minutes < 60).then(|| i64::from(hours) * HOUR + i64::from(minutes) * MINUTE)
}

fn split_where(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(ends).unwrap_or(text.len()))
}
