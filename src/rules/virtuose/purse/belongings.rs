//! What somebody has, and how it goes into a purse and out of one.

use serde::{Deserialize, Serialize};

use crate::command::{Coins, Owners, Refusal, check_name, refuse, same_name};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::rules::virtuose::scenario;
use crate::world::{CreatureId, Side};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Belongings {
    /// What all its coins are worth. Change is always given.
    pub copper: i64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    #[serde(default = "one")]
    pub count: i64,
}

fn one() -> i64 {
    1
}

/// What a gold and a silver coin are worth in copper.
fn rates(state: &State) -> (i64, i64) {
    let house = &state.virtuose.house;
    let silver = i64::from(house.copper_in_silver().get());
    (silver * i64::from(house.silver_in_gold().get()), silver)
}

pub fn copper_in(state: &State, coins: Coins) -> Result<i64, Refusal> {
    let (gold, silver) = rates(state);
    let worth = coins.gold * gold + coins.silver * silver + coins.copper;
    worth.whole().ok_or_else(|| msg!("virtuose-error-half-copper", coins = coins.label()).into())
}

/// In the fewest coins.
pub fn coins_of(state: &State, copper: i64) -> Coins {
    let (gold, silver) = rates(state);
    Coins {
        gold: (copper / gold).into(),
        silver: (copper % gold / silver).into(),
        copper: (copper % silver).into(),
    }
}

pub fn label(state: &State, copper: i64) -> Message {
    coins_of(state, copper).label()
}

impl Item {
    /// Under its one name, if the scenario or the rules know it by several.
    pub fn new(state: &State, typed: &str, count: i64) -> Self {
        let known = scenario::ware(state, typed).and_then(|ware| ware.name.all().next());
        let name = known.map_or_else(|| state.ruleset.spelling("item", typed), str::to_owned);
        Self { name, count }
    }

    pub fn label(&self, state: &State) -> Message {
        let name = match scenario::ware(state, &self.name) {
            Some(ware) => Arg::from(&ware.name),
            None => Arg::term("item", &self.name),
        };
        msg!("virtuose-item", name = name, count = self.count)
    }
}

impl Belongings {
    pub fn is_empty(&self) -> bool {
        self.copper == 0 && self.items.is_empty()
    }

    /// Its coins if it has any, then its items.
    pub fn labels(&self, state: &State) -> Vec<Message> {
        let coins = (self.copper > 0 || self.is_empty()).then(|| label(state, self.copper));
        coins.into_iter().chain(self.items.iter().map(|item| item.label(state))).collect()
    }

    pub fn listed(&self, state: &State) -> Arg {
        Arg::list(self.labels(state))
    }

    pub fn count_of(&self, name: &str) -> i64 {
        self.items.iter().find(|own| same_name(&own.name, name)).map_or(0, |own| own.count)
    }

    pub fn add(&mut self, more: &Self) {
        self.copper += more.copper;
        more.items.iter().for_each(|item| self.shift(&item.name, item.count));
    }

    fn shift(&mut self, name: &str, by: i64) {
        match self.items.iter_mut().find(|own| same_name(&own.name, name)) {
            Some(own) => own.count += by,
            None => self.items.push(Item { name: name.to_owned(), count: by }),
        }
        self.items.retain(|own| own.count != 0);
    }

