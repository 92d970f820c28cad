//! The one reader of a stat block's prose, in English and French. `docs/stat-blocks.md` tells
//! what it reads, and `assets/5e/wordings/` holds the wordings.
//!
//! A text is cut into `words`. A `language` finds a `pattern` in them, which makes a `clause` with
//! one of the `meanings`. The `reader` adds each clause to a `draft`, and that makes the action.

mod ailments;
mod attacks;
mod clause;
mod conditions;
mod criteria;
mod damage;
mod draft;
mod frames;
mod language;
mod matching;
mod meanings;
mod moves;
mod outcomes;
mod pattern;
mod powers;
mod reader;
mod reminders;
mod rolls;
mod routines;
#[cfg(test)]
mod tests;
mod traits;
mod words;

pub use frames::{feature, is_multiattack, legendary_uses, names_an_effect, sightings};
pub use powers::read_powers;
