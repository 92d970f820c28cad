//! Those who are inside another creature or on another plane, and whom that parts them from.

use super::bonds;
use super::effects::Place;
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

#[derive(Clone, Copy, PartialEq)]
enum Whereabouts {
    Open,
    Inside(CreatureId),
    Ethereal,
}

fn whereabouts(state: &State, id: CreatureId) -> Whereabouts {
    for bond in bonds::on(state, id) {
        match bond.lasting.place {
            Some(Place::InsideUser) => return Whereabouts::Inside(bond.usage.by),
            Some(Place::Ethereal) => return Whereabouts::Ethereal,
            None => {}
        }
    }
    Whereabouts::Open
}

/// Whether what one creature does can touch another. The swallowed can strike their swallower.
#[inline]
pub fn reaches(state: &State, by: CreatureId, target: CreatureId) -> bool {
    if state.fifth.bonds.is_empty() {
        return true;
    }
    let own = whereabouts(state, by);
    own == whereabouts(state, target) || own == Whereabouts::Inside(target)
}

/// Passes over those whom the user cannot touch, and refuses if that is all of them.
pub fn keep_the_exposed(
    tx: &mut Tx,
    by: Option<CreatureId>,
    named: Vec<CreatureId>,
) -> Outcome<Vec<CreatureId>> {
    let is_exposed = |&id: &CreatureId| match by {
        Some(by) => reaches(tx, by, id),
        None => whereabouts(tx, id) == Whereabouts::Open,
    };
    if named.iter().all(is_exposed) {
        return Ok(named);
    }
    let (exposed, covered): (Vec<_>, Vec<_>) = named.into_iter().partition(is_exposed);
    let cause = msg!("fifth-covered", who = tx.who_all(&covered));
    if exposed.is_empty() {
        tx.refuse_unless_waived(cause)?;
        return Ok(covered);
    }
    tx.notice(cause);
    Ok(exposed)
}
