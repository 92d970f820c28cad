//! The components that a creature has in every ruleset.

use serde::{Deserialize, Serialize};

use super::{EntryId, Seconds};
use crate::number::Number;

/// Never reused, and growing in the order creatures were added. The default is nobody's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CreatureId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    /// The capital letter that selects it. There are only 26.
    pub tag: Option<char>,
    pub side: Side,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    Party,
    Neutral,
    #[default]
    Foe,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Party, Self::Foe, Self::Neutral];

    /// As written in commands and JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Party => "party",
            Self::Neutral => "neutral",
            Self::Foe => "foe",
        }
    }

    pub fn is_hostile_to(self, other: Self) -> bool {
        matches!((self, other), (Self::Party, Self::Foe) | (Self::Foe, Self::Party))
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.word().eq_ignore_ascii_case(word))
    }
}

/// Life is stored, not derived: rulesets disagree on what 0 HP means, and some have no HP.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Health {
    pub hp: Option<Meter>,
    pub life: Life,
    /// When `life` last changed.
    pub since: Seconds,
    /// How much of the maximum its effects have lent it, or taken if negative.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lent: i64,
}

fn is_zero(number: &i64) -> bool {
    *number == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Life {
    Up,
    Unconscious,
    Dying,
    Dead,
}

impl Life {
    /// As written in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Unconscious => "unconscious",
            Self::Dying => "dying",
            Self::Dead => "dead",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        [Self::Up, Self::Unconscious, Self::Dying, Self::Dead]
            .into_iter()
            .find(|life| life.word() == word)
    }
}

/// HP, or a pool such as Flux.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    pub now: i64,
    pub max: i64,
}

impl Meter {
    pub fn full(max: i64) -> Self {
        Self { now: max, max }
    }
}

/// A condition on a creature. Its end and its beats are on the agenda.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<(String, Number)>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub freeze: bool,
    /// The players see nothing of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<EntryId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beat: Option<EntryId>,
}
