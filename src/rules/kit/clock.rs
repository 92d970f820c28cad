//! Moving the clock from event to event, and never past a decision.

use super::{Event, Outcome, Phase, Slot, Tx};
use crate::command::{Refusal, refuse};
use crate::limits;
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
        self.look_ahead(&mut 0)
    }

    /// [`State::next_event`], counting each entry that it looks at.
    fn look_ahead(&self, looks: &mut usize) -> Option<Seconds> {
        let now = self.now();
        let mut soonest = None;
        for queue in self.agenda.queues(now) {
            for (id, entry) in queue.filter_map(|id| Some((id, self.agenda.get(&id)?))) {
                *looks += 1;
                let second = entry.next_after(now);
                if soonest.is_some() && second >= soonest {
                    break;
                }
                if !entry.task.is_inert(self, Slot::of(id, entry)) {
                    soonest = second;
                    break;
                }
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
        let mut looks = 0;
        while self.now() < until && self.stops.is_empty() {
            self.emit(Event::ClockMoves)?;
            let second = self.look_ahead(&mut looks).map_or(until, |second| second.min(until));
            self.time.set(second);
            self.play_second(&mut looks)?;
            if looks > limits::LOOKS {
                refuse!("error-looks-limit", limit = limits::LOOKS);
            }
            self.stops.retain(|&stop| stop != Stop::Dying || pace == Pace::Skip);
        }
        Ok(self.stops.clone())
    }

    fn play_second(&mut self, looks: &mut usize) -> Outcome {
        let now = self.now();
        let is_up = |entry: &Entry<Task>| entry.next_after(now - 1) == Some(now);
        let mut coming = Vec::new();
        for queue in self.agenda.queues(now - 1) {
            let entries = queue.filter_map(|id| Some((id, self.agenda.get(&id)?)));
            let up = entries.take_while(|(_, entry)| is_up(entry));
            coming.extend(up.map(|(id, entry)| (entry.task.phase(), id)));
        }
        *looks += coming.len();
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
