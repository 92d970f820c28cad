//! The files of `assets/`, embedded in the binary, and the one reader of RON that people write.

mod mistakes;
mod ron_reader;
#[cfg(test)]
mod tests;
pub mod tokens;

pub use ron_reader::{RonFault, parse_ron, read_ron, relaxed_ron, repeated_keys};

use std::ffi::OsStr;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn text(path: &str) -> Option<&'static str> {
    // `Dir::get_file` would compare the path with every other, a component at a time.
    static BY_PATH: LazyLock<FxHashMap<&OsStr, &File>> = LazyLock::new(|| {
        files_under(&FILES).into_iter().map(|file| (file.path().as_os_str(), file)).collect()
    });
    BY_PATH.get(OsStr::new(path))?.contents_utf8()
}

pub fn files_under(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_under)).collect()
}

/// An embedded table. Keep the result in a `LazyLock`, so that it is parsed when first needed.
#[expect(clippy::panic, reason = "a faulty asset is a fault of the build, which the tests catch")]
pub fn load<T: DeserializeOwned>(path: &str) -> T {
    read_ron(text(path).unwrap_or_default()).unwrap_or_else(|fault| panic!("{path}: {fault:?}"))
}
