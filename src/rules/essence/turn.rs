//! What a creature does with its turn when left to itself, and the cue that offers it for foes.

use super::actions;
use super::attack::Attack;
use super::luck::TOP;
use super::sheet::{self, Sheet};
use crate::command::Command;
use crate::message::msg;
use crate::rules::kit::{Cue, Deed, Enter};
use crate::rules::shared::aim;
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

/// Its best attack on the enemy that its aim picks, while it has the actions.
fn plan(state: &State, id: CreatureId) -> Option<(&Attack, CreatureId)> {
    // A free attack would be made for ever.
    let left = actions::left(state, id)?.now;
    let can_pay = (1..=left).contains(&actions::attack_cost(state, id));
    if !can_pay || !state.may(id, Deed::Act) {
        return None;
    }
    let enemies = state.ids().filter(|&other| is_fair_game(state, id, other));
    let likeliest =
        || targets(state, id).first().copied().filter(|&other| is_fair_game(state, id, other));
    let target = aim::target(state, id, left as u64, enemies, likeliest)?;
    let worth = |attack| worth(state, id, attack, target);
    // Of two that are worth the same, the last used.
    let attacks = Sheet::of(state, id).attacks.iter();
    let attack =
        attacks.reduce(|best, other| if worth(other) > worth(best) { other } else { best })?;
    Some((attack, target))
}

/// About how much damage an attack deals this target, on average.
fn worth(state: &State, id: CreatureId, attack: &Attack, target: CreatureId) -> f64 {
    let Some(skill) = state.stat(id, &state.stat_key(id, &attack.skill)) else { return -1.0 };
    let lead = skill.floor() - state.stat_or(target, "defence", 0).floor();
    let hits: i64 = (1..=TOP).map(|face| (face + lead).clamp(0, TOP)).sum();
    let past_armour = attack.damage.mean() - state.stat_or(target, "armour", 0).to_f64();
    let resistances = &Sheet::of(state, target).resist;
    let is_resisted =
        attack.kind.as_ref().is_some_and(|kind| sheet::lists(state, resistances, kind));
    // Dice that chain get past any armour now and then.
    let damage = past_armour.max(attack.damage.mean() / 10.0) / if is_resisted { 2.0 } else { 1.0 };
    damage * hits as f64 / (TOP * TOP) as f64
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
