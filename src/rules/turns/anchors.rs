//! Agenda entries that come up at the start or the end of a creature's turn.

use std::collections::BTreeSet;

use super::{advance, initiative};
use crate::command::Duration;
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::{Anchor, CreatureId, Edge};

/// An edge of the next turn that a creature begins. Outside a fight, that is a round from now.
pub fn next_turn(state: &State, of: CreatureId, edge: Edge) -> Anchor {
    if state.fight.is_none() || state.is_dead(of) && initiative::score(state, of).is_none() {
        return Anchor::At(state.now() + state.base().round(state));
    }
    let is_under_way = edge == Edge::End && super::current(state) == Some(of);
    Anchor::Turn { of, edge, skip: is_under_way.into() }
}

/// The same edge of the same turn, so many rounds later.
pub fn rounds_later(state: &State, anchor: Anchor, rounds: u32) -> Anchor {
    match anchor {
        Anchor::Turn { of, edge, skip } => Anchor::Turn { of, edge, skip: skip + rounds },
        Anchor::At(second) => Anchor::At(second + i64::from(rounds) * state.base().round(state)),
        other => other,
    }
}

/// In a fight, rounds end at the start of this same turn.
pub fn anchor_after(state: &State, duration: Duration) -> Anchor {
    match (duration, super::latest(state)) {
        (Duration::Rounds(rounds), Some(of)) => {
            Anchor::Turn { of, edge: Edge::Start, skip: u32::try_from(rounds - 1).unwrap_or(0) }
        }
        _ => Anchor::At(state.now() + state.seconds(duration)),
    }
}

/// Brings up what waits for this edge, and counts it off for what waits for a later one.
pub fn reach(tx: &mut Tx, creature: CreatureId, reached: Edge) -> Outcome {
    if tx.agenda.is_empty() {
        return Ok(());
    }
    let waiting = tx.agenda.awaiting(creature, reached);
    let mut waiting: Vec<_> =
        waiting.filter_map(|id| Some((tx.agenda.get(&id)?.task.phase(), id))).collect();
    waiting.sort_by_key(|&(phase, id)| (phase, id.1));
    for (_, id) in waiting {
        match tx.agenda.get(&id).map(|entry| entry.anchor) {
            Some(Anchor::Turn { of, edge, skip: skip @ 1.. }) => {
                let anchor = Anchor::Turn { of, edge, skip: skip - 1 };
                tx.agenda.update(&id, |entry| entry.anchor = anchor);
            }
            _ => tx.fire(id)?,
        }
    }
    Ok(())
}

/// Gives each entry the second of the round that it was waiting for, a round away at the least.
pub fn turn_into_seconds(tx: &mut Tx) {
    let coming: BTreeSet<_> = advance::still_to_play(tx).map(|rank| rank.id).collect();
    let now = tx.now();
    let length = tx.base().round(tx);
    let current = super::current(tx);
    let seconds = tx.agenda.iter().filter_map(|(&id, entry)| {
        let Anchor::Turn { of, edge, skip } = entry.anchor else { return None };
        let is_this_round = coming.contains(&of) || edge == Edge::End && current == Some(of);
        let rounds = i64::from(skip) + i64::from(!is_this_round);
        Some((id, now + rounds.max(1) * length))
    });
    for (id, second) in seconds.collect::<Vec<_>>() {
        tx.agenda.update(&id, |entry| entry.anchor = Anchor::At(second));
    }
}
