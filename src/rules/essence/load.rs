//! What a creature can carry and move, in pounds.

use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Chip, Tone};
use crate::world::CreatureId;

#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// The stat `load`.
    pub carried: Number,
    pub carry: Number,
    /// The weight from which an object is heavy.
    pub heavy: Number,
    /// The weight from which an object cannot be moved.
    pub immovable: Number,
}

impl Load {
    /// `None` for a creature with neither vitality nor might.
    pub fn of(state: &State, id: CreatureId) -> Option<Self> {
        state.base_stat(id, "vitality").or(state.base_stat(id, "might"))?;
        let [vitality, might, carried] =
            ["vitality", "might", "load"].map(|key| state.stat_or(id, key, 0));
        let pounds = |points: Number| {
            (points * (*state.essence.house.pounds_per_point()).into()).max(Number::ZERO)
        };
        Some(Self {
            carried,
            carry: pounds(vitality + might),
            heavy: pounds(might),
            immovable: pounds(might + 1.into()),
        })
    }

    pub fn is_encumbered(self) -> bool {
        self.carried > self.carry
    }

    pub fn chip(self) -> Chip {
        let text = msg!(
            "essence-card-load",
            carried = self.carried,
            carry = self.carry,
            encumbered = self.is_encumbered()
        );
        if self.is_encumbered() { Tone::Warning } else { Tone::Quiet }.chip(text)
    }
}
