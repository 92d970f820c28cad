//! The game table: whom the fight waits for, the dice that have been asked for, the players' own
//! moves, and the foes who play themselves. Whoever drives a game does it through here, with a screen or without.

mod answer;
mod foes;
mod forecaster;
mod glance;
mod intent;
mod places;
mod rolls;
mod rows;
mod sheet;
mod stride;
#[cfg(test)]
mod tests;
mod waiting;

pub use answer::{Answer, Share, resolve};
pub use forecaster::{Depth, Forecaster};
pub use glance::{Asks, Glance, Stamp};
pub use intent::{GivenDice, Intended, Intent, Progress};
pub use places::Proposal;
pub use rolls::RollId;
pub use rows::{Row, rows_of};
pub use sheet::moves_on;
pub use stride::News;
pub use waiting::Waiting;

use places::Places;
use rolls::PendingRolls;
use sheet::Sheet;
use stride::Strides;

use crate::command::{Instruction, Refusal};
use crate::game::Request;
use crate::rules::State;
use crate::rules::kit::{Halt, RealDice};
use crate::rules::shared::time::Tick;
use crate::store::{Issued, Session};

pub struct GameTable {
    pub session: Session,
    /// Whose dice are rolled by hand.
    pub real_dice: RealDice,
    pub foes_play_themselves: bool,
    /// Whether each step of a player's waits for the GM's word.
    pub confirms_players: bool,
    waiting: Waiting,
    places: Places,
    rolls: PendingRolls,
    sheet: Sheet,
    strides: Strides,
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
            sheet: Sheet::recalled(&session.game),
            strides: Strides::default(),
            session,
            real_dice: RealDice::default(),
            foes_play_themselves: false,
            confirms_players: false,
            places: Places::default(),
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

    /// The rows that have been settled since the GM last moved the fight on, oldest first.
    pub fn settled(&self) -> &[Row] {
        self.sheet.rows()
    }

    /// Plays a request as one step, or keeps it until its real dice are told.
    pub fn submit(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.submit_as(request, Mover::Asked)
    }

    /// One second of a running clock. After the first, it leaves the sheet to be read.
    pub fn run_second(&mut self, is_first: bool, continues: bool) -> Result<Reply, Refusal> {
        let request = Request { continues, ..self.request([Tick::default()]) };
        self.submit_as(request, if is_first { Mover::Asked } else { Mover::RunningClock })
    }

    fn submit_as(&mut self, request: Request, mover: Mover) -> Result<Reply, Refusal> {
        match self.play(&request, mover) {
            Ok(issued) => Ok(Reply::Played(issued)),
            Err(Halt::NeedsRoll(roll)) => {
                Ok(Reply::AwaitsRoll(self.rolls.add(request, *roll, None)))
            }
            Err(Halt::Refused(refusal)) => Err(refusal),
        }
    }

    fn play(&mut self, request: &Request, mover: Mover) -> Result<Issued, Halt> {
        let issued = self.session.issue(request)?;
        let game = &self.session.game;
        self.waiting = Waiting::of(game.state());
        let overtaken = self.places.note(game.state(), &issued.record);
        let mut dropped = self.rolls.beginners();
        self.rolls.drop_begun_by(|hero| overtaken.contains(&hero));
        self.rolls.drop_outdated(&self.session);
        let still_rolling = self.rolls.beginners();
        dropped.retain(|hero| !still_rolling.contains(hero) && !request.players.contains(hero));
        dropped.iter().for_each(|&hero| self.places.tell_overtaken(hero));
        self.strides.note(game, &issued, mover);
        self.strides.news.dropped_moves.extend(dropped);
        self.sheet.note(game, &issued.record, mover);
        Ok(issued)
    }
}

/// What a step comes from.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    /// Someone has asked for it.
    Asked,
    RunningClock,
    /// It follows from the step before, as a foe's that plays itself does.
    Follows,
}
