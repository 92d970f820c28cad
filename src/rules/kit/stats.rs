//! Stats and pools: finding them by any of their names, and reading them with their modifiers.

use std::collections::BTreeMap;

use super::{Event, Outcome, Quantity, Tx};
use crate::command::{Command, Refusal, Verb, closest, quote, same_name};
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::shared::amounts::SizePool;
use crate::rules::shared::set::Set;
use crate::world::{CreatureId, Meter};

impl State {
    /// The key under which a stat is stored, or would be.
    pub fn stat_key(&self, id: CreatureId, typed: &str) -> String {
        self.key("stat", typed, self.stats.get(&id).into_iter().flat_map(|stats| stats.keys()))
    }

    pub fn pool_key(&self, id: CreatureId, typed: &str) -> String {
        self.key("pool", typed, self.pools.get(&id).into_iter().flat_map(|pools| pools.keys()))
    }

    fn key<'a>(
        &self,
        kind: &str,
        typed: &str,
        mut own: impl Iterator<Item = &'a String>,
    ) -> String {
        let known = self.ruleset.canonical(kind, typed).map(str::to_owned);
        let known = known.or_else(|| own.find(|key| same_name(key, typed)).cloned());
        known.unwrap_or_else(|| typed.to_lowercase())
    }

    /// A stat with its modifiers.
    pub fn stat(&self, id: CreatureId, key: &str) -> Option<Number> {
        self.base_stat(id, key).map(|base| self.with_modifiers(id, key, base))
    }

    /// A stat with its modifiers, for one that has a value even when the creature lacks it.
    pub fn stat_or(&self, id: CreatureId, key: &str, absent: impl Into<Number>) -> Number {
        self.with_modifiers(id, key, self.base_stat(id, key).unwrap_or(absent.into()))
    }

    fn with_modifiers(&self, id: CreatureId, key: &str, base: Number) -> Number {
        let modifiers = self.effects_of(id).iter().flat_map(|effect| &effect.modifiers);
        let modifiers = modifiers.filter(|(stat, _)| stat == key).map(|&(_, by)| by);
        self.modified(id, Quantity::Stat(key), modifiers.fold(base, |sum, by| sum + by))
    }

    /// A stat's modifiers alone.
    pub fn stat_modifier(&self, id: CreatureId, key: &str) -> Number {
        let base = self.base_stat(id, key).unwrap_or_default();
        self.with_modifiers(id, key, base) - base
    }

    /// A stat with its modifiers. If the creature lacks it, the screen asks for it.
    pub fn need_stat(&self, id: CreatureId, key: &str) -> Result<Number, Refusal> {
        self.stat(id, key).ok_or_else(|| {
            let stat = Arg::term("stat", key);
            let own = self.stats.get(&id).into_iter().flat_map(|stats| stats.keys());
            let near = closest(key, own.map(String::as_str));
            let set = Command::blank::<Set>().with(Set::who, vec![id]);
            let mend = set.clone().followed_by(key).text(&Set::syntax(), self);
            let cause = msg!(
                "error-no-stat",
                who = self.who(id),
                stat = stat.clone(),
                near = near,
                mend = mend
            );
            let question = msg!("ask-stat", who = self.who(id), stat = stat);
            Refusal::from(cause).asking(question, set.followed_by(&quote(key)))
        })
    }

    pub fn need_pool(&self, id: CreatureId, key: &str) -> Result<Meter, Refusal> {
        self.pool(id, key).ok_or_else(|| {
            let pool = Arg::term("pool", key);
            let size = Command::blank::<SizePool>().with(SizePool::who, vec![id]);
            let mend = size.clone().followed_by(key).text(&SizePool::syntax(), self);
            let cause = msg!("error-no-pool", who = self.who(id), pool = pool.clone(), mend = mend);
            let question = msg!("ask-pool", who = self.who(id), pool = pool);
            Refusal::from(cause).asking(question, size.with(SizePool::pool, key.to_owned()))
        })
    }
}

impl Tx<'_> {
    pub fn set_stat(&mut self, id: CreatureId, key: &str, value: Number) -> Outcome {
        if self.base_stat(id, key).is_none() {
            self.expect_room(id, "stats", self.stats.get(&id).map_or(0, BTreeMap::len))?;
        }
        self.stats.edit(id).insert(key.to_owned(), value);
        self.emit(Event::Changed(id))
    }

    /// Adds to a stat that counts from 0, or takes from it, and logs that.
    pub fn shift_stat(&mut self, id: CreatureId, key: &str, by: i64) -> Outcome {
        if by == 0 {
            return Ok(());
        }
        let from = self.base_stat(id, key).unwrap_or_default();
        let to = (from + by.into()).min(crate::limits::NUMBER.into());
        let stat = Arg::term("stat", key);
        self.log_public_if_party(
            id,
            msg!("log-pool", who = self.who(id), pool = stat, from = from, to = to),
        );
        self.set_stat(id, key, to)
    }

    /// Refuses a new pool for a creature that has no room for one.
    pub fn expect_room_for_pool(&self, id: CreatureId, key: &str) -> Outcome {
        match self.pools.get(&id).filter(|pools| !pools.contains_key(key)) {
            Some(pools) => self.expect_room(id, "pools", pools.len()),
            None => Ok(()),
        }
    }

    /// Makes a full pool, or changes the maximum of one that is there.
    pub fn size_pool(&mut self, id: CreatureId, key: &str, max: i64) {
        let now = self.pool(id, key).map_or(max, |pool| pool.now.min(max));
        self.pools.edit(id).insert(key.to_owned(), Meter { now, max });
    }

    /// Refuses to spend more than the pool holds, unless the GM waives that.
    pub fn expect_in_pool(&mut self, id: CreatureId, key: &str, amount: i64) -> Outcome {
        let left = self.need_pool(id, key)?.now;
        if amount <= left {
            return Ok(());
        }
        let pool = Arg::term("pool", key);
        self.refuse_unless_waived(msg!(
            "error-overspent",
            who = self.who(id),
            pool = pool,
            left = left,
            amount = amount
        ))
    }

    /// Adds to a pool or takes from it, as far as it goes, and logs that. Returns the change.
    pub fn shift_pool(&mut self, id: CreatureId, key: &str, by: i64) -> i64 {
        let Some(pool) = self.pool(id, key) else { return 0 };
        let now = (pool.now + by).clamp(0, pool.max.max(0));
        self.pools.edit(id).insert(key.to_owned(), Meter { now, ..pool });
        let name = Arg::term("pool", key);
        self.log_public_if_party(
            id,
            msg!("log-pool", who = self.who(id), pool = name, from = pool.now, to = now),
        );
        now - pool.now
    }
}
