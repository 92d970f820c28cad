//! The spells that Tactus knows, and paying for any spell.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::casting::Cast;
use super::check::{self, RollWords};
use super::effects::Effect;
use super::hooks::{self, Trigger};
use super::sheet::Damage;
use super::stat_block;
use crate::command::{Duration, Kind, Refusal, command, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::CreatureId;
use crate::{assets, limits};

command! {
    pub struct CastSpell("cast") {
        who: CreatureId = arg(Kind::Creature),
        spell: String = arg(Kind::Name("spell")),
        level: Option<i64> = keyed(Kind::Whole(0, 9)),
        on: Vec<CreatureId> = keyed(Kind::Creatures),
        lasts as "for": Option<Duration> = keyed(Kind::Duration),
        held: bool = flag(),
        ritual: bool = flag(),
        roll: RollWords = group(RollWords::parameters()),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(cast)]
}

/// The fields are explained in `spells.ron`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: u8,
    pub held: bool,
    pub ritual: bool,
    pub targets: Targets,
    pub only: Vec<String>,
    pub spares: Vec<String>,
    effects: Vec<Effect>,
    upcast: Option<Upcast>,
}

/// What is known of a spell that is not in the list.
pub static UNKNOWN: LazyLock<Spell> = LazyLock::new(Spell::default);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Targets {
    #[default]
    Any,
    UpTo(u32),
    Caster,
    /// A place or a thing. Its caster bears the effect, unless the GM names others.
    Place,
}

/// What each level above its own adds to a spell.
#[derive(Clone, Copy, Debug, Deserialize)]
enum Upcast {
    /// So many dice, of damage or of healing.
    Dice(u32),
    Ray,
    Target,
    TempHp(i64),
}

impl Upcast {
    fn raise(self, effect: &mut Effect, levels: u32) {
        match (self, effect) {
            (Self::Ray, Effect::Attack(roll)) => roll.rays = roll.rays.map(|rays| rays + levels),
            (Self::TempHp(each), Effect::TempHp { plus, .. }) => *plus += each * i64::from(levels),
            (Self::Dice(each), Effect::Heal(dice)) => *dice = dice.with_more_dice(each * levels),
            (Self::Dice(each), effect) => {
                if let Some(Damage(dice, _)) =
                    effect.damage_mut().and_then(|parts| parts.first_mut())
                {
                    *dice = dice.with_more_dice(each * levels);
                }
            }
            _ => {}
        }
    }
}

pub static SPELLS: LazyLock<Vec<Spell>> = LazyLock::new(|| assets::load("5e/spells.ron"));

pub fn spell(name: &str) -> Option<&'static Spell> {
    SPELLS.iter().find(|spell| spell.name == name)
}

pub fn label(name: &str) -> Message {
    Message::plain(Arg::term("spell", name))
}

impl Spell {
    /// Whether Tactus can carry it out on creatures.
    pub fn has_numbers(&self) -> bool {
        !self.effects.is_empty()
    }

    pub fn is_on_caster(&self) -> bool {
        matches!(self.targets, Targets::Caster | Targets::Place)
    }

    pub fn effects_at(&self, level: u8) -> Vec<Effect> {
        let mut effects = self.effects.clone();
        if let Some(upcast) = self.upcast {
            let above = level.saturating_sub(self.level).into();
            effects.iter_mut().for_each(|effect| upcast.raise(effect, above));
        }
        effects
    }

    /// How many creatures it takes, when it is cast at this level with these effects.
    pub fn most_targets(&self, level: u8, effects: &[Effect]) -> Option<u32> {
        match (self.targets, self.upcast, effects.first()) {
            (Targets::UpTo(most), Some(Upcast::Target), _) => {
                Some(most + u32::from(level.saturating_sub(self.level)))
            }
            (Targets::UpTo(most), ..) => Some(most),
            (.., Some(Effect::Attack(roll))) => roll.rays,
            _ => None,
        }
    }

    pub fn is_hostile(&self) -> bool {
        self.effects.iter().any(Effect::is_hostile)
    }

    pub fn is_attack(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Attack(_)))
    }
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
}

impl Casting {
    pub fn new(by: CreatureId, level: u8) -> Self {
        Self { by, level, tested: Vec::new(), tapped_by: Vec::new() }
    }
}

fn slot_pool(level: u8) -> String {
    format!("slots_{level}")
}

pub fn is_slot_pool(pool: &str) -> bool {
    (1..=9).any(|level| pool == slot_pool(level))
}

/// The lowest of a class's ordinary slots that is left for a spell of this level.
fn free_slot(state: &State, id: CreatureId, level: u8) -> Option<u8> {
    (level..=9).find(|&slot| state.pool(id, &slot_pool(slot)).is_some_and(|pool| pool.now > 0))
}

