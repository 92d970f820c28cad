//! What was read, into the library: with no duplicates, and over no edit unless told.

use serde::Serialize;

use super::{Imported, Skipped};
use crate::command::{fold, quote};
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Party, Template};
use crate::store::library::{Editor, Entry, written};
use crate::store::{Shelves, shown};
use crate::world::Side;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    New,
    /// It replaces what an earlier import gave.
    Updated,
    Unchanged,
}

/// What an import came to.
pub struct Report {
    pub ruleset: Ruleset,
    /// The creatures that the library now holds as the file gives them.
    pub taken: Vec<(Template, Status)>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<Message>,
}

impl Imported {
    /// Only `imported.ron` is written, so the import happens whole or not at all. With `replace`,
    /// it also overwrites the entries that the GM has edited there.
    pub fn store(self, shelves: &Shelves, replace: bool) -> Result<Report, Message> {
        let Self { ruleset, title, creatures, skipped, notes, .. } = self;
        let mut report = Report { ruleset, taken: Vec::new(), skipped, notes };
        if !creatures.is_empty() {
            shelves.edit_library(ruleset, |editor| {
                report.merge(creatures, editor, replace)?;
                report.gather_party(&title, editor)
            })?;
        }
        Ok(report)
    }
}

/// The checksum of an entry, its own left aside.
fn checksum(entry: &Template) -> Result<Option<u32>, Message> {
    let text = written(&Template { imported: None, ..entry.clone() })?;
    Ok(Some(crc32fast::hash(text.as_bytes())))
}

impl Report {
    fn merge(
        &mut self,
        creatures: Vec<Template>,
        editor: &mut Editor,
        replace: bool,
    ) -> Result<(), Message> {
        let by_name = editor.by_name::<Template>();

        for creature in creatures {
            let creature = Template { imported: checksum(&creature)?, ..creature };
            let status = match by_name.get(&fold(&creature.name)) {
                None => Ok(Status::New),
                Some(old) if checksum(old.entry)? == creature.imported => Ok(Status::Unchanged),
                Some(old) if !old.is_imported() => {
                    Err(msg!("import-why-own", path = shown(old.path)))
                }
                Some(old) if replace || checksum(old.entry)? == old.entry.imported => {
                    Ok(Status::Updated)
                }
                Some(_) => Err(msg!("import-why-edited")),
            };
            match status {
                Ok(status) => self.taken.push((creature, status)),
                Err(reason) => self.skipped.push(Skipped { name: creature.name, reason }),
            }
        }
        let changed = self.taken.iter().filter(|(_, status)| *status != Status::Unchanged);
        editor.import(changed.map(|(creature, _)| creature))
    }

    /// Several heroes in one file make a party, so that one command brings them all.
    fn gather_party(&mut self, title: &str, editor: &mut Editor) -> Result<(), Message> {
        let heroes = self.taken.iter().filter(|(creature, _)| creature.side == Side::Party);
        let members: Vec<_> = heroes.map(|(hero, _)| hero.name.clone()).collect();
        let party = Party { name: title.to_owned(), members };
        let is_free = !editor.by_name::<Party>().contains_key(&fold(title))
            && !editor.by_name::<Template>().contains_key(&fold(title));
        if party.members.len() > 1 && is_free && party.verify(self.ruleset).is_ok() {
            self.notes.push(msg!("import-note-party", name = title, quoted = quote(title)));
            editor.import(&[party])?;
        }
        Ok(())
    }

    /// How many it took. Taking none is a failure.
    pub fn verdict(&self) -> Result<Message, Message> {
        let count = |wanted| self.taken.iter().filter(|(_, status)| *status == wanted).count();
        let new = count(Status::New);
        let updated = count(Status::Updated);
        let unchanged = count(Status::Unchanged);
        let counts = [
            (unchanged, msg!("import-count-unchanged", count = unchanged)),
            (updated, msg!("import-count-updated", count = updated)),
            (self.skipped.len(), msg!("import-count-skipped", count = self.skipped.len())),
        ];
        let others = counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        let counts = std::iter::once(msg!("import-count-new", count = new)).chain(others);
        match self.taken.is_empty() {
            true => Err(msg!("import-error-nothing", skipped = self.skipped.len())),
            false => {
                Ok(msg!("import-done", ruleset = self.ruleset.id(), counts = Arg::list(counts)))
            }
        }
    }

    /// A line for each creature that was skipped, then the notes.
    pub fn remarks(&self) -> impl Iterator<Item = Message> {
        self.skipped.iter().map(Skipped::line).chain(self.notes.iter().cloned())
    }
}
