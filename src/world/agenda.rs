//! All that takes time, and all that waits for the GM. Rulesets supply the payloads.

use serde::{Deserialize, Serialize};

use super::rows::Key;
use super::{CreatureId, Seconds, Table};

pub type Agenda<T> = Table<EntryId, Entry<T>>;

/// What is due, in the order it will be settled.
pub type Queue<T> = Table<DueId, T>;

/// An entry's owner, then its serial number: a creature's entries lie together, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntryId(pub Option<CreatureId>, pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<T> {
    pub since: Seconds,
    pub anchor: Anchor,
    pub task: T,
}

/// When an entry comes up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Anchor {
    At(Seconds),
    /// Again and again with this period, counted from the entry's `since`.
    Every(Seconds),
    /// At an edge of a creature's turn, once `skip` such edges have passed.
    Turn {
        of: CreatureId,
        edge: Edge,
        skip: u32,
    },
    /// Not until something moves it, as with a held or frozen action.
    Suspended,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edge {
    Start,
    End,
}

impl<T> Entry<T> {
    /// The first second after `now` at which it comes up, if the clock alone decides that.
    pub fn next_after(&self, now: Seconds) -> Option<Seconds> {
        match self.anchor {
            Anchor::At(second) => Some(second.max(now + 1)),
            Anchor::Every(period) => {
                let period = period.max(1);
                Some(self.since + ((now - self.since).max(0) / period + 1) * period)
            }
            Anchor::Turn { .. } | Anchor::Suspended => None,
        }
    }

    /// The seconds until it next comes up.
    pub fn left(&self, now: Seconds) -> Option<Seconds> {
        self.next_after(now).map(|second| second - now)
    }
}

impl<T: Clone> Agenda<T> {
    pub fn owned_by(
        &self,
        owner: Option<CreatureId>,
    ) -> impl Iterator<Item = (&EntryId, &Entry<T>)> {
        self.range(EntryId(owner, 0)..=EntryId(owner, u32::MAX))
    }
}

impl Key for EntryId {
    fn owner(&self) -> Option<CreatureId> {
        self.0
    }
}

/// A due item's place in the queue, then its creature. What jumps the queue has a negative place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DueId(pub i64, pub CreatureId);

impl DueId {
    pub fn creature(self) -> CreatureId {
        self.1
    }

    /// What jumps the queue answers something behind it, and so must be settled before that is.
    pub fn jumps_the_queue(self) -> bool {
        self.0 < 0
    }
}

impl Key for DueId {
    fn owner(&self) -> Option<CreatureId> {
        Some(self.1)
    }
}
