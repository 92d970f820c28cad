//! Earning and paying.

use serde::{Deserialize, Serialize};

use super::belongings::{Belongings, Item, Owner, copper_in, living_heroes};
use crate::command::{Coins, Kind, Owners, command, refuse, same_name};
use crate::limits;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::rules::virtuose::downtime::Bargain;
use crate::rules::virtuose::scenario;
use crate::world::{CreatureId, Seconds};

command! {
    /// What changes hands, and what goes the other way for it.
    pub struct Exchange {
        coins: Option<Coins> = maybe(Kind::Coins),
        /// Of `item`, or with none of `goods`.
        count: Option<i64> = maybe(Kind::Times),
        item: Option<String> = maybe(Kind::Name("item")),
        goods as "for": Option<String> = keyed(Kind::Name("item")),
        each: bool = flag(),
    }

    pub struct Earn("earn") {
        who: Owners = arg(Kind::Owners),
        exchange: Exchange = group(Exchange::parameters()),
    }

    pub struct Pay("pay") {
        who: Owners = arg(Kind::Owners),
        exchange: Exchange = group(Exchange::parameters()),
        to: Option<Owners> = keyed(Kind::Owners),
    }
}

/// A price that has been haggled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agreed {
    pub who: CreatureId,
    pub item: String,
    pub buys: bool,
    pub copper: i64,
    pub at: Seconds,
    #[serde(default)]
    pub bargain: Option<Bargain>,
}

pub fn agree(tx: &mut Tx, deal: Agreed) {
    let deals = tx.virtuose.purse.agreed.edit();
    deals.retain(|old| !same_name(&old.item, &deal.item));
    if deals.len() >= limits::LIST {
        deals.remove(0);
    }
    deals.push(deal);
}

pub fn agreed<'a>(state: &'a State, item: &str) -> Option<&'a Agreed> {
    let name = Item::new(state, item, 1).name;
    state.virtuose.purse.agreed.iter().find(|deal| same_name(&deal.item, &name))
}

/// Both sides of an exchange, for one owner.
struct Terms {
    moved: Belongings,
    /// What it is for, as the log says it.
    reason: Option<Arg>,
    /// What goes the other way. A toll is paid for nothing that one can carry.
    goods: Belongings,
}

impl Exchange {
    /// The very sum that has just been haggled is for that item, even if none is named.
    fn goods_meant(&self, state: &State, owner: Owner, buys: bool, copper: i64) -> Option<String> {
        let latest = state.virtuose.purse.agreed.last().filter(|deal| {
            let is_theirs = owner == Owner::Party || owner == Owner::Creature(deal.who);
            let is_bare = self.item.is_none() && self.count.is_none() && !self.each;
            is_theirs
                && is_bare
                && deal.at == state.now()
                && deal.buys == buys
                && deal.copper == copper
        });
        // A seller may part with something that was never listed.
        let latest = latest.filter(|deal| buys || owner.means(state).count_of(&deal.item) > 0);
        self.goods.clone().or(latest.map(|deal| deal.item.clone()))
    }

    fn terms(&self, tx: &mut Tx, owner: Owner, buys: bool, heads: i64) -> Outcome<Terms> {
        if self.coins.is_none() && self.item.is_none() {
            refuse!("virtuose-error-no-exchange");
        }
        if self.count.is_some() && self.item.is_none() && self.goods.is_none() {
            refuse!("virtuose-error-count-alone");
        }
        let copper = copper_in(tx, self.coins.unwrap_or_default())?;
        let count = self.count.unwrap_or(1);
        let items = self.item.iter().map(|name| Item::new(tx, name, count * heads)).collect();
        let moved = Belongings { copper: copper * heads, items };
        let mut terms = Terms { moved, reason: None, goods: Belongings::default() };
        if let Some(name) = self.goods_meant(tx, owner, buys, copper) {
            let is_toll = scenario::ware(tx, &name).is_some_and(|ware| ware.toll);
            let item =
                Item::new(tx, &name, if self.item.is_some() { heads } else { count * heads });
            terms.reason = Some(item.label(tx).into());
            // A toll that has been haggled stays at that price.
            if !is_toll {
                if agreed(tx, &name).is_some() {
                    tx.virtuose
                        .purse
                        .agreed
                        .edit()
                        .retain(|deal| !same_name(&deal.item, &item.name));
                }
                terms.goods.items.push(item);
            }
        }
        Ok(terms)
    }
}

fn heroes_for_each(state: &State) -> Outcome<Vec<CreatureId>> {
    let heroes = living_heroes(state);
    if heroes.is_empty() {
        refuse!("error-empty-group", name = "party");
    }
    Ok(heroes)
}

pub fn earn(tx: &mut Tx, Earn { who, exchange }: Earn) -> Outcome {
    let who = match who {
        Owners::Party if exchange.each => Owners::Each(heroes_for_each(tx)?),
        who => who,
    };
    for owner in Owner::all(&who) {
        let Terms { moved, reason, goods } = exchange.terms(tx, owner, false, 1)?;
        let sold = owner.afford(tx, &goods)?;
        let line = msg!(
            "virtuose-log-earned",
            who = owner.who(tx),
            what = moved.listed(tx),
            has_reason = reason.is_some(),
            reason = reason.unwrap_or("".into())
        );
        owner.log(tx, line);
        owner.give_up(tx, &sold);
        owner.receive(tx, &moved)?;
    }
    Ok(())
}

pub fn pay(tx: &mut Tx, Pay { who, exchange, to }: Pay) -> Outcome {
    let payee = match to.as_ref().map(Owner::all).as_deref() {
        None => None,
        Some(&[payee]) => Some(payee),
        Some(_) => refuse!("virtuose-error-one-payee"),
    };
    for owner in Owner::all(&who) {
        let is_by_head = exchange.each && owner == Owner::Party;
        let heads = if is_by_head { heroes_for_each(tx)?.len() as i64 } else { 1 };
        let Terms { moved, reason, goods } = exchange.terms(tx, owner, true, heads)?;
        let paid = owner.afford(tx, &moved)?;
        let line = msg!(
            "virtuose-log-paid",
            who = owner.who(tx),
            what = paid.listed(tx),
            in_coin = moved.items.is_empty(),
            has_reason = reason.is_some(),
            reason = reason.unwrap_or("".into()),
            has_payee = payee.is_some(),
            payee = payee.map_or("".into(), |payee| payee.who(tx))
        );
        owner.log(tx, line);
        owner.give_up(tx, &paid);
        owner.receive(tx, &goods)?;
        payee.map_or(Ok(()), |payee| payee.receive(tx, &paid))?;
    }
    Ok(())
}
