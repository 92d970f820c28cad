//! RON text cut into pieces, whether or not it is sound.

use std::ops::Range;

pub type Span = Range<usize>;

/// Strings, signs, and whole words and numbers. Comments are left out.
pub fn words(text: &str) -> impl Iterator<Item = Span> {
    let is_in_word = |token: &Span| {
        text[token.clone()].chars().all(|c| c.is_alphanumeric() || "_.+-".contains(c))
    };
    let mut code =
        tokens(text, 0..text.len()).filter(|token| !is_comment(&text[token.clone()])).peekable();
    std::iter::from_fn(move || {
        let mut word = code.next()?;
        if is_in_word(&word) {
            while let Some(more) = code.next_if(|next| next.start == word.end && is_in_word(next)) {
                word.end = more.end;
            }
        }
        Some(word)
    })
}

/// The line of a place, counted from 1.
pub fn line_at(text: &str, place: usize) -> usize {
    1 + line_breaks(&text.as_bytes()[..place])
}

pub fn line_breaks(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

pub fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

pub fn closer(opener: u8) -> Option<u8> {
    b"([{".iter().position(|&byte| byte == opener).map(|place| b")]}"[place])
}

/// Comments, strings, runs of ASCII letters and digits, and each other character that is not blank.
pub fn tokens(text: &str, span: Span) -> Tokens<'_> {
    Tokens { rest: &text[span.clone()], end: span.end }
}

pub struct Tokens<'a> {
    rest: &'a str,
    /// Where `rest` ends in the whole text.
    end: usize,
}

impl Iterator for Tokens<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        self.rest = self.rest.trim_ascii_start();
        if !self.rest.as_bytes().first()?.is_ascii_graphic() {
            self.rest = self.rest.trim_start();
        }
        let start = self.end - self.rest.len();
        let length = token_length(self.rest)?;
        self.rest = &self.rest[length..];
        Some(start..start + length)
    }
}

impl Tokens<'_> {
    /// The next token that is not a comment.
    pub fn next_code(&mut self) -> Option<Span> {
        loop {
            let before = self.rest;
            let token = self.next()?;
            if !is_comment(&before[before.len() - (self.end - token.start)..]) {
                return Some(token);
            }
        }
    }

    /// The next token that is a bracket, found much faster than by taking those before it.
    pub fn next_bracket(&mut self) -> Option<Span> {
        loop {
            let bytes = self.rest.as_bytes();
            let sign = bytes.iter().position(|&byte| IS_TELLING[usize::from(byte)])?;
            if b"()[]{}".contains(&bytes[sign]) {
                self.rest = &self.rest[sign..];
                return self.next();
            }
            // A word that touches the sign may be the `r` of a raw string.
            let word = bytes[..sign].iter().rev().take_while(|byte| byte.is_ascii_alphanumeric());
            self.rest = &self.rest[sign - word.count()..];
            self.next();
        }
    }
}

/// By byte: whether it is a bracket, or may start a string or a comment, which could hide one.
const IS_TELLING: [bool; 256] = {
    let mut is_telling = [false; 256];
    let mut signs: &[u8] = b"()[]{}\"#/";
    while let [sign, others @ ..] = signs {
        is_telling[*sign as usize] = true;
        signs = others;
    }
    is_telling
};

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
        [first, ..] if first.is_ascii_alphanumeric() => {
            text.bytes().position(|byte| !byte.is_ascii_alphanumeric())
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
