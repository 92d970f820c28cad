//! One run: the fight to its end, then what becomes of the heroes who are dying.

use std::sync::atomic::{AtomicBool, Ordering};

use super::limits;
use crate::command::Command;
use crate::message::Message;
use crate::rules::kit::{Outcome, Tx};
use crate::rules::shared::resolve::Resolve;
use crate::rules::shared::time::Next;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Life, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// Every foe is down, and a hero is still up.
    Win,
    Loss,
    /// It reached the cap, or nobody had anything left to do.
    Undecided,
}

pub struct Run<'a> {
    pub tx: Tx<'a>,
    /// All who were alive and on a side at the start, in the order added.
    pub cast: Vec<CreatureId>,
    pub ending: Ending,
    /// In rounds where there are turns, else in seconds.
    pub length: i64,
    /// The state as the fight ended, if more was played after that.
    at_the_end: Option<State>,
    pub steps: u64,
    /// The first thing that the rules would not play.
    pub refusal: Option<Message>,
}

impl<'a> Run<'a> {
    pub fn new(tx: Tx<'a>) -> Self {
        Self {
            tx,
            cast: Vec::new(),
            ending: Ending::Undecided,
            length: 0,
            at_the_end: None,
            steps: 0,
            refusal: None,
        }
    }

    /// `None` if it was told to stop.
    pub fn play(mut self, stop: &AtomicBool) -> Option<Self> {
        let tx = &self.tx;
        self.cast =
            tx.ids().filter(|&id| tx.side(id) != Side::Neutral && !tx.is_dead(id)).collect();
        let cast = self.cast.clone();
        let began = tx.now();
        let first_round = turns::round(tx).unwrap_or(1);
        self.play_until(&cast, stop, |state| ending(state) != Ending::Undecided)?;
        self.ending = ending(&self.tx);
        self.length = match turns::round(&self.tx) {
            Some(round) => round - first_round + 1,
            None => self.tx.now() - began,
        };
        if !is_a_hero_dying(&self.tx) || self.ending == Ending::Undecided {
            return Some(self);
        }
        // Foes who have won leave the fallen to their fate.
        self.at_the_end = Some(State::clone(&self.tx));
        let heroes: Vec<_> = self.tx.on_side(Side::Party).collect();
        self.play_until(&heroes, stop, |state| !is_a_hero_dying(state))?;
        Some(self)
    }

    pub fn at_the_end(&self) -> &State {
        self.at_the_end.as_ref().unwrap_or(&self.tx)
    }

    /// The blows of one second are simultaneous, so nothing is over while something is due.
    fn play_until(
        &mut self,
        actors: &[CreatureId],
        stop: &AtomicBool,
        is_over: impl Fn(&State) -> bool,
    ) -> Option<()> {
        let last_second = self.tx.now() + limits::ROUNDS * self.tx.base().round(&self.tx);
        let last_step = self.steps + limits::STEPS * self.cast.len() as u64;
        let resolve = Command::from(Resolve::default());
        let next = Command::from(Next {});
        while self.tx.now() < last_second && self.steps < last_step {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            self.steps += 1;
            if !self.tx.due.is_empty() {
                let mut answering = self.tx.base().may_interject(&self.tx);
                answering.retain(|id| actors.contains(id));
                if answering.is_empty() || !self.follow_tactics(&answering) {
                    self.issue(&resolve);
                }
            } else if is_over(&self.tx)
                || !self.follow_tactics(actors) && self.tx.rehearse(&next).is_err()
            {
                break;
            }
        }
        Some(())
    }

    /// Tells whether any of them did anything.
    fn follow_tactics(&mut self, actors: &[CreatureId]) -> bool {
        let mut has_acted = false;
        for command in self.tx.base().tactics(&self.tx, actors) {
            has_acted |= self.issue(&command);
        }
        has_acted
    }

    fn issue(&mut self, command: &Command) -> bool {
        let outcome = self.tx.rehearse(command);
        self.note(outcome)
    }

    /// Keeps a refusal to tell the GM of, and tells whether there was none.
    pub fn note(&mut self, outcome: Outcome) -> bool {
        let Err(halt) = outcome else { return true };
        self.refusal.get_or_insert(halt.cause());
        false
    }
}

fn ending(state: &State) -> Ending {
    let stands = |side| state.on_side(side).any(|id| state.is_up(id));
    if !stands(Side::Party) {
        Ending::Loss
    } else if !stands(Side::Foe) {
        Ending::Win
    } else {
        Ending::Undecided
    }
}

fn is_a_hero_dying(state: &State) -> bool {
    state.on_side(Side::Party).any(|id| state.life(id) == Life::Dying)
}
