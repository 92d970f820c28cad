//! Saving throws that fall due, and what hangs on each.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bonds::{self, Bond};
use super::boost::{self, Sequel};
use super::check::{self, Advantage, Test};
use super::concentration;
use super::effects::{Effect, Usage};
use super::harm::Source;
use super::hooks::{self, D20};
use super::instances::{self, InstanceId};
use super::landing::{Landing, OnSave, Shares};
use super::lingering::{Tilt, Weapon};
use super::sheet::Damage;
use super::traits;
use crate::command::{Verdict, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Event, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed, Tx, extend_json,
};
use crate::rules::{State, turns};
use crate::world::{CreatureId, Edge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingSave {
    pub ability: String,
    pub dc: i64,
    pub stake: Stake,
    /// Of the effect that a success ends.
    #[serde(default, skip_serializing_if = "is_first")]
    pub instance: InstanceId,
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
    /// A success leaves 1 HP to one who was to fall.
    Fortitude,
}

/// What hangs on a save that a feature has called for.
pub struct Peril {
    /// The end of the question that the GM is asked.
    pub label: Message,
    /// A success takes half. A number told at the table is its amount, and not the save's total.
    pub damage: Option<(Source, Damage)>,
    /// What a failure brings, if there is no damage.
    pub failure: Vec<Effect>,
}

impl Stake {
    fn peril(&self) -> Option<Peril> {
        hooks::sources().find_map(|source| source.peril(self))
    }
}

fn is_first(instance: &InstanceId) -> bool {
    *instance == 0
}

/// Deals a peril's damage, which a save halves.
fn deal(tx: &mut Tx, id: CreatureId, source: Source, damage: Damage, half: bool) -> Outcome {
    let landing = Landing {
        source,
        damage: source.roll(tx, &[damage])?,

        targets: vec![id],
        shares: Shares { half: if half { vec![id] } else { Vec::new() }, spare: Vec::new() },
        on_save: Some(OnSave::Half),
        ..Landing::default()
    };
    landing.land(tx)
}

impl PendingSave {
    pub fn new(ability: &str, dc: i64, stake: Stake) -> Self {
        Self { ability: ability.to_owned(), dc, stake, instance: 0 }
    }

    fn is_passed(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome<bool> {
        let ability = &self.ability;
        let in_hand = boost::take_in_hand(tx, id);
        let rolled = match &ruling.verdict {
            None if !ruling.half.contains(&id) => {
                let against = match &self.stake {
                    Stake::ShakeOff(name) => Some(name.as_str()),
                    _ => None,
                };
                let is_magic = self.bond(tx, id).is_some_and(|bond| bond.usage.is_magic());
                check::called_save(
                    tx,
                    id,
                    D20::Save { ability, against, is_magic },
                    self.dc,
                    Advantage::default(),
                    in_hand,
                )?
            }
            Some(Verdict::Told(dice)) => {
                let roll = tx.roll(dice, None, Test::Save.label(ability))?;
                Test::Save.record(tx, id, ability, Some(self.dc), &roll)
            }
            verdict => {
                let success = *verdict != Some(Verdict::Fail);
                tx.log_secret(msg!(
                    "fifth-log-ruled",
                    who = tx.who(id),
                    test = Test::Save.label(ability),
                    success = success
                ));
                if !success {
                    boost::open_ruled_failure(tx, id);
                }
                return Ok(success);
            }
        };
        tx.figure("total", rolled.total);
        Ok(rolled.success() == Some(true))
    }

    fn bond<'a>(&self, state: &'a State, id: CreatureId) -> Option<&'a Bond> {
        let Stake::ShakeOff(name) = &self.stake else { return None };
        bonds::of_instance(state, id, name, self.instance)
    }

    /// Carries out what hangs on it, other than damage.
    pub fn conclude(&self, tx: &mut Tx, id: CreatureId, success: bool) -> Outcome {
        if self.bond(tx, id).cloned().is_some_and(|bond| !bond.count_save(tx, id, success)) {
            return Ok(());
        }
        match (&self.stake, self.stake.peril()) {
            (Stake::Concentration, _) if !success => concentration::lose(tx, id),
            (Stake::Fortitude, _) => traits::hold_on(tx, id, success),
            (Stake::ShakeOff(name), _) if success => {
                if let Some(bond) = self.bond(tx, id).cloned() {
                    bond.inure(tx, id);
                }
                instances::end(tx, id, name, self.instance)
            }
            (Stake::ShakeOff(_), _) => {
                self.bond(tx, id).cloned().map_or(Ok(()), |bond| bond.tighten(tx, id))
            }
            (_, Some(peril)) if !success => {
                Usage::new(id, "", peril.label).apply(tx, &peril.failure, &[id])
            }
            _ => Ok(()),
        }
    }
}

