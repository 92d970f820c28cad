//! What Virtuose tells a forecast.

use super::action::{self, Action};
use super::charge;
use super::declare::{Forget, Idle, Learn, Release};
use super::reaction::reactions;
use super::tactics::lacks_stat;
use super::{Virtuose, reaction};
use crate::command::Command;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{CommandForm, Deed, Dialog, Forecasting, Gap};
use crate::rules::shared::dialogs::ask_for_stat;
use crate::world::CreatureId;

impl Forecasting for Virtuose {
    fn hand_over(&self, state: &State) -> Vec<Command> {
        let let_be = state.virtuose.idle.iter().map(|(&id, ())| id).collect();
        let can_release =
            |&id: &CreatureId| charge::held(state, id).is_some() && state.may(id, Deed::Act);
        let holding = state.ids().filter(can_release).collect();
        vec![Idle { who: let_be }.into(), Release { who: holding }.into()]
    }

    fn assumptions(&self, _: &State) -> Vec<Message> {
        vec![msg!("virtuose-assumes-actions"), msg!("virtuose-assumes-help")]
    }

    fn gaps(&self, state: &State, id: CreatureId) -> Vec<Gap> {
        let actions = action::actions(state, id);
        let mut gaps = Vec::new();
        if actions.iter().all(|action| action.damage.is_none() || action.weight == Some(0)) {
            let mend = Dialog::later(|scene| CommandForm::of::<Learn>().open(scene));
            gaps.push(Gap { text: msg!("forecast-no-attack"), mend });
        }
        for action in actions.iter().filter(|action| action.weight != Some(0)) {
            gaps.extend(action_gaps(state, id, action));
        }
        for own in reactions(state, id) {
            let action = own.action();
            let has_effect = own.defend || action.is_attack() || action.heal.is_some();
            if reaction::is_opportunity_attack(state, &own) {
                continue;
            } else if has_effect {
                gaps.extend(stat_gap(state, id, &action));
            } else {
                let name = action::title(&own.name).to_owned();
                let mend = Dialog::later(move |scene| {
                    CommandForm::of::<Forget>().holding(Forget::action, &name).open(scene)
                });
                gaps.push(Gap { text: msg!("forecast-only-a-name", what = own.label()), mend });
            }
        }
        gaps
    }
}

fn action_gaps(state: &State, id: CreatureId, action: &Action) -> Vec<Gap> {
    let what = action.label();
    let mut texts = Vec::new();
    if action.cost == 0 {
        texts.push(msg!("virtuose-gap-instant", what = what.clone()));
    } else if !action.is_attack() && action.heal.is_none() {
        texts.push(msg!("forecast-only-a-name", what = what.clone()));
    }
    if let Some((pool, _)) =
        action.price(state, id).filter(|(pool, _)| state.pool(id, pool).is_none())
    {
        texts.push(msg!("virtuose-gap-pool", what = what, pool = Arg::term("pool", &pool)));
    }
    let gaps = texts.into_iter().map(|text| Gap { text, mend: learn_again(action) });
    gaps.chain(stat_gap(state, id, action)).collect()
}

fn stat_gap(state: &State, id: CreatureId, action: &Action) -> Option<Gap> {
    let stat = state.stat_key(id, action.test.as_ref().filter(|_| lacks_stat(state, id, action))?);
    let text = msg!("forecast-lacks-stat", what = action.label(), stat = Arg::term("stat", &stat));
    Some(Gap { text, mend: ask_for_stat(stat) })
}

fn learn_again(action: &Action) -> Dialog {
    let name = action.name.clone();
    let cost = action.cost;
    Dialog::later(move |scene| {
        let form = CommandForm::of::<Learn>().holding(Learn::action, &name);
        form.holding(Learn::cost, cost).open(scene)
    })
}
