//! Whom a creature goes for.

use crate::rules::fifth::{conditions, cover, traits};
use crate::rules::shared::aim;
use crate::rules::{State, turns};
use crate::world::CreatureId;

/// Those on the other side who are standing, in sight, and have not been sent away.
pub fn enemies(state: &State, id: CreatureId) -> impl Iterator<Item = CreatureId> + '_ {
    let side = state.side(id);
    let hostile = state.creatures.iter().filter(move |(_, other)| side.is_hostile_to(other.side));
    hostile.map(|(&other, _)| other).filter(move |&other| is_open(state, id, other))
}

/// The living of its own side who can be reached, itself among them.
pub fn allies(state: &State, id: CreatureId) -> impl Iterator<Item = CreatureId> + '_ {
    let side = state.on_side(state.side(id));
    side.filter(move |&ally| {
        !state.is_dead(ally)
            && conditions::away(state, ally).is_none()
            && cover::reaches(state, id, ally)
    })
}

fn is_open(state: &State, by: CreatureId, id: CreatureId) -> bool {
    state.is_up(id)
        && !state.is_hidden(id)
        && conditions::away(state, id).is_none()
        && cover::reaches(state, by, id)
}

/// The enemy that its aim picks.
pub fn usual_target(state: &State, id: CreatureId) -> Option<CreatureId> {
    let moment = &state.fifth.moment;
    // A legend chooses once at the end of each other creature's turn.
    let turn = turns::current(state).unwrap_or_default();
    let choice = u64::from(turn.0) << 32 | moment.actions.len() as u64;
    aim::target(state, id, choice, enemies(state, id), || spread_target(state, id))
}

/// Its last target while that one stands, else the enemy that the fewest go for.
fn spread_target(state: &State, id: CreatureId) -> Option<CreatureId> {
    let targets = &state.fifth.targets;
    if let Some(&last) = targets.get(&id).filter(|&&target| is_open(state, id, target)) {
        return Some(last);
    }
    // Those who gain by an ally next to their target close in on one.
    let gangs_up = traits::hunts_in_pack(state, id);
    enemies(state, id).min_by_key(|enemy| {
        let aiming = targets.iter().filter(|&(&by, target)| target == enemy && state.is_up(by));
        let pressure = aiming.count();
        if gangs_up { usize::MAX - pressure } else { pressure }
    })
}

/// With no map, an area catches half of the enemies, and two at least.
pub fn area_size(state: &State, id: CreatureId) -> usize {
    enemies(state, id).count().div_ceil(2).max(2)
}
