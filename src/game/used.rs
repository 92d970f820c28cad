//! What a step took from the GM's files. Its record keeps that, so that `amend` plays the step
//! again as it was, whatever has become of the files. The names of its fields are in saves.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::command::Refusal;
use crate::rules::Ruleset;
use crate::rules::kit::{Content, Library, Shelf};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Used {
    /// The entries that it found, if it looked for any. That it found none matters too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub library: Option<Library>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<UsedFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UsedFile {
    shelf: Shelf,
    name: String,
    /// `None` if it was not there.
    text: Option<String>,
}

impl Used {
    pub fn is_empty(&self) -> bool {
        self.library.is_none() && self.files.is_empty()
    }

    /// Adds what a later record of the same step used.
    pub(super) fn extend(&mut self, later: &Self) {
        self.files.extend_from_slice(&later.files);
        if let Some(later) = &later.library {
            let own = self.library.take().unwrap_or_default();
            self.library = Some(
                Library::new(
                    [own.creatures, later.creatures.clone()].concat(),
                    [own.parties, later.parties.clone()].concat(),
                    [own.encounters, later.encounters.clone()].concat(),
                )
                .with_spells([own.spells, later.spells.clone()].concat()),
            );
        }
    }
}

/// The content of one step, which notes what the step takes.
pub(super) struct Recorder<'a> {
    today: &'a dyn Content,
    /// What the step used when it was first played. It comes before today's files.
    before: Option<&'a Used>,
    /// A game has one ruleset, and so one library.
    library: OnceCell<Rc<Library>>,
    files: RefCell<Vec<UsedFile>>,
    has_read_today: Cell<bool>,
}

impl<'a> Recorder<'a> {
    pub fn new(today: &'a dyn Content, before: Option<&'a Used>) -> Self {
        Self {
            today,
            before,
            library: OnceCell::new(),
            files: RefCell::default(),
            has_read_today: Cell::new(false),
        }
    }

    pub fn has_read_today(&self) -> bool {
        self.has_read_today.get()
    }

    pub fn into_used(self) -> Used {
        Used {
            library: self.library.get().map(|library| library.excerpt()),
            files: self.files.take(),
        }
    }
}

impl Content for Recorder<'_> {
    fn library(&self, ruleset: Ruleset) -> Rc<Library> {
        let read = || {
            if let Some(library) = self.before.and_then(|used| used.library.clone()) {
                return Rc::new(library);
            }
            self.has_read_today.set(true);
            let library = self.today.library(ruleset);
            library.forget_look_ups();
            library
        };
        self.library.get_or_init(read).clone()
    }

    fn file(&self, shelf: Shelf, name: &str) -> Result<Option<String>, Refusal> {
        let mut kept = self.before.into_iter().flat_map(|used| &used.files);
        let text = match kept.find(|file| file.shelf == shelf && file.name == name) {
            Some(file) => file.text.clone(),
            None => {
                self.has_read_today.set(true);
                self.today.file(shelf, name)?
            }
        };
        self.files.borrow_mut().push(UsedFile { shelf, name: name.to_owned(), text: text.clone() });
        Ok(text)
    }

    fn file_names(&self, shelf: Shelf) -> Vec<String> {
        self.today.file_names(shelf)
    }
}
