//! The obvious next thing in a fifth-edition fight. It never decides for a player.

use super::{boost, hooks, lair, legendary, offers, routine, tactics, traits};
use crate::message::msg;
use crate::rules::kit::{Cue, Deed, Dialog, Enter};
use crate::rules::{State, turns};
use crate::world::Side;

pub fn cue(state: &State) -> Cue {
    let cue = match turns::cue(state) {
        // Where it would only go on to the next turn, a lair may have its own.
        Some(cue @ Cue { enter: Enter::Proceed(_), .. }) => lair::cue(state).unwrap_or(cue),
        Some(cue) => cue,
        None => {
            foe_stands_up(state).or_else(|| foe_attack(state)).unwrap_or_else(|| end_of_turn(state))
        }
    };
    let cue = with_risers(state, cue);
    match state.ids().find_map(|id| Some((id, hooks::offers(state, id).next()?))) {
        Some((id, feature)) => {
            let text =
                msg!("fifth-cue-offer", cue = cue.text, who = state.who(id), what = feature.label);
            // Foes that play themselves wait for a player who could still turn a roll.
            let enter = match cue.enter {
                Enter::Tactics(actors) if player_may_add_die(state) => {
                    Enter::Ask(Dialog::run_all(tactics::tactics(state, &actors)))
                }
                Enter::Proceed(command) if player_may_add_die(state) => {
                    Enter::Ask(Dialog::run(command))
                }
                Enter::FoesChoice(dialog) if player_may_add_die(state) => Enter::Ask(dialog),
                enter => enter,
            };
            Cue { text, about: cue.about, enter }
        }
        None => cue,
    }
}

/// A foe that is down has folded away, and the GM may think the fight won.
fn with_risers(state: &State, cue: Cue) -> Cue {
    let risers: Vec<_> =
        state.on_side(Side::Foe).filter(|&id| traits::will_rise(state, id)).collect();
    if risers.is_empty() {
        return cue;
    }
    Cue { text: msg!("fifth-cue-rising", cue = cue.text, who = state.who_all(&risers)), ..cue }
}

fn foe_stands_up(state: &State) -> Option<Cue> {
    let id = turns::current(state).filter(|&id| !state.is_party(id))?;
    offers::stand_up(state, id)?;
    let text = msg!("fifth-cue-stand", who = state.who(id));
    Some(Cue { text, about: Some(id), enter: Enter::Tactics(vec![id]) })
}

fn player_may_add_die(state: &State) -> bool {
    state.on_side(Side::Party).any(|id| boost::could_turn_failure(state, id))
}

fn foe_attack(state: &State) -> Option<Cue> {
    let id = turns::current(state).filter(|&id| !state.is_party(id))?;
    let next = tactics::next_deed(state, id)?;
    let words = next.words(state);
    let step = state.fifth.moment.actions.len() + 1;
    let lean = match (words.adv, words.dis) {
        (true, false) => "adv",
        (false, true) => "dis",
        _ => "",
    };
    let text = msg!(
        "fifth-cue-attack",
        who = state.who(id),
        what = next.label(),
        target = if next.targets.is_empty() { state.who(id) } else { state.who_all(&next.targets) },
        step = step,
        steps = step + next.strokes_left,
        lean = lean
    );
    Some(Cue { text, about: Some(id), enter: Enter::Tactics(vec![id]) })
}

fn end_of_turn(state: &State) -> Cue {
    let mut cue = turns::end_of_turn(state);
    let Some(id) = turns::current(state) else { return cue };
    let legends = legendary::legends(state);
    if !legends.is_empty() {
        cue.text =
            msg!("fifth-cue-legendary", who = state.who(id), legend = state.who_all(&legends));
        cue.enter = Enter::FoesChoice(Dialog::later(|scene| legendary::dialog(scene)));
    }
    let text = match &state.fifth.moment.actions[..] {
        [only] if hooks::attacks_twice(state, id, only) => {
            msg!("fifth-cue-second-attack", cue = cue.text)
        }
        [_, ..] if state.is_party(id) && !routine::progress(state, id).left.is_empty() => {
            let left = routine::progress(state, id).left.len();
            msg!("fifth-cue-attacks-left", cue = cue.text, left = left)
        }
        [] if state.may(id, Deed::Act) => msg!("fifth-cue-act", cue = cue.text),
        _ => cue.text,
    };
    Cue { text, ..cue }
}
