//! The seven levels of light, and what leaving the brightest does to the eyes.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::eyesight;
use crate::assets;
use crate::command::{Kind, closest, command, refuse};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{
    Ailment, Handler, Json, Mark, Outcome, Phase, Question, Ruling, Sense, Settle, Skill, Slot,
    Timed, Tx,
};
use crate::rules::shared::effect::{self, Condition};
use crate::world::{Anchor, CreatureId, MINUTE, Seconds};

/// The stat that holds the modifier to checks that rely on sight.
pub const SIGHT: &str = "sight";
/// After searing light: for some minutes, and for good.
pub const SEARED: &str = "Blind (seared)";
pub const BLIND: &str = "Blind";
/// The level that does nothing.
const HARMLESS: &str = "moderate";

pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| assets::load("hazards/light.ron"));

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub name: String,
    pub within: Option<Penalty>,
    /// The level that it counts as, for the first of these senses that a creature has.
    seen_as: Vec<(Sense, String)>,
    /// The seconds after which eyes are used to it.
    adapts_in: Option<Seconds>,
    /// What follows it, and for how many minutes.
    pub after: Option<(Penalty, Dice)>,
    /// Leaving it calls for a Vitality check.
    sears: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Penalty {
    pub effect: String,
    pub blind: bool,
    pub sight: i64,
    /// To Defense and attack rolls.
    pub combat: i64,
}

/// The light that a creature is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exposure {
    pub level: String,
    since: Seconds,
    /// The level that its senses make of it, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seen_as: Option<String>,
}

impl Exposure {
    fn seen(&self) -> &str {
        self.seen_as.as_ref().unwrap_or(&self.level)
    }
}

command! {
    pub struct SetLight("hazard light") {
        level: String = arg(Kind::Name("brightness")),
        /// With nobody named, the light is everyone's.
        who: Option<Vec<CreatureId>> = maybe(Kind::Creatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(light)]
}

fn level(name: &str) -> Option<&'static Level> {
    LEVELS.iter().find(|level| level.name == name)
}

pub fn label(level: &str) -> Arg {
    Arg::term("brightness", level)
}

/// The name of the level that the creature's senses make of this one.
fn seen_by<'a>(state: &State, id: CreatureId, level: &'a Level) -> &'a str {
    let blinds = level.within.as_ref().is_some_and(|within| within.blind);
    if state.has_sense(id, Sense::Blindsight) || blinds && state.is_immune(id, Ailment::Blindness) {
        return HARMLESS;
    }
    let sense = level.seen_as.iter().find(|&&(sense, _)| state.has_sense(id, sense));
    sense.map_or(&level.name, |(_, seen)| seen)
}

fn light(tx: &mut Tx, SetLight { level: name, who }: SetLight) -> Outcome {
    let typed = tx.ruleset.spelling("brightness", &name);
    let Some(level) = level(&typed) else {
        let names = || LEVELS.iter().map(|level| level.name.as_str());
        let choices = Arg::list(names());
        let near = closest(&typed, names());
        refuse!("error-not-a-choice", word = &typed, choices = choices, near = near)
    };
    let light = label(&level.name);
    let ids = match who {
        Some(ids) => {
            tx.log_public(msg!("hazards-log-light-on", who = tx.who_all(&ids), level = light));
            ids
        }
        None => {
            tx.log_public(msg!("hazards-log-light", level = light));
            tx.hazards.light.set(Some(level.name.clone()));
            tx.ids().collect()
        }
    };
    for &id in &ids {
        expose(tx, id, level)?;
    }
    if level.within.is_some() && !tx.base().rolls_checks() {
        tx.notice(msg!("hazards-notice-light-unrolled"));
    } else if ids.iter().any(|&id| eyesight::is_blinded(tx, id)) {
        tx.notice(msg!("hazards-notice-blind"));
    }
    Ok(())
}

/// A creature that has gained or lost a sense sees its light anew.
pub fn follow_senses(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some(exposure) = tx.hazards.exposures.get(&id) else { return Ok(()) };
    match level(&exposure.level) {
        Some(level) if !tx.is_dead(id) && seen_by(tx, id, level) != exposure.seen() => {
            expose(tx, id, level)
        }
        _ => Ok(()),
    }
}

/// One who was dead when the light changed stands in it on coming back.
pub fn come_back(tx: &mut Tx, id: CreatureId) -> Outcome {
    if tx.hazards.exposures.contains(&id) { Ok(()) } else { enter_scene(tx, id) }
}

pub fn enter_scene(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.hazards.light.as_deref().and_then(level).map_or(Ok(()), |level| expose(tx, id, level))
}

