//! What a creature has besides numbers: attacks, resistances, a size and a type of vision.

use serde::{Deserialize, Serialize};

use super::attack::Attack;
use super::size;
use super::vision::Vision;
use crate::command::{Refusal, check_name, read_number, refuse, same_name};
use crate::limits;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

pub const STAMINA: &str = "stamina";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    /// The last one used comes first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attacks: Vec<Attack>,
    /// Types of damage.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resist: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resist_effect: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    pub vision: Vision,
}

static BLANK: Sheet = Sheet {
    attacks: Vec::new(),
    resist: Vec::new(),
    resist_effect: Vec::new(),
    size: None,
    vision: Vision::Normal,
};

impl Sheet {
    pub fn of(state: &State, id: CreatureId) -> &Self {
        state.essence.sheets.get(&id).unwrap_or(&BLANK)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let skills = self.attacks.iter().map(|attack| &attack.skill);
        skills
            .chain(&self.resist)
            .chain(&self.resist_effect)
            .chain(&self.size)
            .try_for_each(|name| check_name(name))?;
        Ok(self.attacks.iter().try_for_each(|attack| attack.damage.check())?)
    }
}

/// Whether two names of a kind mean the same, in whichever language each is written.
pub fn is_same(state: &State, kind: &str, one: &str, other: &str) -> bool {
    same_name(&state.ruleset.spelling(kind, one), &state.ruleset.spelling(kind, other))
}

/// Effects that one resists are named as types of damage are: `poison`, `fire`.
pub fn lists(state: &State, resistances: &[String], name: &str) -> bool {
    let is_named =
        |own: &String| is_same(state, "damage", own, name) || is_same(state, "effect", own, name);
    resistances.iter().any(is_named)
}

pub fn resists_effect(state: &State, id: CreatureId, effect: &str) -> bool {
    lists(state, &Sheet::of(state, id).resist_effect, effect)
}

pub fn set(tx: &mut Tx, id: CreatureId, key: &str, value: &str) -> Outcome<bool> {
    match key {
        "resist" => {
            tx.essence.sheets.edit(id).resist = with_more(tx, &Sheet::of(tx, id).resist, value)?
        }
        "resist_effect" => {
            tx.essence.sheets.edit(id).resist_effect =
                with_more(tx, &Sheet::of(tx, id).resist_effect, value)?;
        }
        "vision" => tx.essence.sheets.edit(id).vision = Vision::read(tx, value)?,
        // A number is a plain stat, which other rules may read.
        "size" if Number::parse(value).is_none() => {
            tx.essence.sheets.edit(id).size = Some(size::read(tx, value)?)
        }
        // An add-on may have a pool of this name, so a number that a pool could hold goes on to it.
        _ if tx.ruleset.canonical("stat", key) == Some(STAMINA) => {
            let score = read_number(value)?;
            tx.set_stat(id, STAMINA, score)?;
            return Ok(score.whole().is_none_or(|whole| whole < 0));
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Adds `fire,cold` to a list of resistances. `none` empties it.
fn with_more(state: &State, resistances: &[String], typed: &str) -> Result<Vec<String>, Refusal> {
    let mut resistances = resistances.to_vec();
    for name in typed.split(',').map(str::trim) {
        check_name(name)?;
        if state.ruleset.canonical("nothing", name).is_some() {
            resistances.clear();
        } else if !lists(state, &resistances, name) {
            if resistances.len() >= limits::LIST {
                refuse!("essence-error-resistances", limit = limits::LIST);
            }
            resistances.push(state.ruleset.spelling("damage", name));
        }
    }
    Ok(resistances)
}
