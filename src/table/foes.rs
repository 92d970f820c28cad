//! Foes that play themselves.

use super::{GameTable, Waiting};
use crate::command::Instruction;
use crate::game::Request;
use crate::rules::kit::{Enter, RealDice};
use crate::rules::shared::resolve::Resolve;
use crate::world::Side;

/// They stop after this many steps, whatever the rules say.
const MOST_STEPS: usize = 500;

impl GameTable {
    pub fn party_standing(&self) -> usize {
        self.state().on_side(Side::Party).filter(|&id| self.state().is_up(id)).count()
    }

    /// Lets foes roll and act, if they are set to, until a player falls or could react, and tells
    /// how many steps they took. `standing` is how many of the party were up before the last step.
    pub fn play_foes(&mut self, standing: usize) -> usize {
        let mut steps = 0;
        while self.foes_play_themselves && steps < MOST_STEPS && self.party_standing() >= standing {
            let instructions = self.foes_step();
            // Nobody is there to roll for them, but a hero's own dice stay real.
            let real_dice = match self.real_dice {
                RealDice::Nobody => RealDice::Nobody,
                RealDice::Party | RealDice::Everyone => RealDice::Party,
            };
            let request = Request { instructions, real_dice, ..Request::default() };
            if request.instructions.is_empty() || self.play(&request).is_err() {
                break;
            }
            steps += 1;
        }
        steps
    }

    /// Empty if the next step is not theirs to take.
    fn foes_step(&self) -> Vec<Instruction> {
        let state = self.state();
        match &self.waiting {
            Waiting::Due(id, _) => {
                let is_theirs =
                    state.side(*id) == Side::Foe && !state.base().player_may_react(state);
                is_theirs.then(|| Resolve::default().into()).into_iter().collect()
            }
            Waiting::Cue(cue) => match &cue.enter {
                Enter::Tactics(actors) => {
                    state.base().tactics(state, actors).into_iter().map(Instruction::from).collect()
                }
                Enter::Proceed(command) => vec![command.clone().into()],
                _ => Vec::new(),
            },
        }
    }
}
