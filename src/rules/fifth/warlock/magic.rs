//! Pact Magic and the Mystic Arcanum.

use super::{BLAST, CLASS, boons, has, level, proficiency, row};
use crate::command::same_name;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::casting::Cast;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::hooks::Spellcasting;
use crate::rules::fifth::sheet::Limit;
use crate::rules::fifth::spells;
use crate::rules::fifth::stat_block;
use crate::rules::fifth::warlock::features;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

pub const SLOTS: &str = "pact_slots";
pub const ARCANUM: Limit = Limit::PerDay(1);
const RITUAL_BOOK: &str = "book-of-ancient-secrets";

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

/// The level at which a pact slot would cast a spell now.
pub fn castable_with_slot(state: &State, id: CreatureId, spell_level: u8) -> Option<u8> {
    let has_slot = state.pool(id, SLOTS).is_some_and(|slots| slots.now > 0);
    Some(slot_level(state, id)).filter(|&level| has_slot && spell_level <= level)
}

/// An Arcanum is one spell of its own level: the one that was learnt, if the sheet lists any.
fn is_arcanum(state: &State, id: CreatureId, name: &str, spell_level: u8) -> bool {
    let known = &stat_block(state, id).spells;
    let mut learnt = known.iter().filter(|(_, level)| *level == spell_level).peekable();
    if learnt.peek().is_some() {
        return learnt.any(|(own, _)| same_name(own, name));
    }
    spells::level_of(state, id, name, None).ok().is_none_or(|own| own == spell_level)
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

pub fn pay_slot(tx: &mut Tx, id: CreatureId, spell_level: u8) -> Outcome<u8> {
    expect_within_reach(tx, id, spell_level)?;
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

/// The book takes rituals of up to half the warlock's level, rounded up.
pub fn lack_for_book(state: &State, id: CreatureId, spell_level: u8) -> Option<Message> {
    if !has(state, id, RITUAL_BOOK) {
        return Some(Message::plain(Arg::term("feature", RITUAL_BOOK)));
    }
    let needed = 2 * i64::from(spell_level) - 1;
    (level(state, id) < needed).then(|| msg!("fifth-needs-level", level = needed))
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

    fn level(&self, state: &State, id: CreatureId) -> i64 {
        level(state, id)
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

    fn castable(&self, state: &State, id: CreatureId, spell: &str, level: u8) -> Option<u8> {
        let is_ready = |&own: &u8| own == level && ARCANUM.left(state, id, &arcanum_key(own)) > 0;
        let arcanum =
            arcana(state, id).find(is_ready).filter(|_| is_arcanum(state, id, spell, level));
        castable_with_slot(state, id, level).or(arcanum)
    }

    fn pay(&self, tx: &mut Tx, id: CreatureId, spell: &str, level: u8) -> Outcome<u8> {
        if !CLASS.arcana.contains_key(&level) {
            return pay_slot(tx, id, level);
        }
        expect_within_reach(tx, id, level)?;
        if !is_arcanum(tx, id, spell, level) {
            tx.refuse_unless_waived(msg!(
                "fifth-error-not-arcanum",
                who = tx.who(id),
                what = spells::label(spell),
                level = i64::from(level)
            ))?;
        }
        ARCANUM.spend(tx, id, &arcanum_key(level), arcanum_label(level))?;
        Ok(level)
    }

    /// A warlock needs its book, or a pact that gives the ritual. While the sheet lists nothing in
    /// the book, any ritual that it could hold will do.
    fn permit_ritual(&self, tx: &mut Tx, id: CreatureId, spell: &str, level: u8) -> Outcome {
        if has(tx, id, "pact-of-the-chain") && spell == "Find Familiar" {
            return Ok(());
        }
        let book = &stat_block(tx, id).rituals;
        let known = spells::known(tx, id);
        let is_listed = book.iter().chain(&known).any(|(own, _)| same_name(own, spell));
        let lack = match lack_for_book(tx, id, if is_listed { 0 } else { level }) {
            Some(lack) => lack,
            None if is_listed || book.is_empty() => return Ok(()),
            None => msg!("fifth-needs-learning"),
        };
        tx.refuse_unless_waived(msg!(
            "fifth-error-needs",
            who = tx.who(id),
            what = msg!("field-ritual"),
            lack = lack
        ))
    }

    fn affects_all(&self, state: &State, id: CreatureId, spell: &str) -> bool {
        spell == "Dream" && has(state, id, "master-of-nightmares")
    }

    fn empower(&self, state: &State, cast: &Cast, effects: &mut [Effect]) -> Outcome {
        effects.iter_mut().try_for_each(|effect| boons::empower(state, cast, effect))
    }
}
