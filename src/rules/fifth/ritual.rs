//! What takes minutes to cast or to pray for.

use super::casting::RitualSpell;
use serde::{Deserialize, Serialize};

use super::hooks::{self, Trigger};
use super::powers;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Activity, Interruption, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::{CreatureId, Seconds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ritual {
    pub name: String,
    pub label: Message,
    /// Whether the class's spell slots come back at its end.
    pub refills: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spell: Option<RitualSpell>,
}

impl Ritual {
    pub fn new(name: &str, label: Message) -> Self {
        Self { name: name.to_owned(), label, refills: false, spell: None }
    }

    pub fn start(self, tx: &mut Tx, id: CreatureId, length: Seconds) -> Outcome {
        tx.log_public(msg!(
            "fifth-log-rite",
            who = tx.who(id),
            what = self.label.clone(),
            length = Arg::Span(length)
        ));
        // It can be done during a rest, and so does not end one.
        tx.schedule_in(id, length, self);
        Ok(())
    }
}

impl Timed for Ritual {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        tx.log_public(msg!("fifth-log-rite-done", who = tx.who(id), what = self.label.clone()));
        if self.refills {
            hooks::trigger(tx, Trigger::SlotsRegained(id))?;
        }
        self.spell.as_ref().map_or(Ok(()), |spell| spell.take_effect(tx, id, &self.name))
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(self.label.clone())
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        Some(Activity::timed(&self.name, self.label.clone(), state, slot))
    }

    fn interrupted(&self, tx: &mut Tx, slot: Slot, _: Interruption) -> Outcome {
        powers::give_back(tx, slot.owner(), &self.name);
        tx.log_public(msg!(
            "log-interrupted",
            who = tx.who(slot.owner()),
            what = self.label.clone()
        ));
        Ok(())
    }
}
