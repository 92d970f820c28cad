//! Excel 97's workbooks. Their stream is a run of records: a kind, a length, and so many bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read, Write};
use std::ops::Range;

use calamine::{Data, Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::{
    WorkbookFault, is_percentage, merge_all, note_hidden_sheets, percentage, text_of, unreadable,
};
use crate::limits;
use crate::store::import::grid::{CELLS, Excess, Grid};

const CONTINUE: u16 = 0x3c;
const SHARED_TEXTS: u16 = 0xfc;
const SHARED_TEXT_CELL: u16 = 0xfd;
/// The records that give cells a value. Each starts with its row.
const CELL_RECORDS: [u16; 8] = [0x06, 0xbd, 0xd6, SHARED_TEXT_CELL, 0x203, 0x204, 0x205, 0x27e];

pub fn read(bytes: &[u8], grid: &mut Grid) -> Result<(), WorkbookFault> {
    let mut stream = workbook_stream(bytes).map_err(unreadable)?;
    expect_little_text(&stream)?;
    let hidden = hidden_rows(&stream);
    let percentages = percentage_cells(&stream);
    let rows = close_up_rows(&mut stream);
    let mut options = XlsOptions::default();
    // This counts each sheet's whole rectangle, which one stray cell makes as wide as can be.
    options.max_cells = 4 * CELLS;
    let packed = container_of(&stream).map_err(unreadable)?;
    drop(stream);
    let mut book = Xls::new_with_options(packed, options).map_err(|fault| match fault {
        XlsError::CellLimitExceeded { .. } => Excess::Cells.into(),
        _ => WorkbookFault::Unreadable,
    })?;
    note_hidden_sheets(book.sheets_metadata(), grid);
    for (place, name) in book.sheet_names().into_iter().enumerate() {
        let range = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let row = *rows.get(top as usize + row).ok_or(WorkbookFault::Unreadable)?;
            let column = left as usize + column;
            let is_share = percentages.contains(&(place, row, column));
            let text = match value {
                Data::Float(share) if is_share => percentage(*share),
                Data::Int(share) if is_share => percentage(*share as f64),
                value => text_of(value),
            };
            grid.put(row.into(), column, &text)?;
        }
        merge_all(&book.merge_cells_by_sheet_name(&name).map_err(unreadable)?, grid)?;
        hidden.get(place).into_iter().flatten().for_each(|&row| grid.hide(row.into()));
        grid.end_sheet(Some(&name), None);
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut container = CompoundFile::open(Cursor::new(bytes))?;
    let part = container.open_stream("Workbook").or_else(|_| container.open_stream("Book"))?;
    let mut stream = Vec::with_capacity(bytes.len());
    part.take(bytes.len() as u64).read_to_end(&mut stream)?;
    Ok(stream)
}

pub(super) fn container_of(stream: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut container = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut part = container.create_stream("Workbook")?;
    part.write_all(stream)?;
    part.flush()?;
    drop(part);
    Ok(container.into_inner())
}

fn u16_at(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn u32_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The kind of the record that starts here, and where its bytes are.
fn record_at(stream: &[u8], at: usize) -> Option<(u16, Range<usize>)> {
    let end = at + 4 + usize::from(u16_at(stream, at + 2)?);
    (end <= stream.len()).then_some((u16_at(stream, at)?, at + 4..end))
}

fn records(stream: &[u8]) -> impl Iterator<Item = (u16, Range<usize>)> {
    std::iter::successors(record_at(stream, 0), |(_, bytes)| record_at(stream, bytes.end))
}

/// Each sheet's place, by where it starts. Its records run from there to the next one's.
fn sheet_places(stream: &[u8]) -> BTreeMap<usize, usize> {
    const SHEET: u16 = 0x85;
    let sheets = records(stream).filter(|(kind, _)| *kind == SHEET);
    let starts = sheets.map(|(_, bytes)| u32_at(&stream[bytes], 0).unwrap_or_default() as usize);
    starts.zip(0..).collect()
}

/// For each style, whether it shows a percentage.
fn percentage_styles(stream: &[u8]) -> Vec<bool> {
    const FORMAT: u16 = 0x41e;
    const STYLE: u16 = 0xe0;
    const BUILT_IN: [u16; 2] = [9, 10];
    let mut formats = BTreeSet::from(BUILT_IN);
    for (_, bytes) in records(stream).filter(|(kind, _)| *kind == FORMAT) {
        // Its number, its length, whether its characters are wide, and those.
        let record = &stream[bytes];
        let Some([flags, code @ ..]) = record.get(4..) else { continue };
        let width = 1 + usize::from(flags & 1);
        let code: String = code.iter().step_by(width).map(|&byte| char::from(byte)).collect();
        formats.extend(u16_at(record, 0).filter(|_| is_percentage(&code)));
    }
    let styles = records(stream).filter(|(kind, _)| *kind == STYLE);
    let formats_used = styles.map(|(_, bytes)| u16_at(&stream[bytes], 2));
    formats_used.map(|format| format.is_some_and(|format| formats.contains(&format))).collect()
}

/// Each as a sheet, a row and a column. calamine does not tell a cell's format.
fn percentage_cells(stream: &[u8]) -> BTreeSet<(usize, u16, usize)> {
    const RUN_OF_NUMBERS: u16 = 0xbd;
    let styles = percentage_styles(stream);
    let places = sheet_places(stream);
    let mut cells = BTreeSet::new();
    for (kind, bytes) in records(stream).filter(|(kind, _)| CELL_RECORDS.contains(kind)) {
        let Some((_, &place)) = places.range(..bytes.start).next_back() else { continue };
        let record = &stream[bytes];
        let Some((row, first)) = u16_at(record, 0).zip(u16_at(record, 2)) else { continue };
        // A run gives six bytes to each cell, which start with its style.
        let count = if kind == RUN_OF_NUMBERS { record.len().saturating_sub(6) / 6 } else { 1 };
        for step in 0..count {
            let style = u16_at(record, 4 + 6 * step).map(usize::from);
            if cells.len() < CELLS && style.and_then(|style| styles.get(style)) == Some(&true) {
                cells.insert((place, row, usize::from(first) + step));
            }
        }
    }
    cells
}

/// For each sheet.
fn hidden_rows(stream: &[u8]) -> Vec<Vec<u16>> {
    const ROW: u16 = 0x208;
    const IS_HIDDEN: u16 = 0x20;
    let places = sheet_places(stream);
    let mut hidden = vec![Vec::new(); places.values().max().map_or(0, |last| last + 1)];
    for (_, bytes) in records(stream).filter(|(kind, _)| *kind == ROW) {
        let Some((_, &place)) = places.range(..bytes.start).next_back() else { continue };
        let record = &stream[bytes];
        if u16_at(record, 12).is_some_and(|flags| flags & IS_HIDDEN != 0) {
            hidden[place].extend(u16_at(record, 0));
        }
    }
    hidden
}

/// Numbers the rows that have cells from 0 with no gap, and gives the number that each had.
fn close_up_rows(stream: &mut [u8]) -> Vec<u16> {
    let row_of = |stream: &[u8], kind, bytes: &Range<usize>| {
        u16_at(&stream[bytes.clone()], 0).filter(|_| CELL_RECORDS.contains(&kind))
    };
    let mut used = BTreeSet::new();
    used.extend(records(stream).filter_map(|(kind, bytes)| row_of(stream, kind, &bytes)));
    let used: Vec<_> = used.into_iter().collect();
    let mut at = 0;
    while let Some((kind, bytes)) = record_at(stream, at) {
        if let Some(Ok(place)) = row_of(stream, kind, &bytes).map(|row| used.binary_search(&row)) {
            stream[bytes.start..][..2].copy_from_slice(&(place as u16).to_le_bytes());
        }
        at = bytes.end;
    }
    used
}

/// calamine gives each cell its own copy of a text that the file holds once.
fn expect_little_text(stream: &[u8]) -> Result<(), Excess> {
    let lengths = shared_text_lengths(stream);
    let mut total = 0;
    for (_, bytes) in records(stream).filter(|(kind, _)| *kind == SHARED_TEXT_CELL) {
        let length = u32_at(&stream[bytes], 6).and_then(|text| lengths.get(text as usize));
        total += length.copied().map_or(0, u64::from);
    }
    if total > limits::IMPORT_MB << 20 { Err(Excess::Size) } else { Ok(()) }
}

fn shared_text_lengths(stream: &[u8]) -> Vec<u16> {
    let mut table = records(stream).skip_while(|(kind, _)| *kind != SHARED_TEXTS);
    let first = table.next().and_then(|(_, bytes)| stream[bytes].get(8..)).unwrap_or_default();
    let rest = table.take_while(|(kind, _)| *kind == CONTINUE).map(|(_, bytes)| &stream[bytes]);
    let mut texts = SharedTexts { part: first, rest };
    std::iter::from_fn(|| texts.pass_one()).collect()
}

/// The table of texts, which is cut into records at any place but within a text's heading.
struct SharedTexts<'a, I> {
    part: &'a [u8],
    rest: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> SharedTexts<'a, I> {
    /// Gives the length of the next text, in characters.
    fn pass_one(&mut self) -> Option<u16> {
        const WIDE: u8 = 1;
        const HAS_PHONETICS: u8 = 4;
        const HAS_STYLES: u8 = 8;
        if self.part.is_empty() {
            self.part = self.rest.next()?;
        }
        let length = u16_at(self.take(2)?, 0)?;
        let flags = self.take(1)?[0];
        let mut trailer = 0;
        if flags & HAS_STYLES != 0 {
            trailer += 4 * usize::from(u16_at(self.take(2)?, 0)?);
        }
        if flags & HAS_PHONETICS != 0 {
            trailer += u32_at(self.take(4)?, 0)? as usize;
        }
        let mut width = 1 + usize::from(flags & WIDE);
        let mut left = usize::from(length);
        while self.take(left * width).is_none() {
            left -= self.part.len() / width;
            self.part = self.rest.next()?;
            // A text that goes on in the next record says again how wide its characters are.
            width = 1 + usize::from(self.take(1)?[0] & WIDE);
        }
        while self.take(trailer).is_none() {
            trailer -= self.part.len();
            self.part = self.rest.next()?;
        }
        Some(length)
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.part.split_off(..length)
    }
}
