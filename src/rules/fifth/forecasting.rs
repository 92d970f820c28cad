//! What fifth edition tells a forecast.

use super::sheet::{Action, Sheet};
use super::spells::{self, Price};
use super::tactics::{can_be_weighed, is_castable};
use super::{Fifth, attack, hooks, stat_block};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Dialog, Forecasting, Gap};
use crate::rules::shared::dialogs::ask_for_stat;
use crate::world::CreatureId;

impl Forecasting for Fifth {
    fn assumptions(&self, _: &State) -> Vec<Message> {
        vec![
            msg!("fifth-assumes-actions"),
            msg!("fifth-assumes-ground"),
            msg!("fifth-assumes-help"),
        ]
    }

    fn gaps(&self, state: &State, id: CreatureId) -> Vec<Gap> {
        let mut gaps = Vec::new();
        if !has_attack(state, id) {
            gaps.push(Gap { text: msg!("forecast-no-attack"), mend: Dialog::Job("edit") });
        }
        if attack::armour_class(state, id).is_none() {
            gaps.push(Gap { text: msg!("fifth-gap-ac"), mend: ask_for_stat("ac".to_owned()) });
        }
        let ready = spells::ready(state, id);
        if ready.iter().any(|ready| ready.spell.is_some_and(|spell| spell.is_hostile()))
            && spells::save_dc(state, id).is_err()
        {
            gaps.push(Gap {
                text: msg!("fifth-gap-dc"),
                mend: ask_for_stat("spell_dc".to_owned()),
            });
        }
        if ready.iter().any(|ready| ready.price == Price::Uncounted) {
            gaps.push(Gap { text: msg!("fifth-gap-slots"), mend: Dialog::Job("edit") });
        }
        for (key, names) in unplayed(state, id) {
            if !names.is_empty() {
                gaps.push(Gap {
                    text: msg!(key, what = Arg::list(names)),
                    mend: Dialog::Job("edit"),
                });
            }
        }
        gaps
    }
}

fn has_attack(state: &State, id: CreatureId) -> bool {
    let harms = |action: &Action| action.effects().iter().any(|effect| effect.is_hostile());
    let mut spells = spells::ready(state, id).into_iter().filter_map(|ready| ready.spell);
    attack::actions(state, id).iter().any(harms)
        || spells.any(|spell| spell.is_hostile() && is_castable(spell))
}

/// The names of what is left out, under the message that says why.
fn unplayed(state: &State, id: CreatureId) -> [(&'static str, Vec<Message>); 4] {
    let sheet = stat_block(state, id);
    let texts = sheet.traits.iter().filter(|power| !power.is_played_trait()).map(Action::label);
    let deeds = || sheet.actions.iter().chain(&sheet.legendary).chain(&sheet.lair);
    let reactions = sheet.reactions.iter().filter(|power| power.parry.is_none());
    let unused = deeds().filter(|power| !is_used(sheet, power)).chain(reactions).map(Action::label);
    let features = hooks::usable(state, id).map(|feature| feature.label);
    let partial = deeds().filter(|power| is_used(sheet, power) && !power.reminders().is_empty());
    let mut uncast = Vec::new();
    for ready in spells::ready(state, id) {
        let is_parry = spells::parry(&ready).is_some();
        let label = spells::label(ready.name);
        if !ready.spell.is_some_and(is_castable) && !is_parry && !uncast.contains(&label) {
            uncast.push(label);
        }
    }
    [
        ("fifth-gap-text", texts.collect()),
        ("fifth-gap-unused", unused.chain(features).collect()),
        ("fifth-gap-partial", partial.map(Action::label).collect()),
        ("fifth-gap-spells", uncast),
    ]
}

/// Whether tactics could choose it, or something that stands for it.
fn is_used(sheet: &Sheet, power: &Action) -> bool {
    let is_a_way_to_attack = power.choice_of.is_some() && power.hit.is_some();
    let power = sheet.played(power);
    let casts = sheet.innate.iter().any(|spell| spell.power.as_ref() == Some(&power.name));
    !is_a_way_to_attack
        && (power.hit.is_some()
            || power.action.is_some()
            || casts
            || can_be_weighed(&power.name, &power.effects()))
}
