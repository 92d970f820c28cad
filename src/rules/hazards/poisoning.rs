//! A poison's course in one victim: onset, stages, and the way back.

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::poison::{Poison, Stage};
use super::{round, symptoms};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::Skill;
use crate::rules::kit::{
    Json, Look, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed, Tx,
};
use crate::world::{Anchor, CreatureId, EntryId, Seconds};

const EARLY_TREATMENT: i64 = 3;

/// One instance of a poison. Its entry keeps its id throughout, and comes up at each turn of its
/// course.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poisoning {
    /// A copy, so that reloading the house rules changes no poisoning under way.
    pub poison: Poison,
    pub tn: i64,
    /// 0 until it takes hold.
    pub stage: usize,
    pub course: Course,
    /// The second from which a dose starts another instance.
    window_ends: Option<Seconds>,
    rounds: Option<EntryId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Course {
    Onset,
    /// The check that would shake it off is due.
    Striking,
    Active,
    Ebbing,
}

/// `delay` multiplies the onset.
pub fn start(tx: &mut Tx, id: CreatureId, poison: &Poison, delay: i64) -> Outcome {
    let onset = delay * poison.onset.roll(tx, msg!("hazards-onset", poison = poison.label()))?;
    let window = poison.strength.window.as_ref();
    let window =
        window.map(|window| window.roll(tx, Message::plain(poison.label()))).transpose()?;
    let tn = poison.strength.tn.into();
    let who = tx.who(id);
    let left = Arg::Span(onset);
    tx.log_secret(msg!(
        "hazards-log-dose",
        who = who,
        poison = poison.label(),
        tn = tn,
        left = left
    ));
    let poisoning = Poisoning {
        poison: poison.clone(),
        tn,
        stage: 0,
        course: Course::Onset,
        window_ends: window.map(|window| tx.now() + window),
        rounds: None,
    };
    let entry = tx.schedule_in(id, onset, poisoning);
    if onset == 0 { tx.fire(entry) } else { Ok(()) }
}

impl Poisoning {
    /// The stages that it has reached, whose effects add up.
    pub fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.poison.stages.iter().take(self.stage)
    }

    /// Whether a dose given now belongs to this instance.
    pub fn takes_doses(&self, now: Seconds) -> bool {
        self.window_ends.is_none_or(|end| now < end)
    }

    fn can_worsen(&self) -> bool {
        self.course == Course::Active && self.stage < self.poison.stages.len()
    }

    pub fn treatment(&self) -> Check {
        let modifier = if self.course == Course::Onset { EARLY_TREATMENT } else { 0 };
        Check { modifier, ..Check::new(Skill::Healing, self.tn) }
    }

    pub fn strengthen(mut self, tx: &mut Tx, slot: Slot) {
        let strength = &self.poison.strength;
        self.tn = (self.tn + i64::from(strength.step)).min(strength.max.into());
        let who = tx.who(slot.owner());
        let poison = self.poison.label();
        tx.log_secret(msg!("hazards-log-another-dose", who = who, poison = poison, tn = self.tn));
        tx.reschedule(slot, slot.anchor, self);
    }

    fn take_hold(mut self, tx: &mut Tx, mut slot: Slot) -> Outcome {
        let purpose = msg!("hazards-roll-lasts", poison = self.poison.label());
        slot.anchor = Anchor::At(tx.now() + self.poison.lasts.roll(tx, purpose)?);
        let rounds = Anchor::Every(round(tx));
        self.rounds = Some(tx.schedule(slot.id.0, rounds, PoisonRound(slot.id)));
        self.course = Course::Active;
        self.worsen(tx, slot)
    }

    fn worsen(mut self, tx: &mut Tx, slot: Slot) -> Outcome {
        self.stage += 1;
        self.store_stage(tx, slot, true);
        symptoms::appear(tx, slot.owner(), &self)
    }

    /// Drops a stage, and ends it at the first or before.
    pub fn ease(mut self, tx: &mut Tx, slot: Slot) -> Outcome {
        if self.stage <= 1 {
            return self.end(tx, slot);
        }
        let before = self.clone();
        self.stage -= 1;
        self.store_stage(tx, slot, false);
        symptoms::fade(tx, slot.owner(), &before)
    }

    fn store_stage(&self, tx: &mut Tx, slot: Slot, worse: bool) {
        let line = msg!(
            "hazards-log-stage",
            who = tx.who(slot.owner()),
            poison = self.poison.label(),
            stage = self.stage,
            worse = worse,
            symptoms = symptoms::list(self.stages())
        );
        tx.log_public_if_party(slot.owner(), line);
        tx.reschedule(slot, slot.anchor, self.clone());
    }

    fn stop_rounds(&mut self, tx: &mut Tx, slot: Slot) {
        self.rounds.take().and_then(|rounds| tx.agenda.remove(&rounds));
        tx.drop_due(slot.owner(), |item| item.get() == Some(&ResistPoison(slot.id)));
    }

    fn end(mut self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        self.stop_rounds(tx, slot);
        tx.agenda.remove(&slot.id);
        let line = msg!("hazards-log-cured", who = tx.who(id), poison = self.poison.label());
        // The players may not know of a poison that never showed.
        if self.stage == 0 {
            tx.log_secret(line)
        } else {
            tx.log_public_if_party(id, line)
        }
        symptoms::fade(tx, id, &self)
    }

    fn ebb(mut self, tx: &mut Tx, mut slot: Slot) -> Outcome {
        let Some(ebbs) = self.poison.ebbs.as_ref().filter(|_| self.stage > 1) else {
            return self.end(tx, slot);
        };
        slot.anchor = Anchor::At(tx.now() + ebbs.roll(tx, Message::plain(self.poison.label()))?);
        self.course = Course::Ebbing;
        self.stop_rounds(tx, slot);
        self.ease(tx, slot)
    }
}

