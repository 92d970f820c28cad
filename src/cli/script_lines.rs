//! A script's lines as they arrive, so that a program can feed them one by one.

use std::io::{self, BufRead, Cursor};
use std::path::Path;

use crate::limits;
use crate::message::Message;
use crate::store::{decode, file_fault, read_up_to, too_large};

/// In bytes. Past it, a line has too many characters in any encoding.
const LONGEST: usize = 4 * limits::LINE_CHARS + 8;

#[derive(Debug, PartialEq)]
pub enum Line {
    Whole(String),
    TooLong,
}

/// A line ends in LF, CRLF or CR.
pub struct ScriptLines {
    input: Box<dyn BufRead>,
    /// Whether the last line ended in a CR, to which an LF would belong. Looking ahead for that
    /// would hold the line back.
    is_after_cr: bool,
}

impl ScriptLines {
    pub fn of(path: &Path, mut input: Box<dyn BufRead>) -> Result<Self, Message> {
        let fault = |fault| file_fault(path, &fault);
        if matches!(input.fill_buf().map_err(fault)?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            let utf16 = read_up_to(input, limits::IMPORT_MB).map_err(fault)?;
            let utf16 = utf16.ok_or_else(|| too_large(path, limits::IMPORT_MB))?;
            input = Box::new(Cursor::new(decode(&utf16)));
        }
        Ok(Self { input, is_after_cr: false })
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            let Some(&first) = bytes.first() else {
                return Ok((!line.is_empty()).then(|| Line::Whole(decode(&line))));
            };
            if std::mem::take(&mut self.is_after_cr) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(bytes.len());
            line.extend_from_slice(&bytes[..length]);
            self.is_after_cr = bytes.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if line.len() > LONGEST {
                if !decode(&line).trim_start().starts_with('#') {
                    return Ok(Some(Line::TooLong));
                }
                // A comment may be of any length.
                line = b"#".to_vec();
            }
            if end.is_some() {
                return Ok(Some(Line::Whole(decode(&line))));
            }
        }
    }
}

impl Iterator for ScriptLines {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Cursor};

    use super::{LONGEST, Line, ScriptLines};

    fn lines(script: &str) -> Vec<Line> {
        // So small a buffer cuts every CRLF in two somewhere.
        let input = BufReader::with_capacity(3, Cursor::new(script.to_owned()));
        ScriptLines::of("-".as_ref(), Box::new(input)).unwrap().map(Result::unwrap).collect()
    }

    #[test]
    fn every_line_ending_gives_the_same_lines() {
        let wanted = ["# setup", "add Wolf", "", "tick"].map(|line| Line::Whole(line.into()));
        for ending in ["\n", "\r\n", "\r"] {
            assert_eq!(lines(&"# setup\nadd Wolf\n\ntick".replace('\n', ending)), wanted);
        }
    }

    #[test]
    fn only_a_comment_may_be_of_any_length() {
        let spaces = " ".repeat(LONGEST);
        assert_eq!(lines(&format!("tick{spaces}5"))[0], Line::TooLong);
        assert_eq!(lines(&format!("#{spaces}tick 5\rtick"))[1..], [Line::Whole("tick".into())]);
    }
}
