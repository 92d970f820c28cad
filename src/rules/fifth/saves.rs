//! Saving throws that fall due, and what hangs on each.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::check::{self, Advantage, Test};
use super::effects::{Effect, Usage};
use super::harm::{self, Source};
use super::sheet::Damage;
use super::{concentration, hooks};
use crate::command::{Verdict, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Event, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed, Tx, extend_json,
};
use crate::rules::shared::effect;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Edge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingSave {
    pub ability: String,
    pub dc: i64,
    pub stake: Stake,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stake {
    Concentration,
    /// A success ends the effect of this name.
    ShakeOff(String),
    /// After so much damage from one spell. Its source gives the [`Peril`], as for those below.
    #[serde(rename = "Bearings")]
    Disorientation(i64),
    /// A round under the earth, at this creature's hand.
    Crush(CreatureId),
}

/// What hangs on a save that a feature has called for.
pub struct Peril {
    /// The end of the question that the GM is asked.
    pub label: Message,
    /// A success takes half. A number told at the table is its amount, and not the save's total.
    pub damage: Option<(Source, Damage)>,
    /// What a failure brings besides.
    pub failure: Vec<Effect>,
}

impl Stake {
    fn peril(&self) -> Option<Peril> {
        hooks::sources().find_map(|source| source.peril(self))
    }
}

impl Peril {
    fn befall(&self, tx: &mut Tx, id: CreatureId, told: Option<&Dice>, saved: bool) -> Outcome {
        if let Some((source, Damage(dice, kind))) = &self.damage {
            let blows = source.roll(tx, &[Damage(told.unwrap_or(dice).clone(), kind.clone())])?;
            harm::deal(tx, id, &blows, saved)?;
        }
        if saved {
            return Ok(());
        }
        Usage::new(id, "", self.label.clone()).apply(tx, &self.failure, &[id])
    }
}

impl PendingSave {
    pub fn new(ability: &str, dc: i64, stake: Stake) -> Self {
        Self { ability: ability.to_owned(), dc, stake }
    }

    fn is_passed(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome<bool> {
        let ability = &self.ability;
        let dc = Some(self.dc);
        let rolled = match &ruling.verdict {
            None if !ruling.half.contains(&id) => {
                Test::Save.roll(tx, id, ability, dc, Advantage::default())?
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

impl Settle for PendingSave {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let peril = self.stake.peril();
        let is_spared = ruling.spare.contains(&id);
        if let Some(peril @ Peril { damage: Some(_), .. }) = &peril
            && let Some(Verdict::Told(amount)) = &ruling.verdict
        {
            if is_spared {
                return Ok(());
            }
            return peril.befall(tx, id, Some(amount), ruling.half.contains(&id));
        }
        let success = self.is_passed(tx, id, ruling)?;
        tx.figure("success", success);
        tx.figure("dc", self.dc);
        match (&self.stake, peril) {
            (Stake::Concentration, _) if !success => concentration::lose(tx, id),
            (Stake::ShakeOff(name), _) if success => effect::end(tx, id, name).map(drop),
            (_, Some(peril)) if !is_spared => peril.befall(tx, id, None, success),
            _ => Ok(()),
        }
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let name = |name: &str| Arg::term("effect", name);
        let peril = self.stake.peril();
        let is_damage = peril.as_ref().is_some_and(|peril| peril.damage.is_some());
        let stake = match &self.stake {
            Stake::Concentration => msg!(
                "fifth-stake-hold",
                name = name(concentration::held_by(state, id).unwrap_or_default())
            ),
            Stake::ShakeOff(effect) => msg!("fifth-stake-end", name = name(effect)),
            _ => peril.map_or_else(|| Message::plain(""), |peril| peril.label),
        };
        let test = Test::Save.label(&self.ability);
        let bonus = check::save_bonus(state, id, &self.ability);
        let text = msg!(
            "fifth-ask-save",
            who = state.who(id),
            test = test.clone(),
            bonus = Arg::Signed(bonus.into()),
            dc = self.dc,
            stake = stake
        );
        let question = Question::new(test, text);
        match is_damage {
            true => Question { targets: vec![id], ..question.taking_total(msg!("roll-damage")) },
            false => question.taking_total(msg!("fifth-way-total")),
        }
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
            tx.fall_due(
                id,
                PendingSave::new(&self.ability, self.dc, Stake::ShakeOff(self.name.clone())),
            );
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
        tx.drop_due(id, |item| item.get::<PendingSave>().is_some_and(|save| save.stake == stake));
    }
    Ok(())
}
