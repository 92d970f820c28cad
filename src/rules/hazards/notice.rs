//! Secret Perception checks.

use serde::{Deserialize, Serialize};

use super::check::{Check, Skill};
use super::light;
use crate::command::{Args, Kind, Syntax};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Command, Json, Outcome, Question, Ruling, Settle, Tx};
use crate::world::CreatureId;

const CASUAL: i64 = -3;

pub fn command() -> Command {
    let syntax = Syntax::new("hazard notice")
        .arg("who", Kind::Creatures)
        .arg("tn", Kind::SIGNED)
        .flag("casual")
        .flag("sight");
    Command::new(syntax, notice)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice(Check);

fn notice(tx: &mut Tx, args: &Args) -> Outcome {
    let tn = args.need("tn")?;
    for id in args.need::<Vec<CreatureId>>("who")? {
        if !tx.is_up(id) || args.has("sight") && light::is_blind(tx, id) {
            tx.log_secret(msg!(
                "hazards-log-cannot-notice",
                who = tx.who(id),
                blind = tx.is_up(id)
            ));
            continue;
        }
        let attention = if args.has("casual") { CASUAL } else { 0 };
        let sight = if args.has("sight") { tx.stat_or(id, light::SIGHT, 0).floor() } else { 0 };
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
