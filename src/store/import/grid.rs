//! The rows of a file as they are gathered, within the limits. A few bytes of a workbook can stand
//! for millions of cells, so the limits are on what comes out of it.

use std::collections::BTreeMap;

use super::header::Header;
use super::table::{Row, Worksheet};
use super::tidy;
use crate::limits;
use crate::message::{Message, msg};

/// A row's empty cells count, up to its last full one.
pub const CELLS: usize = limits::IMPORT_VALUES / 2;

/// A limit that a file is past.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Rows,
    Cells,
    Values,
    RowLength,
    /// Once unpacked, or with each shared text written out.
    Size,
}

impl From<Excess> for Message {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Rows => msg!("import-error-rows", limit = limits::ENTRIES),
            Excess::Cells => msg!("import-error-cells", limit = CELLS),
            Excess::Values => msg!("import-error-values", limit = limits::IMPORT_VALUES),
            Excess::RowLength => msg!("import-error-row-size", limit = limits::ENTRY_MB as i64),
            Excess::Size => msg!("import-error-unpacked", limit = limits::IMPORT_MB as i64),
        }
    }
}

#[derive(Default)]
pub struct Grid {
    pub sheets: Vec<Worksheet>,
    /// What was left out.
    pub notes: Vec<Message>,
    /// Those of the sheet that is being read which are not empty, by their places from 0.
    rows: BTreeMap<usize, Vec<String>>,
    is_too_wide: bool,
    row_count: usize,
    cell_count: usize,
    text_length: u64,
}

impl Grid {
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Excess> {
        self.text_length += text.len() as u64;
        if self.text_length > limits::IMPORT_MB << 20 {
            return Err(Excess::Size);
        }
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        if column >= limits::IMPORT_COLUMNS {
            self.is_too_wide = true;
            return Ok(());
        }
        self.row_count += usize::from(!self.rows.contains_key(&row));
        if self.row_count > limits::ENTRIES + Header::DEPTH {
            return Err(Excess::Rows);
        }
        self.rows.entry(row).or_default();
        self.widen(row, column + 1)?;
        self.rows.entry(row).or_default()[column] = text;
        Ok(())
    }

    /// Gives a row that is not empty at least so many cells.
    pub fn widen(&mut self, row: usize, width: usize) -> Result<(), Excess> {
        let Some(cells) = self.rows.get_mut(&row) else { return Ok(()) };
        let width = width.min(limits::IMPORT_COLUMNS).max(cells.len());
        self.cell_count += width - cells.len();
        if self.cell_count > CELLS {
            return Err(Excess::Cells);
        }
        cells.resize(width, String::new());
        Ok(())
    }

    pub fn end_sheet(&mut self, name: Option<&str>, decimal_mark: Option<char>) {
        if std::mem::take(&mut self.is_too_wide) {
            self.notes.push(msg!("import-note-wide", limit = limits::IMPORT_COLUMNS));
        }
        let rows = std::mem::take(&mut self.rows).into_iter();
        let rows: Vec<_> =
            rows.map(|(row, cells)| Row { number: row.saturating_add(1), cells }).collect();
        if !rows.is_empty() {
            let name = name.map(|name| tidy(name).chars().take(limits::NAME_CHARS).collect());
            self.sheets.push(Worksheet { name, rows, decimal_mark });
        }
    }
}
