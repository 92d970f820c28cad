//! A table whose rows can also be found by what they hold. The index is never saved: it follows
//! from the rows.

use std::fmt::Debug;
use std::ops::{Bound, Deref};

use smallvec::SmallVec;

use super::pages::Pages;
use super::rows::{Key, Value};
use super::{CreatureId, RowChange, Rows, Table};

/// What a row is listed under, as a creature is under its name.
pub trait Heading<K, V>: Clone + Debug + Ord {
    fn of(key: &K, value: &V) -> Headings<Self>;
}

pub type Headings<H> = SmallVec<[H; 1]>;

/// It reads as its [`Table`], and is written to only by its own methods.
#[derive(Clone, Debug, PartialEq)]
pub struct Indexed<K, V, H> {
    table: Table<K, V>,
    /// No key is `None`. That sorts first, and so marks where a heading starts.
    index: Pages<(H, Option<K>), ()>,
}

impl<K, V, H> Default for Indexed<K, V, H> {
    fn default() -> Self {
        Self { table: Table::default(), index: Pages::default() }
    }
}

impl<K, V, H> Deref for Indexed<K, V, H> {
    type Target = Table<K, V>;
    fn deref(&self) -> &Table<K, V> {
        &self.table
    }
}

impl<K: Key, V: Clone, H: Heading<K, V>> Indexed<K, V, H> {
    pub fn put(&mut self, key: K, value: V) {
        self.relist(&key, H::of(&key, &value));
        self.table.put(key, value);
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.relist(key, Headings::new());
        self.table.remove(key)
    }

    /// Changes a row, if it is there.
    pub fn update(&mut self, key: &K, change: impl FnOnce(&mut V)) {
        let Some(value) = self.table.get_mut(key) else { return };
        let earlier = H::of(key, value);
        change(value);
        let headings = H::of(key, value);
        self.move_listings(key, earlier, headings);
    }

    fn relist(&mut self, key: &K, headings: Headings<H>) {
        let earlier = self.table.get(key).map(|value| H::of(key, value)).unwrap_or_default();
        self.move_listings(key, earlier, headings);
    }

    fn move_listings(&mut self, key: &K, earlier: Headings<H>, headings: Headings<H>) {
        if earlier == headings {
            return;
        }
        for heading in earlier {
            self.index.remove(&(heading, Some(key.clone())));
        }
        for heading in headings {
            self.index.insert((heading, Some(key.clone())), ());
        }
    }

    fn listed(&self, start: H, end: Option<H>) -> impl DoubleEndedIterator<Item = (&H, &K)> {
        let end = end.map_or(Bound::Unbounded, |end| Bound::Excluded((end, None)));
        let listed = self.index.range((Bound::Included((start, None)), end));
        listed.filter_map(|((heading, key), ())| Some((heading, key.as_ref()?)))
    }

    /// The rows' keys from this heading on, in the order of their headings.
    pub fn listed_from(&self, start: H) -> impl DoubleEndedIterator<Item = (&H, &K)> {
        self.listed(start, None)
    }

    /// The same, up to a heading that is left out.
    pub fn listed_between(&self, start: H, end: H) -> impl DoubleEndedIterator<Item = (&H, &K)> {
        self.listed(start, Some(end))
    }

    pub fn listed_under(&self, heading: H) -> impl Iterator<Item = &K> {
        let listed = self.listed_from(heading.clone());
        listed.map_while(move |(own, key)| (*own == heading).then_some(key))
    }
}

impl<K: Key, V: Value, H: Heading<K, V>> Rows for Indexed<K, V, H> {
    type Change = RowChange<K, V>;

    fn diff(&self, new: &Self, emit: &mut dyn FnMut(Self::Change)) {
        self.table.diff(&new.table, emit);
    }

    fn apply(&mut self, change: Self::Change) {
        match change {
            RowChange::Put(key, value) => self.put(key, value),
            RowChange::Remove(key) => drop(self.remove(&key)),
        }
    }

    fn forget(&mut self, creature: CreatureId) {
        for key in self.table.keys_of(creature) {
            self.remove(&key);
        }
    }
}
