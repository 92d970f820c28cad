//! The two kinds of value that a scenario writes in its own way: texts and hours.

use std::fmt;

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize};

use crate::command::{parse_hour, same_name};
use crate::message::Arg;
use crate::world::{Seconds, TimeOfDay};

/// `"one text"`, or `(en: "English", fr: "French")`. Either language stands in for the other.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Wording {
    #[serde(skip_serializing_if = "String::is_empty")]
    en: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    fr: String,
}

impl Wording {
    pub fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    /// In each language that it has, English first.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        [self.en.as_str(), &self.fr].into_iter().filter(|text| !text.is_empty())
    }

    pub fn of(&self, language: &str) -> &str {
        let own = if language == "fr" { &self.fr } else { &self.en };
        if own.is_empty() { self.all().next().unwrap_or_default() } else { own }
    }

    pub fn paragraphs(&self, language: &str) -> impl Iterator<Item = &str> {
        self.of(language).split("\n\n").filter(|paragraph| !paragraph.is_empty())
    }

    pub fn is(&self, typed: &str) -> bool {
        self.all().any(|text| same_name(text, typed))
    }
}

impl From<&Wording> for Arg {
    fn from(wording: &Wording) -> Self {
        let texts = [("en", &wording.en), ("fr", &wording.fr)].into_iter();
        let texts = texts.filter(|(_, text)| !text.is_empty());
        Self::Translated(
            texts.map(|(code, text)| (code.into(), text.replace("\n\n", " "))).collect(),
        )
    }
}

/// Joins the lines that an author wrapped. A blank line stays, between paragraphs.
fn unwrapped(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n")
}

impl<'de> Deserialize<'de> for Wording {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(WordingVisitor)
    }
}

struct WordingVisitor;

impl<'de> de::Visitor<'de> for WordingVisitor {
    type Value = Wording;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("\"…\" / (en: \"…\", fr: \"…\")")
    }

    fn visit_str<E>(self, text: &str) -> Result<Wording, E> {
        Ok(Wording { en: unwrapped(text), fr: String::new() })
    }

    fn visit_unit<E>(self) -> Result<Wording, E> {
        Ok(Wording::default())
    }

    fn visit_map<M: de::MapAccess<'de>>(self, mut texts: M) -> Result<Wording, M::Error> {
        let mut wording = Wording::default();
        while let Some(code) = texts.next_key::<String>()? {
            let (name, own) = match code.as_str() {
                "en" => ("en", &mut wording.en),
                "fr" => ("fr", &mut wording.fr),
                _ => return Err(de::Error::unknown_field(&code, &["en", "fr"])),
            };
            if !own.is_empty() {
                return Err(de::Error::duplicate_field(name));
            }
            *own = unwrapped(&texts.next_value::<String>()?);
        }
        Ok(wording)
    }
}

/// `"09:00"`, held as seconds since midnight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hour(pub Seconds);

impl TryFrom<String> for Hour {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        parse_hour(&text).map(Self).ok_or(format!("\"{text}\" ≠ HH:MM"))
    }
}

impl From<Hour> for String {
    fn from(hour: Hour) -> Self {
        TimeOfDay::at(hour.0).to_string()
    }
}
