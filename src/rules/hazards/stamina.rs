//! The pool `stamina` and the stat `fatigue`. A creature that lacks either has 0 of it.

use crate::rules::State;
use crate::rules::kit::Tx;
use crate::world::{CreatureId, Meter};

pub const STAMINA: &str = "stamina";
pub const FATIGUE: &str = "fatigue";

pub fn of(state: &State, id: CreatureId) -> Meter {
    state.pool(id, STAMINA).unwrap_or_default()
}

/// Takes stamina, and returns what there was none left for.
pub fn drain(tx: &mut Tx, id: CreatureId, amount: i64) -> i64 {
    if of(tx, id).now > 0 { amount + tx.shift_pool(id, STAMINA, -amount) } else { amount }
}
