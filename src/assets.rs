//! The files of `assets/`, embedded in the binary, and the one reader of RON that people write.

use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::message::{Message, msg};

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
pub fn typed_ron() -> ron::Options {
    let relaxed = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(relaxed)
}

/// Reads RON as editors leave it, with a BOM or no-break spaces. A fault names its line.
pub fn read_ron<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    let text = text.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{202f}'], " ");
    typed_ron().from_str(&text).map_err(|fault| {
        msg!("error-ron", line = fault.span.end.line, cause = fault.code.to_string())
    })
}
