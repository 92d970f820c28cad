//! Falling: a severe wound for each fall height, bought down by an Acrobatics check.

use super::victim;
use super::wounds;
use crate::command::{Kind, command};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::Skill;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::CreatureId;

/// At this Size and below, a fall does no harm.
const WEIGHTLESS: i64 = -20;
const FEET_IN_FIRST_ROUND: i64 = 2_000;
const FEET_IN_LATER_ROUNDS: i64 = 3_000;
const FREE_POINTS: i64 = 10;
const POINTS_A_LEVEL: i64 = 2;

command! {
    pub struct Fall("hazard fall") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        feet: i64 = arg(Kind::COUNT),
        check: Option<i64> = keyed(Kind::SIGNED),
        spread: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(fall)]
}

/// The feet of falling that deal one wound, for a creature that a fall can hurt.
fn fall_height(state: &State, id: CreatureId) -> Option<i64> {
    let size = state.stat_or(id, "size", 0);
    (size > WEIGHTLESS.into()).then(|| (5 - size.floor().div_euclid(2)).max(1))
}

fn rounds(feet: i64) -> i64 {
    let later = (feet - FEET_IN_FIRST_ROUND).max(0);
    1 + (later + FEET_IN_LATER_ROUNDS - 1) / FEET_IN_LATER_ROUNDS
}

fn fall(tx: &mut Tx, Fall { who, feet, check, spread }: Fall) -> Outcome {
    let counted = feet.min((*tx.hazards.house.longest_fall()).into());
    tx.figure("rounds", rounds(feet));
    for id in who {
        let who = tx.who(id);
        tx.log_public(msg!("hazards-log-fall", who = who, feet = feet, rounds = rounds(feet)));
        match fall_height(tx, id).filter(|&height| counted >= height) {
            Some(height) => {
                let total = match check {
                    Some(total) => total,
                    None if victim::can_move(tx, id) => Skill::Acrobatics.roll(tx, id, Some(id))?,
                    None => {
                        tx.notice(msg!("hazards-notice-limp", who = tx.who(id)));
                        -FREE_POINTS
                    }
                };
                let points = (total + FREE_POINTS).max(0);
                let line = msg!(
                    "hazards-log-impact",
                    who = tx.who(id),
                    feet = counted,
                    height = height,
                    wounds = wounds::label(wounds::SEVERE, counted / height),
                    total = total,
                    points = points
                );
                tx.log_public_if_party(id, line);
                land(tx, id, counted / height, points, spread);
            }
            None => tx.log_public_if_party(id, msg!("hazards-log-unhurt", who = tx.who(id))),
        }
    }
    Ok(())
}

fn land(tx: &mut Tx, id: CreatureId, severe: i64, points: i64, spread: bool) {
    let levels = tx.hazards.house.wound_levels().iter().rev();
    let levels: Vec<_> = levels.skip_while(|level| *level != wounds::SEVERE).cloned().collect();
    let depth = levels.len().max(1) as i64;
    let steps = points / POINTS_A_LEVEL;
    if steps >= severe * depth {
        return tx.log_public_if_party(id, msg!("hazards-log-unhurt", who = tx.who(id)));
    }
    // How many wounds are lowered by how many levels.
    let shares = match spread {
        true => [(severe - steps % severe, steps / severe), (steps % severe, steps / severe + 1)],
        false => [(severe - steps / depth - 1, 0), (1, steps % depth)],
    };
    for (lowered, level) in (0..).zip(&levels) {
        let count = shares.iter().filter(|(_, by)| *by == lowered).map(|(count, _)| count).sum();
        wounds::add(tx, id, level, count);
    }
}
