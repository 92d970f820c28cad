//! What a creature does when it is left to itself, whichever side it is on.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::action::{self, Action};
use super::charge::Charge;
use super::cue::is_idle;
use super::declare::{Act, Target};
use super::openings::{Opening, openings};
use super::reaction::React;
use crate::command::Command;
use crate::rules::State;
use crate::rules::shared::fight::StartFight;
use crate::world::CreatureId;

/// The idle declare an action, and those whose target has fallen find another. With none of that
/// to do, the first who can takes a Reaction.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    let idle: Vec<_> = actors.iter().copied().filter(|&id| is_idle(state, id)).collect();
    let mut commands: Vec<Command> = Vec::new();
    for (id, action, targets) in plans(state, &idle) {
        commands.push(Act::known(id, action, targets).into());
    }
    if state.fight.is_none() && !commands.is_empty() {
        commands.insert(0, StartFight::default().into());
    }
    let mut pressure = pressure(state);
    for &id in actors.iter().filter(|&&id| has_lost_its_target(state, id)) {
        if let Some(enemy) = least_pressed(state, id, &pressure) {
            *pressure.entry(enemy).or_default() += 1;
            commands.push(Target { who: vec![id], target: vec![enemy] }.into());
        }
    }
    if commands.is_empty() {
        let mut openings = openings(state).into_iter();
        let taken = openings.find(|open| actors.contains(&open.id) && is_worth_taking(state, open));
        commands.extend(taken.map(|open| React::offered(state, &open).into()));
    }
    commands
}

/// Those who could take a Reaction, need a new target, or have struck already in this second.
pub fn may_interject(state: &State) -> Vec<CreatureId> {
    let aiming = state
        .all_tasks::<Charge>()
        .filter(|(_, charge)| charge.attempt.has_lost_its_targets(state));
    let actors = state.virtuose.triggers.iter().map(|(trigger, _)| trigger.1);
    let idle = actors.filter(|&id| is_idle(state, id) && enemies(state, id).next().is_some());
    let reacting = openings(state).into_iter().map(|open| open.id);
    let ids: BTreeSet<_> =
        aiming.map(|(slot, _)| slot.owner()).chain(reacting).chain(idle).collect();
    ids.into_iter().collect()
}

fn has_lost_its_target(state: &State, id: CreatureId) -> bool {
    state.task::<Charge>(id).is_some_and(|(_, charge)| charge.attempt.has_lost_its_targets(state))
}

/// A Reaction whose use only the GM knows is left to the GM.
fn is_worth_taking(state: &State, open: &Opening) -> bool {
    let action = open.reaction.action();
    let has_stat = action
        .test
        .as_ref()
        .is_none_or(|stat| state.stat(open.id, &state.stat_key(open.id, stat)).is_some());
    let strikes = action.is_attack() && state.are_hostile(open.id, open.actor);
    let mends = action.heal.is_some() && state.hp(open.id).is_some_and(|hp| hp.now < hp.max);
    has_stat && (open.reaction.defend || strikes || mends)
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
    if !action.is_attack() && (!is_repeat || last.is_empty()) {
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

/// One of its actions that takes time and that it can pay for: by their weights if any has one,
/// else the last that it used.
fn choose(state: &State, id: CreatureId) -> Option<&Action> {
    let mut usable = action::by_recency(state, id);
    let has_weights = usable.iter().any(|action| action.weight.is_some());
    usable.retain(|action| action.cost > 0 && action.can_be_paid(state, id));
    if !has_weights {
        return usable.first().copied();
    }
    let mut allies = state.on_side(state.side(id)).filter(|&ally| !state.is_dead(ally));
    if usable.iter().any(|action| action.heal.is_some())
        && allies.all(|ally| state.hp(ally).is_none_or(|hp| hp.now >= hp.max))
    {
        usable.retain(|action| action.heal.is_none());
    }
    // Drawn from the state and not from the game's dice, so the prompt can name it beforehand.
    let seed = (u64::from(*state.serial) << 32 | u64::from(id.0)) ^ (state.now() as u64) << 16;
    let chosen = usable
        .choose_weighted(&mut StdRng::seed_from_u64(seed), |action| action.weight.unwrap_or(1));
    chosen.ok().copied()
}

/// What each of these creatures will do, with their targets spread out.
pub fn plans<'a>(
    state: &'a State,
    actors: &'a [CreatureId],
) -> impl Iterator<Item = (CreatureId, &'a Action, Vec<CreatureId>)> {
    let mut pressure = pressure(state);
    actors.iter().filter_map(move |&id| {
        let action = choose(state, id)?;
        let targets = usual_targets(state, id, action, &pressure);
        targets.iter().for_each(|&target| *pressure.entry(target).or_default() += 1);
        Some((id, action, targets))
    })
}
