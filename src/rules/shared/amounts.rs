//! Damage, healing and pools.

use super::notices;
use crate::command::{Kind, command, refuse};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Blow, Handler, Outcome, Qualities, Tx};
use crate::world::CreatureId;

command! {
    pub struct Damage("damage") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        amount: Dice = arg(Kind::Amount),
        kind as "type": Option<String> = maybe(Kind::Name("damage")),
        half: Vec<CreatureId> = keyed(Kind::AnyCreatures),
        by: Option<CreatureId> = keyed(Kind::AnyCreature),
    }

    pub struct Heal("heal") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        amount: Dice = arg(Kind::Amount),
    }

    pub struct SizePool("pool") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        pool: String = arg(Kind::Name("pool")),
        max: i64 = arg(Kind::Maximum),
    }

    pub struct Spend("spend") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        pool: String = arg(Kind::Name("pool")),
        amount as "n": i64 = arg(Kind::COUNT),
    }

    pub struct Gain("gain") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        pool: String = arg(Kind::Name("pool")),
        amount as "n": i64 = arg(Kind::COUNT),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(|tx, command| damage(tx, command, Qualities::default())),
        Handler::of(heal),
        Handler::of(pool),
        Handler::of(spend),
        Handler::of(gain),
    ]
}

/// `qualities` go with the [`Blow`].
pub fn damage(tx: &mut Tx, command: Damage, qualities: Qualities) -> Outcome {
    let amount = tx.roll_amount(&command.amount, None, msg!("roll-damage"))?;
    deal(tx, command, amount, qualities)
}

/// [`damage`], for a base that rolls the amount itself.
pub fn deal(tx: &mut Tx, command: Damage, amount: i64, qualities: Qualities) -> Outcome {
    notices::empty_amount(tx, &command.amount);
    let Damage { who, kind, half, by, .. } = command;
    if let Some(kind) = &kind {
        notices::misspelt(tx, "damage", kind);
    }
    expect_among(tx, &half, &who)?;
    let kind = kind.and_then(|kind| tx.ruleset.damage_type(&kind));
    let blow = Blow { amount, kind, by, qualities, parts: Vec::new() };
    who.into_iter().try_for_each(|id| tx.harm(id, &blow.halved_if(half.contains(&id))))
}

/// Refuses a share for a living creature that is no target.
pub fn expect_among(state: &State, named: &[CreatureId], targets: &[CreatureId]) -> Outcome {
    match named.iter().find(|&id| !targets.contains(id) && !state.is_dead(*id)) {
        Some(&id) => refuse!("error-not-a-target", who = state.who(id)),
        None => Ok(()),
    }
}

fn heal(tx: &mut Tx, Heal { who, amount }: Heal) -> Outcome {
    notices::empty_amount(tx, &amount);
    let amount = tx.roll_amount(&amount, None, msg!("roll-healing"))?;
    who.into_iter().try_for_each(|id| tx.heal(id, amount))
}

pub fn pool(tx: &mut Tx, SizePool { who, pool, max }: SizePool) -> Outcome {
    if ["key", "stat"].iter().any(|kind| tx.ruleset.canonical(kind, &pool).is_some())
        && tx.ruleset.canonical("pool", &pool).is_none()
    {
        tx.notice(msg!("notice-pool-apart", name = &pool));
    }
    for id in who {
        let key = tx.pool_key(id, &pool);
        tx.expect_room_for_pool(id, &key)?;
        tx.size_pool(id, &key, max);
        tx.log_secret(msg!(
            "log-pool-sized",
            who = tx.who(id),
            pool = Arg::term("pool", &key),
            max = max
        ));
    }
    Ok(())
}

pub fn spend(tx: &mut Tx, Spend { who, pool, amount }: Spend) -> Outcome {
    for id in who {
        let key = tx.pool_key(id, &pool);
        let cost = tx.pool_cost(id, &key, amount);
        tx.expect_in_pool(id, &key, cost)?;
        tx.shift_pool(id, &key, -cost);
    }
    Ok(())
}

fn gain(tx: &mut Tx, Gain { who, pool, amount }: Gain) -> Outcome {
    for id in who {
        let key = tx.pool_key(id, &pool);
        tx.need_pool(id, &key)?;
        tx.shift_pool(id, &key, amount);
    }
    Ok(())
}
