//! Negotiating a price by a Psychology Test.

use serde::{Deserialize, Serialize};

use crate::command::{Kind, Price, Refusal, command, fold, refuse, words};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Deed, Outcome, Tx};
use crate::rules::virtuose::purse;
use crate::rules::virtuose::test::Test;
use crate::world::CreatureId;

command! {
    pub struct Haggle("haggle") {
        who: CreatureId = arg(Kind::Creature),
        deal: Deal = arg(Deal::KIND),
        item: String = arg(Kind::Name("item")),
        price: Price = arg(Kind::Price),
        percent: Number = arg(Kind::Number),
        modifier: Option<i64> = maybe(Kind::SIGNED),
        secret: Option<i64> = keyed(Kind::SIGNED),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Deal {
    #[default]
    Buy,
    Sell,
}

words!(Deal { Buy = "buy", Sell = "sell" });

/// A price, and the percentage by which a character asks to better it.
pub struct Offer {
    buys: bool,
    /// In copper, if it was given in coins.
    pub price: Number,
    in_coins: bool,
    pub asked: Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bargain {
    Full,
    Partial,
    Refused,
}

impl Bargain {
    pub fn word(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Partial => "partial",
            Self::Refused => "refused",
        }
    }
}

impl Offer {
    pub fn new(state: &State, buys: bool, price: Price, asked: Number) -> Result<Self, Refusal> {
        let in_coins = matches!(price, Price::Coins(_));
        let price = match price {
            Price::Plain(number) => number,
            Price::Coins(coins) => purse::copper_in(state, coins)?.into(),
        };
        if price < Number::ZERO {
            refuse!("virtuose-error-price");
        }
        if asked * if buys { 1 } else { -1 } > 100.into() {
            refuse!("virtuose-error-percent", buys = buys);
        }
        Ok(Self { buys, price, in_coins, asked })
    }

    pub fn needs_test(&self) -> bool {
        self.asked >= Number::ZERO
    }

    /// What a Test of so many points comes to, and the percentage won. Multiplying the points
    /// keeps the thresholds X/4 and X/2 exact.
    pub fn outcome(&self, points: i64) -> (Bargain, Number) {
        match Number::from(points) {
            points if points * 2 >= self.asked => (Bargain::Full, self.asked),
            points if points * 4 >= self.asked => (Bargain::Partial, points),
            _ => (Bargain::Refused, Number::ZERO),
        }
    }

    /// To the nearest copper or hundredth, in whole numbers so that no half is lost to a float.
    pub fn price_at(&self, percent: Number) -> Number {
        let thousandths = |number: Number| i128::from((number * 1_000).floor());
        let change = thousandths(percent) * if self.buys { -1 } else { 1 };
        let exact = thousandths(self.price) * (100_000 + change);
        match self.in_coins {
            true => (((exact + 50_000_000) / 100_000_000) as i64).into(),
            false => Number::from_f64(((exact + 500_000) / 1_000_000) as f64 / 100.0),
        }
    }

    pub fn shown(&self, state: &State, price: Number) -> Arg {
        if self.in_coins { purse::label(state, price.floor()).into() } else { price.into() }
    }
}

pub fn test(modifier: i64, secret: i64) -> Test {
    Test { modifier, secret, ..Test::of("psychology") }
}

/// One name for an item, in whichever language the scenario lists it.
fn item_key(state: &State, item: &str) -> String {
    fold(&purse::Item::new(state, item, 1).name)
}

pub fn already_haggled(state: &State, item: &str) -> Option<Message> {
    let is_done = state.virtuose.downtime.haggled.contains(&item_key(state, item));
    is_done.then(|| msg!("virtuose-error-haggled", item = item))
}

pub fn haggle(tx: &mut Tx, command: Haggle) -> Outcome {
    let Haggle { who: id, deal, item, price, percent, modifier, secret } = command;
    let buys = deal == Deal::Buy;
    let offer = Offer::new(tx, buys, price, percent)?;
    tx.permit(id, Deed::Act)?;
    if let Some(cause) = already_haggled(tx, &item) {
        tx.refuse_unless_waived(cause)?;
    }
    let key = item_key(tx, &item);
    tx.virtuose.downtime.haggled.put(key, ());
    if !offer.needs_test() && modifier.or(secret).is_some() {
        tx.notice(msg!("virtuose-notice-no-test"));
    }
    let test = test(modifier.unwrap_or(0), secret.unwrap_or(0));
    let (bargain, percent) = match offer.needs_test() {
        true => offer.outcome(test.roll(tx, id)?.points),
        false => (Bargain::Full, offer.asked),
    };
    let price = offer.price_at(percent);
    tx.figure("percent", percent);
    tx.figure("price", price);
    if offer.in_coins {
        let item = purse::Item::new(tx, &item, 1).name;
        let at = tx.now();
        let copper = price.floor();
        purse::agree(tx, purse::Agreed { who: id, item, buys, copper, at, bargain: Some(bargain) });
    }
    let line = msg!(
        "virtuose-log-haggle",
        who = tx.who(id),
        item = item,
        asked = offer.asked,
        bargain = bargain.word(),
        from = offer.shown(tx, offer.price),
        by = Arg::Signed(percent * if buys { -1 } else { 1 }),
        to = offer.shown(tx, price)
    );
    // Beside the apparent result of the Test, the percentage would give a secret modifier away.
    if secret.is_some() {
        tx.log_secret(line)
    } else {
        tx.log_public_if_party(id, line)
    }
    Ok(())
}
