//! A sorted map in pages that its copies share.
//!
//! Every command writes to a copy of the state, and its record is their difference. With pages,
//! both cost what the command touched, and not what the whole game holds.

use std::cmp::Ordering;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

/// A page with more rows than this is split in two.
const PAGE: usize = 48;

type Page<K, V> = Arc<Vec<(K, V)>>;

/// No page is empty, and their keys rise from the first to the last.
#[derive(Clone, Debug)]
pub struct Pages<K, V> {
    pages: Arc<Vec<Page<K, V>>>,
    len: usize,
}

/// A page, and a row in it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Place {
    page: usize,
    row: usize,
}

impl<K, V> Default for Pages<K, V> {
    fn default() -> Self {
        Self { pages: Arc::default(), len: 0 }
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for Pages<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.rows().eq(other.rows())
    }
}

impl<K, V> Pages<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &(K, V)> {
        self.pages.iter().flat_map(|page| page.iter())
    }

    fn at(&self, place: Place) -> Option<&(K, V)> {
        self.pages.get(place.page)?.get(place.row)
    }

    fn after(&self, Place { page, row }: Place) -> Place {
        match row + 1 < self.pages[page].len() {
            true => Place { page, row: row + 1 },
            false => Place { page: page + 1, row: 0 },
        }
    }

    /// The place of the first row whose key is not `is_before`, or the end.
    fn seek(&self, is_before: impl Fn(&K) -> bool) -> Place {
        let page = self.pages.partition_point(|rows| is_before(&rows[rows.len() - 1].0));
        let rows = self.pages.get(page);
        Place { page, row: rows.map_or(0, |rows| rows.partition_point(|(key, _)| is_before(key))) }
    }
}

impl<K: Ord + Clone, V: Clone> Pages<K, V> {
    /// The place of a key, or else where it would go.
    fn find(&self, key: &K) -> Result<Place, Place> {
        let place = self.seek(|own| own < key);
        if self.at(place).is_some_and(|(own, _)| own == key) { Ok(place) } else { Err(place) }
    }

    fn page_mut(&mut self, page: usize) -> &mut Vec<(K, V)> {
        Arc::make_mut(&mut Arc::make_mut(&mut self.pages)[page])
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        let (own, value) = self.at(self.seek(|own| own < key))?;
        (own == key).then_some(value)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let Place { page, row } = self.find(key).ok()?;
        Some(&mut self.page_mut(page)[row].1)
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        if self.find(&key).is_err() {
            self.insert(key.clone(), V::default());
        }
        let (Ok(Place { page, row }) | Err(Place { page, row })) = self.find(&key);
        &mut self.page_mut(page)[row].1
    }

    pub fn insert(&mut self, key: K, value: V) {
        let Place { page, row } = match (self.find(&key), self.pages.last()) {
            (Ok(Place { page, row }), _) => return self.page_mut(page)[row].1 = value,
            (Err(place), _) if place.page < self.pages.len() => place,
            (Err(end), Some(last)) => Place { page: end.page - 1, row: last.len() },
            (Err(start), None) => {
                Arc::make_mut(&mut self.pages).push(Page::default());
                start
            }
        };
        self.len += 1;
        let rows = self.page_mut(page);
        rows.insert(row, (key, value));
        if rows.len() > PAGE {
            let second_half = rows.split_off(PAGE / 2);
            Arc::make_mut(&mut self.pages).insert(page + 1, Arc::new(second_half));
        }
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let Place { page, row } = self.find(key).ok()?;
        self.len -= 1;
        let (_, value) = self.page_mut(page).remove(row);
        if self.pages[page].is_empty() {
            Arc::make_mut(&mut self.pages).remove(page);
        }
        Some(value)
    }

    pub fn range<R: RangeBounds<K>>(
        &self,
        keys: R,
    ) -> impl DoubleEndedIterator<Item = &(K, V)> + use<'_, K, V, R> {
        let start = match keys.start_bound() {
            Bound::Included(first) => self.seek(|key| key < first),
            Bound::Excluded(before) => self.seek(|key| key <= before),
            Bound::Unbounded => Place::default(),
        };
        let end = match keys.end_bound() {
            Bound::Included(last) => self.seek(|key| key <= last),
            Bound::Excluded(after) => self.seek(|key| key < after),
            Bound::Unbounded => Place { page: self.pages.len(), row: 0 },
        };
        let pages = if start < end { start.page..end.page + end.row.min(1) } else { 0..0 };
        pages.flat_map(move |page| {
            let rows = &self.pages[page];
            let from = if page == start.page { start.row } else { 0 };
            let to = if page == end.page { end.row } else { rows.len() };
            &rows[from..to]
        })
    }

    /// Visits each key that may differ, in order, with its value here and in `new`.
    pub fn compare(&self, new: &Self, mut visit: impl FnMut(&K, Option<&V>, Option<&V>)) {
        if Arc::ptr_eq(&self.pages, &new.pages) {
            return;
        }
        let mut here = Place::default();
        let mut there = Place::default();
        loop {
            if let Some(own) = self.pages.get(here.page).filter(|_| here.row == 0)
                && let Some(other) = new.pages.get(there.page).filter(|_| there.row == 0)
                && Arc::ptr_eq(own, other)
            {
                here.page += 1;
                there.page += 1;
                continue;
            }
            let (key, before, after) = match (self.at(here), new.at(there)) {
                (None, None) => return,
                (Some((key, before)), None) => (key, Some(before), None),
                (None, Some((key, after))) => (key, None, Some(after)),
                (Some((key, before)), Some((other, after))) => match key.cmp(other) {
                    Ordering::Less => (key, Some(before), None),
                    Ordering::Equal => (key, Some(before), Some(after)),
                    Ordering::Greater => (other, None, Some(after)),
                },
            };
            visit(key, before, after);
            if before.is_some() {
                here = self.after(here);
            }
            if after.is_some() {
                there = new.after(there);
            }
        }
    }
}
