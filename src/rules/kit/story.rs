//! What the rules tell of the story so far, for briefings, recaps and the players' screen.

use crate::message::{Arg, Message};
use crate::rules::{Ruleset, State};

/// A line of the log that belongs in the story as it is worded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Episode {
    /// The party has come to the line's `place`.
    Arrival,
    /// A find, a purchase, a thing learnt.
    Event,
}

/// Where the party is.
#[derive(Clone, Debug)]
pub struct Whereabouts {
    pub name: Arg,
    /// The name that gives nothing away.
    pub public_name: Arg,
    /// It has set out from there, and arrived nowhere since.
    pub has_left: bool,
}

impl Ruleset {
    pub fn episode(self, line: &Message) -> Option<Episode> {
        self.rules().find_map(|rules| rules.episode(line))
    }
}

impl State {
    pub fn whereabouts(&self) -> Option<Whereabouts> {
        self.ruleset.rules().find_map(|rules| rules.whereabouts(self))
    }
}
