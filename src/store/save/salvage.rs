//! Making a whole save out of a damaged one, line by line.
//!
//! A line is checked against the CRC that the line before it carries, so damage to one casts no
//! doubt on the next. A record holds the resulting values of its rows, so it can be applied even
//! though an earlier one is lost.

use std::collections::BTreeSet;
use std::io::{self, BufRead, Write};

use chrono::{DateTime, Utc};

use super::format::{self, CLOSING, Chain};
use super::reader::read_line;
use super::soundness::{drop_again, drop_strangers, flaw, raise_serial};
use crate::game::{Played, Record, RecordKind, RecordNumber};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::LogLine;
use crate::store::decode;
use crate::world::{CreatureId, Rows};

/// How many lost records in a row are each given an empty step, so that a later undo or amend
/// still counts back to the right one.
const MOST_STAND_INS: RecordNumber = 1_000;

pub struct Salvage<W> {
    output: W,
    found: Salvaged,
    /// The number of the line that is being read.
    line: usize,
    /// The CRCs that the next line may follow on from: the one that the last line carries, and
    /// the one that its text gives.
    crcs: [u32; 2],
    /// The CRC of the last record that was taken, for when a stray line has come between.
    taken_crc: u32,
    /// The number that the last record had in the old save.
    last: RecordNumber,
    /// Lines since that record that could not be read. They account for as many missing numbers.
    unreadable: RecordNumber,
    /// A record whose number jumps and whose CRC fails. The next line tells which is at fault.
    doubtful: Option<Line>,
    /// Whether every record so far is as it was written, and so needs no checking.
    is_intact: bool,
    strangers: BTreeSet<CreatureId>,
}

#[derive(Default)]
pub struct Salvaged {
    pub chain: Chain,
    pub state: State,
    pub kept: RecordNumber,
    /// How many records were left out, or missing.
    pub lost: RecordNumber,
    pub remarks: Vec<Remark>,
}

/// What was done about some lines of the old save.
pub struct Remark {
    first: usize,
    last: usize,
    what: Message,
}

impl Remark {
    pub fn message(&self) -> Message {
        let lines = match self.last - self.first {
            0 => msg!("repair-line", line = self.first),
            _ => msg!("repair-lines", first = self.first, last = self.last),
        };
        msg!("repair-remark", lines = lines, what = self.what.clone())
    }
}

struct Line {
    place: usize,
    number: Option<RecordNumber>,
    at: DateTime<Utc>,
    record: Record,
    crc: u32,
    is_verified: bool,
}

impl<W: Write> Salvage<W> {
    pub fn to(mut output: W) -> io::Result<Self> {
        let (chain, header) = Chain::start();
        output.write_all(header.as_bytes())?;
        Ok(Self {
            output,
            found: Salvaged { chain, ..Salvaged::default() },
            line: 0,
            crcs: [0; 2],
            taken_crc: 0,
            last: 0,
            unreadable: 0,
            doubtful: None,
            is_intact: true,
            strangers: BTreeSet::new(),
        })
    }

