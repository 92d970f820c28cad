//! What a ruleset is built with. Its files start with `use crate::rules::kit::*`.

mod activity;
mod clock;
mod commands;
mod content;
mod dialog;
mod due;
mod form;
mod harm;
mod hooks;
mod house;
mod join;
mod public;
mod report;
mod stats;
mod timed;
mod tx;
mod vocabulary;

pub use activity::*;
pub use clock::*;
pub use commands::*;
pub use content::*;
pub use dialog::*;
pub use due::*;
pub use form::*;
pub use harm::*;
pub use hooks::*;
pub(crate) use house::house_rules;
pub(crate) use join::{matters, rulesets, tasks};
pub use public::*;
pub use report::*;
pub use serde::{Deserialize, Serialize};
pub use serde_json::json;
pub use timed::*;
pub use tx::*;

pub use super::{Change, Matter, Ruleset, Sheet, State, Task};
pub(crate) use crate::command::refuse;
pub use crate::command::{Args, Duration, Kind, Refusal, Syntax, Verdict};
pub use crate::command::{closest, fold, quote, refer, same_name};
pub use crate::dice::{Dice, Roll};
pub(crate) use crate::message::msg;
pub use crate::message::{Arg, Message};
pub use crate::number::Number;
pub use crate::world::*;
