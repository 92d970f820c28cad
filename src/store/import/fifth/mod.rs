//! Fifth-edition stat blocks from the JSON of other tools.

mod block;
pub mod columns;
mod defences;
mod filling;
mod initiative;
mod kind;
mod open5e;
mod prose;
mod spellcasting;
mod srd;
mod srd52;
pub mod tally;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::cell::Numeral;
use super::grid::Excess;
use super::{Imported, tidy};
use crate::command::refuse;
use crate::limits;
use crate::message::{Message, msg};
use crate::number::Number;

/// A spreadsheet's title may start with a bracket too, but a word follows it.
pub fn is_json(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix(['[', '{']);
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

/// Takes one document, or one on each line.
pub fn read(mut text: String, imported: &mut Imported) -> Result<(), Message> {
    // Every value follows one of these signs, in a string too, since that may hold more JSON.
    if text.bytes().filter(|sign| b",[{".contains(sign)).count() > limits::IMPORT_VALUES {
        return Err(Excess::Values.into());
    }
    let mut records = Vec::new();
    let mut is_a_page = false;
    text = text.replace(['\u{a0}', '\u{202f}'], " ");
    for document in serde_json::Deserializer::from_str(&text).into_iter() {
        let document: Value = document.map_err(|fault| {
            let line = fault.line();
            let column = fault.column();
            msg!("import-error-json", line = line, column = column, cut = fault.is_eof())
        })?;
        is_a_page |= document["next"].is_string();
        records.extend(records_of(document));
        if records.len() > limits::ENTRIES {
            return Err(Excess::Rows.into());
        }
    }
    drop(text);
    if records.iter().any(open5e::is_creature_row) {
        for sister in open5e::SISTERS {
            let text = imported.sister("Creature", sister)?.unwrap_or_default();
            let rows: Vec<Value> = serde_json::from_str(&text).unwrap_or_default();
            records.extend(rows.into_iter().filter(open5e::is_power_row));
        }
        records = open5e::joined(records);
    }
    if is_a_page {
        imported.note(msg!("import-note-page"));
    }
    let is_named = |record: &Value| {
        [&record["name"], &record["Name"], &record["StatBlock"]] != [&Value::Null; 3]
    };
    if !records.is_empty() && !records.iter().any(is_named) {
        refuse!("import-error-other-json");
    }
    for (place, record) in records.into_iter().enumerate() {
        if text_length(&record) as u64 > limits::ENTRY_MB << 20 {
            return Err(Excess::RowLength.into());
        }
        let block = if initiative::is_its(&record) {
            initiative::read(&record)
        } else if open5e::is_its(&record) {
            open5e::read(&record)
        } else if srd52::is_its(&record) {
            srd52::read(&record)
        } else {
            srd::read(&record)
        };
        let name = block.name.clone();
        let creature = match record.is_object() {
            true => block.template(),
            false => Err(msg!("import-why-no-block")),
        };
        imported.take(&name, msg!("import-entry", number = place + 1), creature);
    }
    Ok(())
}

/// About how long it would be in writing.
fn text_length(value: &Value) -> usize {
    2 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(text_length).sum(),
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| name.len() + text_length(value)).sum()
        }
        _ => 0,
    }
}

/// The stat blocks, out of whatever holds them.
fn records_of(mut document: Value) -> Vec<Value> {
    let holder = if document["records"].is_array() { "records" } else { "results" };
    let list = match document.get_mut(holder).map(Value::take).unwrap_or(document) {
        Value::Array(list) => list,
        Value::Object(export) if initiative::is_export(&export) => initiative::exported(export),
        single => vec![single],
    };
    let bare = |mut record: Value| match open5e::is_creature_row(&record) {
        true => record,
        false => record.get_mut("fields").map(Value::take).unwrap_or(record),
    };
    list.into_iter().map(unwrapped).map(bare).collect()
}

/// The JSON inside a string, or the value as it is.
fn unwrapped(value: Value) -> Value {
    value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(value)
}

/// A string or a number, and else nothing.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => tidy(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn number(value: &Value) -> Option<Number> {
    match value
        .as_f64()
        .map(|number| Numeral::Sure(Number::from_f64(number)))
        .or_else(|| Numeral::read(&text(value)))?
    {
        Numeral::Sure(number) | Numeral::Either { thousands: number, .. } => Some(number),
    }
}

fn bonus(value: &Value) -> Option<i32> {
    number(value)?.whole()?.try_into().ok()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A list of words or of named things as one text, or the text that is there instead.
fn listed(value: &Value, separator: &str) -> String {
    let words = items(value).iter().map(|item| text(item.get("name").unwrap_or(item)));
    words.collect::<Vec<_>>().join(separator) + &text(value)
}
