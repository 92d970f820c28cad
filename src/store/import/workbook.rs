//! xlsx and ods workbooks, and their older kin, to rows of cells.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Sheets};

use super::table::{Row, Worksheet};
use super::tidy;
use crate::message::{Message, msg};

/// A stray cell far to the right must not make every row that wide.
const COLUMNS: usize = 512;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// A zip archive, or the container of Excel 97.
pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(&[0xd0, 0xcf, 0x11, 0xe0])
}

pub fn sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Message> {
    let sheets = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).and_then(|mut book| {
        book.sheet_names().into_iter().map(|name| sheet(&mut book, &name)).collect()
    });
    sheets.map_err(|_| msg!("import-error-workbook"))
}

fn sheet(book: &mut Workbook, name: &str) -> Result<Worksheet, calamine::Error> {
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    let mut put = |row: usize, column: usize, value: &Data| {
        let text = text_of(value);
        if column < COLUMNS && !text.is_empty() {
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since a range holds every empty cell up to the furthest full one.
        let mut cells = match book.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Worksheet::default()),
            cells => cells?,
        };
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into());
        }
    } else {
        let range = book.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(top as usize + row, left as usize + column, value);
        }
    }
    let rows = rows.into_iter().map(|(row, cells)| Row { number: row + 1, cells }).collect();
    Ok(Worksheet { name: Some(tidy(name)), rows, decimal_mark: None })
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
        other => tidy(&other.to_string()),
    }
}
