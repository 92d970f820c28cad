//! Spells that go on beside their caster, as a wall does, and can often be used again.

use serde::{Deserialize, Serialize};

use crate::rules::State;
use crate::rules::fifth::{concentration, conditions};
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// How such a spell was cast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sustained {
    pub name: String,
    pub level: u8,
    pub way: Option<String>,
    /// If it is not the caster's spell save DC.
    pub dc: Option<i32>,
}

/// Those that are still going on.
pub fn sustained(state: &State, id: CreatureId) -> impl Iterator<Item = &Sustained> {
    let all = state.fifth.sustained.get(&id).into_iter().flatten();
    all.filter(move |spell| {
        conditions::bears(state, id, &spell.name)
            || concentration::held_by(state, id) == Some(&spell.name)
    })
}

pub fn sustain(tx: &mut Tx, id: CreatureId, spell: Sustained) {
    let others = sustained(tx, id).filter(|other| other.name != spell.name);
    let mut all: Vec<_> = others.cloned().collect();
    all.push(spell);
    tx.fifth.sustained.put(id, all);
}

/// The caster no longer bears this effect. If it was such a spell, all that it held ends with it.
pub fn has_ended(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    let is_it = |spell: &Sustained| spell.name == name;
    if !tx.fifth.sustained.get(&id).is_some_and(|all| all.iter().any(is_it)) {
        return Ok(());
    }
    tx.fifth.sustained.edit(id).retain(|spell| !is_it(spell));
    if concentration::held_by(tx, id) == Some(name) {
        concentration::lose(tx, id)?;
    }
    Ok(())
}
