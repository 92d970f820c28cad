//! CSV and TSV, in any encoding and with any separator, to rows of cells.

use super::header::Header;
use super::table::{Row, Worksheet};
use super::tidy;
use crate::command::refuse;
use crate::message::Message;
use crate::rules::Ruleset;
use crate::store::decode;

const SEPARATORS: [u8; 4] = *b"\t;,|";

/// The file as text whose lines end in `\n`.
pub fn text_of(bytes: &[u8]) -> Result<String, Message> {
    let text = match bytes {
        // UTF-16 with no BOM, which starts with a plain letter.
        [1..=127, 0, _, 0, ..] => encoding_rs::UTF_16LE.decode(bytes).0.into_owned(),
        [0, 1..=127, 0, ..] => encoding_rs::UTF_16BE.decode(bytes).0.into_owned(),
        _ => decode(bytes),
    };
    // Old programs end a file with Ctrl-Z, and some pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') || text.starts_with("%PDF") {
        refuse!("import-error-format");
    }
    if text.trim().is_empty() {
        refuse!("import-error-empty");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The separator is the one that gives the best header.
pub fn sheet(text: &str, ruleset: Ruleset) -> Result<Worksheet, Message> {
    let likeness = |&separator: &u8| {
        let top = rows(text, separator).take(Header::DEPTH);
        top.map(|row| (Header::likeness(&row.cells, ruleset), row.cells.len())).max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(likeness).unwrap_or(b',');
    // A row of our own comes out by itself, unless a quotation mark has swallowed it.
    let mut rows: Vec<_> = rows(&format!("{text}\nend"), separator).collect();
    if let Some(last) = rows.pop().filter(|last| last.cells != ["end"]) {
        refuse!("import-error-open-quote", row = last.number);
    }
    let decimal_mark = match separator {
        b',' => Some('.'),
        b';' => Some(','),
        _ => None,
    };
    Ok(Worksheet { name: None, rows, decimal_mark })
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> + use<> {
    let text = without_space_before_quotes(text, separator);
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(std::io::Cursor::new(text.clone())).into_records();
    records.map_while(Result::ok).map(move |record| {
        // A record's position is that of the blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let blanks = text.iter().skip(byte).take_while(|&&byte| byte == b'\n').count();
        Row { number: line as usize + blanks, cells: record.iter().map(tidy).collect() }
    })
}

/// People type `a, "b, c"`, where CSV would take the quotation marks for text.
fn without_space_before_quotes(text: &str, separator: u8) -> Vec<u8> {
    let mut kept = Vec::with_capacity(text.len());
    let mut is_quoted = false;
    for byte in text.bytes() {
        if byte == b'"' {
            let end = kept.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1);
            let starts_cell = end == 0 || [separator, b'\n'].contains(&kept[end - 1]);
            if starts_cell && !is_quoted {
                kept.truncate(end);
            }
            is_quoted = !is_quoted && (starts_cell || kept.last() == Some(&b'"'));
        }
        kept.push(byte);
    }
    kept
}
