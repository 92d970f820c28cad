//! Dice notation, rolling, and where the faces come from.

mod chaining;
mod expression;
mod faces;
mod parse;
#[cfg(test)]
mod tests;

pub use expression::{CHAIN_LENGTH, Dice, Roll};
pub use faces::{Faces, Throw};

use crate::limits;
use crate::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum DiceError {
    /// The notation is wrong at this character of `text`, counted from 0.
    Notation {
        text: String,
        at: usize,
        fault: Fault,
    },
    DivisionByZero,
    TooLarge,
    ImpossibleFace {
        face: u32,
        sides: u32,
    },
    ImpossibleTotal {
        total: i64,
        dice: String,
    },
    LeftOver(Vec<u32>),
    /// A step played again needs dice other than those it had.
    OtherDice,
    /// The faces ran out, and Tactus may not roll.
    Unrolled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    ExpectedValue,
    ExpectedSides,
    Unexpected,
    Unclosed,
    TooDeep,
    TooManyDice,
    TooLarge,
    Zero,
    AlwaysExplodes,
    ChainFace,
    KeepCount,
}

impl From<DiceError> for Message {
    fn from(error: DiceError) -> Self {
        match error {
            DiceError::Notation { text, at, fault } => {
                let (before, after): (String, String) =
                    (text.chars().take(at).collect(), text.chars().skip(at).take(40).collect());
                let skipped = at.saturating_sub(40);
                let before: String = before.chars().skip(skipped).collect();
                let place = format!("{before}▸{after}");
                msg!("error-dice", place = place, column = at + 1, fault = Message::from(fault))
            }
            DiceError::DivisionByZero => msg!("error-dice-division"),
            DiceError::TooLarge => msg!("error-number-limit", limit = limits::NUMBER),
            DiceError::ImpossibleFace { face, sides } => {
                msg!("error-dice-face", face = face, sides = sides)
            }
            DiceError::ImpossibleTotal { total, dice } => {
                msg!("error-dice-total", total = total, dice = dice)
            }
            DiceError::LeftOver(faces) => {
                msg!("error-dice-left-over", faces = crate::message::Arg::list(faces))
            }
            DiceError::OtherDice | DiceError::Unrolled => msg!("error-dice-other"),
        }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::ExpectedValue => msg!("dice-expected-value"),
            Fault::ExpectedSides => msg!("dice-expected-sides"),
            Fault::Unexpected => msg!("dice-unexpected"),
            Fault::Unclosed => msg!("dice-unclosed"),
            Fault::TooDeep => msg!("dice-too-deep", limit = limits::BRACKETS),
            Fault::TooManyDice => msg!("dice-too-many", limit = limits::DICE),
            Fault::TooLarge => msg!("dice-too-large", limit = limits::NUMBER),
            Fault::Zero => msg!("dice-zero"),
            Fault::AlwaysExplodes => msg!("dice-always-explodes"),
            Fault::ChainFace => msg!("dice-chain-face"),
            Fault::KeepCount => msg!("dice-keep-count"),
        }
    }
}