fn expose(tx: &mut Tx, id: CreatureId, light: &Level) -> Outcome {
    let seen = level(seen_by(tx, id, light)).unwrap_or(light);
    let mut since = tx.now();
    let mut is_new = true;
    match tx.hazards.exposures.get(&id).cloned() {
        Some(was) if was.seen() == seen.name => {
            since = was.since;
            is_new = false;
        }
        Some(was) => leave(tx, id, &was)?,
        None => {}
    }
    if tx.is_dead(id) {
        return Ok(());
    }
    let seen_as = (seen.name != light.name).then(|| seen.name.clone());
    tx.hazards.exposures.put(id, Exposure { level: light.name.clone(), since, seen_as });
    let Some(within) = &seen.within else { return Ok(()) };
    // Setting the same light again brings back a lasting penalty that the GM has cleared.
    let is_cleared = seen.adapts_in.is_none()
        && tx.effects_of(id).iter().all(|effect| effect.name != within.effect);
    if is_new || is_cleared { within.give(tx, id, seen.adapts_in) } else { Ok(()) }
}

fn leave(tx: &mut Tx, id: CreatureId, exposure: &Exposure) -> Outcome {
    tx.hazards.exposures.remove(&id);
    let Some(level) = level(exposure.seen()) else { return Ok(()) };
    // A penalty that wears off by itself is left to: it may be what remains of an earlier light.
    if let Some(within) = level.within.as_ref().filter(|_| level.adapts_in.is_none()) {
        effect::end(tx, id, &within.effect)?;
    }
    if tx.is_dead(id) {
        Ok(())
    } else if level.sears {
        let check = Check::new(Skill::Vitality, (tx.now() - exposure.since) / 2 - 10);
        tx.fall_due(id, SaveSight { level: level.name.clone(), check });
        effect::give(tx, id, &Condition::named(SEARED))
    } else {
        dazzle(tx, id, level, 0)
    }
}

/// Rolls what follows a level of light, which starts after `delay` seconds.
fn dazzle(tx: &mut Tx, id: CreatureId, level: &Level, delay: Seconds) -> Outcome {
    let Some((penalty, minutes)) = &level.after else { return Ok(()) };
    let length = MINUTE * tx.roll_amount(minutes, None, msg!("hazards-roll-dazzle"))?;
    if delay == 0 {
        return penalty.give(tx, id, Some(length));
    }
    tx.schedule_in(id, delay, Recovery { penalty: penalty.clone(), length });
    Ok(())
}

impl Penalty {
    /// It never shortens one that the creature already has.
    fn give(&self, tx: &mut Tx, id: CreatureId, length: Option<Seconds>) -> Outcome {
        let had = tx.effects_of(id).iter().find(|effect| effect.name == self.effect);
        let left = had.and_then(|effect| tx.left(effect.end?)).unwrap_or(0);
        let end = length.map(|length| Anchor::At(tx.now() + length.max(left)));
        let combat =
            tx.hazards.house.combat_stats().iter().map(|stat| (stat.as_str(), self.combat));
        let modifiers = combat.chain([(SIGHT, self.sight)]).filter(|&(_, by)| by != 0);
        let modifiers = modifiers.map(|(stat, by)| (stat.to_owned(), by.into())).collect();
        effect::give(tx, id, &Condition { end, modifiers, ..Condition::named(&self.effect) })
    }
}

/// The check on leaving searing light. The creature is blind until it is settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveSight {
    level: String,
    check: Check,
}

impl Settle for SaveSight {
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome {
        if !self.check.passes(tx, id, ruling.verdict.as_ref())? {
            effect::end(tx, id, SEARED)?;
            return effect::give(tx, id, &Condition::named(BLIND));
        }
        let blind_for = self.check.tn.max(0) * MINUTE;
        if blind_for == 0 {
            effect::end(tx, id, SEARED)?;
        } else {
            let end = Some(Anchor::At(tx.now() + blind_for));
            effect::give(tx, id, &Condition { end, ..Condition::named(SEARED) })?;
        }
        level(&self.level).map_or(Ok(()), |level| dazzle(tx, id, level, blind_for))
    }

    fn question(&self, state: &State, id: CreatureId) -> Question {
        self.check.question(state, id, msg!("hazards-stake-sight"))
    }

    fn json(&self, _: &State, json: &mut Json) {
        self.check.json(json);
    }

    fn dropped(&self, tx: &mut Tx, id: CreatureId) -> Outcome {
        effect::end(tx, id, SEARED).map(drop)
    }
}

/// Sight comes back, dazzled for `length` seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    penalty: Penalty,
    length: Seconds,
}

impl Timed for Recovery {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        match tx.is_dead(slot.owner()) {
            true => Ok(()),
            false => self.penalty.give(tx, slot.owner(), Some(self.length)),
        }
    }

    // The end of the blindness is marked already.
    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        None
    }
}
