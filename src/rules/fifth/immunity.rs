//! Those who have withstood a creature's power, and are safe from it for a time.

use serde::{Deserialize, Serialize};

use super::effects::Usage;
use super::sheet::Lasts;
use crate::rules::State;
use crate::rules::kit::{Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::CreatureId;

/// It holds for as long as it is on the agenda.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inured {
    user: CreatureId,
    power: String,
}

pub fn is_safe(state: &State, id: CreatureId, user: CreatureId, power: &str) -> bool {
    state.tasks::<Inured>(id).any(|(_, own)| own.user == user && own.power == power)
}

pub fn grant(tx: &mut Tx, id: CreatureId, usage: &Usage, lasts: Lasts) {
    if !is_safe(tx, id, usage.by, &usage.name) {
        let end = lasts.anchor(tx, usage.by, id);
        tx.schedule(Some(id), end, Inured { user: usage.by, power: usage.name.clone() });
    }
}

impl Timed for Inured {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, _: &mut Tx, _: Slot) -> Outcome {
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        None
    }
}
