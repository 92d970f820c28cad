//! Rolling an expression, with its arithmetic written out.

use std::fmt::{Display, Write};

use smallvec::SmallVec;

use super::expression::{Chain, Extra, Operand, Operator, Term};
use super::{Dice, DiceError, Faces};
use crate::limits;

/// The outcome of rolling an expression.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    pub total: i64,
    /// The expression with its faces, such as `2d6 (3, 4) + 1`. Empty where nothing is logged.
    pub working: String,
    /// Each die's faces, its extra rolls included. Empty when only a total was told.
    pub dice: SmallVec<[Die; 2]>,
}

/// One die's face, then those of its extra rolls.
pub type Die = SmallVec<[u32; 4]>;

impl Dice {
    pub fn roll(&self, faces: &mut Faces) -> Result<Roll, DiceError> {
        if self.0.has_dice()
            && let Some(total) = faces.told_total(self)?
        {
            return Ok(Roll { total, working: self.to_string(), ..Roll::default() });
        }
        let mut rolling = Rolling { faces, roll: Roll::default() };
        let total = rolling.chain(&self.0)?;
        if total.unsigned_abs() > limits::NUMBER.unsigned_abs() {
            return Err(DiceError::TooLarge);
        }
        Ok(Roll { total, ..rolling.roll })
    }

    /// The value, if there is nothing to roll.
    pub fn constant(&self) -> Option<i64> {
        if matches!(self.0.0.first(), Some((_, Operand::Term(Term { count: 1.., .. })))) {
            return None;
        }
        self.roll(&mut Faces::none().unwritten()).ok().map(|roll| roll.total)
    }

    /// Refuses an expression that cannot be worked out when every die shows its lowest face.
    pub fn check(&self) -> Result<(), DiceError> {
        self.roll(&mut Faces::ones()).map(drop)
    }
}

struct Rolling<'a, 'faces> {
    faces: &'a mut Faces<'faces>,
    roll: Roll,
}

impl Rolling<'_, '_> {
    fn write(&mut self, text: impl Display) {
        if !self.faces.is_unwritten {
            let _ = write!(self.roll.working, "{text}");
        }
    }

    fn chain(&mut self, chain: &Chain) -> Result<i64, DiceError> {
        let mut total = 0;
        for (index, (operator, operand)) in chain.0.iter().enumerate() {
            if index > 0 {
                self.write(operator.signs().1);
            }
            total = operator.apply(total, self.operand(operand)?)?;
        }
        Ok(total)
    }

    fn operand(&mut self, operand: &Operand) -> Result<i64, DiceError> {
        match operand {
            Operand::Constant(value) => {
                self.write(value);
                Ok(*value)
            }
            Operand::Points => self.operand(&Operand::Constant(0)),
            Operand::Term(term) => self.term(term),
            Operand::Negated(inner) => {
                self.write("-");
                Operator::Subtract.apply(0, self.operand(inner)?)
            }
            Operand::Product(chain) => self.chain(chain),
            Operand::Brackets(chain) => {
                self.write("(");
                let total = self.chain(chain)?;
                self.write(")");
                Ok(total)
            }
        }
    }

    fn term(&mut self, term: &Term) -> Result<i64, DiceError> {
        let first = self.roll.dice.len();
        for _ in 0..term.count {
            self.roll.dice.push(Die::from_slice(&[self.faces.draw(term.sides)?]));
        }
        let dice = &mut self.roll.dice[first..];
        for die in dice.iter_mut() {
            while term.rolls_again(die) {
                die.push(self.faces.draw(term.sides)?);
            }
        }
        let dropped = term.dropped(dice);
        let is_kept = |index: &usize| dropped.binary_search(index).is_err();
        if !self.faces.is_unwritten {
            let working = &mut self.roll.working;
            let _ = write!(working, "{term} (");
            for (index, die) in dice.iter().enumerate() {
                *working += if index > 0 { ", " } else { "" };
                write_die(working, die, is_kept(&index));
            }
            working.push(')');
        }
        Ok((0..dice.len()).filter(is_kept).map(|index| value_of(&dice[index])).sum())
    }
}

/// `6+3`, or `[6+3]` if it does not count.
fn write_die(working: &mut String, die: &[u32], is_kept: bool) {
    *working += if is_kept { "" } else { "[" };
    for (index, face) in die.iter().enumerate() {
        *working += if index > 0 { "+" } else { "" };
        let _ = write!(working, "{face}");
    }
    *working += if is_kept { "" } else { "]" };
}

fn value_of(die: &[u32]) -> i64 {
    die.iter().map(|&face| i64::from(face)).sum()
}

impl Term {
    fn rolls_again(&self, die: &[u32]) -> bool {
        let face = die.last().copied().unwrap_or_default();
        match self.extra {
            None => false,
            Some(Extra::Explode) => face == self.sides,
            Some(Extra::Chain { from, rolls }) => face >= from && die.len() < rolls as usize,
        }
    }

    /// The places of the dice that do not count, in order.
    fn dropped(&self, dice: &[Die]) -> Vec<usize> {
        if self.keep.is_none() {
            return Vec::new();
        }
        let mut ranked: Vec<usize> = (0..dice.len()).collect();
        ranked.sort_unstable_by_key(|&index| (value_of(&dice[index]), index));
        ranked.drain(self.kept().start as usize..self.kept().end as usize);
        ranked.sort_unstable();
        ranked
    }
}
