//! The help, scrolled and searched.

use super::{Editor, Scroll};
use crate::command::fold;
use crate::tui::keymap::Key;

#[derive(Default)]
pub struct Help {
    pub scroll: Scroll,
    pub search: Editor,
}

impl Help {
    /// Tells whether the key closes it.
    pub fn on_key(&mut self, key: Key) -> bool {
        let is_blank = self.search.value().is_empty();
        match key {
            Key::Down => self.scroll.by(1),
            Key::Up => self.scroll.by(-1),
            Key::PageDown => self.scroll.by(15),
            Key::Char(' ') if is_blank => self.scroll.by(15),
            Key::PageUp => self.scroll.by(-15),
            Key::Char('/') if is_blank => {}
            Key::Char('?') if is_blank => return true,
            Key::Enter | Key::F(_) => return true,
            key => {
                self.search.on_key(key, false);
                self.scroll = Scroll::default();
            }
        }
        false
    }

    /// Whether a text has every word that is searched for.
    pub fn finds(&self, text: &str) -> bool {
        if self.search.value().is_empty() {
            return true;
        }
        let words: Vec<_> = text.split_whitespace().map(fold).collect();
        let is_there = |typed: String| words.iter().any(|word| word.contains(&typed));
        self.search.value().split_whitespace().map(fold).all(is_there)
    }
}
