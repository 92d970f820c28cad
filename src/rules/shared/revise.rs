//! The commands behind the sheet screen: one part of a ruleset's sheet, and taking a stat away.
//! A sheet is handled as JSON, so that they serve every ruleset.

use serde_json::{Value, json};

use crate::command::{Kind, Refusal, closest, command, refuse};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::kit::{Event, Handler, Outcome, Tx};
use crate::rules::{Ruleset, Sheet, read_sheet};
use crate::world::CreatureId;

command! {
    pub struct Revise("revise") {
        who: CreatureId = arg(Kind::AnyCreature),
        part: String = arg(Kind::Name("part")),
        /// A place in a list, from 1, or 0 for the whole part.
        place as "n": i64 = arg(Kind::COUNT),
        value as "json": String = arg(Kind::Text),
    }

    pub struct Unset("unset") {
        who: CreatureId = arg(Kind::AnyCreature),
        stat: String = arg(Kind::Name("key")),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(revise), Handler::of(unset)]
}

/// A sheet's fields, under the name of its ruleset.
pub fn sheet_json(ruleset: Ruleset, sheet: Option<&Sheet>) -> Value {
    sheet.map_or_else(|| json!({ format!("{ruleset:?}"): {} }), |sheet| json!(sheet))
}

/// Puts a value in a part of a sheet, or at a place in it. A null takes away what is there, and a
/// place past the end adds to the list.
pub fn replace_part(
    sheet: &mut Value,
    part: &str,
    place: Option<usize>,
    value: Value,
) -> Result<(), Refusal> {
    let tagged = sheet.as_object_mut().and_then(|tagged| tagged.values_mut().next());
    let Some(fields) = tagged.and_then(Value::as_object_mut) else { return Ok(()) };
    let old = fields.remove(part);
    let Some(place) = place else {
        fields.extend((!value.is_null()).then(|| (part.to_owned(), value)));
        return Ok(());
    };
    let mut list = if let Some(Value::Array(list)) = old { list } else { Vec::new() };
    match (place < list.len(), value) {
        (true, Value::Null) => drop(list.remove(place)),
        (true, value) => list[place] = value,
        (false, Value::Null) => refuse!("error-no-such-place", part = part, count = list.len()),
        (false, _) if list.len() >= limits::LIST => {
            refuse!("error-part-limit", part = Arg::term("list", part), limit = limits::LIST)
        }
        (false, value) => list.push(value),
    }
    fields.insert(part.to_owned(), list.into());
    Ok(())
}

fn revise(tx: &mut Tx, Revise { who: id, part, place, value }: Revise) -> Outcome {
    let fault = |cause: String| msg!("error-revise", cause = cause);
    let mut sheet = sheet_json(*tx.ruleset, tx.base().present_sheet(tx, id).as_ref());
    let place = (place as usize).checked_sub(1);
    let value = serde_json::from_str(&value).map_err(|cause| fault(cause.to_string()))?;
    replace_part(&mut sheet, &part, place, value)?;
    let sheet = read_sheet(&sheet).map_err(|cause| fault(cause.to_string()))?;
    tx.log_secret(msg!("log-revised", who = tx.who(id), part = Arg::term("list", &part)));
    tx.base().equip(tx, id, &sheet)?;
    tx.emit(Event::Changed(id))
}

fn unset(tx: &mut Tx, Unset { who: id, stat: typed }: Unset) -> Outcome {
    let stat = tx.stat_key(id, &typed);
    let pool = tx.pool_key(id, &typed);
    let name = if tx.base_stat(id, &stat).is_some() {
        tx.stats.edit(id).remove(&stat);
        Arg::term("stat", &stat)
    } else if tx.pool(id, &pool).is_some() {
        tx.pools.edit(id).remove(&pool);
        Arg::term("pool", &pool)
    } else {
        let own = tx.stats.get(&id).into_iter().flat_map(|stats| stats.keys());
        let near = closest(&typed, own.map(String::as_str));
        refuse!("error-nothing-to-unset", who = tx.who(id), name = typed, near = near)
    };
    tx.log_secret(msg!("log-unset", who = tx.who(id), name = name));
    tx.emit(Event::Changed(id))
}
