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
    /// Most tables are empty, and then cost a copy nothing.
    pages: Option<Arc<Vec<Page<K, V>>>>,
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
        Self { pages: None, len: 0 }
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

    pub fn rows(&self) -> Stretch<'_, K, V> {
        Stretch { first: &[], between: self.pages(), last: &[] }
    }

    fn pages(&self) -> &[Page<K, V>] {
        self.pages.as_deref().map_or(&[], Vec::as_slice)
    }

    fn at(&self, place: Place) -> Option<&(K, V)> {
        self.pages().get(place.page)?.get(place.row)
    }

    fn after(&self, Place { page, row }: Place) -> Place {
        match row + 1 < self.pages()[page].len() {
            true => Place { page, row: row + 1 },
            false => Place { page: page + 1, row: 0 },
        }
    }

    /// The place of the first row whose key is not `is_before`, or the end.
    fn seek(&self, is_before: impl Fn(&K) -> bool) -> Place {
        let pages = self.pages();
        let page = count_before(pages, |rows| is_before(&rows[rows.len() - 1].0));
        let row = pages.get(page).map_or(0, |rows| count_before(rows, |(key, _)| is_before(key)));
        Place { page, row }
    }
}

impl<K: Ord + Clone, V: Clone> Pages<K, V> {
    /// The place of a key, or else where it would go.
    fn find(&self, key: &K) -> Result<Place, Place> {
        let place = self.seek(|own| own < key);
        if self.at(place).is_some_and(|(own, _)| own == key) { Ok(place) } else { Err(place) }
    }

    fn pages_mut(&mut self) -> &mut Vec<Page<K, V>> {
        Arc::make_mut(self.pages.get_or_insert_default())
    }

    fn page_mut(&mut self, page: usize) -> &mut Vec<(K, V)> {
        Arc::make_mut(&mut self.pages_mut()[page])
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
        let Place { page, row } = match (self.find(&key), self.pages().last()) {
            (Ok(Place { page, row }), _) => return self.page_mut(page)[row].1 = value,
            (Err(place), _) if place.page < self.pages().len() => place,
            (Err(end), Some(last)) => Place { page: end.page - 1, row: last.len() },
            (Err(start), None) => {
                self.pages_mut().push(Page::default());
                start
            }
        };
        self.len += 1;
        let rows = self.page_mut(page);
        rows.insert(row, (key, value));
        if rows.len() > PAGE {
            let second_half = rows.split_off(PAGE / 2);
            self.pages_mut().insert(page + 1, Arc::new(second_half));
        }
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let Place { page, row } = self.find(key).ok()?;
        self.len -= 1;
        let (_, value) = self.page_mut(page).remove(row);
        if self.pages()[page].is_empty() {
            self.pages_mut().remove(page);
        }
        Some(value)
    }

    pub fn range(&self, keys: impl RangeBounds<K>) -> Stretch<'_, K, V> {
        let start = match keys.start_bound() {
            Bound::Included(first) => self.seek(|key| key < first),
            Bound::Excluded(before) => self.seek(|key| key <= before),
            Bound::Unbounded => Place::default(),
        };
        let end = match keys.end_bound() {
            Bound::Included(last) => self.seek(|key| key <= last),
            Bound::Excluded(after) => self.seek(|key| key < after),
            Bound::Unbounded => Place { page: self.pages().len(), row: 0 },
        };
        let pages = self.pages();
        let rows = |page: usize| pages.get(page).map_or(&[][..], |rows| rows);
        if start >= end {
            Stretch { first: &[], between: &[], last: &[] }
        } else if start.page == end.page {
            Stretch { first: &rows(start.page)[start.row..end.row], between: &[], last: &[] }
        } else {
            Stretch {
                first: &rows(start.page)[start.row..],
                between: &pages[start.page + 1..end.page],
                last: &rows(end.page)[..end.row],
            }
        }
    }

    /// Visits each key that may differ, in order, with its value here and in `new`.
    pub fn compare(&self, new: &Self, mut visit: impl FnMut(&K, Option<&V>, Option<&V>)) {
        if std::ptr::eq(self.pages(), new.pages()) {
            return;
        }
        let mut here = Place::default();
        let mut there = Place::default();
        loop {
            if let Some(own) = self.pages().get(here.page).filter(|_| here.row == 0)
                && let Some(other) = new.pages().get(there.page).filter(|_| there.row == 0)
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

/// `partition_point`, but cheap for the one page and the few rows that most tables have.
#[inline]
fn count_before<T>(items: &[T], is_before: impl Fn(&T) -> bool) -> usize {
    const FEW: usize = 4;
    let mut start = 0;
    let mut end = items.len();
    while end - start > FEW {
        let middle = (start + end) / 2;
        if is_before(&items[middle]) { start = middle + 1 } else { end = middle }
    }
    start + items[start..end].iter().take_while(|item| is_before(item)).count()
}

/// Rows that follow each other: part of a page, whole pages, and part of another.
pub struct Stretch<'a, K, V> {
    first: &'a [(K, V)],
    between: &'a [Page<K, V>],
    last: &'a [(K, V)],
}

impl<'a, K, V> Iterator for Stretch<'a, K, V> {
    type Item = &'a (K, V);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.first.is_empty() {
            self.first = match self.between.split_off_first() {
                Some(page) => page,
                None => std::mem::take(&mut self.last),
            };
        }
        self.first.split_off_first()
    }
}

impl<K, V> DoubleEndedIterator for Stretch<'_, K, V> {
    fn next_back(&mut self) -> Option<Self::Item> {
        if self.last.is_empty() {
            self.last = match self.between.split_off_last() {
                Some(page) => page,
                None => std::mem::take(&mut self.first),
            };
        }
        self.last.split_off_last()
    }
}
