//! An action gathering A.P., or held once it has them all.

use serde::{Deserialize, Serialize};

use super::action::{Action, title};
use super::attempt::Attempt;
use super::{engagement, orders};
use crate::command::refuse;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Activity, Interruption, Look, Mark, Outcome, Phase, Quantity, Slot, Timed, Tx, log_msg,
};
use crate::world::{Anchor, CreatureId, Seconds, Side};

/// Its A.P. are worked out from the clock, so that a second in which nothing lands changes no row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub attempt: Attempt,
    /// The A.P. it had at the second `banked_at`, from which it gains `rate` a second.
    banked: Number,
    banked_at: Seconds,
    rate: Number,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
}

impl Charge {
    fn cost(&self) -> Number {
        self.attempt.action.cost.into()
    }

    pub fn charged(&self, now: Seconds) -> Number {
        (self.banked + self.rate * (now - self.banked_at)).min(self.cost())
    }

    fn anchor(&self) -> Anchor {
        let seconds = (self.cost() - self.banked).steps_of(self.rate).filter(|_| !self.held);
        seconds.map_or(Anchor::Suspended, |seconds| Anchor::At(self.banked_at + seconds))
    }
}

/// The A.P. that a creature gains each second.
pub fn rate(state: &State, id: CreatureId) -> Number {
    match state.is_frozen(id) {
        true => Number::ZERO,
        false => state.stat_or(id, "ap_rate", *state.virtuose.house.ap_rate()).max(Number::ZERO),
    }
}

/// The A.P. that an action costs this creature as it is now.
pub fn cost_of(state: &State, id: CreatureId, action: &Action) -> i64 {
    state.modified(id, Quantity::ActionCost, action.cost.into()).floor().max(0)
}

/// The seconds that an action would take if it started now, unless the creature gains no A.P.
pub fn time_for(state: &State, id: CreatureId, action: &Action) -> Option<Seconds> {
    Number::from(cost_of(state, id, action)).steps_of(rate(state, id))
}

pub fn start(tx: &mut Tx, id: CreatureId, mut attempt: Attempt) -> Outcome {
    let cause =
        if attempt.action.calm { Interruption::CalmAction } else { Interruption::NewActivity };
    tx.interrupt(id, cause)?;
    tx.virtuose.idle.remove(&id);
    let cost = cost_of(tx, id, &attempt.action);
    attempt.usual_cost = Some(attempt.action.cost).filter(|&usual| usual != cost);
    engagement::close_in(tx, id, &attempt);
    attempt.action.cost = cost;
    tx.log_public(log_msg!(tx, "virtuose-log-starts", who = tx.who(id), what = attempt.label(tx)));
    if cost == 0 {
        return complete(tx, id, &attempt);
    }
    let charge = Charge {
        attempt,
        banked: Number::ZERO,
        banked_at: tx.now(),
        rate: rate(tx, id),
        held: false,
    };
    tx.schedule(Some(id), charge.anchor(), charge);
    Ok(())
}

pub fn hold(tx: &mut Tx, id: CreatureId, attempt: Attempt) {
    let banked = attempt.action.cost.into();
    let charge = Charge { attempt, banked, banked_at: tx.now(), rate: Number::ZERO, held: true };
    tx.schedule(Some(id), Anchor::Suspended, charge);
}

/// The creature's action that is still gathering A.P.
pub fn charging(state: &State, id: CreatureId) -> Option<(Slot, &Charge)> {
    state.tasks::<Charge>(id).find(|(_, charge)| !charge.held)
}

pub fn held(state: &State, id: CreatureId) -> Option<(Slot, &Charge)> {
    state.tasks::<Charge>(id).find(|(_, charge)| charge.held)
}

/// Follows a change in the creature's rate.
pub fn rebank(tx: &mut Tx, id: CreatureId) {
    let rate = rate(tx, id);
    if let Some((slot, charge)) = charging(tx, id).filter(|(_, charge)| charge.rate != rate) {
        let now = tx.now();
        let charge = Charge { banked: charge.charged(now), banked_at: now, rate, ..charge.clone() };
        // A full charge lands this second, even if its rate has just dropped to nothing.
        let anchor = if charge.banked == charge.cost() { slot.anchor } else { charge.anchor() };
        tx.reschedule(slot, anchor, charge);
    }
}

