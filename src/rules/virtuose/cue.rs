//! The obvious next thing in a Virtuose fight. It never decides for a player.

use super::charge::{self, Charge};
use super::tactics::{enemies, plans};
use super::{action, dialogs, dying, openings, reaction};
use crate::message::msg;
use crate::rules::kit::{Cue, Deed, Dialog, Enter};
use crate::rules::shared::fight::EndFight;
use crate::rules::{State, Task};
use crate::world::{CreatureId, Life, Side};

pub fn cue(state: &State) -> Cue {
    rescuer(state)
        .or_else(|| idle_foes(state))
        .or_else(|| fallen_target(state))
        .or_else(|| idle_player(state))
        .or_else(|| open_reaction(state))
        .or_else(|| victory(state))
        .unwrap_or_else(|| go_on(state))
}

/// A hero who needs help comes before all else.
fn rescuer(state: &State) -> Option<Cue> {
    let ally = dying::unhelped_hero(state)?;
    let id = state.on_side(Side::Party).find(|&id| is_idle(state, id))?;
    let text = msg!("virtuose-cue-rescue", who = state.who(id), ally = state.who(ally));
    Some(Cue { text, about: Some(id), enter: Enter::WaitForAction })
}

fn go_on(state: &State) -> Cue {
    let next = Cue::next(state);
    let is_lost = state.fight.is_some()
        && state.on_side(Side::Party).next().is_some()
        && state.on_side(Side::Party).all(|id| !state.is_up(id));
    match dying::unhelped_hero(state) {
        _ if is_lost => Cue { text: msg!("virtuose-cue-lost", next = next.text), ..next },
        Some(ally) => Cue {
            text: msg!("virtuose-cue-unhelped", ally = state.who(ally), next = next.text),
            ..next
        },
        None if matches!(next.enter, Enter::Wait) => blank_hero(state).unwrap_or(next),
        None => next,
    }
}

/// With nothing else to do, the GM is shown where a new hero is filled in.
fn blank_hero(state: &State) -> Option<Cue> {
    let is_blank = |&id: &CreatureId| {
        state.is_up(id) && action::actions(state, id).is_empty() && !state.stats.contains(&id)
    };
    let text = msg!(
        "virtuose-cue-blank-sheet",
        who = state.who(state.on_side(Side::Party).find(is_blank)?)
    );
    Some(Cue { text, about: None, enter: Enter::Wait })
}

/// Whether a creature could declare something, and the GM has not let it be. A rest or a journey
/// does not count against that, as a fight may break in on it.
pub fn is_idle(state: &State, id: CreatureId) -> bool {
    let occupies =
        |task: &Task| task.get::<Charge>().is_some() || task.get::<super::Tending>().is_some();
    state.is_up(id)
        && state.due_of(id).next().is_none()
        && !state.slots(Some(id)).any(|(_, task)| occupies(task))
        && !state.virtuose.idle.contains(&id)
        && state.may(id, Deed::Act)
}

/// One key declares for every idle foe.
fn idle_foes(state: &State) -> Option<Cue> {
    let foes = state
        .creatures
        .iter()
        .filter(|(_, identity)| identity.side == Side::Foe && !identity.hidden);
    let idle: Vec<_> = foes.map(|(&id, _)| id).filter(|&id| is_idle(state, id)).collect();
    enemies(state, *idle.first()?).next()?;
    let Some(plan) = plans(state, &idle).next() else {
        let text = msg!("virtuose-cue-no-action", who = state.who(idle[0]));
        return Some(Cue { text, about: Some(idle[0]), enter: Enter::Ask(Dialog::Job("act")) });
    };
    let id = plan.who;
    let what = plan.label(state);
    let others = idle.iter().filter(|&&id| !action::actions(state, id).is_empty()).count() - 1;
    let text = msg!("virtuose-cue-foe", who = state.who(id), what = what, others = others);
    Some(Cue { text, about: Some(id), enter: Enter::Tactics(idle) })
}

/// One prompt redirects all that aims at a creature who has just fallen.
fn fallen_target(state: &State) -> Option<Cue> {
    let lost = state
        .all_tasks::<Charge>()
        .filter(|(_, charge)| charge.attempt.has_lost_its_targets(state));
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

fn idle_player(state: &State) -> Option<Cue> {
    let id = state.on_side(Side::Party).find(|&id| is_idle(state, id))?;
    enemies(state, id).next()?;
    let text = msg!("virtuose-cue-player", who = state.who(id));
    Some(Cue { text, about: Some(id), enter: Enter::WaitForAction })
}

/// A player's Opportunity Attack holds up Enter. A foe's is only offered.
fn open_reaction(state: &State) -> Option<Cue> {
    let open = openings::openings(state).into_iter().find(|open| {
        state.is_party(open.id) && reaction::is_opportunity_attack(state, &open.reaction)
    })?;
    let text =
        msg!("virtuose-cue-opportunity", who = state.who(open.id), actor = state.who(open.actor));
    Some(Cue { text, about: Some(open.id), enter: Enter::Wait })
}

fn victory(state: &State) -> Option<Cue> {
    let is_won = state.on_side(Side::Foe).next().is_some()
        && state.on_side(Side::Foe).all(|id| !state.is_up(id));
    let is_helping =
        |id| charge::charging(state, id).is_some_and(|(_, charge)| !charge.attempt.is_harmful());
    let is_calm =
        state.on_side(Side::Party).all(|id| state.life(id) != Life::Dying && !is_helping(id));
    let enter = Enter::Ask(Dialog::run(EndFight::default()));
    (is_won && is_calm).then(|| Cue { text: msg!("cue-victory"), about: None, enter })
}
