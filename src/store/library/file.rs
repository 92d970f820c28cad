//! One library file: read entry by entry, and changed in place.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::Entry;
use super::doubts::{doubts, outdated};
use super::outline::{Brackets, Span, next_code};
use super::patch::{Patch, written};
use crate::assets::tokens::line_breaks;
use crate::assets::{RonFault, parse_ron, read_ron};
use crate::command::refuse;
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::kit::{Encounter, Library, Party, Template};
use crate::rules::{LibrarySpell, Ruleset};
use crate::store::files::{read_text, repeated_keys_in};
use crate::store::{disk, file_fault, shown, too_large};

/// Past this many faults or notices in one file, no one reads on.
const MOST_FAULTS: usize = 1_000;

pub struct LibraryFile {
    pub path: PathBuf,
    /// Its good entries.
    pub library: Library,
    pub faults: Vec<Message>,
    /// The fault, if one of them is a limit that it is past.
    excess: Option<Message>,
    ruleset: Ruleset,
    text: String,
    /// The line on which each good entry starts, by list.
    lines: HashMap<&'static str, Vec<usize>>,
}

impl LibraryFile {
    /// A file that is not there is an empty one.
    pub fn read(path: &Path, ruleset: Ruleset) -> Self {
        match read_text(path, limits::LIBRARY_FILE_MB) {
            Ok(text) => Self::of(path, ruleset, text.unwrap_or_default()),
            Err(fault) => Self { faults: vec![fault], ..Self::of(path, ruleset, String::new()) },
        }
    }

    fn of(path: &Path, ruleset: Ruleset, text: String) -> Self {
        let mut file = Self {
            path: path.to_owned(),
            library: Library::default(),
            faults: Vec::new(),
            excess: None,
            ruleset,
            text,
            lines: HashMap::new(),
        };
        if next_code(&file.text, 0).is_none() {
            return file;
        }
        if memchr::memchr_iter(b',', file.text.as_bytes()).count() > limits::IMPORT_VALUES {
            file.exceed(msg!("library-error-values", limit = limits::IMPORT_VALUES));
            return file;
        }
        let lists = file.lists([Template::LIST, Party::LIST, Encounter::LIST, LibrarySpell::LIST]);
        if lists.iter().flatten().map(|list| list.items.len()).sum::<usize>() > limits::ENTRIES {
            file.exceed(msg!("library-error-entries", limit = limits::ENTRIES));
            return file;
        }
        if let Err(cause) = read_ron::<Library>(&file.without(&lists)) {
            file.faults.push(file.fault(cause));
        }
        let [creatures, parties, encounters, spells] = lists;
        file.library =
            Library::new(file.entries(creatures), file.entries(parties), file.entries(encounters))
                .with_spells(file.entries(spells));
        file
    }

    fn lists<const N: usize>(&self, names: [&str; N]) -> [Option<Brackets>; N] {
        let text = &self.text;
        let root = Brackets::root(&self.text);
        names.map(|name| {
            let list = Brackets::within(text, root.as_ref()?.field(text, name)?)?;
            text[list.open..].starts_with('[').then_some(list)
        })
    }

    /// The text with these lists emptied and its lines kept, to check all that is not an entry.
    fn without(&self, lists: &[Option<Brackets>]) -> String {
        let mut lists: Vec<_> = lists.iter().flatten().collect();
        lists.sort_by_key(|list| std::cmp::Reverse(list.open));
        let mut text = self.text.clone();
        for &Brackets { open, close, .. } in lists {
            let lines = line_breaks(&text.as_bytes()[open..close]);
            text.replace_range(open + 1..close, &"\n".repeat(lines));
        }
        text
    }

    fn entries<E: Entry>(&mut self, list: Option<Brackets>) -> Vec<E> {
        let items = list.map(|list| list.items).unwrap_or_default();
        let mut entries = Vec::with_capacity(items.len());
        let mut lines = Vec::with_capacity(items.len());
        let mut line = 1;
        let mut counted = 0;
        for item in items {
            line += line_breaks(&self.text.as_bytes()[counted..item.start]);
            counted = item.start;
            if item.len() as u64 > limits::ENTRY_MB << 20 {
                self.exceed(at_line(
                    line,
                    msg!("library-error-entry-size", limit = limits::ENTRY_MB as i64),
                ));
                continue;
            }
            let entry = read_entry::<E>(&self.text[item], line).and_then(|entry| {
                entry.verify(self.ruleset).map_err(|cause| at_line(line, cause)).map(|()| entry)
            });
            match entry {
                Ok(entry) => {
                    entries.push(entry);
                    lines.push(line);
                }
                Err(_) if self.faults.len() >= MOST_FAULTS => {}
                Err(cause) => self.faults.push(self.fault(cause)),
            }
        }
        self.lines.insert(E::LIST, lines);
        entries
    }

    fn fault(&self, cause: Message) -> Message {
        msg!("library-error-file", path = shown(&self.path), cause = cause)
    }

