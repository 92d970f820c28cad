//! What the fight waits for.

use crate::rules::State;
use crate::rules::kit::{Cue, Enter, Question};
use crate::world::CreatureId;

pub enum Waiting {
    /// The first thing that is due, and whose it is.
    Due(CreatureId, Question),
    Cue(Cue),
}

impl Waiting {
    pub(super) fn of(state: &State) -> Self {
        match state.first_due() {
            Some((id, item)) => Self::Due(id.creature(), item.question(state, id.creature())),
            None => Self::Cue(state.base().cue(state)),
        }
    }

    pub fn about(&self) -> Option<CreatureId> {
        match self {
            Self::Due(id, _) => Some(*id),
            Self::Cue(cue) => cue.about,
        }
    }

    /// Whether nothing stands in the clock's way.
    pub fn is_clear(&self) -> bool {
        let Self::Cue(cue) = self else { return false };
        matches!((&cue.enter, cue.about), (Enter::Advance, _) | (Enter::Wait, None))
    }
}
