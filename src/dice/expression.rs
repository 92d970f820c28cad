//! A dice expression.

use std::ops::RangeInclusive;

use super::{DiceError, parse};
use crate::limits;

/// The most rolls that one chaining die makes.
pub const CHAIN_LENGTH: u32 = 5;

/// A number or dice, such as `7` or `2d6+1`. It is stored as its text.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(pub(super) Chain);

/// Operands joined by operators of one precedence. It is a list, not a tree, so that a long sum
/// cannot overflow the stack.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Chain(pub Vec<(Operator, Operand)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Operand {
    Constant(i64),
    /// `sp`, the Success Points of a Test. It counts as 0 until [`Dice::with_points`] gives them.
    Points,
    Term(Term),
    Negated(Box<Operand>),
    Product(Chain),
    Brackets(Chain),
}

/// `4d6!dl1`
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub count: u32,
    pub sides: u32,
    pub extra: Option<Extra>,
    pub keep: Option<Keep>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Extra {
    Explode,
    /// From this face up, for so many rolls at most.
    Chain {
        from: u32,
        rolls: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Keep {
    Highest(u32),
    Lowest(u32),
    DropHighest(u32),
    DropLowest(u32),
}

impl Dice {
    pub fn parse(text: &str) -> Result<Self, DiceError> {
        parse::expression(text, false).map(Self)
    }

    /// For an amount that follows a Test, and so may count its Success Points: `1d6+sp/2`.
    pub fn parse_with_points(text: &str) -> Result<Self, DiceError> {
        parse::expression(text, true).map(Self)
    }

    pub fn with_points(&self, points: i64) -> Self {
        let mut chain = self.0.clone();
        chain.give_points(points);
        Self(chain)
    }

    pub fn counts_points(&self) -> bool {
        self.0.has(&|operand| *operand == Operand::Points)
    }

    /// `count` plain dice.
    pub fn of(count: u32, sides: u32) -> Self {
        Self::of_term(Term { count, sides: sides.max(1), extra: None, keep: None })
    }

    /// The higher of two dice.
    pub fn better_of_two(sides: u32) -> Self {
        Self::of_term(Term { count: 2, sides, extra: None, keep: Some(Keep::Highest(1)) })
    }

    /// The lower of two dice.
    pub fn worse_of_two(sides: u32) -> Self {
        Self::of_term(Term { count: 2, sides, extra: None, keep: Some(Keep::Lowest(1)) })
    }

    fn of_term(term: Term) -> Self {
        // With room for the bonus that most dice are given.
        let mut chain = Vec::with_capacity(2);
        chain.push((Operator::Add, Operand::Term(term)));
        Self(Chain(chain))
    }

    /// With a bonus or a penalty, which joins the number that ends it: `1d4+1` plus 2 is `1d4+3`.
    pub fn plus(mut self, bonus: i64) -> Self {
        let operands = &mut self.0.0;
        let constant = match operands.last() {
            Some(&(Operator::Add, Operand::Constant(own))) => Some(own),
            Some(&(Operator::Subtract, Operand::Constant(own))) => Some(-own),
            _ => None,
        };
        if constant.is_some() {
            operands.pop();
        }
        let sum = bonus.saturating_add(constant.unwrap_or(0));
        if operands.is_empty() {
            // A bare number is an amount, and no amount is under 0.
            operands.push((Operator::Add, Operand::Constant(sum.max(0))));
        } else if sum != 0 {
            let operator = if sum < 0 { Operator::Subtract } else { Operator::Add };
            operands.push((operator, Operand::Constant(sum.saturating_abs())));
        }
        self
    }

    /// Twice the dice, and the same constants.
    pub fn doubled(&self) -> Self {
        let mut chain = self.0.clone();
        chain.0.iter_mut().for_each(|(_, operand)| operand.double());
        Self(chain)
    }

    /// The same, with more dice in its first term.
    pub fn with_more_dice(&self, more: u32) -> Self {
        let mut chain = self.0.clone();
        if let Some((_, Operand::Term(term))) = chain.0.first_mut() {
            term.count += more;
        }
        Self(chain)
    }

    /// How many numbers and groups of dice it is written with.
    pub fn operands(&self) -> usize {
        self.0.operands()
    }

    /// The same, with another expression added or taken away.
    pub fn joined(mut self, other: &Self, is_taken_away: bool) -> Self {
        let operator = if is_taken_away { Operator::Subtract } else { Operator::Add };
        let operand = match &other.0.0[..] {
            [(_, only)] => only.clone(),
            _ => Operand::Brackets(other.0.clone()),
        };
        self.0.0.push((operator, operand));
        self
    }

    /// Bounds that no total can pass.
    pub fn range(&self) -> RangeInclusive<i64> {
        let (low, high) = self.0.bounds();
        low..=high
    }
}

impl Operator {
    pub(super) fn apply(self, left: i64, right: i64) -> Result<i64, DiceError> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide if right == 0 => return Err(DiceError::DivisionByZero),
            Self::Divide => left.checked_div(right).map(|quotient| {
                let rounded_up = left % right != 0 && (left < 0) != (right < 0);
                quotient - i64::from(rounded_up)
            }),
        }
        .ok_or(DiceError::TooLarge)
    }

    /// As typed, and as shown in the log.
    pub(super) fn signs(self) -> (&'static str, &'static str) {
        match self {
            Self::Add => ("+", " + "),
            Self::Subtract => ("-", " - "),
            Self::Multiply => ("*", " × "),
            Self::Divide => ("/", " / "),
        }
    }
}

