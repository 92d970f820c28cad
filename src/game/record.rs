//! What a save keeps of each command. Its field names are part of the format.

use serde::{Deserialize, Serialize};

use super::used::Used;
use crate::dice::Throw;
use crate::rules::kit::{Decision, LogLine};
use crate::rules::{Change, State};
use crate::world::Rows;

/// A record's place in its save, from 1.
pub type RecordNumber = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub kind: RecordKind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Throw>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<LogLine>,
    #[serde(default, skip_serializing_if = "Used::is_empty")]
    pub used: Used,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RecordKind {
    /// The game's first record, which cannot be undone.
    Start,
    Step,
    /// More of the step before it.
    More,
    Undo(u32),
    Redo(u32),
    /// A step that takes the place of the last few. The record's own changes are its net effect;
    /// these are kept so that a later amend can start between two of its steps.
    Amend {
        rewind: Vec<Change>,
        steps: Vec<Played>,
    },
}

/// One step's commands and what came of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub lines: Vec<String>,
    pub dice: Vec<Throw>,
    pub changes: Vec<Change>,
    pub log: Vec<LogLine>,
    #[serde(default, skip_serializing_if = "Used::is_empty")]
    pub used: Used,
}

pub(super) fn changes(from: &State, to: &State) -> Vec<Change> {
    let mut changes = Vec::new();
    from.diff(to, &mut |change| changes.push(change));
    changes
}

pub(super) fn apply(changes: &[Change], state: &mut State) {
    changes.iter().for_each(|change| state.apply(change.clone()));
}

impl Played {
    pub(super) fn of(before: &State, decision: Decision, used: Used) -> Self {
        let changes = changes(before, &decision.state);
        Self { lines: decision.lines, dice: decision.thrown, changes, log: decision.log, used }
    }

    /// A state as the changes that make it from nothing.
    pub fn snapshot(state: &State) -> Self {
        Self { changes: changes(&State::default(), state), ..Self::default() }
    }
}

impl Record {
    pub(super) fn new(
        kind: RecordKind,
        Played { lines, dice, changes, log, used }: Played,
    ) -> Self {
        Self { kind, lines, dice, changes, log, used }
    }

    pub fn opening(played: Played) -> Self {
        Self::new(RecordKind::Start, played)
    }

    /// How many rows and lines it holds: a rough measure of the memory that it takes.
    pub(super) fn weight(&self) -> usize {
        let replayed = match &self.kind {
            RecordKind::Amend { steps, .. } => steps.as_slice(),
            _ => &[],
        };
        let replayed: usize = replayed.iter().map(|step| step.changes.len() + step.log.len()).sum();
        self.changes.len() + self.log.len() + replayed
    }

    pub fn apply_to(&self, state: &mut State) {
        apply(&self.changes, state);
    }
}
