//! A game as one file that only ever grows. `docs/saves.md` describes the format.

mod background;
mod batches;
mod cache;
mod check;
mod copy;
mod format;
mod journal;
mod lock;
mod reader;
mod rescue;
mod salvage;
mod soundness;
#[cfg(test)]
mod tests;
mod writer;

pub use check::{repair, verify};
pub use journal::Journal;
pub use reader::{Follower, SaveFault};
pub use rescue::rescue_notices;

use std::path::{Path, PathBuf};

/// A hidden file beside a save: `.NAME.ron.lock`.
fn sidecar(save: &Path, kind: &str) -> PathBuf {
    save.with_file_name(format!(
        ".{}.{kind}",
        save.file_name().unwrap_or_default().to_string_lossy()
    ))
}

/// The first of `NAME.KIND`, `NAME.2.KIND` and so on that is not there yet.
fn unused_path(save: &Path, kind: &str) -> PathBuf {
    let named = |count: u32| match count {
        1 => save.with_extension(kind),
        _ => save.with_extension(format!("{count}.{kind}")),
    };
    (1..).map(named).find(|path| !path.exists()).unwrap_or_default()
}
