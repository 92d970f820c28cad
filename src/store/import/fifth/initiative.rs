//! Improved Initiative: its stat blocks, its characters and its whole exports.

use std::collections::BTreeMap;

use serde_json::Value;

use super::block::Block;
use super::{bonus, items, listed, number, prose, text};
use crate::number::Number;
use crate::rules::fifth::sheet::{Action, Sheet};
use crate::rules::kit::Json;
use crate::world::Side;

const SHELVES: [&str; 3] = ["Creatures", "PersistentCharacters", "PlayerCharacters"];
const ABILITIES: [(&str, &str); 6] = [
    ("str", "Str"),
    ("dex", "Dex"),
    ("con", "Con"),
    ("int", "Int"),
    ("wis", "Wis"),
    ("cha", "Cha"),
];

pub fn is_its(record: &Value) -> bool {
    ["Name", "HP", "StatBlock"].iter().any(|field| record.get(field).is_some())
}

pub fn is_export(object: &Json) -> bool {
    object.keys().any(|key| key.split('.').any(|part| SHELVES.contains(&part)))
}

/// The index keys, which end with the shelf's name, can be empty though creatures are there.
pub fn exported(export: Json) -> Vec<Value> {
    let is_entry = |key: &str| key.split('.').rev().skip(1).any(|part| SHELVES.contains(&part));
    export.into_iter().filter(|(key, _)| is_entry(key)).map(|(_, value)| value).collect()
}

pub fn read(record: &Value) -> Block {
    let wrapped = record.get("StatBlock").cloned().map(super::unwrapped);
    let block = wrapped.as_ref().unwrap_or(record);
    let side = match (text(&block["Player"]).as_str(), wrapped.is_some()) {
        ("npc", _) => Side::Neutral,
        ("player", _) | (_, true) => Side::Party,
        _ => Side::Foe,
    };
    let value = |field| block[field].get("Value").unwrap_or(&block[field]);
    let abilities = ABILITIES.map(|(key, field)| (key, number(&block["Abilities"][field])));
    let walk = text(&block["Speed"][0]);
    let others = [
        ("ac", number(value("AC"))),
        ("speed", number(&walk.trim_start_matches("walk ").into())),
        // A character has its level there.
        ("cr", number(&block["Challenge"]).filter(|_| side != Side::Party)),
        ("initiative", number(&block["InitiativeModifier"]).filter(|&more| more != Number::ZERO)),
    ];
    let line = |field| listed(&block[field], ", ");
    let mut names = [record, block].into_iter().map(|own| text(&own["Name"]));
    Block {
        name: names.find(|name| !name.is_empty()).unwrap_or_default(),
        side,
        hp: text(value("HP")),
        hit_dice: text(&block["HP"]["Notes"]),
        hp_now: number(&record["CurrentHP"]).and_then(Number::whole),
        kind: text(&block["Type"]),
        remarks: vec![line("Speed"), line("Senses"), line("Languages"), text(&record["Notes"])],
        stats: abilities.into_iter().chain(others).collect(),
        resistances: line("DamageResistances"),
        immunities: line("DamageImmunities"),
        vulnerabilities: line("DamageVulnerabilities"),
        condition_immunities: line("ConditionImmunities"),
        sheet: sheet(block),
        ..Block::default()
    }
}

fn sheet(block: &Value) -> Sheet {
    let powers = |field, read: fn(&str, &str) -> Action| {
        let power = |own: &Value| {
            let name = match (text(&own["Name"]), text(&own["Usage"])) {
                (name, usage) if usage.is_empty() => name,
                (name, usage) => format!("{name} ({usage})"),
            };
            read(&name, own["Content"].as_str().unwrap_or_default())
        };
        items(&block[field]).iter().map(power).collect::<Vec<_>>()
    };
    let bonuses = |field, letters| -> BTreeMap<_, _> {
        let key = |own: &Value| text(&own["Name"]).to_lowercase().replace(' ', "_");
        let pair = |own| Some((key(own).chars().take(letters).collect(), bonus(&own["Modifier"])?));
        items(&block[field]).iter().filter_map(pair).collect()
    };
    Sheet {
        saves: bonuses("Saves", 3),
        skills: bonuses("Skills", usize::MAX),
        actions: [powers("Actions", prose::action), powers("BonusActions", prose::action)].concat(),
        reactions: powers("Reactions", prose::action),
        legendary: powers("LegendaryActions", prose::action),
        traits: powers("Traits", prose::feature),
        ..Sheet::default()
    }
}
