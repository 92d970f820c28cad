//! The numbers of a scenario's procedures. Times are in minutes, and depths in centimetres.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::wording::Wording;
use crate::dice::Dice;
use crate::world::{MINUTE, Seconds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Travel {
    #[serde(default)]
    pub text: Wording,
    /// The navigator's stat.
    pub test: String,
    pub need: i16,
    pub need_in_fog: i16,
    pub terrains: Vec<Terrain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub id: String,
    pub name: Wording,
    /// For one hex.
    pub minutes: NonZeroU16,
    /// Whether a party can lose its way in it.
    #[serde(default)]
    pub trackless: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    #[serde(default)]
    pub text: Wording,
    pub test: String,
    pub minutes: NonZeroU16,
    pub per_failure_point: u16,
    /// What a search of the wrong hex yields, each after the Success Points that it takes.
    #[serde(default)]
    pub hints: Vec<(u16, Wording)>,
    /// The percent chance to come on a place without looking.
    #[serde(default)]
    pub stumble: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct River {
    #[serde(default)]
    pub text: Wording,
    /// The first is meant when none is named.
    pub reaches: Vec<Reach>,
    pub ford_test: String,
    pub ford_minutes: NonZeroU16,
    pub shallower_per_point: u16,
    pub cross_test: String,
    /// At no depth. It rises by 1 for each `depth_per_need`.
    pub cross_need: i16,
    pub depth_per_need: NonZeroU16,
    pub swim_need: i16,
    pub swept_metres: u16,
    pub fatigue: Dice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    pub id: String,
    pub name: Wording,
    pub depth: u16,
    /// The depth of the best ford that there is.
    pub shallowest: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cliffs {
    #[serde(default)]
    pub text: Wording,
    pub test: String,
    pub need: i16,
    pub need_on_path: i16,
    /// For one who slips and catches hold.
    pub fatigue: Dice,
    pub fall: Dice,
    /// The stat that halves a fall.
    pub landing_test: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cipher {
    #[serde(default)]
    pub text: Wording,
    pub test: String,
    /// Between clues, less `per_point` for each Success Point and more for each Failure Point.
    pub minutes: u16,
    pub per_point: u16,
    pub fewest_minutes: NonZeroU16,
    /// Each clue's alarm, and what is logged when it rings.
    pub clues: Vec<(String, Wording)>,
}

pub fn minutes(count: impl Into<u16>) -> Seconds {
    i64::from(count.into()) * MINUTE
}

impl River {
    pub fn usual_depth(&self) -> i64 {
        self.reaches.first().map_or(0, |reach| reach.depth.into())
    }

    pub fn need_at(&self, depth: i64) -> i64 {
        i64::from(self.cross_need) + depth / i64::from(self.depth_per_need.get())
    }
}
