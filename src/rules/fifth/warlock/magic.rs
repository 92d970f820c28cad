//! Pact Magic and the Mystic Arcanum.

use super::{BLAST, CLASS, boons, has, level, proficiency, row};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::hooks::Spellcasting;
use crate::rules::fifth::sheet::Limit;
use crate::rules::fifth::spells::{self, Cast};
use crate::rules::fifth::warlock::features;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

pub const SLOTS: &str = "pact_slots";
pub const ARCANUM: Limit = Limit::PerDay(1);
pub const RITUAL_BOOK: &str = "book-of-ancient-secrets";

/// The name under which the use of an Arcanum is counted.
pub fn arcanum_key(spell_level: u8) -> String {
    format!("arcanum-{spell_level}")
}

pub fn arcanum_label(spell_level: u8) -> Message {
    msg!("fifth-arcanum", level = i64::from(spell_level))
}

/// The spell levels of the Arcana that it has reached.
pub fn arcana(state: &State, id: CreatureId) -> impl Iterator<Item = u8> {
    let own = level(state, id);
    CLASS.arcana.iter().filter(move |&(_, &from)| own >= from).map(|(&spell_level, _)| spell_level)
}

pub fn slot_level(state: &State, id: CreatureId) -> u8 {
    row(state, id).map_or(0, |row| row.slot_level)
}

/// The highest level of spell that it can cast, by a slot or an Arcanum.
pub fn highest_level(state: &State, id: CreatureId) -> u8 {
    arcana(state, id).max().unwrap_or(slot_level(state, id))
}

/// The level at which the class would cast a spell now, if it can pay.
pub fn castable(state: &State, id: CreatureId, spell_level: u8) -> Option<u8> {
    if spell_level <= slot_level(state, id) {
        return state.pool(id, SLOTS).filter(|slots| slots.now > 0).map(|_| slot_level(state, id));
    }
    arcana(state, id)
        .find(|&own| own == spell_level && ARCANUM.left(state, id, &arcanum_key(own)) > 0)
}

/// Refuses a level that neither its slots nor its Arcana reach, unless the GM waives that.
pub fn expect_within_reach(tx: &mut Tx, id: CreatureId, spell_level: u8) -> Outcome {
    if spell_level <= highest_level(tx, id) {
        return Ok(());
    }
    let level = i64::from(spell_level);
    let most = i64::from(highest_level(tx, id));
    tx.refuse_unless_waived(msg!(
        "fifth-error-spell-level",
        who = tx.who(id),
        level = level,
        most = most
    ))
}

pub fn pay(tx: &mut Tx, id: CreatureId, spell_level: u8) -> Outcome<u8> {
    expect_within_reach(tx, id, spell_level)?;
    if CLASS.arcana.contains_key(&spell_level) {
        ARCANUM.spend(tx, id, &arcanum_key(spell_level), arcanum_label(spell_level))?;
        return Ok(spell_level);
    }
    tx.expect_in_pool(id, SLOTS, 1)?;
    tx.shift_pool(id, SLOTS, -1);
    Ok(spell_level.max(slot_level(tx, id)))
}

/// The spells that features give, which count against no limit.
pub fn granted_spells(
    state: &State,
    id: CreatureId,
) -> impl Iterator<Item = &'static spells::Spell> {
    features(state, id).filter_map(|feature| spells::spell(feature.knows.as_ref()?))
}

pub fn regain_slots(tx: &mut Tx, id: CreatureId) {
    if let Some(slots) = tx.pool(id, SLOTS) {
        tx.shift_pool(id, SLOTS, slots.max);
    }
}

pub struct PactMagic;

impl Spellcasting for PactMagic {
    fn ability(&self) -> &'static str {
        "cha"
    }

    fn proficiency(&self, state: &State, id: CreatureId) -> i64 {
        proficiency(state, id)
    }

    fn granted(&self, state: &State, id: CreatureId) -> Vec<(String, u8)> {
        granted_spells(state, id).map(|spell| (spell.name.clone(), spell.level)).collect()
    }

    fn attack_cantrip(&self) -> Option<&'static str> {
        Some(BLAST)
    }

    fn castable(&self, state: &State, id: CreatureId, level: u8) -> Option<u8> {
        castable(state, id, level)
    }

    fn pay(&self, tx: &mut Tx, id: CreatureId, level: u8) -> Outcome<u8> {
        pay(tx, id, level)
    }

    /// A warlock needs its book, or a pact that gives the ritual.
    fn permit_ritual(&self, tx: &mut Tx, id: CreatureId, spell: &str) -> Outcome {
        let is_familiar = has(tx, id, "pact-of-the-chain") && spell == "Find Familiar";
        if is_familiar || has(tx, id, RITUAL_BOOK) {
            return Ok(());
        }
        tx.refuse_unless_waived(msg!(
            "fifth-error-needs",
            who = tx.who(id),
            what = msg!("field-ritual"),
            lack = Arg::term("feature", RITUAL_BOOK)
        ))
    }

    fn empower(&self, state: &State, cast: &Cast, effects: &mut [Effect]) -> Outcome {
        effects.iter_mut().try_for_each(|effect| boons::empower(state, cast, effect))
    }
}
