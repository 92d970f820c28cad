//! What a creature may do right now with one key, and need not: resist, follow up, or stand up.

use super::conditions::PRONE;
use super::powers::Use;
use super::{conditions, tactics, traits};
use crate::command::Command;
use crate::message::{Message, msg};
use crate::rules::kit::{Deed, Dialog, Hint, Job, Offer, Scene};
use crate::rules::shared::effect::Clear;
use crate::rules::{State, turns};
use crate::world::CreatureId;

struct Chance {
    who: CreatureId,
    text: Message,
    command: Command,
}

pub fn job() -> Job {
    Job::new("offer", &["w"], take).hinted(|scene| Hint::Pressing.when(!chances(scene).is_empty()))
}

/// A failed save comes first, since it will not wait.
fn chances(state: &State) -> Vec<Chance> {
    let mut chances = Vec::new();
    for (&who, _) in state.fifth.chances.iter() {
        let Some(power) = traits::resistance_on_offer(state, who) else { continue };
        let left = power.limit.map_or(0, |limit| limit.left(state, who, &power.name));
        let text = msg!("fifth-offer-resist", what = power.label(), left = i64::from(left));
        chances.push(Chance { who, text, command: Use::of(who, &power.name).into() });
    }
    if let Some(plan) = turns::current(state).and_then(|id| tactics::follow_through(state, id)) {
        let text = msg!("fifth-on", what = plan.label(), target = state.who_all(&plan.targets));
        chances.push(Chance { who: plan.who, text, command: plan.command(state) });
    }
    let hero = turns::current(state).filter(|&id| state.is_party(id));
    if let Some((who, command)) = hero.and_then(|id| Some((id, stand_up(state, id)?))) {
        chances.push(Chance { who, text: msg!("fifth-offer-stand"), command });
    }
    chances
}

pub fn offers(state: &State) -> Vec<Offer> {
    chances(state).into_iter().map(|Chance { who, text, .. }| Offer { who, text }).collect()
}

/// Of several foes that could resist, the selected one does.
fn take(scene: &Scene) -> Dialog {
    let chances = chances(scene);
    let is_selected = |chance: &&Chance| {
        Some(chance.who) == scene.selected
            && traits::resistance_on_offer(scene, chance.who).is_some()
    };
    match chances.iter().find(is_selected).or(chances.first()) {
        Some(chance) => Dialog::run(chance.command.clone()),
        None => Dialog::Refuse(msg!("fifth-error-no-offer")),
    }
}

/// The command by which a prone creature gets up, if it is its turn and it can.
pub fn stand_up(state: &State, id: CreatureId) -> Option<Command> {
    let can_stand = conditions::bears(state, id, PRONE)
        && turns::current(state) == Some(id)
        && state.may(id, Deed::Move)
        && state.may(id, Deed::Act);
    can_stand.then(|| Clear { who: vec![id], name: PRONE.to_owned() }.into())
}

/// Those who, left to themselves, would resist the save that they have just failed.
pub fn resisters(state: &State) -> Vec<CreatureId> {
    let rolled = state.fifth.chances.iter().map(|(&id, _)| id);
    rolled.filter(|&id| resist(state, id).is_some()).collect()
}

pub fn resist(state: &State, id: CreatureId) -> Option<Command> {
    let power =
        traits::is_worth_resisting(state, id).then(|| traits::resistance_on_offer(state, id))??;
    Some(Use::of(id, &power.name).into())
}
