//! The command language: words to arguments, and names to creatures.
//!
//! A [`Syntax`] describes a command once, for parsing, completion, forms and help.

mod args;
mod duration;
mod names;
mod parse;
mod refusal;
mod syntax;
mod who;
mod words;

pub use args::{Args, Pairs, Verdict};
pub use duration::{Duration, parse_hour};
pub use names::{check_name, closest, fold, same_name};
pub use parse::{expected, parse, read_amount, read_number, read_whole};
pub(crate) use refusal::refuse;
pub use refusal::{Missing, Refusal};
pub use syntax::{Kind, Param, Place, Syntax};
pub use who::{check_creature_name, refer};
pub use words::{Words, in_quotes, quote};
