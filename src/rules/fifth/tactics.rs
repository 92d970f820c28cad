//! What a creature does when it is left to itself, whichever side it is on.

use super::attack::{self, Attack};
use super::check::RollWords;
use super::effects::Effect;
use super::sheet::Action;
use super::{conditions, immunity, routine};
use super::{offers, traits};
use crate::command::Command;
use crate::rules::kit::Deed;
use crate::rules::shared::aim;
use crate::rules::{State, turns};
use crate::world::CreatureId;

/// The next attack of the one whose turn it is. The others have nothing to do.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    let mut commands = Vec::new();
    for &who in actors {
        if let Some(command) = offers::tactic(state, who) {
            commands.push(command);
            continue;
        }
        let Some(next) = next_attack(state, who) else { continue };
        let attack = Attack {
            who,
            action: next.action.name.clone(),
            on: next.targets,
            roll: next.words,
            ..Attack::default()
        };
        commands.push(attack.into());
    }
    commands
}

pub struct NextAttack<'a> {
    pub action: &'a Action,
    pub targets: Vec<CreatureId>,
    pub words: RollWords,
    /// Its place among the attacks of the turn, from 1.
    pub step: usize,
    pub steps: usize,
}

pub fn next_attack(state: &State, id: CreatureId) -> Option<NextAttack<'_>> {
    if turns::current(state) != Some(id) || !state.may(id, Deed::Act) {
        return None;
    }
    let progress = routine::progress(state, id);
    let mut strokes = progress.left.iter().filter_map(|stroke| {
        stroke.actions.iter().find_map(|&action| Some((action, targets_of(state, id, action)?)))
    });
    let (action, targets) = strokes.next()?;
    let words = match action.hit {
        Some(_) => attack::suggested_words(state, id, targets[0], action.ranged),
        None => RollWords::default(),
    };
    let step = progress.taken + 1;
    Some(NextAttack { action, targets, words, step, steps: step + strokes.count() })
}

/// Whom a stroke goes for, if it would do anything. An opener passes over those it cannot touch.
fn targets_of(state: &State, id: CreatureId, action: &Action) -> Option<Vec<CreatureId>> {
    let usual = usual_target(state, id)?;
    if !action.needs_target() {
        return None;
    }
    if action.hit.is_some() && action.needs.is_none() {
        return Some(vec![usual]);
    }
    let effects = action.effects();
    let gives = effects.iter().find_map(Effect::lasting).filter(|_| action.hit.is_none());
    let gives = gives.map(|lasting| lasting.name.as_ref().unwrap_or(&action.name));
    let is_exposed = |&target: &CreatureId| {
        action.suits(state, id, target)
            && !immunity::is_safe(state, target, id, &action.name)
            && gives.is_none_or(|name| {
                !conditions::bears(state, target, name)
                    && !conditions::is_immune(state, target, name)
            })
    };
    let others = enemies(state, id).filter(|&other| other != usual);
    let most =
        action.targets.map_or(if action.hit.is_some() { 1 } else { usize::MAX }, usize::from);
    let targets: Vec<_> = [usual].into_iter().chain(others).filter(is_exposed).take(most).collect();
    (!targets.is_empty()).then_some(targets)
}

/// Those on the other side who are standing, in sight, and have not been sent away.
fn enemies(state: &State, id: CreatureId) -> impl Iterator<Item = CreatureId> + '_ {
    state.ids().filter(move |&other| state.are_hostile(id, other) && is_open(state, other))
}

fn is_open(state: &State, id: CreatureId) -> bool {
    state.is_up(id)
        && state.creatures.get(&id).is_some_and(|identity| !identity.hidden)
        && conditions::away(state, id).is_none()
}

/// The enemy that its aim picks.
pub fn usual_target(state: &State, id: CreatureId) -> Option<CreatureId> {
    let choice = state.fifth.moment.actions.len() as u64;
    aim::target(state, id, choice, enemies(state, id), || spread_target(state, id))
}

/// Its last target while that one stands, else the enemy that the fewest go for.
fn spread_target(state: &State, id: CreatureId) -> Option<CreatureId> {
    let last = state.fifth.targets.get(&id).copied().filter(|&target| is_open(state, target));
    let pressure = |enemy: &CreatureId| {
        state
            .fifth
            .targets
            .iter()
            .filter(|&(&by, target)| target == enemy && state.is_up(by))
            .count()
    };
    // Those who gain by an ally next to their target close in on one.
    let gangs_up = traits::hunts_in_pack(state, id);
    let rank =
        |enemy: &CreatureId| if gangs_up { usize::MAX - pressure(enemy) } else { pressure(enemy) };
    last.or_else(|| enemies(state, id).min_by_key(rank))
}
