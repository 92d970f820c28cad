//! Purses as the screen and JSON show them.

use serde_json::json;

use super::belongings::{Belongings, Owner, label, living_heroes};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Panel, Section, Tone};
use crate::world::CreatureId;

const ITEMS_IN_PANEL: usize = 3;

fn chips(state: &State, belongings: &Belongings) -> Vec<Chip> {
    let labels = if belongings.is_empty() { Vec::new() } else { belongings.labels(state) };
    labels.into_iter().map(|text| Tone::Plain.chip(text)).collect()
}

/// In a fight, a card has better things to show.
pub fn card_chip(state: &State, id: CreatureId) -> Option<Chip> {
    let copper = super::own(state, id).copper;
    (copper > 0 && state.fight.is_none()).then(|| Tone::Quiet.chip(label(state, copper)))
}

pub fn section(state: &State, id: CreatureId) -> Section {
    let rows = vec![chips(state, super::own(state, id))];
    Section { title: msg!("virtuose-section-belongings"), rows }
}

pub fn panel(state: &State) -> Option<Panel> {
    let mut chips = chips(state, &state.virtuose.purse.common);
    if chips.is_empty() || state.fight.is_some() {
        return None;
    }
    if let more @ 2.. = chips.len().saturating_sub(ITEMS_IN_PANEL) {
        chips.truncate(ITEMS_IN_PANEL);
        chips.push(Tone::Quiet.chip(msg!("lanes-more", count = more)));
    }
    let rows = chips.into_iter().map(|chip| vec![chip]).collect();
    Some(Panel { title: msg!("virtuose-in-common"), rows, public: true })
}

/// All that the party has, owner by owner.
pub fn purses(state: &State) -> Vec<Section> {
    let heroes = living_heroes(state).into_iter().map(Owner::Creature);
    let row = |owner: Owner| {
        let name = match owner {
            Owner::Party => msg!("virtuose-in-common"),
            hero => Message::plain(hero.who(state)),
        };
        let labels = owner.has(state).labels(state).into_iter();
        [Tone::Accent.chip(name)].into_iter().chain(labels.map(|it| Tone::Plain.chip(it))).collect()
    };
    let total = label(state, Owner::Party.means(state).copper);
    let rows = [Owner::Party].into_iter().chain(heroes).map(row).collect();
    vec![Section { title: msg!("virtuose-section-purses", total = total), rows }]
}

pub fn briefing(state: &State) -> Section {
    let mut row = chips(state, &Owner::Party.means(state));
    let pile = &state.virtuose.purse.loot;
    if !pile.is_empty() {
        row.push(Tone::Warning.chip(msg!("virtuose-log-loot", what = pile.listed(state))));
    }
    Section { title: msg!("virtuose-section-belongings"), rows: vec![row] }
}

pub fn json(belongings: &Belongings) -> serde_json::Value {
    json!({ "purse": belongings.copper, "items": belongings.items })
}
