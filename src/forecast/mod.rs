//! A fight played many times over by both sides' tactics, with the real rules, on a copy.
//!
//! Each run takes its dice from the seed and its own number, and a [`Tally`] holds only whole
//! numbers, so the answer is the same on any number of threads.

mod balance;
mod caveats;
mod json;
pub mod limits;
mod plan;
pub mod report;
mod run;
mod tally;
#[cfg(test)]
mod tests;
mod trial;

pub use balance::{Proposals, proposals};
pub use caveats::{Caveats, LeftOut};
pub use json::json;
pub use plan::{Plan, Question};
pub use tally::{Share, Tally};
pub use trial::{Change, Trial};
