//! What a creature does when it is left to itself, whichever side it is on.

use std::collections::BTreeMap;

use super::action::{self, Action};
use super::charge::Charge;
use super::cue::is_idle;
use super::declare::{Act, Target};
use crate::command::Command;
use crate::rules::State;
use crate::rules::shared::fight::StartFight;
use crate::world::CreatureId;

/// The idle declare an action, and those whose target has fallen find another.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    let idle: Vec<_> = actors.iter().copied().filter(|&id| is_idle(state, id)).collect();
    let mut commands: Vec<Command> = Vec::new();
    for (id, action, targets) in plans(state, &idle) {
        commands.push(Act::known(id, action, targets).into());
    }
    if state.fight.is_none() && !commands.is_empty() {
        commands.insert(0, StartFight::default().into());
    }
    for &id in actors {
        let lost = state
            .task::<Charge>(id)
            .filter(|(_, charge)| charge.attempt.has_lost_its_targets(state));
        if let Some(enemy) = lost.and_then(|_| least_pressed(state, id, &pressure(state))) {
            commands.push(Target { who: vec![id], target: vec![enemy] }.into());
        }
    }
    commands
}

fn least_pressed(
    state: &State,
    id: CreatureId,
    pressure: &BTreeMap<CreatureId, usize>,
) -> Option<CreatureId> {
    enemies(state, id).min_by_key(|enemy| pressure.get(enemy))
}

/// Those on the other side who are still standing, and in sight.
pub fn enemies(state: &State, id: CreatureId) -> impl Iterator<Item = CreatureId> + '_ {
    let side = state.side(id);
    let hostile = state
        .creatures
        .iter()
        .filter(move |(_, other)| side.is_hostile_to(other.side) && !other.hidden);
    hostile.map(|(&other, _)| other).filter(|&other| state.is_up(other))
}

/// How many charges aim at each creature.
pub fn pressure(state: &State) -> BTreeMap<CreatureId, usize> {
    let mut counts = BTreeMap::new();
    for (_, charge) in state.all_tasks::<Charge>() {
        charge.attempt.targets.iter().for_each(|&id| *counts.entry(id).or_default() += 1);
    }
    counts
}

/// Whom an action goes for unless the GM says otherwise: those that it went for last, while they
/// stand, else the enemy under the least pressure.
pub fn usual_targets(
    state: &State,
    id: CreatureId,
    action: &Action,
    pressure: &BTreeMap<CreatureId, usize>,
) -> Vec<CreatureId> {
    let recent = state.virtuose.recent.get(&id);
    let is_repeat = recent.is_some_and(|recent| {
        recent.names.first().is_some_and(|name| name == action::title(&action.name))
    });
    let last = recent.map_or(&[][..], |recent| &recent.targets);
    if action.heal.is_some() {
        let allies = state.on_side(state.side(id)).filter(|&ally| !state.is_dead(ally));
        let share =
            |ally: &CreatureId| state.hp(*ally).map_or(i64::MAX, |hp| hp.now * 100 / hp.max.max(1));
        return allies.min_by_key(share).into_iter().collect();
    }
    if action.damage.is_none() && (!is_repeat || last.is_empty()) {
        return Vec::new();
    }
    let standing = last
        .iter()
        .copied()
        .filter(|&target| state.is_up(target) && (is_repeat || state.are_hostile(id, target)));
    let standing: Vec<_> = standing.take(if is_repeat { usize::MAX } else { 1 }).collect();
    match standing.is_empty() {
        true => least_pressed(state, id, pressure).into_iter().collect(),
        false => standing,
    }
}

/// Its last action that takes time and that it can still pay for.
fn repeatable(state: &State, id: CreatureId) -> Option<&Action> {
    let can_pay = |(pool, amount): &(String, i64)| {
        state.pool(id, &state.pool_key(id, pool)).is_some_and(|pool| pool.now >= *amount)
    };
    let mut actions = action::by_recency(state, id).into_iter();
    actions.find(|action| action.cost > 0 && action.spend.as_ref().is_none_or(can_pay))
}

/// What each of these creatures will do, with their targets spread out.
pub fn plans<'a>(
    state: &'a State,
    actors: &'a [CreatureId],
) -> impl Iterator<Item = (CreatureId, &'a Action, Vec<CreatureId>)> {
    let mut pressure = pressure(state);
    actors.iter().filter_map(move |&id| {
        let action = repeatable(state, id)?;
        let targets = usual_targets(state, id, action, &pressure);
        targets.iter().for_each(|&target| *pressure.entry(target).or_default() += 1);
        Some((id, action, targets))
    })
}
