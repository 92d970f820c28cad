//! The files of `assets/`, embedded in the binary, and the one reader of RON that people write.

use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::message::{Arg, Message, msg};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn text(path: &str) -> Option<&'static str> {
    FILES.get_file(path)?.contents_utf8()
}

/// An embedded table. Keep the result in a `LazyLock`, so that it is parsed when first needed.
#[expect(clippy::panic, reason = "a faulty asset is a fault of the build, which the tests catch")]
pub fn load<T: DeserializeOwned>(path: &str) -> T {
    read_ron(text(path).unwrap_or_default()).unwrap_or_else(|fault| panic!("{path}: {fault:?}"))
}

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
pub fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, RonFault> {
    let text = text.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{202f}'], " ");
    // With CR alone for line endings, the first comment would run to the end of the file.
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n") } + "\n";
    let last_line = text.trim_end().lines().count().max(1);
    relaxed_ron().from_str(&text).map_err(|fault| RonFault {
        line: fault.span.end.line.min(last_line),
        cause: explain(fault.code),
    })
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
        other => msg!("ron-other", cause = other.to_string()),
    }
}
