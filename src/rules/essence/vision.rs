//! The light of the scene, and how far each type of vision reaches in it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::sheet::Sheet;
use crate::command::{Refusal, closest, command, words};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Handler, Json, Outcome, Tx, extend_json};
use crate::world::CreatureId;

command! {
    pub struct SetLight("light") {
        light: Level = arg(Level::KIND),
        underwater: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(set_light)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Vision {
    #[default]
    Normal,
    Enhanced,
    Night,
    Sound,
    Underwater,
}

impl Vision {
    pub const ALL: [Self; 5] =
        [Self::Normal, Self::Enhanced, Self::Night, Self::Sound, Self::Underwater];

    pub fn word(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Enhanced => "enhanced",
            Self::Night => "night",
            Self::Sound => "sound",
            Self::Underwater => "underwater",
        }
    }

    pub fn label(self) -> Message {
        msg!("essence-vision", vision = self.word())
    }

    pub fn read(state: &State, typed: &str) -> Result<Self, Refusal> {
        let words = Self::ALL.map(Self::word);
        let word = state.ruleset.spelling("vision", typed);
        Self::ALL.into_iter().find(|vision| vision.word() == word).ok_or_else(|| {
            msg!(
                "error-not-a-choice",
                word = typed,
                choices = Arg::list(words),
                near = closest(typed, words)
            )
            .into()
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Light {
    level: Level,
    underwater: bool,
}

/// The first two are outdoors; the others indoors or underground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Level {
    #[default]
    Day,
    Night,
    Lit,
    Dark,
}
words!(Level { Day = "day", Night = "night", Lit = "lit", Dark = "dark" });

impl Light {
    pub fn json(self, json: &mut Json) {
        extend_json(json, json!({ "light": self.level.word(), "underwater": self.underwater }));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
    Miles(Number),
    /// Farther than this, by as much as a mastery gives.
    Beyond(Number),
    /// As far as the light source reaches.
    Lamplight,
    /// A distance that the rank in Night Vision sets.
    Limited,
    Outlines,
    Blind,
}

impl Sight {
    pub fn of(state: &State, id: CreatureId) -> Self {
        let vision = Sheet::of(state, id).vision;
        let Light { level, underwater } = *state.essence.light;
        let mut miles = f64::from(*state.essence.house.sight_miles());
        match (vision, level) {
            (Vision::Sound, _) => return Self::Outlines,
            (_, Level::Lit) => return Self::Lamplight,
            (Vision::Night, Level::Dark) => return Self::Limited,
            (_, Level::Dark) => return Self::Blind,
            (Vision::Night, _) | (_, Level::Day) => {}
            (_, Level::Night) => miles /= 2.0,
        }
        if underwater && vision != Vision::Underwater {
            miles /= 2.0;
        }
        let miles = Number::from_f64(miles);
        if vision == Vision::Enhanced { Self::Beyond(miles) } else { Self::Miles(miles) }
    }

    /// `None` where the rules give no figure.
    pub fn miles(self) -> Option<Number> {
        match self {
            Self::Miles(miles) => Some(miles),
            Self::Blind => Some(Number::ZERO),
            _ => None,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Miles(miles) => msg!("essence-sight-miles", miles = miles),
            Self::Beyond(miles) => msg!("essence-sight-beyond", miles = miles),
            Self::Lamplight => msg!("essence-sight-lamplight"),
            Self::Limited => msg!("essence-sight-limited"),
            Self::Outlines => msg!("essence-sight-outlines"),
            Self::Blind => msg!("essence-sight-blind"),
        }
    }
}

fn set_light(tx: &mut Tx, SetLight { light: level, underwater }: SetLight) -> Outcome {
    tx.essence.light.set(Light { level, underwater });
    tx.log_public(msg!("essence-log-light", light = level.word(), underwater = underwater));
    Ok(())
}

/// The rules make a creature blind in the dark, and give that no figure.
pub fn notice_blindness(tx: &mut Tx, id: CreatureId) {
    if Sight::of(tx, id) == Sight::Blind {
        tx.notice(msg!("essence-notice-blind", who = tx.who(id)));
    }
}