/// The level at which a spell would be cast now, if it can be paid for.
pub fn castable(state: &State, id: CreatureId, name: &str, level: u8) -> Option<u8> {
    let free = (level == 0).then_some(0);
    let by_class = || hooks::spellcasting(state, id)?.castable(state, id, name, level);
    free.or_else(by_class).or_else(|| free_slot(state, id, level))
}

/// Pays in the way of the class, else with an ordinary slot. Gives the level that it has bought.
fn pay(tx: &mut Tx, id: CreatureId, name: &str, level: u8) -> Outcome<u8> {
    let pool = slot_pool(level);
    let has_other = tx.pool(id, &pool).is_some_and(|pool| pool.now > 0);
    if let Some(class) = hooks::spellcasting(tx, id)
        && (class.castable(tx, id, name, level).is_some() || !has_other)
    {
        return class.pay(tx, id, name, level);
    }
    if tx.pool(id, &pool).is_none() {
        tx.refuse_unless_waived(msg!(
            "fifth-error-no-slots",
            who = tx.who(id),
            level = i64::from(level)
        ))?;
        return Ok(level);
    }
    tx.expect_in_pool(id, &pool, 1)?;
    tx.shift_pool(id, &pool, -1);
    Ok(level)
}

/// Every spell that it can cast in the usual way, lowest level first.
pub fn known(state: &State, id: CreatureId) -> Vec<(String, u8)> {
    let mut known = stat_block(state, id).spells.clone();
    let granted = hooks::spellcasting(state, id).map(|class| class.granted(state, id));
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
    let known = sheet.spells.iter().chain(&sheet.rituals).find(|(known, _)| same_name(known, name));
    let usual = known.map(|&(_, level)| level).or(spell(name).map(|spell| spell.level));
    let given = given.map(|level| level as u8);
    given
        .or(usual)
        .map(|level| level.min(9))
        .ok_or_else(|| msg!("error-needs-word", word = "level").into())
}

fn cast(tx: &mut Tx, command: CastSpell) -> Outcome {
    let id = command.who;
    let name = tx.ruleset.spelling("spell", &command.spell);
    let level = level_of(tx, id, &name, command.level)?;
    let mut cast = Cast::new(id, &name, level, command.on);
    cast.held = command.held;
    if command.ritual {
        if let Some(class) = hooks::spellcasting(tx, id) {
            class.permit_ritual(tx, id, &name, level)?;
        }
        expect_ritual(tx, &name)?;
        // A ritual spends no slot, and so is of the spell's own level.
        cast.level = spell(&name).map_or(level, |spell| spell.level);
        cast.advantage = command.roll.claim(tx, id)?;
        tx.figure("level", cast.level);
        let lasts = command.lasts.map(|duration| tx.seconds(duration));
        return cast.start_ritual(tx, lasts);
    }
    let is_named = |(own, _): &(String, u8)| same_name(own, &name);
    if stat_block(tx, id).rituals.iter().any(is_named) && !known(tx, id).iter().any(is_named) {
        tx.refuse_unless_waived(msg!(
            "fifth-error-ritual-only",
            who = tx.who(id),
            what = label(&name)
        ))?;
    }
    if level > 0 {
        cast.level = pay(tx, id, &name, level)?;
    }
    cast.advantage = command.roll.claim(tx, id)?;
    cast.end = command.lasts.map(|duration| tx.base().anchor_after(tx, duration));
    cast.carry_out(tx)?;
    hooks::trigger(tx, Trigger::SpellCast { by: id, spell: &name })
}

/// Refuses a spell that is known to be no ritual.
pub fn expect_ritual(tx: &mut Tx, name: &str) -> Outcome {
    if spell(name).is_none_or(|spell| spell.ritual) {
        return Ok(());
    }
    tx.refuse_unless_waived(msg!("fifth-error-no-ritual", what = label(name)))
}

/// That of its class's ability; with no class, the best of the three that classes cast with.
pub fn casting_modifier(state: &State, id: CreatureId) -> i64 {
    let modifier = |ability| check::modifier(state, id, ability);
    match hooks::spellcasting(state, id) {
        Some(class) => modifier(class.ability()),
        None => modifier("int").max(modifier("wis")).max(modifier("cha")),
    }
}

/// 8 less than the stat `spell_dc`, which a class works out for itself.
pub fn attack_bonus(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    let dc = match hooks::spellcasting(state, id) {
        Some(class) => {
            let usual = 8 + class.proficiency(state, id) + casting_modifier(state, id);
            state.stat_or(id, "spell_dc", usual)
        }
        None => state.need_stat(id, "spell_dc")?,
    };
    Ok(dc.floor().clamp(-limits::NUMBER, limits::NUMBER) - 8)
}

pub fn save_dc(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    Ok(8 + attack_bonus(state, id)?)
}
