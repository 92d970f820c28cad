//! The list of hazards, and the short forms behind it.

use super::air::{Breath, Breathe, Breathing};
use super::bed_rest::RestInBed;
use super::catch::TryCatch;
use super::dose::{Dose, Treat};
use super::fall::Fall;
use super::house::SetDice;
use super::light::{self, Level, SetLight};
use super::march::{self, March, Marching};
use super::notice::Perceive;
use super::poison::{self, Delivery, Poison};
use super::poisoning::Poisoning;
use super::wounds::{self, Wound};
use crate::command::Verb;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Choice, CommandForm, Dialog, Filled, Hint, Job, Pick, Scene, Section, Tone,
};
use crate::world::{CreatureId, Side};

type Entry = (Choice, Dialog);

pub fn job() -> Job {
    Job::new("hazards", &["ctrl-b"], list).hinted(|scene| {
        let is_beset = |id| {
            scene.task::<Poisoning>(id).is_some()
                || scene.task::<Breath>(id).is_some()
                || scene.task::<Marching>(id).is_some()
        };
        match scene.selected {
            Some(id) if is_beset(id) => Hint::Pressing,
            selected => Hint::Spare.when(selected.is_some()),
        }
    })
}

fn pick(title: Message, entries: impl IntoIterator<Item = Entry>) -> Dialog {
    Pick::among(title, entries, |_, dialog| dialog.clone()).into()
}

/// What would help the creature comes first, then what could befall it.
fn list(scene: &Scene) -> Dialog {
    scene.with_selected(|id| {
        let subjects = scene.subjects();
        let entry = |verb| Choice::new(Arg::term("verb", verb));
        let form = |verb| (entry(verb), CommandForm::of_verb(verb).open(scene));
        let mut entries = remedies(scene, id);
        entries.push((entry(Dose::VERB), poisons(scene)));
        entries.extend(breath_entries(scene, id));
        entries.extend([form(Fall::VERB), form(TryCatch::VERB)]);
        entries.push((entry(SetLight::VERB).detail(msg!("hazards-everyone")), lights(scene, &[])));
        let own_light = msg!("hazards-choice-own-light", who = scene.who_all(&subjects));
        entries.push((Choice::new(own_light), lights(scene, &subjects)));
        let pace = march::slowest_pace(scene, &company(scene), false);
        let pace = msg!("hazards-pace", pace = Number::from_f64(pace));
        entries.push((entry(March::VERB).detail(pace), march_form(scene)));
        entries.push((entry(Perceive::VERB), notice_form(scene)));
        entries.push(form(RestInBed::VERB));
        entries.push((entry(Wound::VERB), wound_changes(scene, id)));
        let dice = scene.hazards.house.dice().as_ref();
        let dice = dice.map_or(msg!("hazards-no-dice"), |dice| Message::plain(dice.to_string()));
        entries.push((entry(SetDice::VERB).detail(dice), CommandForm::of::<SetDice>().open(scene)));
        pick(titled(scene, msg!("ruleset-hazards"), &subjects), entries)
    })
}

fn titled(scene: &Scene, what: impl Into<Arg>, ids: &[CreatureId]) -> Message {
    msg!("form-title", verb = what.into(), who = scene.who_all(ids))
}

fn remedies(scene: &Scene, id: CreatureId) -> Vec<Entry> {
    let mut entries = Vec::new();
    if scene.task::<Breath>(id).is_some() {
        let release =
            Breathe { who: scene.subjects(), breath: Breathing::Release, strenuous: false };
        entries.push((Choice::new(msg!("hazards-choice-release")), Dialog::run(release)));
    }
    let mut listed = Vec::new();
    for (_, own) in scene.tasks::<Poisoning>(id) {
        if !listed.contains(&&own.poison.name) {
            listed.push(&own.poison.name);
            entries.push(treatment(scene, id, own));
        }
    }
    if let Some((slot, _)) = scene.task::<Marching>(id) {
        let left = Message::plain(Arg::Span(slot.left(scene.now()).unwrap_or(0)));
        let go_on = Dialog::run(March { who: vec![id], ..March::default() });
        entries.push((Choice::new(msg!("hazards-choice-march-on")).detail(left), go_on));
    }
    entries
}

fn treatment(scene: &Scene, id: CreatureId, poisoning: &Poisoning) -> Entry {
    let label = msg!("hazards-choice-treat", poison = poisoning.poison.label());
    let choice = Choice::new(label.clone()).detail(poisoning.treatment().label());
    let form = CommandForm::of::<Treat>().given(Treat::poison, poisoning.poison.name.clone());
    (choice, form.titled(titled(scene, label, &[id])).open(scene))
}

