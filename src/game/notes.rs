//! The GM's latest notes, however long ago they were written. They are no part of the state, so
//! that a typo in one can be mended by hand. Those that leave memory are kept aside instead.

use serde::{Deserialize, Serialize};

use super::{Game, Record, RecordKind, RecordNumber, Standing};
use crate::rules::kit::LogLine;
use crate::rules::shared::gm::note_in;

const LATEST: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    record: RecordNumber,
    pub text: String,
}

impl Record {
    pub(super) fn has_note(&self) -> bool {
        let has_one = |log: &[LogLine]| log.iter().any(|line| note_in(line.message()).is_some());
        match &self.kind {
            RecordKind::Amend { steps, .. } => steps.iter().any(|step| has_one(&step.log)),
            _ => has_one(&self.log),
        }
    }
}

impl Game {
    /// The newest first.
    pub fn latest_notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        // Most stretches of a game have none, and are not worth the walk.
        let has_any = self.recent.iter().any(|(_, record)| record.has_note());
        let entries = has_any.then(|| self.backlog(None)).into_iter().flatten();
        let standing = entries.filter(|it| matches!(it.standing, Standing::Live { .. }));
        for entry in standing {
            let texts = entry.lines().iter().rev().filter_map(|line| note_in(line.message()));
            notes.extend(texts.map(|text| Note { record: entry.number, text: text.to_owned() }));
            if notes.len() >= LATEST {
                break;
            }
        }
        let oldest = self.recent.front().map_or(RecordNumber::MAX, |(number, _)| *number);
        let (ends, done, _) = self.history.parts();
        let last = self.history.end_of(done);
        let stands = |note: &&Note| {
            note.record < oldest && note.record <= last && ends.binary_search(&note.record).is_ok()
        };
        notes.extend(self.older_notes.iter().filter(stands).cloned());
        notes.truncate(LATEST);
        notes
    }

    /// An amend that is about to be absorbed has its own copy of the notes that it plays again.
    pub(super) fn forget_amended_notes(&mut self, record: &Record) {
        if let RecordKind::Amend { steps, .. } = &record.kind {
            let untouched = self.history.end_of(self.history.done().saturating_sub(steps.len()));
            self.older_notes.retain(|note| note.record <= untouched);
        }
    }
}
