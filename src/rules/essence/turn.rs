//! The obvious next thing in a turn. It never decides for a player.

use super::actions;
use super::sheet::Sheet;
use crate::message::msg;
use crate::rules::kit::{Cue, Deed, Dialog, Enter};
use crate::rules::{State, turns};
use crate::world::{CreatureId, Side};

pub fn cue(state: &State) -> Cue {
    let end = turns::end_of_turn(state);
    let Some(id) = turns::current(state) else { return end };
    let left = actions::left(state, id).map_or(0, |left| left.now);
    if left == 0 || !state.may(id, Deed::Act) {
        return end;
    }
    if let Some(cue) = foe_attack(state, id, left) {
        return cue;
    }
    Cue { text: msg!("essence-cue-turn", who = state.who(id), left = left), ..end }
}

fn foe_attack(state: &State, id: CreatureId, left: i64) -> Option<Cue> {
    let is_in_sight = state.creatures.get(&id).is_some_and(|identity| !identity.hidden);
    // A free attack would be made for ever.
    let can_pay = (1..=left).contains(&actions::attack_cost(state, id));
    let attack = Sheet::of(state, id)
        .attacks
        .first()
        .filter(|_| state.side(id) == Side::Foe && is_in_sight && can_pay)?;
    let target =
        targets(state, id).into_iter().next().filter(|&target| is_fair_game(state, id, target))?;
    let text = msg!(
        "essence-cue-foe",
        who = state.who(id),
        skill = attack.name(),
        target = state.who(target),
        left = left
    );
    Some(Cue {
        text,
        about: Some(id),
        enter: Enter::Play(Dialog::run(attack.line(state, id, &[target]))),
    })
}

fn is_fair_game(state: &State, id: CreatureId, target: CreatureId) -> bool {
    let is_in_sight = state.creatures.get(&target).is_some_and(|identity| !identity.hidden);
    state.are_hostile(id, target) && state.is_up(target) && is_in_sight
}

/// The living, the likeliest first: the last one attacked, then the standing enemies whom the
/// fewest have gone for.
pub fn targets(state: &State, id: CreatureId) -> Vec<CreatureId> {
    let quarries = &state.essence.quarries;
    let mut ids: Vec<_> =
        state.ids().filter(|&other| other != id && !state.is_dead(other)).collect();
    ids.sort_by_cached_key(|other| {
        let is_fair = is_fair_game(state, id, *other);
        let attackers =
            quarries.iter().filter(|(by, quarry)| is_fair && *quarry == other && state.is_up(**by));
        (!is_fair, quarries.get(&id) != Some(other), attackers.count())
    });
    ids
}
