//! Notes that say the same of many things, gathered so that it is said once.

use std::collections::{HashMap, HashSet};

use crate::message::{Arg, Message, msg};

#[derive(Clone, Default)]
pub struct LikeNotes {
    /// Each heading with its items, in the order that they came.
    groups: Vec<(Message, Vec<Arg>)>,
    places: HashMap<Message, usize>,
    seen: HashSet<(usize, Arg)>,
}

impl LikeNotes {
    pub fn add(&mut self, heading: Message, item: Arg) {
        let place = *self.places.entry(heading.clone()).or_insert(self.groups.len());
        if place == self.groups.len() {
            self.groups.push((heading, Vec::new()));
        }
        if self.seen.insert((place, item.clone())) {
            self.groups[place].1.push(item);
        }
    }

    pub fn into_messages(self) -> impl Iterator<Item = Message> {
        self.groups.into_iter().map(|(heading, items)| listing(heading, items))
    }
}

/// `Heading: one, two.` Past the first thousand, items are only counted.
pub fn listing(heading: Message, mut items: Vec<Arg>) -> Message {
    const MOST: usize = 1_000;
    let more = items.len().saturating_sub(MOST);
    items.truncate(MOST);
    items.extend((more > 0).then(|| msg!("import-and-more", more = more).into()));
    msg!("import-listing", heading = heading, items = Arg::List(items))
}
