//! xlsx and ods workbooks, and their older kin, to rows of cells.
//!
//! calamine fills in the whole rectangle of an ods or xls sheet, and one far cell makes that
//! gigabytes. So ods is read here, and xls is packed before calamine sees it.

mod ods;
#[cfg(test)]
mod tests;
mod xls;
mod xlsx;

use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Sheet, SheetVisible};
use zip::ZipArchive;

use super::grid::{Excess, Grid};
use super::notes::listing;
use crate::limits;
use crate::message::{Arg, Message, msg};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Excel 97.
const COMPOUND_FILE: &[u8] = &[0xd0, 0xcf, 0x11, 0xe0];

pub enum WorkbookFault {
    Unreadable,
    /// That of a word processor.
    Document,
    TooLarge(Excess),
}

impl From<Excess> for WorkbookFault {
    fn from(excess: Excess) -> Self {
        Self::TooLarge(excess)
    }
}

impl From<WorkbookFault> for Message {
    fn from(fault: WorkbookFault) -> Self {
        match fault {
            WorkbookFault::Unreadable => msg!("import-error-workbook"),
            WorkbookFault::Document => msg!("import-foreign-document"),
            WorkbookFault::TooLarge(excess) => excess.into(),
        }
    }
}

/// The libraries' own faults say nothing that a GM could act on.
fn unreadable<E>(_: E) -> WorkbookFault {
    WorkbookFault::Unreadable
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn read(bytes: &[u8], grid: &mut Grid) -> Result<(), WorkbookFault> {
    if bytes.starts_with(COMPOUND_FILE) {
        return xls::read(bytes, grid);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    expect_small(&mut archive)?;
    if let Ok(mut content) = archive.by_name("content.xml") {
        let mut xml = String::with_capacity(content.size().min(limits::IMPORT_MB << 20) as usize);
        content.read_to_string(&mut xml).map_err(unreadable)?;
        return ods::read(&xml, grid);
    }
    if archive.by_name("xl/workbook.bin").is_ok() {
        return xlsx::read_binary(bytes, grid);
    }
    if archive.by_name("word/document.xml").is_ok() {
        return Err(WorkbookFault::Document);
    }
    xlsx::read(bytes, &mut archive, grid)
}

/// It unpacks every part, since the sizes that an archive states can be false.
fn expect_small(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), WorkbookFault> {
    let mut left = limits::IMPORT_MB << 20;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(unreadable)?;
        if part.size() > left {
            return Err(Excess::Size.into());
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or(Excess::Size)?;
    }
    Ok(())
}

fn merge_all(regions: &[Dimensions], grid: &mut Grid) -> Result<(), Excess> {
    for Dimensions { start, end } in regions {
        grid.merge(start.0 as usize..=end.0 as usize, start.1 as usize..=end.1 as usize)?;
    }
    Ok(())
}

fn note_hidden_sheets(sheets: &[Sheet], grid: &mut Grid) {
    let hidden = sheets.iter().filter(|sheet| sheet.visible != SheetVisible::Visible);
    let names: Vec<_> = hidden.map(|sheet| Arg::from(&sheet.name)).collect();
    grid.notes
        .extend((!names.is_empty()).then(|| listing(msg!("import-note-hidden-sheets"), names)));
}

/// A sign that is quoted or escaped is only shown, and multiplies nothing.
fn is_percentage(format: &str) -> bool {
    format.split('"').step_by(2).any(|code| code.replace("\\%", "").contains('%'))
}

/// As the sheet shows it, and as its CSV would have it: 0.25 is `25%`.
fn percentage(share: f64) -> String {
    text_of(&Data::Float((share * 1e6).round() / 1e4)) + "%"
}

fn text_of(value: &Data) -> String {
    match value {
        // With four decimals, it cannot be taken for thousands.
        Data::Float(number) if number.fract() != 0.0 => format!("{number:.4}"),
        // Often a `3/12` that the spreadsheet has turned into a date. Its serial number means nothing.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
