//! What a poison is: the entries of `poisons.ron`, and those that the GM adds.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::round;
use crate::command::words;
use crate::command::{Refusal, check_name, closest, refuse, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::{DAY, HOUR, MINUTE, Seconds};
use crate::{assets, limits};

static BUILT_IN: LazyLock<Vec<Poison>> = LazyLock::new(|| assets::load("hazards/poisons.ron"));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Poison {
    pub name: String,
    pub delivery: Delivery,
    pub onset: Time,
    pub strength: Strength,
    /// A Fortitude check at the end of the onset shakes it off.
    #[serde(default)]
    pub resisted: bool,
    /// Their effects add up. Below the last, a failed check each round brings the next.
    pub stages: Vec<Stage>,
    pub lasts: Time,
    /// What each stage takes to wear off once the time is up. With none, they all go at once.
    #[serde(default)]
    pub ebbs: Option<Time>,
    #[serde(default)]
    pub eased_by_bed_rest: bool,
    /// A stat, and the value below which this poison's lowering of it kills.
    #[serde(default)]
    pub kills_below: Option<(String, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    Ingested,
    Inhaled,
    Injected,
    Contact,
}
words!(Delivery {
    Ingested = "ingested",
    Inhaled = "inhaled",
    Injected = "injected",
    Contact = "contact",
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Time {
    Seconds(Dice),
    Rounds(Dice),
    Minutes(Dice),
    Hours(Dice),
    Days(Dice),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strength {
    pub tn: i16,
    pub max: i16,
    pub step: u16,
    /// A dose this long after the first starts another instance.
    #[serde(default)]
    pub window: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stage {
    /// Stamina lost each round.
    pub drain: Option<Dice>,
    /// HP lost each round.
    pub damage: Option<Dice>,
    /// The level of a wound taken on reaching it.
    pub wound: Option<String>,
    pub stats: Vec<(String, i16)>,
    /// Half speed, and doubled costs.
    pub slowed: bool,
    pub paralysed: bool,
    pub unconscious: bool,
}

/// The built-in poisons, then the GM's, which replace any of the same name.
pub fn known(state: &State) -> impl Iterator<Item = &Poison> {
    let own = state.hazards.house.poisons();
    let is_kept = |poison: &&Poison| own.iter().all(|own| !same_name(&own.name, &poison.name));
    BUILT_IN.iter().filter(is_kept).chain(own)
}

/// The one of these that the GM means.
pub fn named<'a>(
    state: &State,
    typed: &str,
    poisons: impl Iterator<Item = &'a Poison>,
) -> Result<&'a Poison, Refusal> {
    let poisons: Vec<_> = poisons.collect();
    let find = |name: &str| poisons.iter().copied().rfind(|poison| same_name(&poison.name, name));
    find(typed).or_else(|| find(state.ruleset.canonical("poison", typed)?)).ok_or_else(|| {
        let near = closest(typed, poisons.iter().map(|poison| poison.name.as_str()));
        msg!("hazards-error-no-poison", name = typed, near = near).into()
    })
}

impl Poison {
    pub fn label(&self) -> Arg {
        Arg::term("poison", &self.name)
    }

    /// Refuses an entry that could not be played.
    pub fn check(&self, wound_levels: &[String]) -> Result<(), Refusal> {
        check_name(&self.name)?;
        let name = &self.name;
        if self.stages.is_empty() {
            refuse!("hazards-error-no-stages", name = name);
        }
        if self.strength.max < self.strength.tn {
            refuse!("hazards-error-strength", name = name);
        }
        let mut wounds = self.stages.iter().filter_map(|stage| stage.wound.as_ref());
        if let Some(level) = wounds.find(|level| !wound_levels.contains(level)) {
            let levels = Arg::list(wound_levels);
            refuse!("hazards-error-poison-wound", name = name, level = level, levels = levels);
        }
        let mut stats = self.stages.iter().flat_map(|stage| &stage.stats);
        stats.try_for_each(|(stat, _)| check_name(stat))?;
        let times = [&self.onset, &self.lasts].into_iter();
        let times = times.chain(&self.ebbs).chain(&self.strength.window).map(Time::dice);
        let amounts = self.stages.iter().flat_map(|stage| stage.drain.iter().chain(&stage.damage));
        Ok(times.chain(amounts).try_for_each(Dice::check)?)
    }
}

impl Delivery {
    pub fn label(self) -> Arg {
        Arg::term("word", self.word())
    }

    /// What multiplies the onset of such a poison when it is `given` so, if it works at all.
    pub fn delay_when(self, given: Self) -> Option<i64> {
        match (self, given) {
            (Self::Injected, Self::Ingested) => Some(2),
            (Self::Contact, Self::Ingested | Self::Injected) => Some(1),
            _ => (self == given).then_some(1),
        }
    }
}

impl Time {
    fn dice(&self) -> &Dice {
        let (Self::Seconds(dice)
        | Self::Rounds(dice)
        | Self::Minutes(dice)
        | Self::Hours(dice)
        | Self::Days(dice)) = self;
        dice
    }

    /// Its unit's word and length.
    fn unit(&self, state: &State) -> (&'static str, Seconds) {
        match self {
            Self::Seconds(_) => ("seconds", 1),
            Self::Rounds(_) => ("rounds", round(state)),
            Self::Minutes(_) => ("minutes", MINUTE),
            Self::Hours(_) => ("hours", HOUR),
            Self::Days(_) => ("days", DAY),
        }
    }

    /// `1d4 rounds`
    pub fn label(&self, state: &State) -> Message {
        msg!("hazards-time", dice = self.dice().to_string(), unit = self.unit(state).0)
    }

    /// The GM rolls it, since a victim does not know how long a poison takes.
    pub fn roll(&self, tx: &mut Tx, purpose: Message) -> Outcome<Seconds> {
        let count = tx.roll_amount(self.dice(), None, purpose)?;
        Ok((count * self.unit(tx).1).min(limits::DURATION))
    }
}
