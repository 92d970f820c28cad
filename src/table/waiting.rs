//! What the fight waits for.

use crate::rules::State;
use crate::rules::kit::{Cue, Enter, Question};
use crate::world::{CreatureId, DueId};

pub enum Waiting {
    /// Of all that is due, what a result that is called out answers unless another is chosen.
    Due(DueId, Question),
    Cue(Cue),
}

impl Waiting {
    /// A Reaction comes before what it answers, and a hero's row before a foe's.
    pub(super) fn of(state: &State) -> Self {
        let comes_first =
            |(id, _): &(&DueId, _)| id.jumps_the_queue() || state.is_party(id.creature());
        match state.due.iter().find(comes_first).or_else(|| state.due.iter().next()) {
            Some((&id, item)) => Self::Due(id, item.question(state, id.creature())),
            None => Self::Cue(state.base().cue(state)),
        }
    }

    pub fn about(&self) -> Option<CreatureId> {
        match self {
            Self::Due(id, _) => Some(id.creature()),
            Self::Cue(cue) => cue.about,
        }
    }

    /// Whether nothing stands in the clock's way.
    pub fn is_clear(&self) -> bool {
        let Self::Cue(cue) = self else { return false };
        matches!((&cue.enter, cue.about), (Enter::Advance, _) | (Enter::Wait, None))
    }

    pub fn is_for_an_idle_hero(&self) -> bool {
        matches!(self, Self::Cue(Cue { enter: Enter::WaitForAction, .. }))
    }
}