    pub fn read(&mut self, mut input: impl BufRead) -> io::Result<()> {
        let mut line = Vec::new();
        while read_line(&mut input, &mut line)? {
            self.line += 1;
            self.read_one(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii())?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Salvaged> {
        self.settle_doubt(None)?;
        self.found.lost += self.unreadable;
        self.output.write_all(CLOSING.as_bytes())?;
        self.output.flush()?;
        Ok(self.found)
    }

    fn read_one(&mut self, text: &[u8]) -> io::Result<()> {
        if matches!(text, b"" | b"[" | b"]") {
            return Ok(());
        }
        let mut chains = self.crcs.into_iter().chain([self.taken_crc]);
        let is_verified = chains.any(|crc| format::verify(text, crc).is_some());
        let crcs = format::unseal(text)
            .map(|(body, carried)| [carried, format::crc_after(self.crcs[0], body)]);
        // An editor may have changed the encoding, too.
        let Some(record) = format::decode(decode(text).as_bytes()) else {
            self.crcs = crcs.unwrap_or(self.crcs);
            return self.leave_out(text, is_verified);
        };
        let number = format::number(text);
        self.settle_doubt(number)?;
        let is_old = number.is_some_and(|number| number <= self.last);
        let at = format::written_at(text).unwrap_or_else(Utc::now);
        let crc = crcs.map_or(0, |[carried, _]| carried);
        let line = Line { place: self.line, number, at, record, crc, is_verified };
        let is_next = number == self.last.checked_add(self.unreadable + 1);
        if is_old && is_verified {
            self.remark(self.line, msg!("repair-repeated"));
        } else if is_next || is_verified {
            self.take(line)?;
        } else {
            self.doubtful = Some(line);
        }
        self.crcs = crcs.unwrap_or(self.crcs);
        Ok(())
    }

    fn leave_out(&mut self, text: &[u8], is_verified: bool) -> io::Result<()> {
        let is_header = self.last == 0 && !text.starts_with(b"(n:");
        if is_header {
            if !is_verified {
                self.remark(self.line, msg!("repair-header"));
            }
            return Ok(());
        }
        self.settle_doubt(format::number(text))?;
        self.unreadable += 1;
        let what = match commands_in(text) {
            Some(commands) => msg!("repair-unreadable-step", commands = commands),
            None => msg!("repair-unreadable"),
        };
        self.remark(self.line, what);
        Ok(())
    }

    /// `next` is the number of the line after the doubtful one.
    fn settle_doubt(&mut self, next: Option<RecordNumber>) -> io::Result<()> {
        let Some(mut line) = self.doubtful.take() else { return Ok(()) };
        let expected = self.last.saturating_add(self.unreadable + 1);
        if next == expected.checked_add(1) || line.number.is_none() {
            // It stands where it should, so its number is what was damaged.
            line.number = Some(expected);
        }
        if line.number.is_some_and(|number| number <= self.last) {
            self.remark(line.place, msg!("repair-repeated"));
            return Ok(());
        }
        self.take(line)
    }

    fn take(&mut self, line: Line) -> io::Result<()> {
        let number = line.number.unwrap_or(self.last.saturating_add(1));
        let skipped = number.saturating_sub(self.last).saturating_sub(1);
        let unreadable = std::mem::take(&mut self.unreadable);
        self.last = number;
        self.taken_crc = line.crc;
        if self.found.kept == 0 && line.record.kind != RecordKind::Start {
            // With the first record went the ruleset.
            return Ok(());
        }
        if skipped > unreadable {
            self.remark(line.place, msg!("repair-missing", count = skipped - unreadable));
        }
        self.stand_in(skipped, line.at)?;
        // After a lost line there may be no CRC to check this one against.
        let is_edited = !line.is_verified && skipped == 0 && unreadable == 0;
        self.is_intact &= line.is_verified && skipped == 0;
        match self.made_sound(line.record, line.place) {
            Ok(record) => {
                if is_edited {
                    self.remark(line.place, msg!("repair-edited"));
                }
                self.found.kept += 1;
                self.write(&record, line.at)
            }
            Err(what) => {
                self.remark(line.place, what);
                self.stand_in(u32::from(self.found.kept > 0), line.at)
            }
        }
    }

    /// Applies a record, less whatever in it builds on what was lost. If the state would still be
    /// unsound, it is not applied.
    fn made_sound(&mut self, mut record: Record, place: usize) -> Result<Record, Message> {
        if self.is_intact {
            record.apply_to(&mut self.found.state);
            return Ok(record);
        }
        let before = &self.found.state;
        let mut after = before.clone();
        record.apply_to(&mut after);
        let unmended = after.clone();
        let strangers = drop_strangers(&mut after);
        drop_again(&mut after, &self.strangers);
        raise_serial(&mut after);
        // A flaw that the intact records already had is not the damage's doing.
        if let Some(flaw) = flaw(&after).filter(|_| flaw(before).is_none()) {
            return Err(msg!("repair-unsound", commands = record.lines.join("; "), flaw = flaw));
        }
        let mut is_mended = false;
        unmended.diff(&after, &mut |_| is_mended = true);
        if is_mended {
            record.changes.clear();
            before.diff(&after, &mut |change| record.changes.push(change));
        }
        self.found.state = after;
        for id in strangers {
            if self.strangers.insert(id) {
                let name = name_in(&record, id).unwrap_or("?");
                self.remark(place, msg!("repair-stranger", name = name));
            }
        }
        Ok(record)
    }

    fn stand_in(&mut self, count: RecordNumber, at: DateTime<Utc>) -> io::Result<()> {
        self.found.lost = self.found.lost.saturating_add(count);
        for _ in 0..count.min(MOST_STAND_INS) {
            let log = vec![LogLine::Gm(self.found.state.now(), msg!("log-lost-step"))];
            let empty = Record::opening(Played { log, ..Played::default() });
            self.write(&Record { kind: RecordKind::Step, ..empty }, at)?;
        }
        Ok(())
    }

    fn write(&mut self, record: &Record, at: DateTime<Utc>) -> io::Result<()> {
        let line = self.found.chain.line_at(record, at).map_err(|_| io::ErrorKind::FileTooLarge)?;
        self.output.write_all(line.as_bytes())
    }

    /// The same remark about lines in a row is made once.
    fn remark(&mut self, line: usize, what: Message) {
        match self.found.remarks.last_mut() {
            Some(last) if last.what == what && last.last + 1 == line => last.last = line,
            _ => self.found.remarks.push(Remark { first: line, last: line, what }),
        }
    }
}

/// The first command of a line that is no longer RON, as far as it can be made out.
fn commands_in(line: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(line);
    let (_, rest) = text.split_once("lines:[\"")?;
    let command = rest.split("\"]").next()?.replace("\\\"", "").replace("\",\"", "; ");
    Some(command.chars().take(80).collect())
}

/// What a record's log calls a creature.
fn name_in(record: &Record, id: CreatureId) -> Option<&str> {
    fn find(arg: &Arg, id: CreatureId) -> Option<&str> {
        match arg {
            Arg::Who(own, name) if *own == id.0 => Some(name),
            Arg::Phrase(message) => message.args.iter().find_map(|(_, arg)| find(arg, id)),
            Arg::List(items) => items.iter().find_map(|item| find(item, id)),
            _ => None,
        }
    }
    record.log.iter().flat_map(|line| &line.message().args).find_map(|(_, arg)| find(arg, id))
}
