//! What a spell costs: nothing, a daily use, what a class asks, or a slot.

use super::definition::{HIGHEST_LEVEL, Innate};
use super::{label, own_level};
use crate::command::same_name;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::fifth::{hooks, stat_block};
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// The pool of each level of slot, from the first.
const SLOT_POOLS: [&str; HIGHEST_LEVEL as usize] = [
    "slots_1", "slots_2", "slots_3", "slots_4", "slots_5", "slots_6", "slots_7", "slots_8",
    "slots_9",
];

fn slot_pool(level: u8) -> &'static str {
    SLOT_POOLS[usize::from(level.clamp(1, HIGHEST_LEVEL)) - 1]
}

pub fn is_slot_pool(pool: &str) -> bool {
    SLOT_POOLS.contains(&pool)
}

fn has_slot(state: &State, id: CreatureId, level: u8) -> bool {
    state.pool(id, slot_pool(level)).is_some_and(|pool| pool.now > 0)
}

/// Whether it is a hero whose player counts the slots, so that Tactus has none to spend.
pub fn is_uncounted(state: &State, id: CreatureId) -> bool {
    state.is_party(id)
        && hooks::spellcasting(state, id).is_none()
        && stat_block(state, id).innate.is_empty()
        && SLOT_POOLS.iter().all(|pool| state.pool(id, pool).is_none())
}

impl Innate {
    pub fn is_ready(&self, state: &State, id: CreatureId) -> bool {
        self.limit.is_none_or(|limit| limit.left(state, id, self.counter()) > 0)
    }

    /// A spell that Tactus does not know has no level but the one that its stat block gives.
    pub fn cast_level(&self, state: &State, id: CreatureId) -> u8 {
        self.level.or_else(|| own_level(state, id, &self.spell)).unwrap_or(0).min(HIGHEST_LEVEL)
    }

    pub fn spend(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        let what = self.power.as_ref().map_or_else(|| label(&self.spell), Message::plain);
        self.limit.map_or(Ok(()), |limit| limit.spend(tx, id, self.counter(), what))
    }
}

/// The way to cast it with no slot, at this level if one is asked for. One that is spent is given
/// only if no slot could stand in for it.
pub fn innate<'a>(
    state: &'a State,
    id: CreatureId,
    name: &str,
    level: Option<u8>,
) -> Option<&'a Innate> {
    let sheet = stat_block(state, id);
    let mut ways = sheet.innate.iter().filter(|innate| {
        same_name(&innate.spell, name)
            && level.is_none_or(|level| {
                level == innate.cast_level(state, id) || own_level(state, id, name).is_none()
            })
    });
    let has_it_prepared = || sheet.spells.iter().any(|(own, _)| same_name(own, name));
    let ready = ways.clone().filter(|innate| innate.is_ready(state, id));
    ready.min_by_key(|innate| innate.limit.is_some()).or_else(|| ways.find(|_| !has_it_prepared()))
}

/// The level at which its class or a slot would cast a spell now, if either can.
pub fn castable(state: &State, id: CreatureId, name: &str, level: u8) -> Option<u8> {
    let free = (level == 0).then_some(0);
    let by_class = || hooks::spellcasting(state, id)?.castable(state, id, name, level);
    let by_slot = || (level..=HIGHEST_LEVEL).find(|&slot| has_slot(state, id, slot));
    free.or_else(by_class).or_else(by_slot)
}

/// Pays in the way of the class, else with an ordinary slot. Gives the level that it has bought.
pub fn pay(tx: &mut Tx, id: CreatureId, name: &str, level: u8) -> Outcome<u8> {
    if let Some(class) = hooks::spellcasting(tx, id)
        && (class.castable(tx, id, name, level).is_some() || !has_slot(tx, id, level))
    {
        return class.pay(tx, id, name, level);
    }
    let pool = slot_pool(level);
    if tx.pool(id, pool).is_none() {
        tx.refuse_unless_waived(msg!(
            "fifth-error-no-slots",
            who = tx.who(id),
            level = i64::from(level)
        ))?;
        return Ok(level);
    }
    tx.expect_in_pool(id, pool, 1)?;
    tx.shift_pool(id, pool, -1);
    Ok(level)
}
