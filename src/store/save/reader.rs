//! Reading a save forwards. A reader takes only whole, verified lines and never writes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::batches::visit_records;
use super::cache::{self, Checkpoints};
use super::format;
use crate::assets::tokens::line_breaks;
use crate::game::{Archive, Game, Record, RecordNumber};
use crate::limits;
use crate::message::{Message, msg};
use crate::store::{file_fault, open_file, shown};

/// The end of what has been verified.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub offset: u64,
    pub lines: usize,
    /// The CRC that the last line carries.
    pub chain: u32,
    /// The CRC of all the bytes so far, as they are, which a snapshot is checked against.
    pub bytes_crc: u32,
    /// Whether the last line lacks its line ending.
    pub is_mid_line: bool,
}

impl Position {
    pub fn pass(&mut self, bytes: &[u8]) {
        self.offset += bytes.len() as u64;
        self.lines += line_breaks(bytes);
        self.bytes_crc = format::crc_after(self.bytes_crc, bytes);
        self.is_mid_line = !bytes.ends_with(b"\n");
    }
}

/// How a save's verified part ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Closed,
    /// With no closing bracket, which is no damage.
    Open,
    /// The last line, of this number, was cut short as it was written.
    Torn(usize),
    /// This line is bad, and more follows it.
    Damaged(usize),
}

/// Why a save is not whole.
#[derive(Debug)]
pub enum SaveFault {
    /// A repair may help.
    Damaged(Message),
    /// It cannot be opened, or is of a newer format.
    Unreadable(Message),
}

impl From<SaveFault> for Message {
    fn from(fault: SaveFault) -> Self {
        let (SaveFault::Damaged(cause) | SaveFault::Unreadable(cause)) = fault;
        cause
    }
}

/// A game as far as its save has been read.
#[derive(Default)]
pub struct Replay {
    pub game: Game,
    pub position: Position,
    /// Where each record starts.
    pub offsets: Vec<u64>,
    pub checkpoints: Checkpoints,
}

fn trimmed(line: &[u8]) -> &[u8] {
    line.trim_ascii()
}

impl Replay {
    /// Reads a whole save, from its snapshot on if `use_cache` and that still fits it.
    pub fn load(path: &Path, file: &File, use_cache: bool) -> Result<(Self, Ending), SaveFault> {
        let fault = |fault| SaveFault::Unreadable(file_fault(path, &fault));
        let cached = use_cache.then(|| cache::load(path, file)).flatten();
        let mut replay = match cached {
            Some(replay) => replay,
            None => Self { position: read_header(path, file)?, ..Self::default() },
        };
        let ending = replay.read_on(file).map_err(fault)?;
        match ending {
            Ending::Closed | Ending::Open | Ending::Torn(_) if replay.offsets.is_empty() => {
                Ok((replay, Ending::Damaged(3)))
            }
            ending => Ok((replay, ending)),
        }
    }

    /// Takes in every good record after the position.
    pub fn read_on(&mut self, file: &File) -> io::Result<Ending> {
        visit_records(file, self.position, usize::MAX, &mut |record, line| {
            self.offsets.push(line.start.offset);
            self.position = line.end;
            self.game.absorb(Arc::new(record));
            self.checkpoints.note(&self.game, self.position);
        })
    }
}

/// Tells whether there was one. A line past the limit comes in pieces, none of which verifies.
pub fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(input.take(limits::RECORD_MB << 20).read_until(b'\n', line)? > 0)
}

/// Where the lines of a save are, found by their CRCs alone, which is quick.
pub struct Outline {
    /// The end of its last good record.
    pub position: Position,
    pub offsets: Vec<u64>,
    /// Whether nothing follows that but the closing bracket.
    pub is_whole: bool,
}

impl Outline {
    pub fn of(path: &Path, file: &File) -> Option<Self> {
        let mut start = read_header(path, file).ok()?;
        let mut outline = Self { position: start, offsets: Vec::new(), is_whole: true };
        let mut input = from_offset(file, start.offset).ok()?;
        let mut line = Vec::new();
        while outline.is_whole && read_line(&mut input, &mut line).ok()? {
            let offset = start.offset;
            start.pass(&line);
            match format::verify(trimmed(&line), start.chain) {
                Some(chain) => {
                    start.chain = chain;
                    outline.position = start;
                    outline.offsets.push(offset);
                }
                None => outline.is_whole = matches!(trimmed(&line), b"" | b"]"),
            }
        }
        Some(outline)
    }
}

pub fn from_offset(mut file: &File, offset: u64) -> io::Result<BufReader<&File>> {
    file.seek(SeekFrom::Start(offset))?;
    Ok(BufReader::with_capacity(1 << 16, file))
}

