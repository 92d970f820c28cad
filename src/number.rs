//! Exact numbers with three decimals, for stats such as an A.P. rate of 1.5.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::limits;

const SCALE: i64 = 1_000;

/// A count of thousandths. Floats would make `tick 10` differ from ten single ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(i64);

impl Number {
    pub const ZERO: Self = Self(0);

    /// Reads `12`, `+3`, `-0.5` or `1,5`. More than three decimals are rounded.
    pub fn parse(text: &str) -> Option<Self> {
        let plain = text.chars().map(|c| match c {
            '0'..='9' | '+' | '-' | '.' => Some(c),
            ',' => Some('.'),
            '−' | '–' | '—' => Some('-'),
            _ => None,
        });
        plain.collect::<Option<String>>()?.parse().ok().map(Self::from_f64)
    }

    /// The nearest thousandth.
    pub fn from_f64(value: f64) -> Self {
        Self((value * SCALE as f64).round() as i64)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    pub fn floor(self) -> i64 {
        self.0.div_euclid(SCALE)
    }

    /// The value, if it has no decimals.
    pub fn whole(self) -> Option<i64> {
        (self.0 % SCALE == 0).then(|| self.floor())
    }

    pub fn is_within_limits(self) -> bool {
        (Self::from(-limits::NUMBER)..=Self::from(limits::NUMBER)).contains(&self)
    }

    /// How many steps it takes to reach this number from 0. `None` if the steps lead nowhere.
    pub fn steps_of(self, step: Self) -> Option<i64> {
        (step.0 > 0).then(|| (self.0.max(0) as u64).div_ceil(step.0 as u64) as i64)
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(whole.saturating_mul(SCALE))
    }
}

impl Add for Number {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Number {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i64> for Number {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.whole() {
            Some(whole) => whole.fmt(out),
            None => self.to_f64().fmt(out),
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => out.serialize_i64(whole),
            None => out.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(input)?;
        if value.is_finite() {
            Ok(Self::from_f64(value))
        } else {
            Err(de::Error::invalid_value(de::Unexpected::Float(value), &"a number"))
        }
    }
}
