//! Words for a creature's body that every ruleset can answer in its own way. Through them an add-on
//! meets a base's conditions, immunities and senses, and neither names the other.

use serde::{Deserialize, Serialize};

use super::Quantity;
use crate::rules::State;
use crate::world::CreatureId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ailment {
    Poison,
    Paralysis,
    Unconsciousness,
    Blindness,
    Exhaustion,
    /// Taking in no air. One who is immune has no need of any.
    Breathlessness,
    Prone,
    Grappled,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Sense {
    /// Sees darkness as dim light, and dim light as bright.
    Darkvision,
    /// Sees as by day in darkness, but no better than others in dim light.
    Darksight,
    /// Sees as by day however low the light.
    NightVision,
    /// Finds its way without eyes.
    Blindsight,
}

/// What an add-on can call for a check of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Acrobatics,
    /// Against poison.
    Fortitude,
    Healing,
    Perception,
    Reflex,
    Vitality,
    Willpower,
}

impl State {
    /// Whether the creature has no effect and nothing on the agenda. An add-on has no other hold on
    /// it, so this spares most of the questions that are asked at every blow.
    #[inline]
    pub fn is_unaffected(&self, id: CreatureId) -> bool {
        self.effects_of(id).is_empty()
            && (self.agenda.is_empty() || self.slots(Some(id)).next().is_none())
    }

    /// Whether an add-on has brought this on the creature.
    #[inline]
    pub fn is_imposed(&self, id: CreatureId, ailment: Ailment) -> bool {
        !self.is_unaffected(id)
            && self.ruleset.rules().any(|rules| rules.imposes(self, id, ailment))
    }

    /// Whether the creature has this, under any of the rules.
    pub fn suffers(&self, id: CreatureId, ailment: Ailment) -> bool {
        self.is_imposed(id, ailment) || self.base().has_ailment(self, id, ailment)
    }

    pub fn is_immune(&self, id: CreatureId, ailment: Ailment) -> bool {
        self.ruleset.rules().any(|rules| rules.is_immune(self, id, ailment))
    }

    pub fn has_sense(&self, id: CreatureId, sense: Sense) -> bool {
        self.ruleset.rules().any(|rules| rules.has_sense(self, id, sense))
    }

    /// What the creature pays from a pool for something whose usual price is `amount`.
    pub fn pool_cost(&self, id: CreatureId, pool: &str, amount: i64) -> i64 {
        self.modified(id, Quantity::PoolCost(pool), amount.into()).floor().max(0)
    }
}
