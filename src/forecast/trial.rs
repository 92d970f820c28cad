//! Changes that are tried on a copy of a fight.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::command::Instruction;
use crate::dice::Faces;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Content, Halt, Outcome, RealDice, Template, Tx};
use crate::rules::shared::add::{spawn, split_number, template_of};
use crate::rules::shared::set::Remove;
use crate::world::CreatureId;

pub enum Change {
    /// Another like this creature, unhurt.
    OneMore(CreatureId),
    Leaves(CreatureId),
    /// Any command, with the words that stand for it.
    Command(Instruction, Message),
}

/// A copy, with what was last changed in it.
#[derive(Clone)]
pub struct Trial {
    pub state: State,
    pub label: Message,
}

impl Change {
    /// What it rolls is none of the game's dice.
    pub fn tried_on(&self, state: &State, content: &dyn Content) -> Result<Trial, Message> {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64((*state.serial).into());
        let mut tx = Tx::new(state.clone(), content, Faces::random(&mut chance), RealDice::Nobody);
        let label = self.make(&mut tx).map_err(Halt::cause)?;
        Ok(Trial { state: State::clone(&tx), label })
    }

    fn make(&self, tx: &mut Tx) -> Outcome<Message> {
        match self {
            &Self::OneMore(id) => {
                let name = split_number(tx.name(id)).0.to_owned();
                let label = msg!("forecast-one-more", name = &name);
                spawn(tx, &Template { name, ..template_of(tx, id) }, 1, &Vec::new())?;
                Ok(label)
            }
            &Self::Leaves(id) => {
                let label = msg!("forecast-leaves", who = tx.who(id));
                tx.run(&Remove { who: vec![id] }.into())?;
                Ok(label)
            }
            Self::Command(instruction, label) => tx.run(instruction).map(|()| label.clone()),
        }
    }
}
