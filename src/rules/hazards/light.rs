//! The seven levels of light, and what leaving the brightest does to the eyes.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::check::{Check, Skill};
use crate::assets;
use crate::command::{Kind, closest, command, refuse, same_name};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{
    Handler, Json, Mark, Outcome, Phase, Question, Ruling, Settle, Slot, Timed, Tx,
};
use crate::rules::shared::effect::{self, Condition};
use crate::world::{Anchor, CreatureId, MINUTE, Seconds};

/// The stat that holds the modifier to checks that rely on sight.
pub const SIGHT: &str = "sight";
/// After searing light: for some minutes, and for good.
const SEARED: &str = "Blind (seared)";
const BLIND: &str = "Blind";

pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| assets::load("hazards/light.ron"));

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub name: String,
    pub within: Option<Penalty>,
    /// The seconds after which eyes are used to it.
    adapts_in: Option<Seconds>,
    /// What follows it, and for how many minutes.
    after: Option<(Penalty, Dice)>,
    /// Leaving it calls for a Vitality check.
    sears: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Penalty {
    effect: String,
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

pub fn is_blind(state: &State, id: CreatureId) -> bool {
    let blinding = LEVELS.iter().flat_map(|level| &level.within).filter(|within| within.blind);
    let mut names = blinding.map(|within| within.effect.as_str()).chain([SEARED, BLIND]);
    names.any(|name| state.effects_of(id).iter().any(|effect| same_name(&effect.name, name)))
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
    ids.into_iter().try_for_each(|id| expose(tx, id, level))
}

pub fn enter_scene(tx: &mut Tx, id: CreatureId) -> Outcome {
    tx.hazards.light.as_deref().and_then(level).map_or(Ok(()), |level| expose(tx, id, level))
}

fn expose(tx: &mut Tx, id: CreatureId, level: &Level) -> Outcome {
    match tx.hazards.exposures.get(&id).cloned() {
        Some(was) if was.level == level.name => return Ok(()),
        Some(was) => leave(tx, id, &was)?,
        None => {}
    }
    if !tx.is_dead(id) {
        let exposure = Exposure { level: level.name.clone(), since: tx.now() };
        tx.hazards.exposures.put(id, exposure);
        level.within.iter().try_for_each(|within| within.give(tx, id, level.adapts_in))?;
    }
    Ok(())
}

fn leave(tx: &mut Tx, id: CreatureId, exposure: &Exposure) -> Outcome {
    tx.hazards.exposures.remove(&id);
    let Some(level) = level(&exposure.level) else { return Ok(()) };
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
