//! Injuries as the GM sees them, and the lists that start a treatment.

use std::cmp::Reverse;

use serde_json::json;

use super::treatment::{Level, Treat, obstacle};
use crate::command::refer;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Choice, CommandForm, Deed, Dialog, Pick, Scene, Section, Tone};
use crate::rules::virtuose::injury::{self, CriticalInjury};
use crate::world::{CreatureId, Side};

/// `Weak (light in 58 min)`. It names only the treatments that have to wait.
pub fn injury_chip(state: &State, injury: &CriticalInjury) -> Chip {
    let eased = (!injury.symptoms).then(|| msg!("virtuose-eased"));
    let waiting = levels(injury).filter(|level| level.ready_in(state, injury) > 0);
    let notes: Vec<_> =
        eased.into_iter().chain(waiting.map(|level| readiness(state, injury, level))).collect();
    let text = match notes.is_empty() {
        true => Message::plain(injury.label()),
        false => msg!("virtuose-card-injury", name = injury.label(), notes = Arg::list(notes)),
    };
    if injury.symptoms { Tone::Danger } else { Tone::Quiet }.chip(text)
}

pub fn injury_row(state: &State, injury: &CriticalInjury) -> Vec<Chip> {
    let modifier = Arg::Signed(injury.modifier.into());
    let about = msg!("virtuose-injury-about", symptoms = injury.symptoms, modifier = modifier);
    let head = [Tone::Danger.chip(Message::plain(injury.label())), Tone::Quiet.chip(about)];
    let times = levels(injury).map(|level| Tone::Plain.chip(readiness(state, injury, level)));
    head.into_iter().chain(times).collect()
}

/// Each of the party's injuries, and when it can be treated.
pub fn injuries_briefing(state: &State) -> Section {
    let mut rows = Vec::new();
    for id in state.on_side(Side::Party).filter(|&id| !state.is_dead(id)) {
        for injury in injury::injuries(state, id) {
            let eased = (!injury.symptoms).then(|| msg!("virtuose-eased"));
            let times = levels(injury).map(|level| readiness(state, injury, level));
            let notes = Arg::list(eased.into_iter().chain(times));
            let what = msg!("virtuose-card-injury", name = injury.label(), notes = notes);
            rows.push(Tone::Danger.chip(msg!("briefing-hero", who = state.who(id), what = what)));
        }
    }
    Section { title: msg!("virtuose-section-injuries"), rows: vec![rows] }
}

pub fn injury_json(state: &State, injury: &CriticalInjury) -> serde_json::Value {
    json!({
        "name": injury.name,
        "modifier": injury.modifier,
        "symptoms": injury.symptoms,
        "light_in": Level::Light.ready_in(state, injury),
        "full_in": Level::Full.ready_in(state, injury),
    })
}

/// The treatments that could still do some good.
fn levels(injury: &CriticalInjury) -> impl Iterator<Item = Level> + '_ {
    Level::ALL.into_iter().filter(|&level| injury.symptoms || level == Level::Full)
}

fn readiness(state: &State, injury: &CriticalInjury, level: Level) -> Message {
    match level.ready_in(state, injury) {
        0 => msg!("virtuose-treatable-now", level = level.word()),
        left => msg!("virtuose-treatable-in", level = level.word(), left = Arg::Span(left)),
    }
}

/// Whether someone in the party has an injury that could be treated now.
pub fn is_wanted(state: &State) -> bool {
    let living = state.on_side(Side::Party).filter(|&id| !state.is_dead(id));
    living
        .flat_map(|id| injury::injuries(state, id))
        .any(|injury| levels(injury).any(|level| obstacle(state, injury, level, None).is_none()))
}

/// Every treatment, those that are possible first, and among them the selected creature's.
pub fn pick(scene: &Scene) -> Dialog {
    let mut options = Vec::new();
    for id in scene.ids().filter(|&id| !scene.is_dead(id)) {
        for injury in injury::injuries(scene, id) {
            options.extend(levels(injury).map(|level| (id, injury.clone(), level)));
        }
    }
    if options.is_empty() {
        return Dialog::Refuse(msg!("virtuose-error-nobody-injured"));
    }
    options.sort_by_key(|(id, injury, level)| {
        let is_barred = obstacle(scene, injury, *level, None).is_some();
        (is_barred, scene.selected != Some(*id), scene.side(*id))
    });
    let choices = options.into_iter().map(|(id, injury, level)| {
        let who = scene.who(id);
        let name = injury.label();
        let label = msg!("virtuose-choice-treat", who = who, injury = name, level = level.word());
        let detail = match (level.ready_in(scene, &injury), obstacle(scene, &injury, level, None)) {
            (_, None) => Message::plain(Arg::Span(level.rules(scene).takes.get().into())),
            (0, Some(_)) => msg!("virtuose-under-treatment"),
            (left, Some(_)) => msg!("virtuose-not-before", left = Arg::Span(left)),
        };
        (Choice { creature: Some(id), ..Choice::new(label).detail(detail) }, (id, injury, level))
    });
    Pick::among(msg!("virtuose-pick-treatment"), choices, |scene, (id, injury, level)| {
        match obstacle(scene, injury, *level, None) {
            Some(cause) => Dialog::Refuse(cause),
            None => pick_healer(scene, *id, injury, *level),
        }
    })
    .into()
}

/// The patient's side, each with their chance: the free first, and of those the best. A number
/// after the name modifies the Test.
fn pick_healer(state: &State, id: CreatureId, injury: &CriticalInjury, level: Level) -> Dialog {
    let chance = |healer| level.test(state, healer, injury.modifier).chance(state, healer);
    let able = state.on_side(state.side(id)).chain(state.on_side(Side::Party));
    let mut healers: Vec<_> = able.filter(|&healer| state.may(healer, Deed::Act)).collect();
    healers.sort_by_key(|&healer| (state.is_busy(healer), Reverse(chance(healer)), healer));
    healers.dedup();
    if healers.is_empty() {
        return Dialog::Refuse(msg!("virtuose-error-no-helper"));
    }
    let choices = healers.into_iter().map(|healer| {
        let odds = chance(healer).map(|chance| msg!("virtuose-percent", percent = chance));
        let busy = state.activity(healer).map(|(_, it)| msg!("virtuose-breaks", what = it.label));
        let detail = Message::plain(Arg::list(odds.into_iter().chain(busy)));
        let treat =
            Treat { patient: id, injury: injury.name.clone(), level, healer, ..Treat::default() };
        (Choice::creature(state, healer).detail(detail), treat)
    });
    let title = msg!("virtuose-pick-healer", who = state.who(id), injury = injury.label());
    let (choices, treatments): (Vec<_>, Vec<_>) = choices.unzip();
    let pick = Pick::new(title, choices, move |scene, picked| match picked.index {
        Some(index) => Dialog::run(Treat { modifier: picked.number, ..treatments[index].clone() }),
        None => whole_form(scene, &treatments[0]),
    });
    Pick { other: Some(msg!("virtuose-choice-treat-modified")), takes_number: true, ..pick }.into()
}

/// For a Test with modifiers, open or secret.
fn whole_form(scene: &Scene, treat: &Treat) -> Dialog {
    CommandForm::of::<Treat>()
        .given(Treat::patient, treat.patient)
        .given(Treat::injury, treat.injury.clone())
        .given(Treat::level, treat.level)
        .holding(Treat::healer, refer(scene, &[treat.healer]))
        .open(scene)
}
