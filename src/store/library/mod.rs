//! The GM's library: a folder of RON files for each ruleset. `docs/library.md` describes them.

mod doubts;
mod editor;
mod entry;
mod file;
pub mod keep;
pub mod layout;
mod outline;
mod patch;
#[cfg(test)]
mod tests;

pub use editor::{Editor, StoredEntry};
pub use entry::Entry;
pub use patch::written;

use file::LibraryFile;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Home, ron_files};
use crate::command::{fold, same_name};
use crate::message::{Message, msg};
use crate::rules::kit::{Encounter, Library, Party, Template};
use crate::rules::{LibrarySpell, Ruleset};

/// Where imports go. Every other file takes precedence over it.
const IMPORTED: &str = "imported.ron";
/// Where what is made on screen goes.
const KEPT: &str = "kept.ron";

/// One ruleset's part of the library.
#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    pub ruleset: Ruleset,
}

/// Enough about a folder's files to tell that one has changed.
pub type FileTimes = Vec<(PathBuf, Option<(u64, SystemTime)>)>;

impl Folder {
    pub fn of(home: &Home, ruleset: Ruleset) -> Self {
        Self { path: home.library().join(ruleset.id()), ruleset }
    }

    pub fn file_times(&self) -> FileTimes {
        let state = |path: &Path| {
            let file = path.metadata().ok()?;
            Some((file.len(), file.modified().ok()?))
        };
        ron_files(&self.path).into_iter().map(|path| (path.clone(), state(&path))).collect()
    }

    /// In rising precedence.
    fn files(&self) -> Vec<LibraryFile> {
        let mut paths = ron_files(&self.path);
        paths.sort_by_key(|path| !path.ends_with(IMPORTED));
        paths.iter().map(|path| LibraryFile::read(path, self.ruleset)).collect()
    }

    /// The built-in entries and the GM's, with what is wrong in the files.
    pub fn load(&self) -> (Library, Vec<Message>) {
        let files = self.files();
        let samples = Library::built_in(self.ruleset);
        let libraries: Vec<_> =
            std::iter::once(&samples).chain(files.iter().map(|file| &file.library)).collect();
        let mut creatures = latest(&libraries);
        share_out_names(&mut creatures, &samples);
        let library = Library::new(creatures, latest(&libraries), latest(&libraries))
            .with_spells(latest(&libraries));
        let mut faults: Vec<_> = files.iter().flat_map(|file| file.faults.clone()).collect();
        faults.extend(conflicts::<Template>(&files, &library));
        faults.extend(conflicts::<Party>(&files, &library));
        faults.extend(conflicts::<Encounter>(&files, &library));
        faults.extend(conflicts::<LibrarySpell>(&files, &library));
        for file in &files {
            faults.extend(file.notices());
        }
        (library, faults)
    }
}

/// Of the entries of one name, only the last.
fn latest<E: Entry>(libraries: &[&Library]) -> Vec<E> {
    let mut seen = HashSet::new();
    let backwards = libraries.iter().flat_map(|library| E::all(library)).rev();
    let mut entries: Vec<_> =
        backwards.filter(|entry| seen.insert(fold(entry.name()))).cloned().collect();
    entries.reverse();
    entries
}

/// An entry that replaces a sample takes over its other names, and none keeps as a second name
/// what is another's first.
fn share_out_names(creatures: &mut [Template], samples: &Library) {
    let taken: HashSet<_> = creatures.iter().map(|entry| fold(&entry.name)).collect();
    for entry in creatures {
        if let Some((sample, _)) = samples.creature(&entry.name).filter(|_| entry.names.is_empty())
        {
            entry.names = sample.names.clone();
        }
        entry.names.retain(|_, name| same_name(name, &entry.name) || !taken.contains(&fold(name)));
    }
}

/// The entries that are good alone, but repeat a name or list a creature that is not there.
fn conflicts<E: Entry>(files: &[LibraryFile], library: &Library) -> Vec<Message> {
    let mut seen = HashSet::new();
    let mut faults = Vec::new();
    for file in files {
        for (place, entry) in E::all(&file.library).iter().enumerate() {
            let is_repeated = !file.path.ends_with(IMPORTED) && !seen.insert(fold(entry.name()));
            let repeated = is_repeated.then(|| msg!("library-error-twice", name = entry.name()));
            let missing = entry.members().into_iter().find(|name| library.creature(name).is_none());
            let missing =
                missing.map(|name| msg!("library-error-member", group = entry.name(), name = name));
            faults.extend(repeated.or(missing).map(|cause| file.fault_of::<E>(place, cause)));
        }
    }
    faults
}
