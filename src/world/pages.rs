//! A sorted map in pages that its copies share.
//!
//! Every command writes to a copy of the state, and its record is their difference. With pages,
//! both cost what the command touched, and not what the whole game holds.

use std::cmp::Ordering;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use super::stretch::{Stretch, count_before, rows_within};

/// A page with more rows than this is split in two.
const PAGE: usize = 48;

pub(super) type Page<K, V> = Arc<Vec<(K, V)>>;

/// Their keys rise from the first page to the last. No page is empty, unless it is the only one.
#[derive(Clone, Debug)]
pub struct Pages<K, V> {
    pages: Binding<K, V>,
    len: usize,
}

/// Most tables are empty or have one page, and need no list of their pages.
#[derive(Clone, Debug)]
enum Binding<K, V> {
    Empty,
    One(Page<K, V>),
    Many(Arc<Vec<Page<K, V>>>),
}

/// A page, and a row in it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Place {
    page: usize,
    row: usize,
}

impl<K, V> Default for Pages<K, V> {
    fn default() -> Self {
        Self { pages: Binding::Empty, len: 0 }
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
        match &self.pages {
            Binding::One(page) if self.len > 0 => std::slice::from_ref(page),
            Binding::Many(pages) => pages,
            _ => &[],
        }
    }

    fn at(&self, place: Place) -> Option<&(K, V)> {
        self.pages().get(place.page)?.get(place.row)
    }

    fn page_of(&self, is_before: impl Fn(&K) -> bool) -> usize {
        count_before(self.pages(), |rows| is_before(&rows[rows.len() - 1].0))
    }

    /// The place of the first row whose key is not `is_before`, or the end.
    fn seek(&self, is_before: impl Fn(&K) -> bool) -> Place {
        let page = self.page_of(&is_before);
        let rows = self.pages().get(page);
        let row = rows.map_or(0, |rows| count_before(rows, |(key, _)| is_before(key)));
        Place { page, row }
    }
}

impl<K: Ord + Clone, V: Clone> Pages<K, V> {
    /// The place of a key, or else where it would go.
    fn find(&self, key: &K) -> Result<Place, Place> {
        let place = self.seek(|own| own < key);
        if self.at(place).is_some_and(|(own, _)| own == key) { Ok(place) } else { Err(place) }
    }

    fn page_mut(&mut self, page: usize) -> &mut Vec<(K, V)> {
        if let Binding::Empty = self.pages {
            self.pages = Binding::One(Page::default());
        }
        match &mut self.pages {
            Binding::Many(pages) => Arc::make_mut(&mut Arc::make_mut(pages)[page]),
            Binding::One(only) => Arc::make_mut(only),
            Binding::Empty => unreachable!("it has just been given a page"),
        }
    }

    /// `guess` is given the first key, and says how many rows after it this one may well be.
    #[inline]
    pub fn get(&self, key: &K, guess: impl FnOnce(&K) -> usize) -> Option<&V> {
        if self.len == 0 { None } else { self.look_up(key, guess) }
    }

    fn look_up(&self, key: &K, guess: impl FnOnce(&K) -> usize) -> Option<&V> {
        if let Binding::One(rows) = &self.pages
            && let Some((own, value)) = rows.get(guess(&rows.first()?.0))
            && own == key
        {
            return Some(value);
        }
        self.search(key)
    }

    #[inline(never)]
    fn search(&self, key: &K) -> Option<&V> {
        let rows = match &self.pages {
            Binding::One(only) => only,
            _ => self.pages().get(self.page_of(|own| own < key))?,
        };
        let (own, value) = rows.get(count_before(rows, |(own, _)| own < key))?;
        (own == key).then_some(value)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        if self.len == 0 {
            return None;
        }
        let Place { page, row } = self.find(key).ok()?;
        Some(&mut self.page_mut(page)[row].1)
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        let mut found = self.find(&key);
        if found.is_err() {
            self.insert(key.clone(), V::default());
            found = self.find(&key);
        }
        let (Ok(Place { page, row }) | Err(Place { page, row })) = found;
        &mut self.page_mut(page)[row].1
    }

    pub fn insert(&mut self, key: K, value: V) {
        let Place { page, row } = match (self.find(&key), self.pages().last()) {
            (Ok(Place { page, row }), _) => return self.page_mut(page)[row].1 = value,
            (Err(place), _) if place.page < self.pages().len() => place,
            (Err(end), Some(last)) => Place { page: end.page - 1, row: last.len() },
            (Err(start), None) => start,
        };
        self.len += 1;
        let rows = self.page_mut(page);
        rows.insert(row, (key, value));
        if rows.len() > PAGE {
            let second_half = rows.split_off(PAGE / 2);
            let mut pages = self.pages().to_vec();
            pages.insert(page + 1, Arc::new(second_half));
            self.pages = Binding::Many(Arc::new(pages));
        }
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        if self.len == 0 {
            return None;
        }
        let Place { page, row } = self.find(key).ok()?;
        self.len -= 1;
        let (_, value) = self.page_mut(page).remove(row);
        if let Binding::Many(pages) = &mut self.pages
            && pages[page].is_empty()
        {
            Arc::make_mut(pages).remove(page);
            if let [only] = &pages[..] {
                self.pages = Binding::One(only.clone());
            }
        }
        Some(value)
    }

    #[inline]
    pub fn range(&self, keys: impl RangeBounds<K>) -> Stretch<'_, K, V> {
        let first = match &self.pages {
            _ if self.len == 0 => &[],
            Binding::One(only) => rows_within(only, keys),
            _ => return self.range_over_pages(keys),
        };
        Stretch { first, between: &[], last: &[] }
    }

    fn range_over_pages(&self, keys: impl RangeBounds<K>) -> Stretch<'_, K, V> {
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

    /// Whether nothing was written to either since one was copied from the other.
    #[inline]
    pub fn is_copy_of(&self, other: &Self) -> bool {
        match (&self.pages, &other.pages) {
            (Binding::Empty, Binding::Empty) => true,
            (Binding::One(own), Binding::One(other)) => Arc::ptr_eq(own, other),
            (Binding::Many(own), Binding::Many(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    /// Visits each key that may differ, in order, with its value here and in `new`.
    pub fn compare(&self, new: &Self, mut visit: impl FnMut(&K, Option<&V>, Option<&V>)) {
        let mut here = self.rows();
        let mut there = new.rows();
        loop {
            here.skip_shared_pages(&mut there);
            let (key, before, after) = match (here.peek(), there.peek()) {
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
                here.next();
            }
            if after.is_some() {
                there.next();
            }
        }
    }
}
