//! The events of this second that a Reaction may answer.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::action::Reaction;
use super::engagement;
use crate::rules::State;
use crate::rules::kit::Tx;
use crate::world::{CreatureId, RowKey, Table};

/// A serial number, then the creature that caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TriggerId(u32, pub CreatureId);

impl RowKey for TriggerId {
    fn owner(&self) -> Option<CreatureId> {
        Some(self.1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trigger {
    /// One event can be several things: a Complex Action is also an action.
    causes: Vec<Cause>,
    answered_by: Vec<CreatureId>,
    /// Those who were next to the actor, for a move that has since parted them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left_behind: Vec<CreatureId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Action,
    ComplexAction,
    Move,
    FailedTest,
}

pub fn open(tx: &mut Tx, actor: CreatureId, causes: Vec<Cause>) {
    let id = TriggerId(tx.next_serial(), actor);
    let left_behind = if causes.contains(&Cause::Move) {
        engagement::engaged_with(tx, actor)
    } else {
        Vec::new()
    };
    tx.virtuose.triggers.put(id, Trigger { causes, answered_by: Vec::new(), left_behind });
}

pub fn close_all(tx: &mut Tx) {
    if !tx.virtuose.triggers.is_empty() {
        tx.virtuose.triggers = Table::default();
    }
}

/// The triggers that the creature may answer with this Reaction, the newest first.
pub fn open_to(state: &State, id: CreatureId, reaction: &Reaction) -> Vec<TriggerId> {
    let answers = |&(&TriggerId(_, actor), trigger): &(&TriggerId, &Trigger)| {
        let is_listed = trigger.causes.iter().any(|cause| reaction.triggers.contains(cause));
        actor != id
            && (is_listed || reaction.triggers.is_empty())
            && (!reaction.hostile || state.are_hostile(id, actor))
            && !trigger.answered_by.contains(&id)
    };
    state.virtuose.triggers.iter().rev().filter(answers).map(|(&trigger, _)| trigger).collect()
}

/// Whether the creature was next to the actor when this happened.
pub fn was_in_reach(state: &State, trigger: TriggerId, id: CreatureId) -> bool {
    let was_left =
        state.virtuose.triggers.get(&trigger).is_some_and(|own| own.left_behind.contains(&id));
    was_left || engagement::are_engaged(state, id, trigger.1)
}

/// Those who were next to someone whose deed could provoke an Opportunity Attack.
pub fn in_reach(state: &State) -> BTreeSet<CreatureId> {
    let mut ids = BTreeSet::new();
    for (&TriggerId(_, actor), trigger) in state.virtuose.triggers.iter() {
        if trigger.causes.iter().any(|cause| matches!(cause, Cause::Move | Cause::ComplexAction)) {
            ids.extend(&trigger.left_behind);
            ids.extend(engagement::engaged_with(state, actor));
        }
    }
    ids
}

pub fn answer(tx: &mut Tx, trigger: TriggerId, by: CreatureId) {
    if let Some(trigger) = tx.virtuose.triggers.get_mut(&trigger) {
        trigger.answered_by.push(by);
    }
}
