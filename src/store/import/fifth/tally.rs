//! How much of a stat block is played, by the definitions of `docs/stat-blocks.md`.

use super::prose;
use crate::rules::fifth::effects::{Effect, SavingThrow};
use crate::rules::fifth::sheet::{Action, Sheet};

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub attacks: Count,
    pub saves: Count,
    pub multiattacks: Count,
    /// Its actions and bonus actions, with its Multiattack.
    pub actions: Classes,
    /// Its reactions, and its legendary and lair actions.
    pub other_actions: Classes,
    pub traits: Classes,
}

#[derive(Debug, Default, PartialEq)]
pub struct Count {
    /// How many powers have one, by the look of their text.
    pub seen: usize,
    /// The names of those in which it is not played.
    pub unread: Vec<String>,
}

/// Powers by name.
#[derive(Debug, Default, PartialEq)]
pub struct Classes {
    pub played: Vec<String>,
    /// All or a part of it is shown to the GM.
    pub reminded: Vec<String>,
    pub neither: Vec<String>,
}

pub fn of(sheet: &Sheet) -> Tally {
    let mut tally = Tally::default();
    for list in [&sheet.actions, &sheet.reactions, &sheet.legendary, &sheet.lair] {
        let is_of_its_turn = std::ptr::eq(list, &sheet.actions);
        // A choice follows the action that offers it, and the two are one in the stat block.
        for ways in list.chunk_by(|_, next| next.choice_of.is_some()) {
            tally.count_rolls(ways);
            let classes =
                if is_of_its_turn { &mut tally.actions } else { &mut tally.other_actions };
            classes.add(ways, sheet);
        }
    }
    let has_routine = !sheet.multiattack.is_empty() || !sheet.multiattacks.is_empty();
    for power in &sheet.traits {
        let is_multiattack = prose::is_multiattack(&power.name);
        if is_multiattack {
            tally.multiattacks.add(power, has_routine);
        }
        let classes = if is_multiattack { &mut tally.actions } else { &mut tally.traits };
        // A trait that is not played is shown on its owner's first turn, if at no better time.
        let class = match power.is_played_trait() {
            true => &mut classes.played,
            false => &mut classes.reminded,
        };
        class.push(power.name.clone());
    }
    tally
}

impl Tally {
    fn count_rolls(&mut self, ways: &[Action]) {
        for same_text in ways.chunk_by(|one, next| one.text == next.text) {
            let power = &same_text[0];
            let (has_attack, has_save) = prose::sightings(&power.text);
            if has_attack || power.hit.is_some() {
                let mut hits = Vec::new();
                for effect in power.effects() {
                    if let Effect::Attack(roll) = effect {
                        hits = roll.hit;
                    }
                }
                self.attacks.add(power, hits.iter().any(is_played));
            }
            let is_read = same_text.iter().any(|way| saves(way).iter().any(has_played_failure));
            if has_save || is_read {
                self.saves.add(power, is_read);
            }
        }
    }
}

impl Count {
    fn add(&mut self, power: &Action, is_read: bool) {
        self.seen += 1;
        if !is_read {
            self.unread.push(power.name.clone());
        }
    }
}

impl Classes {
    fn add(&mut self, ways: &[Action], sheet: &Sheet) {
        let stands_for = |way: &Action| {
            sheet.actions.iter().find(|other| Some(&other.name) == way.action.as_ref())
        };
        let mut with_others = ways.iter().chain(ways.iter().filter_map(stands_for));
        let does_something =
            |way: &Action| !way.effects().is_empty() || way.parry.is_some() || way.action.is_some();
        let class = if with_others.any(|way| !way.reminders().is_empty()) {
            &mut self.reminded
        } else if ways.iter().any(does_something) {
            &mut self.played
        } else {
            &mut self.neither
        };
        class.push(ways[0].name.clone());
    }
}

fn is_played(effect: &Effect) -> bool {
    match effect {
        Effect::Reminder(_) | Effect::Note(_) => false,
        Effect::If(branch) => branch.then.iter().chain(&branch.otherwise).any(is_played),
        _ => true,
    }
}

fn saves(power: &Action) -> Vec<SavingThrow> {
    let mut saves = Vec::new();
    for effect in &power.effects() {
        effect.walk(&mut |effect| {
            if let Effect::Save(save) = effect {
                saves.push(save.clone());
            }
        });
    }
    saves
}

/// A failure that is only told, such as a push, counts if it has no dice and names no condition.
fn has_played_failure(save: &SavingThrow) -> bool {
    let is_only_told = |effect: &Effect| match effect {
        Effect::Reminder(text) => !prose::names_an_effect(text),
        _ => false,
    };
    !save.damage.is_empty()
        || save.condition.is_some()
        || save.failure.iter().any(is_played)
        || !save.failure.is_empty() && save.failure.iter().all(is_only_told)
}
