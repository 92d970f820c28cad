//! Spells: those that Tactus knows, the GM's own, and the command that casts any.

mod caster;
mod definition;
mod delivery;
mod dispel;
mod hooks;
pub mod menu;
mod payment;
mod ready;
mod scaling;
mod sustained;
#[cfg(test)]
mod tests;
mod wards;

pub use caster::{attack_bonus, proficiency_at, save_dc};
pub use definition::{CastingTime, Innate, Spell, Targets, Way};
pub use delivery::Delivery;
pub use dispel::{counter, dispel};
pub use hooks::{Spells, parry};
pub use payment::is_slot_pool;
pub use ready::{Price, Ready, manner, ready};
pub use scaling::Manner;
pub use sustained::{Sustained, sustain, sustained};
pub use wards::{
    aims_at_decoy, enfeebled, leaves_one_hp, lose_decoy, soften, wards_off_death,
    work_out_modifiers,
};

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::casting::Cast;
use super::check::RollWords;
use super::hooks::{Trigger, spellcasting, trigger};
use super::stat_block;
use crate::assets;
use crate::command::{Duration, Kind, closest, command, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::rules::{LibrarySpell, State};
use crate::world::CreatureId;

command! {
    pub struct CastSpell("cast") {
        who: CreatureId = arg(Kind::Creature),
        spell: String = arg(Kind::Name("spell")),
        level: Option<i64> = keyed(Kind::Whole(0, 9)),
        on: Vec<CreatureId> = keyed(Kind::AnyCreatures),
        lasts as "for": Option<Duration> = keyed(Kind::Duration),
        held: bool = flag(),
        ritual: bool = flag(),
        roll: RollWords = group(RollWords::parameters()),
        how: HowCast = group(HowCast::parameters().yielding()),
    }

    pub struct HowCast {
        /// One of the spell's choices.
        way as "as": Option<String> = keyed(Kind::Name("way")),
        /// Another use of a spell that is still going on.
        again: bool = flag(),
        /// It spends nothing, as from a scroll.
        free: bool = flag(),
        /// It stays on the caster's sheet.
        remember: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(cast)]
}

/// Those of SRD 5.1, in the order of their names. They are read at the first look-up.
pub static SPELLS: LazyLock<Vec<Spell>> = LazyLock::new(|| assets::load("5e/spells.ron"));

/// What is known of a spell that is in no list.
static UNKNOWN: LazyLock<Spell> = LazyLock::new(Spell::default);

/// One that ships with Tactus, by the name that a game stores.
pub fn spell(name: &str) -> Option<&'static Spell> {
    let place = SPELLS.binary_search_by(|spell| spell.name.as_str().cmp(name)).ok()?;
    SPELLS.get(place)
}

pub fn spell_level(name: &str) -> Option<u8> {
    spell(name).map(|spell| spell.level)
}

/// The spell as this creature casts it: the GM's own first.
pub fn spell_of<'a>(state: &'a State, id: CreatureId, name: &str) -> Option<&'a Spell> {
    own_spell(state, id, name).or_else(|| built_in(state, id, name))
}

/// The same, for a casting to hold while it changes the state.
pub fn definition(state: &State, id: CreatureId, name: &str) -> Cow<'static, Spell> {
    match own_spell(state, id, name) {
        Some(own) => Cow::Owned(own.clone()),
        None => Cow::Borrowed(built_in(state, id, name).unwrap_or(&UNKNOWN)),
    }
}

fn own_spell<'a>(state: &'a State, id: CreatureId, name: &str) -> Option<&'a Spell> {
    stat_block(state, id).own_spells.iter().find(|own| same_name(&own.name, name))
}

/// What a sheet lists at too low a level is another spell of the same name.
fn built_in(state: &State, id: CreatureId, name: &str) -> Option<&'static Spell> {
    let listed = &stat_block(state, id).spells;
    spell(name)
        .filter(|spell| !listed.iter().any(|(own, level)| own == name && *level < spell.level))
}

fn own_level(state: &State, id: CreatureId, name: &str) -> Option<u8> {
    spell_of(state, id, name).map(|spell| spell.level)
}

/// The name that a game stores for a spell. One that the library has is copied to the sheet, where
/// the rules find it from then on.
pub fn look_up(tx: &mut Tx, id: CreatureId, typed: &str) -> Outcome<String> {
    let name = tx.ruleset.spelling("spell", typed);
    let library = tx.content.library(*tx.ruleset);
    let Some(LibrarySpell::Fifth(found)) = library.spell(&name) else {
        return Ok(own_spell(tx, id, &name).map_or(name, |own| own.name.clone()));
    };
    let name = tx.ruleset.spelling("spell", &found.name);
    let found = Spell { name: name.clone(), ..Spell::clone(found) };
    if own_spell(tx, id, &name) != Some(&found) {
        tx.expect_room(id, "known-spells", stat_block(tx, id).own_spells.len())?;
        let own = &mut tx.fifth.sheets.edit(id).own_spells;
        own.retain(|old| !same_name(&old.name, &name));
        own.push(found);
    }
    Ok(name)
}

pub fn label(name: &str) -> Message {
    Message::plain(Arg::term("spell", name))
}

/// The spell being cast in this moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    pub by: CreatureId,
    pub level: u8,
    /// Those who have had their save against its strangeness.
    pub tested: Vec<CreatureId>,
    /// Those who have tried to draw on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tapped_by: Vec<CreatureId>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Whether its damage stops at 1 HP.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub leaves_one_hp: bool,
}

impl Casting {
    pub fn new(by: CreatureId, level: u8) -> Self {
        Self {
            by,
            level,
            tested: Vec::new(),
            tapped_by: Vec::new(),
            name: String::new(),
            leaves_one_hp: false,
        }
    }
}

