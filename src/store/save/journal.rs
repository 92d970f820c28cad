//! A save that is being played: its records on disk, and any that are waiting to get there.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::cache::Checkpoints;
use super::reader::{Ending, Position, Replay, StoredRecords, damaged, from_offset};
use super::writer::{Writer, write_new};
use super::{format, unused_path};
use crate::game::{Archive, Game, Played, Record, RecordNumber};
use crate::message::{Message, msg};
use crate::store::shown;

#[derive(Default)]
pub struct Journal {
    /// `None` for a game that is not stored, all of whose records wait.
    writer: Option<Writer>,
    position: Position,
    offsets: Vec<u64>,
    checkpoints: Checkpoints,
    /// The lines that have not been written, and the CRC of the last line of all.
    waiting: Vec<String>,
    chain: u32,
    fault: Option<Message>,
}

impl Journal {
    pub fn create(path: Option<&Path>, opening: Record) -> Result<(Self, Game), Message> {
        let (header, chain) = format::header();
        let (line, chain) = format::encode(1, &opening, chain)?;
        let Some(path) = path else {
            let mut game = Game::default();
            game.absorb(Arc::new(opening));
            return Ok((Self { waiting: vec![line], chain, ..Self::default() }, game));
        };
        write_new(path, |file| {
            file.write_all([&header, &line, format::CLOSING].concat().as_bytes())
        })?;
        Self::open(path).map(|(journal, game, _)| (journal, game))
    }

    /// Takes the lock and reads the game. Also gives what the GM should be told.
    pub fn open(path: &Path) -> Result<(Self, Game, Vec<Message>), Message> {
        let mut writer = Writer::open(path)?;
        let (Replay { game, position, offsets, checkpoints }, ending) =
            Replay::load(path, writer.file(), true)?;
        let records = game.history().records();
        let notice = match ending {
            Ending::Damaged(line) => return Err(damaged(path, line)),
            Ending::Torn(line) => {
                let aside = unused_path(path, "torn");
                write_new(&aside, |file| {
                    io::copy(&mut from_offset(writer.file(), position.offset)?, file).map(drop)
                })?;
                Some(msg!("notice-torn", path = shown(path), line = line, aside = shown(&aside)))
            }
            _ if writer.lock.records() > records => Some(msg!(
                "notice-shorter",
                path = shown(path),
                had = writer.lock.records(),
                has = records
            )),
            Ending::Open => {
                Some(msg!("notice-unclosed", path = shown(path), line = position.lines))
            }
            Ending::Closed => None,
        };
        writer.lock.note_records(records);
        let chain = position.chain;
        let mut journal =
            Self { writer: Some(writer), position, offsets, checkpoints, chain, ..Self::default() };
        if ending != Ending::Closed {
            journal.flush();
        }
        Ok((journal, game, notice.into_iter().collect()))
    }

    pub fn path(&self) -> Option<&Path> {
        self.writer.as_ref().map(|writer| writer.path.as_path())
    }

    /// Why the latest records are not on disk, for as long as they are not.
    pub fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    /// Hands a record to the operating system. `game` has absorbed it.
    pub fn append(&mut self, record: &Record, game: &Game) {
        match format::encode(game.history().records(), record, self.chain) {
            Ok((line, chain)) => {
                self.waiting.push(line);
                self.chain = chain;
                if self.flush() {
                    self.checkpoints.note(game, self.position);
                }
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// Writes all that waits, and tells whether the file now holds the whole game.
    pub fn flush(&mut self) -> bool {
        let Some(writer) = &mut self.writer else { return false };
        let ending = if self.position.is_mid_line { "\n" } else { "" };
        let bytes = ending.to_owned() + &self.waiting.concat();
        self.fault = writer.write_end(self.position.offset, bytes.as_bytes()).err();
        if let Some(fault) = &self.fault {
            tracing::error!("a write failed: {fault:?}");
            return false;
        }
        let mut offset = self.position.offset + ending.len() as u64;
        for line in self.waiting.drain(..) {
            self.offsets.push(offset);
            offset += line.len() as u64;
        }
        if !bytes.is_empty() {
            self.position.pass(bytes.as_bytes());
        }
        self.position.chain = self.chain;
        writer.lock.note_records(self.offsets.len() as RecordNumber);
        true
    }

    /// Has the disk and the snapshot catch up in the background.
    pub fn sync_soon(&mut self) {
        let Some(writer) = &mut self.writer else { return };
        if let Some(checkpoint) = self.checkpoints.unwritten.take() {
            let offsets = self.offsets[..checkpoint.records()].to_vec();
            writer.snapshot_soon(checkpoint, offsets);
        }
        if let Err(fault) = writer.sync_soon() {
            self.fault = Some(fault);
        }
    }

    /// Waits for the disk, and fails if anything is not on it.
    pub fn close(&mut self) -> Result<(), Message> {
        if self.fault.is_some() {
            self.flush();
        }
        let Some(writer) = &self.writer else { return Ok(()) };
        if let Some(checkpoint) = self.checkpoints.unwritten.take() {
            checkpoint.write(&writer.path, &self.offsets[..checkpoint.records()]);
        }
        writer.sync_now()?;
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// Writes the game to a new file and goes on there. If the old file can no longer be read,
    /// the new one starts from the present state, without the history.
    pub fn move_to(&mut self, path: &Path, game: &mut Game) -> Result<(), Message> {
        let is_whole = self
            .stored()
            .is_some_and(|old| old.scan(old.offsets.len() as u32, &mut |_, _| {}).is_ok());
        let (journal, moved) = match self.writer.as_ref().filter(|_| is_whole) {
            Some(old) => {
                write_new(path, |file| {
                    io::copy(&mut from_offset(old.file(), 0)?.take(self.position.offset), file)?;
                    let ending = if self.position.is_mid_line { "\n" } else { "" };
                    file.write_all(
                        [ending, &self.waiting.concat(), format::CLOSING].concat().as_bytes(),
                    )
                })?;
                Self::open(path).map(|(journal, game, _)| (journal, game))?
            }
            None => Self::create(Some(path), Record::opening(Played::snapshot(game.state())))?,
        };
        *self = journal;
        *game = moved;
        Ok(())
    }

    fn stored(&self) -> Option<StoredRecords<'_>> {
        self.writer.as_ref().map(|writer| StoredRecords {
            path: &writer.path,
            file: writer.file(),
            offsets: &self.offsets,
        })
    }
}

impl Archive for Journal {
    fn read(&self, number: RecordNumber) -> Result<Record, Message> {
        match (number as usize).checked_sub(self.offsets.len() + 1) {
            Some(place) => self.waiting.get(place).and_then(|line| format::decode(line.as_bytes())),
            None => self.stored().map(|stored| stored.read(number)).transpose()?,
        }
        .ok_or_else(|| msg!("error-no-record", number = number))
    }

    fn scan(
        &self,
        last: RecordNumber,
        visit: &mut dyn FnMut(RecordNumber, Record),
    ) -> Result<(), Message> {
        let written = last.min(self.offsets.len() as RecordNumber);
        self.stored().map(|stored| stored.scan(written, visit)).transpose()?;
        (written + 1..=last)
            .try_for_each(|number| self.read(number).map(|record| visit(number, record)))
    }
}
