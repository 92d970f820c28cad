//! How injuries, Reactions and Tests answer an add-on's hazards.

use super::attempt::{Attempt, Purpose};
use super::injury;
use super::reaction::ready_in;
use crate::command::same_name;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Ailment, Deed, Outcome, Tx};
use crate::world::CreatureId;

/// An injury counts only while it has symptoms.
pub fn has_ailment(state: &State, id: CreatureId, ailment: Ailment) -> bool {
    let name = match ailment {
        Ailment::Blindness => "Blind",
        Ailment::Paralysis => "Paralyzed",
        _ => return false,
    };
    injury::injuries(state, id).iter().any(|injury| injury.symptoms && injury.name == name)
}

/// It needs the Reaction to be ready. No rule gives it a cooldown of its own.
pub fn permit_reaction(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.permit(id, Deed::React)?;
    if let left @ 1.. = ready_in(tx, id) {
        let who = tx.who(id);
        tx.refuse_unless_waived(msg!(
            "virtuose-error-cooldown",
            who = who,
            left = Arg::Span(left)
        ))?;
    }
    Ok(())
}

/// What effects on `attack` or `defence`, such as bad light, add to an attempt's Test.
pub fn combat_modifier(state: &State, id: CreatureId, attempt: &Attempt) -> i64 {
    let stat = match attempt.purpose {
        Purpose::Defend(_) => "defence",
        _ if attempt.is_harmful() && attempt.action.damage.is_some() => "attack",
        _ => return 0,
    };
    // A Test of that very stat has its modifiers already.
    let is_tested = attempt.action.test.as_ref().is_some_and(|test| same_name(test, stat));
    if is_tested { 0 } else { state.stat_modifier(id, stat).floor() }
}