/// Every spell that it can cast with a slot or as a cantrip, lowest level first.
pub fn known(state: &State, id: CreatureId) -> Vec<(String, u8)> {
    let mut known = stat_block(state, id).spells.clone();
    let granted = spellcasting(state, id).map(|class| class.granted(state, id));
    for spell in granted.unwrap_or_default() {
        if known.iter().all(|(name, _)| *name != spell.0) {
            known.push(spell);
        }
    }
    known.sort_by_key(|&(_, level)| level);
    known
}

/// The level that the GM gave, else the one on the sheet, else the spell's own.
pub fn level_of(state: &State, id: CreatureId, name: &str, given: Option<i64>) -> Outcome<u8> {
    let sheet = stat_block(state, id);
    let listed = sheet.spells.iter().chain(&sheet.rituals).find(|(own, _)| same_name(own, name));
    let usual = listed.map(|&(_, level)| level).or_else(|| own_level(state, id, name));
    match given.map(|level| level as u8).or(usual) {
        Some(level) => Ok(level.min(definition::HIGHEST_LEVEL)),
        None => refuse!("error-needs-word", word = "level"),
    }
}

fn cast(tx: &mut Tx, command: CastSpell) -> Outcome {
    let id = command.who;
    let name = look_up(tx, id, &command.spell)?;
    if spell_of(tx, id, &name).is_none() {
        say_if_misspelt(tx, &name);
    }
    let mut cast = Cast::of(tx, id, &name, command.on.clone());
    cast.held = command.held;
    cast.call = command.roll.call.clone();
    cast.way =
        command.how.way.as_deref().map(|typed| choice(&cast.spell, &name, typed)).transpose()?;
    cast.end = command.lasts.map(|duration| tx.base().anchor_after(tx, duration));
    if command.how.again {
        cast.advantage = command.roll.claim(tx, id)?;
        return cast.use_again(tx);
    }
    let innate = payment::innate(tx, id, &name, command.level.map(|level| level as u8)).cloned();
    cast.level = match &innate {
        Some(innate) if command.level.is_none() => innate.cast_level(tx, id),
        _ => level_of(tx, id, &name, command.level)?,
    };
    if command.how.remember {
        remember(tx, id, &name, cast.level)?;
    }
    let is_listed = known(tx, id).iter().any(|(own, _)| same_name(own, &name));
    // With a level, any name has always been enough to spend a slot.
    cast.may_lack_dc = command.level.is_some() && !is_listed && innate.is_none();
    if command.ritual {
        return begin_ritual(tx, cast, &command);
    }
    if !is_listed && stat_block(tx, id).rituals.iter().any(|(own, _)| same_name(own, &name)) {
        let cause = msg!("fifth-error-ritual-only", who = tx.who(id), what = label(&name));
        tx.refuse_unless_waived(cause)?;
    }
    match &innate {
        _ if command.how.free => {}
        Some(innate) => innate.spend(tx, id)?,
        None if cast.level > 0 => cast.level = payment::pay(tx, id, &name, cast.level)?,
        None => {}
    }
    cast.innate = innate;
    cast.advantage = command.roll.claim(tx, id)?;
    cast.carry_out(tx)?;
    trigger(tx, Trigger::SpellCast { by: id, spell: &name })
}

fn say_if_misspelt(tx: &mut Tx, name: &str) {
    let names = SPELLS.iter().map(|spell| spell.name.as_str());
    if let Some(near) = crate::command::near_miss(name, names) {
        tx.notice(msg!("fifth-notice-spell-near", name = name, near = label(near)));
    }
}

/// The name that a game stores for the choice that was typed.
fn choice(spell: &Spell, name: &str, typed: &str) -> Outcome<String> {
    if spell.choices.is_empty() {
        refuse!("fifth-error-takes-no", what = label(name), word = typed);
    }
    spell.way(typed).map(|way| way.name.clone()).ok_or_else(|| {
        let names = || spell.choices.iter().map(|way| way.name.as_str());
        let near = closest(typed, names());
        msg!("error-not-a-choice", word = typed, choices = Arg::list(names()), near = near).into()
    })
}

/// Writes a spell on the sheet at its own level, or at this one if it has none.
fn remember(tx: &mut Tx, id: CreatureId, name: &str, level: u8) -> Outcome {
    let listed = &stat_block(tx, id).spells;
    if listed.iter().any(|(own, _)| same_name(own, name)) {
        return Ok(());
    }
    tx.expect_room(id, "known-spells", listed.len())?;
    let level = own_level(tx, id, name).unwrap_or(level);
    tx.fifth.sheets.edit(id).spells.push((name.to_owned(), level));
    Ok(())
}

fn begin_ritual(tx: &mut Tx, mut cast: Cast, command: &CastSpell) -> Outcome {
    let id = cast.by;
    if let Some(class) = spellcasting(tx, id) {
        class.permit_ritual(tx, id, cast.name, cast.level)?;
    }
    expect_ritual(tx, id, cast.name)?;
    // A ritual spends no slot, and so is of the spell's own level.
    cast.level = own_level(tx, id, cast.name).unwrap_or(cast.level);
    cast.advantage = command.roll.claim(tx, id)?;
    tx.figure("level", cast.level);
    let lasts = command.lasts.map(|duration| tx.seconds(duration));
    cast.start_ritual(tx, lasts)
}

/// Refuses a spell that is known to be no ritual.
pub fn expect_ritual(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    if spell_of(tx, id, name).is_none_or(|spell| spell.ritual) {
        return Ok(());
    }
    tx.refuse_unless_waived(msg!("fifth-error-no-ritual", what = label(name)))
}
