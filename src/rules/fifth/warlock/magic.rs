//! Pact Magic and the Mystic Arcanum.

use super::features::Rite;
use super::{CLASS, has, level, row};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::sheet::Limit;
use crate::rules::fifth::warlock::features;
use crate::rules::fifth::{block, spells};
use crate::rules::kit::{Deed, Outcome, Tx};
use crate::world::{CreatureId, MINUTE};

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
    let (level, most) = (i64::from(spell_level), i64::from(highest_level(tx, id)));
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

/// Every spell that it can cast in the usual way, lowest level first.
pub fn known_spells(state: &State, id: CreatureId) -> Vec<(String, u8)> {
    let mut known = block(state, id).spells.clone();
    for spell in granted_spells(state, id) {
        if known.iter().all(|(name, _)| *name != spell.name) {
            known.push((spell.name.clone(), spell.level));
        }
    }
    known.sort_by_key(|&(_, level)| level);
    known
}

/// Ten minutes in place of a slot. A warlock needs its book, or a pact that gives the ritual.
pub fn cast_ritual(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    tx.permit(id, Deed::Act)?;
    let is_familiar = has(tx, id, "pact-of-the-chain") && name == "Find Familiar";
    if level(tx, id) > 0 && !is_familiar && !has(tx, id, RITUAL_BOOK) {
        tx.refuse_unless_waived(msg!(
            "fifth-error-needs",
            who = tx.who(id),
            what = msg!("field-ritual"),
            lack = Arg::term("feature", RITUAL_BOOK)
        ))?;
    }
    Rite::new(name, spells::label(name)).start(tx, id, 10 * MINUTE)
}
