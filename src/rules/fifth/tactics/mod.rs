//! What a creature does when it is left to itself, whichever side it is on (ours).

mod aims;
mod deed;
mod out_of_turn;
#[cfg(test)]
mod tests;
mod turn;
mod worth;

pub use aims::usual_target;
pub use deed::is_castable;
pub use out_of_turn::may_interject;
pub use turn::{follow_through, next_deed};
pub use worth::can_be_weighed;

use super::offers;
use crate::command::Command;
use crate::rules::{State, turns};
use crate::world::CreatureId;

/// One command at a time: an answer to what has just happened, else the next deed of the turn,
/// else what a legend or a lair does before the next one.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    Vec::from_iter(next_command(state, actors))
}

fn next_command(state: &State, actors: &[CreatureId]) -> Option<Command> {
    let mut answering = may_interject(state).into_iter().filter(|id| actors.contains(id));
    if let Some(answer) = answering.find_map(|id| out_of_turn::answer(state, id)) {
        return Some(answer);
    }
    if !state.due.is_empty() {
        return None;
    }
    if let Some(id) = turns::current(state).filter(|id| actors.contains(id)) {
        let own =
            offers::stand_up(state, id).or_else(|| Some(next_deed(state, id)?.command(state)));
        if own.is_some() {
            return own;
        }
    }
    Some(out_of_turn::between_turns(state, actors)?.command(state))
}
