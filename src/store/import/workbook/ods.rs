//! The `content.xml` of an ods workbook, which writes a run of like cells or rows only once.

use calamine::Data;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{WorkbookFault, percentage, text_of, unreadable};
use crate::limits;
use crate::message::msg;
use crate::store::import::grid::Grid;

/// A row that comes more often than this was filled down to the end of the sheet.
const MOST_REPEATS: usize = 100;

type Xml<'a> = Reader<&'a [u8]>;

pub fn read(text: &str, grid: &mut Grid) -> Result<(), WorkbookFault> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    let mut is_spreadsheet = false;
    loop {
        match xml.read_event().map_err(unreadable)? {
            Event::Start(tag) if tag.name().0 == "office:spreadsheet" => is_spreadsheet = true,
            Event::Start(tag) if tag.name().0 == "table:table" && is_spreadsheet => {
                let name = attribute(&tag, "table:name").unwrap_or_default();
                read_sheet(&mut xml, &name, grid)?;
            }
            Event::Start(tag) if tag.name().0 == "office:text" && !is_spreadsheet => {
                return Err(WorkbookFault::Document);
            }
            Event::Eof if is_spreadsheet => return Ok(()),
            Event::Eof => return Err(WorkbookFault::Unreadable),
            _ => {}
        }
    }
}

/// The next event inside an element, where the file may not end.
fn next<'a>(xml: &mut Xml<'a>) -> Result<Event<'a>, WorkbookFault> {
    match xml.read_event() {
        Ok(Event::Eof) | Err(_) => Err(WorkbookFault::Unreadable),
        Ok(event) => Ok(event),
    }
}

fn read_sheet(xml: &mut Xml, name: &str, grid: &mut Grid) -> Result<(), WorkbookFault> {
    let mut row = 0;
    let mut merged = Vec::new();
    loop {
        match next(xml)? {
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                let repeats = repeats(&tag, "table:number-rows-repeated");
                let cells = read_row(xml)?;
                let copies = if repeats > MOST_REPEATS { 1 } else { repeats };
                for copy in 0..copies {
                    for run in &cells {
                        run.put(row + copy, grid)?;
                    }
                    if attribute(&tag, "table:visibility").is_some_and(|own| own != "visible") {
                        grid.hide(row + copy);
                    }
                }
                for Run { column, span: (rows, columns), .. } in
                    cells.iter().filter(|run| run.span != (1, 1))
                {
                    merged.push((row..=row + rows - 1, *column..=column + columns - 1));
                }
                if copies < repeats && !cells.is_empty() {
                    let last = row + repeats;
                    grid.notes.push(msg!(
                        "import-note-filled",
                        row = row + 1,
                        first = row + 2,
                        last = last
                    ));
                }
                row += repeats;
            }
            // Drawings and charts may hold tables of their own.
            Event::Start(tag) if tag.name().0 == "table:shapes" => skip(xml, &tag)?,
            Event::End(tag) if tag.name().0 == "table:table" => {
                merged.into_iter().try_for_each(|(rows, columns)| grid.merge(rows, columns))?;
                grid.end_sheet(Some(name), None);
                return Ok(());
            }
            _ => {}
        }
    }
}

/// Cells side by side that hold the same text.
struct Run {
    column: usize,
    length: usize,
    /// The rows and columns that it is merged over.
    span: (usize, usize),
    text: String,
}

impl Run {
    fn put(&self, row: usize, grid: &mut Grid) -> Result<(), WorkbookFault> {
        // One cell past the last column lets the grid know that there is more.
        let end = (self.column + self.length).min(self.column.max(limits::IMPORT_COLUMNS) + 1);
        for column in self.column..end {
            grid.put(row, column, &self.text)?;
        }
        Ok(())
    }
}

fn read_row(xml: &mut Xml) -> Result<Vec<Run>, WorkbookFault> {
    let mut runs = Vec::new();
    let mut column = 0;
    loop {
        match next(xml)? {
            Event::Start(tag) => {
                let length = repeats(&tag, "table:number-columns-repeated");
                let shown = read_text(xml)?;
                let text = value_of(&tag).unwrap_or(shown);
                if !text.trim().is_empty() && runs.len() <= limits::IMPORT_COLUMNS {
                    let rows = repeats(&tag, "table:number-rows-spanned");
                    let columns = repeats(&tag, "table:number-columns-spanned");
                    runs.push(Run { column, length, span: (rows, columns), text });
                }
                column += length;
            }
            Event::End(_) => return Ok(runs),
            _ => {}
        }
    }
}

/// What a cell holds, where that is not the text that it shows.
fn value_of(cell: &BytesStart) -> Option<String> {
    if let Some(number) = attribute(cell, "office:value").and_then(|value| value.parse().ok()) {
        let is_share =
            attribute(cell, "office:value-type").is_some_and(|kind| kind == "percentage");
        return Some(if is_share { percentage(number) } else { text_of(&Data::Float(number)) });
    }
    let kinds =
        ["office:string-value", "office:date-value", "office:time-value", "office:boolean-value"];
    kinds.into_iter().find_map(|kind| attribute(cell, kind)).filter(|value| !value.is_empty())
}

/// The text up to the end of a cell, without its comment.
fn read_text(xml: &mut Xml) -> Result<String, WorkbookFault> {
    let mut text = String::new();
    let mut depth = 0;
    loop {
        match next(xml)? {
            Event::Start(tag) if tag.name().0.starts_with("text:") => {
                depth += 1;
                if matches!(tag.name().0, "text:p" | "text:s" | "text:tab" | "text:line-break") {
                    text.push(' ');
                }
            }
            Event::Start(tag) => skip(xml, &tag)?,
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Text(part) => text += &part.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content())).map_err(unreadable)?;
            }
            _ => {}
        }
    }
}

fn skip(xml: &mut Xml, tag: &BytesStart) -> Result<(), WorkbookFault> {
    xml.read_to_end(tag.name()).map(drop).map_err(unreadable)
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value =
        tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(value.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name)
        .and_then(|count| count.parse::<u32>().ok())
        .map_or(1, |count| count.max(1) as usize)
}
