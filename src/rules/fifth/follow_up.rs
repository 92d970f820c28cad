//! One more attack that an action has earned its user, such as the bite after a pounce.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::effects::Usage;
use super::sheet::Action;
use super::{attack, routine, stat_block};
use crate::rules::kit::{Deed, Tx};
use crate::rules::{State, turns};
use crate::world::CreatureId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FollowUp {
    pub action: String,
    /// Whether it takes the bonus action. If not, it takes nothing.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub bonus: bool,
}

/// One that the creature whose turn it is may make, until that turn ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Earned {
    follow_up: FollowUp,
    /// With none, it may be made against anyone.
    target: Option<CreatureId>,
}

/// An attack that is made out of turn earns none.
pub fn earn(tx: &mut Tx, usage: &Usage, follow_up: &FollowUp, targets: &[CreatureId]) {
    if turns::current(tx) == Some(usage.by) {
        let target = targets.first().copied().filter(|&target| target != usage.by);
        tx.fifth.moment.edit().follow_up = Some(Earned { follow_up: follow_up.clone(), target });
    }
}

/// The attack that the creature may follow up with, and the target that it is bound to.
pub fn open(state: &State, id: CreatureId) -> Option<(&Action, Option<CreatureId>)> {
    let Earned { follow_up, target } = state.fifth.moment.follow_up.as_ref()?;
    let is_open = turns::current(state) == Some(id)
        && state.may(id, Deed::Act)
        && (!follow_up.bonus || attack::has_bonus_action(state, id))
        && target.is_none_or(|target| state.creatures.contains(&target) && !state.is_dead(target));
    let action = routine::named(state, stat_block(state, id), &follow_up.action)?;
    is_open.then_some((action, *target))
}

/// Uses it up, if this attack is the one.
pub fn take(
    tx: &mut Tx,
    id: CreatureId,
    action: &Action,
    targets: &[CreatureId],
) -> Option<FollowUp> {
    let (own, target) = open(tx, id)?;
    if own.family() != action.family() || target.is_some_and(|target| targets != [target]) {
        return None;
    }
    Some(tx.fifth.moment.edit().follow_up.take()?.follow_up)
}
