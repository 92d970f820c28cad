//! What a creature does when it is left to itself, whichever side it is on.

use std::collections::BTreeMap;

use super::action::{self, Action};
use super::attempt::{Attempt, Purpose};
use super::charge::{self, Charge};
use super::cue::is_idle;
use super::declare::{Act, Target};
use super::dying::{self, Support};
use super::openings::{Opening, openings};
use super::reaction::React;
use super::test::FACES;
use crate::command::Command;
use crate::message::Message;
use crate::number::Number;
use crate::rules::State;
use crate::rules::shared::aim::{self, Aim};
use crate::rules::shared::fight::StartFight;
use crate::world::{CreatureId, Life};

/// The two things that a creature may draw as it declares.
const TARGET_DRAW: u64 = 0;
const ACTION_DRAW: u64 = 1;

/// The idle declare an action, and those whose target has fallen find another. With none of that
/// to do, the first who can takes a Reaction.
pub fn tactics(state: &State, actors: &[CreatureId]) -> Vec<Command> {
    let idle: Vec<_> = actors.iter().copied().filter(|&id| is_idle(state, id)).collect();
    let mut commands: Vec<Command> = Vec::new();
    for plan in plans(state, &idle) {
        commands.push(plan.command());
    }
    if state.fight.is_none() && !commands.is_empty() {
        commands.insert(0, StartFight::default().into());
    }
    let aimless: Vec<_> = aimless(state).collect();
    let mut pressure = if aimless.is_empty() { BTreeMap::new() } else { pressure(state) };
    for &id in actors.iter().filter(|id| aimless.contains(id)) {
        if let Some(enemy) = new_target(state, id, &pressure) {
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
    let actors = state.virtuose.triggers.iter().map(|(trigger, _)| trigger.1);
    let idle = actors.filter(|&id| is_idle(state, id) && enemies(state, id).next().is_some());
    let reacting = openings(state).into_iter().map(|open| open.id);
    let mut ids: Vec<_> = aimless(state).chain(reacting).chain(idle).collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

/// Those who are charging an action whose targets have all fallen. While one has something due,
/// `target` would aim that instead.
fn aimless(state: &State) -> impl Iterator<Item = CreatureId> {
    let charges = state.all_tasks::<Charge>();
    let lost = charges.filter(|(_, charge)| charge.attempt.has_lost_its_targets(state));
    lost.map(|(slot, _)| slot.owner()).filter(|&id| state.due_of(id).next().is_none())
}

/// A Reaction whose use only the GM knows is left to the GM.
fn is_worth_taking(state: &State, open: &Opening) -> bool {
    let action = open.reaction.action();
    let strikes = action.is_attack() && state.are_hostile(open.id, open.actor);
    let mends = action.heal.is_some() && state.hp(open.id).is_some_and(|hp| hp.now < hp.max);
    !lacks_stat(state, open.id, &action) && (open.reaction.defend || strikes || mends)
}

pub fn lacks_stat(state: &State, id: CreatureId, action: &Action) -> bool {
    action.test.is_some() && characteristic(state, id, action).is_none()
}

/// The stat that the action's Test is made against.
fn characteristic(state: &State, id: CreatureId, action: &Action) -> Option<Number> {
    let stat = action.test.as_ref()?;
    state.stat(id, stat).or_else(|| state.stat(id, &state.stat_key(id, stat)))
}

/// The enemy that its aim picks, whomever it went for before.
fn new_target(
    state: &State,
    id: CreatureId,
    pressure: &BTreeMap<CreatureId, usize>,
) -> Option<CreatureId> {
    let least_pressed = || enemies(state, id).min_by_key(|enemy| pressure.get(enemy));
    aim::target(state, id, TARGET_DRAW, enemies(state, id), least_pressed)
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
/// stand, else the enemy under the least pressure. Another aim than `spread` picks one afresh.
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
    if action.is_attack() && Aim::of(state, id) != Aim::Spread {
        return new_target(state, id, pressure).into_iter().collect();
    }
    let standing = last
        .iter()
        .copied()
        .filter(|&target| state.is_up(target) && (is_repeat || state.are_hostile(id, target)));
    let standing: Vec<_> = standing.take(if is_repeat { usize::MAX } else { 1 }).collect();
    match standing.is_empty() {
        true => new_target(state, id, pressure).into_iter().collect(),
        false => standing,
    }
}

/// What a creature is about to declare.
pub struct Plan<'a> {
    pub who: CreatureId,
    action: &'a Action,
    purpose: Purpose,
    targets: Vec<CreatureId>,
}

impl Plan<'_> {
    pub fn label(&self, state: &State) -> Message {
        Attempt::new(state, self.action.clone(), self.purpose, self.targets.clone()).label(state)
    }

    fn command(self) -> Command {
        match (self.purpose, &self.targets[..]) {
            (Purpose::Support, &[target]) => {
                Support { who: self.who, target, ..Support::default() }.into()
            }
            _ => Act::known(self.who, self.action, self.targets).into(),
        }
    }
}

/// What each of these creatures will do, each knowing the choices before it.
pub fn plans<'a>(state: &'a State, actors: &'a [CreatureId]) -> impl Iterator<Item = Plan<'a>> {
    let mut pressure = if actors.is_empty() { BTreeMap::new() } else { pressure(state) };
    let mut helped = Vec::new();
    actors.iter().filter_map(move |&who| {
        let usable = usable_actions(state, who);
        let plan = help(state, who, &usable, &helped).or_else(|| {
            enemies(state, who).next()?;
            let action = choose(state, who, &usable)?;
            let targets = usual_targets(state, who, action, &pressure);
            Some(Plan { who, action, purpose: Purpose::Act, targets })
        })?;
        for &target in &plan.targets {
            *pressure.entry(target).or_default() += 1;
            if !state.are_hostile(who, target) {
                helped.push(target);
            }
        }
        Some(plan)
    })
}

/// Those that take time, that it can pay for and that are not ruled out, the last used first.
fn usable_actions(state: &State, id: CreatureId) -> Vec<&Action> {
    let mut usable = action::by_recency(state, id);
    usable.retain(|action| {
        action.cost > 0 && action.weight != Some(0) && action.can_be_paid(state, id)
    });
    usable
}

/// The damage or the healing that an action gives for each A.P., on average.
fn worth(state: &State, id: CreatureId, action: &Action) -> f64 {
    let Some(amount) = action.amount() else { return 0.0 };
    let threshold = match (&action.test, characteristic(state, id, action)) {
        (None, _) => FACES,
        (Some(_), Some(stat)) => (stat.floor() + action.modifier + action.secret).clamp(0, FACES),
        (Some(_), None) => 0,
    };
    let mean = match amount.counts_points() {
        true => amount.with_points(threshold / 2).mean(),
        false => amount.mean(),
    };
    mean * threshold as f64 / FACES as f64 / charge::cost_of(state, id, action).max(1) as f64
}

/// Of two that are worth the same, the earlier.
fn best<'a>(
    state: &State,
    id: CreatureId,
    actions: impl Iterator<Item = &'a Action>,
) -> Option<&'a Action> {
    actions.reduce(
        |best, other| {
            if worth(state, id, other) > worth(state, id, best) { other } else { best }
        },
    )
}

