//! What the runs come to. It takes the same room however many there are.

use std::collections::BTreeMap;

use super::run::{Ending, Run};
use crate::message::Message;
use crate::rules::State;
use crate::world::{CreatureId, Meter, Side};

/// Wins are told apart by the tenths of its HP that the party has left.
pub const TENTHS: usize = 10;

/// Refusals past so many are most likely the same ones, about other creatures.
const MOST_REFUSALS: usize = 8;

/// A normal variable is within so many standard deviations 95 times in 100.
const CONFIDENCE: f64 = 1.96;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub runs: u64,
    pub steps: u64,
    pub lost: Bin,
    pub undecided: Bin,
    pub won: [Bin; TENTHS],
    pub any_hero_falls: u64,
    pub any_hero_dies: u64,
    /// How many runs had each length.
    lengths: BTreeMap<i64, u64>,
    pub creatures: Vec<Fate>,
    /// What the rules would not play, each with how many runs met it first.
    pub refusals: Vec<(Message, u64)>,
}

/// The runs that ended alike.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bin {
    pub runs: u64,
    /// The number of the first of them.
    example: Option<u64>,
}

/// One creature's figures, summed over the runs that it was in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fate {
    pub name: String,
    pub side: Side,
    pub runs: u64,
    pub falls: u64,
    pub dies: u64,
    pub hp: Meter,
    pub pools: BTreeMap<String, Meter>,
}

/// So many runs out of so many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub count: u64,
    pub of: u64,
}

impl Share {
    pub fn value(self) -> f64 {
        self.count as f64 / self.of.max(1) as f64
    }

    /// Half the width of Wilson's 95% interval, which is not 0 when all the runs agree.
    pub fn margin(self) -> f64 {
        let runs = self.of.max(1) as f64;
        let share = self.value();
        let square = CONFIDENCE * CONFIDENCE;
        CONFIDENCE * (runs * share * (1.0 - share) + square / 4.0).sqrt() / (runs + square)
    }
}

impl Bin {
    fn join(&mut self, later: Self) {
        self.runs += later.runs;
        self.example = self.example.or(later.example);
    }
}

impl Fate {
    pub fn share(&self, count: u64) -> Share {
        Share { count, of: self.runs }
    }

    pub fn mean(&self, sum: i64) -> f64 {
        sum as f64 / self.runs.max(1) as f64
    }

    fn join(&mut self, later: Self) {
        self.runs += later.runs;
        self.falls += later.falls;
        self.dies += later.dies;
        add_meter(&mut self.hp, later.hp);
        for (name, pool) in &later.pools {
            self.add_pool(name, *pool);
        }
    }

    fn add_pool(&mut self, name: &str, pool: Meter) {
        match self.pools.get_mut(name) {
            Some(sum) => add_meter(sum, pool),
            None => drop(self.pools.insert(name.to_owned(), pool)),
        }
    }
}

fn add_meter(sum: &mut Meter, more: Meter) {
    sum.now += more.now.max(0);
    sum.max += more.max;
}

/// One who is down at the start counts too.
fn has_fallen(state: &State, id: CreatureId) -> bool {
    !state.is_up(id) || state.tallies.get(&id).is_some_and(|tally| tally.falls > 0)
}

impl Tally {
    pub(super) fn add(&mut self, number: u64, run: &Run) {
        let end = run.at_the_end();
        let mut party_hp = Meter::default();
        let mut hero_falls = false;
        let mut hero_dies = false;
        for (place, &id) in run.cast.iter().enumerate() {
            let Some(identity) = end.creatures.get(&id) else { continue };
            let dies = run.tx.is_dead(id);
            let falls = dies || has_fallen(end, id);
            let hp = end.hp(id).unwrap_or_default();
            let fate = self.fate(place, &identity.name, identity.side);
            fate.runs += 1;
            fate.falls += u64::from(falls);
            fate.dies += u64::from(dies);
            add_meter(&mut fate.hp, hp);
            for (name, pool) in end.pools.get(&id).into_iter().flatten() {
                fate.add_pool(name, *pool);
            }
            if identity.side == Side::Party {
                add_meter(&mut party_hp, hp);
                hero_falls |= falls;
                hero_dies |= dies;
            }
        }
        let tenth = (party_hp.now * TENTHS as i64 / party_hp.max.max(1)) as usize;
        let bin = match run.ending {
            Ending::Win => &mut self.won[tenth.min(TENTHS - 1)],
            Ending::Loss => &mut self.lost,
            Ending::Undecided => &mut self.undecided,
        };
        bin.join(Bin { runs: 1, example: Some(number) });
        self.runs += 1;
        self.steps += run.steps;
        self.any_hero_falls += u64::from(hero_falls);
        self.any_hero_dies += u64::from(hero_dies);
        *self.lengths.entry(run.length).or_default() += 1;
        if let Some(refusal) = &run.refusal {
            self.add_refusal(refusal, 1);
        }
    }

