//! Whether a state that was put together from damaged records is one that play could reach.

use std::collections::BTreeSet;

use crate::limits;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::world::{Anchor, CreatureId, Rows};

/// Drops the rows of creatures whose arrival was lost, and tells whose they were.
pub fn drop_strangers(state: &mut State) -> BTreeSet<CreatureId> {
    let mut mentioned: BTreeSet<_> = state.ids().collect();
    mentioned.extend(state.health.iter().map(|(id, _)| *id));
    mentioned.extend(state.stats.iter().map(|(id, _)| *id));
    mentioned.extend(state.pools.iter().map(|(id, _)| *id));
    mentioned.extend(state.agenda.iter().filter_map(|(id, _)| id.0));
    mentioned.extend(state.due.iter().map(|(id, _)| id.creature()));
    mentioned.retain(|id| !state.creatures.contains(id) || !state.health.contains(id));
    for &id in &mentioned {
        state.forget(id);
    }
    mentioned
}

/// Drops the rows of creatures that are known to be lost, from every table.
pub fn drop_again(state: &mut State, strangers: &BTreeSet<CreatureId>) {
    for &id in strangers {
        if !state.creatures.contains(&id) {
            state.forget(id);
        }
    }
}

/// Makes sure that no number that is in use is given out again.
pub fn raise_serial(state: &mut State) {
    let entries = state.agenda.iter().map(|(id, _)| id.1);
    let highest = state.ids().map(|id| id.0).chain(entries).max().unwrap_or(0);
    if highest > *state.serial {
        state.serial.set(highest);
    }
}

/// What no command could have done, if there is any.
pub fn flaw(state: &State) -> Option<Message> {
    /// Far past any game, and far short of an overflow.
    const HUGE: i64 = i64::MAX >> 16;
    let is_in_range = |second: i64| (-HUGE..=HUGE).contains(&second);
    let is_on_the_clock = |anchor| match anchor {
        Anchor::At(second) | Anchor::Every(second) => is_in_range(second),
        Anchor::Turn { .. } | Anchor::Suspended => true,
    };
    let is_clock_sound = (0..=HUGE).contains(&state.now())
        && state.epoch.is_none_or(is_in_range)
        && state
            .agenda
            .iter()
            .all(|(_, entry)| is_in_range(entry.since) && is_on_the_clock(entry.anchor));
    if !is_clock_sound {
        return Some(msg!("repair-flaw-clock"));
    }
    if *state.serial > u32::MAX / 2 || state.creatures.len() > limits::CREATURES {
        return Some(msg!("repair-flaw-creatures"));
    }
    for id in state.ids() {
        let pools = state.pools.get(&id).into_iter().flat_map(|pools| pools.values().copied());
        let mut meters = state.hp(id).into_iter().chain(pools);
        if meters.any(|meter| {
            meter.now > meter.max || !is_in_range(meter.now) || !is_in_range(meter.max)
        }) {
            return Some(msg!("repair-flaw-meter", who = state.who(id)));
        }
    }
    None
}
