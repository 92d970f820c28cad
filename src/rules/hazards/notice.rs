//! Secret Perception checks.

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::{light, victim};
use crate::command::{Kind, command};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{
    Ailment, Handler, Json, Outcome, Question, Ruling, Sense, Settle, Skill, Tx,
};
use crate::world::CreatureId;

const CASUAL: i64 = -3;

command! {
    pub struct Perceive("hazard notice") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        tn: i64 = arg(Kind::SIGNED),
        casual: bool = flag(),
        sight: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(notice)]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice(Check);

fn notice(tx: &mut Tx, Perceive { who, tn, casual, sight }: Perceive) -> Outcome {
    for id in who {
        let is_awake = !victim::is_senseless(tx, id);
        let is_blind = tx.suffers(id, Ailment::Blindness) && !tx.has_sense(id, Sense::Blindsight);
        if !is_awake || sight && is_blind {
            tx.log_secret(msg!("hazards-log-cannot-notice", who = tx.who(id), blind = is_awake));
            continue;
        }
        let attention = if casual { CASUAL } else { 0 };
        let sight = if sight { tx.stat_or(id, light::SIGHT, 0).floor() } else { 0 };
        let check =
            Check { skill: Skill::Perception, tn, modifier: attention + sight, secret: true };
        if tx.hazards.house.dice().is_some() {
            check.passes(tx, id, None)?;
        } else {
            tx.log_secret(msg!("hazards-log-notice", who = tx.who(id), check = check.label()));
            tx.fall_due(id, Notice(check));
        }
    }
    Ok(())
}

impl Settle for Notice {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        self.0.passes(tx, id, ruling.verdict.as_ref()).map(drop)
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        self.0.question(state, id, msg!("hazards-stake-notice"))
    }

    fn json(&self, _: &State, json: &mut Json) {
        self.0.json(json);
    }
}
