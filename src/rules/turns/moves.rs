//! What a player does in any fight with turns: initiative, and the end of their turn.

use super::{SetInitiative, cue, initiative};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Dialog, Move, MoveRole};
use crate::rules::shared::time::Next;
use crate::world::{CreatureId, Side};

pub fn initiative_move(state: &State, hero: CreatureId) -> Option<Move> {
    let is_seated = |id| initiative::score(state, id).is_some();
    let is_given = match initiative::rolls_by_side(state) {
        true => state.on_side(Side::Party).any(is_seated),
        false => is_seated(hero),
    };
    let roll = Dialog::run(SetInitiative { who: vec![hero], initiative: None });
    (cue::is_mustering(state) && !is_given && !state.is_dead(hero))
        .then(|| Move::new(MoveRole::Roll, msg!("turns-move-initiative"), roll))
}

/// Whether the hero may take actions: in their own turn, or when nobody takes turns.
pub fn is_free_to_act(state: &State, hero: CreatureId) -> bool {
    state.turns.round.is_none() || super::current(state) == Some(hero)
}

/// `is_done` tells whether the hero has nothing left to do in this turn.
pub fn end_turn_move(state: &State, hero: CreatureId, is_done: bool) -> Option<Move> {
    let role = if is_done { MoveRole::Answer } else { MoveRole::Action };
    (super::current(state) == Some(hero) && state.due.is_empty())
        .then(|| Move::new(role, msg!("turns-move-end"), Dialog::run(Next {})))
}
