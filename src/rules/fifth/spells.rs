//! Casting: paying for a spell, and carrying out those whose numbers Tactus knows.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::check::{self, Odds};
use super::conditions::Affliction;
use super::harm::{self, Source};
use super::sheet::{Action, Damage, Lasts, Save};
use super::{attack, block, warlock};
use crate::assets;
use crate::command::{Args, Kind, Refusal, Syntax, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Command, Deed, Outcome, Tx};
use crate::world::{Anchor, CreatureId};

pub fn commands() -> Vec<Command> {
    let syntax = Syntax::new("cast")
        .arg("who", Kind::Creature)
        .arg("spell", Kind::Name("spell"))
        .keyed("level", Kind::Whole(0, 9))
        .keyed("on", Kind::Creatures)
        .keyed("for", Kind::Duration)
        .flag("held")
        .flag("ritual");
    vec![Command::new(Odds::syntax(syntax), cast)]
}

/// The fields are explained in `spells.ron`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: u8,
    pub rays: u8,
    more_rays: bool,
    damage: Vec<(u32, u32, String)>,
    heals: Option<u32>,
    more_dice: u32,
    temp_hp: Option<(Dice, i64)>,
    save: Option<String>,
    half: bool,
    repeat: bool,
    effect: Option<String>,
    lasts: Option<Lasts>,
    held: bool,
    modifiers: Vec<(String, Number)>,
    pub on_self: bool,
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
        self.is_hostile() || self.heals.is_some() || self.lasts.is_some() || self.temp_hp.is_some()
    }

    pub fn is_hostile(&self) -> bool {
        self.rays > 0 || self.save.is_some()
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
    free.or_else(|| warlock::castable(state, id, level)).or_else(|| free_slot(state, id, level))
}

