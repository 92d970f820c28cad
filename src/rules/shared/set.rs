//! The GM's corrections: stats, names, life, and who is in the game or in sight.

use super::{effect, notices};
use crate::command::{
    Kind, Pairs, check_creature_name, closest, command, read_number, read_total, refuse,
};
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Event, Handler, Outcome, Tx};
use crate::world::{CreatureId, Identity, Life, Meter, Rows, Side};

pub const MAX_HP: &str = "max_hp";

command! {
    pub struct Set("set") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
        values as "KEY VALUE": Pairs = pairs(),
    }

    pub struct Remove("remove") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
    }

    pub struct Kill("kill") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct Revive("revive") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
        hp: Option<i64> = maybe(Kind::POSITIVE),
    }

    pub struct Hide("hide") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
    }

    pub struct Reveal("reveal") {
        who: Vec<CreatureId> = arg(Kind::AnyCreatures),
    }
}

impl Set {
    /// Sets one key.
    pub fn one(who: Vec<CreatureId>, key: &str, value: impl ToString) -> Self {
        Self { who, values: vec![(key.to_owned(), value.to_string())] }
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(set_all),
        Handler::of(remove_all),
        Handler::of(kill),
        Handler::of(revive),
        Handler::of(|tx, Hide { who }| set_hidden(tx, &who, true)),
        Handler::of(|tx, Reveal { who }| set_hidden(tx, &who, false)),
    ]
}

fn set_all(tx: &mut Tx, Set { who, values }: Set) -> Outcome {
    if values.is_empty() {
        refuse!("error-missing", what = "KEY VALUE", usage = "set WHO KEY VALUE");
    }
    notices::keys_given_twice(tx, &values);
    for id in who {
        for (key, value) in &values {
            let name = Arg::term("stat", &tx.stat_key(id, &own_key(tx, key)));
            tx.log_secret(msg!("log-set", who = tx.who(id), key = name, value = value));
            set(tx, id, key, value)?;
        }
    }
    Ok(())
}

/// `hp` for `PV`, and any other key in lower case.
pub(super) fn own_key(state: &State, typed: &str) -> String {
    state.ruleset.spelling("key", typed).to_lowercase()
}

/// Takes one `KEY VALUE`.
pub fn set(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome {
    let key = own_key(tx, key);
    match key.as_str() {
        "name" => return rename(tx, id, value),
        "hp" => return set_hp(tx, id, value),
        MAX_HP => return set_max_hp(tx, id, value),
        "note" => edit_identity(tx, id, |identity| identity.note = value.to_owned()),
        "side" => match Side::from_word(&tx.ruleset.spelling("side", value)) {
            Some(side) => edit_identity(tx, id, |identity| identity.side = side),
            None => {
                let sides = Side::ALL.map(Side::word);
                let near = closest(value, sides);
                refuse!("error-not-a-choice", word = value, choices = Arg::list(sides), near = near)
            }
        },
        _ => return set_other(tx, id, &key, value),
    }
    Ok(())
}

fn set_other(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome {
    for rules in tx.ruleset.rules().rev() {
        if rules.set(tx, id, key, value)? {
            return tx.emit(Event::Changed(id));
        }
    }
    let pool = tx.pool_key(id, key);
    if tx.pool(id, &pool).is_some() || tx.ruleset.canonical("pool", key).is_some() {
        tx.expect_room_for_pool(id, &pool)?;
        let now = read_total(value, 0)?;
        let max = tx.pool(id, &pool).map_or(now, |pool| pool.max.max(now));
        tx.pools.edit(id).insert(pool, Meter { now, max });
        return Ok(());
    }
    let key = tx.stat_key(id, key);
    let number = read_number(value)?;
    match tx.base_stat(id, &key) {
        None => notices::misspelt(tx, "stat", &key),
        Some(from) if value.starts_with('+') && from != Number::ZERO => {
            tx.notice(msg!("notice-signed-stat", key = Arg::term("stat", &key), value = number))
        }
        Some(_) => {}
    }
    tx.set_stat(id, &key, number)
}

fn edit_identity(tx: &mut Tx, id: CreatureId, edit: impl FnOnce(&mut Identity)) {
    tx.creatures.update(&id, edit);
}

fn rename(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    check_creature_name(name)?;
    if tx.named(name).any(|other| other != id) {
        refuse!("error-name-taken", name = name);
    }
    edit_identity(tx, id, |identity| identity.name = name.to_owned());
    Ok(())
}

fn set_hp(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let Some(hp) = tx.hp(id) else { return set_max_hp(tx, id, value) };
    let now = read_total(value, tx.base().lowest_hp())?;
    if now > hp.max {
        refuse!("error-above-max", who = tx.who(id), max = hp.max);
    }
    if tx.is_dead(id) {
        tx.notice(msg!("notice-stays-dead", who = tx.who(id)));
    } else if now < 0 && hp.now > 0 {
        tx.notice(msg!("notice-signed-hp", who = tx.who(id), hp = now, amount = -now));
    }
    tx.write_hp(id, Meter { now, ..hp });
    tx.match_life_to_hp(id)
}

/// Sets the creature's own maximum, which its effects may still shift.
fn set_max_hp(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let max = read_total(value, 1)?;
    if tx.hp(id).is_none() {
        tx.write_hp(id, Meter::full(max));
    }
    effect::fit_max_hp(tx, id, max);
    Ok(())
}

fn remove_all(tx: &mut Tx, Remove { who: ids }: Remove) -> Outcome {
    tx.log_secret(msg!("log-removed", who = tx.who_all(&ids)));
    ids.into_iter().try_for_each(|id| remove(tx, id))
}

/// Takes a creature out of the game, with its entries and what it had due.
pub fn remove(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.emit(Event::Leaving(id))?;
    tx.forget(id);
    Ok(())
}

fn kill(tx: &mut Tx, Kill { who }: Kill) -> Outcome {
    who.into_iter().try_for_each(|id| tx.set_life(id, Life::Dead))
}

fn revive(tx: &mut Tx, Revive { who: named, hp: given }: Revive) -> Outcome {
    let dead: Vec<_> = named.iter().copied().filter(|&id| tx.is_dead(id)).collect();
    if dead.is_empty() {
        refuse!("error-not-dead", who = tx.who_all(&named));
    }
    for id in dead {
        let max = tx.hp(id).map_or(0, |hp| hp.max);
        if given.is_some_and(|given| given > max) {
            tx.notice(msg!("notice-above-max", who = tx.who(id), max = max));
        }
        if let Some(hp) = tx.hp(id) {
            tx.write_hp(id, Meter { now: given.unwrap_or(1).min(max), ..hp });
        }
        tx.set_life(id, Life::Up)?;
    }
    Ok(())
}

pub(super) fn set_hidden(tx: &mut Tx, ids: &[CreatureId], hidden: bool) -> Outcome {
    ids.iter().for_each(|&id| edit_identity(tx, id, |identity| identity.hidden = hidden));
    tx.log_secret(msg!("log-hidden", who = tx.who_all(ids), hidden = hidden));
    Ok(())
}