/// What a player adds to the d20, with the dice of a Bless or a Bane.
fn shown_bonus(state: &State, id: CreatureId, ability: &str) -> Arg {
    let mut shown = Arg::Signed(check::save_bonus(state, id, ability).into());
    let roll = D20::Save { ability, against: None, is_magic: false };
    for (dice, is_taken_away) in Tilt::of(state, id, roll, Weapon::None).dice {
        shown = msg!(
            "fifth-bonus-and-dice",
            bonus = shown,
            minus = is_taken_away,
            dice = dice.to_string()
        )
        .into();
    }
    shown
}

impl Settle for PendingSave {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        boost::close(tx, id);
        let damage = self.stake.peril().and_then(|peril| peril.damage);
        let is_spared = ruling.spare.contains(&id);
        if let (Some((source, Damage(_, kind))), Some(Verdict::Told(amount))) =
            (&damage, &ruling.verdict)
        {
            if is_spared {
                return Ok(());
            }
            let told = Damage(amount.clone(), kind.clone());
            return deal(tx, id, *source, told, ruling.half.contains(&id));
        }
        let success = self.is_passed(tx, id, ruling)?;
        tx.figure("success", success);
        tx.figure("dc", self.dc);
        match damage {
            Some(_) if is_spared => Ok(()),
            Some((source, damage)) => {
                boost::follow(tx, id, Sequel::Share, None);
                deal(tx, id, source, damage, success)
            }
            None => boost::decide(tx, id, Sequel::Save(self.clone()), |tx| {
                self.conclude(tx, id, success)
            }),
        }
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let name = |name: &str| Arg::term("effect", name);
        let peril = self.stake.peril();
        let is_damage = peril.as_ref().is_some_and(|peril| peril.damage.is_some());
        let stake = match &self.stake {
            Stake::Concentration => msg!(
                "fifth-stake-hold",
                name = concentration::label(state, id).unwrap_or_else(|| name(""))
            ),
            Stake::ShakeOff(effect) => msg!("fifth-stake-end", name = name(effect)),
            _ => peril.map_or_else(|| Message::plain(""), |peril| peril.label),
        };
        let test = Test::Save.label(&self.ability);
        let text = msg!(
            "fifth-ask-save",
            who = state.who(id),
            test = test.clone(),
            bonus = shown_bonus(state, id, &self.ability),
            dc = self.dc,
            stake = stake
        );
        let question = Question::new(test, text);
        match is_damage {
            true => Question { targets: vec![id], ..question.taking_total(msg!("roll-damage")) },
            false => question.taking_total(msg!("fifth-way-total")),
        }
    }

    fn dropped(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        // Nobody stays up at 0 HP.
        if self.stake == Stake::Fortitude { tx.match_life_to_hp(id) } else { Ok(()) }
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
    #[serde(default, skip_serializing_if = "is_first")]
    pub instance: InstanceId,
}

impl RepeatSave {
    /// With no `instance`, any will do.
    pub fn is_for(&self, name: &str, instance: Option<InstanceId>) -> bool {
        same_name(&self.name, name) && instance.is_none_or(|instance| instance == self.instance)
    }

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
            let save = PendingSave::new(&self.ability, self.dc, Stake::ShakeOff(self.name.clone()));
            tx.fall_due(id, PendingSave { instance: self.instance, ..save });
            self.clone().start(tx, id);
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Beat.secret(Test::Save.label(&self.ability))
    }
}

/// Drops the saves against one instance of an effect, or against all.
pub fn stop_repeating(tx: &mut Tx, id: CreatureId, name: &str, instance: Option<InstanceId>) {
    let repeats = tx.tasks::<RepeatSave>(id).filter(|(_, save)| save.is_for(name, instance));
    for entry in repeats.map(|(slot, _)| slot.id).collect::<Vec<_>>() {
        tx.agenda.remove(&entry);
    }
    let is_against = |save: &PendingSave| {
        matches!(&save.stake, Stake::ShakeOff(own) if same_name(own, name))
            && instance.is_none_or(|instance| instance == save.instance)
    };
    tx.drop_due(id, |item| item.get().is_some_and(is_against));
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    if let Event::EffectEnded { id, name } = *event {
        stop_repeating(tx, id, name, None);
    }
    Ok(())
}
