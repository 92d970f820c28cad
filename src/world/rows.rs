//! State as rows. Two states differ by a list of changes, and applying changes takes no rule, so
//! a save replays the same under every release.

use std::fmt::Debug;
use std::ops::{Bound, Deref, RangeBounds};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::CreatureId;
use super::pages::Pages;

/// A part of the state: one row, a table, or a struct of them made by [`rows!`].
pub trait Rows {
    type Change: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    /// Emits the changes that turn `self` into `new`.
    fn diff(&self, new: &Self, emit: &mut dyn FnMut(Self::Change));

    fn apply(&mut self, change: Self::Change);

    /// Drops the rows of a creature that leaves the game.
    fn forget(&mut self, creature: CreatureId);
}

/// What a row can hold.
pub trait Value: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Value for T {}

/// What a table is keyed by.
pub trait Key: Value + Ord {
    /// The creature whose leaving takes the row away.
    fn owner(&self) -> Option<CreatureId>;

    /// How many rows after `first` it would be, if no key between them were missing.
    fn rows_after(&self, _first: &Self) -> usize {
        0
    }

    /// The keys among which a creature's rows lie, if it can have any.
    fn span_of(_creature: CreatureId) -> Option<Span<Self>> {
        Some((Bound::Unbounded, Bound::Unbounded))
    }
}

pub type Span<K> = (Bound<K>, Bound<K>);

impl Key for CreatureId {
    fn owner(&self) -> Option<CreatureId> {
        Some(*self)
    }

    fn rows_after(&self, first: &Self) -> usize {
        self.0.wrapping_sub(first.0) as usize
    }

    fn span_of(creature: CreatureId) -> Option<Span<Self>> {
        Some((Bound::Included(creature), Bound::Included(creature)))
    }
}

impl Key for String {
    fn owner(&self) -> Option<CreatureId> {
        None
    }

    fn span_of(_: CreatureId) -> Option<Span<Self>> {
        None
    }
}

/// A row that stands alone, such as the clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Single<V>(Arc<V>);

impl<V: Clone> Single<V> {
    pub fn set(&mut self, value: V) {
        match Arc::get_mut(&mut self.0) {
            Some(own) => *own = value,
            None => self.0 = Arc::new(value),
        }
    }

    pub fn edit(&mut self) -> &mut V {
        Arc::make_mut(&mut self.0)
    }
}

impl<V> Deref for Single<V> {
    type Target = V;
    fn deref(&self) -> &V {
        &self.0
    }
}

impl<V: Value> Rows for Single<V> {
    type Change = V;

    fn diff(&self, new: &Self, emit: &mut dyn FnMut(V)) {
        if !Arc::ptr_eq(&self.0, &new.0) && self != new {
            emit(V::clone(new));
        }
    }

    fn apply(&mut self, value: V) {
        self.set(value);
    }

    fn forget(&mut self, _: CreatureId) {}
}

/// Rows by key. A copy shares every row with its original until one is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<K, V>(Pages<K, Arc<V>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RowChange<K, V> {
    Put(K, V),
    Remove(K),
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Pages::default())
    }
}

impl<K: Key, V: Clone> Table<K, V> {
    #[inline]
    pub fn get(&self, key: &K) -> Option<&V> {
        self.shared(key).map(Arc::as_ref)
    }

    /// A row that can be kept, uncopied, while the state is written to.
    #[inline]
    pub fn shared(&self, key: &K) -> Option<&Arc<V>> {
        self.0.get(key, |first| key.rows_after(first))
    }

    #[inline]
    pub fn contains(&self, key: &K) -> bool {
        self.shared(key).is_some()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.0.rows().map(|(key, value)| (key, value.as_ref()))
    }

    #[inline]
    pub fn range(&self, keys: impl RangeBounds<K>) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.0.range(keys).map(|(key, value)| (key, value.as_ref()))
    }

    pub fn put(&mut self, key: K, value: V) {
        self.0.insert(key, Arc::new(value));
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.0.remove(key).map(Arc::unwrap_or_clone)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.0.get_mut(key).map(Arc::make_mut)
    }

    /// The row to write to, made if it is missing.
    pub fn edit(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        Arc::make_mut(self.0.get_or_default(key))
    }
}

impl<K: Key, V: Value> Rows for Table<K, V> {
    type Change = RowChange<K, V>;

    fn diff(&self, new: &Self, emit: &mut dyn FnMut(Self::Change)) {
        if self.0.is_copy_of(&new.0) {
            return;
        }
        self.0.compare(&new.0, |key, before, after| match (before, after) {
            (Some(before), Some(after)) if Arc::ptr_eq(before, after) || before == after => {}
            (_, Some(after)) => emit(RowChange::Put(key.clone(), V::clone(after))),
            (_, None) => emit(RowChange::Remove(key.clone())),
        });
    }

    fn apply(&mut self, change: Self::Change) {
        match change {
            RowChange::Put(key, value) => self.put(key, value),
            RowChange::Remove(key) => drop(self.remove(&key)),
        }
    }

    fn forget(&mut self, creature: CreatureId) {
        for key in self.keys_of(creature) {
            self.0.remove(&key);
        }
    }
}

impl<K: Key, V: Clone> Table<K, V> {
    pub(super) fn keys_of(&self, creature: CreatureId) -> Vec<K> {
        let Some(span) = K::span_of(creature) else { return Vec::new() };
        let keys = self.0.range(span).map(|(key, _)| key);
        keys.filter(|key| key.owner() == Some(creature)).cloned().collect()
    }
}

/// Declares a struct of rows and the enum of its changes. Each field comes after the name that
/// its changes have in a save, which is part of the format.
macro_rules! rows {
    (
        $(#[$doc:meta])*
        pub struct $name:ident, $change:ident {
            $($(#[$field_doc:meta])* $variant:ident $field:ident: $rows:ty,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $rows,)*
        }

        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "changes are few and short-lived")]
        pub enum $change {
            $($variant(<$rows as $crate::world::Rows>::Change),)*
        }

        impl $crate::world::Rows for $name {
            type Change = $change;

            fn diff(&self, new: &Self, emit: &mut dyn FnMut($change)) {
                $($crate::world::Rows::diff(&self.$field, &new.$field, &mut |change| {
                    emit($change::$variant(change))
                });)*
            }

            fn apply(&mut self, change: $change) {
                match change {
                    $($change::$variant(change) => {
                        $crate::world::Rows::apply(&mut self.$field, change)
                    })*
                }
            }

            fn forget(&mut self, creature: $crate::world::CreatureId) {
                $($crate::world::Rows::forget(&mut self.$field, creature);)*
            }
        }
    };
}
pub(crate) use rows;
