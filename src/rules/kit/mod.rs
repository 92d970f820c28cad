//! What a ruleset is built with.

mod activity;
mod base;
mod body;
mod clock;
mod command_form;
mod commands;
mod content;
mod cue;
mod dialog;
mod due;
mod fact;
mod forecasting;
mod form;
mod harm;
mod hooks;
mod house;
mod job;
mod join;
mod levels;
mod moves;
mod report;
mod stats;
mod story;
mod timed;
mod tx;
mod vocabulary;

pub use activity::{Activity, Interruption};
pub use base::{Base, Rounds};
pub use body::{Ailment, Sense, Skill};
pub use clock::{Pace, Stop};
pub use command_form::CommandForm;
pub use commands::{Handler, check_line};
pub use content::{Content, Encounter, Library, NoContent, Party, Shelf, Template};
pub use cue::{Cue, Enter, Offer};
pub use dialog::{Choice, Describe, Dialog, Errand, Facets, Pick, Picked, SheetOf, Then};
pub use due::{Blank, Question, Ruling, Settle, Way};
pub use fact::{Fact, Landing, Named};
pub use forecasting::{Forecasting, Gap};
pub use form::{Answers, Field, Filled, Form, GridRow, Input};
pub use harm::{Blow, Harm, Qualities};
pub use hooks::{Deed, Event, Json, Quantity, Rules};
pub(crate) use house::house_rules;
pub use job::{Hint, Job, Scene};
pub(crate) use join::{due_items, joined, payloads, tasks};
pub use moves::{Move, MoveRole, Moves};
pub use report::{
    Card, Chip, LairTurn, Look, Mark, Panel, Section, Tone, TurnOrder, default_stats_to_zero,
    extend_json,
};
pub use story::{Episode, Whereabouts};
pub use timed::{Phase, Slot, Timed};
pub(crate) use tx::log_msg;
pub use tx::{Decision, Halt, LogLine, Outcome, RealDice, RollRequest, Tx};
