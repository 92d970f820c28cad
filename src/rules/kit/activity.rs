//! What a creature is busy with: an action, a treatment, a rest. One gives way to the next.

use serde_json::json;

use super::{Outcome, Slot, Tx};
use crate::message::Message;
use crate::number::Number;
use crate::rules::{State, Task};
use crate::world::{Anchor, CreatureId, EntryId, Life, Seconds};

#[derive(Clone, Debug)]
pub struct Activity {
    /// For JSON: as typed, or in English.
    pub name: String,
    pub label: Message,
    pub done: Number,
    pub cost: i64,
    pub complex: bool,
}

impl Activity {
    /// One that is counted in seconds, from its entry's start to its end.
    pub fn timed(name: &str, label: Message, state: &State, slot: Slot) -> Self {
        let done = state.now() - slot.since;
        let cost = if let Anchor::At(end) = slot.anchor { end - slot.since } else { done };
        Self { name: name.to_owned(), label, done: done.into(), cost, complex: false }
    }

    /// A creature's `action`.
    pub fn json(&self) -> serde_json::Value {
        let Self { name, done, cost, complex, .. } = self;
        json!({ "name": name, "charged": done, "cost": cost, "complex": complex })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interruption {
    NewActivity,
    /// A new action that takes no physical effort.
    CalmAction,
    Movement,
    Reaction,
    Cancel,
    /// The creature's life has become this.
    Fall(Life),
}

impl State {
    /// The newest, if a calm action runs beside a rest.
    pub fn activity(&self, id: CreatureId) -> Option<(Slot, Activity)> {
        let slots = self.slots(Some(id));
        slots.filter_map(|(slot, task)| Some((slot, task.activity(self, slot)?))).last()
    }

    pub fn is_busy(&self, id: CreatureId) -> bool {
        self.slots(Some(id)).any(|(slot, task)| task.is_activity(self, slot))
    }
}

impl Tx<'_> {
    /// Ends the creature's activities that yield to this. Tells whether there were any.
    pub fn interrupt(&mut self, id: CreatureId, cause: Interruption) -> Outcome<bool> {
        let yields =
            |(slot, task): &(Slot, &Task)| task.is_activity(self, *slot) && task.yields_to(cause);
        let ended: Vec<_> = self.slots(Some(id)).filter(yields).map(|(slot, _)| slot).collect();
        for &slot in &ended {
            if let Some(entry) = self.agenda.remove(&slot.id) {
                entry.task.interrupted(self, slot, cause)?;
            }
        }
        Ok(!ended.is_empty())
    }

    /// Starts an activity of so many seconds, in place of the one under way.
    pub fn start_activity(
        &mut self,
        id: CreatureId,
        length: Seconds,
        task: impl Into<Task>,
    ) -> Outcome<EntryId> {
        self.interrupt(id, Interruption::NewActivity)?;
        Ok(self.schedule_in(id, length, task))
    }
}
