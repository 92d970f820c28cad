//! Small workbooks that stand for huge sheets.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::xls::container_of;
use crate::limits;
use crate::store::import::Imported;
use crate::testing::english;

/// The creatures' names, then all that is said of the import.
fn outcome(bytes: &[u8]) -> String {
    match Imported::of(bytes, None) {
        Ok(imported) => {
            let names = imported.creatures.iter().map(|entry| entry.name.clone());
            let skipped = imported.skipped.iter().map(|skipped| english(&skipped.line()));
            let notes = imported.notes.iter().map(english);
            names.chain(skipped).chain(notes).collect::<Vec<_>>().join(" | ")
        }
        Err(cause) => english(&cause),
    }
}

#[track_caller]
fn says(bytes: &[u8], start: &str, words: &str) {
    let said = outcome(bytes);
    assert!(said.starts_with(start) && said.contains(words), "{said}");
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods_cell(repeats: usize, text: &str) -> String {
    format!(
        r#"<table:table-cell table:number-columns-repeated="{repeats}"><text:p>{text}</text:p></table:table-cell>"#
    )
}

fn ods_row(repeats: usize, cells: &[String]) -> String {
    format!(
        r#"<table:table-row table:number-rows-repeated="{repeats}">{}</table:table-row>"#,
        cells.concat()
    )
}

/// A header and Ida, then these rows.
fn ods(rows: &[String]) -> Vec<u8> {
    let header = ods_row(1, &[ods_cell(1, "Name"), ods_cell(1, "HP")]);
    let ida = ods_row(1, &[ods_cell(1, "Ida"), ods_cell(1, "8")]);
    let sheet =
        format!(r#"<table:table table:name="Foes">{header}{ida}{}</table:table>"#, rows.concat());
    zipped(&[("content.xml", &format!("<office:spreadsheet>{sheet}</office:spreadsheet>"))])
}

#[test]
fn an_ods_with_a_far_cell_or_a_row_filled_down_still_imports() {
    let gap = ods_row(1_000_000, &[ods_cell(16_384, "")]);
    let far = |column| ods(&[gap.clone(), ods_row(1, &[ods_cell(column, ""), ods_cell(1, "?!")])]);
    says(&far(400), "Ida |", "row 1000003: it has no name");
    says(&far(16_000), "Ida |", "past column 512");
    let filled = ods(&[ods_row(1_000_000, &[ods_cell(2, ""), ods_cell(300, "0")])]);
    says(&filled, "Ida |", "Rows 4 to 1000002 only repeat row 3");
}

#[test]
fn an_ods_cell_gives_its_text_without_its_comment() {
    let name = "<table:table-cell><office:annotation><text:p>hm</text:p></office:annotation>\
        <text:p>Salt<text:s text:c=\"999999\"/>&amp; <text:span>P</text:span>&#233;</text:p></table:table-cell>";
    assert_eq!(outcome(&ods(&[ods_row(1, &[name.into(), ods_cell(1, "3")])])), "Ida | Salt & Pé");
}

#[test]
fn a_sheet_of_too_many_cells_is_refused() {
    let wide = ods_row(100, &[ods_cell(511, ""), ods_cell(1, "x")]);
    says(&ods(&vec![wide; 20]), "it has more than", "cells");
    says(&ods(&vec![ods_row(100, &[ods_cell(1, "x")]); 1_002]), "it has more than", "rows");
}

#[test]
fn an_archive_that_unpacks_to_too_much_is_refused() {
    let mut bytes = zipped(&[("xl/sharedStrings.xml", "<sst/>")]);
    let listing = bytes.windows(4).position(|sign| sign == b"PK\x01\x02").unwrap();
    let size = ((limits::IMPORT_MB as u32) << 20) + 1;
    for place in [22, listing + 24] {
        bytes[place..][..4].copy_from_slice(&size.to_le_bytes());
    }
    says(&bytes, "it unpacks", "64 MB");
}

fn record(kind: u16, bytes: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(bytes.len() as u16).to_le_bytes(), bytes].concat()
}

/// Its texts are `Name`, `HP`, `Ida`, `8`, one of 12,000 letters that is cut in two, and `end`.
/// Each cell is a row, a column and the place of a text.
fn xls(cells: impl IntoIterator<Item = [u16; 3]>) -> Vec<u8> {
    let text =
        |text: &str| [&(text.len() as u16).to_le_bytes()[..], &[0], text.as_bytes()].concat();
    let long = text(&"a".repeat(12_000));
    let texts =
        [&[0; 8], &["Name", "HP", "Ida", "8"].map(text).concat()[..], &long[..6_000]].concat();
    let more = [&[0], &long[6_000..], &text("end")].concat();
    let globals = |sheet: u32| {
        let name = [&sheet.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat();
        let start = record(0x809, &[0, 6, 5, 0]);
        [start, record(0x85, &name), record(0xfc, &texts), record(0x3c, &more), record(0x0a, &[])]
            .concat()
    };
    let mut stream = globals(globals(0).len() as u32);
    stream.extend(record(0x809, &[0, 6, 0x10, 0]));
    let table = [[0, 0, 0], [0, 1, 1], [1, 0, 2], [1, 1, 3]];
    for [row, column, text] in table.into_iter().chain(cells) {
        stream.extend(record(0xfd, [row, column, 0, text, 0].map(u16::to_le_bytes).as_flattened()));
    }
    stream.extend(record(0x0a, &[]));
    container_of(&stream).unwrap().into_inner()
}

#[test]
fn an_xls_with_a_far_cell_still_imports() {
    says(&xls([[65_535, 255, 5]]), "Ida |", "row 65536: it has no name");
}

#[test]
fn an_xls_that_is_wide_or_repeats_a_long_text_is_refused() {
    says(&xls((2..20_000).map(|row| [row, 255, 5])), "it has more than", "cells");
    says(&xls((2..6_000).map(|row| [row, 0, 4])), "it unpacks", "64 MB");
}
