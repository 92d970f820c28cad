//! Where the parts of a RON text are. The `ron` crate keeps neither places nor comments, and both
//! are needed to load the good entries of a faulty file and to change one entry of a good file.

pub use crate::assets::tokens::Span;
use crate::assets::tokens::{closer, is_comment, tokens};

/// What a pair of brackets holds.
pub struct Brackets {
    pub open: usize,
    /// Without their commas, and without the blanks and comments around them.
    pub items: Vec<Span>,
    pub close: usize,
}

impl Brackets {
    /// The first group that opens within `span`. `None` if its brackets do not match.
    pub fn within(text: &str, span: Span) -> Option<Self> {
        let mut code = tokens(text, span);
        let first = |token: &Span| text.as_bytes()[token.start];
        let mut open = code.next_bracket()?;
        while closer(first(&open)).is_none() {
            open = code.next_bracket()?;
        }
        let mut awaited = vec![closer(first(&open))?];
        let mut items = Vec::new();
        let mut item = None;
        loop {
            // Within an item's own brackets, all that matters is where they end.
            let token = if awaited.len() > 1 { code.next_bracket() } else { code.next_code() }?;
            let byte = first(&token);
            awaited.extend(closer(byte));
            if b")]}".contains(&byte) && awaited.pop() != Some(byte) {
                return None;
            }
            match (awaited.len(), byte) {
                (0, _) => {
                    items.extend(item);
                    return Some(Self { open: open.start, items, close: token.start });
                }
                (1, b',') => items.extend(item.take()),
                _ => item.get_or_insert(token.clone()).end = token.end,
            }
        }
    }

    /// The outermost group of a file, after any `#![enable(..)]`.
    pub fn root(text: &str) -> Option<Self> {
        let mut root = Self::within(text, 0..text.len())?;
        while text[..root.open].ends_with("#!") {
            root = Self::within(text, root.close + 1..text.len())?;
        }
        Some(root)
    }

    /// The item `name: ..`, name included.
    pub fn field(&self, text: &str, name: &str) -> Option<Span> {
        self.items.iter().find(|&item| field_name(&text[item.clone()]) == name).cloned()
    }
}

pub fn field_name(item: &str) -> &str {
    item.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

pub fn comments(text: &str, span: Span) -> impl Iterator<Item = &str> {
    tokens(text, span).map(|token| &text[token]).filter(|token| is_comment(token))
}

/// The first token from here on that is not a comment.
pub fn next_code(text: &str, from: usize) -> Option<Span> {
    tokens(text, from..text.len()).next_code()
}
