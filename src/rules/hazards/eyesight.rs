//! What bad light and blindness take from a base's own rolls.

use std::sync::LazyLock;

use super::light::{BLIND, LEVELS, Penalty, SEARED, SIGHT};
use crate::number::Number;
use crate::rules::State;
use crate::world::CreatureId;

fn penalties() -> impl Iterator<Item = &'static Penalty> {
    let after = LEVELS.iter().flat_map(|level| &level.after).map(|(penalty, _)| penalty);
    LEVELS.iter().flat_map(|level| &level.within).chain(after)
}

fn is_blinding(effect: &str) -> bool {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let blinding = penalties().filter(|penalty| penalty.blind);
        blinding.map(|penalty| penalty.effect.as_str()).chain([SEARED, BLIND]).collect()
    });
    NAMES.iter().any(|name| name.eq_ignore_ascii_case(effect))
}

/// Whether the light, or what it has done, leaves the creature blind. Stats are read through this, so
/// it must read none.
pub fn is_blinded(state: &State, id: CreatureId) -> bool {
    state.effects_of(id).iter().any(|effect| is_blinding(&effect.name))
}

/// What the light adds to a stat, beyond the modifiers that its effects carry.
pub fn modifier_to(state: &State, id: CreatureId, key: &str) -> Number {
    if state.effects_of(id).is_empty() {
        return Number::ZERO;
    }
    sight_modifier_to(state, id, key) + blindness_modifier_to(state, id, key)
}

/// The stats that are checked by sight take the modifiers to `sight`.
pub fn sight_modifier_to(state: &State, id: CreatureId, key: &str) -> Number {
    let by = if key == SIGHT { Number::ZERO } else { state.stat_modifier(id, SIGHT) };
    match by != Number::ZERO && is_among(state, id, state.hazards.house.sight_stats(), key) {
        true => by,
        false => Number::ZERO,
    }
}

/// Blindness takes the place of the light's lesser penalties, and does not add to them.
fn blindness_modifier_to(state: &State, id: CreatureId, key: &str) -> Number {
    let house = &state.hazards.house;
    let is_for_combat = || {
        !state.base().has_rules_for_blindness() && is_among(state, id, house.combat_stats(), key)
    };
    if !is_blinded(state, id) || key != SIGHT && !is_for_combat() {
        return Number::ZERO;
    }
    let mut lacking = Number::from(-i64::from(*house.blind_penalty()));
    for effect in state.effects_of(id) {
        if penalties().any(|penalty| penalty.effect == effect.name) {
            for &(_, by) in effect.modifiers.iter().filter(|(stat, _)| stat == key) {
                lacking = lacking - by;
            }
        }
    }
    lacking.min(Number::ZERO)
}

fn is_among(state: &State, id: CreatureId, stats: &[String], key: &str) -> bool {
    stats.iter().any(|stat| stat == key || state.stat_key(id, stat) == key)
}
