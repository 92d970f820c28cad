//! The command language. A command is a value, and text is how it is typed, shown and saved.
//!
//! [`command!`] declares a command once, as a struct. Its [`Syntax`] serves parsing, writing,
//! completion, forms and help.

mod args;
mod check;
mod coins;
mod declare;
mod duration;
mod figures;
mod names;
mod parse;
mod refusal;
mod syntax;
mod value;
mod who;
mod words;
mod write;

pub use crate::world::{fold, same_name};
pub use args::{Args, Argument, OneValue, Pairs, Score, Value, Verdict};
pub use coins::{Coins, Owners, Price};
pub use declare::{Parameter, Verb};
pub(crate) use declare::{command, words};
pub use duration::{Duration, parse_hour};
pub use figures::{read_amount, read_number, read_total, read_whole};
pub use names::{check_name, closest, near_miss};
pub use parse::{expected, read_field};
pub(crate) use refusal::refuse;
pub use refusal::{Missing, Refusal};
pub use syntax::{Kind, Param, Place, Syntax};
pub use value::{Command, Instruction};
pub use who::{check_creature_name, refer};
pub use words::{Words, in_quotes, quote};
