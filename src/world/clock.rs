//! Game time.

use std::fmt;

/// Whole game seconds: a length of time, or a moment counted from the game's start.
pub type Seconds = i64;

pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;

/// A moment on the world's calendar. It prints as `14:07`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeOfDay {
    /// The first day is 1.
    pub day: i64,
    pub since_midnight: Seconds,
}

impl TimeOfDay {
    pub fn at(since_first_midnight: Seconds) -> Self {
        Self {
            day: since_first_midnight.div_euclid(DAY) + 1,
            since_midnight: since_first_midnight.rem_euclid(DAY),
        }
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:02}:{:02}", self.since_midnight / HOUR, self.since_midnight % HOUR / MINUTE)
    }
}
