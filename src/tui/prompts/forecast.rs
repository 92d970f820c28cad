//! The whole forecast, while it is open.

use super::{Editor, Prompt, Scroll};
use crate::forecast::{Share, Trial};
use crate::message::Message;
use crate::rules::State;
use crate::rules::kit::LogLine;
use crate::rules::shared::lineup::Lineup;
use crate::world::CreatureId;

#[derive(Default)]
pub struct ForecastView {
    /// The list or the form that it was opened from, and that Esc goes back to.
    pub behind: Option<Prompt>,
    /// The encounter that was being chosen or built there.
    pub lineup: Option<Lineup>,
    /// The copy after each change that has been tried.
    pub trials: Vec<Trial>,
    /// The chance to win before them.
    pub before: Option<Share>,
    /// The creature that `+` and `-` work on, if the GM has chosen one.
    pub chosen: Option<CreatureId>,
    /// A command to try, while it is being typed.
    pub typed: Option<Editor>,
    pub run: Option<RunLog>,
    pub scroll: Scroll,
}

/// One run, to be read.
pub struct RunLog {
    pub title: Message,
    pub end: State,
    pub lines: Vec<LogLine>,
    pub scroll: Scroll,
}
