//! Casting: paying for a spell, and carrying out those whose numbers Tactus knows.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::check::{self, Advantage, RollWords};
use super::effects::{Effect, Lasting, Usage};
use super::harm::Source;
use super::hooks::{self, Trigger};
use super::ritual::Ritual;
use super::sheet::Damage;
use super::{attack, stat_block};
use crate::command::{Duration, Kind, Refusal, command, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
use crate::world::{Anchor, CreatureId, MINUTE};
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
    held: bool,
    pub on_self: bool,
    effects: Vec<Effect>,
    upcast: Option<Upcast>,
}

/// What each level above its own adds to a spell.
#[derive(Clone, Copy, Debug, Deserialize)]
enum Upcast {
    /// So many dice, of damage or of healing.
    Dice(u32),
    Ray,
    TempHp(i64),
}

impl Upcast {
    fn raise(self, effect: &mut Effect, levels: u32) {
        match (self, effect) {
            (Self::Ray, Effect::Attack(roll)) => roll.rays = roll.rays.map(|rays| rays + levels),
            (Self::TempHp(each), Effect::TempHp(_, bonus)) => *bonus += each * i64::from(levels),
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
pub fn castable(state: &State, id: CreatureId, level: u8) -> Option<u8> {
    let free = (level == 0).then_some(0);
    let by_class = || hooks::spellcasting(state, id)?.castable(state, id, level);
    free.or_else(by_class).or_else(|| free_slot(state, id, level))
}

/// Pays in the way of the class, else with an ordinary slot, and gives the level at which the spell is cast.
fn pay(tx: &mut Tx, id: CreatureId, level: u8) -> Outcome<u8> {
    let pool = slot_pool(level);
    let has_other = tx.pool(id, &pool).is_some_and(|pool| pool.now > 0);
    if let Some(class) = hooks::spellcasting(tx, id)
        && (class.castable(tx, id, level).is_some() || !has_other)
    {
        return class.pay(tx, id, level);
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
    let mut level = level_of(tx, id, &name, command.level)?;
    if command.ritual {
        tx.figure("level", level);
        return cast_ritual(tx, id, &name);
    }
    if level > 0 {
        level = pay(tx, id, level)?;
    }
    let cast = Cast {
        advantage: command.roll.claim(tx, id)?,
        end: command.lasts.map(|duration| tx.base().anchor_after(tx, duration)),
        held: command.held,
        ..Cast::new(id, &name, level, command.on)
    };
    cast.carry_out(tx)?;
    hooks::trigger(tx, Trigger::SpellCast { by: id, spell: &name })
}

/// Ten minutes in place of a slot.
fn cast_ritual(tx: &mut Tx, id: CreatureId, name: &str) -> Outcome {
    tx.permit(id, Deed::Act)?;
    if let Some(class) = hooks::spellcasting(tx, id) {
        class.permit_ritual(tx, id, name)?;
    }
    Ritual::new(name, label(name)).start(tx, id, 10 * MINUTE)
}

/// A spell that has been paid for.
pub struct Cast<'a> {
    pub by: CreatureId,
    pub name: &'a str,
    pub level: u8,
    /// With none, the spell is only logged, unless the GM has said how it lasts.
    pub targets: Vec<CreatureId>,
    pub advantage: Advantage,
    pub end: Option<Anchor>,
    pub held: bool,
}

impl<'a> Cast<'a> {
    pub fn new(by: CreatureId, name: &'a str, level: u8, targets: Vec<CreatureId>) -> Self {
        Self { by, name, level, targets, advantage: Advantage::default(), end: None, held: false }
    }

    pub fn carry_out(mut self, tx: &mut Tx) -> Outcome {
        let Self { by, level, .. } = self;
        tx.permit(by, Deed::Act)?;
        hooks::trigger(tx, Trigger::Acts(by))?;
        attack::count_action(tx, by, self.name);
        tx.log_public(msg!(
            "fifth-log-cast",
            who = tx.who(by),
            spell = label(self.name),
            level = i64::from(level)
        ));
        tx.figure("level", level);
        tx.fifth.moment.edit().casting = Some(Casting { by, level, tested: Vec::new() });
        if self.targets.is_empty() && (self.held || self.end.is_some()) {
            self.targets.push(by);
        }
        let unknown = Spell::default();
        let spell = spell(self.name).unwrap_or(&unknown);
        let Some(&first) = self.targets.first() else { return Ok(()) };
        let effects = self.effects(tx, spell)?;
        let usage = Usage {
            source: Source { spell: Some(level), held: spell.held || self.held, ..Source::by(by) },
            advantage: self.advantage,
            end: self.end,
            ..Usage::new(by, self.name, label(self.name))
        };
        if spell.is_hostile() {
            tx.fifth.targets.put(by, first);
            return usage.apply(tx, &effects, &self.targets);
        }
        self.targets.iter().try_for_each(|&id| usage.apply(tx, &effects, &[id]))
    }

    /// What the spell does at this level, in this caster's hands.
    fn effects(&self, state: &State, spell: &Spell) -> Outcome<Vec<Effect>> {
        let mut effects = spell.effects.clone();
        for effect in &mut effects {
            if let Some(upcast) = spell.upcast {
                upcast.raise(effect, self.level.saturating_sub(spell.level).into());
            }
            if let Effect::Heal(dice) = effect {
                *dice = Dice::parse(&format!("{dice}{:+}", casting_modifier(state, self.by)))?;
            }
        }
        let has_condition = effects.iter().any(|effect| matches!(effect, Effect::Condition(_)));
        if (self.held || self.end.is_some()) && !has_condition && !spell.is_hostile() {
            effects.push(Effect::Condition(Lasting::default()));
        }
        if let Some(class) = hooks::spellcasting(state, self.by) {
            class.empower(state, self, &mut effects)?;
        }
        Ok(effects)
    }
}

/// That of its class's ability; with no class, the best of the three that classes cast with.
fn casting_modifier(state: &State, id: CreatureId) -> i64 {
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
