//! Stats and pools: finding them by any of their names, and reading them with their modifiers.

use super::{Event, Outcome, Quantity, Tx};
use crate::command::{Refusal, closest, quote, refer, same_name};
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::State;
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
        self.base_stat(id, key).map(|base| self.stat_or(id, key, base))
    }

    /// A stat with its modifiers, for one that has a value even when the creature lacks it.
    pub fn stat_or(&self, id: CreatureId, key: &str, absent: impl Into<Number>) -> Number {
        let modifiers = self.effects_of(id).iter().flat_map(|effect| &effect.modifiers);
        let modifiers = modifiers.filter(|(stat, _)| stat == key).map(|&(_, by)| by);
        let base = self.base_stat(id, key).unwrap_or(absent.into());
        self.modified(id, Quantity::Stat(key), modifiers.fold(base, |sum, by| sum + by))
    }

    /// A stat's modifiers alone.
    pub fn stat_modifier(&self, id: CreatureId, key: &str) -> Number {
        self.stat_or(id, key, 0) - self.base_stat(id, key).unwrap_or_default()
    }

    /// A stat with its modifiers. If the creature lacks it, the screen asks for it.
    pub fn need_stat(&self, id: CreatureId, key: &str) -> Result<Number, Refusal> {
        self.stat(id, key).ok_or_else(|| {
            let (who, stat) = (self.who(id), Arg::term("stat", key));
            let command = format!("set {} {}", refer(self, &[id]), quote(key));
            let own = self.stats.get(&id).into_iter().flat_map(|stats| stats.keys());
            let near = closest(key, own.map(String::as_str));
            let mend = command.replace(&quote(key), key);
            let cause = msg!(
                "error-no-stat",
                who = who.clone(),
                stat = stat.clone(),
                near = near,
                mend = mend
            );
            Refusal::from(cause).asking(msg!("ask-stat", who = who, stat = stat), command)
        })
    }

    pub fn need_pool(&self, id: CreatureId, key: &str) -> Result<Meter, Refusal> {
        self.pool(id, key).ok_or_else(|| {
            let (who, pool) = (self.who(id), Arg::term("pool", key));
            let command = format!("pool {} {}", refer(self, &[id]), quote(key));
            let mend = command.replace(&quote(key), key);
            let cause = msg!("error-no-pool", who = who.clone(), pool = pool.clone(), mend = mend);
            Refusal::from(cause).asking(msg!("ask-pool", who = who, pool = pool), command)
        })
    }
}

impl Tx<'_> {
    pub fn set_stat(&mut self, id: CreatureId, key: &str, value: Number) -> Outcome {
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
