//! The turn of a lair: a seat of its own, at a fixed count, that no creature fills.

use super::initiative::{Seat, SeatId};
use super::{Stage, round};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{LairTurn, Rounds, Tx};
use crate::world::CreatureId;

/// Gives the creature's lair a seat, if a fight is on and it has none.
pub fn seat(tx: &mut Tx, rules: &dyn Rounds, host: CreatureId) {
    let Some(count) = round(tx).and_then(|_| rules.lair_count(tx, host)) else { return };
    if tx.turns.seats.iter().all(|(_, seat)| seat.lair_of != Some(host)) {
        let id = SeatId(CreatureId(tx.next_serial()));
        tx.turns.seats.put(id, Seat::for_lair(host, count));
    }
}

fn host_of(state: &State, seat: CreatureId) -> Option<CreatureId> {
    state.turns.seats.get(&SeatId(seat))?.lair_of
}

/// The creature whose lair has this seat, if the lair can take its turn.
pub fn active_host(state: &State, seat: CreatureId) -> Option<CreatureId> {
    let rules = state.base().rounds()?;
    host_of(state, seat).filter(|&host| rules.lair_count(state, host).is_some())
}

/// The creature whose lair is taking its turn. Meanwhile it is no creature's.
pub fn lair_in_turn(state: &State) -> Option<CreatureId> {
    let round = state.turns.round.filter(|round| round.stage == Stage::InTurn)?;
    host_of(state, round.turn?.id)
}

/// The lairs that are to play, of which one may have this seat.
pub fn turns(state: &State, current: CreatureId) -> Vec<LairTurn> {
    let mut turns = Vec::new();
    for (&SeatId(id), seat) in state.turns.seats.iter().filter(|(_, seat)| seat.lair_of.is_some()) {
        let count = seat.rank(id).score;
        turns.extend(active_host(state, id).map(|host| LairTurn {
            host,
            count,
            is_current: id == current,
        }));
    }
    turns
}

impl State {
    /// Whoever has this seat in the order, as a message's argument.
    pub fn whose_turn(&self, seat: CreatureId) -> Arg {
        host_of(self, seat).map_or_else(|| self.who(seat), |_| msg!("turns-lair").into())
    }
}
