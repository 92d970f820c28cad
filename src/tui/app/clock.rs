//! The clock running in real time.

use std::time::{Duration, Instant};

use super::App;
use crate::game::{RecordNumber, Request};
use crate::message::msg;
use crate::rules::kit::{Stop, Tone};
use crate::rules::shared::time::Tick;
use crate::table::Reply;
use crate::tui::terminal::Moment;
use crate::world::{CreatureId, Side};

/// Game seconds to a real one.
const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// A second that comes this late means that the machine slept.
const SLEEP: Duration = Duration::from_secs(2);

pub struct Clock {
    pub run: Run,
    speed: usize,
    /// The last record of this unbroken run.
    last_second: Option<RecordNumber>,
}

#[derive(Clone, Copy)]
pub enum Run {
    Paused,
    /// It runs from this event on, whoever is idle.
    Starting,
    /// It has stopped by itself. Once the GM has `settled` what stopped it, it runs on.
    Held {
        settled: bool,
    },
    Running {
        next: Instant,
        last: Moment,
    },
}

impl Default for Clock {
    fn default() -> Self {
        Self { run: Run::Paused, speed: 2, last_second: None }
    }
}

impl Clock {
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    fn period(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed())
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    pub fn deadline(&self) -> Option<Instant> {
        if let Run::Running { next, .. } = self.run { Some(next) } else { None }
    }

    pub fn pause(&mut self) {
        self.run = Run::Paused;
    }

    /// A step other than its own has been played.
    pub fn note_gm_step(&mut self, stops: &[Stop]) {
        let needs_a_look = stops.iter().any(|stop| matches!(stop, Stop::Alarm | Stop::Death));
        if !matches!(self.run, Run::Paused) {
            self.run = Run::Held { settled: !needs_a_look };
        }
    }
}

impl App {
    pub(super) fn toggle_clock(&mut self) {
        let is_due = !self.state().due.is_empty();
        self.clock.run = match self.clock.run {
            Run::Running { .. } => Run::Paused,
            Run::Held { .. } if is_due || !self.table.waiting().is_clear() => Run::Paused,
            _ if is_due => Run::Held { settled: false },
            _ => Run::Starting,
        };
        self.play_foes(self.table.party_standing());
    }

    /// Holds or restarts the clock after an event.
    pub(super) fn settle_clock(&mut self, now: Moment) {
        let is_busy =
            self.prompt.is_some() || !self.notices.is_empty() || !self.state().due.is_empty();
        let running = Run::Running { next: now.steady + self.clock.period(), last: now };
        self.clock.run = match self.clock.run {
            Run::Running { .. } | Run::Starting if is_busy => Run::Held { settled: true },
            Run::Starting => running,
            Run::Held { settled: true } if !is_busy && self.table.waiting().is_clear() => running,
            run => run,
        };
        if self.clock.deadline().is_none() {
            self.clock.last_second = None;
        }
    }

    fn at_risk(&self) -> Vec<CreatureId> {
        let state = self.state();
        state.on_side(Side::Party).filter(|&id| state.base().is_at_risk(state, id)).collect()
    }

    pub(super) fn on_deadline(&mut self, now: Moment) {
        let Run::Running { next, last } = self.clock.run else { return };
        let passed =
            now.wall.duration_since(last.wall).unwrap_or_default().max(now.steady - last.steady);
        if passed > next.saturating_duration_since(last.steady) + SLEEP {
            self.clock.pause();
            return self.say(Tone::Warning, msg!("flash-slept"));
        }
        let at_risk = self.at_risk();
        let standing = self.table.party_standing();
        let continues = self.clock.last_second == Some(self.table.session.game.history().records());
        let request = Request { continues, ..self.table.request([Tick::default()]) };
        let selected = self.selected;
        self.clock.run = Run::Held { settled: false };
        let stops = match self.table.submit(request) {
            Ok(Reply::Played(issued)) => issued.stops,
            unplayed => {
                self.take_reply(unplayed, standing, None);
                return;
            }
        };
        self.catch_up();
        // A running clock leaves the selection alone, unless it has stopped for someone.
        if !continues || !stops.is_empty() {
            self.follow();
        }
        self.clock.last_second = Some(self.table.session.game.history().records());
        if let Some(id) = self.at_risk().into_iter().find(|id| !at_risk.contains(id)) {
            self.say(Tone::Danger, msg!("flash-at-risk", who = self.state().who(id)));
        } else if stops.is_empty() {
            // Counted from when it was due, so that it never drifts, but it never catches up.
            let next = next + self.clock.period();
            let next = if next > now.steady { next } else { now.steady + self.clock.period() };
            self.clock.run = Run::Running { next, last: now };
            self.selected = selected;
        } else if !stops.contains(&Stop::Alarm) {
            self.play_foes(standing);
        }
    }
}
