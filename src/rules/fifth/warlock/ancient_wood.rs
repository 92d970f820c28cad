//! The Ancient Wood.

use super::{charisma, level, magic};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::fifth::conditions;
use crate::rules::fifth::powers::Use;
use crate::rules::kit::{Blow, Outcome, Tx};
use crate::world::CreatureId;

const THORNS: &str = "Thorns";
const HIGHEST_ARCASYNTHESIS: u8 = 5;

pub fn is_avatar(state: &State, id: CreatureId) -> bool {
    conditions::bears(state, id, "Avatar of the Wood")
}

/// Whether the warlock can draw on a spell of this level.
fn can_sap(state: &State, id: CreatureId, spell_level: u8) -> bool {
    let most =
        if is_avatar(state, id) { HIGHEST_ARCASYNTHESIS } else { magic::highest_level(state, id) };
    spell_level <= most && (spell_level > 0 || *state.fifth.house.sap_takes_cantrips())
}

/// The level of the spell that has just been cast, if the warlock can draw on it.
pub fn spell_in_the_air(state: &State, id: CreatureId) -> Option<u8> {
    let casting =
        state.fifth.moment.casting.as_ref().filter(|casting| !casting.tapped_by.contains(&id))?;
    let is_allowed = casting.by != id || *state.fifth.house.sap_takes_own_spells();
    Some(casting.level).filter(|&level| is_allowed && can_sap(state, id, level))
}

/// Magic Sap, or in the avatar's form Arcasynthesis. The amount is the spell's level.
pub fn sap(tx: &mut Tx, usage: &Use) -> Outcome {
    let id = usage.by;
    let told = usage.number(0, 9)?.map(|level| level as u8);
    let spell_level =
        told.map_or(spell_in_the_air(tx, id), |level| can_sap(tx, id, level).then_some(level));
    if spell_level.is_none() {
        tx.refuse_unless_waived(msg!("fifth-error-no-sap", who = tx.who(id)))?;
    }
    if let Some(casting) = &mut tx.fifth.moment.edit().casting {
        casting.tapped_by.push(id);
    }
    let chance = if is_avatar(tx, id) { 50 } else { 25 };
    let healing = match is_avatar(tx, id) {
        true => Dice::of(spell_level.or(told).unwrap_or(1).max(1).into(), 10),
        false => (level(tx, id) + charisma(tx, id)).max(1).into(),
    };
    let success =
        tx.roll_amount(&Dice::of(1, 100), Some(id), msg!("fifth-roll-chance", chance = chance))?
            <= chance;
    tx.figure("success", success);
    if !success {
        tx.log_public_if_party(
            id,
            msg!("fifth-log-no-effect", what = Arg::term("feature", "magic-sap")),
        );
        return Ok(());
    }
    let amount = tx.roll_amount(&healing, Some(id), msg!("roll-healing"))?;
    tx.heal(id, amount)
}

pub fn has_thorns(state: &State, id: CreatureId) -> bool {
    conditions::bears(state, id, THORNS)
}

/// `attacker` has hit this creature with a melee weapon.
pub fn hurt_with_thorns(tx: &mut Tx, id: CreatureId, attacker: CreatureId) -> Outcome {
    if !has_thorns(tx, id) || level(tx, id) == 0 {
        return Ok(());
    }
    tx.log_public(msg!("log-beat", who = tx.who(attacker), effect = Arg::term("effect", THORNS)));
    let kind = tx.ruleset.damage_type("piercing");
    let blow = Blow { kind, by: Some(id), ..Blow::of(level(tx, id) / 2) };
    tx.harm(attacker, &blow)
}
