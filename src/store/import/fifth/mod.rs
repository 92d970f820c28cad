//! Fifth-edition stat blocks from other tools and from print. Each format fills a `Block`.

pub mod attack_columns;
mod block;
pub mod columns;
mod defences;
pub mod filling;
mod fivetools;
mod initiative;
pub mod json;
mod kind;
pub mod obsidian;
pub mod open5e;
pub mod page;
pub mod playable;
mod prose;
mod spellcasting;
mod srd;
mod srd52;
pub mod tags;
pub mod tally;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::cell::Numeral;
use super::tidy;
use crate::number::Number;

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
