//! The obvious next thing in a fifth-edition fight. It never decides for a player.

use super::sheet::Action;
use super::{attack, block, conditions, picker, powers, warlock};
use crate::command::{quote, refer, same_name};
use crate::message::msg;
use crate::rules::kit::{Cue, Deed, Dialog, Enter};
use crate::rules::{State, turns};
use crate::world::CreatureId;

pub fn cue(state: &State) -> Cue {
    let cue = turns::cue(state).or_else(|| foe_attack(state)).unwrap_or_else(|| end_of_turn(state));
    let mut warlocks = state.ids().filter(|&id| warlock::level(state, id) > 0);
    match warlocks.find_map(|id| Some((id, warlock::offers(state, id).next()?))) {
        Some((id, feature)) => {
            let text = msg!(
                "fifth-cue-offer",
                cue = cue.text,
                who = state.who(id),
                what = feature.label()
            );
            Cue { text, ..cue }
        }
        None => cue,
    }
}

/// Those on the other side who are standing, in sight, and have not been sent away.
pub fn enemies(state: &State, id: CreatureId) -> impl Iterator<Item = CreatureId> + '_ {
    state.ids().filter(move |&other| state.are_hostile(id, other) && is_open(state, other))
}

fn is_open(state: &State, id: CreatureId) -> bool {
    state.is_up(id)
        && state.creatures.get(&id).is_some_and(|identity| !identity.hidden)
        && !conditions::natures(state, id).any(|nature| nature.is_away)
}

/// Its last target while that one stands, else the enemy that the fewest go for.
pub fn usual_target(state: &State, id: CreatureId) -> Option<CreatureId> {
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
    let sheet = block(state, id);
    let steps = sheet.multiattack.iter().filter_map(|(name, times)| {
        Some(std::iter::repeat_n(attack::find(state, &sheet.actions, name)?, usize::from(*times)))
    });
    let steps: Vec<_> = steps.flatten().filter(|action| action.hit.is_some()).collect();
    let first = sheet.actions.iter().find(|action| action.hit.is_some() && action.limit.is_none());
    if steps.is_empty() { first.into_iter().collect() } else { steps }
}

/// What is left of the routine. Another attack takes a step's place; a spell or a breath ends it.
fn steps_left(state: &State, id: CreatureId) -> Vec<&Action> {
    let (sheet, mut left) = (block(state, id), routine(state, id));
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

fn foe_attack(state: &State) -> Option<Cue> {
    let id = turns::current(state).filter(|&id| !state.is_party(id) && state.may(id, Deed::Act))?;
    let (left, target) = (steps_left(state, id), usual_target(state, id)?);
    let (action, steps) = (*left.first()?, routine(state, id).len());
    let odds = conditions::attack_odds(state, id, target);
    let lean = if odds.adv == odds.dis {
        ""
    } else if odds.adv {
        "adv"
    } else {
        "dis"
    };
    let text = msg!(
        "fifth-cue-attack",
        who = state.who(id),
        what = attack::label(&action.name),
        target = state.who(target),
        step = steps + 1 - left.len(),
        steps = steps,
        lean = lean
    );
    let line = format!(
        "attack {} {} on {}{}",
        refer(state, &[id]),
        quote(&action.name),
        refer(state, &[target]),
        odds.words()
    );
    Some(Cue { text, about: Some(id), enter: Enter::Play(Dialog::run(line)) })
}

fn end_of_turn(state: &State) -> Cue {
    let cue = turns::end_of_turn(state);
    let Some(id) = turns::current(state) else { return cue };
    let enter = match state.ids().find(|&other| powers::may_be_legendary(state, other)) {
        Some(legend) => Enter::Ask(picker::legendary(state, legend)),
        None => cue.enter,
    };
    let text = match &state.fifth.moment.actions[..] {
        [only] if warlock::attacks_per_action(state, id, only) > 1 => {
            msg!("fifth-cue-second-attack", cue = cue.text)
        }
        [] if state.may(id, Deed::Act) => msg!("fifth-cue-act", cue = cue.text),
        _ => cue.text,
    };
    Cue { text, about: cue.about, enter }
}
