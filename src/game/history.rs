//! Which records end the steps that undo and redo move along, and the states they left.

use std::collections::BTreeMap;

use super::{KEPT_WEIGHT, Record, RecordKind, RecordNumber};
use crate::message::Message;
use crate::rules::State;

/// Within this many steps of the present, undo and redo need no replay.
const NEAR: usize = 200;

/// The records of a game, wherever they are kept.
pub trait Archive {
    fn read(&self, number: RecordNumber) -> Result<Record, Message>;

    /// Visits the records from the first to `last`.
    fn scan(
        &self,
        last: RecordNumber,
        visit: &mut dyn FnMut(RecordNumber, Record),
    ) -> Result<(), Message>;
}

#[derive(Clone, Default)]
pub struct History {
    /// The last record of the opening, then of each step, undone ones included.
    ends: Vec<RecordNumber>,
    /// How many steps stand.
    done: usize,
    records: RecordNumber,
    /// The states after some of those records. They share their rows, and are boxed because the map
    /// moves its values about.
    states: BTreeMap<RecordNumber, Box<State>>,
}

impl History {
    /// `None` if these could not have come from [`History::parts`].
    pub fn from_parts(ends: Vec<RecordNumber>, done: usize, records: RecordNumber) -> Option<Self> {
        (done < ends.len()).then(|| Self { ends, done, records, states: BTreeMap::new() })
    }

    pub fn parts(&self) -> (&[RecordNumber], usize, RecordNumber) {
        (&self.ends, self.done, self.records)
    }

    pub fn records(&self) -> RecordNumber {
        self.records
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn undone(&self) -> usize {
        self.ends.len().saturating_sub(self.done + 1)
    }

    /// The last record of a step. Step 0 is the opening.
    pub(super) fn end_of(&self, step: usize) -> RecordNumber {
        self.ends.get(step).copied().unwrap_or(0)
    }

    /// Whether the latest record belongs to a step, which can therefore be continued.
    pub(super) fn is_open(&self) -> bool {
        self.done > 0 && self.end_of(self.done) == self.records
    }

    /// Notes a record that has led to `state`, and gives its number.
    pub(super) fn absorb(&mut self, kind: &RecordKind, state: &State) -> RecordNumber {
        let continues = *kind == RecordKind::More && self.is_open();
        self.records += 1;
        match *kind {
            RecordKind::Undo(count) => self.done = self.done.saturating_sub(count as usize),
            RecordKind::Redo(count) => self.done += self.undone().min(count as usize),
            _ if continues => {
                self.states.remove(&(self.records - 1));
                self.ends[self.done] = self.records;
            }
            _ => {
                self.ends.truncate(self.done + 1);
                self.ends.push(self.records);
                self.done = self.ends.len() - 1;
            }
        }
        self.remember(state);
        self.records
    }

    /// Keeps the present state, and lets the furthest one go.
    pub(super) fn remember(&mut self, state: &State) {
        self.states.insert(self.end_of(self.done), Box::new(state.clone()));
        let near = self.end_of(self.done.saturating_sub(NEAR))
            ..=self.end_of((self.done + NEAR).min(self.ends.len() - 1));
        while self.states.first_key_value().is_some_and(|(number, _)| number < near.start()) {
            self.states.pop_first();
        }
        if self.states.len() > 2 * NEAR + 1 {
            self.states.retain(|number, _| {
                near.contains(number) && self.ends.binary_search(number).is_ok()
            });
        }
    }

    pub(super) fn forget_states_before(&mut self, record: RecordNumber) {
        self.states = self.states.split_off(&record);
    }

    pub(super) fn state_after(
        &mut self,
        step: usize,
        archive: &dyn Archive,
    ) -> Result<State, Message> {
        let last = self.end_of(step);
        if let Some(state) = self.states.get(&last) {
            return Ok(State::clone(state));
        }
        // A GM who has gone this far back will likely go on, so the replay keeps its last states.
        let kept = &self.ends[step.saturating_sub(NEAR)..=step];
        let mut state = State::default();
        let mut weight = 0;
        archive.scan(last, &mut |number, record| {
            record.apply_to(&mut state);
            if weight > KEPT_WEIGHT {
                self.states.clear();
                weight = 0;
            }
            if number >= kept[0] {
                weight += record.weight();
            }
            if kept.binary_search(&number).is_ok() {
                self.states.insert(number, Box::new(state.clone()));
            }
        })?;
        Ok(state)
    }
}
