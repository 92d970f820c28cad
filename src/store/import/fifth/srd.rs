//! 5e-database and Open5e, which name their fields alike but fill them differently.

use serde_json::Value;

use super::super::cell::dice;
use super::block::{ABILITIES, Block};
use super::filling::Part;
use super::{bonus, items, listed, number, text, unwrapped};
use crate::dice::Dice;
use crate::number::Number;
use crate::rules::fifth::sheet::{Damage, Limit, Sheet};

pub fn is_its(record: &Value) -> bool {
    ["hit_points", "armor_class", "special_abilities"]
        .iter()
        .any(|field| record.get(field).is_some())
}

pub fn read(record: &Value) -> Block {
    // Open5e's own files keep each list as JSON inside a string.
    let field =
        |name: &str| unwrapped(record.get(format!("{name}_json")).unwrap_or(&record[name]).clone());
    let either = |one: &str, other: &str| record.get(one).unwrap_or(&record[other]);
    let speed = field("speed");
    let skills = field("skills");
    let abilities = ABILITIES.map(|ability| (&ability[..3], number(&record[ability])));
    let others = [
        ("ac", armour_class(&record["armor_class"])),
        ("speed", number(speed.get("walk").unwrap_or(&speed))),
        ("cr", number(either("challenge_rating", "cr"))),
    ];
    let mut sheet = Sheet::default();
    add_bonuses(record, &skills, &mut sheet);
    let mut block = Block {
        name: text(&record["name"]),
        hp: text(either("hit_points", "hp")),
        // Where there are both, `hit_dice` lacks the bonus from Constitution.
        hit_dice: text(either("hit_points_roll", "hit_dice")),
        kind: format!("{} {}", text(&record["size"]), text(&record["type"]).to_lowercase()),
        remarks: vec![pairs(&speed), pairs(&record["senses"]), text(&record["languages"])],
        stats: abilities.into_iter().chain(others).collect(),
        resistances: listed(&record["damage_resistances"], "; "),
        immunities: listed(&record["damage_immunities"], "; "),
        vulnerabilities: listed(&record["damage_vulnerabilities"], "; "),
        condition_immunities: listed(&record["condition_immunities"], ", "),
        sheet,
        ..Block::default()
    };
    block.set_legendary_uses(&text(&record["legendary_desc"]));
    let parts = [
        (Part::Traits, "special_abilities"),
        (Part::Actions, "actions"),
        (Part::BonusActions, "bonus_actions"),
        (Part::Reactions, "reactions"),
        (Part::Legendary, "legendary_actions"),
    ];
    for (part, name) in parts {
        for power in items(&field(name)) {
            add_power(power, part, &mut block);
        }
    }
    block
}

/// Of several, the one in armour, else the first: the others need a spell or a condition.
fn armour_class(value: &Value) -> Option<Number> {
    let usual = items(value).iter().find(|own| own["type"] == "armor").or(value.get(0));
    number(usual.map_or(value, |usual| &usual["value"]))
}

/// `{"fly": 80}` as `fly 80`.
fn pairs(value: &Value) -> String {
    let Some(object) = value.as_object() else { return text(value) };
    let pair = |(key, value): (&String, _)| format!("{} {}", key.replace('_', " "), text(value));
    object.iter().map(|own| pair(own).trim().to_owned()).collect::<Vec<_>>().join(", ")
}

fn add_bonuses(record: &Value, skills: &Value, sheet: &mut Sheet) {
    for ability in ABILITIES {
        let save = bonus(&record[format!("{ability}_save")]);
        sheet.saves.extend(save.map(|save| (ability[..3].to_owned(), save)));
    }
    for (skill, value) in skills.as_object().into_iter().flatten() {
        sheet.skills.extend(bonus(value).map(|value| (skill.replace(' ', "_"), value)));
    }
    for own in items(&record["proficiencies"]) {
        let index = text(&own["proficiency"]["index"]);
        let value = bonus(&own["value"]);
        if let Some(ability) = index.strip_prefix("saving-throw-") {
            sheet.saves.extend(value.map(|value| (ability.to_owned(), value)));
        } else if let Some(skill) = index.strip_prefix("skill-") {
            sheet.skills.extend(value.map(|value| (skill.replace('-', "_"), value)));
        }
    }
}

/// The text says more than the fields do, such as which damage needs a failed save, so the fields
/// only fill in for a text that gives no attack.
fn add_power(record: &Value, part: Part, block: &mut Block) {
    let description = record["desc"].as_str().unwrap_or_default();
    let power = block.add_power(part, &text(&record["name"]), description);
    power.limit = power.limit.or(limit(&record["usage"]));
    // Open5e gives a bonus of 0 to whatever is not an attack.
    if power.hit.is_none()
        && let Some(hit) = bonus(&record["attack_bonus"]).filter(|&hit| hit != 0)
    {
        let parts = items(&record["damage"]).iter().chain([record]);
        power.hit = Some(hit);
        power.damage = parts.filter_map(damage).collect();
    }
}

/// Of a choice, the first.
fn damage(part: &Value) -> Option<Damage> {
    let part = part["from"]["options"].get(0).unwrap_or(part);
    let amount = match (text(&part["damage_dice"]), bonus(&part["damage_bonus"])) {
        (rolled, Some(bonus)) => format!("{rolled}{bonus:+}"),
        (rolled, None) => rolled,
    };
    let amount =
        dice(&amount).or(amount.parse::<i32>().ok().map(|flat| Dice::from(i64::from(flat))))?;
    Some(Damage(amount, text(&part["damage_type"]["index"])))
}

fn limit(usage: &Value) -> Option<Limit> {
    let count = |field| u8::try_from(bonus(&usage[field])?).ok();
    match usage["type"].as_str()? {
        "recharge on roll" => count("min_value").map(Limit::Recharge),
        "per day" => count("times").map(Limit::PerDay),
        "recharge after rest" if listed(&usage["rest_types"], " ") == "long" => {
            Some(Limit::PerDay(1))
        }
        "recharge after rest" => Some(Limit::PerRest(1)),
        _ => None,
    }
}
