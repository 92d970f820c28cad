//! How much of a row some text takes.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// The same figure as `width`, without Unicode's tables for the text that a screen is mostly made of.
pub trait Columns {
    fn columns(&self) -> usize;
}

impl Columns for str {
    fn columns(&self) -> usize {
        narrow_length(self).unwrap_or_else(|| self.width())
    }
}

impl Columns for Span<'_> {
    fn columns(&self) -> usize {
        self.content.columns()
    }
}

impl Columns for Line<'_> {
    fn columns(&self) -> usize {
        self.spans.iter().map(Span::columns).sum()
    }
}

/// The number of characters, if each takes one cell by itself.
pub fn narrow_length(text: &str) -> Option<usize> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return Some(text.len());
    }
    let is_narrow = |c| match c {
        '◽' | '◾' => false,
        ' '..='~' | '\u{a0}'..='¬' | '®'..='ɏ' | '‐'..='…' | '←'..='⋿' | '─'..='◿' => {
            true
        }
        _ => false,
    };
    text.chars().try_fold(0, |length, c| is_narrow(c).then_some(length + 1))
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use super::Columns;

    #[test]
    fn the_short_cut_agrees_with_the_tables_for_every_character() {
        for c in '\0'..='\u{ffff}' {
            let text = format!("a{c}{c}");
            assert_eq!(text.columns(), text.width(), "{c:?}");
        }
    }
}
