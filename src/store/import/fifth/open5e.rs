//! Open5e's second version: its API's answers, and its data files, which keep a creature's actions
//! and traits apart. Its structured attacks are mostly wrong, so only their prose is read.

use std::collections::HashMap;
use std::path::Path;

use serde_json::Value;

use super::block::{ABILITIES, Block};
use super::filling::{Part, first_figure, skill_key};
use super::{bonus, items, listed, number, text};
use crate::rules::fifth::sheet::Limit;
use crate::store::stem;

/// What takes the place of `Creature` in the names of the files beside it.
pub const SISTERS: [&str; 2] = ["CreatureAction", "CreatureTrait"];

const MOVES: [&str; 5] = ["walk", "burrow", "climb", "fly", "swim"];
const SENSES: [&str; 4] = ["blindsight", "darkvision", "tremorsense", "truesight"];

/// Whether a file is one that is read with the creatures' file beside it.
pub fn is_sister(path: &Path) -> bool {
    SISTERS.iter().any(|sister| stem(path).contains(sister))
}

pub fn is_its(record: &Value) -> bool {
    let own = ["ability_scores", "ability_score_dexterity", "resistances_and_immunities", "walk"];
    own.iter().any(|field| record.get(field).is_some())
}

pub fn is_creature_row(row: &Value) -> bool {
    row["model"] == "api_v2.creature"
}

pub fn is_power_row(row: &Value) -> bool {
    row["model"] == "api_v2.creatureaction" || row["model"] == "api_v2.creaturetrait"
}

/// The creatures of the data files, each with its actions and traits as the API would give them.
pub fn joined(rows: Vec<Value>) -> Vec<Value> {
    let mut creatures = Vec::new();
    let mut powers = HashMap::<String, Vec<Value>>::new();
    for mut row in rows {
        if is_creature_row(&row) {
            creatures.push(row);
        } else if is_power_row(&row) && row["fields"].is_object() {
            powers.entry(text(&row["fields"]["parent"])).or_default().push(row["fields"].take());
        }
    }
    let mut records = Vec::new();
    for mut row in creatures {
        let own = powers.remove(&text(&row["pk"])).unwrap_or_default();
        let (actions, traits) = own.into_iter().partition(|power| power["action_type"].is_string());
        let mut record = row["fields"].take();
        if let Some(fields) = record.as_object_mut() {
            fields.insert("actions".into(), Value::Array(actions));
            fields.insert("traits".into(), Value::Array(traits));
            fields.entry("walk").or_insert(Value::Null);
        }
        records.push(record);
    }
    records
}

pub fn read(record: &Value) -> Block {
    let defences = record.get("resistances_and_immunities").unwrap_or(record);
    let named = |field: &str| text(record[field].get("name").unwrap_or(&record[field]));
    let mut block = Block {
        name: text(&record["name"]),
        hp: text(&record["hit_points"]),
        hit_dice: text(&record["hit_dice"]),
        kind: format!("{} {}", named("size"), named("type").to_lowercase()),
        resistances: defence(defences, "damage_resistances", "nonmagical_attack_resistance"),
        immunities: defence(defences, "damage_immunities", "nonmagical_attack_immunity"),
        vulnerabilities: defence(defences, "damage_vulnerabilities", ""),
        condition_immunities: defence(defences, "condition_immunities", ""),
        ..Block::default()
    };
    add_figures(record, &mut block);
    add_remarks(record, &mut block);
    for own in items(&record["traits"]) {
        block.add_power(
            Part::Traits,
            &text(&own["name"]),
            own["desc"].as_str().unwrap_or_default(),
        );
    }
    let mut actions: Vec<_> = items(&record["actions"]).iter().collect();
    actions.sort_by_key(|own| bonus(own.get("order_in_statblock").unwrap_or(&own["order"])));
    for own in actions {
        add_action(own, &mut block);
    }
    block
}

