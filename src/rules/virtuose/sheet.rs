//! A sheet going onto a creature and coming off it. In a game, what it knows, what it has and its
//! injuries each have a table of their own.

use serde::{Deserialize, Serialize};

use super::action::{Action, Sheet};
use super::injury::{self, CriticalInjury};
use super::purse::{self, Belongings, Item};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// A critical injury as a sheet lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedInjury {
    pub name: String,
    /// A light treatment has taken its symptoms away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub eased: bool,
}

pub fn equip(tx: &mut Tx, id: CreatureId, sheet: &Sheet) -> Outcome {
    sheet.actions.iter().try_for_each(Action::check)?;
    let actions = sheet.actions.clone();
    let reactions = sheet.reactions.clone();
    tx.virtuose.sheets.put(id, Sheet { actions, reactions, ..Sheet::default() });

    let copper = purse::copper_in(tx, sheet.coins.unwrap_or_default())?;
    let items = sheet.items.iter().map(|item| Item::new(tx, &item.name, item.count)).collect();
    let listed = Belongings { copper, items };
    listed.check(tx)?;
    // An item that is listed twice becomes one.
    let mut belongings = Belongings::default();
    belongings.add(&listed);
    if belongings != *purse::own(tx, id) {
        tx.virtuose.purse.own.put(id, belongings);
    }
    match_injuries(tx, id, &sheet.injuries)
}

/// Those that stay keep the times of their treatments.
fn match_injuries(tx: &mut Tx, id: CreatureId, listed: &[ListedInjury]) -> Outcome {
    let mut before = tx.virtuose.injuries.remove(&id).unwrap_or_default();
    for ListedInjury { name, eased } in listed {
        match before.iter().position(|old| injury::is_named(tx, &old.name, name)) {
            Some(place) => tx.virtuose.injuries.edit(id).push(before.remove(place)),
            None => {
                let row = injury::row_named(tx, name)?.clone();
                injury::inflict(tx, id, &row)?;
            }
        }
        if let Some(injury) = tx.virtuose.injuries.edit(id).last_mut() {
            injury.symptoms = !eased;
        }
    }
    Ok(())
}

/// What the creature knows and has.
pub fn unhurt(state: &State, id: CreatureId) -> Option<Sheet> {
    let known = state.virtuose.sheets.get(&id);
    let Belongings { copper, items } = purse::own(state, id).clone();
    let coins = (copper > 0).then(|| purse::coins_of(state, copper));
    let sheet = Sheet { coins, items, ..known.cloned().unwrap_or_default() };
    (known.is_some() || sheet != Sheet::default()).then_some(sheet)
}

pub fn present(state: &State, id: CreatureId) -> Sheet {
    let listed =
        |own: &CriticalInjury| ListedInjury { name: own.name.clone(), eased: !own.symptoms };
    let injuries = injury::injuries(state, id).iter().map(listed).collect();
    Sheet { injuries, ..unhurt(state, id).unwrap_or_default() }
}
