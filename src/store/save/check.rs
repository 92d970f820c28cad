//! Verifying a whole save, and writing what can be recovered of it to a new file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::reader::{Ending, Position, Replay, damaged, from_offset};
use super::writer::write_new;
use super::{format, unused_path};
use crate::game::RecordNumber;
use crate::message::{Message, msg};
use crate::store::{file_fault, shown};

pub struct Verified {
    /// How many records are good, from the first on.
    pub records: RecordNumber,
    /// What is wrong with the line after them.
    pub fault: Option<Message>,
    position: Position,
}

/// Reads every line, whatever the snapshot says.
pub fn verify(path: &Path) -> Result<Verified, Message> {
    let file = File::open(path).map_err(|fault| file_fault(path, &fault))?;
    let (Replay { game, position, .. }, ending) = Replay::load(path, &file, false)?;
    let fault = match ending {
        Ending::Closed | Ending::Open => None,
        Ending::Torn(line) => Some(msg!("error-torn", path = shown(path), line = line)),
        Ending::Damaged(line) => Some(damaged(path, line)),
    };
    Ok(Verified { records: game.history().records(), fault, position })
}

/// Copies the good records to a new file beside the save, which stays as it is. Records after a
/// bad one are left out: they build on changes that are lost.
pub fn repair(path: &Path, verified: &Verified) -> Result<PathBuf, Message> {
    if verified.records == 0 {
        return Err(msg!("error-nothing-to-repair", path = shown(path)));
    }
    let repaired = unused_path(path, "repaired.ron");
    write_new(&repaired, |file| {
        io::copy(&mut from_offset(&File::open(path)?, 0)?.take(verified.position.offset), file)?;
        let ending = if verified.position.is_mid_line { "\n" } else { "" };
        file.write_all([ending, format::CLOSING].concat().as_bytes())
    })?;
    Ok(repaired)
}
