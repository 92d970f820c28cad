//! A field of a sheet in a form: how it is shown, and how what is typed goes back.

use serde_json::{Value, json};

use crate::command::{Refusal, read_whole};
use crate::dice::Dice;
use crate::limits;
use crate::message::Arg;
use crate::rules::Ruleset;
use crate::rules::kit::{Field, Filled, Input};
use crate::store::library::layout::{FieldKind, SheetField};

impl SheetField {
    pub fn label(&self) -> Arg {
        Arg::term("field", &self.label)
    }

    /// The last part of its path: `dc` for `save.dc`.
    pub fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub fn field(&self, item: &Value) -> Field {
        let input = match self.kind {
            FieldKind::Whole | FieldKind::Dice | FieldKind::DiceWithPoints => Input::Number,
            FieldKind::Toggle | FieldKind::Member(_) => Input::Toggle,
            FieldKind::Text | FieldKind::Word(_) | FieldKind::Name(_) | FieldKind::Damage => {
                Input::Text
            }
        };
        Field::new(&self.label, input).holding(self.text(item))
    }

    pub fn text(&self, item: &Value) -> String {
        let value = self.value(item);
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let yes = |is_set| if is_set { "yes".to_owned() } else { String::new() };
        match (&self.kind, value) {
            (_, Value::Null) => String::new(),
            (FieldKind::Toggle, value) => yes(*value == true),
            (FieldKind::Member(word), Value::Array(words)) => yes(words.contains(&json!(word))),
            (FieldKind::Damage, Value::Array(parts)) => {
                let part = |part: &Value| format!("{} {}", plain(&part[0]), plain(&part[1]));
                parts.iter().map(|own| part(own).trim().to_owned()).collect::<Vec<_>>().join(", ")
            }
            (_, value) => plain(value),
        }
    }

    /// Puts what the form holds for it into an item. An empty field leaves a null.
    pub fn write(
        &self,
        item: &mut Value,
        filled: &Filled,
        ruleset: Ruleset,
    ) -> Result<(), Refusal> {
        let typed = filled.get(&self.label);
        let value = self.path.split('.').fold(item, part_of);
        *value = match &self.kind {
            FieldKind::Member(word) => {
                let others = value.as_array().into_iter().flatten().filter(|own| *own != word);
                others.cloned().chain((!typed.is_empty()).then(|| json!(word))).collect()
            }
            _ if typed.is_empty() => Value::Null,
            FieldKind::Text => json!(typed),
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
