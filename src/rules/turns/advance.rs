//! From one turn to the next, and from one round to the next.

use super::initiative::{self, Rank, SeatId};
use super::{Round, Stage, anchors, lairs};
use crate::command::refuse;
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Event, Outcome, Pace, Tx, log_msg};
use crate::world::{CreatureId, Edge};

fn progress(state: &State) -> Round {
    state.turns.round.unwrap_or_default()
}

fn set_stage(tx: &mut Tx, stage: Stage) {
    let round = Round { stage, ..progress(tx) };
    tx.turns.round.set(Some(round));
}

pub fn next(tx: &mut Tx) -> Outcome {
    tx.expect_nothing_due()?;
    if tx.ids().all(|id| tx.is_dead(id)) {
        refuse!("turns-error-nobody");
    }
    let round = progress(tx);
    if let Some(rules) = tx.base().rounds().filter(|_| round.number == 0) {
        initiative::roll_missing(tx, rules, |_| None)?;
        return first_round(tx);
    }
    if let (Stage::InTurn, Some(turn)) = (round.stage, round.turn) {
        set_stage(tx, Stage::BetweenTurns);
        anchors::reach(tx, turn.id, Edge::End)?;
        if tx.creatures.contains(&turn.id) {
            tx.emit(Event::TurnEnded(turn.id))?;
        }
    }
    let until = match round.stage {
        Stage::Until(second) => second,
        _ if begin_turn(tx)? => return Ok(()),
        _ => tx.now() + tx.base().round(tx),
    };
    set_stage(tx, Stage::Until(until));
    if tx.due.is_empty() {
        tx.pass_time(until, Pace::Tick)?;
    }
    if tx.now() < until { Ok(()) } else { begin_round(tx, round.number + 1) }
}

pub fn first_round(tx: &mut Tx) -> Outcome {
    begin_round(tx, 1)
}

fn begin_round(tx: &mut Tx, number: i64) -> Outcome {
    tx.turns.round.set(Some(Round { number, ..Round::default() }));
    tx.log_public(log_msg!(tx, "turns-log-round", round = number));
    if let Some(rules) = tx.base().rounds() {
        if number > 1 && rules.rolls_each_round(tx) {
            initiative::roll_anew(tx, rules)?;
        }
        if number == 1 {
            for id in tx.ids().collect::<Vec<_>>() {
                lairs::seat(tx, rules, id);
            }
        }
    }
    begin_turn(tx).map(drop)
}

/// Begins the next living creature's turn, and tells whether this round had one left.
fn begin_turn(tx: &mut Tx) -> Outcome<bool> {
    let number = progress(tx).number;
    let mut passed = None;
    loop {
        let Some(rank) = to_play_after(tx, passed).next() else { return Ok(false) };
        passed = Some(rank);
        tx.turns.seats.update(&SeatId(rank.id), |seat| seat.played = number);
        let host = lairs::active_host(tx, rank.id);
        if tx.is_dead(rank.id) && host.is_none() {
            anchors::reach(tx, rank.id, Edge::Start)?;
            anchors::reach(tx, rank.id, Edge::End)?;
            continue;
        }
        tx.turns.round.set(Some(Round { number, turn: Some(rank), stage: Stage::InTurn }));
        if let Some(host) = host {
            tx.log_secret(msg!("turns-log-lair", who = tx.who(host)));
            anchors::reach(tx, rank.id, Edge::Start)?;
            return Ok(true);
        }
        tx.log_public(log_msg!(tx, "turns-log-turn", who = tx.who(rank.id)));
        anchors::reach(tx, rank.id, Edge::Start)?;
        tx.emit(Event::TurnStarted(rank.id))?;
        return Ok(true);
    }
}

/// Whether a turn of the creature's has begun in this fight.
pub fn has_played(state: &State, id: CreatureId) -> bool {
    state.turns.seats.get(&SeatId(id)).is_some_and(|seat| seat.played > 0)
}

/// The seats whose turn is yet to come in this round, in order.
pub fn still_to_play(state: &State) -> impl Iterator<Item = Rank> {
    to_play_after(state, None)
}

fn to_play_after(state: &State, passed: Option<Rank>) -> impl Iterator<Item = Rank> {
    let round = progress(state);
    let has_turns_left = !matches!(round.stage, Stage::Until(_));
    let seat = |id| state.turns.seats.get(&SeatId(id));
    // If the GM has moved the one whose turn it is, nobody loses a turn by it.
    let reached =
        round.turn.map(|then| seat(then.id).map_or(then, |seat| seat.rank(then.id).min(then)));
    let later = initiative::order_after(state, reached.max(passed));
    later
        .take_while(move |_| has_turns_left)
        .filter(move |rank| seat(rank.id).is_some_and(|seat| seat.played < round.number))
}
