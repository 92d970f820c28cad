//! The tables against a plain map, and the indexes against a look at every row.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::pages::Pages;
use super::{Agenda, Anchor, CreatureId, Entry, EntryId, Rows, Table};

#[test]
fn a_table_holds_what_a_plain_map_does_and_its_changes_lead_to_it() {
    let mut random = StdRng::seed_from_u64(3);
    let mut table = Table::default();
    let mut plain = BTreeMap::new();
    for round in 0..120 {
        let mut earlier = table.clone();
        let untouched = plain.clone();
        // It fills up, then empties again.
        let removing = if round < 60 { 0.2 } else { 0.98 };
        for _ in 0..random.random_range(0..80) {
            let key = CreatureId(random.random_range(0..600));
            if random.random_bool(removing) {
                assert_eq!(table.remove(&key), plain.remove(&key));
            } else {
                *table.edit(key) += 1;
                *plain.entry(key).or_insert(0_u32) += 1;
            }
        }
        assert!(table.iter().eq(&plain) && table.len() == plain.len());
        let first = CreatureId(random.random_range(0..600));
        let last = CreatureId(first.0 + random.random_range(0..200));
        assert!(table.range(first..last).eq(plain.range(first..last)));
        assert!(table.range(first..=last).rev().eq(plain.range(first..=last).rev()));
        assert!(earlier.iter().eq(&untouched));
        earlier.clone().diff(&table, &mut |change| earlier.apply(change));
        assert!(earlier == table);
    }
}

#[test]
fn one_change_to_a_long_table_is_found_without_reading_the_rest() {
    let mut pages = Pages::default();
    (0..10_000).for_each(|key| pages.insert(key * 2, ()));
    let mut copy = pages.clone();
    copy.insert(777, ());
    copy.remove(&15_000);
    let mut visited = 0;
    pages.compare(&copy, |_, _, _| visited += 1);
    assert!((2..100).contains(&visited), "{visited}");
}

#[test]
fn the_agendas_queues_hold_every_entry_with_the_soonest_first() {
    let mut random = StdRng::seed_from_u64(5);
    let mut agenda = Agenda::default();
    for now in 0..300 {
        let anchor = match random.random_range(0..3) {
            0 => Anchor::At(now + random.random_range(-3..40)),
            1 => Anchor::Every(random.random_range(1..9)),
            _ => Anchor::Suspended,
        };
        let id = EntryId(None, random.random_range(0..90));
        agenda.put(id, Entry { since: now, anchor, task: () });
        agenda.remove(&EntryId(None, random.random_range(0..200)));
        let mut queued = Vec::new();
        for queue in agenda.queues(now) {
            let queue: Vec<_> = queue.collect();
            assert!(queue.is_sorted_by_key(|id| agenda.get(id).unwrap().next_after(now)));
            queued.extend(queue);
        }
        queued.sort();
        let timed = agenda.iter().filter(|(_, entry)| entry.next_after(now).is_some());
        assert!(timed.map(|(id, _)| id).eq(&queued));
    }
}
