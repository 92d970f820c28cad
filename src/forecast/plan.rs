//! What is to be forecast, made ready for its runs.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::run::Run;
use super::{Tally, limits};
use crate::command::refuse;
use crate::dice::Faces;
use crate::message::Message;
use crate::rules::State;
use crate::rules::kit::{Forecasting, Halt, LogLine, NoContent, Outcome, RealDice, Tx};
use crate::rules::shared::aim::{Aim, SetAim, mix};
use crate::rules::shared::fight;
use crate::rules::shared::lineup::Lineup;
use crate::rules::shared::set::Reveal;
use crate::world::{Rows, Side, Table};

/// How would this fight go?
#[derive(Clone, Debug)]
pub struct Question {
    pub state: State,
    /// An encounter that joins those who are there.
    pub lineup: Option<Lineup>,
    /// For both sides, in place of their own.
    pub aim: Option<Aim>,
    pub seed: u64,
}

pub struct Plan {
    /// What every run starts from.
    start: State,
    /// An encounter whose numbers or HP each run rolls for itself.
    to_roll: Option<Lineup>,
    /// The start, with one roll of that encounter.
    pub sample: State,
    pub seed: u64,
}

impl Question {
    pub fn of(state: &State) -> Self {
        Self { state: state.clone(), lineup: None, aim: None, seed: 0 }
    }

    pub fn plan(&self) -> Result<Plan, Message> {
        self.prepare().map_err(Halt::cause)
    }

    pub(super) fn rules(&self) -> Outcome<&'static dyn Forecasting> {
        match self.state.base().forecasting() {
            Some(rules) => Ok(rules),
            None => refuse!("forecast-error-rules", rules = self.state.ruleset.title()),
        }
    }

    fn prepare(&self) -> Outcome<Plan> {
        let rules = self.rules()?;
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let faces = Faces::random(&mut chance);
        let mut tx = Tx::new(self.state.clone(), &NoContent, faces, RealDice::Nobody).unlogged();
        tx.tallies = Table::default();
        let hidden = tx.ids().filter(|&id| tx.is_hidden(id)).collect();
        tx.rehearse(&Reveal { who: hidden }.into())?;
        if let Some(aim) = self.aim {
            tx.rehearse(&SetAim { aim, ..SetAim::default() }.into())?;
        }
        for command in rules.hand_over(&tx) {
            tx.rehearse(&command)?;
        }
        let before = State::clone(&tx);
        if let Some(lineup) = &self.lineup {
            lineup.spawn(&mut tx)?;
        }
        let sample = State::clone(&tx);
        let to_roll = self.lineup.clone().filter(|lineup| !lineup.is_fixed());
        if !sample.on_side(Side::Party).any(|id| sample.is_up(id)) {
            refuse!("forecast-error-no-hero");
        }
        if to_roll.is_none() && !sample.on_side(Side::Foe).any(|id| sample.is_up(id)) {
            refuse!("forecast-error-no-foe");
        }
        if sample.creatures.len() > limits::CREATURES {
            refuse!("forecast-error-crowd", limit = limits::CREATURES);
        }
        let start = if to_roll.is_some() { before } else { sample.clone() };
        Ok(Plan { start, to_roll, sample, seed: self.seed })
    }
}

impl Plan {
    /// Plays the runs of these numbers, on the threads of the current rayon pool. `None` if it
    /// was told to stop.
    pub fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Option<Tally> {
        let add_run = |(mut tally, start): (Tally, State), number| {
            let mut chance = self.chance(number);
            let run = self.opening(&start, number, &mut chance, false);
            tally.add(number, &Run::play(run, stop)?);
            Some((tally, start))
        };
        let begin = || (Tally::default(), unshared(&self.start));
        let parts = numbers.into_par_iter().try_fold(begin, add_run);
        let parts = parts.map(|part| part.map(|(tally, _)| tally));
        let tally = parts.try_reduce(Tally::default, |earlier, later| Some(earlier.joined(later)));
        tally.filter(|_| !stop.load(Ordering::Relaxed))
    }

    /// Plays one run again, and gives its log with the state that it ends in.
    pub fn replay(&self, number: u64) -> Option<(State, Vec<LogLine>)> {
        let mut chance = self.chance(number);
        let run = self.opening(&self.start, number, &mut chance, true);
        let run = Run::play(run, &AtomicBool::new(false))?;
        let decision = run.tx.finish().ok()?;
        Some((decision.state, decision.log))
    }

    fn chance(&self, number: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(mix(mix(0, self.seed), number))
    }

    fn opening<'a>(
        &self,
        start: &State,
        number: u64,
        chance: &'a mut Xoshiro256PlusPlus,
        is_logged: bool,
    ) -> Run<'a> {
        let tx = Tx::new(start.clone(), &NoContent, Faces::random(chance), RealDice::Nobody);
        let mut tx = if is_logged { tx } else { tx.unlogged() };
        tx.shared.whim.set(mix(mix(1, self.seed), number));
        let opened = self.open_fight(&mut tx);
        let mut run = Run::new(tx);
        run.note(opened);
        run
    }

    fn open_fight(&self, tx: &mut Tx) -> Outcome {
        if let Some(lineup) = &self.to_roll {
            lineup.spawn(tx)?;
        }
        if tx.fight.is_none() { fight::start(tx, None) } else { Ok(()) }
    }
}

/// A copy with rows of its own. Threads that shared rows would fight over their counts of references.
fn unshared(state: &State) -> State {
    let mut copy = State::default();
    State::default().diff(state, &mut |change| copy.apply(change));
    copy
}
