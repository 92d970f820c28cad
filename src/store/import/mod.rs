//! Other tools' files to library entries. The format is told from the content, never the name.
//!
//! A [`Source`] is read into an [`Imported`], which is then previewed or stored, for a [`Report`].

mod cell;
mod columns;
mod delimited;
mod fifth;
mod folder;
mod foreign;
mod grid;
mod groups;
mod header;
mod markup;
mod merge;
mod notes;
mod overlay;
mod report;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod workbook;
mod yaml;

pub use fifth::playable::Playable;
pub use report::{Report, Skipped, Status};
pub use source::{Fault, Options, Source};

use std::collections::{HashMap, HashSet};

use groups::Gathering;
use notes::LikeNotes;

use super::library::Entry;
use crate::command::fold;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Party, Template};
use crate::text::printable;
use crate::world::Side;

/// What a file holds.
#[derive(Clone, Default)]
pub struct Imported {
    pub ruleset: Ruleset,
    /// The file's name, which its heroes take as a party.
    pub title: String,
    pub creatures: Vec<Template>,
    pub skipped: Vec<Skipped>,
    /// What was left out of the creatures that were taken.
    pub notes: Vec<Message>,
    variants: Vec<Variant>,
    parties: Vec<Party>,
    encounters: Vec<Gathering>,
    like_notes: LikeNotes,
    note_count: usize,
    /// Each creature's place by its folded name.
    places: HashMap<String, usize>,
    /// The folded names of those that are said to be foes. The others are foes only by default.
    stated_foes: HashSet<String>,
    /// The side that the GM gave to all.
    side: Option<Side>,
    /// In a folder, the file that is being read.
    file: Option<String>,
}

/// A creature that gives only how it differs from another, of the file or of the library.
#[derive(Clone)]
struct Variant {
    base: String,
    changes: Template,
    /// The powers of the base that it lacks.
    removed: Vec<String>,
    place: Message,
}

impl Imported {
    /// Past the first thousand, notes are only counted.
    fn note(&mut self, note: Message) {
        const MOST: usize = 1_000;
        self.note_count += 1;
        if self.notes.len() < MOST {
            self.notes.push(note);
        }
    }

    /// All that is noted under one heading makes one note.
    fn note_under(&mut self, heading: Message, item: impl Into<Arg>) {
        self.like_notes.add(heading, item.into());
    }

    fn close_notes(&mut self) {
        for note in std::mem::take(&mut self.like_notes).into_messages() {
            self.note(note);
        }
        let more = self.note_count - self.notes.len();
        self.notes.extend((more > 0).then(|| msg!("import-note-more", more = more)));
    }

    /// A place in the file that is being read, which in a folder must name the file.
    fn place(&self, place: Message) -> Message {
        match &self.file {
            Some(file) => msg!("import-in-file", file = file, place = place),
            None => place,
        }
    }

    /// Takes a creature, or notes why not. `place` says where in the file it is.
    fn take(&mut self, name: &str, place: Message, creature: Result<Template, Message>) {
        let verified =
            creature.and_then(|creature| creature.verify(self.ruleset).map(|()| creature));
        match verified {
            Ok(creature) if self.places.contains_key(&fold(&creature.name)) => {
                self.skip(name, place, msg!("import-why-twice"));
            }
            Ok(creature) => {
                self.places.insert(fold(&creature.name), self.creatures.len());
                self.creatures.push(creature);
            }
            Err(cause) => self.skip(name, place, cause),
        }
    }

    fn skip(&mut self, name: &str, place: Message, cause: Message) {
        self.skipped.push(Skipped::new(name, Some(self.place(place)), cause));
    }

    fn creature(&self, name: &str) -> Option<&Template> {
        self.creatures.get(*self.places.get(&fold(name))?)
    }

    /// How many things it has met, whether it took them or not.
    fn count(&self) -> usize {
        let creatures = self.creatures.len() + self.variants.len() + self.skipped.len();
        creatures + self.parties.len() + self.encounters.len()
    }

    /// Puts all the creatures on one side, whatever the file says.
    pub fn on_side(self, side: Option<Side>) -> Self {
        Self { side, ..self }
    }
}

/// One line of text, without stray or invisible spaces.
fn tidy(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace() {
        let word = printable(word).replace(['\u{200b}', '\u{feff}', '\u{ad}'], "");
        if !word.is_empty() && !line.is_empty() {
            line.push(' ');
        }
        line += &word;
    }
    line
}
