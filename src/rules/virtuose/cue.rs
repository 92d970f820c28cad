//! The obvious next thing in a Virtuose fight. It never decides for a player.

use std::collections::BTreeMap;

use super::action::{self, Action};
use super::attempt::{Attempt, Purpose};
use super::charge::{self, Charge};
use super::{dialogs, dying, reaction};
use crate::command::{quote, refer};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Cue, Deed, Dialog, Enter};
use crate::world::{CreatureId, Life, Side};

pub fn cue(state: &State) -> Cue {
    idle_foes(state)
        .or_else(|| fallen_target(state))
        .or_else(|| idle_player(state))
        .or_else(|| open_reaction(state))
        .or_else(|| victory(state))
        .unwrap_or_else(|| Cue::next(state))
}

/// Whether a creature could declare something, and the GM has not let it be. A rest or a journey
/// does not count against that, as a fight may break in on it.
pub fn is_idle(state: &State, id: CreatureId) -> bool {
    state.is_up(id)
        && state.task::<Charge>(id).is_none()
        && state.task::<super::Tending>(id).is_none()
        && !state.virtuose.idle.contains(&id)
        && state.may(id, Deed::Act)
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
        true => enemies(state, id).min_by_key(|enemy| pressure.get(enemy)).into_iter().collect(),
        false => standing,
    }
}

pub fn act_line(state: &State, id: CreatureId, action: &Action, targets: &[CreatureId]) -> String {
    let on =
        if targets.is_empty() { String::new() } else { format!(" on {}", refer(state, targets)) };
    format!("act {} {}{on}", refer(state, &[id]), quote(action::title(&action.name)))
}

/// Its last action that takes time and that it can still pay for.
fn repeatable(state: &State, id: CreatureId) -> Option<&Action> {
    let can_pay = |(pool, amount): &(String, i64)| {
        state.pool(id, &state.pool_key(id, pool)).is_some_and(|pool| pool.now >= *amount)
    };
    let mut actions = action::by_recency(state, id).into_iter();
    actions.find(|action| action.cost > 0 && action.spend.as_ref().is_none_or(can_pay))
}

/// What each of these foes will do, with their targets spread out.
fn plans<'a>(
    state: &'a State,
    foes: &'a [CreatureId],
) -> impl Iterator<Item = (CreatureId, &'a Action, Vec<CreatureId>)> {
    let mut pressure = pressure(state);
    foes.iter().filter_map(move |&id| {
        let action = repeatable(state, id)?;
        let targets = usual_targets(state, id, action, &pressure);
        targets.iter().for_each(|&target| *pressure.entry(target).or_default() += 1);
        Some((id, action, targets))
    })
}

/// One key declares for every idle foe.
fn idle_foes(state: &State) -> Option<Cue> {
    let foes = state
        .creatures
        .iter()
        .filter(|(_, identity)| identity.side == Side::Foe && !identity.hidden);
    let idle: Vec<_> = foes.map(|(&id, _)| id).filter(|&id| is_idle(state, id)).collect();
    enemies(state, *idle.first()?).next()?;
    let Some((id, action, targets)) = plans(state, &idle).next() else {
        let text = msg!("virtuose-cue-no-action", who = state.who(idle[0]));
        return Some(Cue { text, about: Some(idle[0]), enter: Enter::Ask(Dialog::Job("act")) });
    };
    let what = Attempt::new(state, action.clone(), Purpose::Act, targets).label(state);
    let others = idle.iter().filter(|&&id| !action::actions(state, id).is_empty()).count() - 1;
    let text = msg!("virtuose-cue-foe", who = state.who(id), what = what, others = others);
    let declare = Dialog::later(move |scene| {
        let start = scene.fight.is_none().then(|| "fight".to_owned());
        let acts =
            plans(scene, &idle).map(|(id, action, targets)| act_line(scene, id, action, &targets));
        Dialog::run_all(start.into_iter().chain(acts))
    });
    Some(Cue { text, about: Some(id), enter: Enter::Play(declare) })
}

