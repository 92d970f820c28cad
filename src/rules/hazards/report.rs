//! What the hazards show on a card, on the full sheet and in JSON.

use serde_json::json;

use super::air::{Breath, Distress};
use super::bed_rest::BedRest;
use super::march::{self, Marching};
use super::poisoning::{Course, Poisoning};
use super::{light, stamina, symptoms, wounds};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Card, Chip, Json, Section, Slot, Tone};
use crate::world::CreatureId;

pub fn card(state: &State, id: CreatureId, card: &mut Card) {
    let left = |slot: Slot| Arg::Span(slot.left(state.now()).unwrap_or(0));
    if let Some((slot, breath)) = state.task::<Breath>(id) {
        card.urgent.push(match breath.distress {
            Distress::Safe { .. } => {
                Tone::Warning.chip(msg!("hazards-card-air", left = left(slot)))
            }
            Distress::Straining { .. } => Tone::Danger.chip(msg!("hazards-card-straining")),
            Distress::Choking | Distress::Fainted => {
                Tone::Danger.chip(msg!("hazards-card-choking"))
            }
        });
        let is_safe = matches!(breath.distress, Distress::Safe { .. });
        let tone = if is_safe { Tone::Warning } else { Tone::Danger };
        card.brief.push(tone.chip(msg!("hazards-brief-air")));
    }
    if let Some(stage) = state.tasks::<Poisoning>(id).map(|(_, own)| own.stage).max() {
        let tone = if stage == 0 { Tone::Quiet } else { Tone::Danger };
        card.brief.push(tone.chip(msg!("hazards-brief-poison")));
    }
    // First, so that a small card keeps them.
    let poisons = state.tasks::<Poisoning>(id).map(|(slot, own)| poison_chip(state, slot, own));
    card.chips.splice(..0, poisons);
    if symptoms::paralysis(state, id).is_some() {
        card.urgent.push(Tone::Danger.chip(msg!("hazards-paralysed")));
    }
    let wounds = wounds::all(state, id).filter(|&(_, count)| count > 0);
    card.chips.extend(wounds.map(|(level, count)| Tone::Danger.chip(wounds::label(level, count))));
    if let Some(value) = state.stat(id, stamina::FATIGUE).filter(|&value| value > Number::ZERO) {
        let name = Arg::term("stat", stamina::FATIGUE);
        card.chips.push(Tone::Warning.chip(msg!("card-stat", name = name, value = value)));
    }
    if let Some((_, marching)) = state.task::<Marching>(id) {
        card.chips.push(Tone::Accent.chip(marching.label(state)));
    }
    if let Some((slot, _)) = state.task::<BedRest>(id) {
        let name = msg!("hazards-bed-rest");
        card.chips.push(Tone::Accent.chip(msg!("effect-for", name = name, left = left(slot))));
    }
}

fn poison_chip(state: &State, slot: Slot, poisoning: &Poisoning) -> Chip {
    let name = poisoning.poison.label();
    let left = Arg::Span(slot.left(state.now()).unwrap_or(0));
    let tone = if poisoning.course == Course::Active { Tone::Danger } else { Tone::Warning };
    tone.chip(match (poisoning.course, poisoning.poison.stages.len()) {
        (Course::Onset, _) => msg!("hazards-card-onset", poison = name, left = left),
        (Course::Striking, _) => Message::plain(name),
        (_, 1) => msg!("effect-for", name = name, left = left),
        (_, last) => {
            msg!("hazards-card-stage", poison = name, stage = poisoning.stage, last = last)
        }
    })
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let poison_row = |(slot, poisoning): (Slot, &Poisoning)| {
        let tn = Tone::Plain.chip(msg!("hazards-tn", tn = poisoning.tn));
        let mut row = vec![poison_chip(state, slot, poisoning), tn];
        let symptoms = poisoning.stages().flat_map(symptoms::describe);
        row.extend(symptoms.map(|symptom| Tone::Effect.chip(symptom)));
        let left = slot.left(state.now()).filter(|_| poisoning.stage > 0);
        row.extend(
            left.map(|left| Tone::Quiet.chip(msg!("hazards-ebbs-in", left = Arg::Span(left)))),
        );
        row
    };
    let mut rows: Vec<_> = state.tasks::<Poisoning>(id).map(poison_row).collect();
    if let Some(exposure) = state.hazards.exposures.get(&id) {
        let level = light::label(&exposure.level);
        rows.push(vec![Tone::Plain.chip(msg!("hazards-log-light", level = level))]);
    }
    if let hours @ 1.. = march::day_before(state, id, state.now()).count() {
        let pace = Number::from_f64(march::pace(state, id, false));
        rows.push(vec![Tone::Plain.chip(msg!("hazards-marched", hours = hours, pace = pace))]);
    }
    vec![Section { title: msg!("ruleset-hazards"), rows }]
}

pub fn creature_json(state: &State, id: CreatureId) -> serde_json::Value {
    let poisons = state.tasks::<Poisoning>(id).map(|(slot, own)| {
        let left = slot.left(state.now());
        json!({ "name": own.poison.name, "tn": own.tn, "stage": own.stage, "left": left })
    });
    let wounds = wounds::all(state, id).map(|(level, count)| (level.clone(), json!(count)));
    json!({ "poisons": poisons.collect::<Vec<_>>(), "wounds": wounds.collect::<Json>() })
}
