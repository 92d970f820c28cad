//! What each escape sequence stands for: the old ones, xterm's modifyOtherKeys and kitty's.

use ratatui::layout::Position;

use super::Event;
use crate::tui::keymap::Key;

pub const ESC: u8 = 0x1b;

const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CTRL: u32 = 4;
/// Cmd or the Windows key, Hyper and Meta, whose shortcuts are the desktop's.
const DESKTOP: u32 = 8 | 16 | 32;

/// kitty numbers the keys that have no character within Unicode's private area.
const PRIVATE: std::ops::RangeInclusive<u32> = 0xE000..=0xF8FF;
const KITTY_F13: u32 = 57376;
const KITTY_F24: u32 = KITTY_F13 + 11;
const KITTY_KEYPAD: u32 = 57399;
/// The keypad in kitty's order: these characters, then these keys.
const KEYPAD_TEXT: &str = "0123456789./*-+\r=,";
const KEYPAD_MOVES: [Key; 8] =
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Home, Key::End];
const KITTY_KEYPAD_DELETE: u32 = 57426;

/// The numbers of F1 to F20, which have gaps.
const FUNCTION_NUMBERS: [u32; 20] =
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];

/// The numbers of a sequence: fields between `;`, each with its parts between `:`.
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    fn part(&self, field: usize, part: usize) -> Option<u32> {
        self.0.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }

    fn field(&self, field: usize) -> Option<u32> {
        self.part(field, 0)
    }

    /// Whether any of these modifiers is held.
    fn holds(&self, modifiers: u32) -> bool {
        self.field(1).unwrap_or(1).saturating_sub(1) & modifiers != 0
    }
}

/// What `Esc [`, these parameters and this last byte stand for.
pub fn events(parameters: &str, last: u8) -> Vec<Event> {
    if let Some(report) = parameters.strip_prefix('<') {
        let is_press = last == b'M';
        return mouse_report(&Parameters(report)).filter(|_| is_press).into_iter().collect();
    }
    let parameters = Parameters(parameters);
    match key(&parameters, last) {
        None => Vec::new(),
        Some(_) if parameters.holds(DESKTOP) => Vec::new(),
        // tmux reports Esc followed at once by a key as Alt and that key.
        Some(key) if parameters.holds(ALT) => vec![Event::Key(Key::Esc), Event::Key(key)],
        Some(key) => vec![Event::Key(key)],
    }
}

fn key(parameters: &Parameters, last: u8) -> Option<Key> {
    match (last, parameters.field(0)) {
        (b'u', _) => coded(kitty_code(parameters)?, parameters),
        (b'~', Some(27)) => coded(parameters.field(2)?, parameters),
        (b'~', number) => numbered(number?),
        (b'Z', _) => Some(Key::BackTab),
        (letter, _) => lettered(letter),
    }
}

/// The key that a letter names after `Esc [` or `Esc O`.
pub fn lettered(letter: u8) -> Option<Key> {
    match letter {
        b'A' => Some(Key::Up),
        b'B' => Some(Key::Down),
        b'C' => Some(Key::Right),
        b'D' => Some(Key::Left),
        b'F' => Some(Key::End),
        b'H' => Some(Key::Home),
        b'P'..=b'S' => Some(Key::F(letter - b'P' + 1)),
        _ => None,
    }
}

fn numbered(number: u32) -> Option<Key> {
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        _ => FUNCTION_NUMBERS
            .iter()
            .zip(1..)
            .find(|(own, _)| **own == number)
            .map(|(_, f)| Key::F(f)),
    }
}

/// kitty gives a key's own code, its code with Shift, and the code that it has on a US keyboard.
fn kitty_code(parameters: &Parameters) -> Option<u32> {
    let own = parameters.field(0)?;
    let other = if parameters.holds(CTRL) {
        // Ctrl-Z on a Russian or Greek keyboard.
        parameters.part(0, 2).filter(|_| own > 0x7f)
    } else {
        parameters.part(0, 1).filter(|_| parameters.holds(SHIFT))
    };
    Some(other.unwrap_or(own))
}

/// The key with this Unicode number.
fn coded(code: u32, parameters: &Parameters) -> Option<Key> {
    if PRIVATE.contains(&code) {
        return kitty_private(code);
    }
    match char::from_u32(code)? {
        '\t' if parameters.holds(SHIFT) => Some(Key::BackTab),
        c if c.is_control() => Key::typed(c),
        c if parameters.holds(CTRL) => Some(Key::with_ctrl(c)),
        c if parameters.holds(SHIFT) => Key::typed(c.to_ascii_uppercase()),
        c => Key::typed(c),
    }
}

fn kitty_private(code: u32) -> Option<Key> {
    match code {
        KITTY_F13..=KITTY_F24 => u8::try_from(code - KITTY_F13 + 13).ok().map(Key::F),
        KITTY_KEYPAD_DELETE => Some(Key::Delete),
        _ => {
            let place = code.checked_sub(KITTY_KEYPAD)?;
            KEYPAD_TEXT.chars().filter_map(Key::typed).chain(KEYPAD_MOVES).nth(place as usize)
        }
    }
}

fn mouse_report(report: &Parameters) -> Option<Event> {
    mouse(report.field(0)?, report.field(1)?, report.field(2)?)
}

/// The three bytes after `Esc [ M`, each 32 more than its number.
pub fn old_mouse(report: &[u8]) -> Option<Event> {
    let number = |place: usize| u32::from(*report.get(place)?).checked_sub(32);
    mouse(number(0)?, number(1)?, number(2)?)
}

/// Columns and rows count from 1.
fn mouse(button: u32, column: u32, row: u32) -> Option<Event> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    const LEFT: u32 = 0;
    const WHEEL_UP: u32 = 64;
    const WHEEL_DOWN: u32 = 65;
    let from_zero = |number: u32| u16::try_from(number.checked_sub(1)?).ok();
    match button & !MODIFIERS {
        LEFT => Some(Event::Click(Position::new(from_zero(column)?, from_zero(row)?))),
        WHEEL_UP => Some(Event::Key(Key::Up)),
        WHEEL_DOWN => Some(Event::Key(Key::Down)),
        _ => None,
    }
}
