//! A command's arguments, parsed and with their creatures found.

use super::{Duration, Refusal};
use crate::dice::Dice;
use crate::message::msg;
use crate::number::Number;
use crate::world::{CreatureId, Side};

/// `KEY VALUE` words, as typed.
pub type Pairs = Vec<(String, String)>;

/// What the players say of something that is due.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Pass,
    Fail,
    Told(Dice),
}

/// A place in an order, such as an initiative. Decimals settle a tie.
#[derive(Clone, Debug, PartialEq)]
pub enum Score {
    Rolled(Dice),
    Exact(Number),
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
    Coins(super::Coins),
}

/// The values of a command's parameters. The rules never see these: they get the command's own
/// struct, through [`Argument`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Args {
    /// Each under its parameter's name. A parameter such as `spend POOL N` has several.
    pub(super) values: Vec<(&'static str, Value)>,
    pub pairs: Pairs,
    /// The faces after `dice`.
    pub faces: Vec<u32>,
}

impl Args {
    pub fn push(&mut self, param: &'static str, value: Value) {
        self.values.push((param, value));
    }

    #[inline]
    pub fn is_given(&self, param: &str) -> bool {
        self.values.iter().any(|(own, _)| *own == param)
    }

    pub(super) fn of(&self, param: &str) -> impl Iterator<Item = &Value> {
        self.values.iter().filter(move |(own, _)| *own == param).map(|(_, value)| value)
    }

    /// The parameter's value at this place, if it was given.
    fn nth<T: OneValue>(&self, param: &str, place: usize) -> Option<T> {
        let first = self.values.iter().position(|(own, _)| *own == param)?;
        let value = if place == 0 { &self.values[first].1 } else { self.of(param).nth(place)? };
        let value = T::from_value(value);
        debug_assert!(value.is_some(), "the type of `{param}` does not match its kind");
        value
    }
}

/// What one value of a [`Kind`](super::Kind) is in Rust.
pub trait OneValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;

    fn into_value(self) -> Value;

    /// What stands for the value when its parameter is left out, as an empty list does.
    fn absent() -> Option<Self> {
        None
    }
}

macro_rules! one_value {
    ($($variant:ident => $type:ty $(= $absent:expr)?,)*) => {
        $(impl OneValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner.clone()) } else { None }
            }

            fn into_value(self) -> Value {
                Value::$variant(self)
            }

            $(fn absent() -> Option<Self> {
                Some($absent)
            })?
        })*
    };
}

one_value! {
    Creature => CreatureId,
    Creatures => Vec<CreatureId> = Vec::new(),
    Text => String,
    Names => Vec<String> = Vec::new(),
    Whole => i64,
    Number => Number,
    Amount => Dice,
    Duration => Duration,
    Verdict => Verdict,
    Coins => super::Coins,
}

impl OneValue for Side {
    fn from_value(value: &Value) -> Option<Self> {
        Self::from_word(&String::from_value(value)?)
    }

    fn into_value(self) -> Value {
        Value::Text(self.word().to_owned())
    }
}

impl OneValue for Score {
    fn from_value(value: &Value) -> Option<Self> {
        Dice::from_value(value)
            .map(Self::Rolled)
            .or_else(|| Number::from_value(value).map(Self::Exact))
    }

    fn into_value(self) -> Value {
        match self {
            Self::Rolled(dice) => Value::Amount(dice),
            Self::Exact(number) => Value::Number(number),
        }
    }
}

impl Default for Score {
    fn default() -> Self {
        Self::Exact(Number::ZERO)
    }
}

/// What a field of a command's struct can be.
pub trait Argument: Sized {
    fn take(args: &Args, param: &'static str) -> Result<Self, Refusal>;

    fn put(self, args: &mut Args, param: &'static str);
}

impl<T: OneValue> Argument for T {
    fn take(args: &Args, param: &'static str) -> Result<Self, Refusal> {
        let value = args.nth(param, 0).or_else(T::absent);
        value.ok_or_else(|| msg!("error-needs-word", word = param).into())
    }

    fn put(self, args: &mut Args, param: &'static str) {
        match self.into_value() {
            Value::Creatures(ids) if ids.is_empty() => {}
            Value::Names(names) if names.is_empty() => {}
            value => args.push(param, value),
        }
    }
}

impl<T: OneValue> Argument for Option<T> {
    fn take(args: &Args, param: &'static str) -> Result<Self, Refusal> {
        Ok(args.nth(param, 0))
    }

    fn put(self, args: &mut Args, param: &'static str) {
        if let Some(value) = self {
            value.put(args, param);
        }
    }
}

impl<A: OneValue, B: OneValue> Argument for Option<(A, B)> {
    fn take(args: &Args, param: &'static str) -> Result<Self, Refusal> {
        Ok(args.nth(param, 0).zip(args.nth(param, 1)))
    }

    fn put(self, args: &mut Args, param: &'static str) {
        if let Some((first, second)) = self {
            first.put(args, param);
            second.put(args, param);
        }
    }
}

impl<A: OneValue, B: OneValue, C: OneValue> Argument for Option<(A, B, C)> {
    fn take(args: &Args, param: &'static str) -> Result<Self, Refusal> {
        let values = || Some((args.nth(param, 0)?, args.nth(param, 1)?, args.nth(param, 2)?));
        Ok(values())
    }

    fn put(self, args: &mut Args, param: &'static str) {
        if let Some((first, second, third)) = self {
            first.put(args, param);
            second.put(args, param);
            third.put(args, param);
        }
    }
}

/// A flag.
impl Argument for bool {
    #[inline]
    fn take(args: &Args, param: &'static str) -> Result<Self, Refusal> {
        Ok(args.is_given(param))
    }

    #[inline]
    fn put(self, args: &mut Args, param: &'static str) {
        if self {
            args.push(param, Value::Flag);
        }
    }
}

impl Argument for Pairs {
    fn take(args: &Args, _: &'static str) -> Result<Self, Refusal> {
        Ok(args.pairs.clone())
    }

    fn put(self, args: &mut Args, _: &'static str) {
        args.pairs.extend(self);
    }
}

impl Default for Dice {
    fn default() -> Self {
        0.into()
    }
}
