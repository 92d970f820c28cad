//! Steps that wait for real dice. Several may wait at once, and be answered in any order.

use std::collections::BTreeMap;

use super::{GameTable, Reply};
use crate::command::Refusal;
use crate::dice::{Dice, Throw};
use crate::game::Request;
use crate::message::{Message, msg};
use crate::rules::kit::{Halt, RealDice, RollRequest};
use crate::store::Session;
use crate::world::CreatureId;

/// Never reused, so an answer that comes late or twice finds nothing to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RollId(u64);

#[derive(Clone, Default)]
pub(super) struct PendingRolls {
    pending: BTreeMap<RollId, PendingRoll>,
    last: RollId,
}

#[derive(Clone)]
pub(super) struct PendingRoll {
    /// With every die that was thrown before this roll.
    pub request: Request,
    pub roll: RollRequest,
    /// `None` for a step of the GM's.
    pub begun: Option<Begun>,
}

/// The player's move that a step comes from.
#[derive(Clone)]
pub(super) struct Begun {
    pub hero: CreatureId,
    pub title: Message,
    pub waits_for_gm: bool,
}

impl PendingRoll {
    pub fn is_begun_by(&self, hero: CreatureId) -> bool {
        self.begun.as_ref().is_some_and(|begun| begun.hero == hero)
    }
}

impl PendingRolls {
    pub fn add(&mut self, request: Request, roll: RollRequest, begun: Option<Begun>) -> RollId {
        self.last.0 += 1;
        let request = Request { thrown: roll.thrown.clone(), ..request };
        self.pending.insert(self.last, PendingRoll { request, roll, begun });
        self.last
    }

    pub fn get(&self, id: RollId) -> Option<&PendingRoll> {
        self.pending.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (RollId, &PendingRoll)> {
        self.pending.iter().map(|(&id, pending)| (id, pending))
    }

    /// It differs after any change.
    pub fn stamp(&self) -> (RollId, usize) {
        (self.last, self.pending.len())
    }

    /// The heroes whose players have begun a step that waits for dice.
    pub fn beginners(&self) -> Vec<CreatureId> {
        self.pending.values().filter_map(|pending| Some(pending.begun.as_ref()?.hero)).collect()
    }

    /// Gives up the steps that the players of these heroes have begun.
    pub fn drop_begun_by(&mut self, goes: impl Fn(CreatureId) -> bool) {
        self.pending
            .retain(|_, pending| !pending.begun.as_ref().is_some_and(|begun| goes(begun.hero)));
    }

    /// Keeps only the steps that would still ask for the same roll.
    pub fn drop_outdated(&mut self, session: &Session) {
        self.pending.retain(|_, PendingRoll { request, roll, .. }| {
            let outcome = session.preview(&request.instructions, &request.thrown);
            matches!(outcome, Err(Halt::NeedsRoll(again)) if *again == *roll)
        });
    }
}

impl GameTable {
    pub fn roll(&self, id: RollId) -> Option<&RollRequest> {
        self.rolls.pending.get(&id).map(|pending| &pending.roll)
    }

    /// The rolls of the steps that players have begun, the oldest first.
    pub fn players_rolls(&self) -> impl Iterator<Item = RollId> {
        self.rolls.iter().filter(|(_, pending)| pending.begun.is_some()).map(|(id, _)| id)
    }

    /// Goes on with what was called out: every face, or one number as the total.
    pub fn answer_roll(&mut self, id: RollId, told: &[i64]) -> Result<Reply, Refusal> {
        let roll = self.roll(id).ok_or(msg!("error-roll-gone"))?;
        let throws = self.read_told(&roll.dice, told)?;
        self.resume(id, |request| request.thrown.extend(throws))
    }

    pub(super) fn read_told(&self, dice: &Dice, told: &[i64]) -> Result<Vec<Throw>, Refusal> {
        match (dice.read_throws(told), told) {
            (Err(_), &[total]) if self.state().base().takes_any_total() => {
                Ok(vec![Throw::Total(total)])
            }
            (throws, _) => Ok(throws?),
        }
    }

    /// Lets Tactus roll these dice, and all that follow in the step.
    pub fn roll_instead(&mut self, id: RollId) -> Result<Reply, Refusal> {
        self.resume(id, |request| request.real_dice = RealDice::Nobody)
    }

    /// Gives the step up.
    pub fn withdraw_roll(&mut self, id: RollId) {
        self.rolls.pending.remove(&id);
    }

    /// A roll whose answer is refused goes on waiting.
    fn resume(&mut self, id: RollId, answer: impl FnOnce(&mut Request)) -> Result<Reply, Refusal> {
        let pending = self.rolls.pending.get(&id).ok_or(msg!("error-roll-gone"))?;
        let mut request = pending.request.clone();
        answer(&mut request);
        let reply = self.submit(request)?;
        self.withdraw_roll(id);
        Ok(reply)
    }
}
