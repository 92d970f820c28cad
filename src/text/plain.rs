//! Text that is the same in every language.

use crate::world::{HOUR, MINUTE, Seconds, TimeOfDay};

/// Drops what a terminal would obey, and the marks that reverse the direction of a line.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let keep = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        c => (!c.is_control()).then_some(c),
    };
    text.chars().filter_map(keep).collect()
}

/// A reading of the game's clock: `0:42`, or `2:05:42` after the first hour.
pub fn clock(second: Seconds) -> String {
    let hours = second / HOUR;
    let minutes = second % HOUR / MINUTE;
    let seconds = second % MINUTE;
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What the players read in large figures: a fight's clock, else the hour, else nothing.
pub fn clock_or_hour(second: Option<Seconds>, hour: Option<TimeOfDay>) -> String {
    second.map(clock).or(hour.map(|hour| hour.to_string())).unwrap_or_default()
}
