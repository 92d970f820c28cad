//! The files of `assets/`, embedded in the binary, and the one reader of RON that people write.

mod mistakes;
mod ron_reader;
#[cfg(test)]
mod tests;
pub mod tokens;

pub use ron_reader::{RonFault, parse_ron, read_ron, relaxed_ron, repeated_keys};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn text(path: &str) -> Option<&'static str> {
    FILES.get_file(path)?.contents_utf8()
}

/// An embedded table. Keep the result in a `LazyLock`, so that it is parsed when first needed.
#[expect(clippy::panic, reason = "a faulty asset is a fault of the build, which the tests catch")]
pub fn load<T: DeserializeOwned>(path: &str) -> T {
    read_ron(text(path).unwrap_or_default()).unwrap_or_else(|fault| panic!("{path}: {fault:?}"))
}
