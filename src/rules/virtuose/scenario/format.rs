//! A scenario as its file holds it. `docs/scenarios.md` describes the format for authors.

use serde::{Deserialize, Serialize};

use super::procedures::{Cipher, Cliffs, River, Search, Travel};
use super::wording::{Hour, Wording};
use crate::command::{Coins, words};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Library, Template};
use crate::world::{DAY, Seconds};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub title: Wording,
    #[serde(default)]
    pub start: Option<Hour>,
    #[serde(default)]
    pub deadlines: Vec<Deadline>,
    /// The party starts at the first.
    #[serde(default)]
    pub places: Vec<Page>,
    #[serde(default)]
    pub characters: Vec<Character>,
    /// The ways to the goal.
    #[serde(default)]
    pub leads: Vec<Page>,
    #[serde(default)]
    pub notes: Vec<Page>,
    #[serde(default)]
    pub tables: Vec<EncounterTable>,
    #[serde(default)]
    pub trials: Vec<Trial>,
    #[serde(default)]
    pub prices: Vec<Ware>,
    /// Shown with the heroes and with every fight.
    #[serde(default)]
    pub about_stats: Wording,
    #[serde(default)]
    pub heroes: Vec<Template>,
    /// Its creatures and prepared fights. They are no entries of the GM's library.
    #[serde(default)]
    pub library: Library,
    #[serde(default)]
    pub travel: Option<Travel>,
    #[serde(default)]
    pub search: Option<Search>,
    #[serde(default)]
    pub river: Option<River>,
    #[serde(default)]
    pub cliffs: Option<Cliffs>,
    #[serde(default)]
    pub cipher: Option<Cipher>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deadline {
    pub alarm: String,
    /// The scenario starts on day 1.
    pub day: u16,
    pub at: Hour,
    /// Logged when it rings.
    #[serde(default)]
    pub text: Wording,
}

/// A place, a lead, a note or an encounter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub id: String,
    pub name: Wording,
    /// What the players' screen calls a place whose name would give something away.
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    pub known_as: Wording,
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    pub read_aloud: Wording,
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    pub text: Wording,
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    pub secret: Wording,
    /// What it leads to: ids, fights' names and procedures' verbs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub see: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub patience: Option<Patience>,
}

/// Some characters leave once they have told so many things between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patience {
    pub tells: u16,
    pub of: Vec<String>,
    /// Logged when it runs out.
    #[serde(default)]
    pub then: Wording,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub id: String,
    pub name: Wording,
    #[serde(default)]
    pub looks: Wording,
    #[serde(default)]
    pub wants: Wording,
    #[serde(default, skip_serializing_if = "Wording::is_empty")]
    pub secret: Wording,
    #[serde(default)]
    pub tells: Vec<(Attitude, Wording)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub see: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Attitude {
    Hostile,
    Apathetic,
    #[default]
    Neutral,
    Friendly,
    Trusting,
}

words!(Attitude {
    Hostile = "hostile",
    Apathetic = "apathetic",
    Neutral = "neutral",
    Friendly = "friendly",
    Trusting = "trusting",
});

impl Attitude {
    pub fn label(self) -> Arg {
        Arg::term("attitude", self.word())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterTable {
    pub id: String,
    pub name: Wording,
    #[serde(default)]
    pub text: Wording,
    /// The sides of its die. The faces past the last row are blank.
    pub die: std::num::NonZeroU16,
    pub rows: Vec<Page>,
}

/// A Test that the story calls for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub id: String,
    pub name: Wording,
    pub test: String,
    #[serde(default)]
    pub need: i16,
    /// Each applies to a creature that has this stat above 0.
    #[serde(default)]
    pub modifiers: Vec<(String, i16)>,
    #[serde(default)]
    pub success: Wording,
    #[serde(default)]
    pub failure: Wording,
    /// What those who fail carry on their card, until the party moves on.
    #[serde(default)]
    pub sway: Wording,
}

/// A price or a toll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub id: String,
    pub name: Wording,
    pub price: Number,
    pub coin: Wording,
    /// It is paid for each head, and buys nothing to carry.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub toll: bool,
    #[serde(default)]
    pub text: Wording,
}

impl Ware {
    /// Its price, if that is in a coin that purses hold.
    pub fn coins(&self, state: &State) -> Option<Coins> {
        let coin = self.coin.all().find_map(|name| state.ruleset.canonical("coin", name))?;
        Coins::default().with(self.price, coin)
    }

    pub fn label(&self, state: &State) -> Message {
        let as_written = || msg!("virtuose-price", price = self.price, coin = &self.coin);
        let price = self.coins(state).map_or_else(as_written, Coins::label);
        msg!("virtuose-ware-price", price = price, each = self.toll)
    }
}

impl Scenario {
    /// The seconds from the start to a deadline. `start` is the hour, if the scenario sets none.
    pub fn time_to(&self, deadline: &Deadline, start: Seconds) -> Seconds {
        (i64::from(deadline.day) - 1) * DAY + deadline.at.0
            - self.start.map_or(start, |hour| hour.0)
    }

    /// The alarms that it can set, each with what is logged when it rings.
    pub fn alarms(&self) -> impl Iterator<Item = (&str, &Wording)> {
        let deadlines = self.deadlines.iter().map(|deadline| (&deadline.alarm, &deadline.text));
        let clues =
            self.cipher.iter().flat_map(|cipher| &cipher.clues).map(|(name, text)| (name, text));
        deadlines.chain(clues).map(|(name, text)| (name.as_str(), text))
    }
}
