//! Eldritch blast and the pact weapon, with the invocations that shape them.

use super::{CLASS, ancient_wood, charisma, features, has, level, proficiency, two_faced};
use crate::dice::Dice;
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::casting::Cast;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::sheet::{Action, Damage};
use crate::rules::fifth::{attack, check, conditions, has_flag};
use crate::rules::kit::{Outcome, Tx};
use crate::rules::shared::effect;
use crate::world::CreatureId;

pub const BLAST: &str = "Eldritch Blast";
const BLADE: &str = "pact-of-the-blade";
const PACT_WEAPON: &str = "Pact Weapon";
const CLAWS: &str = "Claws";
const IN_SHADOWS: &str = "One with Shadows";

pub fn beams(state: &State, id: CreatureId) -> u32 {
    1 + CLASS.beams.iter().filter(|&&from| level(state, id) >= from).count() as u32
}

/// Adds what the caster's features bring to a spell.
pub fn empower(state: &State, cast: &Cast, effect: &mut Effect) -> Outcome {
    let by = cast.by;
    if cast.name == BLAST && has(state, by, "agonizing-blast") {
        for Damage(dice, _) in effect.damage_mut().into_iter().flatten() {
            *dice = dice.clone().plus(charisma(state, by));
        }
    }
    if cast.name == BLAST
        && let Effect::Attack(roll) = effect
    {
        roll.rays = Some(beams(state, by));
        roll.hit.extend(features(state, by).flat_map(|feature| &feature.blast_rider).cloned());
    }
    let has_no_elf = cast.targets.iter().all(|&id| !has_flag(state, id, "elf"));
    if cast.name == "Dream" && has(state, by, "master-of-nightmares") && has_no_elf {
        for Damage(dice, _) in effect.damage_mut().into_iter().flatten() {
            *dice = Dice::parse(&format!("{dice}*2"))?;
        }
    }
    Ok(())
}

fn shape(state: &State, id: CreatureId) -> &Damage {
    let own = state.fifth.warlocks.get(&id).and_then(|warlock| warlock.pact_weapon.as_ref());
    own.unwrap_or(state.fifth.house.pact_weapon())
}

/// `use WHO pact-of-the-blade [DICE] [TYPE]`
pub fn shape_weapon(tx: &mut Tx, usage: &Use) -> Outcome {
    let Damage(dice, kind) = shape(tx, usage.by).clone();
    let dice = match (&usage.amount, two_faced::is_fickle(tx, usage.by)) {
        (Some(told), true) => two_faced::blade_as_told(tx, usage.by, told, &dice)?,
        (Some(dice), false) => dice.clone(),
        (None, true) => two_faced::blade_of_the_day(tx, usage.by)?.unwrap_or(dice),
        (None, false) => dice,
    };
    let weapon = Damage(
        dice,
        usage.choice.as_ref().map_or(kind, |kind| tx.ruleset.spelling("damage", kind)),
    );
    tx.log_public_if_party(
        usage.by,
        msg!("fifth-log-weapon", who = tx.who(usage.by), weapon = attack::damage_label(&weapon)),
    );
    tx.fifth.warlocks.edit(usage.by).pact_weapon = Some(weapon);
    Ok(())
}

/// The attacks that the class gives.
pub fn weapons(state: &State, id: CreatureId) -> Vec<Action> {
    let weapon = |name: &str, Damage(dice, kind): &Damage, modifier: i64| {
        let mut damage = vec![Damage(dice.clone().plus(modifier), kind.clone())];
        if has(state, id, "lifedrinker") {
            damage.push(Damage(charisma(state, id).max(1).into(), "necrotic".into()));
        }
        let hit = Some((proficiency(state, id) + modifier) as i32);
        Action { name: name.into(), hit, damage, magical: true, ..Action::default() }
    };
    let mut weapons = Vec::new();
    if has(state, id, BLADE) {
        let own = shape(state, id);
        weapons.push(
            match has(state, id, "forest-defender") && conditions::bears(state, id, "Shillelagh") {
                true => {
                    weapon(PACT_WEAPON, &Damage(Dice::of(1, 8), own.1.clone()), charisma(state, id))
                }
                false => weapon(
                    PACT_WEAPON,
                    own,
                    check::modifier(state, id, "str").max(check::modifier(state, id, "dex")),
                ),
            },
        );
    }
    if ancient_wood::is_avatar(state, id) {
        weapons.push(weapon(
            CLAWS,
            &Damage(Dice::of(1, 6), "slashing".into()),
            charisma(state, id),
        ));
    }
    weapons
}

/// Whether one Attack action strikes twice with this weapon.
pub fn attacks_twice(state: &State, id: CreatureId, weapon: &str) -> bool {
    [PACT_WEAPON, CLAWS].contains(&weapon) && has(state, id, "thirsting-blade")
}

/// Any action or reaction shows one who was hiding in the dark.
pub fn step_from_shadows(tx: &mut Tx, id: CreatureId) -> Outcome {
    if tx.effects_of(id).is_empty() {
        return Ok(());
    }
    effect::end(tx, id, IN_SHADOWS).map(drop)
}
