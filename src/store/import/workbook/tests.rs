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
    zipped_bytes(parts)
}

fn zipped_bytes(parts: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(*name, stored).unwrap();
        archive.write_all(text.as_ref()).unwrap();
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

/// The sides of its creatures and their odds, then the notes.
fn merged_outcome(bytes: &[u8]) -> String {
    let imported = Imported::of(bytes, None).unwrap();
    let creatures = imported.creatures.iter().map(|own| {
        format!(
            "{} {} {:?}/{} {}",
            own.name,
            own.side.word(),
            own.hp_now,
            own.hp.as_ref().unwrap(),
            own.stats["odds"]
        )
    });
    creatures.chain(imported.notes.iter().map(english)).collect::<Vec<_>>().join(" | ")
}

#[test]
fn merged_cells_hidden_rows_and_percentages_read_alike_in_xlsx_and_ods() {
    let wanted = "Ida party Some(3)/8 25 | Rue party Some(4)/9 7.5 | \
        Hidden rows of the sheet Foes, which were read too: 4.";
    let table = [
        ["Name", "Side", "HP", "", "Odds"],
        ["", "", "Current", "Max", ""],
        ["Ida", "party", "3", "8", "0.25"],
        ["Rue", "", "4", "9", "0.075"],
    ];
    let mut xlsx_rows = String::new();
    let mut ods_rows = String::new();
    for (cells, row) in table.iter().zip(1..) {
        xlsx_rows += &format!(r#"<row r="{row}" hidden="{}">"#, u8::from(row == 4));
        let visibility = if row == 4 { "collapse" } else { "visible" };
        ods_rows += &format!(r#"<table:table-row table:visibility="{visibility}">"#);
        for (cell, column) in cells.iter().zip('A'..) {
            let is_share = cell.starts_with("0.");
            xlsx_rows += &match is_share {
                true => format!(r#"<c r="{column}{row}" s="1"><v>{cell}</v></c>"#),
                false => {
                    format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{cell}</t></is></c>"#)
                }
            };
            let attributes = match *cell {
                "Name" | "Side" | "Odds" | "party" => r#"table:number-rows-spanned="2""#.into(),
                "HP" => r#"table:number-columns-spanned="2""#.into(),
                _ if is_share => format!(r#"office:value-type="percentage" office:value="{cell}""#),
                _ => String::new(),
            };
            ods_rows += &format!(
                "<table:table-cell {attributes}><text:p>{cell}</text:p></table:table-cell>"
            );
        }
        xlsx_rows += "</row>";
        ods_rows += "</table:table-row>";
    }
    let merged = ["A1:A2", "B1:B2", "C1:D1", "E1:E2", "B3:B4"]
        .map(|own| format!(r#"<mergeCell ref="{own}"/>"#));
    let sheet = format!(
        "<worksheet><sheetData>{xlsx_rows}</sheetData><mergeCells>{}</mergeCells></worksheet>",
        merged.concat()
    );
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let xlsx = zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/one.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Foes" r:id="a"/></sheets></workbook>"#,
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>"#,
        ),
        ("xl/worksheets/one.xml", &sheet),
    ]);
    assert_eq!(merged_outcome(&xlsx), wanted);
    let content = format!(
        r#"<office:spreadsheet><table:table table:name="Foes">{ods_rows}</table:table></office:spreadsheet>"#
    );
    assert_eq!(merged_outcome(&zipped(&[("content.xml", &content)])), wanted);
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

#[test]
fn a_percentage_in_xls_reads_as_the_sheet_shows_it() {
    let words = |words: &[u16]| words.iter().flat_map(|own| own.to_le_bytes()).collect::<Vec<_>>();
    let format = |number, code: &str| {
        record(0x41e, &[&words(&[number, code.len() as u16])[..], &[0], code.as_bytes()].concat())
    };
    let globals = |sheet: u32| {
        let name = [&sheet.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat();
        let style = |format| record(0xe0, &words(&[0, format, 0, 0, 0, 0, 0, 0, 0, 0]));
        let formats = [format(164, "0.0%"), format(165, "0\"%\"")].concat();
        let styles = [0, 9, 164, 165].map(style).concat();
        [record(0x809, &[0, 6, 5, 0]), formats, styles, record(0x85, &name), record(0x0a, &[])]
            .concat()
    };
    let label = |row, column, text: &str| {
        let start = words(&[row, column, 0, text.len() as u16]);
        record(0x204, &[&start[..], &[0], text.as_bytes()].concat())
    };
    let mut stream = globals(globals(0).len() as u32);
    stream.extend(record(0x809, &[0, 6, 0x10, 0]));
    for (heading, column) in ["Name", "HP", "Odds", "Luck", "Wit"].into_iter().zip(0..) {
        stream.extend(label(0, column, heading));
    }
    stream.extend([label(3, 0, "Ida"), label(3, 1, "8")].concat());
    stream.extend(record(0x203, &[&words(&[3, 2, 1])[..], &0.25_f64.to_le_bytes()].concat()));
    // A run of two whole numbers, 2 and 7.
    stream.extend(record(0xbd, &words(&[3, 3, 2, 2 << 2 | 2, 0, 3, 7 << 2 | 2, 0, 4])));
    stream.extend(record(0x0a, &[]));
    let imported = Imported::of(&container_of(&stream).unwrap().into_inner(), None).unwrap();
    let stats = &imported.creatures[0].stats;
    assert_eq!(["odds", "luck", "wit"].map(|key| stats[key].to_f64()), [25.0, 200.0, 7.0]);
}

/// One creature, Ida, with this `luck`.
fn xlsb(luck: f64) -> Vec<u8> {
    let record = |kind: u8, bytes: &[u8]| {
        let kind = if kind < 0x80 { vec![kind] } else { vec![kind, 1] };
        [&kind, &[bytes.len() as u8][..], bytes].concat()
    };
    let text = |text: &str| {
        let letters = text.encode_utf16().flat_map(u16::to_le_bytes);
        (text.len() as u32).to_le_bytes().into_iter().chain(letters).collect::<Vec<_>>()
    };
    let cell = |kind, column, value: &[u8]| {
        record(kind, &[&[column, 0, 0, 0, 0, 0, 0, 0], value].concat())
    };
    let name = record(0x9c, &[vec![0; 8], text("r"), text("S")].concat());
    let book = [name, record(0x90, &[]), record(0x9d, &[]), record(0x84, &[])].concat();
    let sheet = [
        record(0x94, &[0; 16]),
        record(0x91, &[]),
        record(0, &[0; 4]),
        cell(6, 0, &text("Name")),
        cell(6, 1, &text("HP")),
        cell(6, 2, &text("luck")),
        record(0, &[1, 0, 0, 0]),
        cell(6, 0, &text("Ida")),
        cell(5, 1, &8_f64.to_le_bytes()),
        cell(5, 2, &luck.to_le_bytes()),
        record(0x92, &[]),
        record(0x82, &[]),
    ];
    let link = br#"<Relationship Id="r" Target="worksheets/s.bin"/>"#;
    zipped_bytes(&[
        ("xl/workbook.bin", book),
        ("xl/_rels/workbook.bin.rels", link.to_vec()),
        ("xl/worksheets/s.bin", sheet.concat()),
    ])
}

#[test]
fn an_xlsb_with_a_fraction_says_that_it_may_be_a_percentage() {
    says(&xlsb(0.25), "Ida |", "25% is read as 0.25");
    let whole = outcome(&xlsb(25.0));
    assert!(whole.starts_with("Ida") && !whole.contains("25%"), "{whole}");
}
