//! What an ESPRI creature shows on its card and in JSON.

use serde_json::json;

use super::caster::{self, COUNTERS, Role};
use super::cost::Parameter;
use super::spell::Spell;
use super::stacking;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{
    Card, Chip, Json, Scene, Section, Slot, Tone, default_stats_to_zero, extend_json,
};
use crate::world::CreatureId;

fn stat_chip(tone: Tone, key: &str, value: impl Into<Arg>) -> Chip {
    tone.chip(msg!("card-stat", name = Arg::term("stat", key), value = value.into()))
}

pub fn card(state: &State, id: CreatureId, card: &mut Card) {
    let role = Role::of(state, id);
    card.chips.extend(role.map(|role| Tone::Accent.chip(role.label())));
    for (slot, spell, intensity) in stacking::on(state, id) {
        let tone = if intensity == 0 && spell.intensity() > 0 { Tone::Quiet } else { Tone::Effect };
        let name = msg!("card-stat", name = spell.name(), value = intensity);
        card.brief.push(tone.chip(name.clone()));
        card.chips.push(tone.chip(match slot.left(state.now()) {
            Some(left) => msg!("espri-card-spell", spell = name, left = Arg::Span(left)),
            None => name,
        }));
    }
    let scores = match role {
        Some(Role::Guardian(season)) => vec!["devotion", season.word()],
        _ => ["devotion"].iter().chain(state.base().usual_keys()).copied().collect(),
    };
    let scores = scores
        .into_iter()
        .filter_map(|key| Some(stat_chip(Tone::Plain, key, state.stat(id, key)?)));
    card.chips.extend(scores);
    for key in COUNTERS {
        let tone = if key == "rupture" { Tone::Danger } else { Tone::Plain };
        let count = state.stat(id, key).filter(|&count| count != Number::ZERO);
        card.chips.extend(count.map(|count| stat_chip(tone, key, count)));
    }
    for (topic, text) in state.espri.sheets.get(&id).into_iter().flat_map(|sheet| &sheet.notes) {
        let tone = if topic == "wound" { Tone::Danger } else { Tone::Quiet };
        card.chips.push(tone.chip(msg!(
            "espri-note",
            topic = Arg::term("stat", topic),
            text = text
        )));
    }
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let at_work = state.tasks::<Spell>(id).map(|(slot, spell)| spell_row(state, slot, spell));
    let known = caster::known_spells(state, id).iter().map(|design| {
        vec![Tone::Plain.chip(Message::plain(&design.name)), Tone::Quiet.chip(design.summary())]
    });
    vec![
        Section { title: msg!("espri-section-at-work"), rows: at_work.collect() },
        Section { title: msg!("espri-section-known"), rows: known.collect() },
    ]
}

fn spell_row(state: &State, slot: Slot, spell: &Spell) -> Vec<Chip> {
    let mut row = vec![Tone::Effect.chip(spell.label(state, slot.id))];
    row.extend(spell.hidden.then(|| Tone::Accent.chip(msg!("field-hidden"))));
    for (&parameter, &cost) in &spell.design.costs {
        let value =
            parameter.step(state, cost).map_or(cost.into(), |step| Arg::from(step.describe()));
        row.push(Tone::Plain.chip(msg!("card-stat", name = parameter, value = value)));
    }
    row.extend((!spell.note.is_empty()).then(|| Tone::Plain.chip(Message::plain(&spell.note))));
    row.extend(
        (!spell.words.is_empty())
            .then(|| Tone::Quiet.chip(msg!("espri-spent", words = Arg::list(&spell.words)))),
    );
    row
}

pub fn creature_json(state: &State, id: CreatureId, json: &mut Json) {
    default_stats_to_zero(json, &COUNTERS);
    let role = Role::of(state, id);
    let under = stacking::on(state, id)
        .map(|(_, spell, intensity)| json!({ "name": spell.name(), "intensity": intensity }));
    let fields = json!({
        "role": role.map(Role::word),
        "season": role.and_then(Role::season).map(|season| season.word()),
        "under": under.collect::<Vec<_>>(),
        "notes": state.espri.sheets.get(&id).map(|sheet| sheet.notes.clone()).unwrap_or_default(),
    });
    extend_json(json, fields);
}

pub fn spells_json(state: &State) -> serde_json::Value {
    let mut spells: Vec<_> = state.all_tasks::<Spell>().collect();
    spells.sort_by_key(|(slot, _)| slot.id.1);
    let spell_json = |(slot, spell): (Slot, &Spell)| {
        let targets = spell.targets.keys().map(|&id| {
            json!({ "name": state.name(id), "intensity": stacking::applied(state, slot.id, spell, id).unwrap_or(0) })
        });
        let costs = Parameter::ALL
            .map(|parameter| (parameter.word().to_owned(), json!(spell.design.get(parameter))));
        let mut json = Json::from_iter(costs);
        let fields = json!({
            "name": spell.name(),
            "caster": state.name(slot.owner()),
            "season": spell.design.season.word(),
            "subtlety": spell.design.subtlety,
            "hidden": spell.hidden,
            "left": slot.left(state.now()),
            "words": spell.words,
            "note": spell.note,
            "targets": targets.collect::<Vec<_>>(),
        });
        extend_json(&mut json, fields);
        json
    };
    spells.into_iter().map(spell_json).collect()
}

pub fn names(scene: &Scene, kind: &str) -> Vec<String> {
    match kind {
        "spell" => {
            let at_work = scene.all_tasks::<Spell>().map(|(_, spell)| &spell.design);
            let known = scene.espri.sheets.iter().flat_map(|(_, sheet)| &sheet.spells);
            at_work.chain(known).map(|design| design.name.clone()).collect()
        }
        "keyword" => scene.espri.house.keywords().values().flatten().cloned().collect(),
        "season" => super::Season::ALL.map(|season| season.word().to_owned()).into(),
        _ => Vec::new(),
    }
}
