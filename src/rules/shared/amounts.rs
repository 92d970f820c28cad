//! Damage, healing and pools.

use crate::command::{Args, Kind, Syntax, refuse};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Blow, Command, Outcome, Tx};
use crate::world::CreatureId;

pub fn commands() -> Vec<Command> {
    let on_pool =
        |verb| Syntax::new(verb).arg("who", Kind::Creatures).arg("pool", Kind::Name("pool"));
    vec![
        Command::new(damage_syntax(), |tx, args| damage(tx, args, Vec::new())),
        Command::new(
            Syntax::new("heal").arg("who", Kind::Creatures).arg("amount", Kind::Amount),
            heal,
        ),
        Command::new(on_pool("pool").arg("max", Kind::COUNT), pool),
        Command::new(spend_syntax(), spend),
        Command::new(on_pool("gain").arg("n", Kind::COUNT), gain),
    ]
}

pub fn damage_syntax() -> Syntax {
    Syntax::new("damage")
        .arg("who", Kind::Creatures)
        .arg("amount", Kind::Amount)
        .maybe("type", Kind::Name("damage"))
        .keyed("half", Kind::AnyCreatures)
        .keyed("by", Kind::AnyCreature)
}

/// `marks` go with the [`Blow`].
pub fn damage(tx: &mut Tx, args: &Args, marks: Vec<&'static str>) -> Outcome {
    let amount = tx.roll_amount(&args.need("amount")?, None, msg!("roll-damage"))?;
    deal(tx, args, amount, marks)
}

/// [`damage`], for a base that rolls the amount itself.
pub fn deal(tx: &mut Tx, args: &Args, amount: i64, marks: Vec<&'static str>) -> Outcome {
    let targets: Vec<CreatureId> = args.need("who")?;
    let half: Vec<CreatureId> = args.get("half").unwrap_or_default();
    expect_among(tx, &half, &targets)?;
    let by = args.get("by");
    let kind = args.get::<String>("type").map(|kind| tx.ruleset.spelling("damage", &kind));
    let blow = Blow { amount, kind, by, marks };
    targets.into_iter().try_for_each(|id| tx.harm(id, &blow.halved_if(half.contains(&id))))
}

/// Refuses a share for a living creature that is no target.
pub fn expect_among(state: &State, named: &[CreatureId], targets: &[CreatureId]) -> Outcome {
    match named.iter().find(|&id| !targets.contains(id) && !state.is_dead(*id)) {
        Some(&id) => refuse!("error-not-a-target", who = state.who(id)),
        None => Ok(()),
    }
}

fn heal(tx: &mut Tx, args: &Args) -> Outcome {
    let amount = tx.roll_amount(&args.need("amount")?, None, msg!("roll-healing"))?;
    args.need::<Vec<CreatureId>>("who")?.into_iter().try_for_each(|id| tx.heal(id, amount))
}

pub fn pool(tx: &mut Tx, args: &Args) -> Outcome {
    let max: i64 = args.need("max")?;
    for id in args.need::<Vec<CreatureId>>("who")? {
        let key = tx.pool_key(id, &args.need::<String>("pool")?);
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

pub fn spend_syntax() -> Syntax {
    Syntax::new("spend")
        .arg("who", Kind::Creatures)
        .arg("pool", Kind::Name("pool"))
        .arg("n", Kind::COUNT)
}

pub fn spend(tx: &mut Tx, args: &Args) -> Outcome {
    let amount: i64 = args.need("n")?;
    for id in args.need::<Vec<CreatureId>>("who")? {
        let key = tx.pool_key(id, &args.need::<String>("pool")?);
        tx.expect_in_pool(id, &key, amount)?;
        tx.shift_pool(id, &key, -amount);
    }
    Ok(())
}

fn gain(tx: &mut Tx, args: &Args) -> Outcome {
    for id in args.need::<Vec<CreatureId>>("who")? {
        let key = tx.pool_key(id, &args.need::<String>("pool")?);
        tx.need_pool(id, &key)?;
        tx.shift_pool(id, &key, args.need("n")?);
    }
    Ok(())
}
