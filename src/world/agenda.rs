//! All that takes time, and all that waits for the GM. Rulesets supply the payloads.

use std::ops::Bound;

use serde::{Deserialize, Serialize};

use super::rows::Key;
use super::{CreatureId, Heading, Headings, Indexed, Seconds, Span, Table};

pub type Agenda<T> = Indexed<EntryId, Entry<T>, When>;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// What an entry is listed under, so that the clock and the turns look only at what is coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum When {
    Turn(CreatureId, Edge),
    At(Seconds),
    /// At each second that leaves this remainder when divided by the period.
    Every {
        period: Seconds,
        remainder: Seconds,
    },
}

impl When {
    fn every(period: Seconds, second: Seconds) -> Self {
        Self::Every { period, remainder: second.rem_euclid(period) }
    }

    fn first_of(period: Seconds) -> Self {
        Self::Every { period, remainder: 0 }
    }
}

impl<T> Heading<EntryId, Entry<T>> for When {
    fn of(_: &EntryId, entry: &Entry<T>) -> Headings<Self> {
        Headings::from([match entry.anchor {
            Anchor::At(second) => Self::At(second),
            Anchor::Every(period) => Self::every(period.max(1), entry.since),
            Anchor::Turn { of, edge, .. } => Self::Turn(of, edge),
            Anchor::Suspended => return Headings::new(),
        }])
    }
}

impl<T: Clone> Agenda<T> {
    /// The entries that the clock brings up after `now`, in queues that each have the soonest
    /// first: one of those that come once, and one for each period.
    pub fn queues(&self, now: Seconds) -> impl Iterator<Item = impl Iterator<Item = EntryId>> {
        let period_above = move |period: Seconds| match self
            .listed_from(When::first_of(period.saturating_add(1)))
            .next()
        {
            Some((&When::Every { period: next, .. }, _)) if next > period => Some(next),
            _ => None,
        };
        let periods = std::iter::successors(period_above(0), move |&period| period_above(period));
        let repeating = periods.map(move |period| {
            let end = When::Every { period, remainder: period };
            [When::first_of(period), When::every(period, now + 1), end]
        });
        let once = [When::At(Seconds::MIN), When::At(Seconds::MIN), When::first_of(0)];
        // A period's queue starts at the next second, and wraps round.
        std::iter::once(once).chain(repeating).map(|[start, next, end]| {
            let listed = self.listed_between(next, end).chain(self.listed_between(start, next));
            listed.map(|(_, &id)| id)
        })
    }

    /// The entries that wait for this edge of a creature's turn.
    pub fn awaiting(&self, of: CreatureId, edge: Edge) -> impl Iterator<Item = EntryId> {
        self.listed_under(When::Turn(of, edge)).copied()
    }

    #[inline]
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

    fn span_of(creature: CreatureId) -> Option<Span<Self>> {
        let [first, last] = [0, u32::MAX].map(|serial| Self(Some(creature), serial));
        Some((Bound::Included(first), Bound::Included(last)))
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
