//! A save that is being played: its records on disk, and any that are waiting to get there.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::background::{Alert, Job};
use super::cache::Checkpoints;
use super::copy::Original;
use super::format::{self, Chain};
use super::lock::Lock;
use super::reader::{Ending, Outline, Position, Replay, StoredRecords, damaged, from_offset};
use super::rescue::Rescue;
use super::unused_path;
use super::writer::{Writer, write_new};
use crate::game::{Archive, Game, Record, RecordNumber};
use crate::message::{Message, msg};
use crate::store::shown;

#[derive(Default)]
pub struct Journal {
    /// `None` for a game that is not stored, all of whose records wait.
    writer: Option<Writer>,
    position: Position,
    offsets: Vec<u64>,
    checkpoints: Checkpoints,
    /// The lines that have not been written.
    waiting: Vec<String>,
    /// The end of all the lines, written or not.
    chain: Chain,
    write_fault: Option<Message>,
    /// Why a record has no line. No later one can follow it in this file.
    missing_line: Option<Message>,
    rescue: Rescue,
}

impl Journal {
    pub fn create(path: Option<&Path>, opening: Record) -> Result<(Self, Game), Message> {
        let (mut chain, header) = Chain::start();
        let line = chain.line(&opening)?;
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
        let chain = Chain { records, crc: position.chain };
        let mut journal =
            Self { writer: Some(writer), position, offsets, checkpoints, chain, ..Self::default() };
        if ending != Ending::Closed {
            journal.write_waiting();
        }
        Ok((journal, game, notice.into_iter().collect()))
    }

    pub fn path(&self) -> Option<&Path> {
        self.writer.as_ref().map(|writer| writer.path.as_path())
    }

    /// For a game that plays on when it cannot be saved: it is then kept in one of these folders.
    /// `alert` is called from another thread when [`Journal::fault`] has something new.
    pub fn guard(&mut self, rescue_folders: Vec<PathBuf>, alert: Alert) {
        self.rescue = Rescue::in_one_of(rescue_folders);
        if let Some(writer) = &mut self.writer {
            writer.alert = Some(alert);
        }
    }

    /// Why the latest records are not on disk, for as long as they are not.
    pub fn fault(&self) -> Option<&Message> {
        let sync_fault = self.writer.as_ref().and_then(Writer::sync_fault);
        self.missing_line.as_ref().or(self.write_fault.as_ref()).or(sync_fault)
    }

    /// Hands a record to the operating system. `game` has absorbed it.
    pub fn append(&mut self, record: &Record, game: &Game) {
        if self.missing_line.is_none() {
            match self.chain.line(record) {
                Ok(line) => self.waiting.push(line),
                Err(fault) => self.missing_line = Some(fault),
            }
        }
        if self.flush() {
            self.checkpoints.note(game, self.position);
        } else if let Some(writer) = &self.writer {
            let original =
                Original { writer, written: self.position, waiting: &self.waiting, game };
            self.rescue.follow(record, &original);
        }
    }

    /// Writes all that waits, and tells whether the file now holds the whole game.
    pub fn flush(&mut self) -> bool {
        if self.writer.is_none() {
            return false;
        }
        self.write_waiting();
        if self.write_fault.is_none() {
            self.write_fault = self.mend_failed_sync().err();
        }
        match self.fault() {
            Some(fault) => tracing::error!("a write failed: {fault:?}"),
            None => self.rescue.discard(),
        }
        self.fault().is_none()
    }

    fn write_waiting(&mut self) {
        self.write_fault = self.expect_own_file().and_then(|()| self.write_end()).err();
    }

