//! The bestiaries and homebrew of 5etools.

use std::collections::HashMap;

use serde_json::Value;

use super::block::Block;
use super::filling::{Part, SCORES, modifier_of, skill_key};
use super::{bonus, items, number, text};
use crate::message::{Message, msg};
use crate::number::Number;
use crate::store::import::markup::plain;
use crate::store::import::{Imported, Variant, tidy};

/// Mythic actions are for a later phase of the fight, so they are only read out.
const PARTS: [(&str, Part); 6] = [
    ("trait", Part::Traits),
    ("action", Part::Actions),
    ("bonus", Part::BonusActions),
    ("reaction", Part::Reactions),
    ("legendary", Part::Legendary),
    ("mythic", Part::Traits),
];
const SIZES: [&str; 6] = ["Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan"];

pub fn is_its(record: &Value) -> bool {
    let hp =
        ["average", "formula", "special"].iter().any(|field| record["hp"].get(field).is_some());
    hp || record["_copy"].is_object() || record["action"].is_array() || record["ac"].is_array()
}

/// A homebrew file may hold spells and items beside its monsters.
pub fn note_other_lists(document: &Value, imported: &mut Imported) {
    let lists = document.as_object().filter(|_| document["monster"].is_array());
    for (name, list) in lists.into_iter().flatten() {
        if !["monster", "legendaryGroup"].contains(&name.as_str()) && !items(list).is_empty() {
            let item = msg!("import-item", name = tidy(name), detail = items(list).len());
            imported.note_under(msg!("import-note-lists"), item);
        }
    }
}

/// A monster only names its lair, which the file keeps apart.
pub fn join_lairs(document: &mut Value) {
    let groups = items(&document["legendaryGroup"]).iter();
    let lairs: HashMap<_, _> =
        groups.map(|own| (text(&own["name"]), prose_of(&own["lairActions"]))).collect();
    let monsters = document.get_mut("monster").and_then(Value::as_array_mut);
    for monster in monsters.into_iter().flatten() {
        let lair = lairs.get(&text(&monster["legendaryGroup"]["name"]));
        // Each monster gets a copy, so a long one would multiply.
        if let Some((lair, fields)) =
            lair.filter(|own| own.len() < 10_000).zip(monster.as_object_mut())
        {
            fields.insert("lair".into(), lair.as_str().into());
        }
    }
}

pub fn take(record: &Value, place: Message, imported: &mut Imported) {
    let mut block = read(record);
    let name = block.name.clone();
    block.note_unread(imported);
    for field in ["variant", "_versions"].into_iter().filter(|field| record[field].is_array()) {
        imported.note_under(msg!("import-note-field", field = field), &name);
    }
    if record["legendaryGroup"].is_object() && record["lair"].is_null() {
        imported.note_under(msg!("import-note-field", field = "legendaryGroup"), &name);
    }
    let copy = &record["_copy"];
    if copy.is_null() {
        return imported.take(&name, place, block.template());
    }
    let mut removed = Vec::new();
    let mut is_whole = copy["_templates"].is_null() && copy["_trait"].is_null();
    for (field, edits) in copy["_mod"].as_object().into_iter().flatten() {
        for edit in one_or_more(edits) {
            is_whole &= apply_edit(field, edit, &mut block, &mut removed);
        }
    }
    if !is_whole {
        imported.note_under(msg!("import-note-copy"), &name);
    }
    match block.changes() {
        Ok(changes) => {
            let place = imported.place(place);
            imported.variants.push(Variant { base: text(&copy["name"]), changes, removed, place });
        }
        Err(cause) => imported.skip(&name, place, cause),
    }
}

