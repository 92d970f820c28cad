//! JSON back to a sheet. `serde_json` gives its faults only as English, and a form has to know
//! which field is missing, so this hands serde the same values with a fault of its own.
//! Use it for every sheet: each other reader would have all their fields compiled once more.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::rules::Sheet;

#[derive(Debug, PartialEq)]
pub enum SheetFault {
    MissingField(&'static str),
    /// In serde's English.
    Other(String),
}

pub fn read_sheet(json: &Value) -> Result<Sheet, SheetFault> {
    Sheet::deserialize(Part(json))
}

impl de::Error for SheetFault {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Other(cause.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::MissingField(field)
    }
}

impl std::error::Error for SheetFault {}

impl fmt::Display for SheetFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MissingField(field) => write!(out, "missing field `{field}`"),
            Self::Other(cause) => out.write_str(cause),
        }
    }
}

struct Part<'a>(&'a Value);

fn entries(
    fields: &Map<String, Value>,
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Part<'_>)>, SheetFault> {
    MapDeserializer::new(fields.iter().map(|(name, value)| (name.as_str(), Part(value))))
}

impl<'a> IntoDeserializer<'a, SheetFault> for Part<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Part<'a> {
    type Error = SheetFault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, SheetFault> {
        match self.0 {
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Part)).deserialize_any(visitor)
            }
            Value::Object(fields) => entries(fields).deserialize_any(visitor),
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::String(text) => visitor.visit_str(text),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (None, Some(negative)) => visitor.visit_i64(negative),
                (None, None) => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, SheetFault> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, SheetFault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, SheetFault> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Value::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(fields)))
            }
            other => Err(de::Error::custom(format_args!("{other} is not one of the choices"))),
        }
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{SheetFault, read_sheet};
    use crate::rules::Ruleset;
    use crate::rules::kit::Library;

    #[test]
    fn every_sample_sheet_reads_back() {
        for &ruleset in Ruleset::ALL {
            for sheet in
                Library::built_in(ruleset).creatures.into_iter().filter_map(|entry| entry.sheet)
            {
                assert_eq!(read_sheet(&json!(sheet)), Ok(sheet));
            }
        }
    }

    #[test]
    fn a_missing_field_is_told_from_other_faults() {
        let with = |action| read_sheet(&json!({ "Fifth": { "actions": [action] } }));
        assert_eq!(
            with(json!({ "save": { "ability": "dex" } })),
            Err(SheetFault::MissingField("dc"))
        );
        assert_eq!(
            with(json!({ "limit": { "Recharge": 5, "PerDay": 1 } })),
            Err(SheetFault::Other(r#"{"Recharge":5,"PerDay":1} is not one of the choices"#.into()))
        );
    }
}
