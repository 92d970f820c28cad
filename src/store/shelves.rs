//! The GM's library, scenarios and house rules, read when first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::{Home, read_typed, ron_files, stem};
use crate::rules::kit::*;

pub struct Shelves {
    home: Option<Home>,
    libraries: RefCell<HashMap<Ruleset, Rc<Library>>>,
    faults: RefCell<Vec<Message>>,
}

impl Shelves {
    /// With no home there is only what is built in.
    pub fn new(home: Option<Home>) -> Self {
        Self { home, libraries: RefCell::default(), faults: RefCell::default() }
    }

    /// What was wrong with the files read since the last call. The other files still loaded.
    pub fn take_faults(&self) -> Vec<Message> {
        self.faults.take()
    }

    pub fn folder(&self, shelf: Shelf) -> Option<PathBuf> {
        self.home.as_ref().map(|home| match shelf {
            Shelf::HouseRules => home.config.join("house"),
            Shelf::Scenarios => home.library().join("scenarios"),
        })
    }
}

impl Content for Shelves {
    fn library(&self, ruleset: Ruleset) -> Rc<Library> {
        self.libraries
            .borrow_mut()
            .entry(ruleset)
            .or_insert_with(|| Rc::new(Library::built_in(ruleset)))
            .clone()
    }

    fn file(&self, shelf: Shelf, name: &str) -> Result<Option<String>, Refusal> {
        let files = self.folder(shelf).map(|folder| ron_files(&folder)).unwrap_or_default();
        let path = files.into_iter().find(|path| same_name(&stem(path), name));
        Ok(path.map(|path| read_typed(&path)).transpose()?.flatten())
    }

    fn file_names(&self, shelf: Shelf) -> Vec<String> {
        let files = self.folder(shelf).map(|folder| ron_files(&folder)).unwrap_or_default();
        files.iter().map(|path| stem(path)).collect()
    }
}
