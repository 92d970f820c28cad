//! What dice come to on average, for tactics to weigh one action against another.

use super::Dice;
use super::expression::{Chain, Extra, Operand, Operator, Term};

impl Dice {
    /// Exact for sums of plain dice, and near enough for the rest.
    pub fn mean(&self) -> f64 {
        self.0.mean()
    }
}

impl Chain {
    fn mean(&self) -> f64 {
        let mut total = 0.0;
        for (operator, operand) in &self.0 {
            let mean = operand.mean();
            match operator {
                Operator::Add => total += mean,
                Operator::Subtract => total -= mean,
                Operator::Multiply => total *= mean,
                Operator::Divide if mean == 0.0 => {}
                Operator::Divide => total /= mean,
            }
        }
        total
    }
}

impl Operand {
    fn mean(&self) -> f64 {
        match self {
            Self::Constant(value) => *value as f64,
            Self::Points => 0.0,
            Self::Term(term) => term.mean(),
            Self::Negated(inner) => -inner.mean(),
            Self::Product(chain) | Self::Brackets(chain) => chain.mean(),
        }
    }
}

impl Term {
    fn mean(&self) -> f64 {
        let sides = f64::from(self.sides);
        let kept = self.kept();
        // Sorted dice lie about evenly spaced over the faces.
        let middle_rank = f64::from(kept.start + kept.end + 1) / 2.0;
        let face = middle_rank * sides / f64::from(self.count + 1) + 0.5;
        let rolls = match self.extra {
            None => 1.0,
            Some(Extra::Explode) => sides / (sides - 1.0).max(1.0),
            Some(Extra::Chain { from, rolls }) => {
                let again = (sides + 1.0 - f64::from(from)) / sides;
                (0..rolls as i32).map(|earlier| again.powi(earlier)).sum()
            }
        };
        kept.len() as f64 * face * rolls
    }
}
