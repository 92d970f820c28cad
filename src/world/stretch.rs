//! Finding rows in a sorted page, and walking rows across pages.

use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use super::pages::Page;

/// `partition_point`, but cheap for the few rows that most tables have.
#[inline]
pub(super) fn count_before<T>(items: &[T], is_before: impl Fn(&T) -> bool) -> usize {
    const FEW: usize = 4;
    let mut rest = items;
    let mut passed = 0;
    while rest.len() > FEW {
        let (lower, upper) = rest.split_at(rest.len() / 2);
        if is_before(&upper[0]) {
            passed += lower.len() + 1;
            rest = &upper[1..];
        } else {
            rest = lower;
        }
    }
    passed + rest.iter().position(|item| !is_before(item)).unwrap_or(rest.len())
}

pub(super) fn rows_within<K: Ord, V>(rows: &[(K, V)], keys: impl RangeBounds<K>) -> &[(K, V)] {
    let rest = match keys.start_bound() {
        Bound::Included(first) => &rows[count_before(rows, |(key, _)| key < first)..],
        Bound::Excluded(before) => &rows[count_before(rows, |(key, _)| key <= before)..],
        Bound::Unbounded => rows,
    };
    // A range is most often short, so its end is near.
    let end = match keys.end_bound() {
        Bound::Included(last) => rest.iter().position(|(key, _)| key > last),
        Bound::Excluded(after) => rest.iter().position(|(key, _)| key >= after),
        Bound::Unbounded => None,
    };
    &rest[..end.unwrap_or(rest.len())]
}

/// Rows that follow each other: part of a page, whole pages, and part of another.
pub struct Stretch<'a, K, V> {
    pub(super) first: &'a [(K, V)],
    pub(super) between: &'a [Page<K, V>],
    pub(super) last: &'a [(K, V)],
}

impl<'a, K, V> Stretch<'a, K, V> {
    #[inline]
    pub(super) fn peek(&self) -> Option<&'a (K, V)> {
        Self { ..*self }.next()
    }

    /// Passes over the whole pages that both start with, and share.
    #[inline]
    pub(super) fn skip_shared_pages(&mut self, other: &mut Self) {
        while self.first.is_empty()
            && other.first.is_empty()
            && let [own_page, own_rest @ ..] = self.between
            && let [other_page, other_rest @ ..] = other.between
            && Arc::ptr_eq(own_page, other_page)
        {
            self.between = own_rest;
            other.between = other_rest;
        }
    }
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
