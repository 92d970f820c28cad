//! The GM's library, scenarios and house rules, read when first needed.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;

use super::library::{Editor, FileTimes, Folder};
use super::{Home, read_typed, repeated_keys_in, ron_files, stem, strays};
use crate::assets::tokens::words;
use crate::command::{Refusal, same_name};
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Content, Library, Shelf};

pub struct Shelves {
    home: Option<Home>,
    libraries: RefCell<HashMap<Ruleset, (FileTimes, Rc<Library>)>>,
    faults: RefCell<Vec<Message>>,
    /// A file may be read at every key, and what is odd in it is told once.
    told: RefCell<HashSet<Message>>,
}

impl Shelves {
    /// With no home there is only what is built in.
    pub fn new(home: Option<Home>) -> Self {
        Self {
            home,
            libraries: RefCell::default(),
            faults: RefCell::default(),
            told: RefCell::default(),
        }
    }

    fn tell_once(&self, mut notices: Vec<Message>) {
        notices.retain(|notice| self.told.borrow_mut().insert(notice.clone()));
        self.faults.borrow_mut().extend(in_brief(notices));
    }

    /// What was wrong with the files read since the last call. The other files still loaded.
    pub fn take_faults(&self) -> Vec<Message> {
        self.faults.take()
    }

    pub fn library_folder(&self, ruleset: Ruleset) -> Result<Folder, Message> {
        let home = self.home.as_ref().ok_or_else(|| msg!("library-error-no-home"))?;
        Ok(Folder::of(home, ruleset))
    }

    /// Changes the GM's files, unless `edit` fails.
    pub fn edit_library<T>(
        &self,
        ruleset: Ruleset,
        edit: impl FnOnce(&mut Editor) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let mut editor = Editor::open(&self.library_folder(ruleset)?)?;
        let result = edit(&mut editor)?;
        // A quick edit can leave a file's length and time as they were.
        self.libraries.borrow_mut().remove(&ruleset);
        editor.save().map(|()| result)
    }

    pub fn folder(&self, shelf: Shelf) -> Option<PathBuf> {
        self.home.as_ref().map(|home| match shelf {
            Shelf::HouseRules => home.config.join("house"),
            Shelf::Scenarios => home.library().join("scenarios"),
        })
    }
}

impl Content for Shelves {
    /// It follows the files, so that what the GM saves in an editor is there at the next key.
    fn library(&self, ruleset: Ruleset) -> Rc<Library> {
        let folder = self.library_folder(ruleset).ok();
        let file_times = folder.as_ref().map(Folder::file_times).unwrap_or_default();
        let mut libraries = self.libraries.borrow_mut();
        if let Some((_, library)) = libraries.get(&ruleset).filter(|(read, _)| *read == file_times)
        {
            return library.clone();
        }
        let (library, faults) =
            folder.map_or_else(|| (Library::built_in(ruleset), Vec::new()), |folder| folder.load());
        self.faults.borrow_mut().extend(in_brief(faults));
        self.tell_once(
            self.home.iter().flat_map(|home| strays::of_library(home, ruleset)).collect(),
        );
        let library = Rc::new(library);
        libraries.insert(ruleset, (file_times, library.clone()));
        library
    }

    fn file(&self, shelf: Shelf, name: &str) -> Result<Option<String>, Refusal> {
        let files = self.folder(shelf).map(|folder| ron_files(&folder)).unwrap_or_default();
        if shelf == Shelf::HouseRules {
            self.tell_once(self.home.iter().flat_map(strays::of_house_rules).collect());
        }
        let Some(path) = files.into_iter().find(|path| same_name(&stem(path), name)) else {
            return Ok(None);
        };
        let text = read_typed(&path)?;
        self.tell_once(repeated_keys_in(&path, text.as_deref().unwrap_or_default()));
        // House rules are a patch, and one that is all comments changes nothing.
        let is_blank = |text: &String| words(text).next().is_none();
        Ok(text.filter(|text| shelf != Shelf::HouseRules || !is_blank(text)))
    }

    fn file_names(&self, shelf: Shelf) -> Vec<String> {
        let files = self.folder(shelf).map(|folder| ron_files(&folder)).unwrap_or_default();
        files.iter().map(|path| stem(path)).collect()
    }
}

/// The shelves less the GM's library, which must neither change a demo nor slow its start.
pub(super) struct SamplesOnly<'a> {
    samples: Shelves,
    files: &'a Shelves,
}

impl Shelves {
    pub(super) fn samples_only(&self) -> SamplesOnly<'_> {
        SamplesOnly { samples: Self::new(None), files: self }
    }
}

impl Content for SamplesOnly<'_> {
    fn library(&self, ruleset: Ruleset) -> Rc<Library> {
        self.samples.library(ruleset)
    }

    fn file(&self, shelf: Shelf, name: &str) -> Result<Option<String>, Refusal> {
        self.files.file(shelf, name)
    }

    fn file_names(&self, shelf: Shelf) -> Vec<String> {
        self.files.file_names(shelf)
    }
}

/// The first few faults, and how many more there are.
fn in_brief(faults: Vec<Message>) -> impl Iterator<Item = Message> {
    const SHOWN: usize = 10;
    let more = faults.len().saturating_sub(SHOWN);
    faults
        .into_iter()
        .take(SHOWN)
        .chain((more > 0).then(|| msg!("library-more-faults", more = more)))
}
