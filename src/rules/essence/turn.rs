//! What a creature does with its turn when left to itself, and the cue that offers it for foes.

use super::actions;
use super::attack::Attack;
use super::sheet::Sheet;
use crate::command::Command;
use crate::message::msg;
use crate::rules::kit::{Cue, Deed, Enter};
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
    let identity = state.creatures.get(&id)?;
    if identity.side != Side::Foe || identity.hidden {
        return None;
    }
    let (attack, target) = plan(state, id)?;
    let text = msg!(
        "essence-cue-foe",
        who = state.who(id),
        skill = attack.name(),
        target = state.who(target),
        left = left
    );
    Some(Cue { text, about: Some(id), enter: Enter::Tactics(vec![id]) })
}

/// One attack, by whichever of these creatures has the turn.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    let mut commands = Vec::new();
    if let Some(id) = turns::current(state).filter(|id| actors.contains(id))
        && let Some((attack, target)) = plan(state, id)
    {
        commands.push(attack.command(id, &[target]));
    }
    commands
}

/// Its last attack on its likeliest target, while it has the actions.
fn plan(state: &State, id: CreatureId) -> Option<(&Attack, CreatureId)> {
    // A free attack would be made for ever.
    let can_pay = (1..=actions::left(state, id)?.now).contains(&actions::attack_cost(state, id));
    if !can_pay || !state.may(id, Deed::Act) {
        return None;
    }
    let attack = Sheet::of(state, id).attacks.first()?;
    let target = *targets(state, id).first()?;
    is_fair_game(state, id, target).then_some((attack, target))
}

fn is_fair_game(state: &State, id: CreatureId, target: CreatureId) -> bool {
    let is_in_sight = state.creatures.get(&target).is_some_and(|identity| !identity.hidden);
    state.are_hostile(id, target) && state.is_up(target) && is_in_sight
}

/// The living, the likeliest first: the last one attacked, then the standing enemies whom the
/// fewest have gone for.
pub fn targets(state: &State, id: CreatureId) -> Vec<CreatureId> {
    let last_targets = &state.essence.last_targets;
    let mut ids: Vec<_> =
        state.ids().filter(|&other| other != id && !state.is_dead(other)).collect();
    ids.sort_by_cached_key(|other| {
        let is_fair = is_fair_game(state, id, *other);
        let attackers = last_targets
            .iter()
            .filter(|(by, target)| is_fair && *target == other && state.is_up(**by));
        (!is_fair, last_targets.get(&id) != Some(other), attackers.count())
    });
    ids
}