fn add_figures(record: &Value, block: &mut Block) {
    // The API nests what the files spell out: `ability_scores.wisdom` is `ability_score_wisdom`.
    let field = |group: &str, name: &str| {
        record.get(format!("{group}_{name}")).unwrap_or(&record[format!("{group}s")][name])
    };
    for ability in ABILITIES {
        block.set_stat(&ability[..3], number(field("ability_score", ability)));
        let save = bonus(field("saving_throw", ability));
        if let Some(save) = save.or(bonus(&record["saving_throws_all"][ability])) {
            block.set_save(&ability[..3], save);
        }
    }
    block.set_stat("ac", number(&record["armor_class"]));
    block.set_initiative(number(&record["initiative_bonus"]));
    let ratings = ["challenge_rating", "challenge_rating_decimal", "challenge_rating_text"];
    block.set_stat("cr", ratings.iter().find_map(|field| first_figure(&text(&record[field]))));
    let nested = record["skill_bonuses"].as_object().into_iter().flatten();
    let mut skills: Vec<_> = nested.map(|(skill, value)| (skill.as_str(), value)).collect();
    for (field, value) in record.as_object().into_iter().flatten() {
        skills.extend(field.strip_prefix("skill_bonus_").map(|skill| (skill, value)));
    }
    for (skill, value) in skills {
        block.sheet.skills.extend(bonus(value).map(|value| (skill_key(skill), value)));
    }
}

fn add_remarks(record: &Value, block: &mut Block) {
    let speeds = record.get("speed").or(record.get("speed_all")).unwrap_or(record);
    let reach = |name: &str, feet: &Value| {
        bonus(feet).filter(|&feet| feet > 0).map(|feet| format!("{name} {feet} ft."))
    };
    let moves = MOVES.iter().filter_map(|name| reach(name, &speeds[name]));
    let senses = SENSES.iter().filter_map(|name| reach(name, &record[format!("{name}_range")]));
    let languages = record["languages"].get("as_string").unwrap_or(&record["languages_desc"]);
    block.set_stat("speed", number(&speeds["walk"]));
    block.remarks.push(moves.collect::<Vec<_>>().join(", "));
    block.remarks.push(senses.collect::<Vec<_>>().join(", "));
    block.remarks.push(text(languages));
}

/// The line as the book has it, else its list, which a flag confines to nonmagical attacks.
fn defence(defences: &Value, field: &str, flag: &str) -> String {
    let printed = text(&defences[format!("{field}_display")]);
    let list = listed(&defences[field], ", ");
    match (printed.is_empty(), defences[flag] == true) {
        (false, _) => printed,
        (true, false) => list,
        (true, true) => format!("{list}, bludgeoning, piercing, slashing from nonmagical attacks"),
    }
}

fn add_action(record: &Value, block: &mut Block) {
    let part = match record["action_type"].as_str() {
        Some("BONUS_ACTION") => Part::BonusActions,
        Some("REACTION") => Part::Reactions,
        Some("LEGENDARY_ACTION") => Part::Legendary,
        Some("LAIR_ACTION") => Part::Lair,
        _ => Part::Actions,
    };
    let mut name = text(&record["name"]);
    let form = text(&record["limited_to_form"]);
    if !form.is_empty() && !name.contains('(') {
        name = format!("{name} ({form})");
    }
    let power = block.add_power(part, &name, record["desc"].as_str().unwrap_or_default());
    power.limit = power.limit.or(limit(record));
    if part == Part::Legendary {
        let cost = record.get("legendary_action_cost").unwrap_or(&record["legendary_cost"]);
        power.cost = power.cost.or(count(cost).filter(|&cost| cost > 1));
    }
}

fn limit(record: &Value) -> Option<Limit> {
    let kind = record.get("uses_type").unwrap_or(&record["usage_limits"]["type"]);
    let figure = count(record.get("uses_param").unwrap_or(&record["usage_limits"]["param"]));
    match (kind.as_str()?, figure) {
        ("PER_DAY", uses) => Some(Limit::PerDay(uses.unwrap_or(1))),
        ("RECHARGE_ON_ROLL" | "RECHARGE", Some(face)) => Some(Limit::Recharge(face)),
        ("RECHARGE" | "RECHARGE_AFTER_REST", _) => Some(Limit::PerRest(1)),
        _ => None,
    }
}

fn count(value: &Value) -> Option<u8> {
    bonus(value)?.try_into().ok()
}
