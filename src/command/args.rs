//! A command's arguments, parsed and with their creatures found.

use super::{Duration, Refusal};
use crate::dice::Dice;
use crate::message::msg;
use crate::number::Number;
use crate::world::CreatureId;

/// `KEY VALUE` words, as typed.
pub type Pairs = Vec<(String, String)>;

/// What the table says of something that is due.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Pass,
    Fail,
    Told(Dice),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Flag,
    Creature(CreatureId),
    Creatures(Vec<CreatureId>),
    Text(String),
    Names(Vec<String>),
    Whole(i64),
    Number(Number),
    Amount(Dice),
    Duration(Duration),
    Verdict(Verdict),
}

#[derive(Clone, Debug, Default)]
pub struct Args {
    pub(super) values: Vec<(&'static str, Value)>,
    pub pairs: Pairs,
    /// The faces after `dice`.
    pub faces: Vec<u32>,
}

impl Args {
    /// Whether a flag or any other parameter was given.
    pub fn has(&self, name: &str) -> bool {
        self.values.iter().any(|(given, _)| *given == name)
    }

    /// An optional value, as the type that its [`Kind`](super::Kind) names.
    pub fn get<T: FromValue>(&self, name: &str) -> Option<T> {
        let mut given = self.values.iter().filter(|(given, _)| *given == name).peekable();
        given.peek()?;
        let value = given.find_map(|(_, value)| T::from_value(value));
        debug_assert!(value.is_some(), "`{name}` is read as the wrong type");
        value
    }

    /// A value without which the command means nothing.
    pub fn need<T: FromValue>(&self, name: &str) -> Result<T, Refusal> {
        self.get(name).ok_or_else(|| msg!("error-needs-word", word = name).into())
    }
}

pub trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! from_value {
    ($($variant:ident => $type:ty,)*) => {
        $(impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner.clone()) } else { None }
            }
        })*
    };
}

from_value! {
    Creature => CreatureId,
    Creatures => Vec<CreatureId>,
    Text => String,
    Names => Vec<String>,
    Whole => i64,
    Number => Number,
    Amount => Dice,
    Duration => Duration,
    Verdict => Verdict,
}
