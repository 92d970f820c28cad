//! JSON, to the reader of the tool that wrote it.

use std::path::Path;

use serde_json::Value;

use super::obsidian::{statblock, tracker};
use super::{fivetools, initiative, open5e, srd, srd52, text, unwrapped};
use crate::command::refuse;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::store::import::grid::Excess;
use crate::store::import::source::bytes_of;
use crate::store::import::{Imported, delimited, foreign};
use crate::store::{file_fault, shown, stem};

/// The fields under which tools keep their list of stat blocks.
const HOLDERS: [&str; 5] = ["results", "records", "monster", "monsters", "creatures"];

/// A spreadsheet's title may start with a bracket too, and a note with a link or a frame.
pub fn is_json(text: &str) -> bool {
    // A comment is no JSON, but the fault to name is then that one.
    let text = text.trim_start();
    let text =
        text.strip_prefix("//").and_then(|rest| rest.split_once('\n')).map_or(text, |own| own.1);
    let rest = text.strip_prefix(['[', '{']).filter(|_| !text.starts_with("{{"));
    rest.is_some_and(|rest| !rest.trim_start_matches(['[', '!']).starts_with(char::is_alphabetic))
}

/// Takes one document, or one on each line.
pub fn read(text: &str, path: Option<&Path>, imported: &mut Imported) -> Result<(), Message> {
    let mut records = Vec::new();
    for mut document in documents(text)? {
        foreign::refuse_record(&document)?;
        if document["next"].is_string() {
            imported.note(msg!("import-note-page"));
        }
        if tracker::is_its(&document) {
            tracker::read(&document, imported)?;
            continue;
        }
        fivetools::note_other_lists(&document, imported);
        fivetools::join_lairs(&mut document);
        records.extend(records_of(document));
        if records.len() > limits::ENTRIES {
            return Err(Excess::Rows.into());
        }
    }
    if records.iter().any(open5e::is_creature_row) {
        if !records.iter().any(open5e::is_power_row) {
            records.extend(sister_rows(path, imported)?);
        }
        records = open5e::joined(records);
    } else if records.iter().any(open5e::is_power_row) {
        refuse!("import-error-sister");
    }
    let bare = |mut record: Value| record.get_mut("fields").map(Value::take).unwrap_or(record);
    let records: Vec<_> = records.into_iter().map(bare).collect();
    expect_stat_blocks(&records)?;
    let mut encounters = Vec::new();
    for (place, record) in records.into_iter().enumerate() {
        let place = msg!("import-entry", number = place + 1);
        if initiative::is_encounter(&record) {
            encounters.push((record, place));
        } else {
            take(&record, place, imported);
        }
    }
    for (record, place) in encounters {
        initiative::read_encounter(&record, &place, imported);
    }
    Ok(())
}

fn documents(text: &str) -> Result<Vec<Value>, Message> {
    // Every value follows one of these signs, in a string too, since that may hold more JSON.
    if text.bytes().filter(|sign| b",[{".contains(sign)).count() > limits::IMPORT_VALUES {
        return Err(Excess::Values.into());
    }
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    let mut documents = Vec::new();
    for document in serde_json::Deserializer::from_str(&text).into_iter() {
        documents.push(document.map_err(|fault| {
            let line = fault.line();
            let column = fault.column();
            msg!("import-error-json", line = line, column = column, cut = fault.is_eof())
        })?);
        if documents.len() > limits::ENTRIES {
            return Err(Excess::Rows.into());
        }
    }
    Ok(documents)
}

/// The stat blocks, out of whatever holds them.
fn records_of(mut document: Value) -> Vec<Value> {
    let holder = HOLDERS.into_iter().find(|holder| document[holder].is_array());
    let list = match holder.map(|holder| document[holder].take()).unwrap_or(document) {
        Value::Array(list) => list,
        Value::Object(export) if initiative::is_export(&export) => initiative::exported(export),
        single => vec![single],
    };
    // Fantasy Statblocks lists each beside its name.
    let bare = |mut record: Value| match record[0].is_string() && record[1].is_object() {
        true => record[1].take(),
        false => unwrapped(record),
    };
    list.into_iter().map(bare).collect()
}

/// The actions and traits that Open5e keeps in the files beside its creatures.
fn sister_rows(path: Option<&Path>, imported: &mut Imported) -> Result<Vec<Value>, Message> {
    let mut rows = Vec::new();
    for sister in open5e::SISTERS {
        let renamed = path.map(|path| stem(path).replace("Creature", sister));
        let names = renamed.filter(|name| name.contains(sister)).into_iter().chain([sister.into()]);
        let mut paths = names.filter_map(|name| Some(path?.with_file_name(name + ".json")));
        let Some(path) = paths.find(|path| path.is_file()) else {
            imported.note_under(msg!("import-note-sisters"), format!("{sister}.json"));
            continue;
        };
        let bytes = bytes_of(&path).map_err(|fault| file_fault(&path, &fault))?;
        let documents =
            bytes.and_then(|bytes| delimited::text_of(&bytes)).and_then(|text| documents(&text));
        let documents =
            documents.map_err(|cause| msg!("import-at", place = shown(&path), cause = cause))?;
        rows.extend(documents.into_iter().flat_map(records_of).filter(open5e::is_power_row));
    }
    Ok(rows)
}

/// Refuses another tool's JSON, in which each creature would only seem to lack its HP.
fn expect_stat_blocks(records: &[Value]) -> Result<(), Message> {
    const SIGNS: &str = "hp HP hit_points ac AC armor_class StatBlock Combatants _copy extends";
    const SHOWN: usize = 8;
    for record in records {
        foreign::refuse_record(record)?;
        if text_length(record) as u64 > limits::ENTRY_MB << 20 {
            return Err(Excess::RowLength.into());
        }
    }
    let has =
        |fields: &str, record: &Value| fields.split(' ').any(|field| !record[field].is_null());
    let Some(first) = records.first() else { return Ok(()) };
    if !records.iter().any(|record| has("name Name StatBlock Combatants", record)) {
        refuse!("import-error-other-json");
    }
    if !records.iter().any(|record| has(SIGNS, record) || srd52::is_its(record)) {
        let fields = first.as_object().into_iter().flatten().take(SHOWN);
        let fields = fields.map(|(field, _)| field.chars().take(30).collect::<String>());
        refuse!("import-error-unknown-json", seen = Arg::list(fields));
    }
    Ok(())
}

fn take(record: &Value, place: Message, imported: &mut Imported) {
    let block = if !record.is_object() {
        return imported.skip("", place, msg!("import-why-no-block"));
    } else if initiative::is_its(record) {
        let block = initiative::read(record);
        if record.get("StatBlock").unwrap_or(record)["InitiativeAdvantage"] == true {
            imported.note_under(msg!("import-note-initiative-advantage"), &block.name);
        }
        block
    } else if open5e::is_its(record) {
        open5e::read(record)
    } else if srd52::is_its(record) {
        srd52::read(record)
    } else if fivetools::is_its(record) {
        return fivetools::take(record, place, imported);
    } else if srd::is_its(record) {
        srd::read(record)
    } else {
        return statblock::take(record, &text(&record["name"]), place, imported);
    };
    block.hand_to(imported, place);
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
