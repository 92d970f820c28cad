//! The names of actions. Only those that ship with Tactus are shown in the GM's language.

use std::sync::LazyLock;

use super::sheet::Action;
use super::stat_block;
use crate::message::{Arg, Message};
use crate::rules::kit::Library;
use crate::rules::{Ruleset, Sheet, State};
use crate::world::CreatureId;

static SAMPLES: LazyLock<Vec<Action>> = LazyLock::new(|| {
    let creatures = Library::built_in(Ruleset::Fifth).creatures;
    let sheets = creatures.iter().filter_map(|entry| match &entry.sheet {
        Some(Sheet::Fifth(sheet)) => Some(sheet),
        _ => None,
    });
    sheets.flat_map(|sheet| sheet.powers().cloned()).collect()
});

impl Action {
    pub(super) fn label(&self) -> Message {
        Message::plain(self.naming(&self.name))
    }

    /// A name that this action gives: its own, or that of the action which it carries out.
    pub(super) fn naming(&self, name: &str) -> Arg {
        let is_known = Ruleset::Fifth.canonical("action", name) == Some(name);
        // A known name that no sample has is the rules' own, as the pact weapon's is.
        let is_ours = || SAMPLES.contains(self) || SAMPLES.iter().all(|sample| sample.name != name);
        if is_known && is_ours() { Arg::term("action", name) } else { name.into() }
    }
}

/// The label of the creature's action of this name.
pub fn label_of(state: &State, id: CreatureId, name: &str) -> Message {
    let power = stat_block(state, id).powers().find(|power| power.name == name);
    power.map_or_else(|| Message::plain(name), Action::label)
}
