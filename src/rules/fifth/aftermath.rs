//! What a save decides besides damage, and what waits for a volley to land.

use serde::{Deserialize, Serialize};

use super::bonds::{self, Resistance};
use super::check::{self, Advantage};
use super::effects::{Effect, SavingThrow, Usage};
use super::immunity;
use super::usage::Taken;
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aftermath {
    pub usage: Usage,
    /// With its DC, and without its damage.
    pub throw: Option<SavingThrow>,
    /// Those who have failed by 5 or more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub badly: Vec<CreatureId>,
    /// What follows for each target, however it has fared.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<Effect>,
    /// What the target had taken before the save: the bite, when this is its poison.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken: Taken,
}

impl Aftermath {
    pub fn of(usage: Usage, throw: Option<SavingThrow>) -> Self {
        Self { usage, throw, badly: Vec::new(), after: Vec::new(), taken: None }
    }

    pub fn advantage(&self, state: &State, id: CreatureId) -> Advantage {
        let Some(throw) = &self.throw else { return Advantage::default() };
        Advantage {
            adv: self.usage.finds(state, &throw.advantage_if, id),
            dis: self.usage.finds(state, &throw.disadvantage_if, id),
        }
    }

    /// The target has taken its share of the damage.
    pub fn reach(&self, tx: &mut Tx, id: CreatureId, has_saved: bool, taken: Taken) -> Outcome {
        let usage = &self.usage;
        let taken = taken.or_else(|| self.taken.clone());
        match &self.throw {
            Some(throw) if has_saved => {
                if let Some(lasts) = throw.immunity {
                    immunity::grant(tx, id, usage, lasts);
                }
                usage.apply_to(tx, &throw.success, id, taken.clone())?;
            }
            Some(throw) => {
                if let Some(lasting) = &throw.condition {
                    let ability = throw.ability_of(tx, id)?;
                    let resistance = Resistance::of(throw, ability, throw.dc.unwrap_or(0).into());
                    bonds::give(tx, usage, lasting, id, resistance)?;
                }
                let worse = throw.failure_by_5.iter().filter(|_| self.badly.contains(&id));
                let own = throw.failure.iter().filter(|effect| effect.reminder().is_none());
                usage.apply_to(tx, own.chain(worse), id, taken.clone())?;
            }
            None => {}
        }
        usage.apply_to(tx, &self.after, id, taken)
    }

    /// A failure's reminders are said once, of all who have failed.
    pub fn remind(&self, tx: &mut Tx, failed: &[CreatureId]) {
        let effects =
            self.throw.iter().filter(|_| !failed.is_empty()).flat_map(|throw| &throw.failure);
        for text in effects.filter_map(Effect::reminder) {
            self.usage.remind(tx, text, failed);
        }
    }
}

impl SavingThrow {
    /// The better of those that this creature may save with.
    pub(super) fn ability_of(&self, state: &State, id: CreatureId) -> Outcome<&'static str> {
        let first = check::ability(state, &self.ability)?;
        let Some(other) = &self.or_ability else { return Ok(first) };
        let other = check::ability(state, other)?;
        let is_better = check::save_bonus(state, id, other) > check::save_bonus(state, id, first);
        Ok(if is_better { other } else { first })
    }
}
