//! The d10, its chains, luck and lucky coins.

use super::size;
use crate::command::command;
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// The d10's top face, where the critical range usually starts.
pub const TOP: i64 = 10;
/// No ability widens the critical range past this face.
pub const WIDEST: i64 = 7;
pub const LUCK_DIE: u32 = 4;

command! {
    /// Several causes of one kind count once, and the two kinds cancel.
    #[derive(Copy)]
    pub struct Luck {
        lucky: bool = flag(),
        unlucky: bool = flag(),
    }
}

impl Luck {
    /// With the bad luck of a creature that shares its space.
    pub fn of(self, state: &State, id: CreatureId) -> Self {
        Self { unlucky: self.unlucky || size::is_cramped(state, id), ..self }
    }

    /// What the d4 is multiplied by.
    pub fn sign(self) -> i64 {
        i64::from(self.lucky) - i64::from(self.unlucky)
    }
}

/// A d10 and what has been added to it, with the arithmetic.
pub struct Sum {
    pub total: i64,
    /// How many of the d10's rolls were in the critical range.
    pub criticals: u32,
    terms: String,
}

impl Sum {
    /// Each roll is asked for by itself, since a total would not tell how far the chain went.
    pub fn of_chain(
        tx: &mut Tx,
        roller: Option<CreatureId>,
        purpose: Message,
        crit: i64,
        rolls: u32,
    ) -> Outcome<Self> {
        let d10 = Dice::of(1, TOP as u32);
        let mut faces = vec![tx.roll(&d10, roller, purpose.clone())?.total];
        while faces.len() < rolls as usize && faces.last().is_some_and(|&face| face >= crit) {
            let again = msg!(
                "essence-roll-again",
                purpose = purpose.clone(),
                total = faces.iter().sum::<i64>()
            );
            faces.push(tx.roll(&d10, roller, again)?.total);
        }
        let shown: Vec<_> = faces.iter().map(i64::to_string).collect();
        Ok(Self {
            total: faces.iter().sum(),
            criticals: faces.iter().filter(|&&face| face >= crit).count() as u32,
            terms: format!("{d10} ({})", shown.join("+")),
        })
    }

    pub fn add_luck(&mut self, tx: &mut Tx, roller: CreatureId, luck: Luck) -> Outcome {
        if luck.sign() != 0 {
            let roll = tx.roll(
                &Dice::of(1, LUCK_DIE),
                Some(roller),
                msg!("essence-roll-luck", lucky = luck.lucky),
            )?;
            self.push(luck.sign() * roll.total, &roll.working);
        }
        Ok(())
    }

    pub fn add(&mut self, bonus: i64) {
        if bonus != 0 {
            self.push(bonus, &bonus.abs().to_string());
        }
    }

    fn push(&mut self, value: i64, shown: &str) {
        self.total += value;
        self.terms += &format!(" {} {shown}", if value < 0 { '-' } else { '+' });
    }

    /// `1d10 (10+5) + 3 = 18`
    pub fn working(&self) -> Message {
        msg!("log-roll", working = &self.terms, total = self.total)
    }
}

/// The reward for a chain of five.
pub fn earn_coins(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.log_public(msg!("essence-log-legend", who = tx.who(id)));
    tx.shift_stat(id, "coins", (*tx.essence.house.chain_coins()).into())
}