/// Healing for an ally who is down or at half its HP, else Support for a hero who is dying.
fn help<'a>(
    state: &'a State,
    who: CreatureId,
    usable: &[&'a Action],
    helped: &[CreatureId],
) -> Option<Plan<'a>> {
    let is_unhelped = |id: &CreatureId| !helped.contains(id) && !is_being_helped(state, *id);
    let allies = || state.on_side(state.side(who)).filter(|&id| !state.is_dead(id));
    let heals = usable.iter().copied().filter(|action| action.heal.is_some());
    let heal = best(state, who, heals.filter(|action| !lacks_stat(state, who, action)));
    if let Some(action) = heal {
        let percent = |id| state.hp(id).map_or(100, |hp| hp.now * 100 / hp.max.max(1));
        // One with weights heals those who stand when it draws that.
        let most = if action.weight.is_some() { 0 } else { 50 };
        let hurt = allies().filter(|&id| percent(id) <= most).filter(is_unhelped);
        if let Some(target) = hurt.min_by_key(|&id| percent(id)) {
            return Some(Plan { who, action, purpose: Purpose::Act, targets: vec![target] });
        }
    }
    if !state.is_party(who) {
        return None;
    }
    let dying = allies().filter(|&id| state.life(id) == Life::Dying).filter(is_unhelped);
    let target = dying.min_by_key(|&id| dying::hopeless_in(state, id))?;
    let action = state.virtuose.house.support();
    let is_alone = allies().all(|id| id == who || !state.is_up(id));
    let can_wait = dying::death_risk(state, target, 4 * action.cost) == Some(0);
    let fights_on = is_alone && can_wait && enemies(state, who).next().is_some();
    (!fights_on && !lacks_stat(state, who, action)).then(|| Plan {
        who,
        action,
        purpose: Purpose::Support,
        targets: vec![target],
    })
}

fn is_being_helped(state: &State, id: CreatureId) -> bool {
    let helps = |attempt: &Attempt| {
        (attempt.purpose == Purpose::Support || attempt.action.heal.is_some())
            && attempt.targets.contains(&id)
    };
    state.all_tasks::<Charge>().any(|(_, charge)| helps(&charge.attempt))
        || state.all_due::<Attempt>().any(|(_, attempt)| helps(attempt))
}

/// By their weights if any of its actions has one, else the most damage for its A.P.
fn choose<'a>(state: &State, id: CreatureId, usable: &[&'a Action]) -> Option<&'a Action> {
    let usable = usable.iter().copied();
    if action::actions(state, id).iter().all(|action| action.weight.is_none()) {
        return best(state, id, usable.filter(|action| action.heal.is_none()));
    }
    let mut allies = state.on_side(state.side(id)).filter(|&ally| !state.is_dead(ally));
    let is_anyone_hurt = allies.any(|ally| state.hp(ally).is_some_and(|hp| hp.now < hp.max));
    let mut useful = usable.filter(|action| is_anyone_hurt || action.heal.is_none());
    let weight = |action: &Action| action.weight.unwrap_or(1) as u64;
    let total: u64 = useful.clone().map(weight).sum();
    let drawn = aim::draw(state, id, ACTION_DRAW).checked_rem(total)?;
    let mut passed = 0;
    useful.find(|action| {
        passed += weight(action);
        passed > drawn
    })
}
