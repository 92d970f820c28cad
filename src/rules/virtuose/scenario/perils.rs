//! The river and the cliffs: Tests made together, and what falls due for those who fail.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::numbers;
use crate::command::{Kind, command};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::kit::{
    Blow, Deed, Handler, Interruption, Json, Outcome, Question, Ruling, Settle, Tx, extend_json,
};
use crate::rules::virtuose::test::Test;
use crate::rules::{DueItem, State};
use crate::world::CreatureId;

command! {
    pub struct Cross("cross") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        depth: Option<i64> = keyed(Kind::COUNT),
    }

    pub struct Climb("climb") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        path: bool = flag(),
        roped: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(cross), Handler::of(climb)]
}

/// A creature that the river has swept away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swim {
    test: Test,
    /// How far downstream it is, and how much further each failure takes it.
    metres: i64,
    drift: i64,
    fatigue: Dice,
}

/// A climber who has lost their grip.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    test: Test,
    fatigue: Dice,
    fall: Dice,
    landing: Test,
}

/// Each creature's points, in the order named.
fn test_each(
    tx: &mut Tx,
    who: Vec<CreatureId>,
    stat: &str,
    need: i64,
) -> Outcome<Vec<(CreatureId, i64)>> {
    let mut results = Vec::new();
    for id in who {
        tx.permit(id, Deed::Move)?;
        tx.interrupt(id, Interruption::Movement)?;
        results.push((id, Test::needing(tx, id, stat, need).roll(tx, id)?.points));
    }
    Ok(results)
}

/// Makes up a shortfall from the others' spare points, if they reach.
fn help(tx: &mut Tx, spare: &mut i64, id: CreatureId, shortfall: i64) -> bool {
    let reaches = shortfall <= *spare;
    if reaches {
        *spare -= shortfall;
        tx.log_public_if_party(
            id,
            msg!("virtuose-log-helped", who = tx.who(id), points = shortfall),
        );
    }
    reaches
}

fn cross(tx: &mut Tx, Cross { who, depth }: Cross) -> Outcome {
    let river = numbers(tx, "river", |scenario| &scenario.river)?;
    let depth = depth.or(*tx.virtuose.scenario.ford).unwrap_or(river.usual_depth());
    tx.figure("depth", depth);
    let results = test_each(tx, who, &river.cross_test, river.need_at(depth))?;
    let mut spare = results.iter().map(|(_, points)| *points.max(&0)).sum();
    let mut short: Vec<_> = results.iter().copied().filter(|(_, points)| *points < 0).collect();
    short.sort_by_key(|(_, points)| -points);
    short.retain(|&(id, points)| !help(tx, &mut spare, id, -points));
    let ids = results.into_iter().map(|(id, _)| id);
    let (swept, across): (Vec<_>, Vec<_>) =
        ids.partition(|id| short.iter().any(|(own, _)| own == id));
    tx.figure("swept", swept.len());
    if !across.is_empty() {
        tx.log_public(msg!("virtuose-log-across", who = tx.who_all(&across)));
    }
    for id in swept {
        let test = Test::needing(tx, id, &river.cross_test, river.swim_need);
        let drift = river.swept_metres.into();
        let fatigue = river.fatigue.clone();
        tx.log_public(msg!("virtuose-log-swept", who = tx.who(id), metres = drift));
        tx.fall_due(id, Swim { test, metres: drift, drift, fatigue });
    }
    Ok(())
}

fn climb(tx: &mut Tx, Climb { who, path, roped }: Climb) -> Outcome {
    let cliffs = numbers(tx, "cliffs", |scenario| &scenario.cliffs)?;
    let need = if path { cliffs.need_on_path } else { cliffs.need };
    let mut spare = 0;
    let mut slipped = 0;
    for (id, points) in test_each(tx, who, &cliffs.test, need.into())? {
        if roped {
            spare += points.max(0);
        }
        let holds = points >= 0 || help(tx, &mut spare, id, -points);
        tx.log_public(msg!("virtuose-log-climbs", who = tx.who(id), holds = holds));
        if !holds {
            let test = Test::needing(tx, id, &cliffs.test, need);
            let landing = Test::needing(tx, id, &cliffs.landing_test, 0);
            let fatigue = cliffs.fatigue.clone();
            let fall = cliffs.fall.clone();
            tx.fall_due(id, Slip { test, fatigue, fall, landing });
            slipped += 1;
        }
    }
    tx.figure("slipped", slipped);
    Ok(())
}

fn tire(tx: &mut Tx, id: CreatureId, fatigue: &Dice) -> Outcome {
    let amount = tx.roll_amount(fatigue, Some(id), msg!("virtuose-roll-fatigue"))?;
    tx.harm(id, &Blow::of(amount))
}

/// The adventure has no rule for a swimmer who faints.
fn leave_adrift(tx: &mut Tx, id: CreatureId) {
    tx.notice(msg!("virtuose-notice-adrift", who = tx.who(id)));
}

/// A creature that is no longer up makes no more swimming Tests.
pub fn stop_swimming(tx: &mut Tx, id: CreatureId) {
    let is_swim = |item: &DueItem| item.get::<Swim>().is_some();
    if tx.due_of(id).any(|(_, item)| is_swim(item)) {
        tx.drop_due(id, is_swim);
        leave_adrift(tx, id);
    }
}

impl Settle for Swim {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        if self.test.ruled(tx, id, ruling)?.success {
            tx.log_public(msg!("virtuose-log-ashore", who = tx.who(id), metres = self.metres));
            return Ok(());
        }
        let metres = self.metres + self.drift;
        tx.log_public(msg!("virtuose-log-swept", who = tx.who(id), metres = metres));
        tire(tx, id, &self.fatigue)?;
        if tx.is_up(id) {
            tx.fall_due(id, Self { metres, ..self.clone() });
        } else {
            leave_adrift(tx, id);
        }
        Ok(())
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text = msg!("virtuose-due-swim", who = state.who(id), metres = self.metres);
        Question::new(msg!("virtuose-swimming"), text).taking_total(self.test.field(state, id))
    }

    fn json(&self, _: &State, json: &mut Json) {
        extend_json(json, json!({ "name": "Swim", "metres": self.metres }));
    }
}

impl Settle for Slip {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        let catches = self.test.ruled(tx, id, ruling)?.success;
        tx.log_public(msg!("virtuose-log-catches", who = tx.who(id), catches = catches));
        if catches {
            return tire(tx, id, &self.fatigue);
        }
        let amount = tx.roll_amount(&self.fall, Some(id), msg!("virtuose-roll-fall"))?;
        let can_land = self.landing.apparent_threshold(tx, id).is_ok();
        if !can_land {
            let stat = Arg::term("stat", &self.landing.characteristic);
            tx.notice(msg!("virtuose-notice-no-landing", who = tx.who(id), stat = stat));
        }
        let lands = can_land && self.landing.roll(tx, id)?.success;
        tx.harm(id, &Blow::of(amount).halved_if(lands))
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        let text = msg!("virtuose-due-slip", who = state.who(id));
        Question::new(msg!("virtuose-slipping"), text).taking_total(self.test.field(state, id))
    }

    fn json(&self, _: &State, json: &mut Json) {
        extend_json(json, json!({ "name": "Catch hold" }));
    }
}
