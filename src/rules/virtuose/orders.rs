//! Standing orders (ours): as an action is settled, the same one starts again.

use super::attempt::{Attempt, Purpose};
use super::charge::{self, Charge};
use super::dying;
use crate::command::{Kind, command};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Slot, Tx};
use crate::world::CreatureId;

command! {
    pub struct Repeat("repeat") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        off: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(repeat)]
}

/// Why an order is not carried out, so that the player is asked instead.
#[derive(Clone, Copy)]
enum Pause {
    TargetDown,
    TargetUnhurt,
    CannotPay,
    AllyDying,
    TakesNoTime,
}

impl Pause {
    fn log(self, tx: &mut Tx, id: CreatureId) {
        let why = match self {
            Self::TargetDown => "down",
            Self::TargetUnhurt => "unhurt",
            Self::CannotPay => "cost",
            Self::AllyDying => "dying",
            Self::TakesNoTime => "instant",
        };
        tx.log_public_if_party(id, msg!("virtuose-log-order-paused", who = tx.who(id), why = why));
    }
}

pub fn has_order(state: &State, id: CreatureId) -> bool {
    state.virtuose.orders.contains(&id)
}

/// An action's label, with a sign if it is going to be repeated.
pub fn marked(state: &State, id: CreatureId, attempt: &Attempt) -> Message {
    let what = attempt.label(state);
    match has_order(state, id) && attempt.purpose == Purpose::Act {
        true => msg!("virtuose-repeating", what = what),
        false => what,
    }
}

fn repeat(tx: &mut Tx, Repeat { who, off }: Repeat) -> Outcome {
    for &id in &who {
        match off {
            true => drop(tx.virtuose.orders.remove(&id)),
            false => tx.virtuose.orders.put(id, ()),
        }
    }
    tx.log_secret(msg!("virtuose-log-order", who = tx.who_all(&who), off = off));
    Ok(())
}

/// Starts an action that is over again, if the creature has an order to and nothing else to do.
pub fn carry_on(tx: &mut Tx, id: CreatureId, done: &Attempt) -> Outcome {
    let is_free = tx.task::<Charge>(id).is_none() && tx.task::<super::Tending>(id).is_none();
    if !has_order(tx, id) || done.purpose != Purpose::Act || !is_free || !tx.may(id, Deed::Act) {
        return Ok(());
    }
    match again(tx, id, done) {
        Ok(attempt) => charge::start(tx, id, attempt),
        Err(pause) => {
            pause.log(tx, id);
            Ok(())
        }
    }
}

fn again(state: &State, id: CreatureId, done: &Attempt) -> Result<Attempt, Pause> {
    let mut action = done.action.clone();
    action.cost = done.usual_cost.unwrap_or(action.cost);
    let mut targets = done.targets.clone();
    targets.retain(
        |&target| if done.is_harmful() { state.is_up(target) } else { !state.is_dead(target) },
    );
    let is_unhurt = |id: &CreatureId| state.hp(*id).is_some_and(|hp| hp.now >= hp.max);
    let healed = if targets.is_empty() { &[id][..] } else { &targets };
    if targets.is_empty() && !done.targets.is_empty() {
        Err(Pause::TargetDown)
    } else if state.is_party(id) && dying::unhelped_hero(state).is_some() {
        Err(Pause::AllyDying)
    } else if !action.can_be_paid(state, id) {
        Err(Pause::CannotPay)
    } else if action.heal.is_some() && healed.iter().all(is_unhurt) {
        Err(Pause::TargetUnhurt)
    } else if charge::cost_of(state, id, &action) == 0 {
        Err(Pause::TakesNoTime)
    } else {
        Ok(Attempt { is_repeat: true, ..Attempt::new(state, action, Purpose::Act, targets) })
    }
}

/// A hero has started dying. The blows of one second may be settled in any order, so those whose
/// order has restarted an action in this same second are asked after all.
pub fn ask_instead(tx: &mut Tx) {
    if dying::unhelped_hero(tx).is_none() {
        return;
    }
    let is_fresh = |(slot, charge): &(Slot, &Charge)| {
        charge.attempt.is_repeat
            && !charge.held
            && slot.since == tx.now()
            && tx.is_party(slot.owner())
    };
    let fresh: Vec<_> = tx.all_tasks::<Charge>().filter(is_fresh).map(|(slot, _)| slot).collect();
    for slot in fresh {
        tx.agenda.remove(&slot.id);
        Pause::AllyDying.log(tx, slot.owner());
    }
}
