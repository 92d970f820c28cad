//! Dice notation, rolling, and where the faces come from.

mod chaining;
mod expression;
mod faces;
mod mean;
mod parse;
mod roll;
#[cfg(test)]
mod tests;
mod written;

pub use expression::{CHAIN_LENGTH, Dice};
pub use faces::{Faces, Throw};
pub use roll::{Die, Roll};
pub use written::DiceWithPoints;

use crate::limits;
use crate::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum DiceError {
    /// The notation is wrong at this character of `text`, counted from 0.
    Notation {
        text: String,
        at: usize,
        fault: NotationFault,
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
pub enum NotationFault {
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
                let before: String = text.chars().take(at).skip(at.saturating_sub(40)).collect();
                let after: String = text.chars().skip(at).take(40).collect();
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

impl From<NotationFault> for Message {
    fn from(fault: NotationFault) -> Self {
        match fault {
            NotationFault::ExpectedValue => msg!("dice-expected-value"),
            NotationFault::ExpectedSides => msg!("dice-expected-sides"),
            NotationFault::Unexpected => msg!("dice-unexpected"),
            NotationFault::Unclosed => msg!("dice-unclosed"),
            NotationFault::TooDeep => msg!("dice-too-deep", limit = limits::BRACKETS),
            NotationFault::TooManyDice => msg!("dice-too-many", limit = limits::DICE),
            NotationFault::TooLarge => msg!("dice-too-large", limit = limits::NUMBER),
            NotationFault::Zero => msg!("dice-zero"),
            NotationFault::AlwaysExplodes => msg!("dice-always-explodes"),
            NotationFault::ChainFace => msg!("dice-chain-face"),
            NotationFault::KeepCount => msg!("dice-keep-count"),
        }
    }
}