fn read_header(path: &Path, file: &File) -> Result<Position, SaveFault> {
    const LONGEST: u64 = 4096;
    let fault = |fault| SaveFault::Unreadable(file_fault(path, &fault));
    let mut input = from_offset(file, 0).map_err(fault)?.take(LONGEST);
    let mut position = Position::default();
    let mut is_open = false;
    loop {
        let mut line = Vec::new();
        let length = input.read_until(b'\n', &mut line).map_err(fault)?;
        let text = trimmed(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line));
        let number = position.lines + 1;
        position.pass(&line);
        match (text, is_open) {
            (b"", _) if length > 0 => {}
            (b"[", false) => is_open = true,
            (header, true)
                if format::version(header).is_some_and(|version| version > format::VERSION) =>
            {
                let version = format::version(header).unwrap_or_default();
                let cause = msg!("error-newer-format", path = shown(path), version = version);
                return Err(SaveFault::Unreadable(cause));
            }
            (header, true) if format::version(header).is_some() => {
                position.chain = format::verify(header, 0)
                    .ok_or_else(|| SaveFault::Damaged(damaged(path, number)))?;
                return Ok(position);
            }
            _ => {
                let cause = msg!("error-no-save", path = shown(path), line = number);
                return Err(SaveFault::Damaged(cause));
            }
        }
    }
}

pub fn damaged(path: &Path, line: usize) -> Message {
    msg!("error-damaged", path = shown(path), line = line)
}

/// The records of a file that has been verified, by where they start.
pub struct StoredRecords<'a> {
    pub path: &'a Path,
    pub file: &'a File,
    pub offsets: &'a [u64],
}

impl StoredRecords<'_> {
    fn changed(&self) -> Message {
        msg!("error-save-changed", path = shown(self.path))
    }

    pub fn written_at(&self, number: RecordNumber) -> Option<chrono::DateTime<chrono::Local>> {
        format::written_at(&self.line(number)?).map(Into::into)
    }

    fn line(&self, number: RecordNumber) -> Option<Vec<u8>> {
        let mut file = self.file;
        file.seek(SeekFrom::Start(*self.offsets.get((number as usize).checked_sub(1)?)?)).ok()?;
        let mut line = Vec::new();
        read_line(&mut BufReader::with_capacity(2048, file), &mut line).ok()?;
        (format::number(trimmed(&line)) == Some(number)).then_some(line)
    }
}

impl Archive for StoredRecords<'_> {
    fn read(&self, number: RecordNumber) -> Result<Record, Message> {
        self.line(number)
            .and_then(|line| format::decode(trimmed(&line)))
            .ok_or_else(|| self.changed())
    }

    /// It verifies them again, since an editor may have written to the file since.
    fn scan(
        &self,
        last: RecordNumber,
        visit: &mut dyn FnMut(RecordNumber, Record),
    ) -> Result<(), Message> {
        let start = read_header(self.path, self.file)?;
        let mut visited = 0;
        let read = visit_records(self.file, start, last as usize, &mut |record, _| {
            visited += 1;
            visit(visited, record);
        });
        read.map_err(|fault| file_fault(self.path, &fault))?;
        if visited == last { Ok(()) } else { Err(self.changed()) }
    }
}

/// A game read without its lock, which can follow another process's writes.
pub struct Follower {
    path: PathBuf,
    file: same_file::Handle,
    replay: Replay,
    ending: Ending,
}

impl Follower {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let file = open_file(path).and_then(same_file::Handle::from_file);
        let file = file.map_err(|fault| file_fault(path, &fault))?;
        match Replay::load(path, file.as_file(), true)? {
            (_, Ending::Damaged(line)) => Err(damaged(path, line)),
            (replay, ending) => Ok(Self { path: path.to_owned(), file, replay, ending }),
        }
    }

    pub fn game(&self) -> &Game {
        &self.replay.game
    }

    pub fn archive(&self) -> StoredRecords<'_> {
        StoredRecords { path: &self.path, file: self.file.as_file(), offsets: &self.replay.offsets }
    }

    /// Says so if the last line was left out.
    pub fn notice(&self) -> Option<Message> {
        let Ending::Torn(line) = self.ending else { return None };
        Some(msg!("notice-torn-skipped", path = shown(&self.path), line = line))
    }

    pub fn last_played(&self) -> Option<chrono::DateTime<chrono::Local>> {
        self.archive().written_at(self.game().history().records())
    }

    /// Reads what has been written since, and tells whether the game has changed.
    pub fn catch_up(&mut self) -> Result<bool, Message> {
        let fault = |fault| file_fault(&self.path, &fault);
        let now = same_file::Handle::from_path(&self.path).map_err(fault)?;
        let before = self.replay.position;
        let length = now.as_file().metadata().map_err(fault)?.len();
        if now == self.file && length >= before.offset {
            self.ending = self.replay.read_on(self.file.as_file()).map_err(fault)?;
            if !matches!(self.ending, Ending::Damaged(_)) {
                return Ok(self.replay.position != before);
            }
        }
        *self = Self::open(&self.path)?;
        Ok(true)
    }
}
