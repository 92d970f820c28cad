//! The log read backwards, each entry knowing whether it still stands.

use std::sync::Arc;

use super::{Archive, Game, Record, RecordKind, RecordNumber};
use crate::rules::kit::{Fact, LogLine};
use crate::rules::{Change, Ruleset};
use crate::world::{Seconds, WorldChange};

/// One record's part of the log, or one of the steps that an amend played.
#[derive(Clone)]
pub struct LogEntry {
    record: Arc<Record>,
    /// The number of its record.
    pub number: RecordNumber,
    /// Its place among an amend's steps.
    part: Option<usize>,
    pub standing: Standing,
    /// The second at which the fight that it is part of began.
    fight_since: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// `undo` rewinds to just after it, and `amend` replaces it, with these counts.
    Live { undo: usize, amend: Option<usize> },
    /// Undone, or replaced by an amend.
    Void,
    /// An undo or a redo.
    Remark,
}

impl LogEntry {
    fn parts(&self) -> (&[String], &[LogLine]) {
        match (&self.record.kind, self.part) {
            (RecordKind::Amend { steps, .. }, Some(part)) => (&steps[part].lines, &steps[part].log),
            _ => (&self.record.lines, &self.record.log),
        }
    }

    pub fn commands(&self) -> &[String] {
        self.parts().0
    }

    pub fn lines(&self) -> &[LogLine] {
        self.parts().1
    }

    pub fn changes(&self) -> &[Change] {
        match (&self.record.kind, self.part) {
            (RecordKind::Amend { steps, .. }, Some(part)) => &steps[part].changes,
            _ => &self.record.changes,
        }
    }

    /// What its fight's own clock read at this second, if it is part of one.
    pub fn fight_clock(&self, second: Seconds) -> Option<Seconds> {
        self.fight_since.map(|since| second - since).filter(|&clock| clock >= 0)
    }

    /// `fight_since` is for the time just after it, and becomes that for the time just before.
    fn dated(mut self, ruleset: Ruleset, fight_since: &mut Option<Seconds>) -> Self {
        self.fight_since = *fight_since;
        let is_edge = |change: &Change| matches!(change, Change::World(WorldChange::Fight(_)));
        if !matches!(self.standing, Standing::Live { .. }) || !self.changes().iter().any(is_edge) {
            return self;
        }
        let mut own = *fight_since;
        for line in self.lines().iter().rev() {
            match ruleset.fact(line.message()) {
                Some(Fact::FightStarted { .. }) => *fight_since = None,
                Some(Fact::FightEnded { lasted }) => {
                    *fight_since = Some(line.second() - lasted);
                    own = *fight_since;
                }
                _ => {}
            }
        }
        Self { fight_since: own, ..self }
    }

    /// Whether it is more of the step before it.
    pub fn continues(&self) -> bool {
        self.record.kind == RecordKind::More
    }
}

/// Where a walk back through the records has got to.
struct Walk<'a> {
    game: &'a Game,
    /// The newest standing step that has not been left behind.
    step: usize,
    /// The steps of the corrected history that have been.
    passed: usize,
    /// How many of the next steps an amend has replaced.
    replaced: usize,
}

impl Walk<'_> {
    fn entries(&mut self, number: RecordNumber, record: Arc<Record>) -> Vec<LogEntry> {
        let history = &self.game.history;
        let is_live = number <= history.end_of(self.step);
        let undo = history.done() - self.step;
        let entry = |part, standing| LogEntry {
            record: record.clone(),
            number,
            part,
            standing,
            fight_since: None,
        };
        let entries = match &record.kind {
            RecordKind::Undo(_) | RecordKind::Redo(_) => {
                return vec![entry(None, Standing::Remark)];
            }
            RecordKind::Start => return vec![entry(None, Standing::Live { undo, amend: None })],
            RecordKind::Amend { steps, .. } => {
                let parts = (0..steps.len()).rev();
                let mut entries: Vec<_> =
                    parts.map(|part| entry(Some(part), self.stand(is_live, undo, true))).collect();
                self.replaced += if is_live { steps.len() } else { 0 };
                entries.push(entry(None, if is_live { Standing::Remark } else { Standing::Void }));
                entries
            }
            kind => vec![entry(None, self.stand(is_live, undo, *kind != RecordKind::More))],
        };
        if is_live && record.kind != RecordKind::More {
            self.step = self.step.saturating_sub(1);
        }
        entries
    }

    /// `leaves` tells that this is the first record of its step.
    fn stand(&mut self, is_live: bool, undo: usize, leaves: bool) -> Standing {
        if !is_live {
            return Standing::Void;
        }
        if self.replaced > 0 {
            self.replaced -= usize::from(leaves);
            return Standing::Void;
        }
        let amend = Some(self.passed + 1);
        self.passed += usize::from(leaves);
        Standing::Live { undo, amend }
    }
}

impl Game {
    /// The log from its end. Without an archive it goes back only as far as memory does; with
    /// one, to the start or to a record that cannot be read.
    pub fn backlog<'a>(
        &'a self,
        archive: Option<&'a dyn Archive>,
    ) -> impl Iterator<Item = LogEntry> + 'a {
        let oldest = self.recent.front().map_or(self.history.records() + 1, |(number, _)| *number);
        let older = (1..oldest)
            .rev()
            .map_while(move |number| Some((number, Arc::new(archive?.read(number).ok()?))));
        let mut walk = Walk { game: self, step: self.history.done(), passed: 0, replaced: 0 };
        let records = self.recent.iter().rev().cloned().chain(older);
        let mut fight_since = self.state.fight.as_ref().map(|fight| fight.since);
        let ruleset = *self.state.ruleset;
        let entries = records.flat_map(move |(number, record)| walk.entries(number, record));
        entries.map(move |entry| entry.dated(ruleset, &mut fight_since))
    }
}
