//! The Reactions that are on offer right now. A typed `react` is open to more.

use std::cmp::Reverse;

use super::action::Reaction;
use super::attempt::Attempt;
use super::charge::Charge;
use super::reaction::{is_opportunity_attack, reactions, ready_in};
use super::trigger::{self, TriggerId};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Deed, Offer};
use crate::world::{CreatureId, DueId, Side};

pub struct Opening {
    pub id: CreatureId,
    pub reaction: Reaction,
    /// The creature that it answers.
    pub actor: CreatureId,
    /// `None` for a defence.
    trigger: Option<TriggerId>,
}

fn is_ready(state: &State, id: CreatureId) -> bool {
    ready_in(state, id) == 0 && state.may(id, Deed::React)
}

fn own_reactions(state: &State, id: CreatureId) -> &[Reaction] {
    state.virtuose.sheets.get(&id).map_or(&[], |sheet| &sheet.reactions)
}

/// Whether the creature is a target of this action, and has not yet tried to ward it off.
fn threatens(attempt: &Attempt, maker: CreatureId, id: CreatureId) -> bool {
    let has_tried = attempt.defences.iter().any(|(defender, _)| *defender == id);
    maker != id && attempt.is_harmful() && attempt.targets.contains(&id) && !has_tried
}

/// The first action due that threatens the creature.
pub fn threat(state: &State, id: CreatureId) -> Option<DueId> {
    let mut due = state.all_due::<Attempt>();
    due.find(|(due, attempt)| threatens(attempt, due.creature(), id)).map(|(due, _)| due)
}

/// The heroes who could still defend against something that is due, if they knew how.
pub fn threatened(state: &State) -> Vec<CreatureId> {
    state
        .on_side(Side::Party)
        .filter(|&id| threat(state, id).is_some() && is_ready(state, id))
        .collect()
}

/// The heroes who know a defence, and could use it against this action.
pub fn defenders(state: &State, maker: CreatureId, attempt: &Attempt) -> Vec<CreatureId> {
    let can_defend = |&id: &CreatureId| {
        state.is_party(id)
            && own_reactions(state, id).iter().any(|reaction| reaction.defend)
            && threatens(attempt, maker, id)
            && is_ready(state, id)
    };
    attempt.targets.iter().copied().filter(can_defend).collect()
}

/// Defences first, then the answers to the newest trigger, from those who are fighting its actor.
/// Only those within reach are offered an Opportunity Attack.
pub fn openings(state: &State) -> Vec<Opening> {
    if state.virtuose.triggers.is_empty() && state.due.is_empty() {
        return Vec::new();
    }
    let mut openings = Vec::new();
    let mut candidates = trigger::in_reach(state);
    for (&id, sheet) in state.virtuose.sheets.iter() {
        if sheet.reactions.iter().any(|own| !own.defend || threat(state, id).is_some()) {
            candidates.insert(id);
        }
    }
    for id in candidates {
        if state.is_up(id) && is_ready(state, id) {
            openings
                .extend(reactions(state, id).into_iter().filter_map(|own| opening(state, id, own)));
        }
    }
    let aims_at = |id, other| {
        let aimed = state.task::<Charge>(id).map(|(_, charge)| &charge.attempt.targets);
        let aimed = aimed.or_else(|| state.virtuose.recent.get(&id).map(|recent| &recent.targets));
        aimed.is_some_and(|targets| targets.contains(&other))
    };
    openings.sort_by_cached_key(|open| {
        let fights = (!aims_at(open.id, open.actor), !aims_at(open.actor, open.id));
        (!open.reaction.defend, state.is_hidden(open.id), Reverse(open.trigger), fights)
    });
    openings
}

fn opening(state: &State, id: CreatureId, reaction: Reaction) -> Option<Opening> {
    if reaction.defend {
        return Some(Opening { id, reaction, actor: threat(state, id)?.creature(), trigger: None });
    }
    let needs_reach = is_opportunity_attack(state, &reaction);
    let trigger = trigger::open_to(state, id, &reaction).into_iter().find(|&trigger| {
        state.is_up(trigger.1) && (!needs_reach || trigger::was_in_reach(state, trigger, id))
    })?;
    Some(Opening { id, reaction, actor: trigger.1, trigger: Some(trigger) })
}

/// A defence is offered on the row of the blow that it answers, and so is not among these.
pub fn offers(state: &State) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for open in openings(state).into_iter().filter(|open| !open.reaction.defend) {
        if offers.iter().all(|offer| offer.who != open.id) {
            let name = open.reaction.label();
            let text = msg!("virtuose-offer", name = name, actor = state.who(open.actor));
            offers.push(Offer { who: open.id, text });
        }
    }
    offers
}
