//! Whom a hazard can touch, and who has the wits to answer it, under whichever base.

use crate::message::Message;
use crate::rules::State;
use crate::rules::kit::{Ailment, Outcome, Tx};
use crate::world::CreatureId;

pub fn is_senseless(state: &State, id: CreatureId) -> bool {
    !state.is_up(id) || state.suffers(id, Ailment::Unconsciousness)
}

pub fn can_move(state: &State, id: CreatureId) -> bool {
    !is_senseless(state, id) && !state.suffers(id, Ailment::Paralysis)
}

/// Those whom nothing spares, with a notice for each of the others. If all are spared it refuses,
/// and a waiver brings the hazard on them all.
pub fn unspared(
    tx: &mut Tx,
    named: Vec<CreatureId>,
    spares: impl Fn(&State, CreatureId) -> Option<Message>,
) -> Outcome<Vec<CreatureId>> {
    let mut victims = Vec::new();
    let mut reasons = Vec::new();
    for &id in &named {
        match spares(tx, id) {
            Some(reason) => reasons.push(reason),
            None => victims.push(id),
        }
    }
    if let Some(reason) = reasons.first().filter(|_| victims.is_empty()) {
        tx.refuse_unless_waived(reason.clone())?;
        return Ok(named);
    }
    for reason in reasons {
        tx.notice(reason);
    }
    Ok(victims)
}
