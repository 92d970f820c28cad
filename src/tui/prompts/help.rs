//! The help, scrolled and searched.

use super::{Editor, Scroll};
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
}
