//! CSV and TSV, in any encoding and with any separator, to rows of cells.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::LazyLock;

use csv::StringRecord;
use regex_lite::Regex;

use super::grid::{Excess, Grid};
use super::header::Header;
use super::{Options, tidy};
use crate::command::refuse;
use crate::limits;
use crate::message::Message;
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
    let text = without_colours(&text);
    // Old programs end a file with Ctrl-Z, and some pad it with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        refuse!("import-error-format");
    }
    if text.trim().is_empty() {
        refuse!("import-error-empty");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Text that was copied from a terminal may keep its colours.
fn without_colours(text: &str) -> Cow<'_, str> {
    static COLOUR: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*m").ok());
    let colour = if text.contains('\x1b') { COLOUR.as_ref() } else { None };
    colour.map_or(text.into(), |colour| colour.replace_all(text, ""))
}

/// The separator is the one that gives the best header.
pub fn read(text: &str, options: &Options, grid: &mut Grid) -> Result<(), Message> {
    if text.split('\n').any(|line| line.len() as u64 > limits::ENTRY_MB << 20) {
        return Err(Excess::RowLength.into());
    }
    let likeness = |&separator: &u8| {
        let top = records(start_of(text), separator).take(Header::DEPTH).map(|(_, record)| {
            let cells: Vec<_> = record.iter().take(limits::IMPORT_COLUMNS).map(tidy).collect();
            (Header::likeness(&cells, options), record.len())
        });
        top.max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(likeness).unwrap_or(b',');
    // A row of our own comes out by itself, unless a quotation mark has swallowed it.
    let mut records = records(&[text, "\nend"].concat(), separator).peekable();
    while let Some((row, record)) = records.next() {
        if records.peek().is_none() {
            if record != ["end"][..] {
                refuse!("import-error-open-quote", row = row + 1);
            }
            break;
        }
        for (column, cell) in record.iter().enumerate() {
            grid.put(row, column, cell)?;
        }
        grid.widen(row, record.len())?;
    }
    let decimal_mark = match separator {
        b',' => Some('.'),
        b';' => Some(','),
        _ => None,
    };
    grid.end_sheet(None, decimal_mark);
    Ok(())
}

/// Enough to find the header in.
fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(2 * (limits::ENTRY_MB << 20) as usize)]
}

/// Each with its line, from 0.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> + use<> {
    let text: Rc<[u8]> = without_space_before_quotes(text, separator).into();
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(std::io::Cursor::new(text.clone())).into_records();
    records.map_while(Result::ok).map(move |record| {
        // A record's position is that of the blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let blanks = text.iter().skip(byte).take_while(|&&byte| byte == b'\n').count();
        (line as usize + blanks - 1, record)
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
