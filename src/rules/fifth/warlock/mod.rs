//! The warlock. Its tables and features are in `warlock.ron`; each patron with mechanics has a file.

mod ancient_wood;
mod boons;
mod deep;
mod extradimensional;
mod features;
mod fiend;
mod immortal;
mod learn;
mod magic;
pub mod report;
mod tables;
mod two_faced;

pub use ancient_wood::prick;
pub use boons::{BLAST, attacks_per_action, beams, empower, step_from_shadows, weapons};
pub use deep::{Crush, check_odds, crush, slips};
pub use extradimensional::{DISORIENTED, attack_odds};
pub use features::{Rite, offers, usable, use_feature};
pub use fiend::Return;
pub use immortal::{BODIES, Rising, Servitude, Waking, may_rise, pact_dc};
pub use learn::{commands, learnable_invocations};
pub use magic::{SLOTS, cast_ritual, castable, known_spells, pay};
pub use tables::{CLASS, Feature, Power, Row};
pub use two_faced::spend_coin;

use serde::{Deserialize, Serialize};

use super::sheet::{Damage, Defence, Rest, known};
use super::{block, harm, rest};
use crate::command::read_whole;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Blow, Event, Harm, Outcome, Tx};
use crate::world::{CreatureId, Life, Meter};

/// The stat that holds the class level.
const LEVEL: &str = "warlock";

/// What a warlock's features have left behind, beyond uses and effects.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fortunes {
    /// Resistances that were chosen or rolled.
    wards: Vec<Defence>,
    death_pacts: i64,
    pact_weapon: Option<Damage>,
    /// The day on which Two-Faces last changed the pact weapon.
    weapon_day: Option<i64>,
}

/// 0 for a creature that is no warlock.
pub fn level(state: &State, id: CreatureId) -> i64 {
    state.base_stat(id, LEVEL).map_or(0, Number::floor).clamp(0, CLASS.levels.len() as i64)
}

pub fn row(state: &State, id: CreatureId) -> Option<&'static Row> {
    CLASS.levels.get(usize::try_from(level(state, id) - 1).ok()?)
}

/// Its class and patron features, and the invocations that it knows.
pub fn features(state: &State, id: CreatureId) -> impl Iterator<Item = &'static Feature> {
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

pub fn save_proficiency(state: &State, id: CreatureId, ability: &str) -> i64 {
    if CLASS.saves.iter().any(|save| save == ability) { proficiency(state, id) } else { 0 }
}

pub fn skill_proficiency(state: &State, id: CreatureId, skill: &str) -> i64 {
    let is_trained =
        features(state, id).flat_map(|feature| &feature.skills).any(|own| own == skill);
    if is_trained { proficiency(state, id) } else { 0 }
}

pub fn hit_die(state: &State, id: CreatureId) -> Option<i64> {
    row(state, id).map(|_| CLASS.hit_die)
}

pub fn set(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
    match key {
        LEVEL => {
            tx.set_stat(id, LEVEL, read_whole(value, 1, CLASS.levels.len() as i64)?.into())?;
            size_pools(tx, id, true);
        }
        "patron" => tx.fifth.sheets.edit(id).patron = Some(known(key, value)?.to_owned()),
        "pact" => tx.fifth.sheets.edit(id).pact = Some(known(key, value)?.to_owned()),
        _ => return Ok(false),
    }
    Ok(true)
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
pub fn wards(state: &State, id: CreatureId) -> impl Iterator<Item = &Defence> {
    let chosen = state.fifth.fortunes.get(&id).into_iter().flat_map(|fortunes| &fortunes.wards);
    chosen.chain(features(state, id).flat_map(|feature| &feature.resist))
}

pub fn resists(state: &State, id: CreatureId, blow: &Blow) -> bool {
    if level(state, id) == 0 {
        return false;
    }
    let spell = harm::spell_level(state, blow);
    // Only a weapon gets past a ward by being magical.
    let marks = blow.marks.iter().copied().filter(|&mark| spell.is_none() || mark != harm::MAGICAL);
    let as_warded = Blow { marks: marks.collect(), ..blow.clone() };
    let is_crushing = blow.marks.contains(&harm::CRUSHING)
        && blow.kind.as_deref().is_none_or(|kind| kind == "bludgeoning");
    wards(state, id).any(|ward| ward.stops(&as_warded))
        || is_crushing && has(state, id, deep::EEL)
        || has(state, id, "natures-endurance")
            && spell.is_some_and(|spell| spell <= magic::highest_level(state, id))
}

/// A blow has landed, and its target's defences have let `suffered` through.
pub fn dealt(tx: &mut Tx, harm: &Harm, suffered: i64) -> Outcome {
    let Some(by) = harm.blow.by.filter(|&by| level(tx, by) > 0 && !tx.is_dead(by)) else {
        return Ok(());
    };
    tx.fifth.moment.edit().hit = Some((by, harm.target));
    if harm.from > 0 && harm.taken >= harm.from {
        fiend::bless(tx, by, harm.target);
        immortal::claim(tx, by, harm.target)?;
    }
    extradimensional::disorient(tx, by, harm, suffered);
    Ok(())
}

/// The creature is about to attack or to cast a spell.
pub fn exert(tx: &mut Tx, id: CreatureId) -> Outcome {
    extradimensional::expect_solid(tx, id)?;
    step_from_shadows(tx, id)
}

/// The creature has cast a spell at the usual price.
pub fn has_cast(tx: &mut Tx, id: CreatureId, spell: &str) -> Outcome {
    extradimensional::displace(tx, id, spell)
}

pub fn rested(tx: &mut Tx, id: CreatureId, rest: Rest) -> Outcome {
    two_faced::rested(tx, id, rest)
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::Added(id) => size_pools(tx, id, false),
        Event::LifeChanged { id, from: Life::Dead } => tx.unschedule::<Waking>(id),
        Event::LifeChanged { id, .. } if !tx.is_up(id) => deep::unearth(tx, id)?,
        Event::EffectEnded { id, name: deep::ENTOMBED } => tx.unschedule::<Crush>(id),
        Event::EffectEnded { id, name: fiend::HURLED } => tx.unschedule::<Return>(id),
        _ => {}
    }
    Ok(())
}

fn pact(state: &State, id: CreatureId) -> Option<&str> {
    block(state, id).pact.as_deref().filter(|_| level(state, id) >= CLASS.pact_level)
}
