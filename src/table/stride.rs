//! A stride is a step that was asked for, with all those that follow from it by themselves. The
//! save keeps each apart, so that any can be amended, but one key takes a whole stride back.

use std::ops::Range;

use super::{GameTable, Mover};
use crate::game::{Game, RecordKind, Redo, Undo};
use crate::message::Message;
use crate::rules::kit::{Fact, LogLine, Stop};
use crate::store::Issued;
use crate::world::CreatureId;

#[derive(Default)]
pub(super) struct Strides {
    /// The strides of several steps since the game was opened, as counts of steps done.
    long: Vec<Range<usize>>,
    /// How many steps were done when the latest began.
    start: usize,
    /// What the latest has come to so far.
    pub news: News,
}

/// What the GM must not miss in a stride.
#[derive(Default)]
pub struct News {
    /// The log's line for each fall and each death.
    pub falls: Vec<Message>,
    pub hero_fell: bool,
    pub fight_ended: bool,
    pub stops: Vec<Stop>,
    /// The heroes whose players were still giving the dice of a move that no longer applies.
    pub dropped_moves: Vec<CreatureId>,
}

impl News {
    /// Whether time should stand still until the GM has seen it.
    pub fn needs_a_look(&self) -> bool {
        self.hero_fell || self.stops.iter().any(|stop| matches!(stop, Stop::Alarm | Stop::Death))
    }
}

impl Strides {
    pub fn note(&mut self, game: &Game, issued: &Issued, mover: Mover) {
        let done = game.history().done();
        if mover != Mover::Follows {
            self.start = done.saturating_sub(1);
            self.news = News::default();
        }
        if let RecordKind::Undo(_) | RecordKind::Redo(_) = issued.record.kind {
            return;
        }
        while self.long.last().is_some_and(|stride| stride.end > self.start) {
            self.long.pop();
        }
        if done > self.start + 1 {
            self.long.push(self.start..done);
        }
        self.news.stops.extend(&issued.stops);
        let state = game.state();
        for line in issued.record.log.iter().map(LogLine::message) {
            match state.ruleset.fact(line) {
                Some(Fact::LifeChanged { who, from, to }) if to > from => {
                    self.news.falls.push(line.clone());
                    self.news.hero_fell |= state.is_party(who.id);
                }
                Some(Fact::FightEnded { .. }) => self.news.fight_ended = true,
                _ => {}
            }
        }
    }
}

impl GameTable {
    /// What follows is a stride of its own, though no step has been asked for.
    pub fn begin_stride(&mut self) {
        self.strides.start = self.session.game.history().done();
        self.strides.news = News::default();
    }

    pub fn news(&self) -> &News {
        &self.strides.news
    }

    /// Takes back the last stride.
    pub fn undo(&self) -> Undo {
        let done = self.session.game.history().done();
        let stride = self.strides.long.iter().rfind(|stride| stride.end == done);
        Undo { count: stride.map(|stride| stride.len() as i64) }
    }

    pub fn redo(&self) -> Redo {
        let done = self.session.game.history().done();
        let stride = self.strides.long.iter().rfind(|stride| stride.start == done);
        Redo { count: stride.map(|stride| stride.len() as i64) }
    }
}
