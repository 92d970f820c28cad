//! What a player can do for their hero in fifth edition.

use super::first_aid::Tend;
use super::{boost, dialogs, hooks, legendary, offers, parry, picker, powers, routine};
use crate::message::{Message, msg};
use crate::rules::kit::{Deed, Dialog, Move, MoveRole, Moves};
use crate::rules::{State, turns};
use crate::world::{CreatureId, Life, Side};

pub fn moves(state: &State, hero: CreatureId) -> Moves {
    let mut moves = Moves::default();
    moves.list.extend(turns::initiative_move(state, hero));
    moves.list.extend(parry::moves(state, hero));
    let role =
        if boost::could_turn_failure(state, hero) { MoveRole::Answer } else { MoveRole::Action };
    moves.list.extend(picker::offered_moves(state, hero, role));
    if turns::is_free_to_act(state, hero) && state.due.is_empty() {
        turn(state, hero, &mut moves);
    }
    if state.fight.is_some() && powers::has_reaction(state, hero) && state.may(hero, Deed::React) {
        let react = Dialog::later(move |scene| picker::react_for_player(scene, hero));
        moves.offer(MoveRole::Spare, msg!("fifth-move-react"), react);
    }
    if !state.is_dead(hero) {
        moves.offer(MoveRole::Spare, msg!("fifth-move-test"), Dialog::later(dialogs::test));
    }
    moves
}

fn turn(state: &State, hero: CreatureId, moves: &mut Moves) {
    if let Some(stand) = offers::stand_up(state, hero) {
        moves.offer(MoveRole::Action, msg!("fifth-move-stand"), Dialog::run(stand));
    }
    let is_dying = |&ally: &CreatureId| state.life(ally) == Life::Dying;
    for ally in state.on_side(Side::Party).filter(is_dying).filter(|_| state.may(hero, Deed::Act)) {
        let tend = Dialog::run(Tend { who: hero, target: ally });
        moves.offer(MoveRole::Action, msg!("fifth-move-tend", ally = state.who(ally)), tend);
    }
    moves.list.extend(picker::own_moves(state, hero));
    if turns::current(state) != Some(hero) {
        return;
    }
    let to_do = left_to_do(state, hero);
    let end = turns::end_turn_move(state, hero, to_do.is_none());
    // A legendary action comes between two turns, and is the GM's to take. To wait for a hidden
    // creature's would give it away.
    let waits_for_gm = legendary::legends(state).into_iter().any(|id| !state.is_hidden(id));
    moves.list.extend(end.map(|end| Move { waits_for_gm, ..end }));
    moves.prompt = Some(to_do.unwrap_or_else(|| msg!("turns-move-done")));
}

fn left_to_do(state: &State, hero: CreatureId) -> Option<Message> {
    let attacks = match &state.fifth.moment.actions[..] {
        _ if !state.may(hero, Deed::Act) => 0,
        [] => return Some(msg!("turns-move-turn")),
        [only] if hooks::attacks_twice(state, hero, only) => 1,
        _ => routine::progress(state, hero).left.len(),
    };
    (attacks > 0).then(|| msg!("fifth-move-attacks-left", left = attacks))
}