impl Timed for Poisoning {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        match self.course {
            Course::Onset if self.poison.resisted => {
                tx.reschedule(
                    slot,
                    Anchor::Suspended,
                    Self { course: Course::Striking, ..self.clone() },
                );
                tx.fall_due(slot.owner(), ResistPoison(slot.id));
                Ok(())
            }
            Course::Onset | Course::Striking => self.clone().take_hold(tx, slot),
            Course::Active | Course::Ebbing => self.clone().ebb(tx, slot),
        }
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        let poison = self.poison.label();
        match self.course {
            Course::Onset => Look::Effect.secret(msg!("hazards-onset", poison = poison)),
            Course::Striking => None,
            _ => Look::Effect.secret(msg!("hazards-mark-ebbs", poison = poison)),
        }
    }
}

/// The end of each round, for the [`Poisoning`] of this id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PoisonRound(EntryId);

impl Timed for PoisonRound {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let Some(poisoning) = tx.entry::<Poisoning>(self.0).map(|(_, own)| own.clone()) else {
            return Ok(());
        };
        symptoms::take_toll(tx, slot.owner(), &poisoning)?;
        // No check falls due for the dead, or in the second when the time is up.
        let goes_on = tx
            .entry::<Poisoning>(self.0)
            .is_some_and(|(own, _)| own.anchor != Anchor::At(tx.now()));
        if goes_on && poisoning.can_worsen() {
            tx.fall_due(slot.owner(), ResistPoison(self.0));
        }
        Ok(())
    }

    fn is_inert(&self, state: &State, slot: Slot) -> bool {
        state.entry::<Poisoning>(self.0).is_none_or(|(_, own)| {
            !own.can_worsen() && !symptoms::has_toll(state, slot.owner(), own)
        })
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        let (_, own) = state.entry::<Poisoning>(self.0).filter(|_| !self.is_inert(state, slot))?;
        Look::Beat.public(Message::plain(own.poison.label()))
    }
}

/// A Fortitude check against the [`Poisoning`] of this id, at the TN it has when that is settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResistPoison(EntryId);

impl ResistPoison {
    fn check(&self, state: &State) -> Check {
        Check::new(Skill::Fortitude, state.entry::<Poisoning>(self.0).map_or(0, |(_, own)| own.tn))
    }

    fn conclude(&self, tx: &mut Tx, success: bool) -> Outcome {
        let Some((slot, own)) = tx.entry::<Poisoning>(self.0) else { return Ok(()) };
        match (own.course, success) {
            (Course::Striking, true) => own.clone().end(tx, slot),
            (Course::Striking, false) => own.clone().take_hold(tx, slot),
            (_, false) if own.can_worsen() => own.clone().worsen(tx, slot),
            _ => Ok(()),
        }
    }
}

impl Settle for ResistPoison {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let success = self.check(tx).passes(tx, id, ruling.verdict.as_ref())?;
        self.conclude(tx, success)
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let stake = state.entry::<Poisoning>(self.0).map_or(Message::plain(""), |(_, own)| {
            let symptoms = symptoms::list(own.poison.stages.get(own.stage).into_iter());
            msg!("hazards-stake-poison", poison = own.poison.label(), symptoms = symptoms)
        });
        self.check(state).question(state, id, stake)
    }

    fn json(&self, state: &State, json: &mut Json) {
        self.check(state).json(json);
    }

    fn dropped(&self, tx: &mut Tx, _: CreatureId) -> Outcome {
        self.conclude(tx, true)
    }
}
