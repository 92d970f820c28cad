//! A save's records in order. Their lines are verified one after another, but decoded a batch at a
//! time: that is most of the work, and a long save shares it among the cores.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::format;
use super::reader::{Ending, Position, from_offset, read_line};
use crate::game::Record;

/// More records than follow a snapshot, so that resuming a game starts no thread.
const BATCH_LINES: usize = 512;
/// Bounds what a batch of long records holds in memory.
const BATCH_BYTES: u64 = 1 << 20;

/// Where a record's line is.
#[derive(Clone, Copy)]
pub struct LinePlace {
    pub start: Position,
    pub end: Position,
}

struct VerifiedLine {
    place: LinePlace,
    record: Vec<u8>,
}

struct Lines<'a> {
    input: BufReader<&'a File>,
    /// The end of what has been read, blank lines included.
    position: Position,
    /// How many more records are wanted.
    wanted: usize,
    ending: Option<Ending>,
}

/// Visits each good record after `from`, but no more than `most`, and tells what ended them.
pub fn visit_records(
    file: &File,
    from: Position,
    most: usize,
    visit: &mut dyn FnMut(Record, LinePlace),
) -> io::Result<Ending> {
    let input = from_offset(file, from.offset)?;
    let mut lines = Lines { input, position: from, wanted: most, ending: None };
    loop {
        let batch = lines.next_batch()?;
        for (line, record) in batch.iter().zip(decode_all(&batch)) {
            match record {
                Some(record) => visit(record, line.place),
                // A line that verifies was written whole, whatever it holds.
                None => return Ok(Ending::Damaged(line.place.start.lines + 1)),
            }
        }
        if let Some(ending) = lines.ending {
            return Ok(ending);
        }
    }
}

fn decode_all(batch: &[VerifiedLine]) -> Vec<Option<Record>> {
    let decode = |line: &VerifiedLine| format::decode_record(&line.record);
    if batch.len() == BATCH_LINES {
        batch.par_iter().map(decode).collect()
    } else {
        batch.iter().map(decode).collect()
    }
}

impl Lines<'_> {
    fn next_batch(&mut self) -> io::Result<Vec<VerifiedLine>> {
        let mut batch = Vec::new();
        let mut line = Vec::new();
        let far_enough = self.position.offset + BATCH_BYTES;
        while batch.len() < BATCH_LINES && self.position.offset < far_enough {
            if self.wanted == 0 || !read_line(&mut self.input, &mut line)? {
                self.ending = Some(Ending::Open);
                break;
            }
            let start = self.position;
            self.position.pass(&line);
            let text = line.trim_ascii();
            if text.is_empty() {
                continue;
            }
            let Some(chain) = format::verify(text, start.chain) else {
                self.ending = Some(ending_at(text, start.lines + 1, &mut self.input));
                break;
            };
            self.position.chain = chain;
            self.wanted -= 1;
            let place = LinePlace { start, end: self.position };
            batch.push(VerifiedLine { place, record: format::record_in(text) });
        }
        Ok(batch)
    }
}

/// How a save ends whose line of this number is no record.
fn ending_at(line: &[u8], number: usize, rest: impl BufRead) -> Ending {
    let is_blank = |byte: u8| byte.is_ascii_whitespace() || byte == 0;
    let is_last = rest.bytes().map_while(Result::ok).all(is_blank);
    match (line == b"]", is_last) {
        (true, true) => Ending::Closed,
        (true, false) => Ending::Damaged(number + 1),
        (false, true) => Ending::Torn(number),
        (false, false) => Ending::Damaged(number),
    }
}
