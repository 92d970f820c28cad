//! The initiative form, and what Enter does in a fight with turns.

use super::{Muster, SetInitiative, advance, initiative, lairs};
use crate::command::Command;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Cue, Dialog, Enter, Field, Form, GridRow, Hint, Input, Job};
use crate::rules::shared::add::split_number;
use crate::rules::shared::dialogs;
use crate::rules::shared::fight::EndFight;
use crate::rules::shared::time::Next;
use crate::world::{CreatureId, Life, Side};

pub fn jobs() -> Vec<Job> {
    vec![
        Job::new("fight", &["f"], |scene| dialogs::fight(scene, muster)).hinted(|scene| {
            let has_foes = scene.on_side(Side::Foe).any(|id| scene.is_up(id));
            if has_foes && scene.fight.is_none() { Hint::Pressing } else { Hint::Spare }
        }),
        Job::new("initiative", &[], |scene| form(scene)).hinted(|_| Hint::Hidden),
    ]
}

pub(super) fn is_mustering(state: &State) -> bool {
    state.turns.round.is_some_and(|round| round.number == 0)
}

fn muster(name: Option<String>) -> Dialog {
    Dialog::run_then([Muster { name }], |scene| match is_mustering(scene) {
        true => form(scene),
        false => Dialog::nothing(),
    })
}

/// A row for each hero and each pack. Before round 1 it also starts the fight.
fn form(state: &State) -> Dialog {
    let packs = initiative::packs(state);
    if packs.is_empty() {
        return Dialog::Refuse(msg!("error-no-creatures"));
    }
    let row = |pack: &Vec<CreatureId>| {
        let label = match pack[..] {
            [only] => state.who(only),
            _ if initiative::rolls_by_side(state) => Arg::term("word", state.side(pack[0]).word()),
            _ => {
                let name = split_number(state.name(pack[0])).0;
                msg!("turns-pack", name = name, count = pack.len()).into()
            }
        };
        let score = initiative::score(state, pack[0]).map(|score| score.to_string());
        GridRow { label: Some(label), values: vec![score.unwrap_or_default()] }
    };
    let grid: Vec<_> = packs.iter().map(row).collect();
    let before: Vec<_> = grid.iter().map(|row| row.values[0].clone()).collect();
    let title = msg!("turns-form-initiative", starts = is_mustering(state));
    let fields = vec![Field::of(SetInitiative::initiative, Input::Number)];
    let form = Form::checked(title, fields, move |scene, filled| {
        let mut commands: Vec<Command> = Vec::new();
        for ((pack, before), answers) in packs.iter().zip(&before).zip(&filled.0) {
            let typed = answers.text(SetInitiative::initiative);
            if !typed.is_empty() && typed != before {
                let initiative = answers.read(scene, SetInitiative::initiative)?;
                commands.push(SetInitiative { who: pack.clone(), initiative }.into());
            }
        }
        commands.extend(is_mustering(scene).then(|| Next {}.into()));
        Ok(Dialog::run_all(commands))
    });
    Form { grid, ..form }.into()
}

fn will_rise(state: &State, id: CreatureId) -> bool {
    state.base().rounds().is_some_and(|rules| rules.will_rise(state, id))
}

/// Every hero is down, with no death save to make and no way of getting up.
fn is_party_beaten(state: &State) -> bool {
    let is_out =
        |id| matches!(state.life(id), Life::Dead | Life::Unconscious) && !will_rise(state, id);
    state.on_side(Side::Party).next().is_some() && state.on_side(Side::Party).all(is_out)
}

/// What comes next, unless that is for the base to say: a turn is under way, and foes still stand.
pub fn cue(state: &State) -> Option<Cue> {
    let ask = |text, dialog| Some(Cue { text, about: None, enter: Enter::Ask(dialog) });
    let has_foes = state.on_side(Side::Foe).next().is_some();
    let foe_stands = state.on_side(Side::Foe).any(|id| state.is_up(id) || will_rise(state, id));
    if state.fight.is_none() {
        let is_quiet = foe_stands && !is_party_beaten(state) && state.next_event().is_none();
        return if is_quiet {
            ask(msg!("turns-cue-fight"), muster(None))
        } else {
            Some(Cue::next(state))
        };
    }
    if is_mustering(state) {
        return ask(msg!("turns-cue-initiative"), form(state));
    }
    let is_safe = state.on_side(Side::Party).all(|id| state.life(id) != Life::Dying);
    if has_foes && !foe_stands && is_safe {
        return ask(msg!("cue-victory"), Dialog::run(EndFight::default()));
    }
    if foe_stands && is_party_beaten(state) {
        return ask(msg!("turns-cue-defeat"), Dialog::run(EndFight { keep: true }));
    }
    let enter = Enter::Proceed(Next {}.into());
    super::current(state).is_none().then(|| Cue {
        text: msg!("turns-cue-resume"),
        about: None,
        enter,
    })
}

/// Enter ends the turn under way. Foes that play themselves never end a player's.
pub fn end_of_turn(state: &State) -> Cue {
    let Some(id) = super::current(state) else { return Cue::next(state) };
    let coming = advance::still_to_play(state).chain(initiative::order(state));
    let plays =
        |&seat: &CreatureId| !state.is_dead(seat) || lairs::active_host(state, seat).is_some();
    let next = coming.map(|rank| rank.id).find(plays).unwrap_or(id);
    let text = msg!("turns-cue-turn", who = state.who(id), next = state.whose_turn(next));
    let enter = match state.is_party(id) {
        true => Enter::Ask(Dialog::run(Next {})),
        false => Enter::Proceed(Next {}.into()),
    };
    Cue { text, about: Some(id), enter }
}
