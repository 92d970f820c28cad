//! A field of a sheet in a form: how it is shown, and how what is typed goes back.

use serde_json::{Value, json};

use crate::command::{Coins, Refusal, read_whole};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Field, Input};
use crate::store::library::layout::{FieldKind, SheetField};
use crate::text::Text;

impl SheetField {
    pub fn label(&self) -> Arg {
        Arg::term("field", &self.label)
    }

    /// The last part of its path: `dc` for `save.dc`.
    pub fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub fn field(&'static self, item: &Value, ruleset: Ruleset, text: &Text) -> Field {
        let mut shown = self.text(item);
        let input = match &self.kind {
            FieldKind::Whole | FieldKind::Dice | FieldKind::DiceWithPoints => Input::Number,
            FieldKind::Coins => {
                shown = Coins::parse(&shown).map_or(shown, |coins| text.say(&coins.label()));
                Input::Number
            }
            FieldKind::Toggle | FieldKind::Star | FieldKind::Member(_) => Input::Toggle,
            FieldKind::Word(kind) | FieldKind::Name(kind) => {
                let spoken = text.show(&Arg::term(kind, &shown));
                if ruleset.canonical(kind, &spoken) == Some(&shown) {
                    shown = spoken;
                }
                Input::Name(kind)
            }
            FieldKind::Text | FieldKind::Title | FieldKind::Damage => Input::Text,
        };
        Field::new(&self.label, input).holding(shown)
    }

    /// What an item is called, if this is its first field.
    pub fn title(&'static self, item: &Value) -> Arg {
        let name = self.text(item);
        match &self.kind {
            FieldKind::Word(kind) | FieldKind::Name(kind) => Arg::term(kind, &name),
            _ if item["sample"] == true => Arg::term("action", &name),
            _ => name.into(),
        }
    }

    /// Its part of an item's line on the sheet, if it holds anything.
    pub fn figure(&'static self, item: &Value) -> Option<Arg> {
        let value = Some(self.text(item)).filter(|value| !value.is_empty())?;
        Some(match &self.kind {
            FieldKind::Text | FieldKind::Title => return None,
            FieldKind::Toggle | FieldKind::Star | FieldKind::Member(_) => self.label(),
            FieldKind::Word(kind) | FieldKind::Name(kind) => Arg::term(kind, &value),
            FieldKind::Damage => value.into(),
            _ => msg!("card-stat", name = self.label(), value = value).into(),
        })
    }

    fn text(&self, item: &Value) -> String {
        let value = self.value(item);
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let yes = |is_set| if is_set { "yes".to_owned() } else { String::new() };
        match (&self.kind, value) {
            (_, Value::Null) => String::new(),
            (FieldKind::Title, value) => plain(value).trim_end_matches('*').to_owned(),
            (FieldKind::Star, value) => yes(plain(value).ends_with('*')),
            (FieldKind::Toggle, value) => yes(*value == true),
            (FieldKind::Member(word), Value::Array(words)) => yes(words.contains(&json!(word))),
            (FieldKind::Damage, Value::Array(parts)) => {
                let part = |part: &Value| format!("{} {}", plain(&part[0]), plain(&part[1]));
                parts.iter().map(|own| part(own).trim().to_owned()).collect::<Vec<_>>().join(", ")
            }
            (_, value) => plain(value),
        }
    }

    /// Puts what was typed for it into an item. An empty field leaves a null.
    pub fn write(&self, item: &mut Value, typed: &str, ruleset: Ruleset) -> Result<(), Refusal> {
        let value = self.path.split('.').fold(item, part_of);
        *value = match &self.kind {
            FieldKind::Member(word) => {
                let others = value.as_array().into_iter().flatten().filter(|own| *own != word);
                others.cloned().chain((!typed.is_empty()).then(|| json!(word))).collect()
            }
            // The name's own field comes first, and a star typed there counts too.
            FieldKind::Star => match value.as_str() {
                Some(name) if !typed.is_empty() && !name.ends_with('*') => {
                    json!(format!("{name}*"))
                }
                _ => value.take(),
            },
            _ if typed.is_empty() => Value::Null,
            FieldKind::Text | FieldKind::Title => json!(typed),
            FieldKind::Coins => json!(Coins::read(typed)?),
            FieldKind::Whole => json!(read_whole(typed, -limits::NUMBER, limits::NUMBER)?),
            FieldKind::Dice => json!(Dice::parse(typed)?),
            FieldKind::DiceWithPoints => json!(Dice::parse_with_points(typed)?),
            FieldKind::Name(kind) => json!(ruleset.spelling(kind, typed)),
            FieldKind::Toggle => json!(true),
            FieldKind::Word(kind) => json!(ruleset.spelling(kind, &typed.to_lowercase())),
            FieldKind::Damage => {
                typed.split(',').map(|part| damage(part, ruleset)).collect::<Result<_, _>>()?
            }
        };
        Ok(())
    }
}

fn damage(part: &str, ruleset: Ruleset) -> Result<Value, Refusal> {
    let amount = part.trim().trim_end_matches(char::is_alphabetic);
    let kind = ruleset.spelling("damage", &part.trim()[amount.len()..].to_lowercase());
    Ok(json!([Dice::parse(amount)?, kind]))
}

/// A field or a place of a value, made if it is not there.
fn part_of<'a>(value: &'a mut Value, step: &str) -> &'a mut Value {
    let Ok(place) = step.parse::<usize>() else {
        if !value.is_object() {
            *value = json!({});
        }
        return &mut value[step];
    };
    let mut items = value.as_array().cloned().unwrap_or_default();
    items.resize(items.len().max(place + 1), Value::Null);
    *value = items.into();
    &mut value[place]
}

/// Takes out all that is empty, and tells whether anything is left.
pub fn prune(value: &mut Value) -> bool {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| prune(field));
            !fields.is_empty()
        }
        Value::Array(items) => items.iter().any(|item| !item.is_null()),
        other => !other.is_null(),
    }
}
