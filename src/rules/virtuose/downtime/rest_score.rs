//! The Rest Score and its parts.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::command::{Refusal, read_whole, refuse, same_name};
use crate::limits;
use crate::message::Arg;
use crate::number::Number;
use crate::rules::State;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RestRules {
    pub water: i16,
    pub fed: i16,
    /// On top of `fed`.
    pub feast: i16,
    pub sleep: i16,
    pub sleep_hours: u16,
    pub most_comfort: u16,
    pub hours_a_day: u16,
    pub named: BTreeMap<String, i16>,
}

/// How a creature rests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    pub hours: i64,
    /// A score given outright, in place of the parts but for `modifier`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quick: Option<i64>,
    #[serde(skip_serializing_if = "Not::not")]
    pub water: bool,
    pub food: Food,
    /// In hours.
    pub sleep: i64,
    pub comfort: i64,
    #[serde(skip_serializing_if = "Not::not")]
    pub armor: bool,
    pub modifier: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Food {
    #[default]
    Hungry,
    Fed,
    Feast,
}

impl Food {
    pub const ALL: [Self; 3] = [Self::Hungry, Self::Fed, Self::Feast];

    pub fn word(self) -> &'static str {
        match self {
            Self::Hungry => "hungry",
            Self::Fed => "fed",
            Self::Feast => "feast",
        }
    }
}

/// A number, or one of the named scores in either language.
pub fn read_score(state: &State, typed: &str) -> Result<i64, Refusal> {
    if Number::parse(typed).is_some() {
        return read_whole(typed, -limits::NUMBER, limits::NUMBER);
    }
    let named = &state.virtuose.house.rest().named;
    let name = state.ruleset.spelling("score", typed);
    match named.iter().find(|(own, _)| same_name(own, &name)) {
        Some((_, &score)) => Ok(score.into()),
        None => refuse!("virtuose-error-score", word = typed, names = Arg::list(named.keys())),
    }
}

impl Conditions {
    /// The terms of the score, for a Rest that lasts this long.
    fn parts(&self, rules: &RestRules, hours: i64) -> Vec<i64> {
        let points = |earned: bool, points: i16| if earned { points.into() } else { 0 };
        let mut parts = match self.quick {
            Some(score) => vec![score],
            None => vec![
                points(self.water, rules.water),
                points(self.food != Food::Hungry, rules.fed)
                    + points(self.food == Food::Feast, rules.feast),
                points(self.sleep.min(hours) >= rules.sleep_hours.into(), rules.sleep),
                if self.armor { 0 } else { self.comfort },
            ],
        };
        parts.extend((self.modifier != 0).then_some(self.modifier));
        parts
    }

    pub fn score(&self, rules: &RestRules, hours: i64) -> i64 {
        self.parts(rules, hours).iter().sum()
    }

    /// `6 + 4 + 4 + 1 = 15`
    pub fn working(&self, rules: &RestRules, hours: i64) -> String {
        let parts: Vec<_> = self.parts(rules, hours).iter().map(i64::to_string).collect();
        let sum = parts.join(" + ").replace("+ -", "- ");
        if parts.len() == 1 { sum } else { format!("{sum} = {}", self.score(rules, hours)) }
    }
}
