//! The hazards' own wounds, which are counted by level and leave HP alone.

use std::collections::BTreeMap;

use crate::command::{Kind, Refusal, check_name, closest, command, refuse, same_name};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::CreatureId;

pub const MODERATE: &str = "moderate";
pub const SEVERE: &str = "severe";

/// How many a creature has of each level.
pub type Wounds = BTreeMap<String, i64>;

command! {
    pub struct Wound("hazard wound") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        severity: String = arg(Kind::Name("wound")),
        change: Option<i64> = maybe(Kind::SIGNED),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(wound)]
}

pub fn check_levels(levels: &[String]) -> Result<(), Refusal> {
    levels.iter().try_for_each(|level| check_name(level))?;
    let place = |name: &str| levels.iter().position(|level| level == name);
    let is_distinct = levels.iter().enumerate().all(|(at, level)| place(level) == Some(at));
    if !is_distinct || place(MODERATE).is_none() || place(MODERATE) > place(SEVERE) {
        refuse!("hazards-error-wound-levels");
    }
    Ok(())
}

fn wound(tx: &mut Tx, Wound { who, severity, change }: Wound) -> Outcome {
    let typed = tx.ruleset.spelling("wound", &severity);
    let levels = tx.hazards.house.wound_levels();
    let Some(level) = levels.iter().find(|level| same_name(level, &typed)).cloned() else {
        let near = closest(&typed, levels.iter().map(String::as_str));
        refuse!("error-not-a-choice", word = &typed, choices = Arg::list(levels), near = near)
    };
    let change = change.unwrap_or(1);
    for id in who {
        let had = count(tx, id, &level);
        if had + change < 0 {
            refuse!("hazards-error-wounds", who = tx.who(id), wounds = label(&level, had));
        }
        add(tx, id, &level, change);
    }
    Ok(())
}

pub fn count(state: &State, id: CreatureId, level: &str) -> i64 {
    state.hazards.wounds.get(&id).and_then(|wounds| wounds.get(level)).copied().unwrap_or(0)
}

/// Gives wounds, or heals them if `change` is negative.
pub fn add(tx: &mut Tx, id: CreatureId, level: &str, change: i64) {
    if change == 0 {
        return;
    }
    let total = (count(tx, id, level) + change).min(limits::NUMBER);
    tx.hazards.wounds.edit(id).insert(level.to_owned(), total);
    let wounds = label(level, change.abs());
    tx.log_public_if_party(
        id,
        msg!("hazards-log-wounds", who = tx.who(id), wounds = wounds, healed = change < 0),
    );
}

/// `2 severe wounds`
pub fn label(level: &str, count: i64) -> Message {
    msg!("hazards-wounds", count = count, level = level)
}

/// A count for every level, the worst first, then for any that the house rules no longer have.
pub fn all(state: &State, id: CreatureId) -> impl Iterator<Item = (&String, i64)> {
    let levels = state.hazards.house.wound_levels();
    let own = state.hazards.wounds.get(&id).into_iter().flat_map(Wounds::keys);
    let former = own.filter(|level| !levels.contains(level));
    levels.iter().rev().chain(former).map(move |level| (level, count(state, id, level)))
}
