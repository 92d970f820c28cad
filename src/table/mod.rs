//! The game table: whom the fight waits for, the dice that have been asked for, and the foes who
//! play themselves. Whoever drives a game does it through here, with a screen or without.

mod foes;
mod rolls;
#[cfg(test)]
mod tests;
mod waiting;

pub use rolls::RollId;
pub use waiting::Waiting;

use rolls::PendingRolls;

use crate::command::{Instruction, Refusal};
use crate::game::Request;
use crate::rules::State;
use crate::rules::kit::{Halt, RealDice};
use crate::store::{Issued, Session};

pub struct GameTable {
    pub session: Session,
    /// Whose dice are rolled by hand.
    pub real_dice: RealDice,
    pub foes_play_themselves: bool,
    waiting: Waiting,
    rolls: PendingRolls,
}

/// What came of a request that was not refused.
pub enum Reply {
    Played(Issued),
    /// It will be played once these dice are told.
    AwaitsRoll(RollId),
}

impl GameTable {
    pub fn new(session: Session) -> Self {
        Self {
            waiting: Waiting::of(session.state()),
            session,
            real_dice: RealDice::default(),
            foes_play_themselves: false,
            rolls: PendingRolls::default(),
        }
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn waiting(&self) -> &Waiting {
        &self.waiting
    }

    /// A request for these commands as one step, with the dice as they are rolled at this table.
    pub fn request<C: Into<Instruction>>(&self, commands: impl IntoIterator<Item = C>) -> Request {
        let instructions = commands.into_iter().map(Into::into).collect();
        Request { instructions, real_dice: self.real_dice, ..Request::default() }
    }

    /// Plays a request as one step, or keeps it until its real dice are told.
    pub fn submit(&mut self, request: Request) -> Result<Reply, Refusal> {
        match self.play(&request) {
            Ok(issued) => Ok(Reply::Played(issued)),
            Err(Halt::NeedsRoll(roll)) => Ok(Reply::AwaitsRoll(self.rolls.add(request, *roll))),
            Err(Halt::Refused(refusal)) => Err(refusal),
        }
    }

    fn play(&mut self, request: &Request) -> Result<Issued, Halt> {
        let issued = self.session.issue(request)?;
        self.waiting = Waiting::of(self.session.state());
        self.rolls.drop_outdated(&self.session);
        Ok(issued)
    }
}
