//! Changing how an expression's dice chain, for rules that decide it themselves.

use super::expression::{CHAIN_LENGTH, Chain, Dice, Extra, Operand, Term};

impl Dice {
    /// With every plain die chaining on its top face.
    pub fn chained(mut self) -> Self {
        self.0.edit_terms(&|term| {
            if term.extra.is_none() && term.sides > 1 {
                term.extra = Some(Extra::Chain { from: term.sides, rolls: CHAIN_LENGTH });
            }
        });
        self
    }

    /// With no chain longer than so many rolls. At 1, nothing chains.
    pub fn chaining_at_most(mut self, most: u32) -> Self {
        self.0.edit_terms(&|term| {
            if let Some(Extra::Chain { from, rolls }) = term.extra {
                term.extra = (most > 1).then_some(Extra::Chain { from, rolls: rolls.min(most) });
            }
        });
        self
    }
}

impl Chain {
    fn edit_terms(&mut self, edit: &dyn Fn(&mut Term)) {
        self.0.iter_mut().for_each(|(_, operand)| operand.edit_terms(edit));
    }
}

impl Operand {
    fn edit_terms(&mut self, edit: &dyn Fn(&mut Term)) {
        match self {
            Self::Constant(_) | Self::Points => {}
            Self::Term(term) => edit(term),
            Self::Negated(inner) => inner.edit_terms(edit),
            Self::Product(chain) | Self::Brackets(chain) => chain.edit_terms(edit),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::dice::Dice;

    #[test]
    fn a_shortened_chain_reads_back_from_its_text() {
        let dice = Dice::parse("2*(2d6+1d8c7)-1d1").unwrap().chained();
        for (most, text) in
            [(9, "2*(2d6c+1d8c7)-1d1"), (3, "2*(2d6cm3+1d8c7m3)-1d1"), (1, "2*(2d6+1d8)-1d1")]
        {
            let shortened = dice.clone().chaining_at_most(most);
            assert_eq!(shortened.to_string(), text);
            assert_eq!(Dice::parse(text), Ok(shortened));
        }
        assert_eq!(Dice::parse("1d6cm3").unwrap().range(), 1..=18);
        assert!(Dice::parse("1d6cm6").is_err());
    }
}
