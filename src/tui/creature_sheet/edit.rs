//! One change to a sheet, and what it does to an entry of the library.

use serde_json::Value;

use super::Part;
use crate::command::{Pairs, Refusal, Words, read_number, read_total, read_whole, refuse};
use crate::dice::Dice;
use crate::limits;
use crate::message::msg;
use crate::rules::Ruleset;
use crate::rules::kit::Template;
use crate::rules::read_sheet;
use crate::rules::shared::add::{specimen, template_of};
use crate::rules::shared::revise::{replace_part, sheet_json};
use crate::store::library::layout::Layout;
use crate::world::Side;

#[derive(Clone, Debug)]
pub enum Edit {
    /// What a row now holds. Emptied, a stat or a pool goes.
    Row(Part, String),
    /// An item of a list. A null is no item: the one is new, or the other is deleted.
    Item { list: &'static str, place: usize, was: Value, now: Value },
}

/// The name of one of the layout's own fields, and the value that this text gives it.
pub fn field_value(
    ruleset: Ruleset,
    place: usize,
    typed: &str,
) -> Result<(&'static str, Value), Refusal> {
    let Some(field) = Layout::of(ruleset).and_then(|layout| layout.fields.get(place)) else {
        refuse!("library-error-fields")
    };
    let mut holder = Value::Null;
    field.write(&mut holder, typed, ruleset)?;
    Ok((&field.path, field.value(&holder).clone()))
}

impl Edit {
    pub fn applied_to(&self, old: &Template, ruleset: Ruleset) -> Result<Template, Refusal> {
        let (part, text) = match self {
            Self::Row(part, text) => (part, text.as_str()),
            Self::Item { list, place, now, .. } => {
                return with_part(old, ruleset, list, Some(*place), now.clone());
            }
        };
        let given = Some(text).filter(|text| !text.is_empty());
        let mut entry = old.clone();
        match part {
            Part::Name => entry.name = text.to_owned(),
            Part::FrenchName if text.is_empty() => drop(entry.names.remove("fr")),
            Part::FrenchName => drop(entry.names.insert("fr".to_owned(), text.to_owned())),
            Part::MaxHp => entry.hp = given.map(Dice::parse).transpose()?,
            Part::Hp => {
                let now = given.map(|now| read_whole(now, -limits::NUMBER, limits::NUMBER));
                entry.hp_now = now.transpose()?;
            }
            Part::Side => entry.side = Side::from_word(text).unwrap_or(old.side),
            Part::Note => entry.note = text.to_owned(),
            Part::PoolMax(key) if text.is_empty() => drop(entry.pools.remove(key)),
            Part::PoolMax(key) => drop(entry.pools.insert(key.clone(), read_total(text, 0)?)),
            Part::Stat(key) | Part::Flag(key) if text.is_empty() => drop(entry.stats.remove(key)),
            Part::Flag(key) => drop(entry.stats.insert(key.clone(), 1.into())),
            Part::Stat(key) if old.stats.contains_key(key) => {
                entry.stats.insert(key.clone(), read_number(text)?);
            }
            Part::Stat(key) => return with_pairs(old, ruleset, &vec![(key.clone(), text.into())]),
            Part::More => return with_pairs(old, ruleset, &pairs(text)?),
            &Part::Field(place) => {
                let (name, value) = field_value(ruleset, place, text)?;
                return with_part(old, ruleset, name, None, value);
            }
            Part::Hidden | Part::PoolLeft(_) | Part::NewPool | Part::Item { .. } => {}
        }
        Ok(entry)
    }
}

fn with_part(
    old: &Template,
    ruleset: Ruleset,
    part: &str,
    place: Option<usize>,
    value: Value,
) -> Result<Template, Refusal> {
    let mut sheet = sheet_json(ruleset, old.sheet.as_ref());
    replace_part(&mut sheet, part, place, value)?;
    let sheet = read_sheet(&sheet).map_err(|_| msg!("library-error-fields"))?;
    Ok(Template { sheet: Some(sheet), ..old.clone() })
}

/// Only the rules know whether a key is a stat, a pool or a part of the sheet.
fn with_pairs(old: &Template, ruleset: Ruleset, pairs: &Pairs) -> Result<Template, Refusal> {
    let is_elsewhere = |(key, _): &&(String, String)| ruleset.canonical("key", key).is_some();
    if let Some((key, _)) = pairs.iter().find(is_elsewhere) {
        refuse!("sheet-error-own-row", key = key);
    }
    let (game, id) = specimen(ruleset, old, pairs)?;
    let Template { stats, pools, .. } = template_of(&game, id);
    let sheet = game.base().present_sheet(&game, id);
    Ok(Template { stats, pools, sheet, ..old.clone() })
}

fn pairs(typed: &str) -> Result<Pairs, Refusal> {
    let mut words = Words::new(typed);
    let mut pairs = Pairs::new();
    while let Some(key) = words.take()? {
        let Some(value) = words.take()? else { refuse!("error-field-empty", field = key.text) };
        pairs.push((key.text, value.text));
    }
    Ok(pairs)
}