/// Spends a slot or an Arcanum, and gives the level at which the spell is cast.
fn pay(tx: &mut Tx, id: CreatureId, level: u8) -> Outcome<u8> {
    let pool = slot_pool(level);
    let has_other = tx.pool(id, &pool).is_some_and(|pool| pool.now > 0);
    if warlock::castable(tx, id, level).is_some() || warlock::level(tx, id) > 0 && !has_other {
        return warlock::pay(tx, id, level);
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

/// The level that the GM gave, else the one on the sheet, else the spell's own.
pub fn level_of(state: &State, id: CreatureId, name: &str, args: &Args) -> Outcome<u8> {
    let sheet = block(state, id);
    let known = sheet.spells.iter().chain(&sheet.rituals).find(|(known, _)| same_name(known, name));
    let usual = known.map(|&(_, level)| level).or(spell(name).map(|spell| spell.level));
    let given = args.get::<i64>("level").map(|level| level as u8);
    given
        .or(usual)
        .map(|level| level.min(9))
        .ok_or_else(|| msg!("error-needs-word", word = "level").into())
}

fn cast(tx: &mut Tx, args: &Args) -> Outcome {
    let (id, name) =
        (args.need("who")?, tx.ruleset.spelling("spell", &args.need::<String>("spell")?));
    let mut level = level_of(tx, id, &name, args)?;
    if args.has("ritual") {
        tx.figure("level", level);
        return warlock::cast_ritual(tx, id, &name);
    }
    if level > 0 {
        level = pay(tx, id, level)?;
    }
    let cast = Cast {
        odds: Odds::take(tx, id, args)?,
        end: args.get("for").map(|duration| tx.base().anchor_after(tx, duration)),
        held: args.has("held"),
        ..Cast::new(id, &name, level, args.get("on").unwrap_or_default())
    };
    cast.carry_out(tx)?;
    warlock::has_cast(tx, id, &name)
}

/// A spell that has been paid for.
pub struct Cast<'a> {
    pub by: CreatureId,
    pub name: &'a str,
    pub level: u8,
    /// With none, the spell is only logged, unless the GM has said how it lasts.
    pub targets: Vec<CreatureId>,
    pub odds: Odds,
    pub end: Option<Anchor>,
    pub held: bool,
}

impl<'a> Cast<'a> {
    pub fn new(by: CreatureId, name: &'a str, level: u8, targets: Vec<CreatureId>) -> Self {
        Self { by, name, level, targets, odds: Odds::default(), end: None, held: false }
    }

    pub fn carry_out(mut self, tx: &mut Tx) -> Outcome {
        let (by, level) = (self.by, self.level);
        tx.permit(by, Deed::Act)?;
        warlock::exert(tx, by)?;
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
        match self.targets.first() {
            None => Ok(()),
            Some(&first) if spell.is_hostile() => {
                tx.fifth.targets.put(by, first);
                if spell.on_self {
                    self.bestow(tx, spell, &[by])?;
                }
                self.assail(tx, spell)
            }
            Some(_) => self.bestow(tx, spell, &self.targets),
        }
    }

    fn levels_above(&self, spell: &Spell) -> u32 {
        self.level.saturating_sub(spell.level).into()
    }

    fn action(&self, tx: &Tx, spell: &Spell) -> Outcome<Action> {
        let more =
            std::iter::once(spell.more_dice * self.levels_above(spell)).chain(std::iter::repeat(0));
        let parts = spell.damage.iter().zip(more);
        let damage = parts.map(|((count, sides, kind), more)| {
            Damage(Dice::of(count + more, *sides), kind.clone())
        });
        let mut action = Action::default();
        match &spell.save {
            None => {
                (action.hit, action.damage) =
                    (Some(attack_bonus(tx, self.by)? as i32), damage.collect())
            }
            Some(ability) => {
                let effect = spell.effect.clone().or(spell.lasts.map(|_| spell.name.clone()));
                let effect = effect.filter(|_| !spell.on_self);
                let (ability, dc) = (ability.clone(), save_dc(tx, self.by)? as i32);
                let Spell { half, lasts, repeat, .. } = *spell;
                action.save = Some(Save {
                    ability,
                    dc,
                    damage: damage.collect(),
                    half,
                    effect,
                    lasts,
                    repeat,
                });
            }
        }
        warlock::empower(tx, self, &mut action)?;
        Ok(action)
    }

    fn assail(&self, tx: &mut Tx, spell: &Spell) -> Outcome {
        let action = self.action(tx, spell)?;
        let source = Source {
            spell: Some(self.level),
            held: spell.held || self.held,
            ..Source::by(self.by)
        };
        if spell.rays == 0 {
            return attack::strike(tx, source, &action, label(self.name), &self.targets, self.odds);
        }
        let rays = match self.name {
            warlock::BLAST => warlock::beams(tx, self.by),
            _ => u32::from(spell.rays) + if spell.more_rays { self.levels_above(spell) } else { 0 },
        };
        // The targets take a ray each in turn, and none is wasted on the dead.
        for ray in 0..rays as usize {
            let mut from_here = self.targets.iter().cycle().skip(ray).take(self.targets.len());
            let Some(&target) = from_here.find(|&&id| !tx.is_dead(id)) else { break };
            attack::strike(tx, source, &action, label(self.name), &[target], self.odds)?;
        }
        Ok(())
    }

    fn bestow(&self, tx: &mut Tx, spell: &Spell, targets: &[CreatureId]) -> Outcome {
        let (above, holder) =
            (self.levels_above(spell), (spell.held || self.held).then_some(self.by));
        for &id in targets {
            if let Some(sides) = spell.heals {
                let dice = format!("{}d{sides}{:+}", 1 + above, casting_modifier(tx, self.by));
                let amount =
                    tx.roll_amount(&Dice::parse(&dice)?, Some(self.by), msg!("roll-healing"))?;
                tx.heal(id, amount)?;
            }
            if let Some((dice, each_level)) = &spell.temp_hp {
                let amount = tx.roll_amount(dice, Some(self.by), msg!("fifth-roll-temp"))?;
                harm::grant_temp_hp(tx, id, amount + each_level * i64::from(above));
            }
            let end = self.end.or(spell.lasts.map(|lasts| lasts.anchor(tx, id)));
            if end.is_some() || holder.is_some() {
                let mut affliction = Affliction { holder, ..Affliction::new(self.name, end) };
                affliction.condition.modifiers.clone_from(&spell.modifiers);
                affliction.inflict(tx, id)?;
            }
        }
        Ok(())
    }
}

/// Charisma for a warlock; for others, the best of the three that classes cast with.
fn casting_modifier(state: &State, id: CreatureId) -> i64 {
    let abilities =
        if warlock::level(state, id) > 0 { &["cha"][..] } else { &["int", "wis", "cha"] };
    abilities.iter().map(|ability| check::modifier(state, id, ability)).max().unwrap_or(0)
}

/// A warlock's own, else 8 less than the stat `spell_dc`.
pub fn attack_bonus(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    let bonus = match warlock::row(state, id) {
        Some(row) => {
            state.stat_or(id, "spell_dc", 8 + row.proficiency + casting_modifier(state, id))
        }
        None => state.need_stat(id, "spell_dc")?,
    };
    Ok(bonus.floor().clamp(-crate::limits::NUMBER, crate::limits::NUMBER) - 8)
}

pub fn save_dc(state: &State, id: CreatureId) -> Result<i64, Refusal> {
    Ok(8 + attack_bonus(state, id)?)
}
