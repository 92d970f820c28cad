//! A line, read word by word.

use super::{Refusal, refuse};

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// The word without its quotes.
    pub text: String,
    /// Its pieces between unquoted commas, each with whether it was quoted.
    pub parts: Vec<(String, bool)>,
    /// A quoted word is a name, never a keyword or a number.
    pub quoted: bool,
}

impl Word {
    pub fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

/// A cursor in a line. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.trim())
    }

    /// All that has not been read, as typed.
    pub fn rest(self) -> &'a str {
        self.0
    }

    pub fn peek(mut self) -> Option<Word> {
        self.take().ok().flatten()
    }

    pub fn take(&mut self) -> Result<Option<Word>, Refusal> {
        if self.0.is_empty() {
            return Ok(None);
        }
        if let Some(word) = self.take_plain() {
            return Ok(Some(word));
        }
        let mut parts = Vec::new();
        let mut part = String::new();
        let mut quoted = false;
        let mut open = None;
        let mut chars = self.0.chars();
        while let Some(c) = chars.next() {
            match (open, c) {
                (Some('"'), '\\') if chars.as_str().starts_with(['"', '\\']) => {
                    part.extend(chars.next());
                }
                (Some(close), c) if c == close => open = None,
                (Some(_), c) => part.push(c),
                (None, '"') => (open, quoted) = (Some('"'), true),
                (None, '“') => (open, quoted) = (Some('”'), true),
                (None, '«') => (open, quoted) = (Some('»'), true),
                (None, ',') => {
                    parts.push((std::mem::take(&mut part), std::mem::take(&mut quoted)));
                    chars = chars.as_str().trim_start().chars();
                }
                (None, c) if c.is_whitespace() => break,
                (None, c) => part.push(c),
            }
        }
        if open.is_some() {
            refuse!("error-open-quote");
        }
        self.0 = chars.as_str().trim_start();
        parts.push((part, quoted));
        parts.iter_mut().for_each(|(text, _)| *text = text.trim().to_owned());
        let text = parts.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(",");
        Ok(Some(Word { text, quoted: parts.iter().any(|(_, quoted)| *quoted), parts }))
    }

    /// Most words are ASCII, with no quote or comma.
    fn take_plain(&mut self) -> Option<Word> {
        let is_plain = |byte: &u8| byte.is_ascii_graphic() && !b"\",".contains(byte);
        let (text, rest) = self.0.split_at(self.0.bytes().take_while(is_plain).count());
        if !rest.is_empty() && !rest.starts_with(' ') {
            return None;
        }
        self.0 = rest.trim_start();
        Some(Word { text: text.to_owned(), parts: vec![(text.to_owned(), false)], quoted: false })
    }

    /// Takes the rest of the line as typed, less the `dice 3 4` that may end it.
    pub fn take_up_to_faces(&mut self) -> &'a str {
        let line = self.0;
        loop {
            let mut after = *self;
            match after.take() {
                Ok(Some(word)) if word.is("dice") && after.0.starts_with(char::is_numeric) => break,
                Ok(Some(_)) => *self = after,
                Ok(None) | Err(_) => {
                    self.0 = "";
                    break;
                }
            }
        }
        line[..line.len() - self.0.len()].trim_end()
    }

    /// Takes the next word if `keyword` is that word.
    pub fn take_keyword(&mut self, keyword: &str) -> bool {
        let start = self.0.get(..keyword.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(keyword))
            && self.peek().is_some_and(|word| word.is(keyword))
            && self.take().is_ok()
    }
}

/// Writes a name so that it reads back as that name, and not as a tag or a number.
pub fn quote(name: &str) -> String {
    // Tags are one letter, and numbers start with a digit.
    let mut chars = name.chars();
    let bare = chars.next().is_some_and(char::is_uppercase)
        && chars.clone().next().is_some_and(char::is_alphabetic)
        && chars.all(|c| c.is_alphanumeric() || "*-'".contains(c));
    if bare { name.to_owned() } else { in_quotes(name) }
}

/// Writes a name for a place where a keyword could stand too, as `Defend` does after `react WHO`.
pub fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}
