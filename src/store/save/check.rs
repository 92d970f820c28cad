//! Verifying a whole save, and writing what can be recovered of it to a new file.

use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};

use super::reader::{Ending, Replay, SaveFault, damaged, from_offset};
use super::salvage::{Remark, Salvage};
use super::unused_path;
use super::writer::write_new;
use crate::game::RecordNumber;
use crate::message::{Message, msg};
use crate::store::{file_fault, open_file, shown};

/// Reads every line, whatever the snapshot says, and tells how many records there are.
pub fn verify(path: &Path) -> Result<RecordNumber, SaveFault> {
    let file = open_file(path).map_err(|fault| SaveFault::Unreadable(file_fault(path, &fault)))?;
    let (replay, ending) = Replay::load(path, &file, false)?;
    match ending {
        Ending::Closed | Ending::Open => Ok(replay.game.history().records()),
        Ending::Torn(line) => {
            Err(SaveFault::Damaged(msg!("error-torn", path = shown(path), line = line)))
        }
        Ending::Damaged(line) => Err(SaveFault::Damaged(damaged(path, line))),
    }
}

pub struct Repaired {
    pub path: PathBuf,
    pub kept: RecordNumber,
    pub lost: RecordNumber,
    /// What was done about each line that was not as it had been written.
    pub remarks: Vec<Message>,
}

/// Writes all that can be salvaged to a new file beside the save, which stays as it is.
pub fn repair(path: &Path) -> Result<Repaired, Message> {
    let fault = |fault| file_fault(path, &fault);
    let old = open_file(path).map_err(fault)?;
    let length = old.metadata().map_err(fault)?.len();
    let repaired = unused_path(path, "repaired.ron");
    let mut is_hopeless = false;
    let written = write_new(&repaired, |file| {
        let mut salvage = Salvage::to(BufWriter::new(file))?;
        salvage.read(from_offset(&old, 0)?.take(length))?;
        let salvaged = salvage.finish()?;
        is_hopeless = salvaged.kept == 0;
        if is_hopeless { Err(io::ErrorKind::InvalidData.into()) } else { Ok(salvaged) }
    });
    if is_hopeless {
        return Err(msg!("error-nothing-to-repair", path = shown(path)));
    }
    let salvaged = written?;
    let remarks = salvaged.remarks.iter().map(Remark::message).collect();
    Ok(Repaired { path: repaired, kept: salvaged.kept, lost: salvaged.lost, remarks })
}
