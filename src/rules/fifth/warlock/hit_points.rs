//! The HP of a warlock who takes the fixed value at each level.

use super::{CLASS, level};
use crate::limits;
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::Tx;
use crate::world::{CreatureId, Meter};

/// A level gives 1 HP at the least.
pub fn usual(state: &State, id: CreatureId) -> i64 {
    let score = state.base_stat(id, "con").map_or(10, Number::floor);
    let con = (score - 10).div_euclid(2);
    let first = (CLASS.hit_die + con).max(1);
    let each_later = (CLASS.hit_die / 2 + 1 + con).max(1);
    (first + (level(state, id) - 1).max(0) * each_later).min(limits::NUMBER)
}

/// For one who is added with none.
pub fn work_out(tx: &mut Tx, id: CreatureId) {
    let hp = usual(tx, id);
    tx.write_hp(id, Meter::full(hp));
    tx.fifth.warlocks.edit(id).usual_hp = Some(hp);
}

/// HP that were worked out follow the warlock's level and Constitution.
pub fn follow(tx: &mut Tx, id: CreatureId) {
    let Some(before) = tx.fifth.warlocks.get(&id).and_then(|warlock| warlock.usual_hp) else {
        return;
    };
    let gain = usual(tx, id) - before;
    let Some(hp) = tx.hp(id).filter(|_| gain != 0) else { return };
    let max = (hp.max + gain).clamp(1, limits::NUMBER);
    let now = if hp.now > 0 { hp.now + gain.max(0) } else { hp.now };
    tx.write_hp(id, Meter { now: now.min(max), max });
    tx.fifth.warlocks.edit(id).usual_hp = Some(before + gain);
    tx.log_public_if_party(id, msg!("fifth-log-max-hp", who = tx.who(id), from = hp.max, to = max));
}
