//! What a creature spends: the actions of a round, lucky coins, and essence or its own life.

use serde::{Deserialize, Serialize};

use crate::command::refuse;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::kit::{Deed, Handler, Outcome, Quantity, Tx};
use crate::rules::shared::amounts::Gain;
use crate::rules::shared::amounts::Spend;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Meter};

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(spend), Handler::of(gain)]
}

/// The actions used in one round. Those of another round count for nothing, so none carry over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    round: i64,
    actions: i64,
}

/// What is left of this round's actions. Outside a fight they are not counted.
pub fn left(state: &State, id: CreatureId) -> Option<Meter> {
    let round = turns::round(state)?;
    let max = i64::from(*state.essence.house.actions());
    let spent = state.essence.spent.get(&id).filter(|spent| spent.round == round);
    Some(Meter { now: (max - spent.map_or(0, |spent| spent.actions)).max(0), max })
}

pub fn attack_cost(state: &State, id: CreatureId) -> i64 {
    let cost = i64::from(*state.essence.house.attack_actions());
    state.modified(id, Quantity::ActionCost, cost.into()).floor().max(0)
}

pub fn spend_on_attack(tx: &mut Tx, id: CreatureId) -> Outcome {
    spend_actions(tx, id, attack_cost(tx, id))
}

fn spend_actions(tx: &mut Tx, id: CreatureId, cost: i64) -> Outcome {
    let Some((round, left)) = turns::round(tx).zip(left(tx, id)) else { return Ok(()) };
    if cost > left.now {
        tx.refuse_unless_waived(msg!(
            "essence-error-actions",
            who = tx.who(id),
            left = left.now,
            cost = cost
        ))?;
    }
    tx.essence.spent.put(id, Spent { round, actions: left.max - left.now + cost });
    Ok(())
}

fn spend(tx: &mut Tx, Spend { who, pool: name, amount: cost }: Spend) -> Outcome {
    for id in who {
        let key = tx.pool_key(id, &name);
        match (key.as_str(), tx.pool(id, &key)) {
            ("essence", Some(essence)) if essence.now < cost => adrenaline_rush(tx, id, cost)?,
            ("actions" | "action", None) => act(tx, id, cost)?,
            (_, None) if tx.stat_key(id, &name) == "coins" => spend_coins(tx, id, cost)?,
            _ => {
                let cost = tx.pool_cost(id, &key, cost);
                tx.expect_in_pool(id, &key, cost)?;
                tx.shift_pool(id, &key, -cost);
            }
        }
    }
    Ok(())
}

/// Coins are a stat, which `spend` takes from as if it were a pool.
fn gain(tx: &mut Tx, Gain { who, pool: name, amount }: Gain) -> Outcome {
    for id in who {
        let key = tx.pool_key(id, &name);
        if tx.pool(id, &key).is_none() && tx.stat_key(id, &name) == "coins" {
            tx.shift_stat(id, "coins", amount)?;
        } else {
            tx.need_pool(id, &key)?;
            tx.shift_pool(id, &key, amount);
        }
    }
    Ok(())
}

/// Health pays the whole cost, and what essence there is stays.
fn adrenaline_rush(tx: &mut Tx, id: CreatureId, cost: i64) -> Outcome {
    let hp = tx.need_hp(id)?;
    if hp.now - cost < 1 {
        tx.refuse_unless_waived(msg!(
            "essence-error-rush",
            who = tx.who(id),
            cost = cost,
            hp = hp.now
        ))?;
    }
    let now = (hp.now - cost).max(0);
    tx.write_hp(id, Meter { now, ..hp });
    tx.log_public_if_party(
        id,
        msg!("essence-log-rush", who = tx.who(id), cost = cost, from = hp.now, to = now),
    );
    tx.match_life_to_hp(id)
}

fn act(tx: &mut Tx, id: CreatureId, cost: i64) -> Outcome {
    tx.permit(id, Deed::Act)?;
    let cost = tx.modified(id, Quantity::ActionCost, cost.into()).floor().max(0);
    spend_actions(tx, id, cost)?;
    let Some(left) = left(tx, id) else { refuse!("essence-error-no-round") };
    tx.log_public_if_party(
        id,
        msg!("essence-log-actions", who = tx.who(id), cost = cost, left = left.now),
    );
    Ok(())
}

fn spend_coins(tx: &mut Tx, id: CreatureId, cost: i64) -> Outcome {
    let left = tx.base_stat(id, "coins").map_or(0, Number::floor).max(0);
    if cost > left {
        let coins = Arg::term("stat", "coins");
        tx.refuse_unless_waived(msg!(
            "error-overspent",
            who = tx.who(id),
            pool = coins,
            left = left,
            amount = cost
        ))?;
    }
    tx.shift_stat(id, "coins", -cost.min(left))
}
