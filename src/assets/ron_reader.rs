//! Reading RON that people write, and saying what is wrong with it.

use ron::extensions::Extensions;
use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::mistakes::find_mistake;
use super::tokens::{line_at, tokens, words};
use crate::message::{Arg, Message, msg};

/// `Some(..)` and doubled brackets may be left out of files that people write.
pub fn relaxed_ron() -> ron::Options {
    let relaxed = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(relaxed)
}

/// A mistake in a RON text.
pub struct RonFault {
    /// Counted from 1.
    pub line: usize,
    pub cause: Message,
}

impl From<RonFault> for Message {
    fn from(fault: RonFault) -> Self {
        msg!("error-ron", line = fault.line, cause = fault.cause)
    }
}

/// Reads a whole file.
pub fn read_ron<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    Ok(parse_ron(text)?)
}

/// Reads RON as editors leave it, with a BOM or no-break spaces.
pub fn parse_ron<T: DeserializeOwned>(typed: &str) -> Result<T, RonFault> {
    let text = plainly(typed);
    relaxed_ron().from_str(&text).map_err(|fault| {
        if words(&text).next().is_none() && fault.code != ron::Error::UnclosedBlockComment {
            return RonFault { line: 1, cause: msg!("ron-empty") };
        }
        let line = fault.span.end.line.min(text.trim_end().lines().count().max(1));
        find_mistake(&text, line, &fault.code)
            .unwrap_or_else(|| RonFault { line, cause: explain(fault.code) })
    })
}

fn plainly(typed: &str) -> String {
    let is_odd = |c| matches!(c, '\u{feff}' | '\u{a0}' | '\u{202f}');
    if !typed.contains('\r') && (typed.is_ascii() || !typed.contains(is_odd)) {
        return [typed, "\n"].concat();
    }
    // With CR alone for line endings, the first comment would run to the end of the file.
    let ending = if typed.contains('\n') { '\r' } else { '\n' };
    let plain = typed.trim_start_matches('\u{feff}').chars().map(|c| match c {
        '\u{a0}' | '\u{202f}' => ' ',
        '\r' => ending,
        other => other,
    });
    plain.chain(['\n']).collect()
}

fn explain(fault: ron::Error) -> Message {
    use ron::Error;
    let wants = |signs: &str| msg!("ron-sign", signs = signs);
    match fault {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            msg!("ron-unknown", word = found, known = Arg::list(expected.iter().copied()))
        }
        Error::MissingStructField { field, .. } => msg!("ron-missing", field = field),
        Error::DuplicateStructField { field, .. } => msg!("ron-twice", field = field),
        Error::ExpectedComma => wants(","),
        Error::ExpectedArray => wants("["),
        Error::ExpectedArrayEnd => wants("]"),
        Error::ExpectedMap => wants("{"),
        Error::ExpectedMapColon => wants(":"),
        Error::ExpectedMapEnd => wants("}"),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => wants("("),
        Error::ExpectedStructLikeEnd => wants(")"),
        Error::ExpectedString | Error::ExpectedStringEnd => msg!("ron-text"),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => msg!("ron-whole"),
        Error::ExpectedFloat => msg!("ron-number"),
        Error::IntegerOutOfBounds => msg!("ron-range"),
        Error::ExpectedBoolean => wants("true / false"),
        Error::ExpectedIdentifier
        | Error::SuggestRawIdentifier(_)
        | Error::InvalidIdentifier(_) => msg!("ron-word"),
        Error::Eof => msg!("ron-short"),
        Error::TrailingCharacters => msg!("ron-long"),
        Error::InvalidEscape(_) => msg!("ron-backslash"),
        Error::UnclosedBlockComment => msg!("ron-open-comment"),
        Error::ExceededRecursionLimit => msg!("ron-deep"),
        Error::ExpectedDifferentLength { found, .. } => msg!("ron-length", found = found),
        Error::UnexpectedChar(sign) => msg!("ron-unexpected", sign = sign.to_string()),
        other => msg!("ron-other", cause = other.to_string()),
    }
}

/// The first few keys that a map has twice, which `ron` takes without a word.
pub fn repeated_keys(text: &str) -> Vec<RonFault> {
    const MOST: usize = 10;
    let mut found = Vec::new();
    let mut maps = Vec::<FxHashSet<&str>>::new();
    let mut before = 0..0;
    let mut code = tokens(text, 0..text.len());
    while let Some(word) = if maps.is_empty() { code.next_bracket() } else { code.next_code() } {
        let key = &text[before.clone()];
        match &text[word.clone()] {
            // Any deeper, and `ron` refuses the text.
            "{" if maps.len() == 128 => break,
            "{" => maps.push(FxHashSet::default()),
            "}" => drop(maps.pop()),
            ":" if key.starts_with('"')
                && maps.last_mut().is_some_and(|keys| !keys.insert(key)) =>
            {
                let cause = msg!("ron-key-twice", key = key.trim_matches('"'));
                found.push(RonFault { line: line_at(text, word.start), cause });
            }
            _ => {}
        }
        if found.len() == MOST {
            break;
        }
        before = word;
    }
    found
}
