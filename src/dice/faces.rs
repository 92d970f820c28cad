//! Where faces come from: rolls already made, the table's real dice, or chance.

use std::collections::VecDeque;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Dice, DiceError};
use crate::limits;

/// One result, as a record keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Throw {
    /// A die's sides, then its face.
    D(u32, u32),
    /// A whole expression's total, told at the table without its faces.
    Total(i64),
}

/// Hands out faces in order: earlier throws, then typed faces, then those it may borrow, then chance.
#[derive(Default)]
pub struct Faces<'a> {
    earlier: VecDeque<Throw>,
    typed: VecDeque<u32>,
    borrowed: VecDeque<Throw>,
    last_resort: LastResort<'a>,
    thrown: Vec<Throw>,
    /// Whether rolls go without their `working`, which nobody would read.
    pub(super) is_unwritten: bool,
}

#[derive(Default)]
enum LastResort<'a> {
    #[default]
    Nothing,
    Ones,
    Chance(&'a mut dyn Rng),
}

impl<'a> Faces<'a> {
    /// A source with no face to give, for previews.
    pub fn none() -> Self {
        Self::default()
    }

    /// Enough ones for any expression, since no die rolls again on a 1.
    pub(super) fn ones() -> Self {
        Self { last_resort: LastResort::Ones, ..Self::default() }.unwritten()
    }

    pub fn random(chance: &'a mut dyn Rng) -> Self {
        Self { last_resort: LastResort::Chance(chance), ..Self::default() }
    }

    /// Leaves the `working` of every roll empty.
    pub fn unwritten(self) -> Self {
        Self { is_unwritten: true, ..self }
    }

    /// Starts with these throws, which must fit the dice asked for.
    pub fn after(self, earlier: &[Throw]) -> Self {
        Self { earlier: earlier.iter().copied().collect(), ..self }
    }

    /// Uses these throws for as long as they fit.
    pub fn borrowing(self, throws: &[Throw]) -> Self {
        Self { borrowed: throws.iter().copied().collect(), ..self }
    }

    /// The faces that a command ends with.
    pub fn type_in(&mut self, faces: &[u32]) {
        self.typed = faces.iter().copied().collect();
    }

    /// Whether the next face is already known.
    pub fn is_given(&self) -> bool {
        !(self.earlier.is_empty() && self.typed.is_empty() && self.borrowed.is_empty())
    }

    pub fn thrown(&self) -> &[Throw] {
        &self.thrown
    }

    pub fn forget_thrown(&mut self) {
        self.thrown.clear();
    }

    pub fn has_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    /// Refuses typed faces that no die took.
    pub fn expect_all_typed_used(&self) -> Result<(), DiceError> {
        match self.typed.is_empty() {
            true => Ok(()),
            false => Err(DiceError::LeftOver(self.typed.iter().copied().collect())),
        }
    }

    /// Refuses earlier throws that no die took.
    pub fn expect_all_earlier_used(&self) -> Result<(), DiceError> {
        self.earlier.is_empty().then_some(()).ok_or(DiceError::OtherDice)
    }

    pub(super) fn draw(&mut self, sides: u32) -> Result<u32, DiceError> {
        // Earlier throws include the typed faces that they came from, so both advance together.
        let face = match (self.earlier.pop_front(), self.typed.pop_front()) {
            (Some(Throw::D(had, face)), _) if had == sides => face,
            (Some(_), _) => return Err(DiceError::OtherDice),
            (None, Some(face)) => {
                self.borrowed.pop_front();
                if face == 0 && sides == 100 { 100 } else { face }
            }
            (None, None) => match self.borrowed.pop_front() {
                Some(Throw::D(had, face)) if had == sides => face,
                _ => {
                    self.borrowed.clear();
                    match &mut self.last_resort {
                        LastResort::Chance(chance) => chance.random_range(1..=sides),
                        LastResort::Ones if self.thrown.len() < limits::DICE as usize => 1,
                        _ => return Err(DiceError::Unrolled),
                    }
                }
            },
        };
        if !(1..=sides).contains(&face) {
            return Err(DiceError::ImpossibleFace { face, sides });
        }
        self.thrown.push(Throw::D(sides, face));
        Ok(face)
    }

    /// The total that stands for all of `dice`, if that is what was told.
    pub(super) fn told_total(&mut self, dice: &Dice) -> Result<Option<i64>, DiceError> {
        let fits = |total| dice.range().contains(total);
        let total = match (self.earlier.front(), self.borrowed.front()) {
            (Some(Throw::Total(total)), _) => *total,
            (None, Some(Throw::Total(total))) if fits(total) && self.typed.is_empty() => *total,
            _ => return Ok(None),
        };
        self.earlier.pop_front().or_else(|| self.borrowed.pop_front());
        self.thrown.push(Throw::Total(total));
        Ok(Some(total))
    }
}

impl Dice {
    /// The sides of each of its dice, unless a die may be rolled again.
    pub fn sides(&self) -> Option<Vec<u32>> {
        let mut ones = Faces::ones();
        self.roll(&mut ones).ok()?;
        let sides_of = |throw: &Throw| if let Throw::D(sides, _) = throw { *sides } else { 0 };
        let sides: Vec<_> = ones.thrown.iter().map(sides_of).collect();
        // A die is only ever rolled again on a high face.
        self.read_faces(&sides).is_ok().then_some(sides)
    }

    /// Reads a face for each die, and no total.
    pub fn read_faces(&self, told: &[u32]) -> Result<Vec<Throw>, DiceError> {
        Ok(self.roll_typed(told)?.1)
    }

    /// The total and the throws, if these are just the faces that it takes.
    fn roll_typed(&self, typed: &[u32]) -> Result<(i64, Vec<Throw>), DiceError> {
        let mut faces = Faces::none();
        faces.type_in(typed);
        let total = self.roll(&mut faces)?.total;
        faces.expect_all_typed_used()?;
        Ok((total, faces.thrown))
    }

    /// Reads what was told at the table: every face, else one number as the total.
    pub fn read_throws(&self, told: &[i64]) -> Result<Vec<Throw>, DiceError> {
        let typed: Vec<u32> = told.iter().map(|&n| u32::try_from(n).unwrap_or(u32::MAX)).collect();
        match (told, self.roll_typed(&typed)) {
            // With a bonus to add, one number is the total: 7 on 1d8+2 is 7, not 9.
            (&[one], Ok((total, throws))) if total == one || one == 0 && total == 100 => Ok(throws),
            (&[total], _) if self.range().contains(&total) => Ok(vec![Throw::Total(total)]),
            (&[total], _) => Err(DiceError::ImpossibleTotal { total, dice: self.to_string() }),
            (_, Ok((_, throws))) => Ok(throws),
            (_, Err(error)) => Err(error),
        }
    }
}
