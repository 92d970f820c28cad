//! A save's lines: each a RON struct that ends in a CRC-32, which chains from the line before.

use std::fmt::Write;

use crate::game::{Record, RecordNumber};
use crate::message::{Message, msg};

pub const VERSION: u32 = 1;
pub const CLOSING: &str = "]\n";
const HEADER_START: &str = "(game:\"tactus\",format:";
const SEAL: usize = ",crc:\"01234567\"),".len();

pub fn wall_clock() -> String {
    chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, true)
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

/// The CRC of a line without its ending, if it is the one that the line carries.
pub fn verify(line: &[u8], chain: u32) -> Option<u32> {
    let (body, seal) = line.split_at(line.len().checked_sub(SEAL)?);
    let crc = crc_after(chain, body);
    (seal == format!(",crc:\"{crc:08x}\"),").as_bytes()).then_some(crc)
}

/// The opening bracket and the header, and the header's CRC.
pub fn header() -> (String, u32) {
    let (line, crc) = seal(format!("{HEADER_START}{VERSION},created:\"{}\"", wall_clock()), 0);
    (format!("[\n{line}"), crc)
}

/// The format that a header line claims. It is read before the CRC, which a later one may change.
pub fn version(line: &[u8]) -> Option<u32> {
    let digits =
        line.strip_prefix(HEADER_START.as_bytes())?.split(|byte| !byte.is_ascii_digit()).next()?;
    std::str::from_utf8(digits).ok()?.parse().ok()
}

pub fn encode(number: RecordNumber, record: &Record, chain: u32) -> Result<(String, u32), Message> {
    let body =
        ron::to_string(record).map_err(|fault| msg!("error-encode", cause = fault.to_string()))?;
    let fields = body.get(1..body.len() - 1).unwrap_or_default();
    Ok(seal(format!("(n:{number},at:\"{}\",{fields}", wall_clock()), chain))
}

/// Reads a line that has been verified. Its number, time and CRC are not the record's concern.
pub fn decode(line: &[u8]) -> Option<Record> {
    let line = std::str::from_utf8(line).ok()?.trim_end();
    ron::from_str(line.strip_suffix(',')?).ok()
}

/// When a record was written.
pub fn written_at(line: &[u8]) -> Option<chrono::DateTime<chrono::FixedOffset>> {
    let at = line.split(|&byte| byte == b'"').nth(1)?;
    chrono::DateTime::parse_from_rfc3339(std::str::from_utf8(at).ok()?).ok()
}
