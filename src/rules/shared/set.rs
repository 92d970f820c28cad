//! The GM's corrections: stats, names, life, and who is in the game or in sight.

use crate::command::{
    Args, Kind, Syntax, check_creature_name, closest, read_number, read_whole, refuse, same_name,
};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Command, Event, Outcome, Tx};
use crate::world::{CreatureId, Identity, Life, Meter, Rows, Side};

pub fn commands() -> Vec<Command> {
    let on_any = |verb| Syntax::new(verb).arg("who", Kind::AnyCreatures);
    vec![
        Command::new(on_any("set").pairs("KEY VALUE"), set_all),
        Command::new(on_any("remove"), remove_all),
        Command::new(Syntax::new("kill").arg("who", Kind::Creatures), kill),
        Command::new(on_any("revive").maybe("hp", Kind::POSITIVE), revive),
        Command::new(on_any("hide"), |tx, args| set_hidden(tx, args, true)),
        Command::new(on_any("reveal"), |tx, args| set_hidden(tx, args, false)),
    ]
}

fn set_all(tx: &mut Tx, args: &Args) -> Outcome {
    if args.pairs.is_empty() {
        refuse!("error-missing", what = "KEY VALUE", usage = "set WHO KEY VALUE");
    }
    for id in args.need::<Vec<CreatureId>>("who")? {
        for (key, value) in &args.pairs {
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

fn remove_all(tx: &mut Tx, args: &Args) -> Outcome {
    let ids: Vec<CreatureId> = args.need("who")?;
    tx.log_secret(msg!("log-removed", who = tx.who_all(&ids)));
    ids.into_iter().try_for_each(|id| remove(tx, id))
}

/// Takes a creature out of the game, with its entries and what it had due.
pub fn remove(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.emit(Event::Leaving(id))?;
    tx.forget(id);
    Ok(())
}

fn kill(tx: &mut Tx, args: &Args) -> Outcome {
    args.need::<Vec<CreatureId>>("who")?.into_iter().try_for_each(|id| tx.set_life(id, Life::Dead))
}

fn revive(tx: &mut Tx, args: &Args) -> Outcome {
    let named: Vec<CreatureId> = args.need("who")?;
    let dead: Vec<_> = named.iter().copied().filter(|&id| tx.is_dead(id)).collect();
    if dead.is_empty() {
        refuse!("error-not-dead", who = tx.who_all(&named));
    }
    for id in dead {
        if let Some(hp) = tx.hp(id) {
            tx.write_hp(id, Meter { now: args.get("hp").unwrap_or(1).min(hp.max), ..hp });
        }
        tx.set_life(id, Life::Up)?;
    }
    Ok(())
}

fn set_hidden(tx: &mut Tx, args: &Args, hidden: bool) -> Outcome {
    let ids: Vec<CreatureId> = args.need("who")?;
    ids.iter().for_each(|&id| edit_identity(tx, id, |identity| identity.hidden = hidden));
    tx.log_secret(msg!("log-hidden", who = tx.who_all(&ids), hidden = hidden));
    Ok(())
}