    /// A creature is known by its name, as its id depends on the numbers that a run rolled.
    fn fate(&mut self, likely_place: usize, name: &str, side: Side) -> &mut Fate {
        let is_own = |fate: &Fate| fate.name == name;
        let place = match self.creatures.get(likely_place) {
            Some(fate) if is_own(fate) => Some(likely_place),
            _ => self.creatures.iter().position(is_own),
        };
        let place = place.unwrap_or_else(|| {
            self.creatures.push(Fate { name: name.to_owned(), side, ..Fate::default() });
            self.creatures.len() - 1
        });
        &mut self.creatures[place]
    }

    /// It keeps those whose text sorts first, so that the order of joining does not matter.
    fn add_refusal(&mut self, refusal: &Message, runs: u64) {
        if let Some((_, count)) = self.refusals.iter_mut().find(|(own, _)| own == refusal) {
            *count += runs;
            return;
        }
        self.refusals.push((refusal.clone(), runs));
        self.refusals.sort_by_cached_key(|(own, _)| format!("{own:?}"));
        self.refusals.truncate(MOST_REFUSALS);
    }

    /// With the runs that come after its own.
    pub fn joined(mut self, later: Self) -> Self {
        self.runs += later.runs;
        self.steps += later.steps;
        self.lost.join(later.lost);
        self.undecided.join(later.undecided);
        for (own, bin) in self.won.iter_mut().zip(later.won) {
            own.join(bin);
        }
        self.any_hero_falls += later.any_hero_falls;
        self.any_hero_dies += later.any_hero_dies;
        for (length, runs) in later.lengths {
            *self.lengths.entry(length).or_default() += runs;
        }
        for (place, fate) in later.creatures.into_iter().enumerate() {
            self.fate(place, &fate.name, fate.side).join(fate);
        }
        for (refusal, runs) in &later.refusals {
            self.add_refusal(refusal, *runs);
        }
        self
    }

    pub fn share(&self, count: u64) -> Share {
        Share { count, of: self.runs }
    }

    pub fn win(&self) -> Share {
        self.share(self.won.iter().map(|bin| bin.runs).sum())
    }

    /// Most runs came to no end, so the chance to win says nothing of the danger.
    pub fn is_stalemate(&self) -> bool {
        self.undecided.runs * 2 > self.runs
    }

    pub fn on_side(&self, side: Side) -> impl Iterator<Item = &Fate> {
        self.creatures.iter().filter(move |fate| fate.side == side)
    }

    pub fn mean_length(&self) -> f64 {
        let sum: i64 = self.lengths.iter().map(|(length, &runs)| length * runs as i64).sum();
        sum as f64 / self.runs.max(1) as f64
    }

    /// The length that so many runs in a hundred do not pass.
    pub fn length_at(&self, percentile: u64) -> i64 {
        let lengths = self.lengths.iter().map(|(&length, &runs)| (length, runs));
        self.at(percentile, lengths).unwrap_or(0)
    }

    /// The number of a run that went better than so many in a hundred.
    pub fn example_at(&self, percentile: u64) -> Option<u64> {
        let bins = [self.lost, self.undecided].into_iter().chain(self.won);
        self.at(percentile, bins.map(|bin| (bin.example, bin.runs)))?
    }

    fn at<T>(&self, percentile: u64, sorted: impl Iterator<Item = (T, u64)>) -> Option<T> {
        let mut passed = 0;
        for (value, runs) in sorted {
            passed += runs;
            if runs > 0 && passed * 100 >= percentile * self.runs {
                return Some(value);
            }
        }
        None
    }
}
