//! Effects that last only while a creature concentrates on them.

use serde::{Deserialize, Serialize};

use super::conditions;
use super::saves::{PendingSave, Stake};
use crate::command::same_name;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Outcome, Tx};
use crate::rules::shared::effect::{self, Condition};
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

/// Gives an effect that `holder` concentrates on, in place of any of another name.
pub fn hold(tx: &mut Tx, holder: CreatureId, target: CreatureId, condition: &Condition) -> Outcome {
    let name = &condition.name;
    if held_by(tx, holder).is_some_and(|held| !same_name(held, name)) {
        lose(tx, holder)?;
    }
    // Renewing an effect must not pass for its end.
    if let Some(held) = tx.fifth.concentration.get_mut(&holder) {
        held.on.retain(|&other| other != target);
    }
    effect::give(tx, target, condition)?;
    let mut on = tx.fifth.concentration.remove(&holder).map(|held| held.on).unwrap_or_default();
    on.push(target);
    tx.fifth.concentration.put(holder, Concentration { name: name.clone(), on });
    Ok(())
}

/// Ends all that the creature holds.
pub fn lose(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some(held) = release(tx, id) else { return Ok(()) };
    tx.log_public(msg!(
        "fifth-log-concentration-lost",
        who = tx.who(id),
        name = Arg::term("effect", &held.name)
    ));
    held.on.into_iter().try_for_each(|target| effect::end(tx, target, &held.name).map(drop))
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

/// A creature no longer bears an effect, or with `None` any effect.
fn let_go(tx: &mut Tx, target: CreatureId, name: Option<&str>) {
    let holders = tx.fifth.concentration.iter().filter(|(_, held)| {
        held.on.contains(&target) && name.is_none_or(|name| same_name(name, &held.name))
    });
    for holder in holders.map(|(&id, _)| id).collect::<Vec<_>>() {
        let Some(held) = tx.fifth.concentration.get_mut(&holder) else { continue };
        held.on.retain(|&other| other != target);
        if held.on.is_empty() {
            release(tx, holder);
        }
    }
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::EffectEnded { id, name } => let_go(tx, id, Some(name)),
        Event::LifeChanged { id, .. } if !tx.is_up(id) => lose(tx, id)?,
        Event::Changed(id) if conditions::incapacity(tx, id).is_some() => lose(tx, id)?,
        Event::Leaving(id) => {
            lose(tx, id)?;
            let_go(tx, id, None);
        }
        _ => {}
    }
    Ok(())
}
