//! The reaction that grabs a ledge, or someone who is about to fall.

use serde::{Deserialize, Serialize};

use super::check::Check;
use crate::command::{Kind, Verdict, command, refuse};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Ailment, Handler, Interruption, Json, Outcome, Quantity, Question, Ruling, Settle, Skill, Tx,
};
use crate::rules::shared::effect::{self, Condition};
use crate::world::CreatureId;

const TN: i64 = 2;
const COST: i64 = 2;
/// The margin by which both stay on their feet.
const FIRM: i64 = 5;

command! {
    pub struct TryCatch("hazard catch") {
        who: CreatureId = arg(Kind::Creature),
        target: Option<CreatureId> = maybe(Kind::AnyCreature),
        check: Option<Verdict> = keyed(Kind::Verdict),
        unwilling: Option<i64> = keyed(Kind::SIGNED),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(catch)]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catch {
    /// `None` is a ledge.
    target: Option<CreatureId>,
    check: Check,
}

fn catch(tx: &mut Tx, TryCatch { who: id, target, check, unwilling }: TryCatch) -> Outcome {
    let target = target.filter(|&target| target != id);
    if target.is_none() && unwilling.is_some() {
        refuse!("hazards-error-unwilling");
    }
    tx.base().spend_reaction(tx, id)?;
    tx.interrupt(id, Interruption::Reaction)?;
    let tn = unwilling.unwrap_or(TN).max(TN);
    let catch = Catch { target, check: Check::new(Skill::Reflex, tn) };
    let cost = tx.modified(id, Quantity::ActionCost, COST.into());
    tx.log_public(msg!("hazards-log-catch", who = tx.who(id), aim = catch.aim(tx), cost = cost));
    tx.notice(msg!("hazards-notice-catch-cost", cost = cost));
    match check {
        None => tx.fall_due_first(id, catch),
        verdict => catch.settle(tx, id, &Ruling { verdict, ..Ruling::default() })?,
    }
    Ok(())
}

impl Catch {
    fn aim(&self, state: &State) -> Message {
        match self.target {
            Some(target) => msg!("hazards-stake-catch", target = state.who(target)),
            None => msg!("hazards-stake-ledge"),
        }
    }
}

impl Settle for Catch {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let attempt = self.check.attempt(tx, id, ruling.verdict.as_ref())?;
        let effects = match (self.check.judge(tx, id, attempt), self.target) {
            (..0, target) => {
                tx.log_public(msg!("hazards-log-slips", who = tx.who(target.unwrap_or(id))));
                Vec::new()
            }
            (_, None) => vec![(id, "Hanging")],
            (FIRM.., Some(target)) => vec![(id, "Grappling"), (target, "Grappling")],
            (_, Some(target)) => {
                vec![(id, "Prone"), (id, "Grappling"), (target, "Hanging"), (target, "Grappling")]
            }
        };
        for (id, name) in effects {
            let is_immune = match name {
                "Prone" => tx.is_immune(id, Ailment::Prone),
                "Grappling" => tx.is_immune(id, Ailment::Grappled),
                _ => false,
            };
            if is_immune {
                let effect = Arg::term("effect", name);
                tx.notice(msg!("hazards-notice-immune", who = tx.who(id), effect = effect));
            } else if !tx.is_dead(id) {
                effect::give(tx, id, &Condition::named(name))?;
            }
        }
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        self.check.question(state, id, self.aim(state))
    }

    fn json(&self, _: &State, json: &mut Json) {
        self.check.json(json);
    }
}
