//! A second file for a game whose save has failed. It is written step by step, so that nothing
//! depends on how the program ends, and deleted once the game is saved again.

use std::path::{Path, PathBuf};

use super::copy::Original;
use super::format::{CLOSING, Chain};
use super::lock::Lock;
use super::unused_path;
use super::writer::Writer;
use crate::game::{Record, RecordKind};
use crate::message::{Message, msg};
use crate::store::{Home, file_fault, ron_files, shown, stem};

const SUFFIX: &str = "rescue";

#[derive(Default)]
pub struct Rescue {
    folders: Vec<PathBuf>,
    copy: Option<RescueFile>,
    /// Set once no folder would take a copy. Trying costs too much to do at every step.
    is_given_up: bool,
}

struct RescueFile {
    writer: Writer,
    chain: Chain,
    /// The end of its last record.
    offset: u64,
    has_history: bool,
}

impl Rescue {
    pub fn in_one_of(folders: Vec<PathBuf>) -> Self {
        Self { folders, ..Self::default() }
    }

    /// Takes in a record that the save did not. The original already has it.
    pub fn follow(&mut self, record: &Record, original: &Original) {
        if self.is_given_up || self.copy.as_mut().is_some_and(|copy| copy.append(record).is_ok()) {
            return;
        }
        self.is_given_up = !self.copy_anew(original);
    }

    /// An older copy goes only once the new one is there.
    fn copy_anew(&mut self, original: &Original) -> bool {
        let name = format!("{}.ron", stem(&original.writer.path));
        for has_history in [true, false] {
            for folder in &self.folders {
                let path = unused_path(&folder.join(&name), &format!("{SUFFIX}.ron"));
                if let Ok(Some(copy)) = RescueFile::create(&path, original, has_history) {
                    self.discard();
                    self.copy = Some(copy);
                    return true;
                }
            }
        }
        false
    }

    /// The game is safe elsewhere.
    pub fn discard(&mut self) {
        self.is_given_up = false;
        if let Some(path) = self.copy.take().map(|copy| copy.writer.path.clone()) {
            let _ = std::fs::remove_file(Lock::path(&path));
            let _ = std::fs::remove_file(path);
        }
    }

    /// Puts the whole game on the disk if it can, and adds to the save's fault what came of that.
    pub fn close(&mut self, fault: Message, original: &Original) -> Message {
        if self.folders.is_empty() {
            return fault;
        }
        let is_current =
            !self.is_given_up && self.copy.as_mut().is_some_and(RescueFile::is_on_disk);
        let is_rescued = is_current || self.copy_anew(original);
        match self.copy.as_ref().filter(|_| is_rescued) {
            Some(copy) => {
                let path = shown(&copy.writer.path);
                msg!("error-rescued", fault = fault, path = path, whole = copy.has_history)
            }
            None => msg!("error-not-rescued", fault = fault),
        }
    }
}

impl RescueFile {
    fn create(
        path: &Path,
        original: &Original,
        has_history: bool,
    ) -> Result<Option<Self>, Message> {
        let chain =
            if has_history { original.copy_whole(path)? } else { Some(original.copy_state(path)?) };
        let Some(chain) = chain else { return Ok(None) };
        let writer = Writer::open(path)?;
        let file = writer.file().metadata().map_err(|fault| file_fault(path, &fault))?;
        let offset = file.len().saturating_sub(CLOSING.len() as u64);
        Ok(Some(Self { writer, chain, offset, has_history }))
    }

    fn append(&mut self, record: &Record) -> Result<(), Message> {
        if !self.writer.is_untouched() {
            return Err(self.writer.changed());
        }
        let line = if self.has_history || record.kind == RecordKind::More {
            self.chain.line(record)?
        } else {
            // An undo or an amend may reach back to steps that this file lacks.
            self.chain.line(&Record { kind: RecordKind::Step, ..record.clone() })?
        };
        self.writer.write_end(self.offset, line.as_bytes())?;
        self.offset += line.len() as u64;
        Ok(())
    }

    fn is_on_disk(&mut self) -> bool {
        self.writer.is_untouched() && self.writer.sync_now().is_ok()
    }
}

/// Names each rescue save that has not been opened yet, but for the one that is about to be.
pub fn rescue_notices(home: &Home, opening: Option<&Path>) -> Vec<Message> {
    let mut notices = Vec::new();
    for path in home.rescue_folders().iter().flat_map(|folder| ron_files(folder)) {
        let is_rescue = stem(&path).ends_with(&format!(".{SUFFIX}"));
        let is_opening =
            || opening.is_some_and(|game| same_file::is_same_file(game, &path).unwrap_or(false));
        if is_rescue && !Lock::was_played(&path) && !is_opening() {
            notices.push(msg!("notice-rescue", path = shown(&path)));
        }
    }
    notices
}
