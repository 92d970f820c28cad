//! The clock running in real time.

use std::time::{Duration, Instant};

use super::{App, Asked};
use crate::game::RecordNumber;
use crate::message::msg;
use crate::rules::kit::{Stop, Tone};
use crate::table::{News, Reply};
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

    /// Steps other than its own have been played.
    pub fn note_stride(&mut self, news: &News) {
        self.run = match self.run {
            _ if news.fight_ended => Run::Paused,
            Run::Paused => Run::Paused,
            _ => Run::Held { settled: !news.needs_a_look() },
        };
    }
}

impl App {
    pub(super) fn toggle_clock(&mut self) {
        let is_due = !self.state().due.is_empty();
        self.clock.run = match self.clock.run {
            Run::Running { .. } => Run::Paused,
            Run::Held { .. } if is_due || !self.is_clear_to_run() => Run::Paused,
            _ if is_due => Run::Held { settled: false },
            _ => Run::Starting,
        };
        self.play_foes();
        let waiting = self.table.waiting();
        if let (Run::Starting, true, Some(id)) =
            (self.clock.run, waiting.is_for_an_idle_hero(), waiting.about())
        {
            self.say(Tone::Warning, msg!("flash-runs-past-idle", who = self.state().who(id)));
        }
    }

    /// Holds or restarts the clock after an event.
    pub(super) fn settle_clock(&mut self, now: Moment) {
        let is_busy = self.prompt.is_some()
            || !self.set_aside.is_empty()
            || !self.notices.is_empty()
            || !self.state().due.is_empty();
        let running = Run::Running { next: now.steady + self.clock.period(), last: now };
        self.clock.run = match self.clock.run {
            Run::Running { .. } | Run::Starting if is_busy => Run::Held { settled: true },
            Run::Starting => running,
            Run::Held { settled: true } if !is_busy && self.is_clear_to_run() => running,
            run => run,
        };
        if self.clock.deadline().is_none() {
            self.clock.last_second = None;
        }
    }

    fn is_clear_to_run(&self) -> bool {
        let waiting = self.table.waiting();
        waiting.is_clear() || self.settings.clock_runs_past_idle && waiting.is_for_an_idle_hero()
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
        let continues = self.clock.last_second == Some(self.table.session.game.history().records());
        self.clock.run = Run::Held { settled: false };
        let stops = match self.table.run_second(self.clock.last_second.is_none(), continues) {
            Ok(Reply::Played(issued)) => issued.stops,
            Ok(Reply::AwaitsRoll(id)) => {
                self.set_aside.push(Asked::Roll(id, None));
                return self.surprise();
            }
            Err(refusal) => return self.say(Tone::Danger, refusal.cause),
        };
        self.clock.last_second = Some(self.table.session.game.history().records());
        let selected = self.selected;
        let newly_at_risk = self.at_risk().into_iter().find(|id| !at_risk.contains(id));
        let goes_on = newly_at_risk.is_none() && !stops.contains(&Stop::Alarm);
        let is_settled = goes_on && !stops.is_empty() && self.table.play_foes();
        self.catch_up();
        if let Some(id) = newly_at_risk {
            self.say(Tone::Danger, msg!("flash-at-risk", who = self.state().who(id)));
        } else if stops.is_empty() {
            // Counted from when it was due, so that it never drifts, but it never catches up.
            let next = next + self.clock.period();
            let next = if next > now.steady { next } else { now.steady + self.clock.period() };
            self.clock.run = Run::Running { next, last: now };
            // A running clock leaves the selection alone, unless it has stopped for someone.
            self.selected = selected.or(self.selected);
            return;
        } else if is_settled || self.settings.clock_runs_past_idle && stops == [Stop::Completed] {
            self.clock.note_stride(self.table.news());
        }
        self.surprise();
    }
}
