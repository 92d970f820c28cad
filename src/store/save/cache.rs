//! The snapshot that makes resuming fast. It is only a cache: on any doubt it is left unread.
//!
//! The file is a line of RON, then the steps' ends and the records' offsets as little-endian
//! numbers, then a CRC of all that.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::format::crc_after;
use super::reader::{Position, Replay};
use super::sidecar;
use crate::game::{Game, History, Note, Played, RecordNumber};
use crate::rules::{Change, State};
use crate::store::read_up_to;
use crate::world::Rows;

/// The snapshot trails the end by one to two times this, so that resuming refills the undo states.
const INTERVAL: RecordNumber = 200;

pub struct Checkpoint {
    state: State,
    notes: Vec<Note>,
    ends: Vec<RecordNumber>,
    done: usize,
    records: RecordNumber,
    position: Position,
}

#[derive(Default)]
pub struct Checkpoints {
    newest: Option<Arc<Checkpoint>>,
    /// The one before it, until it is written.
    pub unwritten: Option<Arc<Checkpoint>>,
}

impl Checkpoints {
    /// `position` is the end of the game's latest record.
    pub fn note(&mut self, game: &Game, position: Position) {
        let (ends, done, records) = game.history().parts();
        if records.is_multiple_of(INTERVAL) {
            let checkpoint = Checkpoint {
                state: game.state().clone(),
                notes: game.latest_notes(),
                ends: ends.to_vec(),
                done,
                records,
                position,
            };
            if let Some(older) = self.newest.replace(Arc::new(checkpoint)) {
                self.unwritten = Some(older);
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SnapshotHead {
    build: String,
    position: Position,
    steps: usize,
    done: usize,
    records: RecordNumber,
    state: Vec<Change>,
    notes: Vec<Note>,
}

/// Differs between any two builds, whose rows may differ too.
fn build() -> String {
    let binary = std::env::current_exe().and_then(|path| path.metadata()).ok();
    format!(
        "{} {:?}",
        env!("CARGO_PKG_VERSION"),
        binary.map(|binary| (binary.len(), binary.modified().ok()))
    )
}

impl Checkpoint {
    pub fn records(&self) -> usize {
        self.records as usize
    }

    /// `offsets` are those of its records. A failure costs only time at the next start.
    pub fn write(&self, save: &Path, offsets: &[u64]) {
        let Self { position, done, records, .. } = *self;
        let state = Played::snapshot(&self.state).changes;
        let head = SnapshotHead {
            build: build(),
            position,
            steps: self.ends.len(),
            done,
            records,
            state,
            notes: self.notes.clone(),
        };
        let mut bytes = ron::to_string(&head).unwrap_or_default().into_bytes();
        bytes.push(b'\n');
        bytes.extend(self.ends.iter().flat_map(|end| end.to_le_bytes()));
        bytes.extend(offsets.iter().flat_map(|offset| offset.to_le_bytes()));
        bytes.extend(crc_after(0, &bytes).to_le_bytes());
        let written =
            File::create(sidecar(save, "cache")).and_then(|mut file| file.write_all(&bytes));
        if let Err(fault) = written {
            tracing::warn!("the snapshot of {} was not written: {fault}", save.display());
        }
    }
}

pub fn load(save: &Path, file: &File) -> Option<Replay> {
    // A snapshot is never much longer than the records that it comes from.
    let megabytes = 1 + ((2 * file.metadata().ok()?.len()) >> 20);
    let bytes = read_up_to(File::open(sidecar(save, "cache")).ok()?, megabytes).ok()??;
    let (bytes, crc) = bytes.split_last_chunk()?;
    (crc_after(0, bytes) == u32::from_le_bytes(*crc)).then_some(())?;
    let (head, numbers) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
    let head: SnapshotHead = ron::de::from_bytes(head).ok()?;
    (head.build == build() && crc_of_start(file, head.position.offset)? == head.position.bytes_crc)
        .then_some(())?;

    let (ends, offsets) = numbers.split_at_checked(head.steps.checked_mul(4)?)?;
    let ends = ends.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();
    let offsets: Vec<_> =
        offsets.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)).collect();
    (offsets.len() == head.records as usize).then_some(())?;
    let mut state = State::default();
    head.state.into_iter().for_each(|change| state.apply(change));
    let game = Game::resume(state, History::from_parts(ends, head.done, head.records)?, head.notes);
    Some(Replay { game, position: head.position, offsets, checkpoints: Checkpoints::default() })
}

/// `None` if the file is shorter than that.
fn crc_of_start(mut file: &File, length: u64) -> Option<u32> {
    file.rewind().ok()?;
    let mut hasher = crc32fast::Hasher::new();
    let mut buffer = vec![0; 1 << 17];
    let mut left = length;
    while left > 0 {
        let chunk = &mut buffer[..left.min(1 << 17) as usize];
        file.read_exact(chunk).ok()?;
        hasher.update(chunk);
        left -= chunk.len() as u64;
    }
    Some(hasher.finalize())
}
