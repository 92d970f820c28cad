//! Sums of money as they are written, and whose they are. What a coin is worth is a ruleset's to say.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{OneValue, Refusal, Value, Words, refuse};
use crate::limits;
use crate::message::{Message, msg};
use crate::number::Number;
use crate::world::CreatureId;

/// `2gp 5sp`, or in French `2 po 5 pa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Coins {
    pub gold: Number,
    pub silver: Number,
    pub copper: Number,
}

impl Coins {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.split_whitespace().collect::<String>().to_lowercase();
        let mut coins = Self::default();
        let mut rest = text.as_str();
        loop {
            let (count, named) = rest.split_at(rest.find(char::is_alphabetic)?);
            let count = Number::parse(count).filter(|count| count.is_within_limits())?;
            let (name, after) = named.split_at_checked(2)?;
            coins = coins.with(count, name).filter(|coins| coins.is_sound())?;
            if count < Number::ZERO {
                return None;
            }
            if after.is_empty() {
                return Some(coins);
            }
            rest = after;
        }
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        let Some(coins) = Self::parse(text) else {
            refuse!("error-not-coins", word = text, limit = limits::NUMBER)
        };
        Ok(coins)
    }

    /// With so many more of the coin that has this abbreviation.
    pub fn with(mut self, count: Number, name: &str) -> Option<Self> {
        let own = match name {
            "gp" | "po" => &mut self.gold,
            "sp" | "pa" => &mut self.silver,
            "cp" | "pc" => &mut self.copper,
            _ => return None,
        };
        *own = *own + count;
        Some(self)
    }

    fn is_sound(self) -> bool {
        let counts = [self.gold, self.silver, self.copper];
        counts.iter().all(|count| *count >= Number::ZERO && count.is_within_limits())
    }

    /// Takes the words that are coins, as in `2gp 5 sp`.
    pub(super) fn take(words: &mut Words) -> Option<Self> {
        let mut text = String::new();
        let mut coins = None;
        let mut ahead = *words;
        while let Ok(Some(word)) = ahead.take() {
            text += &word.text;
            if Number::parse(&word.text).is_some() {
                let name = ahead.take().ok().flatten().map(|name| name.text);
                text.extend(name.filter(|name| name.starts_with(char::is_alphabetic)));
            }
            match Self::parse(&text) {
                Some(more) => coins = Some(more),
                None => break,
            }
            *words = ahead;
        }
        coins
    }

    /// The coins that it has any of. With none, it is 0 copper.
    fn counts(self) -> Vec<(Number, &'static str)> {
        let mut counts = vec![(self.gold, "gp"), (self.silver, "sp"), (self.copper, "cp")];
        counts.retain(|(count, _)| *count != Number::ZERO);
        if counts.is_empty() { vec![(Number::ZERO, "cp")] } else { counts }
    }

    /// As a GM who speaks this language would type them.
    pub fn typed_in(self, language: &str) -> String {
        let english = self.to_string();
        match language {
            "fr" => english.replace("gp", "po").replace("sp", "pa").replace("cp", "pc"),
            _ => english,
        }
    }

    /// In the GM's language, which reads back as the same coins.
    pub fn label(self) -> Message {
        let counts = self.counts().into_iter();
        let labels = counts.map(|(count, coin)| msg!("coins", count = count, coin = coin));
        let joined = labels.reduce(|more, less| msg!("coins-and", more = more, less = less));
        joined.unwrap_or_else(|| Message::plain(""))
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = self.counts().into_iter().map(|(count, coin)| format!("{count}{coin}"));
        out.write_str(&counts.collect::<Vec<_>>().join(" "))
    }
}

impl TryFrom<String> for Coins {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or(format!("\"{text}\" ≠ \"2gp 5sp 3cp\""))
    }
}

impl From<Coins> for String {
    fn from(coins: Coins) -> Self {
        coins.to_string()
    }
}

/// Coins, or a bare number in whatever unit the GM has in mind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Price {
    Plain(Number),
    Coins(Coins),
}

impl Default for Price {
    fn default() -> Self {
        Self::Plain(Number::ZERO)
    }
}

impl OneValue for Price {
    fn from_value(value: &Value) -> Option<Self> {
        Coins::from_value(value).map(Self::Coins).or(Number::from_value(value).map(Self::Plain))
    }

    fn into_value(self) -> Value {
        match self {
            Self::Plain(number) => Value::Number(number),
            Self::Coins(coins) => Value::Coins(coins),
        }
    }
}

/// A WHO in which `party` is the party as one.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Owners {
    #[default]
    Party,
    Each(Vec<CreatureId>),
}

impl OneValue for Owners {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Text(_) => Some(Self::Party),
            Value::Creatures(ids) => Some(Self::Each(ids.clone())),
            _ => None,
        }
    }

    fn into_value(self) -> Value {
        match self {
            Self::Party => Value::Text("party".to_owned()),
            Self::Each(ids) => Value::Creatures(ids),
        }
    }
}
