//! What the shared commands accept, since a sound script may say it, but may not be what was meant.

use std::collections::BTreeSet;

use super::set::{MAX_HP, own_key};
use crate::command::{Pairs, fold, near_miss};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::Tx;
use crate::world::CreatureId;

/// The keys that come again, under any of their names.
pub fn repeated_keys(state: &State, pairs: &Pairs) -> Vec<Arg> {
    let mut seen = BTreeSet::new();
    let mut repeated = Vec::new();
    for (typed, _) in pairs {
        let key = state.ruleset.spelling("stat", &own_key(state, typed));
        if !seen.insert(fold(&key)) {
            repeated.push(Arg::term("stat", &key));
        }
    }
    repeated
}

pub fn keys_given_twice(tx: &mut Tx, pairs: &Pairs) {
    for key in repeated_keys(tx, pairs) {
        tx.notice(msg!("notice-given-twice", key = key));
    }
}

/// A name of the GM's own that is one slip away from one that the rules know.
pub fn misspelt(tx: &mut Tx, kind: &'static str, typed: &str) {
    if tx.ruleset.canonical(kind, typed).is_none()
        && let Some(known) = near_miss(typed, tx.ruleset.words(kind).iter().map(String::as_str))
    {
        tx.notice(msg!("notice-misspelt", name = typed, known = Arg::term(kind, known)));
    }
}

/// An amount of damage or healing that no roll could bring above 0.
pub fn empty_amount(tx: &mut Tx, amount: &Dice) {
    if *amount.range().end() <= 0 && amount.constant() != Some(0) {
        tx.notice(msg!("notice-empty-amount", amount = amount.to_string()));
    }
}

/// A modifier that changes nothing for any of these creatures.
pub fn unread_modifier(tx: &mut Tx, who: &[CreatureId], typed: &str) {
    if !who.iter().any(|&id| is_read(tx, id, &modifier_key(tx, id, typed))) {
        tx.notice(msg!("notice-unread-modifier", key = typed));
    }
}

/// The key under which an effect keeps a modifier.
pub fn modifier_key(state: &State, id: CreatureId, typed: &str) -> String {
    if own_key(state, typed) == MAX_HP { MAX_HP.to_owned() } else { state.stat_key(id, typed) }
}

/// In a `words.ron`, `modifier` lists what the rules read though it is no stat, and `unmodified`
/// the stats that they read as they stand.
fn is_read(state: &State, id: CreatureId, key: &str) -> bool {
    let is_listed = |kind| state.ruleset.words(kind).iter().any(|word| word == key);
    if key == MAX_HP {
        return state.hp(id).is_some();
    }
    let is_stat = is_listed("stat") || state.base_stat(id, key).is_some();
    is_listed("modifier") || is_stat && !is_listed("unmodified")
}
