//! The warlock. Its tables and features are in `warlock.ron`; each patron with mechanics has a file.

mod ancient_wood;
mod boons;
mod deep;
mod dialogs;
mod extradimensional;
mod features;
mod fiend;
mod hit_points;
mod hooks;
mod immortal;
mod learn;
mod limits;
mod magic;
mod report;
mod tables;
#[cfg(test)]
mod tests;
mod two_faced;

pub use deep::Crush;
pub use fiend::Return;
pub use hooks::Warlock;
pub use immortal::{Rising, Servitude, Waking};
pub use limits::Swing;

use boons::BLAST;
use magic::SLOTS;
use tables::{CLASS, Feature, LevelRow, Power};

use serde::{Deserialize, Serialize};

use super::sheet::{Damage, Defence};
use super::{rest, stat_block};
use crate::rules::State;
use crate::rules::kit::Tx;
use crate::world::{CreatureId, Meter};

/// The stat that holds the class level.
const LEVEL: &str = "warlock";

/// What a warlock's features have left behind, beyond uses and effects.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WarlockState {
    /// Resistances that were chosen or rolled.
    #[serde(rename = "wards")]
    resistances: Vec<Defence>,
    death_pacts: i64,
    /// Whether the pact has failed it in this death.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_forsaken: bool,
    /// What its level and Constitution give, if its HP were worked out from them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    usual_hp: Option<i64>,
    pact_weapon: Option<Damage>,
    /// The day on which Two-Faces last changed the pact weapon.
    weapon_day: Option<i64>,
}

/// 0 for a creature that is no warlock.
fn level(state: &State, id: CreatureId) -> i64 {
    state.base_stat(id, LEVEL).map_or(0, |level| level.floor().clamp(0, CLASS.levels.len() as i64))
}

fn row(state: &State, id: CreatureId) -> Option<&'static LevelRow> {
    // The class's file is read only once a warlock is in the game.
    let place = usize::try_from(level(state, id) - 1).ok()?;
    CLASS.levels.get(place)
}

/// Its class and patron features, and the invocations that it knows.
fn features(state: &State, id: CreatureId) -> impl Iterator<Item = &'static Feature> {
    let all = if level(state, id) > 0 { &CLASS.features[..] } else { &[] };
    all.iter().filter(move |feature| feature.is_held(state, id))
}

fn has(state: &State, id: CreatureId, feature: &str) -> bool {
    level(state, id) > 0 && CLASS.feature(feature).is_some_and(|feature| feature.is_held(state, id))
}

fn charisma(state: &State, id: CreatureId) -> i64 {
    super::check::modifier(state, id, "cha")
}

fn proficiency(state: &State, id: CreatureId) -> i64 {
    row(state, id).map_or(0, |row| row.proficiency)
}

/// What a new level adds comes unspent.
fn size_pools(tx: &mut Tx, id: CreatureId, anew: bool) {
    let Some(row) = row(tx, id) else { return };
    for (name, max) in [(SLOTS, row.slots), (rest::HIT_DICE, level(tx, id))] {
        let old = tx.pool(id, name);
        if anew || old.is_none() {
            let spent = old.map_or(0, |pool| pool.max - pool.now);
            tx.pools.edit(id).insert(name.to_owned(), Meter { now: (max - spent).max(0), max });
        }
    }
}

/// The resistances that its features give, by type.
fn resistances(state: &State, id: CreatureId) -> impl Iterator<Item = &Defence> {
    let chosen = state.fifth.warlocks.get(&id).into_iter().flat_map(|warlock| &warlock.resistances);
    chosen.chain(features(state, id).flat_map(|feature| &feature.resist))
}

fn pact(state: &State, id: CreatureId) -> Option<&str> {
    stat_block(state, id).pact.as_deref().filter(|_| level(state, id) >= CLASS.pact_level)
}
