//! A save's lines: each a RON struct that ends in a CRC-32, which chains from the line before.

use std::fmt::Write;

use chrono::{DateTime, SecondsFormat, Utc};

use crate::game::{Record, RecordNumber};
use crate::limits;
use crate::message::{Message, msg};

pub const VERSION: u32 = 1;
pub const CLOSING: &str = "]\n";
const HEADER_START: &str = "(game:\"tactus\",format:";
const USUAL_LINE: usize = 1_000;
const SEAL: usize = ",crc:\"01234567\"),".len();

fn wall_clock() -> String {
    Utc::now().to_rfc3339_opts(SecondsFormat::Secs, true)
}

pub fn crc_after(crc: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(crc);
    hasher.update(bytes);
    hasher.finalize()
}

/// Ends a line, and gives its CRC.
fn seal(mut line: String, chain: u32) -> (String, u32) {
    let crc = crc_after(chain, line.as_bytes());
    let _ = writeln!(line, ",crc:\"{crc:08x}\"),");
    (line, crc)
}

/// A line without its ending, as what its CRC covers and the CRC that it carries.
pub fn unseal(line: &[u8]) -> Option<(&[u8], u32)> {
    let (body, seal) = line.split_at(line.len().checked_sub(SEAL)?);
    let digits = seal.strip_prefix(b",crc:\"")?.strip_suffix(b"\"),")?;
    if !digits.iter().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
        return None;
    }
    Some((body, u32::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()?))
}

/// The CRC of a line without its ending, if it is the one that the line carries.
pub fn verify(line: &[u8], chain: u32) -> Option<u32> {
    let (body, carried) = unseal(line)?;
    (crc_after(chain, body) == carried).then_some(carried)
}

/// The end of a save's lines, which the next one follows on from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chain {
    pub records: RecordNumber,
    pub crc: u32,
}

impl Chain {
    /// The opening bracket and the header of a new save.
    pub fn start() -> (Self, String) {
        let (line, crc) = seal(format!("{HEADER_START}{VERSION},created:\"{}\"", wall_clock()), 0);
        (Self { records: 0, crc }, format!("[\n{line}"))
    }

    /// The line of the next record.
    pub fn line(&mut self, record: &Record) -> Result<String, Message> {
        self.line_at(record, Utc::now())
    }

    pub fn line_at(&mut self, record: &Record, at: DateTime<Utc>) -> Result<String, Message> {
        let number = self.records + 1;
        let mut line = String::with_capacity(USUAL_LINE);
        let _ =
            write!(line, "(n:{number},at:\"{}\"", at.to_rfc3339_opts(SecondsFormat::Secs, true));
        let head = line.len();
        ron::ser::to_writer(&mut line, record)
            .map_err(|fault| msg!("error-encode", cause = fault.to_string()))?;
        // The record's fields join those of the line, less their own brackets.
        line.replace_range(head..=head, ",");
        line.pop();
        let (line, crc) = seal(line, self.crc);
        if line.len() as u64 > limits::RECORD_MB << 20 {
            return Err(msg!("error-record-size", limit = limits::RECORD_MB as i64));
        }
        *self = Self { records: number, crc };
        Ok(line)
    }
}

/// The format that a header line claims. It is read before the CRC, which a later one may change.
pub fn version(line: &[u8]) -> Option<u32> {
    let digits =
        line.strip_prefix(HEADER_START.as_bytes())?.split(|byte| !byte.is_ascii_digit()).next()?;
    std::str::from_utf8(digits).ok()?.parse().ok()
}

/// The number that a record's line claims.
pub fn number(line: &[u8]) -> Option<RecordNumber> {
    let digits = line.strip_prefix(b"(n:")?.split(|&byte| byte == b',').next()?;
    std::str::from_utf8(digits).ok()?.parse().ok()
}

/// Reads a whole line. Its number, time and CRC are not the record's concern.
pub fn decode(line: &[u8]) -> Option<Record> {
    let line = std::str::from_utf8(line).ok()?.trim_end();
    decode_record(line.strip_suffix(',')?.as_bytes())
}

/// A verified line less its number, time and CRC, which `ron` is slow to pass over.
pub fn record_in(line: &[u8]) -> Vec<u8> {
    let body = &line[..line.len().saturating_sub(SEAL)];
    let after_time = body.splitn(3, |&byte| byte == b'"').nth(2);
    match after_time.and_then(|rest| rest.strip_prefix(b",kind:")) {
        Some(rest) => [b"(kind:", rest, b")"].concat(),
        None => [body, b")"].concat(),
    }
}

pub fn decode_record(record: &[u8]) -> Option<Record> {
    ron::de::from_bytes(record).ok()
}

/// When a record was written.
pub fn written_at(line: &[u8]) -> Option<DateTime<Utc>> {
    let at = line.split(|&byte| byte == b'"').nth(1)?;
    DateTime::parse_from_rfc3339(std::str::from_utf8(at).ok()?).ok().map(Into::into)
}