/// Each poison by its usual way in, and swallowed where that is slower.
fn poisons(scene: &Scene) -> Dialog {
    let subjects = scene.subjects();
    let entry = |(poison, way): (&Poison, Delivery)| {
        let name = msg!("hazards-choice-poison", poison = poison.label(), way = way.label());
        let detail = msg!(
            "hazards-poison-summary",
            tn = i64::from(poison.strength.tn),
            onset = poison.onset.label(scene),
            doubled = way != poison.delivery
        );
        let dose = Dose { who: subjects.clone(), poison: poison.name.clone(), delivery: Some(way) };
        let choice = Choice { aliases: vec![poison.name.clone()], ..Choice::new(name) };
        (choice.detail(detail), Dialog::run(dose))
    };
    let usual = poison::known(scene).map(|poison| (poison, poison.delivery));
    let slower = |poison: &&Poison| poison.delivery.delay_when(Delivery::Ingested) > Some(1);
    let swallowed = poison::known(scene).filter(slower).map(|poison| (poison, Delivery::Ingested));
    pick(titled(scene, Arg::term("verb", Dose::VERB), &subjects), usual.chain(swallowed).map(entry))
}

fn breath_entries(scene: &Scene, id: CreatureId) -> Vec<Entry> {
    let current = scene.task::<Breath>(id).map(|(_, breath)| breath.strenuous);
    let mut entries = Vec::new();
    for strenuous in [false, true] {
        if current != Some(strenuous) {
            let choice = Choice::new(msg!("hazards-choice-hold", strenuous = strenuous));
            let hold = Breathe { who: scene.subjects(), breath: Breathing::Hold, strenuous };
            entries.push((choice, Dialog::run(hold)));
        }
    }
    entries
}

/// With nobody named, the light is everyone's.
fn lights(scene: &Scene, ids: &[CreatureId]) -> Dialog {
    let entry = |level: &Level| {
        let detail = match &level.within {
            None => msg!("hazards-light-harmless"),
            Some(within) if within.blind => msg!("hazards-light-blind"),
            Some(within) => {
                msg!("hazards-light-penalty", sight = within.sight, combat = within.combat)
            }
        };
        let command = SetLight { level: level.name.clone(), who: Some(ids.to_vec()) };
        (Choice::new(light::label(&level.name)).detail(detail), Dialog::run(command))
    };
    let verb = Arg::term("verb", SetLight::VERB);
    let title = if ids.is_empty() { Message::plain(verb) } else { titled(scene, verb, ids) };
    pick(title, light::LEVELS.iter().map(entry))
}

/// The marked creatures, else those of the selected one's side who are on their feet.
fn company(scene: &Scene) -> Vec<CreatureId> {
    let side = scene.selected.map_or(Side::Party, |id| scene.side(id));
    let standing: Vec<_> = scene.on_side(side).filter(|&id| scene.is_up(id)).collect();
    if scene.marked.is_empty() && !standing.is_empty() { standing } else { scene.subjects() }
}

fn notice_form(scene: &Scene) -> Dialog {
    CommandForm::of::<Perceive>().open(&Scene { marked: &company(scene), ..*scene })
}

/// It shows each walker's pace, and how far that takes them.
fn march_form(scene: &Scene) -> Dialog {
    let walkers = company(scene);
    let form = CommandForm::of::<March>().holding(March::hours, march::EASY_HOURS);
    let mut form = match form.holding(March::cost, 1).form(&Scene { marked: &walkers, ..*scene }) {
        Ok(form) => form,
        Err(refusal) => return refusal.into(),
    };
    if let Some(cost) = form.fields.iter_mut().find(|field| field.id == March::cost.name) {
        cost.label = msg!("hazards-field-terrain").into();
    }
    form.described(move |scene, filled| vec![march_preview(scene, &walkers, filled)]).into()
}

fn march_preview(state: &State, walkers: &[CreatureId], filled: &Filled) -> Section {
    let fast = !filled.text(March::fast).is_empty();
    let slowest = march::slowest_pace(state, walkers, fast);
    let paces = walkers.iter().map(|&id| {
        let pace = march::pace(state, id, fast);
        let text = msg!("hazards-pace-of", who = state.who(id), pace = Number::from_f64(pace));
        if pace > slowest { Tone::Plain } else { Tone::Warning }.chip(text)
    });
    let number = |text| Number::parse(text).filter(|&number| number > Number::ZERO);
    let miles = number(filled.text(March::hours)).map(|hours| {
        let miles =
            slowest * hours.to_f64() / number(filled.text(March::cost)).map_or(1.0, Number::to_f64);
        Tone::Accent.chip(msg!("hazards-miles", miles = Number::from_f64(miles)))
    });
    Section {
        title: msg!("hazards-march"),
        rows: vec![miles.into_iter().collect(), paces.collect()],
    }
}

/// Heals one of the wounds that the creature has, or gives it one.
fn wound_changes(scene: &Scene, id: CreatureId) -> Dialog {
    let own = wounds::all(scene, id).filter(|&(_, count)| count > 0).map(|(level, _)| (level, -1));
    let new = scene.hazards.house.wound_levels().iter().map(|level| (level, 1));
    let entries = own.chain(new).map(|(level, change)| {
        let label =
            msg!("hazards-choice-wound", wound = wounds::label(level, 1), heals = change < 0);
        let wound = Wound { who: vec![id], severity: level.clone(), change: Some(change) };
        (Choice::new(label), Dialog::run(wound))
    });
    pick(titled(scene, Arg::term("verb", Wound::VERB), &[id]), entries)
}
