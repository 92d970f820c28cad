//! Moving the clock from event to event, and never past a decision.

use super::{Event, Outcome, Phase, Slot, Tx};
use crate::command::{Refusal, refuse};
use crate::message::{Message, msg};
use crate::rules::{State, Task};
use crate::world::{CreatureId, Entry, Life, Seconds, Side};

/// Why the clock stops at the end of a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Completed,
    Due,
    Alarm,
    Injury,
    /// A party member has died.
    Death,
    /// A party member has started dying or suffocating. It stops only a [`Pace::Skip`].
    Dying,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The GM is watching each second.
    Tick,
    /// The GM is looking away, so nobody in the party may be dying.
    Skip,
}

impl State {
    /// The next second in which anything starts, lands, ends or is ready.
    pub fn next_event(&self) -> Option<Seconds> {
        let mut soonest = None;
        for (&id, entry) in self.agenda.iter() {
            let second = entry.next_after(self.now());
            let is_sooner = second.is_some() && (soonest.is_none() || second < soonest);
            if is_sooner && !entry.task.is_inert(self, Slot::of(id, entry)) {
                soonest = second;
            }
        }
        soonest
    }

    fn forbids_skipping(&self, id: CreatureId) -> Option<Message> {
        if self.life(id) == Life::Dying {
            return Some(msg!("error-wait-dying", who = self.who(id)));
        }
        self.ruleset.rules().find_map(|rules| rules.forbids_skipping(self, id))
    }

    pub fn expect_nothing_due(&self) -> Result<(), Refusal> {
        match self.due.iter().next() {
            Some((id, _)) => refuse!("error-due", who = self.who(id.creature())),
            None => Ok(()),
        }
    }
}

impl Tx<'_> {
    pub fn stop(&mut self, stop: Stop) {
        if !self.stops.contains(&stop) {
            self.stops.push(stop);
        }
    }

    /// Refuses unless the clock may move at this pace.
    pub fn expect_clock_free(&mut self, pace: Pace) -> Outcome {
        self.expect_nothing_due()?;
        if pace == Pace::Tick {
            return Ok(());
        }
        let cause = self.on_side(Side::Party).find_map(|id| self.forbids_skipping(id));
        cause.map_or(Ok(()), |cause| self.refuse_unless_waived(cause))
    }

    /// Moves the clock to `until`, or to the first second that stops it, and tells what did.
    pub fn pass_time(&mut self, until: Seconds, pace: Pace) -> Outcome<Vec<Stop>> {
        self.expect_clock_free(pace)?;
        self.stops.clear();
        while self.now() < until && self.stops.is_empty() {
            self.emit(Event::ClockMoves)?;
            let second = self.next_event().map_or(until, |second| second.min(until));
            self.time.set(second);
            self.play_second()?;
            self.stops.retain(|&stop| stop != Stop::Dying || pace == Pace::Skip);
        }
        Ok(self.stops.clone())
    }

    fn play_second(&mut self) -> Outcome {
        let now = self.now();
        let is_up = |entry: &Entry<Task>| entry.next_after(now - 1) == Some(now);
        let coming = self.agenda.iter().filter(|(_, entry)| is_up(entry));
        let mut coming: Vec<_> = coming.map(|(&id, entry)| (entry.task.phase(), id)).collect();
        coming.sort_by_key(|&(phase, id)| (phase, id.0.filter(|_| phase == Phase::Beat), id.1));
        for (_, id) in coming {
            // What came up before it may have moved it, or made it pointless.
            let Some(entry) = self.agenda.get(&id).filter(|entry| is_up(entry)) else { continue };
            if !entry.task.is_inert(self, Slot::of(id, entry)) {
                self.fire(id)?;
            }
        }
        Ok(())
    }
}