    pub fn check(&self, state: &State) -> Outcome {
        let most = limits::NUMBER;
        if self.copper > most * rates(state).0 || self.items.len() > limits::LIST {
            refuse!("virtuose-error-purse-limit", gold = most, items = limits::LIST);
        }
        for item in &self.items {
            check_name(&item.name)?;
            if !(1..=most).contains(&item.count) {
                refuse!("error-not-in-range", word = item.count, min = 1, max = most);
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    /// The party in common.
    Party,
    Creature(CreatureId),
}

pub fn living_heroes(state: &State) -> Vec<CreatureId> {
    state.on_side(Side::Party).filter(|&id| !state.is_dead(id)).collect()
}

impl Owner {
    pub fn all(owners: &Owners) -> Vec<Self> {
        match owners {
            Owners::Party => vec![Self::Party],
            Owners::Each(ids) => ids.iter().copied().map(Self::Creature).collect(),
        }
    }

    pub fn named(self) -> Owners {
        match self {
            Self::Party => Owners::Party,
            Self::Creature(id) => Owners::Each(vec![id]),
        }
    }

    pub fn who(self, state: &State) -> Arg {
        match self {
            Self::Party => msg!("virtuose-the-party").into(),
            Self::Creature(id) => state.who(id),
        }
    }

    pub fn has(self, state: &State) -> &Belongings {
        match self {
            Self::Party => &state.virtuose.purse.common,
            Self::Creature(id) => super::own(state, id),
        }
    }

    /// All that it can pay with: for the party, its heroes' own too.
    pub fn means(self, state: &State) -> Belongings {
        let mut means = self.has(state).clone();
        if self == Self::Party {
            living_heroes(state).into_iter().for_each(|id| means.add(super::own(state, id)));
        }
        means
    }

    pub fn log(self, tx: &mut Tx, line: Message) {
        match self {
            Self::Party => tx.log_public(line),
            Self::Creature(id) => tx.log_public_if_party(id, line),
        }
    }

    fn keep(self, tx: &mut Tx, belongings: Belongings) {
        let before = self.has(tx).copper;
        if before != belongings.copper {
            let from = label(tx, before);
            let to = label(tx, belongings.copper);
            self.log(tx, msg!("virtuose-log-purse", who = self.who(tx), from = from, to = to));
        }
        match self {
            Self::Party => tx.virtuose.purse.common.set(belongings),
            Self::Creature(id) if belongings.is_empty() => drop(tx.virtuose.purse.own.remove(&id)),
            Self::Creature(id) => tx.virtuose.purse.own.put(id, belongings),
        }
    }

    pub fn receive(self, tx: &mut Tx, more: &Belongings) -> Outcome {
        let mut belongings = self.has(tx).clone();
        belongings.add(more);
        belongings.check(tx)?;
        self.keep(tx, belongings);
        Ok(())
    }

    /// What it can give of this. A shortfall is refused, unless the GM waives that.
    pub fn afford(self, tx: &mut Tx, wanted: &Belongings) -> Outcome<Belongings> {
        let means = self.means(tx);
        let mut given = Belongings { copper: wanted.copper.min(means.copper), items: Vec::new() };
        for item in &wanted.items {
            if let Some(own) = means.items.iter().find(|own| same_name(&own.name, &item.name)) {
                given.shift(&own.name, item.count.min(own.count));
            }
        }
        let is_short = |item: &Item| given.count_of(&item.name) < item.count;
        if given.copper < wanted.copper || wanted.items.iter().any(is_short) {
            tx.refuse_unless_waived(msg!(
                "virtuose-error-cannot-afford",
                who = self.who(tx),
                wanted = wanted.listed(tx),
                has = if wanted.items.is_empty() { given.listed(tx) } else { means.listed(tx) }
            ))?;
        }
        Ok(given)
    }

    /// Gives up what it can afford. What the common purse lacks, the heroes put in evenly.
    pub fn give_up(self, tx: &mut Tx, given: &Belongings) {
        let heroes = if self == Self::Party { living_heroes(tx) } else { Vec::new() };
        let mut givers: Vec<_> = heroes.into_iter().map(Self::Creature).collect();
        // The poorest go first, so that the others make up for them.
        givers.sort_by_key(|giver| giver.has(tx).copper);
        givers.insert(0, self);
        let mut owed = given.clone();
        for (place, &giver) in givers.iter().enumerate() {
            let mut left = giver.has(tx).clone();
            let sharers = if place == 0 { 1 } else { (givers.len() - place) as i64 };
            let share = (owed.copper / sharers).min(left.copper);
            left.copper -= share;
            owed.copper -= share;
            for item in &mut owed.items {
                let count = item.count.min(left.count_of(&item.name));
                left.shift(&item.name, -count);
                item.count -= count;
            }
            giver.keep(tx, left);
        }
    }
}
