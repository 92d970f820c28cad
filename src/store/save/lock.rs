//! One writer at a time. The lock is on a file of its own, and dies with its process.

use std::fs::{File, TryLockError};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::sidecar;
use crate::game::RecordNumber;
use crate::message::{Message, msg};
use crate::store::{disk, file_fault, shown};

/// The file also notes how many records the save had, since a save that has lost whole lines
/// from its end is still a valid save.
pub struct Lock(File);

impl Lock {
    pub fn take(save: &Path) -> Result<Self, Message> {
        let path = Self::path(save);
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(|fault| file_fault(save, &fault))?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(msg!("error-locked", path = shown(save))),
            // Some network drives have no locks. The check before each write still guards the save.
            Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }

    /// Whether a game has ever been played from this save.
    pub fn was_played(save: &Path) -> bool {
        Self::path(save).metadata().is_ok_and(|file| file.len() > 0)
    }

    /// Through a link, two paths to one save must meet at one lock.
    pub fn path(save: &Path) -> PathBuf {
        sidecar(&save.canonicalize().unwrap_or_else(|_| save.to_owned()), "lock")
    }

    pub fn release(&self) {
        let _ = self.0.unlock();
    }

    pub fn records(&mut self) -> RecordNumber {
        let mut text = String::new();
        let _ = self.0.rewind().and_then(|()| (&self.0).take(16).read_to_string(&mut text));
        text.trim().parse().unwrap_or(0)
    }

    pub fn note_records(&mut self, records: RecordNumber) {
        // The blanks cover a longer count.
        let mut note = [b' '; 10];
        let _ = write!(&mut note[..], "{records}").and_then(|()| disk::write_at(&self.0, 0, &note));
    }
}