    fn exceed(&mut self, cause: Message) {
        self.faults.push(self.fault(cause));
        self.excess = self.faults.last().cloned();
    }

    /// What is odd in entries that load all the same.
    pub fn notices(&self) -> Vec<Message> {
        if self.excess.is_some() && self.library.creatures.is_empty() {
            return Vec::new();
        }
        let mut notices = repeated_keys_in(&self.path, &self.text);
        notices.extend(outdated(&self.library.creatures));
        for (place, entry) in self.library.creatures.iter().enumerate() {
            let doubts = doubts(entry, self.ruleset).into_iter();
            notices.extend(doubts.map(|cause| self.fault_of::<Template>(place, cause)));
            if notices.len() >= MOST_FAULTS {
                break;
            }
        }
        notices
    }

    /// A fault of the entry at this place among the good ones.
    pub fn fault_of<E: Entry>(&self, place: usize, cause: Message) -> Message {
        self.fault(at_line(self.lines[E::LIST][place], cause))
    }

    /// Puts each entry in the place of an older one, or with `None` at the end of its list.
    pub fn put<E: Entry>(&mut self, entries: &[(Option<usize>, &E)]) -> Result<(), Message> {
        if entries.is_empty() {
            return Ok(());
        }
        let list = self.open_list::<E>()?;
        let mut patch = Patch::new(&self.text);
        let mut added = Vec::new();
        for (place, entry) in entries {
            entry.verify(self.ruleset)?;
            match *place {
                Some(place) => {
                    let old = written(&E::all(&self.library)[place])?;
                    patch.revise(list.items[place].clone(), &old, &written(entry)?);
                }
                None => added.push(written(entry)?),
            }
        }
        patch.append(&list, &added);
        drop(added);
        self.take_text(patch.applied())
    }

    pub fn remove<E: Entry>(&mut self, place: usize) -> Result<(), Message> {
        let item: Span = self.open_list::<E>()?.items[place].clone();
        let mut patch = Patch::new(&self.text);
        patch.remove(item);
        self.take_text(patch.applied())
    }

    /// The list of these entries, made if need be. Its items are all the good entries, since a
    /// faulty file is never changed.
    fn open_list<E: Entry>(&mut self) -> Result<Brackets, Message> {
        if let Some(fault) = self.faults.first() {
            return Err(msg!("library-error-mend-first", fault = fault.clone()));
        }
        if next_code(&self.text, 0).is_none() {
            self.text += if self.text.is_empty() { "(\n)\n" } else { "\n(\n)\n" };
        }
        if let [Some(list)] = self.lists([E::LIST]) {
            return Ok(list);
        }
        if let Some(root) = Brackets::root(&self.text) {
            let mut patch = Patch::new(&self.text);
            patch.append(&root, &[format!("{}: []", E::LIST)]);
            self.text = patch.applied();
        }
        let [list] = self.lists([E::LIST]);
        list.ok_or_else(|| msg!("library-error-layout", path = shown(&self.path)))
    }

    /// Takes a patched text only if it reads back.
    fn take_text(&mut self, text: String) -> Result<(), Message> {
        if text.len() as u64 > limits::LIBRARY_FILE_MB << 20 {
            return Err(too_large(&self.path, limits::LIBRARY_FILE_MB));
        }
        let patched = Self::of(&self.path, self.ruleset, text);
        if let Some(excess) = patched.excess {
            return Err(excess);
        }
        if !patched.faults.is_empty() {
            refuse!("library-error-layout", path = shown(&self.path));
        }
        *self = patched;
        Ok(())
    }

    /// Replaces the file whole, or leaves it as it was.
    pub fn save(&self) -> Result<(), Message> {
        replace(&self.path, &self.text).map_err(|fault| file_fault(&self.path, &fault))
    }
}

fn at_line(line: usize, cause: Message) -> Message {
    RonFault { line, cause }.into()
}

/// Reads an item of a list, so that a fault names the line of the whole file.
fn read_entry<T: DeserializeOwned>(item: &str, first: usize) -> Result<T, Message> {
    // In a list, two entries with no comma between them are seen for what they are.
    match parse_ron::<Vec<T>>(&["[", item, "]"].concat()) {
        Ok(mut list) => list.pop().ok_or_else(|| at_line(first, msg!("ron-short"))),
        Err(fault) => Err(at_line(first + fault.line - 1, fault.cause)),
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link into a shared folder stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = tempfile::Builder::new().prefix(".").make_in(
        path.parent().unwrap_or(Path::new(".")),
        // Unlike a temporary file, this one has the permissions of any other new file.
        |draft| std::fs::File::create_new(draft),
    );
    let mut draft = draft?;
    if let Ok(old) = path.metadata() {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    disk::sync(draft.as_file(), &path)?;
    draft.persist(&path).map(drop).map_err(|fault| fault.error)
}
