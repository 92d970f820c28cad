//! Where spells have their say in the base rules.

use serde_json::json;

use super::definition::{CastingTime, Innate};
use super::ready::{Ready, ready};
use super::{label, look_up, spell_of, sustained, wards};
use crate::command::{Refusal, closest, refuse};
use crate::message::{Arg, Message, msg};
use crate::rules::fifth::effects::{Effect, Ending};
use crate::rules::fifth::hooks::{Hooks, Trigger};
use crate::rules::fifth::parry::Parry;
use crate::rules::fifth::sheet::Sheet;
use crate::rules::fifth::{bonds, check, stat_block, temp_hp};
use crate::rules::kit::{
    Chip, Event, Handler, Json, Outcome, Rules, Scene, Section, Tone, Tx, extend_json,
};
use crate::rules::{Ruleset, State};
use crate::world::CreatureId;

pub struct Spells;

impl Rules for Spells {
    fn id(&self) -> &'static str {
        "5e"
    }

    fn commands(&self) -> Vec<Handler> {
        Vec::new()
    }

    fn names(&self, scene: &Scene, kind: &str) -> Vec<String> {
        if !["spell", "lore"].contains(&kind) {
            return Vec::new();
        }
        let library = scene.content.library(*scene.ruleset);
        library.spells.iter().map(|spell| spell.name().to_owned()).collect()
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        match *event {
            Event::Added(id) => take_from_library(tx, id),
            Event::EffectEnded { id, name } => {
                take_back_temp_hp(tx, id, name);
                sustained::has_ended(tx, id, name)
            }
            _ => Ok(()),
        }
    }

    fn creature_json(&self, state: &State, id: CreatureId, json: &mut Json) {
        let innate = stat_block(state, id).innate.iter().map(|innate| {
            let left = innate.limit.map(|limit| limit.left(state, id, innate.counter()));
            json!({ "name": innate.spell, "level": innate.cast_level(state, id), "left": left })
        });
        extend_json(json, json!({ "innate_spells": innate.collect::<Vec<_>>() }));
    }

    fn details(&self, state: &State, id: CreatureId) -> Vec<Section> {
        let innate = stat_block(state, id).innate.iter().map(|spell| innate_row(state, id, spell));
        let borne = bonds::on(state, id).iter().filter(|bond| bond.usage.source.spell.is_some());
        let mut notes = Vec::new();
        for usage in borne.map(|bond| &bond.usage) {
            let note = spell_of(state, usage.by, &usage.name).and_then(|spell| spell.reminder());
            let row = note.map(|note| {
                vec![Tone::Effect.chip(usage.label.clone()), Tone::Quiet.chip(Message::plain(note))]
            });
            notes.extend(row.filter(|row| !notes.contains(row)));
        }
        vec![Section {
            title: msg!("fifth-section-spells"),
            rows: notes.into_iter().chain(innate).collect(),
        }]
    }
}

impl Hooks for Spells {
    fn on(&self, tx: &mut Tx, trigger: Trigger) -> Outcome {
        match trigger {
            Trigger::Damaged { harm, suffered: suffered @ 1.. } => {
                wards::share_damage(tx, harm.target, suffered)
            }
            Trigger::Attacked { by, .. } => bonds::end_on(tx, by, Ending::Assails),
            _ => Ok(()),
        }
    }

    fn parries(&self, state: &State, id: CreatureId) -> Vec<Parry> {
        let sheet = stat_block(state, id);
        if sheet.spells.is_empty() && sheet.innate.is_empty() {
            return Vec::new();
        }
        ready(state, id).iter().filter_map(parry).collect()
    }

    fn check_sheet(&self, sheet: &Sheet) -> Result<(), Refusal> {
        sheet.innate.iter().try_for_each(Innate::check)?;
        sheet.own_spells.iter().try_for_each(|spell| spell.check())?;
        let Some(ability) = &sheet.spell_ability else { return Ok(()) };
        let known = Ruleset::Fifth.canonical("stat", ability);
        if !known.is_some_and(|known| check::ABILITIES.contains(&known)) {
            let choices = Arg::list(check::ABILITIES);
            let near = closest(ability, check::ABILITIES);
            refuse!("error-not-a-choice", word = ability, choices = choices, near = near);
        }
        Ok(())
    }

    fn respell_sheet(&self, ruleset: Ruleset, sheet: &mut Sheet) {
        let innate = sheet.innate.iter_mut().map(|innate| &mut innate.spell);
        for name in innate.chain(sheet.own_spells.iter_mut().map(|spell| &mut spell.name)) {
            *name = ruleset.spelling("spell", name);
        }
        sheet.spell_ability =
            sheet.spell_ability.as_ref().map(|name| ruleset.spelling("stat", name));
    }
}

/// A reaction that raises its caster's armour class.
pub fn parry(ready: &Ready) -> Option<Parry> {
    let spell =
        ready.spell.filter(|spell| spell.time == CastingTime::Reaction && spell.is_on_caster())?;
    let modifiers =
        spell.usual_effects().iter().filter_map(Effect::lasting).flat_map(|own| &own.modifiers);
    let gain = modifiers.filter(|(stat, _)| stat == "ac").map(|(_, by)| by.floor()).max()?;
    Some(Parry { label: label(ready.name), gain, command: ready.command(Vec::new()).into() })
}

/// Tactics and lists see only the sheet, so a creature arrives with the GM's spells that it names.
fn take_from_library(tx: &mut Tx, id: CreatureId) -> Outcome {
    let sheet = stat_block(tx, id);
    let listed = sheet.spells.iter().chain(&sheet.rituals).map(|(name, _)| name);
    let names: Vec<_> = listed.chain(sheet.innate.iter().map(|own| &own.spell)).cloned().collect();
    names.iter().try_for_each(|name| look_up(tx, id, name).map(drop))
}

/// A spell's temporary HP go with it, though it ends early.
fn take_back_temp_hp(tx: &mut Tx, id: CreatureId, name: &str) {
    if !temp_hp::are_timed(tx, id) {
        return;
    }
    let mut has_given = false;
    for bond in bonds::on(tx, id).iter().filter(|bond| bond.name == name) {
        let Some(spell) = spell_of(tx, bond.usage.by, &bond.usage.name) else { continue };
        let lists = spell.choices.iter().map(|way| &way.effects).chain([&spell.effects]);
        for effect in lists.flatten() {
            effect.walk(&mut |inner| has_given |= matches!(inner, Effect::TempHp { .. }));
        }
    }
    if has_given {
        temp_hp::run_out(tx, id);
    }
}

fn innate_row(state: &State, id: CreatureId, innate: &Innate) -> Vec<Chip> {
    let mut row = vec![Tone::Plain.chip(label(&innate.spell))];
    let level = innate.level.map(|level| msg!("fifth-spell-level", level = i64::from(level)));
    row.extend(level.map(|level| Tone::Plain.chip(level)));
    row.push(match innate.limit {
        Some(limit) => limit.chip(state, id, innate.counter()),
        None => Tone::Good.chip(msg!("fifth-spell-at-will")),
    });
    let remarks = innate.power.iter().chain([&innate.text]).filter(|text| !text.is_empty());
    row.extend(remarks.map(|text| Tone::Quiet.chip(Message::plain(text))));
    row
}
