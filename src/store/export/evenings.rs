//! Telling one evening of play from the next, by when each step was written.

use chrono::{DateTime, Local, NaiveDate, TimeDelta};

/// A longer break than this ends an evening.
const BREAK: TimeDelta = TimeDelta::hours(5);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evening {
    /// From 0, counting those on which nothing worth telling happened.
    pub place: usize,
    /// The day on which it began.
    pub date: Option<NaiveDate>,
}

#[derive(Default)]
pub struct Evenings {
    current: Evening,
    last_step: Option<DateTime<Local>>,
}

impl Evenings {
    /// The evening of the next step.
    pub fn at(&mut self, time: Option<DateTime<Local>>) -> Evening {
        let Some(time) = time else { return self.current };
        if self.last_step.is_none_or(|last| time - last > BREAK) {
            let place = self.current.place + usize::from(self.last_step.is_some());
            self.current = Evening { place, date: Some(time.date_naive()) };
        }
        self.last_step = Some(time);
        self.current
    }
}