impl Chain {
    fn give_points(&mut self, points: i64) {
        self.0.iter_mut().for_each(|(_, operand)| operand.give_points(points));
    }

    fn operands(&self) -> usize {
        self.0.iter().map(|(_, operand)| operand.operands()).sum()
    }

    pub(super) fn has_dice(&self) -> bool {
        self.has(&|operand| matches!(operand, Operand::Term(_)))
    }

    /// Whether any number or group of dice in it, at any depth, passes `test`.
    fn has(&self, test: &impl Fn(&Operand) -> bool) -> bool {
        self.0.iter().any(|(_, operand)| operand.has(test))
    }

    fn bounds(&self) -> (i64, i64) {
        const ANY: (i64, i64) = (-limits::NUMBER, limits::NUMBER);
        self.0.iter().fold((0, 0), |(low, high), (operator, operand)| {
            let (least, most) = operand.bounds();
            if *operator == Operator::Divide && (least..=most).contains(&0) {
                return ANY;
            }
            [(low, least), (low, most), (high, least), (high, most)]
                .into_iter()
                .try_fold((i64::MAX, i64::MIN), |(low, high), (left, right)| {
                    operator.apply(left, right).map(|value| (low.min(value), high.max(value)))
                })
                .unwrap_or(ANY)
        })
    }
}

impl Operand {
    fn give_points(&mut self, points: i64) {
        match self {
            Self::Points => *self = Self::Constant(points),
            Self::Constant(_) | Self::Term(_) => {}
            Self::Negated(inner) => inner.give_points(points),
            Self::Product(chain) | Self::Brackets(chain) => chain.give_points(points),
        }
    }

    fn double(&mut self) {
        match self {
            Self::Constant(_) | Self::Points => {}
            Self::Term(term) => {
                term.count *= 2;
                if let Some(
                    Keep::Highest(n) | Keep::Lowest(n) | Keep::DropHighest(n) | Keep::DropLowest(n),
                ) = &mut term.keep
                {
                    *n *= 2;
                }
            }
            Self::Negated(inner) => inner.double(),
            Self::Product(chain) | Self::Brackets(chain) => {
                chain.0.iter_mut().for_each(|(_, operand)| operand.double());
            }
        }
    }

    fn operands(&self) -> usize {
        match self {
            Self::Constant(_) | Self::Points | Self::Term(_) => 1,
            Self::Negated(inner) => inner.operands(),
            Self::Product(chain) | Self::Brackets(chain) => chain.operands(),
        }
    }

    fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::Constant(_) | Self::Points | Self::Term(_) => test(self),
            Self::Negated(inner) => inner.has(test),
            Self::Product(chain) | Self::Brackets(chain) => chain.has(test),
        }
    }

    fn bounds(&self) -> (i64, i64) {
        match self {
            Self::Constant(value) => (*value, *value),
            Self::Points => (0, 0),
            Self::Term(term) => {
                let kept = term.kept().len() as i64;
                let sides = i64::from(term.sides);
                let rolls = match term.extra {
                    None => 1,
                    Some(Extra::Chain { rolls, .. }) => rolls.into(),
                    Some(Extra::Explode) => limits::NUMBER,
                };
                (kept, kept * sides * rolls)
            }
            Self::Negated(inner) => {
                let (low, high) = inner.bounds();
                (high.saturating_neg(), low.saturating_neg())
            }
            Self::Product(chain) | Self::Brackets(chain) => chain.bounds(),
        }
    }
}

impl Term {
    /// Which dice count, as places among the dice sorted from low to high.
    pub(super) fn kept(&self) -> std::ops::Range<u32> {
        match self.keep {
            None => 0..self.count,
            Some(Keep::Highest(n)) => self.count - n..self.count,
            Some(Keep::Lowest(n)) => 0..n,
            Some(Keep::DropHighest(n)) => 0..self.count - n,
            Some(Keep::DropLowest(n)) => n..self.count,
        }
    }
}

impl From<i64> for Dice {
    fn from(value: i64) -> Self {
        Self(Chain(vec![(Operator::Add, Operand::Constant(value))]))
    }
}
