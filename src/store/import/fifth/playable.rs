//! How much of some stat blocks the rules will play, and what they lack.

use serde::Serialize;

use super::filling::SCORES;
use super::tally::{self, Classes, Count};
use crate::message::{Arg, Message, msg};
use crate::rules::Sheet;
use crate::rules::fifth::sheet;
use crate::rules::kit::Template;
use crate::store::import::notes::listing;

#[derive(Default, Serialize)]
pub struct Playable {
    pub attacks: Reading,
    pub saves: Reading,
    pub multiattacks: Reading,
    pub actions: Handling,
    /// Reactions, and legendary and lair actions.
    pub other_actions: Handling,
    pub traits: Handling,
    /// The creatures' names.
    pub without_ac: Vec<String>,
    pub without_abilities: Vec<String>,
    pub without_actions: Vec<String>,
}

/// The powers of one kind.
#[derive(Default, Serialize)]
pub struct Reading {
    pub seen: usize,
    pub read: usize,
    pub unread: Vec<Power>,
}

#[derive(Serialize)]
pub struct Power {
    pub creature: String,
    pub power: String,
}

/// What a game does with the powers of one kind.
#[derive(Default, Serialize)]
pub struct Handling {
    pub seen: usize,
    /// In full.
    pub played: usize,
    pub reminded: Vec<Power>,
    pub neither: Vec<Power>,
}

fn powers_of(creature: &str, names: Vec<String>) -> impl Iterator<Item = Power> {
    names.into_iter().map(|power| Power { creature: creature.to_owned(), power })
}

impl Handling {
    fn add(&mut self, creature: &str, classes: Classes) {
        self.seen += classes.played.len() + classes.reminded.len() + classes.neither.len();
        self.played += classes.played.len();
        self.reminded.extend(powers_of(creature, classes.reminded));
        self.neither.extend(powers_of(creature, classes.neither));
    }
}

impl Reading {
    fn add(&mut self, creature: &str, count: Count) {
        self.seen += count.seen;
        self.read += count.seen.saturating_sub(count.unread.len());
        self.unread.extend(powers_of(creature, count.unread));
    }

    fn items(&self) -> Vec<Arg> {
        let item = |own: &Power| msg!("import-item", name = &own.creature, detail = &own.power);
        self.unread.iter().map(item).map(Arg::from).collect()
    }
}

/// Whether a sheet has one, played or only as text.
pub fn has_multiattack(sheet: &sheet::Sheet) -> bool {
    !sheet.multiattack.is_empty() || tally::of(sheet).multiattacks.seen > 0
}

impl Playable {
    pub fn of<'a>(creatures: impl Iterator<Item = &'a Template>) -> Self {
        let mut playable = Self::default();
        for Template { name, stats, sheet, .. } in creatures {
            let mut has_actions = false;
            if let Some(Sheet::Fifth(sheet)) = sheet {
                let tally = tally::of(sheet);
                playable.attacks.add(name, tally.attacks);
                playable.saves.add(name, tally.saves);
                playable.multiattacks.add(name, tally.multiattacks);
                playable.actions.add(name, tally.actions);
                playable.other_actions.add(name, tally.other_actions);
                playable.traits.add(name, tally.traits);
                has_actions = !sheet.actions.is_empty();
            }
            let has_abilities = SCORES.iter().all(|ability| stats.contains_key(*ability));
            playable.without_ac.extend((!stats.contains_key("ac")).then(|| name.clone()));
            playable.without_abilities.extend((!has_abilities).then(|| name.clone()));
            playable.without_actions.extend((!has_actions).then(|| name.clone()));
        }
        playable
    }

    /// What is lacking, then the counts.
    pub fn lines(&self) -> Vec<Message> {
        let names = |names: &[String]| names.iter().map(Arg::from).collect::<Vec<_>>();
        let lists = [
            ("import-unread-attacks", self.attacks.items()),
            ("import-unread-saves", self.saves.items()),
            ("import-unread-multiattacks", self.multiattacks.items()),
            ("import-without-ac", names(&self.without_ac)),
            ("import-without-abilities", names(&self.without_abilities)),
            ("import-without-actions", names(&self.without_actions)),
        ];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        let lists = lists.map(|(key, items)| listing(msg!(key, count = items.len()), items));
        lists.chain(self.reminders()).chain([self.counts()]).collect()
    }

    fn reminders(&self) -> Option<Message> {
        let actions = self.actions.reminded.len() + self.other_actions.reminded.len();
        let traits = self.traits.reminded.len();
        (actions + traits > 0).then(|| {
            let all_actions = self.actions.seen + self.other_actions.seen;
            let actions = msg!("import-share", read = actions, seen = all_actions);
            let traits = msg!("import-share", read = traits, seen = self.traits.seen);
            msg!("import-reminders", actions = actions, traits = traits)
        })
    }

    fn counts(&self) -> Message {
        let share = |own: &Reading| msg!("import-share", read = own.read, seen = own.seen);
        msg!(
            "import-playable",
            attacks = share(&self.attacks),
            saves = share(&self.saves),
            multiattacks = share(&self.multiattacks)
        )
    }
}
