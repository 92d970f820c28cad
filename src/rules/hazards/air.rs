//! Going without air: a few safe rounds, Willpower checks, lost stamina, then wounds.

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::{round, stamina, victim, wounds};
use crate::command::{Kind, command, refuse, words};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Ailment, Handler, Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Skill, Slot,
    Stop, Timed, Tx,
};
use crate::world::{Anchor, CreatureId, Life, Seconds};

const SAFE_ROUNDS: i64 = 4;
const TN_STEP: i64 = 2;

command! {
    pub struct Breathe("hazard breath") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        breath: Breathing = arg(Breathing::KIND),
        strenuous: bool = flag(),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Breathing {
    #[default]
    Hold,
    Release,
}
words!(Breathing { Hold = "hold", Release = "release" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(breath)]
}

/// It comes up once when the safe rounds are over, and then every round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breath {
    pub strenuous: bool,
    #[serde(rename = "plight")]
    pub distress: Distress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Distress {
    /// The safe rounds that were left at the second `counted_at`.
    Safe {
        left: i64,
        counted_at: Seconds,
    },
    /// The TN of the next check.
    Straining {
        tn: i64,
    },
    /// A check has failed, and there are no more.
    Choking,
    Fainted,
}

fn breath(tx: &mut Tx, Breathe { who: ids, breath, strenuous }: Breathe) -> Outcome {
    let holds = breath == Breathing::Hold;
    let ids = if holds { victim::unspared(tx, ids, needs_no_air)? } else { ids };
    if strenuous && !holds {
        tx.notice(msg!("hazards-notice-strenuous"));
    }
    let mut any = false;
    for &id in &ids {
        any |= if holds { hold(tx, id, strenuous) } else { release(tx, id)? };
    }
    match (any, holds) {
        (true, _) => Ok(()),
        (false, true) => refuse!("hazards-error-holding", who = tx.who_all(&ids)),
        (false, false) => refuse!("hazards-error-breathing", who = tx.who_all(&ids)),
    }
}

pub fn needs_no_air(state: &State, id: CreatureId) -> Option<Message> {
    let is_immune = state.is_immune(id, Ailment::Breathlessness);
    is_immune.then(|| msg!("hazards-error-needs-no-air", who = state.who(id)))
}

/// Starts going without air, or changes the effort of one who already is. Tells whether it did.
fn hold(tx: &mut Tx, id: CreatureId, strenuous: bool) -> bool {
    let now = tx.now();
    let round = round(tx);
    match tx.task::<Breath>(id).map(|(slot, breath)| (slot, breath.clone())) {
        Some((_, was)) if was.strenuous == strenuous => return false,
        Some((slot, mut breath)) => {
            let rate = breath.rate();
            if let Distress::Safe { left, counted_at } = &mut breath.distress {
                let rounds = (now - *counted_at) / round;
                *left -= rounds * rate;
                *counted_at += rounds * round;
            }
            breath.strenuous = strenuous;
            tx.reschedule(slot, breath.anchor(round), breath);
        }
        None => {
            let distress = Distress::Safe { left: SAFE_ROUNDS, counted_at: now };
            let breath = Breath { strenuous, distress };
            tx.schedule(Some(id), breath.anchor(round), breath);
        }
    }
    tx.log_public(msg!("hazards-log-hold", who = tx.who(id), strenuous = strenuous));
    if stamina::of(tx, id).max == 0 {
        tx.notice(msg!("hazards-log-no-stamina", who = tx.who(id)));
    }
    true
}

fn release(tx: &mut Tx, id: CreatureId) -> Outcome<bool> {
    if tx.task::<Breath>(id).is_none() {
        return Ok(false);
    }
    let had_fainted = has_fainted(tx, id);
    tx.unschedule::<Breath>(id);
    tx.drop_due(id, |item| item.get::<HoldOn>().is_some());
    tx.log_public(msg!("hazards-log-release", who = tx.who(id)));
    if had_fainted {
        tx.wake(id)?;
    }
    Ok(true)
}

pub fn has_fainted(state: &State, id: CreatureId) -> bool {
    state.task::<Breath>(id).is_some_and(|(_, breath)| breath.distress == Distress::Fainted)
}

impl Breath {
    /// How many of the safe rounds one round uses.
    fn rate(&self) -> i64 {
        if self.strenuous { 2 } else { 1 }
    }

    fn anchor(&self, round: Seconds) -> Anchor {
        match self.distress {
            Distress::Safe { left, counted_at } => {
                Anchor::At(counted_at + (left + self.rate() - 1) / self.rate() * round)
            }
            _ => Anchor::Every(round),
        }
    }

    fn worsen(&self, tx: &mut Tx, slot: Slot, distress: Distress) {
        let breath = Self { distress, ..*self };
        tx.reschedule(slot, breath.anchor(round(tx)), breath);
    }

    /// Someone who is senseless has no will to test.
    fn call_for_check(&self, tx: &mut Tx, slot: Slot, tn: i64) {
        if !victim::is_senseless(tx, slot.owner()) {
            tx.fall_due(slot.owner(), HoldOn(Check::new(Skill::Willpower, tn)));
            self.worsen(tx, slot, Distress::Straining { tn: tn + TN_STEP });
        } else {
            self.worsen(tx, slot, Distress::Choking);
        }
    }

    /// Tells whether fatigue has reached the creature's maximum stamina.
    fn drain(&self, tx: &mut Tx, id: CreatureId) -> Outcome<bool> {
        let dice = Dice::of(1, if self.strenuous && victim::can_move(tx, id) { 8 } else { 4 });
        let amount = tx.roll_amount(&dice, None, msg!("hazards-roll-air"))?;
        let short = stamina::drain(tx, id, amount);
        tx.shift_stat(id, stamina::FATIGUE, short)?;
        Ok(tx.stat_or(id, stamina::FATIGUE, 0) >= stamina::of(tx, id).max.into())
    }
}

impl Timed for Breath {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        let is_spent = !matches!(self.distress, Distress::Safe { .. }) && self.drain(tx, id)?;
        match self.distress {
            Distress::Safe { .. } => self.call_for_check(tx, slot, 0),
            Distress::Fainted => wounds::add(tx, id, wounds::MODERATE, 1),
            _ if is_spent => {
                self.worsen(tx, slot, Distress::Fainted);
                tx.log_public(msg!("hazards-log-faints", who = tx.who(id)));
                if tx.is_party(id) {
                    tx.stop(Stop::Dying);
                }
                tx.set_life(id, tx.life(id).max(Life::Unconscious))?;
            }
            Distress::Straining { tn } => self.call_for_check(tx, slot, tn),
            Distress::Choking => {}
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        match self.distress {
            Distress::Safe { .. } => Look::Cooldown.public(msg!("hazards-mark-breath")),
            Distress::Fainted => Look::Beat.public(wounds::label(wounds::MODERATE, 1)),
            _ => Look::Beat.public(msg!("hazards-roll-air")),
        }
    }
}

/// The check not to breathe in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HoldOn(Check);

impl Settle for HoldOn {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        if !self.0.passes(tx, id, ruling.verdict.as_ref())?
            && let Some((slot, breath)) = tx.task::<Breath>(id)
        {
            breath.clone().worsen(tx, slot, Distress::Choking);
            tx.log_public(msg!("hazards-log-gasps", who = tx.who(id)));
        }
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        self.0.question(state, id, msg!("hazards-stake-breath"))
    }

    fn json(&self, _: &State, json: &mut Json) {
        self.0.json(json);
    }
}
