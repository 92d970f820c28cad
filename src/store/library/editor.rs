//! Changing the library: each entry in the file that holds it, and one writer at a time.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;

use super::file::LibraryFile;
use super::{Entry, Folder, IMPORTED, KEPT};
use crate::command::{fold, refuse};
use crate::message::Message;
use crate::rules::kit::Library;
use crate::store::file_fault;

/// The folder's files as they are now. Nothing reaches the disk before [`Editor::save`].
pub struct Editor {
    folder: Folder,
    files: Vec<LibraryFile>,
    changed: BTreeSet<usize>,
    _lock: Option<File>,
}

/// The entry that answers to a name, and where it is.
pub struct StoredEntry<'a, E> {
    pub entry: &'a E,
    pub path: &'a std::path::Path,
    file: usize,
    place: usize,
}

impl<E> StoredEntry<'_, E> {
    pub fn is_imported(&self) -> bool {
        self.path.ends_with(IMPORTED)
    }
}

impl Editor {
    pub fn open(folder: &Folder) -> Result<Self, Message> {
        let lock = std::fs::create_dir_all(&folder.path).and_then(|()| {
            let lock = File::create(folder.path.join(".lock"))?;
            // Some network drives have no locks.
            let _ = lock.lock();
            Ok(lock)
        });
        let lock = lock.map_err(|fault| file_fault(&folder.path, &fault))?;
        Ok(Self { _lock: Some(lock), ..Self::to_read(folder) })
    }

    /// Only to look at the entries: it makes no folder and takes no lock.
    pub fn to_read(folder: &Folder) -> Self {
        Self {
            folder: folder.clone(),
            files: folder.files(),
            changed: BTreeSet::new(),
            _lock: None,
        }
    }

    /// The GM's entries of one kind, by folded name.
    pub fn by_name<E: Entry>(&self) -> HashMap<String, StoredEntry<'_, E>> {
        let mut by_name = HashMap::new();
        for (file, LibraryFile { path, library, .. }) in self.files.iter().enumerate() {
            for (place, entry) in E::all(library).iter().enumerate() {
                by_name.insert(fold(entry.name()), StoredEntry { entry, path, file, place });
            }
        }
        by_name
    }

    /// Stores entries in the place of those of the same names.
    pub fn keep<E: Entry>(&mut self, entries: &[E]) -> Result<(), Message> {
        self.put(entries.iter().map(|entry| (entry.name(), entry)), KEPT)
    }

    pub fn keep_all(&mut self, entries: &Library) -> Result<(), Message> {
        self.keep(&entries.creatures)?;
        self.keep(&entries.parties)?;
        self.keep(&entries.encounters)
    }

    /// Like [`Editor::keep`], but new entries go with the other imports.
    pub fn import<'a, E: Entry>(
        &mut self,
        entries: impl IntoIterator<Item = &'a E>,
    ) -> Result<(), Message> {
        self.put(entries.into_iter().map(|entry| (entry.name(), entry)), IMPORTED)
    }

    /// Stores an entry in the place of the one that was called `was`.
    pub fn replace<E: Entry>(&mut self, was: &str, entry: &E) -> Result<(), Message> {
        self.put([(was, entry)], KEPT)
    }

    fn put<'a, E: Entry>(
        &mut self,
        entries: impl IntoIterator<Item = (&'a str, &'a E)>,
        otherwise: &str,
    ) -> Result<(), Message> {
        let otherwise = self.file_named(otherwise);
        let by_name = self.by_name::<E>();
        let mut by_file = BTreeMap::<_, Vec<_>>::new();
        for (name, entry) in entries {
            let (file, place) = match by_name.get(&fold(name)) {
                Some(old) if old.entry == entry => continue,
                Some(old) => (old.file, Some(old.place)),
                None => (otherwise, None),
            };
            by_file.entry(file).or_default().push((place, entry));
        }
        for (file, entries) in by_file {
            self.files[file].put(&entries)?;
            self.changed.insert(file);
        }
        Ok(())
    }

    pub fn remove<E: Entry>(&mut self, name: &str) -> Result<(), Message> {
        let Some(&StoredEntry { file, place, .. }) = self.by_name::<E>().get(&fold(name)) else {
            refuse!("library-error-sample", name = name)
        };
        self.changed.insert(file);
        self.files[file].remove::<E>(place)
    }

    fn file_named(&mut self, name: &str) -> usize {
        let path = self.folder.path.join(name);
        self.files.iter().position(|file| file.path == path).unwrap_or_else(|| {
            self.files.push(LibraryFile::read(&path, self.folder.ruleset));
            self.files.len() - 1
        })
    }

    /// Writes the files that have changed, each whole or not at all.
    pub fn save(self) -> Result<(), Message> {
        self.changed.iter().try_for_each(|&file| self.files[file].save())
    }
}
