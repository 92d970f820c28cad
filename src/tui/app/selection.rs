//! Who is selected. It follows the fight, except while the GM is working on a creature.

use super::App;
use crate::world::{CreatureId, EntryId};

/// The creature that the GM chose, as it was then.
#[derive(Clone, Copy)]
pub struct Pin {
    activity: Option<EntryId>,
    was_up: bool,
}

impl App {
    /// The GM's own choice, which stays until they move the fight on or are done with the creature.
    pub fn select(&mut self, id: CreatureId) {
        self.selected = Some(id);
        let pin = Pin { activity: self.activity_of(id), was_up: self.state().is_up(id) };
        self.pin =
            (self.table.waiting().about() != Some(id) || self.answer.has_chosen()).then_some(pin);
    }

    fn activity_of(&self, id: CreatureId) -> Option<EntryId> {
        self.state().activity(id).map(|(slot, _)| slot.id)
    }

    /// It has been given something new to do, or is a foe that has fallen.
    fn is_done_with(&self, id: CreatureId, pin: Pin) -> bool {
        let state = self.state();
        let has_declared = self.activity_of(id).is_some_and(|now| Some(now) != pin.activity);
        state.is_party(id) && has_declared || !state.is_party(id) && pin.was_up && !state.is_up(id)
    }

    /// Selects whoever the fight waits for, else keeps a selection that is still in the game.
    pub(super) fn follow(&mut self) {
        let state = self.table.state();
        let kept = self.selected.filter(|id| state.creatures.contains(id));
        if kept.zip(self.pin).is_some_and(|(id, pin)| !self.is_done_with(id, pin)) {
            return;
        }
        self.pin = None;
        self.selected =
            self.table.waiting().about().or(kept).or_else(|| state.order().first().copied());
    }
}
