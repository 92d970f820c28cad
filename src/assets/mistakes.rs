//! The habits from other notations that spoil a RON text. `ron` says what it wanted where it
//! stopped, which is seldom what the writer got wrong.

use ron::Error;

use super::RonFault;
use super::tokens::{Span, closer, line_at, words};
use crate::message::{Message, msg};

/// The first mistake up to the line at which `ron` stopped, if it is a usual one.
pub fn find_mistake(text: &str, line: usize, stop: &Error) -> Option<RonFault> {
    if is_about_meaning(stop) && !matches!(stop, Error::Message(_)) {
        return None;
    }
    let end: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let start = text[..end].trim_end_matches('\n').rfind('\n').map_or(0, |at| at + 1);
    let mut words = words(text).chain(std::iter::repeat(text.len()..text.len()));
    let mut window = Window { text, stop, stop_line: start..end, spans: Default::default() };
    loop {
        window.spans.rotate_left(1);
        window.spans[4] = words.next()?;
        let place = window.spans[1].start;
        if place >= end {
            break;
        }
        if let Some(cause) = window.mistake() {
            return Some(RonFault { line: line_at(text, place), cause });
        }
    }
    unmatched_bracket(text, end)
        .filter(|_| !is_about_meaning(stop))
        .map(|cause| RonFault { line, cause })
}

/// Whether `ron` could read the text up to there, and its own account is the best.
fn is_about_meaning(stop: &Error) -> bool {
    matches!(
        stop,
        Error::Message(_)
            | Error::NoSuchStructField { .. }
            | Error::NoSuchEnumVariant { .. }
            | Error::MissingStructField { .. }
            | Error::DuplicateStructField { .. }
            | Error::ExceededRecursionLimit
    )
}

/// A word, with the one before it and the three after.
struct Window<'a> {
    text: &'a str,
    stop: &'a Error,
    stop_line: Span,
    spans: [Span; 5],
}

fn is_number(word: &str) -> bool {
    let digits = word.trim_start_matches(['+', '-']);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
}

fn is_word(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}

fn is_text(word: &str) -> bool {
    word.starts_with('"')
}

fn is_dice(word: &str) -> bool {
    let sides = word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['d', 'D']);
    sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
}

impl Window<'_> {
    fn mistake(&self) -> Option<Message> {
        let [before, word, next, second, third] = self.spans.clone().map(|span| &self.text[span]);
        let touches = |place: usize| self.spans[place].end == self.spans[place + 1].start;
        let is_at_stop = self.stop_line.contains(&self.spans[1].start);
        let is_value = before == ":";
        let lacks_comma = matches!(
            self.stop,
            Error::ExpectedComma
                | Error::ExpectedStructLikeEnd
                | Error::ExpectedArrayEnd
                | Error::ExpectedMapEnd
        );
        let has_decimal_comma =
            is_number(word) && next == "," && is_number(second) && touches(1) && touches(2);
        let ends_value = is_number(word) || is_text(word) || matches!(word, ")" | "]" | "}");
        let starts_value =
            is_number(next) || is_text(next) || is_word(next) || matches!(next, "(" | "[" | "{");
        Some(match word {
            "#" if next != "!" => msg!("ron-comment", sign = word),
            _ if word.starts_with(char::is_control) => msg!("ron-control"),
            "--" => msg!("ron-comment", sign = word),
            ";" if !self.follows_code() => msg!("ron-comment", sign = word),
            ";" => msg!("ron-other-sign", found = word, wanted = ","),
            "=" => msg!("ron-other-sign", found = word, wanted = ":"),
            "“" | "”" | "„" | "«" | "»" | "‘" | "’" | "'" => {
                msg!("ron-quotes", sign = word)
            }
            "," if next == "," => msg!("ron-two-commas"),
            _ if is_text(word)
                && (next.starts_with(char::is_alphanumeric) && touches(1)
                    || self.spans[1].end == self.text.len()) =>
            {
                msg!("ron-open-quote")
            }
            // Elsewhere than after a colon, `1,5` may well be two numbers.
            _ if has_decimal_comma
                && (is_value && third != ":" || is_at_stop && self.is_one_too_many()) =>
            {
                msg!("ron-decimal-comma", whole = word, decimals = second)
            }
            _ if is_at_stop && is_dice(word) && next != ":" => msg!("ron-dice", dice = word),
            _ if is_value && is_number(word) && self.is_unit(next, second) => {
                msg!("ron-bare-number", number = word)
            }
            _ if is_at_stop
                && is_text(word)
                && next == ":"
                && *self.stop == Error::ExpectedIdentifier =>
            {
                msg!("ron-quoted-field", field = word.trim_matches('"'))
            }
            _ if is_at_stop && is_value && self.is_quoted_by_mistake(word) => {
                msg!("ron-no-quotes", word = word.trim_matches('"'))
            }
            // The `]` of `#![enable(..)]` needs no comma.
            _ if lacks_comma && ends_value && starts_value && !self.ends_attribute() => {
                msg!("ron-comma")
            }
            _ if lacks_comma && is_value && is_word(word) && is_word(next) && second == ":" => {
                msg!("ron-comma")
            }
            _ => return None,
        })
    }

    /// Whether something comes before the word on its line.
    fn follows_code(&self) -> bool {
        let [before, word, ..] = &self.spans;
        !before.is_empty() && !self.text[before.end..word.start].contains('\n')
    }

    fn is_one_too_many(&self) -> bool {
        *self.stop == Error::ExpectedStructLikeEnd && &self.text[self.spans[4].clone()] == ")"
    }

    /// As in `30 ft`, `1 200`, `1/2` and `50%`.
    fn is_unit(&self, next: &str, second: &str) -> bool {
        matches!(next, "/" | "%")
            || (is_number(next) || is_word(next)) && matches!(second, "," | ")" | "}" | "")
    }

    fn is_quoted_by_mistake(&self, word: &str) -> bool {
        let inside = word.trim_matches('"');
        is_text(word)
            && match self.stop {
                Error::ExpectedInteger | Error::ExpectedFloat => is_number(inside),
                Error::ExpectedBoolean => matches!(inside, "true" | "false"),
                _ => false,
            }
    }

    fn ends_attribute(&self) -> bool {
        let before = &self.text[..self.spans[1].end];
        before.ends_with(")]")
            && before.rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with("#!"))
    }
}

/// A bracket that opens before `end` and is not closed by its like.
fn unmatched_bracket(text: &str, end: usize) -> Option<Message> {
    const DEEPEST: usize = 256;
    let mut open = Vec::new();
    let mut found = "";
    for word in words(text) {
        let sign = text.as_bytes()[word.start];
        if closer(sign).is_some() {
            open.push(word.start);
        } else if b")]}".contains(&sign) {
            if closer(text.as_bytes()[*open.last()?]) != Some(sign) {
                found = &text[word];
                break;
            }
            open.pop();
        }
        if open.len() > DEEPEST {
            return None;
        }
    }
    let place = *open.last().filter(|&&place| place < end)?;
    let sign = &text[place..=place];
    Some(msg!(
        "ron-unmatched",
        sign = sign,
        line = line_at(text, place),
        closed = !found.is_empty(),
        found = found
    ))
}
