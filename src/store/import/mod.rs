//! Other tools' files to library entries. The format is told from the content, never the name.

mod cell;
mod delimited;
mod fifth;
mod grid;
mod header;
mod merge;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

pub use merge::{Report, Status};

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use grid::Grid;

use super::library::Entry;
use super::{file_fault, open_file, read_up_to, shown, stem};
use crate::command::{fold, refuse};
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::Template;
use crate::text::printable;
use crate::world::Side;

/// What a file holds.
#[derive(Default)]
pub struct Imported {
    pub ruleset: Ruleset,
    /// The file's name, which its heroes take as a party.
    pub title: String,
    pub creatures: Vec<Template>,
    pub skipped: Vec<Skipped>,
    /// What was left out of the creatures that were taken.
    pub notes: Vec<Message>,
    path: Option<PathBuf>,
    note_count: usize,
    /// The folded names of the creatures.
    names: HashSet<String>,
}

pub struct Skipped {
    /// Empty if it has none.
    pub name: String,
    pub reason: Message,
}

impl Skipped {
    pub fn title(&self) -> Message {
        msg!("import-skipped", name = if self.name.is_empty() { "?" } else { &self.name })
    }

    pub fn line(&self) -> Message {
        msg!("import-at", place = self.title(), cause = self.reason.clone())
    }
}

impl Imported {
    /// Reads a file. With no ruleset, it is the one that the format implies, else the default.
    pub fn read(path: &Path, ruleset: Option<Ruleset>) -> Result<Self, Message> {
        let bytes = open_file(path).and_then(|file| read_up_to(file, limits::IMPORT_MB));
        let imported = match bytes.map_err(|fault| file_fault(path, &fault))? {
            Some(bytes) => Self::of_file(&bytes, ruleset, Some(path)),
            None => Err(msg!("import-error-size", limit = limits::IMPORT_MB as i64)),
        };
        let imported =
            imported.map_err(|cause| msg!("import-error", path = shown(path), cause = cause))?;
        Ok(Self { title: tidy(&stem(path)), ..imported })
    }

    #[cfg(test)]
    fn of(bytes: &[u8], ruleset: Option<Ruleset>) -> Result<Self, Message> {
        Self::of_file(bytes, ruleset, None)
    }

    /// The text of the file beside this one that has another word in its name.
    fn sister(&self, own: &str, other: &str) -> Result<Option<String>, Message> {
        let Some(path) = &self.path else { return Ok(None) };
        let name = format!("{}.json", stem(path).replace(own, other));
        super::files::read_text(&path.with_file_name(name), limits::IMPORT_MB)
    }

    fn of_file(
        bytes: &[u8],
        ruleset: Option<Ruleset>,
        path: Option<&Path>,
    ) -> Result<Self, Message> {
        let mut imported = Self { ruleset: ruleset.unwrap_or_default(), ..Self::default() };
        let mut grid = Grid::default();
        if workbook::is_one(bytes) {
            workbook::read(bytes, &mut grid)?;
        } else {
            let text = delimited::text_of(bytes)?;
            if fifth::is_json(&text) {
                return Self::of_json(text, ruleset, path);
            }
            delimited::read(&text, imported.ruleset, &mut grid)?;
        }
        grid.notes.into_iter().for_each(|note| imported.note(note));
        table::read(&grid.sheets, &mut imported)?;
        let more = imported.note_count - imported.notes.len();
        imported.notes.extend((more > 0).then(|| msg!("import-note-more", more = more)));
        Ok(imported)
    }

    fn of_json(
        text: String,
        ruleset: Option<Ruleset>,
        path: Option<&Path>,
    ) -> Result<Self, Message> {
        if let Some(other) = ruleset.filter(|&asked| asked != Ruleset::Fifth) {
            refuse!("import-error-rules", asked = other.id());
        }
        let mut imported =
            Self { ruleset: Ruleset::Fifth, path: path.map(Path::to_owned), ..Self::default() };
        fifth::read(text, &mut imported)?;
        Ok(imported)
    }

    /// Past the first thousand, notes are only counted.
    fn note(&mut self, note: Message) {
        const MOST: usize = 1_000;
        self.note_count += 1;
        if self.notes.len() < MOST {
            self.notes.push(note);
        }
    }

    /// Takes a creature, or notes why not. `place` says where in the file it is.
    fn take(&mut self, name: &str, place: Message, creature: Result<Template, Message>) {
        let creature = creature.and_then(|creature| {
            creature.verify(self.ruleset)?;
            let is_new = self.names.insert(fold(&creature.name));
            if is_new { Ok(creature) } else { Err(msg!("import-why-twice")) }
        });
        match creature {
            Ok(creature) => self.creatures.push(creature),
            Err(cause) => self.skipped.push(Skipped {
                name: name.chars().take(limits::NAME_CHARS).collect(),
                reason: msg!("import-at", place = place, cause = cause),
            }),
        }
    }

    /// Puts all the creatures on one side, whatever the file says.
    pub fn on_side(mut self, side: Option<Side>) -> Self {
        for creature in &mut self.creatures {
            creature.side = side.unwrap_or(creature.side);
        }
        self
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
