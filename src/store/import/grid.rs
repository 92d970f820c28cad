//! The rows of a file as they are gathered, within the limits. A few bytes of a workbook can stand
//! for millions of cells, so the limits are on what comes out of it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::cell::Numeral;
use super::header::{Header, is_known};
use super::notes::listing;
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
    /// Those of them that the sheet hides.
    hidden: BTreeSet<usize>,
    is_too_wide: bool,
    merged_count: usize,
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

    /// Once a row has its cells. It is still read, and the GM is told so.
    pub fn hide(&mut self, row: usize) {
        self.hidden.extend(self.rows.contains_key(&row).then_some(row));
    }

    /// Once the sheet has its cells. A merged cell holds for each of its rows, and a number for each
    /// of its columns too. Words across columns are a title, or the start of the headings below.
    pub fn merge(
        &mut self,
        rows: RangeInclusive<usize>,
        columns: RangeInclusive<usize>,
    ) -> Result<(), Excess> {
        let text = self.cell(*rows.start(), *columns.start()).to_owned();
        if text.is_empty() || rows.is_empty() || columns.is_empty() {
            return Ok(());
        }
        let first = *columns.start();
        let last = (*columns.end()).min(limits::IMPORT_COLUMNS - 1);
        let below = rows.end().saturating_add(1);
        let covered: Vec<_> = self.rows.range(rows).map(|(&row, _)| row).collect();
        self.merged_count += covered.len() * (last + 1 - first);
        if self.merged_count > CELLS {
            return Err(Excess::Cells);
        }
        let is_number = Numeral::read(&text).is_some();
        for column in first..=last {
            if is_number || column == first {
                covered.iter().try_for_each(|&row| self.put(row, column, &text))?;
            }
            let part = self.cell(below, column);
            let heading = format!("{text} {part}");
            if first < last && part.starts_with(char::is_alphabetic) && is_known(&heading) {
                self.put(below, column, &heading)?;
            }
        }
        Ok(())
    }

    fn cell(&self, row: usize, column: usize) -> &str {
        self.rows.get(&row).and_then(|cells| cells.get(column)).map_or("", String::as_str)
    }

    pub fn end_sheet(&mut self, name: Option<&str>, decimal_mark: Option<char>) {
        if std::mem::take(&mut self.is_too_wide) {
            self.notes.push(msg!("import-note-wide", limit = limits::IMPORT_COLUMNS));
        }
        if !self.hidden.is_empty() {
            let heading = msg!("import-note-hidden-rows", sheet = tidy(name.unwrap_or_default()));
            let numbers = std::mem::take(&mut self.hidden).into_iter().map(|row| (row + 1).into());
            self.notes.push(listing(heading, numbers.collect()));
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