/// One prompt redirects all that aims at a creature who has just fallen.
fn fallen_target(state: &State) -> Option<Cue> {
    let is_lost = |charge: &Charge| {
        let attempt = &charge.attempt;
        let lost =
            |&id: &CreatureId| if attempt.at_fallen { state.is_dead(id) } else { !state.is_up(id) };
        attempt.is_harmful() && !attempt.targets.is_empty() && attempt.targets.iter().all(lost)
    };
    let lost = state.all_tasks::<Charge>().filter(|(_, charge)| is_lost(charge));
    let lost: Vec<_> =
        lost.map(|(slot, charge)| (slot.owner(), charge.attempt.targets[0])).collect();
    let &(first, fallen) = lost.iter().find(|(id, _)| enemies(state, *id).next().is_some())?;
    let aiming = lost
        .iter()
        .filter(|&&(id, target)| target == fallen && state.side(id) == state.side(first));
    let aiming: Vec<_> = aiming.map(|(id, _)| *id).collect();
    let text =
        msg!("virtuose-cue-redirect", who = state.who_all(&aiming), fallen = state.who(fallen));
    Some(Cue {
        text,
        about: Some(first),
        enter: Enter::Ask(dialogs::redirect(state, aiming, fallen)),
    })
}

/// The party member whose rescue is most urgent, of those whom nobody is helping yet if any.
pub fn most_in_danger(state: &State, side: Side) -> Option<CreatureId> {
    let dying = state.on_side(side).filter(|&id| state.life(id) == Life::Dying);
    dying.min_by_key(|&id| (dying::support_in(state, id).is_some(), dying::hopeless_in(state, id)))
}

fn idle_player(state: &State) -> Option<Cue> {
    let id = state.on_side(Side::Party).find(|&id| is_idle(state, id))?;
    let unhelped =
        most_in_danger(state, Side::Party).filter(|&ally| dying::support_in(state, ally).is_none());
    let text = match unhelped {
        Some(ally) => msg!("virtuose-cue-rescue", who = state.who(id), ally = state.who(ally)),
        None if enemies(state, id).next().is_some() => {
            msg!("virtuose-cue-player", who = state.who(id))
        }
        None => return None,
    };
    Some(Cue { text, about: Some(id), enter: Enter::Wait })
}

fn open_reaction(state: &State) -> Option<Cue> {
    let is_attack = |open: &reaction::Opening| open.reaction.name == reaction::OPPORTUNITY_ATTACK;
    let openings: Vec<_> = reaction::openings(state).into_iter().filter(is_attack).collect();
    match openings.iter().find(|open| state.is_party(open.id)) {
        Some(open) => {
            let text = msg!(
                "virtuose-cue-opportunity",
                who = state.who(open.id),
                actor = state.who(open.actor)
            );
            Some(Cue { text, about: Some(open.id), enter: Enter::Wait })
        }
        None => {
            let (open, next) = (openings.first()?, Cue::next(state));
            let (who, actor) = (state.who(open.id), state.who(open.actor));
            Some(Cue {
                text: msg!(
                    "virtuose-cue-foe-opportunity",
                    who = who,
                    actor = actor,
                    next = next.text
                ),
                ..next
            })
        }
    }
}

fn victory(state: &State) -> Option<Cue> {
    let is_won = state.on_side(Side::Foe).next().is_some()
        && state.on_side(Side::Foe).all(|id| !state.is_up(id));
    let is_helping =
        |id| charge::charging(state, id).is_some_and(|(_, charge)| !charge.attempt.is_harmful());
    let is_calm =
        state.on_side(Side::Party).all(|id| state.life(id) != Life::Dying && !is_helping(id));
    let enter = Enter::Ask(Dialog::run("end".to_owned()));
    (is_won && is_calm).then(|| Cue { text: msg!("cue-victory"), about: None, enter })
}
