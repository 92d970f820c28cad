//! ECS-lite: creature ids, a table for each component, the clock, its agenda and what is due.

mod agenda;
mod clock;
mod creature;
mod indexed;
mod names;
mod pages;
mod rows;
mod stretch;
#[cfg(test)]
mod tests;

pub use agenda::{Agenda, Anchor, DueId, Edge, Entry, EntryId, Queue};
pub use clock::{DAY, HOUR, MINUTE, Seconds, TimeOfDay};
pub use creature::{CreatureId, Effect, Health, Identity, Life, Meter, Side};
pub use indexed::{Heading, Headings, Indexed};
pub use names::{fold, same_name};
pub(crate) use rows::rows;
pub use rows::{Key as RowKey, RowChange, Rows, Single, Span, Table};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::message::{Arg, msg};
use crate::number::Number;

rows! {
    /// The tables that every ruleset shares.
    pub struct World, WorldChange {
        /// Whole seconds since the game began.
        Time time: Single<Seconds>,
        /// Seconds from the first midnight to the game's start, once the GM has set the hour.
        Epoch epoch: Single<Option<Seconds>>,
        /// The last number given to a creature, an agenda entry or a due item.
        Serial serial: Single<u32>,
        Creature creatures: Indexed<CreatureId, Identity, names::Called>,
        Health health: Table<CreatureId, Health>,
        Stats stats: Table<CreatureId, BTreeMap<String, Number>>,
        Pools pools: Table<CreatureId, BTreeMap<String, Meter>>,
        Effects effects: Table<CreatureId, Vec<Effect>>,
        Fight fight: Single<Option<Fight>>,
        Tally tallies: Table<CreatureId, Tally>,
        /// The highest number that each pack's name has carried since the last fight ended.
        Pack packs: Table<String, u32>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub name: Option<String>,
    pub since: Seconds,
}

/// A creature's part in the fight under way, for its summary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub dealt: i64,
    pub taken: i64,
    pub falls: u32,
}

impl World {
    pub fn now(&self) -> Seconds {
        *self.time
    }

    /// What the clock on the screen reads: a fight has its own, from 0.
    pub fn clock(&self) -> Seconds {
        self.now() - self.fight.as_ref().map_or(0, |fight| fight.since)
    }

    pub fn time_of_day(&self) -> TimeOfDay {
        TimeOfDay::at(self.epoch.unwrap_or_default() + self.now())
    }

    pub fn next_serial(&mut self) -> u32 {
        *self.serial.edit() += 1;
        *self.serial
    }

    /// Every creature, in the order added.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = CreatureId> + '_ {
        self.creatures.iter().map(|(id, _)| *id)
    }

    pub fn on_side(&self, side: Side) -> impl Iterator<Item = CreatureId> + '_ {
        self.creatures.iter().filter(move |(_, identity)| identity.side == side).map(|(id, _)| *id)
    }

    /// Empty for a creature that has left the game.
    pub fn name(&self, id: CreatureId) -> &str {
        self.creatures.get(&id).map_or("", |identity| &identity.name)
    }

    /// The creature as a message's argument.
    pub fn who(&self, id: CreatureId) -> Arg {
        match self.creatures.get(&id) {
            Some(identity) => Arg::Who(id.0, identity.name.clone()),
            None => msg!("someone-gone").into(),
        }
    }

    pub fn who_all(&self, ids: &[CreatureId]) -> Arg {
        Arg::list(ids.iter().map(|&id| self.who(id)))
    }

    pub fn side(&self, id: CreatureId) -> Side {
        self.creatures.get(&id).map_or(Side::Neutral, |identity| identity.side)
    }

    /// One that was killed outright keeps its figure, which scripts read, but shows none left.
    pub fn shown_hp(&self, id: CreatureId) -> Option<Meter> {
        let hp = self.hp(id)?;
        Some(if self.is_dead(id) { Meter { now: hp.now.min(0), ..hp } } else { hp })
    }

    pub fn is_party(&self, id: CreatureId) -> bool {
        self.side(id) == Side::Party
    }

    pub fn is_hidden(&self, id: CreatureId) -> bool {
        self.creatures.get(&id).is_some_and(|identity| identity.hidden)
    }

    pub fn are_hostile(&self, one: CreatureId, other: CreatureId) -> bool {
        self.side(one).is_hostile_to(self.side(other))
    }

    /// A creature that has left the game counts as dead.
    #[inline]
    pub fn life(&self, id: CreatureId) -> Life {
        self.health.get(&id).map_or(Life::Dead, |health| health.life)
    }

    #[inline]
    pub fn is_up(&self, id: CreatureId) -> bool {
        self.life(id) == Life::Up
    }

    #[inline]
    pub fn is_dead(&self, id: CreatureId) -> bool {
        self.life(id) == Life::Dead
    }

    pub fn hp(&self, id: CreatureId) -> Option<Meter> {
        self.health.get(&id)?.hp
    }

    /// The maximum HP without its modifiers.
    pub fn own_max_hp(&self, id: CreatureId) -> Option<i64> {
        let health = self.health.get(&id)?;
        Some(health.hp?.max - health.lent)
    }

    /// The stat without its modifiers.
    pub fn base_stat(&self, id: CreatureId, key: &str) -> Option<Number> {
        self.stats.get(&id)?.get(key).copied()
    }

    #[inline]
    pub fn pool(&self, id: CreatureId, key: &str) -> Option<Meter> {
        self.pools.get(&id)?.get(key).copied()
    }

    #[inline]
    pub fn effects_of(&self, id: CreatureId) -> &[Effect] {
        self.effects.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn is_frozen(&self, id: CreatureId) -> bool {
        self.effects_of(id).iter().any(|effect| effect.freeze)
    }
}
