//! What a spell is and what it costs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::board::HALOS;
use super::season::Season;
use crate::command::{Kind, Refusal, check_name, command, read_whole};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::Seconds;

command! {
    /// What makes a spell the one it is, whatever is paid for it.
    pub struct Outline {
        spell: String = arg(Kind::Name("spell")),
        season: String = arg(Season::KIND),
        subtlety: i64 = keyed(Kind::Whole(1, HALOS)),
    }

    /// The points of Magic in each parameter.
    pub struct Points {
        range: Option<i64> = keyed(Kind::COUNT),
        area: Option<i64> = keyed(Kind::COUNT),
        duration: Option<i64> = keyed(Kind::COUNT),
        intensity: Option<i64> = keyed(Kind::COUNT),
    }

    /// The points that each parameter gains or loses.
    pub struct Changes {
        range: Option<i64> = keyed(Kind::SIGNED),
        area: Option<i64> = keyed(Kind::SIGNED),
        duration: Option<i64> = keyed(Kind::SIGNED),
        intensity: Option<i64> = keyed(Kind::SIGNED),
    }
}

/// In the order of [`Parameter::ALL`].
type ByParameter = [Option<i64>; 4];

fn given(values: ByParameter) -> BTreeMap<Parameter, i64> {
    let pairs = Parameter::ALL.into_iter().zip(values);
    pairs.filter_map(|(parameter, value)| Some((parameter, value?))).collect()
}

impl Points {
    pub fn given(&self) -> BTreeMap<Parameter, i64> {
        given([self.range, self.area, self.duration, self.intensity])
    }

    pub fn of(&mut self, parameter: Parameter) -> &mut Option<i64> {
        match parameter {
            Parameter::Range => &mut self.range,
            Parameter::Area => &mut self.area,
            Parameter::Duration => &mut self.duration,
            Parameter::Intensity => &mut self.intensity,
        }
    }
}

impl Changes {
    pub fn given(&self) -> BTreeMap<Parameter, i64> {
        given([self.range, self.area, self.duration, self.intensity])
    }

    pub fn of(&mut self, parameter: Parameter) -> &mut Option<i64> {
        match parameter {
            Parameter::Range => &mut self.range,
            Parameter::Area => &mut self.area,
            Parameter::Duration => &mut self.duration,
            Parameter::Intensity => &mut self.intensity,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Parameter {
    Range,
    Area,
    Duration,
    Intensity,
}

/// A line of the cost table, which only the GM's house rules can supply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub cost: u16,
    pub label: String,
    /// For a duration: how long the spell lasts, unless the GM says otherwise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
}

impl Parameter {
    pub const ALL: [Self; 4] = [Self::Range, Self::Area, Self::Duration, Self::Intensity];

    pub fn word(self) -> &'static str {
        match self {
            Self::Range => Points::range.name,
            Self::Area => Points::area.name,
            Self::Duration => Points::duration.name,
            Self::Intensity => Points::intensity.name,
        }
    }

    /// Empty unless the house rules have a table for it.
    pub fn steps(self, state: &State) -> &[Step] {
        let house = &state.espri.house;
        match self {
            Self::Range => house.range(),
            Self::Area => house.area(),
            Self::Duration => house.duration(),
            Self::Intensity => house.intensity(),
        }
    }

    pub fn step(self, state: &State, cost: i64) -> Option<&Step> {
        self.steps(state).iter().find(|step| i64::from(step.cost) == cost)
    }
}

impl From<Parameter> for Arg {
    fn from(parameter: Parameter) -> Self {
        Self::term("field", parameter.word())
    }
}

/// A spell as its caster has shaped it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub name: String,
    pub season: Season,
    pub subtlety: i64,
    /// The cost of each parameter. One that is left out costs nothing.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub costs: BTreeMap<Parameter, i64>,
}

impl Design {
    pub fn read(state: &State, outline: &Outline, points: &Points) -> Result<Self, Refusal> {
        Ok(Self {
            name: outline.spell.clone(),
            season: Season::read(state, &outline.season)?,
            subtlety: outline.subtlety,
            costs: points.given(),
        })
    }

    /// Holds a library entry to the limits of a command.
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        read_whole(&self.subtlety.to_string(), 1, HALOS)?;
        let mut costs = self.costs.values();
        costs.try_for_each(|cost| read_whole(&cost.to_string(), 0, limits::NUMBER).map(drop))
    }

    pub fn get(&self, parameter: Parameter) -> i64 {
        self.costs.get(&parameter).copied().unwrap_or(0)
    }

    /// Objects to a cost that the GM's table lacks.
    pub fn expect_in_table(&self, tx: &mut Tx) -> Outcome {
        for (&parameter, &cost) in &self.costs {
            let steps = parameter.steps(tx);
            if !steps.is_empty() && parameter.step(tx, cost).is_none() {
                let steps = Arg::list(steps.iter().map(Step::describe));
                tx.refuse_unless_waived(msg!(
                    "espri-error-table",
                    parameter = parameter,
                    cost = cost,
                    steps = steps
                ))?;
            }
        }
        Ok(())
    }

    /// How long the GM's table says that it lasts.
    pub fn length_in_table(&self, state: &State) -> Option<Seconds> {
        let seconds = Parameter::Duration.step(state, self.get(Parameter::Duration))?.seconds?;
        Some(Seconds::from(seconds).clamp(1, limits::DURATION))
    }

    pub fn cost(&self, state: &State, adjust: i64, hidden: bool) -> Cost {
        let mut cost = Cost::default();
        self.costs.iter().for_each(|(&parameter, &points)| cost.add(parameter, points));
        cost.add(Arg::term("field", "adjust"), adjust);
        if hidden {
            cost.add(Arg::term("field", "hidden"), self.hiding_cost(state));
        }
        cost
    }

    pub fn hiding_cost(&self, state: &State) -> i64 {
        i64::from(*state.espri.house.hiding_per_subtlety()) * self.subtlety
    }

    /// Whether two spells of one name are of one Season and Subtlety too.
    pub fn has_outline_of(&self, other: &Self) -> bool {
        self.season == other.season && self.subtlety == other.subtlety
    }

    /// `Spring, Subtlety 1`
    pub fn summary(&self) -> Message {
        msg!("espri-summary", season = self.season, subtlety = self.subtlety)
    }
}

impl Step {
    pub fn describe(&self) -> Message {
        msg!("espri-step", cost = u32::from(self.cost), label = &self.label)
    }
}

/// Points of Magic, with what each is for.
#[derive(Clone, Debug, Default)]
pub struct Cost(Vec<(Arg, i64)>);

impl Cost {
    pub fn add(&mut self, what: impl Into<Arg>, points: i64) {
        if points != 0 {
            self.0.push((what.into(), points));
        }
    }

    pub fn total(&self) -> i64 {
        self.0.iter().map(|(_, points)| points).sum::<i64>().max(0)
    }

    /// `cost 4 (range 2, duration 1, intensity 1)`
    pub fn working(&self) -> Message {
        let part =
            |(what, points): &(Arg, i64)| msg!("card-stat", name = what.clone(), value = *points);
        let parts = Arg::list(self.0.iter().map(part));
        msg!("espri-cost", total = self.total(), count = self.0.len(), parts = parts)
    }
}
