//! One creature laid over another: what it gives wins, and what it lacks stays.

use serde_json::{Map, Value, json};

use super::fifth::filling::modifier_of;
use super::fifth::playable::has_multiattack;
use crate::command::{fold, same_name};
use crate::message::{Message, msg};
use crate::rules::kit::Template;
use crate::rules::{Ruleset, Sheet, SheetFault, fifth, read_sheet};
use crate::world::Side;

/// A foe may be one only by default, so that side leaves the old one as it is.
pub fn overlay(old: &Template, new: &Template, ruleset: Ruleset) -> Result<Template, Message> {
    let mut merged = Template { name: new.name.clone(), imported: None, ..old.clone() };
    merged.names.extend(new.names.clone());
    if new.side != Side::Foe {
        merged.side = new.side;
    }
    if new.hp.is_some() {
        merged.hp = new.hp.clone();
        merged.hp_now = new.hp_now;
    }
    merged.hp_roll = new.hp_roll.clone().or(merged.hp_roll);
    // A pool may be given as a stat, and under another spelling.
    let is_given =
        |key: &String| new.stats.keys().chain(new.pools.keys()).any(|own| same_name(own, key));
    merged.stats.retain(|key, _| !is_given(key));
    merged.pools.retain(|key, _| !is_given(key));
    merged.pools_now.retain(|key, _| !is_given(key));
    merged.stats.extend(new.stats.clone());
    merged.pools.extend(new.pools.clone());
    merged.pools_now.extend(new.pools_now.clone());
    if ruleset == Ruleset::Fifth {
        count_dexterity_once(&mut merged, old, new);
    }
    merged.note = note(old, new);
    merged.sheet = match (&old.sheet, &new.sheet) {
        (Some(old), Some(new)) => {
            Some(sheet(old, new).map_err(|fault| msg!("error-encode", cause = fault.to_string()))?)
        }
        (old, new) => new.clone().or(old.clone()),
    };
    Ok(merged)
}

/// An initiative that came with no Dexterity is the whole bonus, and the rules add Dexterity.
fn count_dexterity_once(merged: &mut Template, old: &Template, new: &Template) {
    let giver = if new.stats.contains_key("initiative") { new } else { old };
    let dexterity = merged.stats.get("dex").copied().filter(|_| !giver.stats.contains_key("dex"));
    if let Some((bonus, dexterity)) = merged.stats.get_mut("initiative").zip(dexterity) {
        *bonus = *bonus - modifier_of(dexterity).into();
    }
}

/// A stat block's note holds its speeds and senses, which a row's remark must not push out.
fn note(old: &Template, new: &Template) -> String {
    let is_stat_block = |entry: &Template| match &entry.sheet {
        Some(Sheet::Fifth(sheet)) => sheet.powers().any(|power| !power.text.is_empty()),
        _ => false,
    };
    if new.note.is_empty() {
        old.note.clone()
    } else if old.note.is_empty() || !is_stat_block(old) || is_stat_block(new) {
        new.note.clone()
    } else if old.note.contains(&new.note) {
        old.note.clone()
    } else {
        format!("{}; {}", old.note, new.note)
    }
}

/// Sheets are merged as data, so that a field that one gains needs nothing here.
fn sheet(old: &Sheet, new: &Sheet) -> Result<Sheet, SheetFault> {
    let (Sheet::Fifth(old), Sheet::Fifth(new)) = (old, new) else { return Ok(new.clone()) };
    let mut fields = fields_of(old);
    let given = fields_of(new);
    // A Multiattack is one whole, of which half must not stay.
    if has_multiattack(new) {
        fields.retain(|field, _| !field.starts_with("multiattack"));
    }
    let powers = given.values().filter_map(Value::as_array).flatten();
    let texts: Vec<_> = powers.filter_map(|power| power["text"].as_str().map(fold)).collect();
    for (field, value) in &mut fields {
        // The same power under another name, or in another list, is not kept twice.
        let listed = given.get(field).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        let has_moved = |power: &Value| {
            power["text"].as_str().is_some_and(|text| texts.contains(&fold(text)))
                && !listed.iter().any(|own| is_same_item(own, power))
        };
        value.as_array_mut().into_iter().for_each(|items| items.retain(|item| !has_moved(item)));
    }
    for (field, value) in given {
        match (fields.get_mut(&field), value) {
            (Some(Value::Array(kept)), Value::Array(items)) => merge_lists(kept, items),
            (Some(Value::Object(kept)), Value::Object(items)) => kept.extend(items),
            (_, value) => drop(fields.insert(field, value)),
        }
    }
    read_sheet(&json!({ "Fifth": fields }))
}

fn fields_of(sheet: &fifth::Sheet) -> Map<String, Value> {
    if let Value::Object(fields) = json!(sheet) { fields } else { Map::new() }
}

fn merge_lists(kept: &mut Vec<Value>, items: Vec<Value>) {
    let mut is_met = vec![false; kept.len()];
    for item in items {
        let same =
            (0..is_met.len()).find(|&place| !is_met[place] && is_same_item(&kept[place], &item));
        let Some(place) = same else {
            kept.push(item);
            continue;
        };
        is_met[place] = true;
        match (&mut kept[place], item) {
            // Bare figures, as from a spreadsheet, leave the rest of a power as it is.
            (Value::Object(power), Value::Object(figures))
                if power.contains_key("text") && !figures.contains_key("text") =>
            {
                power.extend(figures);
            }
            (old, item) => *old = item,
        }
    }
}

/// An item is a word, a power or a spell with a name, or a pair that starts with one.
fn is_same_item(one: &Value, other: &Value) -> bool {
    fn name(item: &Value) -> Option<&str> {
        [item, &item["name"], &item["spell"], &item[0]].into_iter().find_map(Value::as_str)
    }
    name(one).zip(name(other)).map_or(one == other, |(one, other)| same_name(one, other))
}

/// Less some powers, and whatever calls for them.
pub fn without_powers(creature: &Template, names: &[String]) -> Template {
    let mut creature = creature.clone();
    let Some(Sheet::Fifth(sheet)) = &mut creature.sheet else { return creature };
    // The name that is given still has its limit in brackets.
    let is_gone = |name: &String| {
        let mut forms = names.iter().flat_map(|own| [own, own.split('(').next().unwrap_or(own)]);
        forms.any(|own| same_name(own, name))
    };
    for list in [
        &mut sheet.actions,
        &mut sheet.reactions,
        &mut sheet.legendary,
        &mut sheet.lair,
        &mut sheet.traits,
    ] {
        list.retain(|power| {
            !power.action.iter().chain(&power.choice_of).chain([&power.name]).any(is_gone)
        });
    }
    sheet.innate.retain(|innate| !innate.power.as_ref().is_some_and(is_gone));
    let steps = sheet.multiattacks.iter().flatten().flat_map(|step| &step.of);
    let mut called = sheet.multiattack.iter().map(|(name, _)| name).chain(steps);
    if is_gone(&"Multiattack".to_owned()) || called.any(is_gone) {
        sheet.multiattack.clear();
        sheet.multiattacks.clear();
    }
    creature
}
