//! Dice as they are written out, and as files hold them.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::expression::{Chain, Extra, Keep, Operand, Term};
use super::{CHAIN_LENGTH, Dice, DiceError};

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, (operator, operand))| {
            write!(out, "{}{operand}", if index > 0 { operator.signs().0 } else { "" })
        })
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Constant(value) => value.fmt(out),
            Self::Points => out.write_str("sp"),
            Self::Term(term) => term.fmt(out),
            Self::Negated(inner) => write!(out, "-{inner}"),
            Self::Product(chain) => chain.fmt(out),
            Self::Brackets(chain) => write!(out, "({chain})"),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}d{}", self.count, self.sides)?;
        match self.extra {
            None => {}
            Some(Extra::Explode) => out.write_char('!')?,
            Some(Extra::Chain { from, rolls }) => {
                out.write_char('c')?;
                if from != self.sides {
                    write!(out, "{from}")?;
                }
                if rolls != CHAIN_LENGTH {
                    write!(out, "m{rolls}")?;
                }
            }
        }
        match self.keep {
            None => Ok(()),
            Some(Keep::Highest(n)) => write!(out, "kh{n}"),
            Some(Keep::Lowest(n)) => write!(out, "kl{n}"),
            Some(Keep::DropHighest(n)) => write!(out, "dh{n}"),
            Some(Keep::DropLowest(n)) => write!(out, "dl{n}"),
        }
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Notation(Self::parse))
    }
}

/// Dice in a file, where they may count `sp`.
pub struct DiceWithPoints(pub Dice);

impl<'de> Deserialize<'de> for DiceWithPoints {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Notation(Dice::parse_with_points)).map(Self)
    }
}

/// Takes `"2d6+1"`, and a bare `7` as people type it.
struct Notation(fn(&str) -> Result<Dice, DiceError>);

impl de::Visitor<'_> for Notation {
    type Value = Dice;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a number, or dice such as \"2d6+1\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Dice, E> {
        (self.0)(text).map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Dice, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Dice, E> {
        self.visit_str(&value.to_string())
    }
}
