//! Effects that last only while a creature concentrates on them.

use serde::{Deserialize, Serialize};

use super::saves::{PendingSave, Stake};
use super::{conditions, instances};
use crate::command::same_name;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Outcome, Tx};
use crate::world::CreatureId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Concentration {
    pub name: String,
    /// Those who bear the effect of that name.
    pub on: Vec<CreatureId>,
}

pub fn held_by(state: &State, id: CreatureId) -> Option<&str> {
    state.fifth.concentration.get(&id).map(|held| held.name.as_str())
}

/// The creature is about to concentrate on an effect, in place of any of another name.
pub fn turn_to(tx: &mut Tx, holder: CreatureId, name: &str) -> Outcome {
    if held_by(tx, holder).is_some_and(|held| !same_name(held, name)) {
        lose(tx, holder)?;
    }
    Ok(())
}

/// Counts a target among those who bear what the creature holds.
pub fn hold(tx: &mut Tx, holder: CreatureId, target: CreatureId, name: &str) {
    let mut on = tx.fifth.concentration.remove(&holder).map(|held| held.on).unwrap_or_default();
    on.push(target);
    tx.fifth.concentration.put(holder, Concentration { name: name.to_owned(), on });
}

/// No longer counts a target, though the creature goes on concentrating.
pub fn pass_over(tx: &mut Tx, holder: CreatureId, target: CreatureId) {
    if let Some(held) = tx.fifth.concentration.get_mut(&holder) {
        held.on.retain(|&other| other != target);
    }
}

/// Ends all that the creature holds.
pub fn lose(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some(held) = release(tx, id) else { return Ok(()) };
    let name = Arg::term("effect", &held.name);
    let line = msg!("fifth-log-concentration-lost", who = tx.who(id), name = name);
    let mut effects = held.on.iter().flat_map(|&target| tx.effects_of(target));
    match effects.any(|effect| effect.secret && same_name(&effect.name, &held.name)) {
        true => tx.log_secret(line),
        false => tx.log_public(line),
    }
    held.on.into_iter().try_for_each(|target| instances::end_held(tx, target, &held.name, id))
}

fn release(tx: &mut Tx, id: CreatureId) -> Option<Concentration> {
    let held = tx.fifth.concentration.remove(&id)?;
    tx.drop_due(id, |item| {
        item.get::<PendingSave>().is_some_and(|save| save.stake == Stake::Concentration)
    });
    Some(held)
}

/// Calls for the save that damage asks of one who concentrates.
pub fn call_for_save(tx: &mut Tx, id: CreatureId, damage: i64) {
    if damage > 0 && held_by(tx, id).is_some() {
        tx.fall_due(id, PendingSave::new("con", (damage / 2).max(10), Stake::Concentration));
    }
}

/// Those who hold an effect on this creature, or with `None` any effect.
pub fn holders(state: &State, target: CreatureId, name: Option<&str>) -> Vec<CreatureId> {
    let holding = state.fifth.concentration.iter().filter(|(_, held)| {
        held.on.contains(&target) && name.is_none_or(|name| same_name(name, &held.name))
    });
    holding.map(|(&id, _)| id).collect()
}

/// A target no longer bears what the creature holds. With the last, its concentration ends.
pub fn let_go(tx: &mut Tx, holder: CreatureId, target: CreatureId) {
    pass_over(tx, holder, target);
    if tx.fifth.concentration.get(&holder).is_some_and(|held| held.on.is_empty()) {
        release(tx, holder);
    }
}

fn all_let_go(tx: &mut Tx, target: CreatureId, name: Option<&str>) {
    holders(tx, target, name).into_iter().for_each(|holder| let_go(tx, holder, target));
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::EffectEnded { id, name } => all_let_go(tx, id, Some(name)),
        Event::LifeChanged { id, .. } if !tx.is_up(id) => lose(tx, id)?,
        Event::Changed(id) if !conditions::can_concentrate(tx, id) => lose(tx, id)?,
        Event::Leaving(id) => {
            lose(tx, id)?;
            all_let_go(tx, id, None);
        }
        _ => {}
    }
    Ok(())
}
