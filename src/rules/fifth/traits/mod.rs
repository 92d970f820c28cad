//! A stat block's traits: those that are played, and the reminders of those that are not.

mod rule;

pub use rule::{Given, Rule, When};
