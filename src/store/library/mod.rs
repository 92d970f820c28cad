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

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rustc_hash::FxHashSet;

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
        let mut files = self.files();
        let samples = Library::built_in(self.ruleset);
        let mut faults: Vec<_> = files.iter().flat_map(|file| file.faults.clone()).collect();
        let notices: Vec<_> = files.iter().flat_map(LibraryFile::notices).collect();
        // Creatures list no members, and are too many to copy: they are checked here, then moved.
        faults.extend(conflicts::<Template>(&files, &samples));
        let mut creatures = samples.creatures.clone();
        for file in &mut files {
            creatures.append(&mut file.library.creatures);
        }
        let taken = keep_latest(&mut creatures);
        share_out_names(&mut creatures, &taken, &samples);

        let libraries: Vec<_> =
            std::iter::once(&samples).chain(files.iter().map(|file| &file.library)).collect();
        let library = Library::new(creatures, latest(&libraries), latest(&libraries))
            .with_spells(latest(&libraries));
        faults.extend(conflicts::<Party>(&files, &library));
        faults.extend(conflicts::<Encounter>(&files, &library));
        faults.extend(conflicts::<LibrarySpell>(&files, &library));
        faults.extend(notices);
        (library, faults)
    }
}

/// Of the entries of one name, keeps only the last. Gives all the names, folded.
fn keep_latest<E: Entry>(entries: &mut Vec<E>) -> FxHashSet<String> {
    let mut seen = FxHashSet::default();
    seen.reserve(entries.len());
    let mut is_latest: Vec<_> =
        entries.iter().rev().map(|entry| seen.insert(fold(entry.name()))).collect();
    entries.retain(|_| is_latest.pop() == Some(true));
    seen
}

fn latest<E: Entry>(libraries: &[&Library]) -> Vec<E> {
    let mut entries = libraries.iter().flat_map(|library| E::all(library)).cloned().collect();
    keep_latest(&mut entries);
    entries
}

/// An entry that replaces a sample takes over its other names, and none keeps as a second name
/// what is another's first.
fn share_out_names(creatures: &mut [Template], taken: &FxHashSet<String>, samples: &Library) {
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
    let mut seen = FxHashSet::default();
    let mut faults = Vec::new();
    for file in files {
        let may_repeat = file.path.ends_with(IMPORTED);
        for (place, entry) in E::all(&file.library).iter().enumerate() {
            let is_repeated = !may_repeat && !seen.insert(fold(entry.name()));
            let repeated = is_repeated.then(|| msg!("library-error-twice", name = entry.name()));
            let missing = entry.members().into_iter().find(|name| library.creature(name).is_none());
            let missing =
                missing.map(|name| msg!("library-error-member", group = entry.name(), name = name));
            faults.extend(repeated.or(missing).map(|cause| file.fault_of::<E>(place, cause)));
        }
    }
    faults
}
