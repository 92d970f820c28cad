//! What a player can do for their hero in Essence & Energy.

use super::sheet::Sheet;
use super::{actions, dialogs};
use crate::message::{Message, msg};
use crate::rules::kit::{Deed, Dialog, Move, MoveRole, Moves, Tone};
use crate::rules::shared::amounts::Spend;
use crate::rules::{State, turns};
use crate::world::CreatureId;

pub fn moves(state: &State, hero: CreatureId) -> Moves {
    let mut moves = Moves::default();
    moves.list.extend(turns::initiative_move(state, hero));
    if turns::current(state) != Some(hero) || !state.due.is_empty() {
        return moves;
    }
    let left = actions::left(state, hero).filter(|_| state.may(hero, Deed::Act));
    let left = left.map_or(0, |left| left.now);
    if left >= actions::attack_cost(state, hero).max(1) {
        for attack in &Sheet::of(state, hero).attacks {
            let chosen = attack.clone();
            let aim = Dialog::later(move |scene| dialogs::aim(scene, hero, chosen.clone()));
            let detail = Some(Tone::Quiet.chip(attack.summary(state, hero)));
            let label = Message::plain(attack.name());
            moves.list.push(Move { detail, ..Move::new(MoveRole::Action, label, aim) });
        }
    }
    if left > 0 {
        let spend = Spend { who: vec![hero], pool: "actions".to_owned(), amount: 1 };
        moves.offer(MoveRole::Action, msg!("essence-move-spend"), Dialog::run(spend));
    }
    moves.list.extend(turns::end_turn_move(state, hero, left == 0));
    moves.prompt = Some(match left {
        0 => msg!("turns-move-done"),
        _ => msg!("essence-move-turn", left = left),
    });
    moves
}
