//! How an Essence & Energy creature meets an add-on's checks, light and want of air.

use super::breath::HeldBreath;
use super::luck::{LUCK_DIE, Luck};
use super::sheet::{self, STAMINA, Sheet};
use super::vision::{Sight, Vision};
use crate::dice::Dice;
use crate::rules::State;
use crate::rules::kit::{Ailment, Sense, Skill};
use crate::world::CreatureId;

pub fn has_ailment(state: &State, id: CreatureId, ailment: Ailment) -> bool {
    match ailment {
        Ailment::Blindness => Sight::of(state, id) == Sight::Blind,
        Ailment::Breathlessness => state.task::<HeldBreath>(id).is_some(),
        _ => false,
    }
}

pub fn has_sense(state: &State, id: CreatureId, sense: Sense) -> bool {
    matches!(
        (Sheet::of(state, id).vision, sense),
        (Vision::Night, Sense::NightVision) | (Vision::Sound, Sense::Blindsight)
    )
}

pub fn skill_bonus(state: &State, id: CreatureId, skill: Skill) -> i64 {
    let stat = match skill {
        Skill::Fortitude => STAMINA,
        Skill::Reflex => "reaction",
        Skill::Willpower => "psyche",
        _ => return 0,
    };
    state.stat_or(id, stat, 0).floor()
}

/// The d4 of one who resists poison, or who is cramped.
pub fn luck(state: &State, id: CreatureId, skill: Skill) -> Option<Dice> {
    let lucky = skill == Skill::Fortitude && sheet::resists_effect(state, id, "poison");
    let luck = Luck { lucky, unlucky: false }.of(state, id);
    match luck.sign() {
        0 => None,
        1 => Some(Dice::of(1, LUCK_DIE)),
        _ => Dice::parse(&format!("-1d{LUCK_DIE}")).ok(),
    }
}
