//! The warlock's sheet: what it has, what is left, and when that comes back.

use serde_json::json;

use super::magic::{self, ARCANUM};
use super::{CLASS, Feature, features, hit_points, level, pact, row};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::{spells, stat_block};
use crate::rules::kit::{Chip, Section, Tone};
use crate::world::CreatureId;

pub fn json(state: &State, id: CreatureId) -> Option<serde_json::Value> {
    let row = row(state, id)?;
    Some(json!({
        "proficiency": row.proficiency,
        "slot_level": row.slot_level,
        "save_dc": spells::save_dc(state, id).ok(),
        "attack": spells::attack_bonus(state, id).ok(),
        "cantrips": row.cantrips,
        "spells_known": row.spells,
        "invocations": row.invocations,
    }))
}

fn feature_row(state: &State, id: CreatureId, feature: &Feature) -> Vec<Chip> {
    let uses = feature.limit().map(|limit| limit.chip(state, id, &feature.id));
    let row =
        [Some(Tone::Plain.chip(feature.label())), uses, Some(Tone::Quiet.chip(feature.text()))];
    row.into_iter().flatten().collect()
}

pub fn details(state: &State, id: CreatureId) -> Vec<Section> {
    let Some(row) = row(state, id) else { return Vec::new() };
    let sheet = stat_block(state, id);
    let bonus = spells::attack_bonus(state, id).unwrap_or(0);
    let patron = sheet.patron.as_ref().map(|patron| Arg::term("patron", patron));
    let choices = patron.into_iter().chain(pact(state, id).map(|pact| Arg::term("pact", pact)));
    let mut class: Vec<_> = choices.map(|name| Tone::Accent.chip(Message::plain(name))).collect();
    let numbers = [
        msg!("fifth-sheet-dc", dc = bonus + 8),
        msg!("fifth-sheet-attack", bonus = Arg::Signed(bonus.into())),
        msg!("fifth-sheet-slot-level", level = i64::from(row.slot_level)),
        msg!("fifth-sheet-proficiency", bonus = Arg::Signed(row.proficiency.into())),
    ];
    class.extend(numbers.map(|text| Tone::Plain.chip(text)));
    let arcana = magic::arcana(state, id).map(|level| {
        vec![
            Tone::Plain.chip(magic::arcanum_label(level)),
            ARCANUM.chip(state, id, &magic::arcanum_key(level)),
        ]
    });

    let mut notes = vec![
        Tone::Quiet.chip(msg!("fifth-sheet-known", cantrips = row.cantrips, spells = row.spells)),
        Tone::Quiet.chip(msg!("fifth-sheet-hp", hp = hit_points::usual(state, id))),
    ];
    let offered = patron_spells(state, id).map(|spell| spells::label(&spell.name));
    let offered: Vec<_> = offered.collect();
    notes.extend(
        (!offered.is_empty()).then(|| {
            Tone::Quiet.chip(msg!("fifth-sheet-patron-spells", spells = Arg::list(offered)))
        }),
    );
    let rows = |invocations| {
        let own = features(state, id).filter(move |feature| feature.invocation == invocations);
        own.map(|feature| feature_row(state, id, feature))
    };
    let invocations =
        msg!("fifth-section-invocations", known = sheet.invocations.len(), most = row.invocations);
    vec![
        Section {
            title: msg!("fifth-section-warlock", level = level(state, id)),
            rows: [class].into_iter().chain(arcana).chain(rows(false)).collect(),
        },
        Section { title: invocations, rows: rows(true).collect() },
        Section {
            title: msg!("fifth-section-study"),
            rows: notes.into_iter().map(|note| vec![note]).collect(),
        },
    ]
}

/// The spells of its patron's list that it could learn.
pub fn patron_spells(
    state: &State,
    id: CreatureId,
) -> impl Iterator<Item = &'static spells::Spell> {
    let list =
        stat_block(state, id).patron.as_ref().and_then(|patron| CLASS.patron_spells.get(patron));
    let known = spells::known(state, id);
    let most = magic::slot_level(state, id);
    let spells = list.into_iter().flatten().filter_map(|name| spells::spell(name));
    spells.filter(move |spell| {
        spell.level <= most && known.iter().all(|(name, _)| *name != spell.name)
    })
}
