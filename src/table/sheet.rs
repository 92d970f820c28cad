//! The settled part of the sheet: what has landed since the GM last moved the fight on.

use super::{Mover, Row, rows_of};
use crate::game::{Game, Record, RecordKind, Standing};
use crate::rules::kit::{Fact, LogLine};
use crate::rules::{Change, State, turns};
use crate::world::{RowChange, WorldChange};

/// Older rows are left to the log.
const MOST_ROWS: usize = 200;

#[derive(Default)]
pub(super) struct Sheet {
    rows: Vec<Row>,
}

/// Whether a step moved the clock, or passed to another turn.
pub fn moves_on(changes: &[Change]) -> bool {
    changes.iter().any(|change| {
        matches!(
            change,
            Change::World(WorldChange::Time(_)) | Change::Turns(turns::TablesChange::Round(_))
        )
    })
}

impl Sheet {
    /// The present second or turn, from the log.
    pub fn recalled(game: &Game) -> Self {
        let mut steps = Vec::new();
        for entry in game.backlog(None).take(MOST_ROWS) {
            if let Standing::Live { amend: Some(_), .. } = entry.standing {
                let is_first = moves_on(entry.changes());
                steps.push(entry);
                if is_first {
                    break;
                }
            }
        }
        let mut sheet = Self::default();
        steps.iter().rev().for_each(|step| sheet.add(game.state(), step.changes(), step.lines()));
        sheet
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn note(&mut self, game: &Game, record: &Record, mover: Mover) {
        if !matches!(record.kind, RecordKind::Step | RecordKind::More) {
            *self = Self::recalled(game);
            return;
        }
        if mover == Mover::Asked && moves_on(&record.changes) {
            self.rows.clear();
        }
        self.add(game.state(), &record.changes, &record.log);
    }

    /// The GM's own bookkeeping stays off the sheet, unless someone falls by it.
    fn add(&mut self, state: &State, changes: &[Change], lines: &[LogLine]) {
        let settles = |change: &Change| matches!(change, Change::Due(RowChange::Remove(_)));
        let mut belongs = changes.iter().any(settles) || state.fight.is_some() && moves_on(changes);
        for line in lines {
            match state.ruleset.fact(line.message()) {
                Some(Fact::FightStarted { .. } | Fact::FightEnded { .. }) => {
                    return self.rows.clear();
                }
                Some(Fact::Landed { .. }) => belongs = true,
                Some(Fact::LifeChanged { .. }) => belongs |= state.fight.is_some(),
                _ => {}
            }
        }
        if belongs {
            let latest = &lines[lines.len().saturating_sub(8 * MOST_ROWS)..];
            self.rows.extend(rows_of(state, latest).into_iter().filter(|row| !row.begins_turn));
            self.rows.drain(..self.rows.len().saturating_sub(MOST_ROWS));
        }
    }
}
