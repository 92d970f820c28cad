//! Improved Initiative: its stat blocks, its characters, its encounters and its whole exports.

use serde_json::Value;

use super::block::Block;
use super::filling::{Part, skill_key};
use super::{bonus, items, listed, number, text, unwrapped};
use crate::dice::Dice;
use crate::message::Message;
use crate::number::Number;
use crate::rules::kit::Json;
use crate::store::import::Imported;
use crate::store::import::groups::{Gathering, Member};
use crate::store::import::markup::plain;
use crate::world::Side;

const SHELVES: [&str; 4] =
    ["Creatures", "PersistentCharacters", "PlayerCharacters", "SavedEncounters"];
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
    let wrapped = record.get("StatBlock").cloned().map(unwrapped);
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
    let mut filled = Block {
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
        ..Block::default()
    };
    add_bonuses(block, &mut filled);
    add_powers(block, &mut filled);
    filled
}

fn add_bonuses(record: &Value, block: &mut Block) {
    let lists = [("Saves", &mut block.sheet.saves), ("Skills", &mut block.sheet.skills)];
    for (field, bonuses) in lists {
        for own in items(&record[field]) {
            let key = skill_key(&text(&own["Name"]));
            bonuses.extend(bonus(&own["Modifier"]).map(|bonus| (key, bonus)));
        }
    }
}

fn add_powers(record: &Value, block: &mut Block) {
    let parts = [
        (Part::Traits, "Traits"),
        (Part::Actions, "Actions"),
        (Part::BonusActions, "BonusActions"),
        (Part::Reactions, "Reactions"),
        (Part::Legendary, "LegendaryActions"),
        (Part::Traits, "MythicActions"),
    ];
    for (part, field) in parts {
        for own in items(&record[field]) {
            let name = match (text(&own["Name"]), text(&own["Usage"])) {
                (name, usage) if usage.is_empty() => name,
                (name, usage) => format!("{name} ({usage})"),
            };
            block.add_power(part, &name, &plain(own["Content"].as_str().unwrap_or_default()));
        }
    }
}

pub fn is_encounter(record: &Value) -> bool {
    record["Combatants"].is_array()
}

/// Once the file's own creatures are taken. Heroes are no part of an encounter here.
pub fn read_encounter(record: &Value, place: &Message, imported: &mut Imported) {
    let mut members = Vec::new();
    for combatant in items(&record["Combatants"]) {
        let block = read(&unwrapped(combatant["StatBlock"].clone()));
        let base = block.name.clone();
        let creature = block.template();
        if imported.creature(&base).is_none() || creature.is_err() {
            imported.take(&base, place.clone(), creature.clone());
        }
        let Some((mut changes, known)) = creature.ok().zip(imported.creature(&base)) else {
            continue;
        };
        if changes.side == Side::Party {
            continue;
        }
        // HP that were rolled do not make it another creature.
        let hp = changes.hp.as_ref().and_then(Dice::constant).unwrap_or_default();
        if known.hp_roll.as_ref().is_some_and(|dice| dice.range().contains(&hp)) {
            changes.hp = None;
        }
        let alias = text(&combatant["Alias"]);
        if !alias.is_empty() {
            changes.name = alias;
        }
        let is_hidden = combatant["Hidden"] == true;
        members.push(Member { base, count: 1.into(), is_hidden, changes });
    }
    let title = imported.title.clone();
    imported.encounters.push(Gathering { name: text(&record["Name"]), title, members });
}