    fn write_end(&mut self) -> Result<(), Message> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        let ending = if self.position.is_mid_line { "\n" } else { "" };
        let bytes = match &self.waiting[..] {
            [only] if ending.is_empty() => Cow::from(only),
            lines => Cow::from(ending.to_owned() + &lines.concat()),
        };
        writer.write_end(self.position.offset, bytes.as_bytes())?;
        let mut offset = self.position.offset + ending.len() as u64;
        for line in &self.waiting {
            self.offsets.push(offset);
            offset += line.len() as u64;
        }
        if !bytes.is_empty() {
            self.position.pass(bytes.as_bytes());
        }
        self.waiting.clear();
        self.position.chain = self.chain.crc;
        writer.lock.note_records(self.offsets.len() as RecordNumber);
        Ok(())
    }

    /// Reads the file only if something else has touched it.
    fn expect_own_file(&mut self) -> Result<(), Message> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        if writer.is_still_refused() {
            return Err(writer.changed());
        }
        if writer.is_untouched() { Ok(()) } else { self.read_back() }
    }

    /// Takes whatever file is at the path, if it has just the records that were written. A sync
    /// tool may have put a copy there, or an editor changed its line endings.
    fn read_back(&mut self) -> Result<(), Message> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        let path = writer.path.clone();
        let is_same = |found: &Outline| {
            found.is_whole
                && found.position.chain == self.position.chain
                && found.offsets.len() == self.offsets.len()
        };
        let found = writer.reopen(|file| Outline::of(&path, file).filter(is_same))?;
        if found.position != self.position {
            self.checkpoints = Checkpoints::default();
        }
        self.position = found.position;
        self.offsets = found.offsets;
        Ok(())
    }

    fn mend_failed_sync(&mut self) -> Result<(), Message> {
        let Some(writer) = self.writer.as_mut().filter(|writer| writer.sync_fault().is_some())
        else {
            return Ok(());
        };
        // The quick test comes first, since the rest takes as long as the save is.
        writer.sync_now()?;
        self.read_back()?;
        self.writer.as_mut().map_or(Ok(()), Writer::rewrite)
    }

    /// Has the disk and the snapshot catch up in the background.
    pub fn sync_soon(&mut self) {
        let Some(writer) = &mut self.writer else { return };
        if let Some(checkpoint) = self.checkpoints.unwritten.take() {
            let offsets = self.offsets[..checkpoint.records()].to_vec();
            writer.in_background(Job::Snapshot(checkpoint, offsets));
        }
        writer.in_background(Job::Sync);
    }

    /// Waits for the disk. It fails if the save does not hold all of `game`, and then says where
    /// the game has been rescued to.
    pub fn close(&mut self, game: &Game) -> Result<(), Message> {
        let Err(fault) = self.finish() else { return Ok(()) };
        let Some(writer) = &self.writer else { return Err(fault) };
        let original = Original { writer, written: self.position, waiting: &self.waiting, game };
        Err(self.rescue.close(fault, &original))
    }

    fn finish(&mut self) -> Result<(), Message> {
        if self.write_fault.is_some() {
            self.write_waiting();
        }
        self.missing_line.clone().or(self.write_fault.clone()).map_or(Ok(()), Err)?;
        // A file's times can be too coarse to show an edit, so once in a sitting it is read.
        self.read_back()?;
        let Some(writer) = &mut self.writer else { return Ok(()) };
        if writer.sync_now().is_err() || writer.sync_fault().is_some() {
            writer.rewrite()?;
        }
        if let Some(checkpoint) = self.checkpoints.unwritten.take() {
            checkpoint.write(&writer.path, &self.offsets[..checkpoint.records()]);
        }
        self.rescue.discard();
        Ok(())
    }

    /// Writes the game to a new file and goes on there. If the old file can no longer be read,
    /// the new one starts from the present state, without the history.
    pub fn move_to(&mut self, path: &Path, game: &mut Game) -> Result<(), Message> {
        let Some(writer) = &self.writer else { return Err(msg!("error-no-record", number = 1)) };
        let original = Original { writer, written: self.position, waiting: &self.waiting, game };
        if original.copy_whole(path)?.is_none() {
            original.copy_state(path)?;
        }
        // The new file may have the name of the old one, which was deleted.
        if Lock::path(path) == Lock::path(&writer.path) {
            writer.lock.release();
        }
        let alert = writer.alert.clone();
        let (mut journal, moved, _) = Self::open(path)?;
        self.rescue.discard();
        journal.rescue = std::mem::take(&mut self.rescue);
        if let Some(writer) = &mut journal.writer {
            writer.alert = alert;
        }
        *self = journal;
        *game = moved;
        Ok(())
    }

    /// When the last record that is on disk was written.
    pub fn last_played(&self) -> Option<chrono::DateTime<chrono::Local>> {
        self.stored()?.written_at(self.offsets.len() as RecordNumber)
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
