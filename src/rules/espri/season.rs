//! The four Seasons, and Time.

use serde::{Deserialize, Serialize};

use super::cost::Outline;
use crate::command::{Kind, Refusal, closest, refuse};
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Field, Input};
use crate::world::CreatureId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
    Time,
}

impl Season {
    pub const KIND: Kind = Kind::Name("season");
    pub const ALL: [Self; 5] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter, Self::Time];
    /// Those with a quadrant of the board, a Nymph and Guardians.
    pub const OF_THE_YEAR: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    /// Its word in commands and JSON, and the key of its stat.
    pub fn word(self) -> &'static str {
        match self {
            Self::Spring => "spring",
            Self::Summer => "summer",
            Self::Autumn => "autumn",
            Self::Winter => "winter",
            Self::Time => "time",
        }
    }

    pub fn read(state: &State, typed: &str) -> Result<Self, Refusal> {
        let word = state.ruleset.spelling("stat", typed);
        Self::ALL.into_iter().find(|season| season.word() == word).ok_or_else(|| {
            let near = closest(typed, Self::ALL.map(Self::word));
            let choices = Arg::list(Self::ALL);
            msg!("error-not-a-choice", word = typed, choices = choices, near = near).into()
        })
    }

    /// Refuses Time, where only a Season of the year will do.
    pub fn of_the_year(self) -> Result<Self, Refusal> {
        if self == Self::Time {
            refuse!("espri-error-time");
        }
        Ok(self)
    }

    pub fn score(self, state: &State, id: CreatureId) -> Result<i64, Refusal> {
        state.need_stat(id, self.word()).map(Number::floor)
    }

    pub fn field(self) -> Field {
        let choices = Self::ALL.map(|season| (season.word().to_owned(), season.into()));
        Field::of(Outline::season, Input::Choice(choices.into())).holding(self.word())
    }
}

impl From<Season> for Arg {
    fn from(season: Season) -> Self {
        Self::term("stat", season.word())
    }
}
