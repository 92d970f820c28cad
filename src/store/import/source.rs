//! A file, a folder or a paste, to the reader of its format.

use std::path::{Path, PathBuf};

use super::fifth::{json, obsidian, page};
use super::grid::Grid;
use super::{Imported, delimited, folder, foreign, table, tidy, workbook};
use crate::command::refuse;
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::store::{file_fault, open_file, read_up_to, shown, stem};

#[derive(Clone)]
pub enum Source {
    /// A file or a folder.
    Path(PathBuf),
    Pasted(String),
}

/// What the GM says of a source.
#[derive(Clone, Default)]
pub struct Options {
    /// With none, it is the one that the format implies, else the default.
    pub ruleset: Option<Ruleset>,
    /// The headings of a spreadsheet's columns, where they cannot be told.
    pub name_column: Option<String>,
    pub hp_column: Option<String>,
}

/// Why nothing was read.
#[derive(Debug)]
pub struct Fault {
    pub cause: Message,
    /// If picking its columns would mend that, the headings of the spreadsheet.
    pub headings: Vec<String>,
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { cause, headings: Vec::new() }
    }
}

impl Source {
    pub fn read(&self, options: &Options) -> Result<Imported, Fault> {
        let mut imported =
            Imported { ruleset: options.ruleset.unwrap_or_default(), ..Imported::default() };
        match self {
            Self::Path(path) => imported.read_path(path, options)?,
            Self::Pasted(text) => {
                imported.read_bytes(text.as_bytes(), None, options).map_err(|fault| Fault {
                    cause: msg!("import-error-pasted", cause = fault.cause),
                    ..fault
                })?;
            }
        }
        imported.close_notes();
        Ok(imported)
    }

    /// Whether a paste is a stat block, and not something for a prompt.
    pub fn is_stat_block(text: &str) -> bool {
        let text = delimited::text_of(text.as_bytes()).unwrap_or_default();
        let is_record = json::is_json(unfenced(&text)) && text.to_lowercase().contains("\"name\"");
        text.trim().contains('\n') && (is_record || obsidian::is_note(&text) || page::is_one(&text))
    }
}

/// JSON that is copied from a chat or a forum comes in a block of code.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches("json"))
}

/// All of a file, or the cause if it is past the limit.
pub(super) fn bytes_of(path: &Path) -> std::io::Result<Result<Vec<u8>, Message>> {
    let bytes = read_up_to(open_file(path)?, limits::IMPORT_MB)?;
    Ok(bytes.ok_or_else(|| msg!("import-error-size", limit = limits::IMPORT_MB as i64)))
}

impl Imported {
    fn read_path(&mut self, path: &Path, options: &Options) -> Result<(), Fault> {
        let outcome = if path.is_dir() {
            self.title = tidy(&stem(&path.canonicalize().unwrap_or_default()));
            self.expect_fifth(options).and_then(|()| folder::read(path, self)).map_err(Fault::from)
        } else {
            self.title = tidy(&stem(path));
            let bytes = bytes_of(path).map_err(|fault| file_fault(path, &fault))?;
            bytes
                .map_err(Fault::from)
                .and_then(|bytes| self.read_bytes(&bytes, Some(path), options))
        };
        outcome.map_err(|fault| Fault {
            cause: msg!("import-error", path = shown(path), cause = fault.cause),
            ..fault
        })
    }

    fn read_bytes(
        &mut self,
        bytes: &[u8],
        path: Option<&Path>,
        options: &Options,
    ) -> Result<(), Fault> {
        let mut grid = Grid::default();
        if workbook::is_one(bytes) {
            workbook::read(bytes, &mut grid).map_err(Message::from)?;
        } else {
            foreign::refuse_document(bytes)?;
            let text = delimited::text_of(bytes)?;
            foreign::refuse_markup(&text)?;
            if json::is_json(unfenced(&text)) {
                self.expect_fifth(options)?;
                return Ok(json::read(unfenced(&text), path, self)?);
            }
            if obsidian::is_note(&text) || page::is_one(&text) {
                self.expect_fifth(options)?;
                let title = self.title.clone();
                return Ok(self.read_note(&text, &title)?);
            }
            delimited::read(&text, options, &mut grid)?;
        }
        grid.notes.into_iter().for_each(|note| self.note(note));
        table::read(&grid.sheets, options, self)
    }

    /// A note that shows a creature both in the plugin's form and in print gives it once.
    pub(super) fn read_note(&mut self, text: &str, title: &str) -> Result<(), Message> {
        if !obsidian::read(text, title, self)? {
            page::read(text, title, self)?;
        }
        Ok(())
    }

    fn expect_fifth(&mut self, options: &Options) -> Result<(), Message> {
        if let Some(other) = options.ruleset.filter(|&asked| asked != Ruleset::Fifth) {
            refuse!("import-error-rules", asked = other.id());
        }
        self.ruleset = Ruleset::Fifth;
        Ok(())
    }
}

#[cfg(test)]
impl Imported {
    pub fn read(path: &Path, ruleset: Option<Ruleset>) -> Result<Self, Message> {
        let options = Options { ruleset, ..Options::default() };
        Source::Path(path.to_owned()).read(&options).map_err(|fault| fault.cause)
    }

    pub fn of(bytes: &[u8], ruleset: Option<Ruleset>) -> Result<Self, Message> {
        let mut imported = Self { ruleset: ruleset.unwrap_or_default(), ..Self::default() };
        let options = Options { ruleset, ..Options::default() };
        imported.read_bytes(bytes, None, &options).map_err(|fault| fault.cause)?;
        imported.close_notes();
        Ok(imported)
    }
}
