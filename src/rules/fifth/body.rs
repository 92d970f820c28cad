//! How conditions, immunities, senses and saves answer an add-on's hazards.

use super::check::{self, Advantage};
use super::conditions::{self, KnownCondition, bears};
use super::{has_flag, hooks, stat_block};
use crate::command::same_name;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Ailment, Deed, Sense, Skill};
use crate::world::CreatureId;

const PETRIFIED: &str = "Petrified";
/// The conditions that leave no speed.
const IMMOBILE: [&str; 5] = ["Grappled", "Paralyzed", PETRIFIED, "Restrained", "Unconscious"];

fn condition_of(ailment: Ailment) -> Option<&'static str> {
    Some(match ailment {
        Ailment::Poison => "Poisoned",
        Ailment::Paralysis => "Paralyzed",
        Ailment::Unconsciousness => "Unconscious",
        Ailment::Blindness => "Blinded",
        Ailment::Exhaustion => "Exhaustion",
        Ailment::Prone => "Prone",
        Ailment::Grappled => "Grappled",
        Ailment::Breathlessness => return None,
    })
}

pub fn has_ailment(state: &State, id: CreatureId, ailment: Ailment) -> bool {
    condition_of(ailment).is_some_and(|name| bears(state, id, name))
        || ailment == Ailment::Unconsciousness && bears(state, id, PETRIFIED)
}

/// The conditions that an add-on has brought on the creature, which no effect stands for.
pub fn imposed(state: &State, id: CreatureId) -> impl Iterator<Item = &'static KnownCondition> {
    let ailments = [Ailment::Paralysis, Ailment::Blindness].into_iter();
    let names = ailments.filter(move |&own| state.is_imposed(id, own)).filter_map(condition_of);
    names.filter_map(conditions::known)
}

/// Tactus knows who is blind in the light that it was told of, so that needs no word from the GM.
pub fn blind_advantage(state: &State, by: CreatureId, target: CreatureId) -> Advantage {
    Advantage {
        adv: state.is_imposed(target, Ailment::Blindness),
        dis: state.is_imposed(by, Ailment::Blindness),
    }
}

pub fn immobility(state: &State, id: CreatureId, deed: Deed) -> Option<Message> {
    let name = IMMOBILE.into_iter().find(|name| deed == Deed::Move && bears(state, id, name))?;
    Some(msg!("error-frozen", who = state.who(id), effect = Arg::term("effect", name)))
}

/// Against poison, an immunity to the damage serves as well as one to the condition.
pub fn is_immune(state: &State, id: CreatureId, ailment: Ailment) -> bool {
    let sheet = stat_block(state, id);
    let lists = |name| sheet.condition_immunities.iter().any(|own| same_name(own, name));
    let is_poison_proof = || {
        bears(state, id, PETRIFIED) || sheet.immune.iter().any(|defence| defence.kind == "poison")
    };
    condition_of(ailment).is_some_and(lists)
        || ailment == Ailment::Poison && is_poison_proof()
        || hooks::sources().any(|source| source.is_immune(state, id, ailment))
}

pub fn has_sense(state: &State, id: CreatureId, sense: Sense) -> bool {
    let is_its_own = match sense {
        Sense::Darkvision => has_flag(state, id, "darkvision") || bears(state, id, "Darkvision"),
        Sense::Darksight => has_flag(state, id, "truesight"),
        Sense::Blindsight => has_flag(state, id, "blindsight"),
        Sense::NightVision => false,
    };
    is_its_own || hooks::sources().any(|source| source.has_sense(state, id, sense))
}

pub fn skill_bonus(state: &State, id: CreatureId, skill: Skill) -> i64 {
    let of_skill = |name| check::check_bonus(state, id, name).unwrap_or(0);
    // The add-on adds the modifiers to a stat that has the skill's very name.
    let unmodified = |name| of_skill(name) - state.stat_modifier(id, name).floor();
    match skill {
        Skill::Acrobatics => unmodified("acrobatics"),
        Skill::Perception => unmodified("perception"),
        Skill::Healing => of_skill("medicine"),
        Skill::Fortitude | Skill::Vitality => check::save_bonus(state, id, "con"),
        Skill::Reflex => check::save_bonus(state, id, "dex"),
        Skill::Willpower => check::save_bonus(state, id, "wis"),
    }
}
