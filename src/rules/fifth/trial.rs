//! Saving throws that fall due, and what hangs on each.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::check::{self, Odds, Test};
use super::conditions::Affliction;
use super::sheet::Lasts;
use super::{concentration, warlock};
use crate::command::{Verdict, same_name};
use crate::message::{Arg, msg};
use crate::rules::kit::{
    Event, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed, Tx, extend_json,
};
use crate::rules::shared::effect;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Edge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub ability: String,
    pub dc: i64,
    pub stake: Stake,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stake {
    Concentration,
    /// A success ends the effect of this name.
    ShakeOff(String),
    /// Extradimensional magic, after so much damage from one spell.
    Bearings(i64),
    /// A round under the earth, at this warlock's hand.
    Crush(CreatureId),
}

impl Trial {
    pub fn new(ability: &str, dc: i64, stake: Stake) -> Self {
        Self { ability: ability.to_owned(), dc, stake }
    }

    fn is_passed(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome<bool> {
        let (ability, dc) = (&self.ability, Some(self.dc));
        let rolled = match &ruling.verdict {
            None if !ruling.half.contains(&id) => {
                Test::Save.roll(tx, id, ability, dc, Odds::default())?
            }
            Some(Verdict::Told(dice)) => {
                let roll = tx.roll(dice, None, Test::Save.label(ability))?;
                Test::Save.record(tx, id, ability, dc, &roll)
            }
            verdict => {
                let success = *verdict != Some(Verdict::Fail);
                tx.log_secret(msg!(
                    "fifth-log-ruled",
                    who = tx.who(id),
                    test = Test::Save.label(ability),
                    success = success
                ));
                return Ok(success);
            }
        };
        tx.figure("total", rolled.total);
        Ok(rolled.total >= self.dc)
    }
}

impl Settle for Trial {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        // What is due under the earth is damage: a number told at the table is its amount.
        if let (Stake::Crush(by), Some(Verdict::Told(amount))) = (&self.stake, &ruling.verdict) {
            if ruling.spare.contains(&id) {
                return Ok(());
            }
            return warlock::crush(tx, *by, id, Some(amount), ruling.half.contains(&id));
        }
        let success = self.is_passed(tx, id, ruling)?;
        tx.figure("success", success);
        tx.figure("dc", self.dc);
        match (&self.stake, success) {
            (Stake::Concentration, false) => concentration::lose(tx, id),
            (Stake::ShakeOff(name), true) => effect::end(tx, id, name).map(drop),
            (Stake::Bearings(_), false) => {
                Affliction::new(warlock::DISORIENTED, Some(Lasts::NextTurn.anchor(tx, id)))
                    .inflict(tx, id)
            }
            (Stake::Crush(by), half) if !ruling.spare.contains(&id) => {
                warlock::crush(tx, *by, id, None, half)
            }
            _ => Ok(()),
        }
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let name = |name: &str| Arg::term("effect", name);
        let stake = match &self.stake {
            Stake::Concentration => msg!(
                "fifth-stake-hold",
                name = name(concentration::held_by(state, id).unwrap_or_default())
            ),
            Stake::ShakeOff(effect) => msg!("fifth-stake-end", name = name(effect)),
            Stake::Bearings(_) => msg!("fifth-stake-avoid", name = name(warlock::DISORIENTED)),
            Stake::Crush(_) => msg!("fifth-stake-crush"),
        };
        let (test, bonus) =
            (Test::Save.label(&self.ability), check::save_bonus(state, id, &self.ability));
        let text = msg!(
            "fifth-ask-save",
            who = state.who(id),
            test = test.clone(),
            bonus = Arg::Signed(bonus.into()),
            dc = self.dc,
            stake = stake
        );
        let (targets, told) = match self.stake {
            Stake::Crush(_) => (vec![id], msg!("roll-damage")),
            _ => (Vec::new(), msg!("fifth-way-total")),
        };
        Question { targets, ..Question::new(test, text).taking_total(told) }
    }

    fn json(&self, _: &State, json: &mut Json) {
        let kind = if self.stake == Stake::Concentration { "concentration" } else { "save" };
        extend_json(json, json!({ "kind": kind, "stat": self.ability, "dc": self.dc }));
    }
}

/// The save that an effect allows at the end of each of its bearer's turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RepeatSave {
    pub name: String,
    pub ability: String,
    pub dc: i64,
}

impl RepeatSave {
    pub fn start(self, tx: &mut Tx, id: CreatureId) {
        tx.schedule(Some(id), turns::next_turn(tx, id, Edge::End), self);
    }
}

impl Timed for RepeatSave {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        if !tx.is_dead(id) {
            tx.fall_due(id, Trial::new(&self.ability, self.dc, Stake::ShakeOff(self.name.clone())));
            self.clone().start(tx, id);
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Beat.secret(Test::Save.label(&self.ability))
    }
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    if let Event::EffectEnded { id, name } = *event {
        let repeat = tx.tasks::<RepeatSave>(id).find(|(_, save)| same_name(&save.name, name));
        if let Some(entry) = repeat.map(|(slot, _)| slot.id) {
            tx.agenda.remove(&entry);
        }
        let stake = Stake::ShakeOff(name.to_owned());
        tx.drop_due(id, |item| item.get::<Trial>().is_some_and(|trial| trial.stake == stake));
    }
    Ok(())
}
