//! Whom an action, a spell or a feature can be aimed at.

use super::{conditions, cover, has_flag};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// The stats that mark a creature's type.
pub const CREATURE_TYPES: [&str; 14] = [
    "aberration",
    "beast",
    "celestial",
    "construct",
    "dragon",
    "elemental",
    "fey",
    "fiend",
    "giant",
    "humanoid",
    "monstrosity",
    "ooze",
    "plant",
    "undead",
];

/// Why the creature is not there, if it has been sent elsewhere.
fn absence(state: &State, id: CreatureId) -> Option<Message> {
    let away = conditions::away(state, id)?;
    Some(msg!("fifth-error-away", who = state.who(id), effect = Arg::term("effect", &away.name)))
}

pub fn expect_present(tx: &mut Tx, id: CreatureId) -> Outcome {
    absence(tx, id).map_or(Ok(()), |cause| tx.refuse_unless_waived(cause))
}

/// Passes over those who are elsewhere, and refuses if that is all of them.
pub fn within_reach(
    tx: &mut Tx,
    by: Option<CreatureId>,
    named: &[CreatureId],
) -> Outcome<Vec<CreatureId>> {
    let present = keep_the_present(tx, named)?;
    cover::keep_the_exposed(tx, by, present)
}

pub fn keep_the_present(tx: &mut Tx, named: &[CreatureId]) -> Outcome<Vec<CreatureId>> {
    let (present, away): (Vec<_>, Vec<_>) =
        named.iter().partition(|&&id| conditions::away(tx, id).is_none());
    let Some(&first) = away.first() else { return Ok(present) };
    if present.is_empty() {
        expect_present(tx, first)?;
        return Ok(away);
    }
    tx.notice(msg!("fifth-notice-away", who = tx.who_all(&away)));
    Ok(present)
}

/// Whether the creature is marked as being of some type, and of none of these.
pub fn is_of_other_type(state: &State, id: CreatureId, types: &[String]) -> bool {
    !types.iter().any(|kind| has_flag(state, id, kind))
        && CREATURE_TYPES.iter().any(|kind| has_flag(state, id, kind))
}

/// Refuses a creature of another type. One that has no type is for the GM to judge.
pub fn expect_type(tx: &mut Tx, id: CreatureId, types: &[String], what: &Message) -> Outcome {
    if types.is_empty() || types.iter().any(|kind| has_flag(tx, id, kind)) {
        return Ok(());
    }
    let named = Arg::list(types.iter().map(|kind| Arg::term("stat", kind)));
    let who = tx.who(id);
    if is_of_other_type(tx, id, types) {
        let cause = msg!("fifth-error-type", who = who, what = what.clone(), types = named);
        return tx.refuse_unless_waived(cause);
    }
    tx.notice(msg!("fifth-notice-type", who = who, what = what.clone(), types = named));
    Ok(())
}

pub fn expect_self(tx: &mut Tx, by: CreatureId, named: &[CreatureId], what: &Message) -> Outcome {
    if named.iter().all(|&id| id == by) {
        return Ok(());
    }
    tx.refuse_unless_waived(msg!("fifth-error-self-only", who = tx.who(by), what = what.clone()))
}

pub fn expect_at_most(tx: &mut Tx, named: &[CreatureId], most: u32, what: &Message) -> Outcome {
    if named.len() <= most as usize {
        return Ok(());
    }
    let most = i64::from(most);
    tx.refuse_unless_waived(msg!("fifth-error-targets", what = what.clone(), most = most))
}
