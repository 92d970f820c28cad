//! The GM's corrections: stats, names, life, and who is in the game or in sight.

use crate::command::{
    Kind, Pairs, check_creature_name, closest, command, read_number, read_whole, refuse, same_name,
};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Handler, Outcome, Tx};
use crate::world::{CreatureId, Identity, Life, Meter, Rows, Side};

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
        "max_hp" => return set_max_hp(tx, id, value),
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
        let now = read_whole(value, 0, limits::NUMBER)?;
        let max = tx.pool(id, &pool).map_or(now, |pool| pool.max.max(now));
        tx.pools.edit(id).insert(pool, Meter { now, max });
        return Ok(());
    }
    let key = tx.stat_key(id, key);
    tx.set_stat(id, &key, read_number(value)?)
}

fn edit_identity(tx: &mut Tx, id: CreatureId, edit: impl FnOnce(&mut Identity)) {
    tx.creatures.get_mut(&id).map(edit);
}

fn rename(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    check_creature_name(name)?;
    if tx.ids().any(|other| other != id && same_name(tx.name(other), name)) {
        refuse!("error-name-taken", name = name);
    }
    edit_identity(tx, id, |identity| identity.name = name.to_owned());
    Ok(())
}

fn set_hp(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let Some(hp) = tx.hp(id) else { return set_max_hp(tx, id, value) };
    let now = read_whole(value, tx.base().lowest_hp(), limits::NUMBER)?;
    if now > hp.max {
        refuse!("error-above-max", who = tx.who(id), max = hp.max);
    }
    tx.write_hp(id, Meter { now, ..hp });
    tx.match_life_to_hp(id)
}

fn set_max_hp(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let max = read_whole(value, 1, limits::NUMBER)?;
    let now = tx.hp(id).map_or(max, |hp| hp.now.min(max));
    tx.write_hp(id, Meter { now, max });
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
        if let Some(hp) = tx.hp(id) {
            tx.write_hp(id, Meter { now: given.unwrap_or(1).min(hp.max), ..hp });
        }
        tx.set_life(id, Life::Up)?;
    }
    Ok(())
}

fn set_hidden(tx: &mut Tx, ids: &[CreatureId], hidden: bool) -> Outcome {
    ids.iter().for_each(|&id| edit_identity(tx, id, |identity| identity.hidden = hidden));
    tx.log_secret(msg!("log-hidden", who = tx.who_all(ids), hidden = hidden));
    Ok(())
}
