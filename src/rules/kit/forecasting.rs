//! What a base tells a forecast, besides its [`tactics`](super::Base::tactics).

use super::Dialog;
use crate::command::Command;
use crate::message::Message;
use crate::rules::State;
use crate::world::CreatureId;

pub trait Forecasting: Sync {
    /// What puts every creature in the hands of its tactics, where the GM has held some back.
    fn hand_over(&self, _state: &State) -> Vec<Command> {
        Vec::new()
    }

    /// How these tactics play, a line for each thing that the GM might do otherwise.
    fn assumptions(&self, state: &State) -> Vec<Message>;

    /// All that the creature has or lacks that its tactics cannot play.
    fn gaps(&self, state: &State, id: CreatureId) -> Vec<Gap>;
}

/// Something that a forecast leaves out.
#[derive(Clone)]
pub struct Gap {
    /// It does not name the creature, so that a pack's gaps are one.
    pub text: Message,
    /// What mends it, once the creatures that have it are the ones selected.
    pub mend: Dialog,
}
