//! Where the parts of a RON text are. The `ron` crate keeps neither places nor comments, and both
//! are needed to load the good entries of a faulty file and to change one entry of a good file.

use std::ops::Range;

pub type Span = Range<usize>;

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
        let mut code = tokens(text, span).filter(|token| !is_comment(&text[token.clone()]));
        let first = |token: &Span| text.as_bytes()[token.start];
        let open = code.find(|token| closer(first(token)).is_some())?;
        let mut awaited = vec![closer(first(&open))?];
        let mut items = Vec::new();
        let mut item = None;
        for token in code {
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
        None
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
    tokens(text, from..text.len()).find(|token| !is_comment(&text[token.clone()]))
}

fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

fn closer(opener: u8) -> Option<u8> {
    b"([{".iter().position(|&byte| byte == opener).map(|place| b")]}"[place])
}

/// Comments, strings, and each other character that is not blank.
fn tokens(text: &str, span: Span) -> impl Iterator<Item = Span> {
    let mut rest = &text[span.clone()];
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let start = span.end - rest.len();
        let length = token_length(rest)?;
        rest = &rest[length..];
        Some(start..start + length)
    })
}

/// What is never closed goes on to the end.
fn token_length(text: &str) -> Option<usize> {
    let length = match text.as_bytes() {
        [b'/', b'/', ..] => text.find(['\r', '\n']),
        [b'/', b'*', ..] => block_comment_length(text.as_bytes()),
        [b'"', inside @ ..] => {
            let mut is_escaped = false;
            let end = inside.iter().position(|&byte| {
                let is_end = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                is_end
            });
            end.map(|end| end + 2)
        }
        [b'r', b'#' | b'"', ..] if text[1..].trim_start_matches('#').starts_with('"') => {
            let quote = text.find('"')?;
            let end = format!("\"{}", &text[1..quote]);
            text[quote + 1..].find(&end).map(|at| quote + 1 + at + end.len())
        }
        _ => Some(text.chars().next()?.len_utf8()),
    };
    Some(length.unwrap_or(text.len()))
}

/// Block comments nest.
fn block_comment_length(bytes: &[u8]) -> Option<usize> {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 {
        (depth, at) = match bytes.get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}
