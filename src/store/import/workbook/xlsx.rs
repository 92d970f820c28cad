//! xlsx and xlsb, which calamine reads one cell at a time.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Cell, DataRef, Reader, Xlsb, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::ods::attribute;
use super::{
    WorkbookFault, is_percentage, merge_all, note_hidden_sheets, percentage, text_of, unreadable,
};
use crate::message::msg;
use crate::store::import::grid::{Excess, Grid};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], archive: &mut Archive, grid: &mut Grid) -> Result<(), WorkbookFault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let parts = sheet_parts(archive);
    note_hidden_sheets(book.sheets_metadata(), grid);
    for name in book.sheet_names() {
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(unreadable)?,
        };
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let format = cells.styles().get(style).and_then(|own| own.number_format.as_ref());
            put(&cell, format.is_some_and(|own| is_percentage(&own.format_code)), grid)?;
        }
        drop(cells);
        merge_all(&book.merge_cells_by_sheet_name(&name).map_err(unreadable)?, grid)?;
        if let Some(part) = parts.get(&name) {
            hide_rows(archive, part, grid);
        }
        grid.end_sheet(Some(&name), None);
    }
    Ok(())
}

pub fn read_binary(bytes: &[u8], grid: &mut Grid) -> Result<(), WorkbookFault> {
    let mut book = Xlsb::new(Cursor::new(bytes)).map_err(unreadable)?;
    note_hidden_sheets(book.sheets_metadata(), grid);
    let mut has_fraction = false;
    for name in book.sheet_names() {
        let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            has_fraction |= matches!(cell.get_value(), DataRef::Float(own) if own.fract() != 0.0);
            put(&cell, false, grid)?;
        }
        drop(cells);
        merge_all(&book.merge_cells_by_sheet_name(&name).map_err(unreadable)?, grid)?;
        grid.end_sheet(Some(&name), None);
    }
    // calamine does not give the formats of an xlsb's cells.
    grid.notes.extend(has_fraction.then(|| msg!("import-note-xlsb-percentages")));
    Ok(())
}

fn put(cell: &Cell<DataRef>, is_percentage: bool, grid: &mut Grid) -> Result<(), Excess> {
    let (row, column) = cell.get_position();
    let text = match cell.get_value() {
        DataRef::Float(share) if is_percentage => percentage(*share),
        DataRef::Int(share) if is_percentage => percentage(*share as f64),
        value => text_of(&value.clone().into()),
    };
    grid.put(row as usize, column as usize, &text)
}

/// calamine does not tell which rows are hidden.
fn hide_rows(archive: &mut Archive, part: &str, grid: &mut Grid) {
    let mut number: usize = 0;
    each_tag(archive, part, "row", |row| {
        number = attribute(row, "r")
            .and_then(|own| own.parse().ok())
            .unwrap_or(number.saturating_add(1));
        if attribute(row, "hidden").is_some_and(|own| own == "1" || own == "true") {
            grid.hide(number.saturating_sub(1));
        }
    });
}

/// The part of the archive that holds each sheet, by the sheet's name.
fn sheet_parts(archive: &mut Archive) -> HashMap<String, String> {
    let mut targets = HashMap::new();
    each_tag(archive, "xl/_rels/workbook.xml.rels", "Relationship", |link| {
        targets.extend(attribute(link, "Id").zip(attribute(link, "Target")));
    });
    let mut parts = HashMap::new();
    each_tag(archive, "xl/workbook.xml", "sheet", |sheet| {
        let target = attribute(sheet, "r:id").and_then(|id| targets.get(&id));
        let part =
            target.map(|own| own.strip_prefix('/').map_or(format!("xl/{own}"), str::to_owned));
        parts.extend(attribute(sheet, "name").zip(part));
    });
    parts
}

fn each_tag(archive: &mut Archive, part: &str, name: &str, mut visit: impl FnMut(&BytesStart)) {
    let mut text = String::new();
    if !archive.by_name(part).is_ok_and(|mut part| part.read_to_string(&mut text).is_ok()) {
        return;
    }
    let mut xml = quick_xml::Reader::from_str(&text);
    loop {
        match xml.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == name => {
                visit(&tag)
            }
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}
