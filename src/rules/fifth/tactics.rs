//! What a creature does when it is left to itself, whichever side it is on.

use super::attack::{self, Attack};
use super::check::Advantage;
use super::sheet::Action;
use super::{conditions, powers, stat_block};
use crate::command::{Command, same_name};
use crate::rules::kit::Deed;
use crate::rules::shared::aim;
use crate::rules::{State, turns};
use crate::world::CreatureId;

/// The next attack of the one whose turn it is. The others have nothing to do.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    let mut commands = Vec::new();
    for &who in actors {
        let Some(next) = next_attack(state, who) else { continue };
        let attack = Attack {
            who,
            action: next.action.name.clone(),
            on: vec![next.target],
            roll: next.advantage.into(),
            ..Attack::default()
        };
        commands.push(attack.into());
    }
    commands
}

pub struct NextAttack<'a> {
    pub action: &'a Action,
    pub target: CreatureId,
    pub advantage: Advantage,
    /// Its place among the attacks of the turn, from 1.
    pub step: usize,
    pub steps: usize,
}

pub fn next_attack(state: &State, id: CreatureId) -> Option<NextAttack<'_>> {
    if turns::current(state) != Some(id) || !state.may(id, Deed::Act) {
        return None;
    }
    let left = steps_left(state, id);
    let action = *left.first()?;
    let target = usual_target(state, id)?;
    let steps = routine(state, id).len();
    let advantage = conditions::attack_advantage(state, id, target);
    Some(NextAttack { action, target, advantage, step: steps + 1 - left.len(), steps })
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
    last.or_else(|| enemies(state, id).min_by_key(pressure))
}

/// The attacks of a turn, in order: its Multiattack, else its first plain attack.
fn routine(state: &State, id: CreatureId) -> Vec<&Action> {
    let sheet = stat_block(state, id);
    let steps = sheet.multiattack.iter().filter_map(|(name, times)| {
        Some(std::iter::repeat_n(attack::find(state, &sheet.actions, name)?, usize::from(*times)))
    });
    let steps: Vec<_> = steps.flatten().filter(|action| action.hit.is_some()).collect();
    let first = sheet.actions.iter().find(|action| action.hit.is_some() && action.limit.is_none());
    if steps.is_empty() { first.into_iter().collect() } else { steps }
}

/// What is left of the routine. Another attack takes a step's place; a spell or a breath ends it.
fn steps_left(state: &State, id: CreatureId) -> Vec<&Action> {
    let sheet = stat_block(state, id);
    let mut left = routine(state, id);
    for name in &state.fifth.moment.actions {
        let is_attack =
            sheet.actions.iter().any(|action| action.name == *name && action.hit.is_some());
        match left.iter().position(|step| step.name == *name) {
            Some(place) => drop(left.remove(place)),
            None if is_attack => drop(left.pop()),
            None if sheet.multiattack.iter().any(|(step, _)| same_name(step, name)) => {}
            None => left.clear(),
        }
    }
    left.retain(|step| powers::is_ready(state, id, step));
    left
}