/// Adds or takes A.P., down to 0 or up to completing the action.
pub fn add(tx: &mut Tx, id: CreatureId, points: Number) -> Outcome {
    let Some((slot, charge)) = charging(tx, id) else {
        refuse!("virtuose-error-not-charging", who = tx.who(id))
    };
    let now = tx.now();
    let banked = (charge.charged(now) + points).clamp(Number::ZERO, charge.cost());
    let charge = Charge { banked, banked_at: now, ..charge.clone() };
    let what = charge.attempt.label(tx);
    tx.log_public_if_party(
        id,
        msg!(
            "virtuose-log-charge",
            who = tx.who(id),
            what = what,
            done = banked,
            cost = charge.cost()
        ),
    );
    let is_full = banked == charge.cost();
    tx.reschedule(slot, charge.anchor(), charge);
    if is_full { tx.fire(slot.id) } else { Ok(()) }
}

/// A hit takes A.P. from the action that its target is charging, as far as it has any.
pub fn delay(tx: &mut Tx, id: CreatureId, points: i64) -> Outcome {
    if charging(tx, id).is_some() {
        return add(tx, id, Number::from(-points));
    }
    tx.log_public_if_party(id, msg!("virtuose-log-no-charge", who = tx.who(id)));
    Ok(())
}

/// With the fight over, nobody is still swinging at a foe, nor has a blow to settle against one.
pub fn drop_attacks(tx: &mut Tx) {
    let is_attack = |attempt: &Attempt| {
        let mut targets = attempt.targets.iter();
        attempt.is_harmful()
            && targets.len() > 0
            && targets.all(|&id| tx.side(id) == Side::Foe || tx.is_dead(id))
    };
    let charging = tx.all_tasks::<Charge>().filter(|(_, charge)| is_attack(&charge.attempt));
    let charging: Vec<_> = charging.map(|(slot, _)| slot.id).collect();
    let due = tx.all_due::<Attempt>().filter(|(_, attempt)| is_attack(attempt));
    let due: Vec<_> = due.map(|(id, _)| id).collect();
    charging.iter().for_each(|id| drop(tx.agenda.remove(id)));
    due.iter().for_each(|id| drop(tx.due.remove(id)));
}

fn complete(tx: &mut Tx, id: CreatureId, attempt: &Attempt) -> Outcome {
    if let Some((pool, amount)) = attempt.action.price(tx, id) {
        tx.shift_pool(id, &pool, -amount);
    }
    match attempt.needs_settling() {
        true => tx.fall_due(id, attempt.clone()),
        false => attempt.just_complete(tx, id)?,
    }
    Ok(())
}

impl Timed for Charge {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        complete(tx, slot.owner(), &self.attempt)
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        let look =
            if self.attempt.action.is_complex() { Look::ComplexAction } else { Look::Action };
        let what = orders::marked(state, slot.owner(), &self.attempt);
        look.public(match state.effects_of(slot.owner()).iter().find(|effect| effect.freeze) {
            Some(effect) => {
                msg!("virtuose-frozen", effect = Arg::term("effect", &effect.name), what = what)
            }
            None if self.held => msg!("virtuose-held", what = what),
            None => what,
        })
    }

    fn activity(&self, state: &State, _: Slot) -> Option<Activity> {
        let action = &self.attempt.action;
        Some(Activity {
            name: title(&action.name).to_owned(),
            label: action.label(),
            done: self.charged(state.now()),
            cost: action.cost,
            complex: action.is_complex(),
        })
    }

    fn is_activity(&self, _: &State, _: Slot) -> bool {
        true
    }

    fn yields_to(&self, cause: Interruption) -> bool {
        match cause {
            Interruption::Movement => self.attempt.action.is_complex(),
            Interruption::Reaction => false,
            _ => true,
        }
    }
}
