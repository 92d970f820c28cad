//! Hunger and thirst, and the psyche checks that they bring.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::check::Check;
use super::sheet::Sheet;
use crate::command::{Kind, Verdict, command, refuse, words};
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Handler, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed, Tx,
    extend_json,
};
use crate::world::{Anchor, CreatureId, DAY, Life, Seconds};

command! {
    pub struct Deprive("deprive") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        supply: Privation = arg(Privation::KIND),
    }

    pub struct Supply("supply") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        supply: Privation = arg(Privation::KIND),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(deprive), Handler::of(supply)]
}

/// What going without costs, as the house rules give it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toll {
    every_days: u16,
    fatigue: u16,
    death_on_day: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Privation {
    #[default]
    Food,
    Water,
}
words!(Privation { Food = "food", Water = "water" });

impl Privation {
    pub const ALL: [Self; 2] = [Self::Food, Self::Water];

    fn toll(self, state: &State) -> Toll {
        match self {
            Self::Food => *state.essence.house.hunger(),
            Self::Water => *state.essence.house.thirst(),
        }
    }

    pub fn of(self, state: &State, id: CreatureId) -> Option<Slot> {
        state.tasks::<Self>(id).find(|(_, own)| **own == self).map(|(slot, _)| slot)
    }

    /// The seconds until it kills.
    pub fn time_to_live(self, state: &State, since: Seconds) -> Seconds {
        since + i64::from(self.toll(state).death_on_day) * DAY - state.now()
    }

    /// Its next toll, or the death that comes first.
    fn next_anchor(self, state: &State, since: Seconds) -> Anchor {
        let period = i64::from(self.toll(state).every_days.max(1)) * DAY;
        Anchor::At(state.now() + period.min(self.time_to_live(state, since)).max(1))
    }
}

impl Timed for Privation {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        let days = (tx.now() - slot.since) / DAY;
        tx.log_public_if_party(
            id,
            msg!("essence-log-without", who = tx.who(id), supply = self.word(), days = days),
        );
        if self.time_to_live(tx, slot.since) <= 0 {
            return tx.set_life(id, Life::Dead);
        }
        tx.reschedule(slot, self.next_anchor(tx, slot.since), *self);
        tx.fall_due(id, PsycheCheck(*self));
        tx.shift_stat(id, "fatigue", self.toll(tx).fatigue.into())
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        let is_fatal =
            slot.left(state.now()).is_some_and(|left| left >= self.time_to_live(state, slot.since));
        let look = if is_fatal { Look::Danger } else { Look::Beat };
        let label = msg!("essence-mark-privation", supply = self.word(), fatal = is_fatal);
        Some(Mark { look, label, public: state.is_party(slot.owner()) })
    }
}

fn deprive(tx: &mut Tx, Deprive { who: named, supply: privation }: Deprive) -> Outcome {
    let fed: Vec<_> = named.iter().copied().filter(|&id| privation.of(tx, id).is_none()).collect();
    if fed.is_empty() {
        refuse!("essence-error-deprived", who = tx.who_all(&named), supply = privation.word());
    }
    for id in fed {
        tx.schedule(Some(id), privation.next_anchor(tx, tx.now()), privation);
        tx.log_public_if_party(
            id,
            msg!("essence-log-deprived", who = tx.who(id), supply = privation.word()),
        );
    }
    Ok(())
}

fn supply(tx: &mut Tx, Supply { who: named, supply: privation }: Supply) -> Outcome {
    let slots: Vec<_> = named.iter().filter_map(|&id| privation.of(tx, id)).collect();
    if slots.is_empty() {
        refuse!("essence-error-supplied", who = tx.who_all(&named), supply = privation.word());
    }
    for slot in slots {
        tx.agenda.remove(&slot.id);
        tx.log_public_if_party(
            slot.owner(),
            msg!("essence-log-supplied", who = tx.who(slot.owner()), supply = privation.word()),
        );
    }
    Ok(())
}

/// Failing it adds a stage of insanity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PsycheCheck(Privation);

fn psyche_dr(state: &State) -> i64 {
    (*state.essence.house.psyche_dr()).into()
}

fn resists_insanity(state: &State, id: CreatureId) -> bool {
    let mut resisted = Sheet::of(state, id).resist_effect.iter();
    resisted.any(|effect| state.ruleset.canonical("stat", effect) == Some("insanity"))
}

impl Settle for PsycheCheck {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let dr = psyche_dr(tx);
        let success = match &ruling.verdict {
            Some(Verdict::Pass) => true,
            Some(Verdict::Fail) => false,
            Some(Verdict::Told(total)) => {
                tx.roll_amount(total, None, msg!("essence-psyche"))? >= dr
            }
            None => {
                let mut check = Check::new(tx, id, "psyche", Some(dr))?;
                check.luck.lucky |= resists_insanity(tx, id);
                check.roll(tx)? == Some(true)
            }
        };
        tx.figure("success", success);
        tx.log_public_if_party(id, msg!("essence-log-psyche", who = tx.who(id), success = success));
        let stage = tx.base_stat(id, "insanity").map_or(0, Number::floor);
        let worsens = !success && stage < (*tx.essence.house.insanity_stages()).into();
        tx.shift_stat(id, "insanity", worsens.into())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text = msg!(
            "essence-ask-psyche",
            who = state.who(id),
            supply = self.0.word(),
            dr = psyche_dr(state)
        );
        Question::new(msg!("essence-psyche"), text).taking_total(msg!("essence-field-total"))
    }

    fn json(&self, _: &State, json: &mut Json) {
        extend_json(json, json!({ "kind": "psyche", "without": self.0.word() }));
    }
}
