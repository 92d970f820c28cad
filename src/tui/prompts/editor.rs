//! One line of text being typed.

use tui_input::{Input, InputRequest};

use crate::limits;
use crate::text::printable;
use crate::tui::keymap::{Key, top_row_digit};

#[derive(Clone, Default)]
pub struct Editor {
    input: Input,
    /// It holds what was offered, which the first character typed replaces.
    is_fresh: bool,
}

impl Editor {
    pub fn holding(text: &str) -> Self {
        Self { input: Input::new(printable(text)), is_fresh: false }
    }

    pub fn offering(text: &str) -> Self {
        Self { is_fresh: true, ..Self::holding(text) }
    }

    pub fn value(&self) -> &str {
        self.input.value()
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// In columns.
    pub fn cursor(&self) -> usize {
        self.input.visual_cursor()
    }

    /// Edits the text, if the key is for that. `top_row` turns a French keyboard's unshifted top
    /// row into digits, except inside a word.
    pub fn on_key(&mut self, key: Key, top_row: bool) {
        let request = match key {
            Key::Char(c) => {
                if std::mem::take(&mut self.is_fresh) {
                    self.input.reset();
                }
                let word = self.value().rsplit(' ').next().unwrap_or_default();
                let is_number = word == "d"
                    || !word.starts_with(char::is_alphabetic)
                    || word.contains(|c: char| c.is_ascii_digit());
                InputRequest::InsertChar(
                    top_row_digit(c).filter(|_| top_row && is_number).unwrap_or(c),
                )
            }
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        self.is_fresh = false;
        self.input.handle(request);
    }

    pub fn paste(&mut self, text: &str) {
        let kept = if self.is_fresh { "" } else { self.value() };
        let cursor = self.input.cursor().min(kept.chars().count());
        // One character past the limit is enough for the line to be refused.
        let pasted: String = printable(&text.trim().replace('\r', " "))
            .chars()
            .take(limits::LINE_CHARS + 1)
            .collect();
        let before: String = kept.chars().take(cursor).chain(pasted.chars()).collect();
        let after = kept.chars().skip(cursor).collect::<String>();
        let cursor = before.chars().count();
        *self = Self { input: Input::new(before + &after).with_cursor(cursor), is_fresh: false };
    }
}
