//! Effects that last only while a creature concentrates on them.

use serde::{Deserialize, Serialize};

use super::saves::{PendingSave, Stake};
use super::{bonds, conditions, instances};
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
    /// The other effects that the same spell has given, with their bearers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    also: Vec<(CreatureId, String)>,
}

impl Concentration {
    /// Each bearer, with the name of what it bears.
    fn borne(&self) -> impl Iterator<Item = (CreatureId, &str)> {
        let named = self.on.iter().map(|&target| (target, self.name.as_str()));
        named.chain(self.also.iter().map(|(target, name)| (*target, name.as_str())))
    }
}

pub fn held_by(state: &State, id: CreatureId) -> Option<&str> {
    state.fifth.concentration.get(&id).map(|held| held.name.as_str())
}

/// What it concentrates on, as the GM would say it: the spell, if that has given the effect.
pub fn label(state: &State, id: CreatureId) -> Option<Arg> {
    let held = state.fifth.concentration.get(&id)?;
    let mut bonds = held.on.iter().flat_map(|&target| bonds::on(state, target));
    let given = bonds.find(|bond| bond.name == held.name && bond.usage.by == id);
    Some(match given.filter(|bond| bond.usage.source.spell.is_some()) {
        Some(bond) => Arg::term("spell", &bond.usage.name),
        None => Arg::term("effect", &held.name),
    })
}

/// The creature is about to concentrate on an effect, in place of any of another name. One that
/// comes of the spell that it already holds, as a web's grip does, is held beside it.
pub fn turn_to(tx: &mut Tx, holder: CreatureId, name: &str, cause: Option<&str>) -> Outcome {
    if held_by(tx, holder).is_some_and(|held| !same_name(held, name) && Some(held) != cause) {
        lose(tx, holder)?;
    }
    Ok(())
}

/// Counts a target among those who bear what the creature holds.
pub fn hold(tx: &mut Tx, holder: CreatureId, target: CreatureId, name: &str) {
    let fresh = || Concentration { name: name.to_owned(), on: Vec::new(), also: Vec::new() };
    let mut held = tx.fifth.concentration.remove(&holder).unwrap_or_else(fresh);
    match same_name(&held.name, name) {
        true => held.on.push(target),
        false => held.also.push((target, name.to_owned())),
    }
    tx.fifth.concentration.put(holder, held);
}

/// No longer counts a target, though the creature goes on concentrating.
pub fn pass_over(tx: &mut Tx, holder: CreatureId, target: CreatureId, name: &str) {
    if let Some(held) = tx.fifth.concentration.get_mut(&holder) {
        if same_name(&held.name, name) {
            held.on.retain(|&other| other != target);
        }
        held.also.retain(|(other, own)| *other != target || !same_name(own, name));
    }
}

/// Ends all that the creature holds.
pub fn lose(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some((name, held)) = label(tx, id).zip(release(tx, id)) else { return Ok(()) };
    let line = msg!("fifth-log-concentration-lost", who = tx.who(id), name = name);
    let mut effects = held.on.iter().flat_map(|&target| tx.effects_of(target));
    match effects.any(|effect| effect.secret && same_name(&effect.name, &held.name)) {
        true => tx.log_secret(line),
        false => tx.log_public(line),
    }
    held.borne().try_for_each(|(target, name)| instances::end_held(tx, target, name, id))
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

/// Those who hold the effect of this name on this creature.
pub fn holders(state: &State, target: CreatureId, name: &str) -> Vec<CreatureId> {
    let is_it = |(bearer, own): (CreatureId, &str)| bearer == target && same_name(own, name);
    let holding = state.fifth.concentration.iter().filter(|(_, held)| held.borne().any(is_it));
    holding.map(|(&id, _)| id).collect()
}

/// A target no longer bears what the creature holds. With the last, its concentration ends.
pub fn let_go(tx: &mut Tx, holder: CreatureId, target: CreatureId, name: &str) -> Outcome {
    pass_over(tx, holder, target, name);
    if tx.fifth.concentration.get(&holder).is_none_or(|held| !held.on.is_empty()) {
        return Ok(());
    }
    let Some(held) = release(tx, holder) else { return Ok(()) };
    held.borne().try_for_each(|(bearer, name)| instances::end_held(tx, bearer, name, holder))
}

fn all_let_go(tx: &mut Tx, target: CreatureId, name: &str) -> Outcome {
    holders(tx, target, name).into_iter().try_for_each(|holder| let_go(tx, holder, target, name))
}

/// Nothing stays held on one who leaves.
fn forget(tx: &mut Tx, target: CreatureId) -> Outcome {
    let borne = tx.fifth.concentration.iter().flat_map(|(_, held)| held.borne());
    let own = borne.filter(|&(bearer, _)| bearer == target);
    let names: Vec<_> = own.map(|(_, name)| name.to_owned()).collect();
    names.iter().try_for_each(|name| all_let_go(tx, target, name))
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::EffectEnded { id, name } => all_let_go(tx, id, name)?,
        Event::LifeChanged { id, .. } if !tx.is_up(id) => lose(tx, id)?,
        Event::Changed(id) if !conditions::can_concentrate(tx, id) => lose(tx, id)?,
        Event::Leaving(id) => {
            lose(tx, id)?;
            forget(tx, id)?;
        }
        _ => {}
    }
    Ok(())
}
