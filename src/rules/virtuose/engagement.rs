//! Who is next to whom, with no map (ours). It decides who is offered an Opportunity Attack.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Purpose};
use crate::command::{Kind, command, refuse};
use crate::limits;
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::{CreatureId, RowKey};

command! {
    pub struct Engage("engage") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        target: Vec<CreatureId> = maybe(Kind::Creatures),
        off: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(engage)]
}

/// Two creatures that are next to each other. Each pair is kept both ways round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pair(CreatureId, CreatureId);

impl RowKey for Pair {
    fn owner(&self) -> Option<CreatureId> {
        Some(self.0)
    }
}

/// In the order in which they were added to the game.
pub fn engaged_with(state: &State, id: CreatureId) -> Vec<CreatureId> {
    let own = Pair(id, CreatureId(0))..=Pair(id, CreatureId(u32::MAX));
    state.virtuose.engaged.range(own).map(|(pair, ())| pair.1).collect()
}

pub fn are_engaged(state: &State, one: CreatureId, other: CreatureId) -> bool {
    state.virtuose.engaged.contains(&Pair(one, other))
}

fn set(tx: &mut Tx, one: CreatureId, other: CreatureId, engaged: bool) {
    if are_engaged(tx, one, other) == engaged {
        return;
    }
    for pair in [Pair(one, other), Pair(other, one)] {
        match engaged {
            true => tx.virtuose.engaged.put(pair, ()),
            false => drop(tx.virtuose.engaged.remove(&pair)),
        }
    }
}

/// A melee action puts its maker next to the enemies that it aims at, both when it is aimed and
/// when it lands.
pub fn close_in(tx: &mut Tx, id: CreatureId, attempt: &Attempt) {
    let is_melee =
        attempt.purpose == Purpose::Act && attempt.is_harmful() && !attempt.action.ranged;
    if !is_melee || !tx.is_up(id) {
        return;
    }
    for &target in &attempt.targets {
        if tx.is_up(target) && tx.are_hostile(id, target) {
            set(tx, id, target, true);
        }
    }
}

pub fn part(tx: &mut Tx, id: CreatureId) {
    for other in engaged_with(tx, id) {
        set(tx, id, other, false);
    }
}

fn engage(tx: &mut Tx, Engage { who, target, off }: Engage) -> Outcome {
    if who.len() * target.len() > limits::ENGAGED_AT_ONCE {
        refuse!("virtuose-error-engage-limit", limit = limits::ENGAGED_AT_ONCE);
    }
    for &id in &who {
        let others = if target.is_empty() && off { engaged_with(tx, id) } else { target.clone() };
        let others: Vec<_> = others.into_iter().filter(|&other| other != id).collect();
        if others.is_empty() && !off {
            refuse!("virtuose-error-engage-whom", who = tx.who(id));
        }
        others.iter().for_each(|&other| set(tx, id, other, !off));
        let now = engaged_with(tx, id);
        tx.log_public(msg!(
            "virtuose-log-engaged",
            who = tx.who(id),
            count = now.len(),
            others = tx.who_all(&now)
        ));
    }
    Ok(())
}
