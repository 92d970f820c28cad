//! Steps that wait for real dice. Several may wait at once, and be answered in any order.

use std::collections::BTreeMap;

use super::{GameTable, Reply};
use crate::command::Refusal;
use crate::dice::Throw;
use crate::game::Request;
use crate::message::msg;
use crate::rules::kit::{Halt, RealDice, RollRequest};
use crate::store::Session;

/// Never reused, so an answer that comes late or twice finds nothing to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RollId(u64);

#[derive(Default)]
pub(super) struct PendingRolls {
    pending: BTreeMap<RollId, PendingRoll>,
    last: RollId,
}

struct PendingRoll {
    /// With every die that was thrown before this roll.
    request: Request,
    roll: RollRequest,
}

impl PendingRolls {
    pub fn add(&mut self, request: Request, roll: RollRequest) -> RollId {
        self.last.0 += 1;
        let request = Request { thrown: roll.thrown.clone(), ..request };
        self.pending.insert(self.last, PendingRoll { request, roll });
        self.last
    }

    /// Keeps only the steps that would still ask for the same roll.
    pub fn drop_outdated(&mut self, session: &Session) {
        self.pending.retain(|_, PendingRoll { request, roll }| {
            let outcome = session.preview(&request.instructions, &request.thrown);
            matches!(outcome, Err(Halt::NeedsRoll(again)) if *again == *roll)
        });
    }
}

impl GameTable {
    pub fn roll(&self, id: RollId) -> Option<&RollRequest> {
        self.rolls.pending.get(&id).map(|pending| &pending.roll)
    }

    /// Goes on with what was called out: every face, or one number as the total.
    pub fn answer_roll(&mut self, id: RollId, told: &[i64]) -> Result<Reply, Refusal> {
        let takes_any_total = self.state().base().takes_any_total();
        self.resume(id, |request, roll| {
            match (roll.dice.read_throws(told), told) {
                (Err(_), &[total]) if takes_any_total => request.thrown.push(Throw::Total(total)),
                (throws, _) => request.thrown.extend(throws?),
            }
            Ok(())
        })
    }

    /// Lets Tactus roll these dice, and all that follow in the step.
    pub fn roll_instead(&mut self, id: RollId) -> Result<Reply, Refusal> {
        self.resume(id, |request, _| {
            request.real_dice = RealDice::Nobody;
            Ok(())
        })
    }

    /// Gives the step up.
    pub fn withdraw_roll(&mut self, id: RollId) {
        self.rolls.pending.remove(&id);
    }

    /// A roll whose answer is refused goes on waiting.
    fn resume(
        &mut self,
        id: RollId,
        answer: impl FnOnce(&mut Request, &RollRequest) -> Result<(), Refusal>,
    ) -> Result<Reply, Refusal> {
        let pending = self.rolls.pending.get(&id).ok_or(msg!("error-roll-gone"))?;
        let mut request = pending.request.clone();
        answer(&mut request, &pending.roll)?;
        let reply = self.submit(request)?;
        self.withdraw_roll(id);
        Ok(reply)
    }
}
