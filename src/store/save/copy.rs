//! Writing a game that is being played to a new file.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use super::format::{self, CLOSING, Chain};
use super::reader::{Outline, Position, from_offset};
use super::salvage::Salvage;
use super::writer::{Writer, write_new};
use crate::game::{Game, Played, Record};
use crate::message::Message;

/// A game, and what there is of its lines.
pub struct Original<'a> {
    pub writer: &'a Writer,
    /// The end of those in its save.
    pub written: Position,
    pub waiting: &'a [String],
    pub game: &'a Game,
}

impl Original<'_> {
    /// Copies every record. With `None` they cannot all be had, and no file is made.
    pub fn copy_whole(&self, path: &Path) -> Result<Option<Chain>, Message> {
        let records = self.game.history().records();
        let is_intact = Outline::of(&self.writer.path, self.writer.file()).is_some_and(|found| {
            found.position == self.written
                && found.offsets.len() + self.waiting.len() == records as usize
        });
        if is_intact {
            let last =
                self.waiting.last().and_then(|line| format::unseal(line.trim_end().as_bytes()));
            let crc = last.map_or(self.written.chain, |(_, crc)| crc);
            return write_new(path, |file| self.copy_bytes(file))
                .map(|()| Some(Chain { records, crc }));
        }
        // An edit that changed nothing in the game, such as a typo mended in a note, costs no history.
        if !matches!(self.salvage(io::sink()), Ok(Some(_))) {
            return Ok(None);
        }
        write_new(path, |file| self.salvage(file)?.ok_or(io::ErrorKind::InvalidData.into()))
            .map(Some)
    }

    fn copy_bytes(&self, file: &mut File) -> io::Result<()> {
        io::copy(&mut from_offset(self.writer.file(), 0)?.take(self.written.offset), file)?;
        let ending = if self.written.is_mid_line { "\n" } else { "" };
        file.write_all([ending, &self.waiting.concat(), CLOSING].concat().as_bytes())
    }

    /// `None` unless the records that can be read lead to the game as it is.
    fn salvage(&self, output: impl Write) -> io::Result<Option<Chain>> {
        let mut salvage = Salvage::to(BufWriter::new(output))?;
        salvage.read(from_offset(self.writer.file(), 0)?)?;
        salvage.read(self.waiting.concat().as_bytes())?;
        let salvaged = salvage.finish()?;
        let is_same = salvaged.lost == 0
            && salvaged.chain.records == self.game.history().records()
            && salvaged.state == *self.game.state();
        Ok(is_same.then_some(salvaged.chain))
    }

    /// Writes the present state as the start of a game with no history.
    pub fn copy_state(&self, path: &Path) -> Result<Chain, Message> {
        let (mut chain, header) = Chain::start();
        let line = chain.line(&Record::opening(Played::snapshot(self.game.state())))?;
        write_new(path, |file| file.write_all([&header, &line, CLOSING].concat().as_bytes()))?;
        Ok(chain)
    }
}