/// One of a copy's changes to a list of powers. Tells whether it was applied.
fn apply_edit(field: &str, edit: &Value, block: &mut Block, removed: &mut Vec<String>) -> bool {
    let Some(&(_, part)) = PARTS.iter().find(|(own, _)| *own == field) else { return false };
    if !text(&edit["mode"]).ends_with("Arr") {
        return false;
    }
    for gone in [&edit["names"], &edit["replace"]].into_iter().flat_map(one_or_more) {
        removed.push(words(gone));
    }
    add_powers(one_or_more(&edit["items"]), part, block);
    !edit["replace"].is_object()
}

fn one_or_more(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

fn words(value: &Value) -> String {
    tidy(&plain(&text(value)))
}

fn read(record: &Value) -> Block {
    let hp = &record["hp"];
    let mut given_hp = [&hp["average"], &hp["formula"], &hp["special"], hp].into_iter().map(words);
    let mut block = Block {
        name: words(&record["name"]),
        hp: given_hp.find(|own| !own.is_empty()).unwrap_or_default(),
        hit_dice: text(&hp["formula"]),
        kind: kind(record),
        resistances: defences(&record["resist"], "resist"),
        immunities: defences(&record["immune"], "immune"),
        vulnerabilities: defences(&record["vulnerable"], "vulnerable"),
        condition_immunities: defences(&record["conditionImmune"], "conditionImmune"),
        ..Block::default()
    };
    add_figures(record, &mut block);
    add_speeds(&record["speed"], &mut block);
    for field in ["senses", "languages"] {
        let listed: Vec<_> = one_or_more(&record[field]).iter().map(words).collect();
        block.remarks.push(listed.join(", "));
    }
    for (field, part) in PARTS {
        add_powers(items(&record[field]), part, &mut block);
    }
    block.add_lair(&plain(record["lair"].as_str().unwrap_or_default()));
    for casting in items(&record["spellcasting"]) {
        let shown = PARTS.iter().find(|(field, _)| casting["displayAs"] == *field);
        let part = shown.map_or(Part::Traits, |&(_, part)| part);
        block.add_power(part, &words(&casting["name"]), &plain(&spell_list(casting)));
    }
    block.sheet.legendary_uses =
        bonus(&record["legendaryActions"]).and_then(|uses| uses.try_into().ok());
    block.set_legendary_uses(&prose_of(&record["legendaryHeader"]));
    block
}

fn add_figures(record: &Value, block: &mut Block) {
    for ability in SCORES {
        block.set_stat(ability, number(&record[ability]));
    }
    // The first is its usual one.
    let armour = one_or_more(&record["ac"]).first().unwrap_or(&Value::Null);
    let armour = armour.get("ac").or(armour.get("special")).unwrap_or(armour);
    block.set_figure("ac", &words(armour));
    let rating = block.figure(&text(record["cr"].get("cr").unwrap_or(&record["cr"])));
    block.set_stat("cr", rating);
    let initiative = &record["initiative"];
    let proficiency = rating.map(|rating| 2 + (rating.floor() - 1).max(0) / 4);
    let trained = bonus(&initiative["proficiency"]).zip(proficiency).map(|(times, bonus)| {
        Number::from(i64::from(times) * bonus + number(&record["dex"]).map_or(0, modifier_of))
    });
    block.set_initiative(number(initiative.get("initiative").unwrap_or(initiative)).or(trained));
    for (field, bonuses) in [("save", &mut block.sheet.saves), ("skill", &mut block.sheet.skills)] {
        for (name, value) in record[field].as_object().into_iter().flatten() {
            bonuses.extend(bonus(value).map(|value| (skill_key(name), value)));
        }
    }
}

fn add_speeds(speeds: &Value, block: &mut Block) {
    let feet = |speed: &Value| number(speed.get("number").unwrap_or(speed));
    block.set_stat("speed", feet(speeds.get("walk").unwrap_or(speeds)));
    let named = speeds.as_object().into_iter().flatten();
    let named = named.filter_map(|(name, speed)| Some(format!("{name} {} ft.", feet(speed)?)));
    block.remarks.push(named.collect::<Vec<_>>().join(", "));
}

fn kind(record: &Value) -> String {
    let size = |code: &Value| SIZES.into_iter().find(|size| *code == size[..1]);
    let sizes: Vec<_> = one_or_more(&record["size"]).iter().filter_map(size).collect();
    let kind = record["type"].get("type").unwrap_or(&record["type"]);
    let kind = text(kind["choose"].get(0).unwrap_or(kind));
    match size(&record["type"]["swarmSize"]) {
        Some(each) => format!("{} swarm of {each} {kind}s", sizes.join(" or ")),
        None => format!("{} {kind}", sizes.join(" or ")),
    }
}

/// As a stat block prints it. A group with a condition has its own list, under the same field.
fn defences(list: &Value, field: &str) -> String {
    let mut bare = Vec::new();
    let mut groups = Vec::new();
    for item in one_or_more(list) {
        if item.is_object() {
            let listed = defences(&item[field], field);
            let parts =
                [words(&item["special"]), words(&item["preNote"]), listed, words(&item["note"])];
            groups.push(tidy(&parts.join(" ")));
        } else {
            bare.push(words(item));
        }
    }
    let clauses = std::iter::once(bare.join(", ")).chain(groups).filter(|own| !own.is_empty());
    clauses.collect::<Vec<_>>().join("; ")
}

fn add_powers(powers: &[Value], part: Part, block: &mut Block) {
    for power in powers {
        block.add_power(part, &words(&power["name"]), &plain(&prose_of(&power["entries"])));
    }
}

/// Entries nest: a list holds items, each with a name and entries of its own.
fn prose_of(entry: &Value) -> String {
    match entry {
        Value::Array(entries) => entries.iter().map(prose_of).collect::<Vec<_>>().join("\n"),
        Value::Object(_) => {
            let fields = ["entry", "entries", "items", "rows"].map(|field| prose_of(&entry[field]));
            match text(&entry["name"]).trim_end_matches(['.', ':']) {
                "" => fields.concat(),
                name => format!("{name}. {}", fields.concat()),
            }
        }
        other => text(other),
    }
}

/// In the lines of a printed stat block.
fn spell_list(casting: &Value) -> String {
    let mut lines = vec![prose_of(&casting["headerEntries"])];
    let mut add_line = |field: &str, heading: String, spells: &Value| {
        let names = items(spells).iter().map(|spell| text(spell.get("entry").unwrap_or(spell)));
        let names: Vec<_> = names.collect();
        // The heading's own words name those that are hidden.
        if !names.is_empty() && !items(&casting["hidden"]).iter().any(|own| own == field) {
            lines.push(format!("{heading}: {}", names.join(", ")));
        }
    };
    add_line("constant", "Constant".into(), &casting["constant"]);
    add_line("will", "At will".into(), &casting["will"]);
    for (field, span) in
        [("daily", "day"), ("restLong", "long rest"), ("rest", "rest"), ("weekly", "week")]
    {
        for (uses, spells) in casting[field].as_object().into_iter().flatten() {
            let each = if uses.ends_with('e') { " each" } else { "" };
            add_line(field, format!("{}/{span}{each}", uses.trim_end_matches('e')), spells);
        }
    }
    for (level, known) in casting["spells"].as_object().into_iter().flatten() {
        add_line("spells", level_heading(level, bonus(&known["slots"])), &known["spells"]);
    }
    lines.push(prose_of(&casting["footerEntries"]));
    lines.join("\n")
}

fn level_heading(level: &str, slots: Option<i32>) -> String {
    let ending = match level {
        "0" => return "Cantrips (at will)".into(),
        "1" => "st",
        "2" => "nd",
        "3" => "rd",
        _ => "th",
    };
    match slots {
        Some(1) => format!("{level}{ending} level (1 slot)"),
        Some(slots) => format!("{level}{ending} level ({slots} slots)"),
        None => format!("{level}{ending} level"),
    }
}
