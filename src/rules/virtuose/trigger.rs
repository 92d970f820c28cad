//! The events of this second that a Reaction may answer.

use serde::{Deserialize, Serialize};

use super::action::Reaction;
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
    tx.virtuose.triggers.put(id, Trigger { causes, answered_by: Vec::new() });
}

pub fn close_all(tx: &mut Tx) {
    if !tx.virtuose.triggers.is_empty() {
        tx.virtuose.triggers = Table::default();
    }
}

/// The newest trigger that the creature may answer with this Reaction.
pub fn newest(state: &State, id: CreatureId, reaction: &Reaction) -> Option<TriggerId> {
    let answers = |&(&TriggerId(_, actor), trigger): &(&TriggerId, &Trigger)| {
        let is_listed = trigger.causes.iter().any(|cause| reaction.triggers.contains(cause));
        actor != id
            && (is_listed || reaction.triggers.is_empty())
            && (!reaction.hostile || state.are_hostile(id, actor))
            && !trigger.answered_by.contains(&id)
    };
    state.virtuose.triggers.iter().rev().find(answers).map(|(&trigger, _)| trigger)
}

pub fn answer(tx: &mut Tx, trigger: TriggerId, by: CreatureId) {
    if let Some(trigger) = tx.virtuose.triggers.get_mut(&trigger) {
        trigger.answered_by.push(by);
    }
}
