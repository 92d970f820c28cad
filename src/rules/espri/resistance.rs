//! An unwilling target's resistance, whose outcome the GM names.

use serde::{Deserialize, Serialize};

use super::spell::{self, Spell};
use crate::command::{Kind, Refusal, command, words};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Slot, Tx};
use crate::world::CreatureId;

command! {
    pub struct Resist("resist") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        spell: String = arg(Kind::Name("spell")),
        outcome: Degree = arg(Degree::KIND),
    }
}

/// How well a victim's Appel went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Degree {
    CriticalFailure,
    #[default]
    Failure,
    Bitter,
    Success,
    Critical,
}
words!(Degree {
    CriticalFailure = "critical-failure",
    Failure = "failure",
    Bitter = "bitter",
    Success = "success",
    Critical = "critical",
});

impl Degree {
    pub const ALL: [Self; 5] =
        [Self::CriticalFailure, Self::Failure, Self::Bitter, Self::Success, Self::Critical];

    pub fn label(self) -> Arg {
        Arg::term("espri-outcome", self.word())
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(resist)]
}

/// Two outcomes keep the victim's score, so that they still apply once the spell is extended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Resistance {
    CriticalFailure(i64),
    Failure,
    Bitter(i64),
    Success,
    Critical,
}

impl Resistance {
    pub fn read(
        state: &State,
        degree: Degree,
        victim: CreatureId,
        spell: &Spell,
    ) -> Result<Self, Refusal> {
        let score = || spell.design.season.score(state, victim).map(|score| score.max(0));
        Ok(match degree {
            Degree::CriticalFailure => Self::CriticalFailure(score()?),
            Degree::Failure => Self::Failure,
            Degree::Bitter => Self::Bitter(score()?),
            Degree::Success => Self::Success,
            Degree::Critical => Self::Critical,
        })
    }

    /// The Intensity that gets through, if any does.
    pub fn leaves(self, intensity: i64) -> Option<i64> {
        match self {
            Self::CriticalFailure(score) => Some(intensity + score),
            Self::Failure => Some(intensity),
            Self::Bitter(score) => Some((intensity - score).max(1).min(intensity)),
            Self::Success | Self::Critical => None,
        }
    }

    /// What it does to a spell of this Intensity, with the arithmetic.
    pub fn working(self, intensity: i64) -> Message {
        let left = self.leaves(intensity).unwrap_or(0);
        match self {
            Self::CriticalFailure(score) => {
                msg!("espri-worsened", intensity = intensity, score = score, left = left)
            }
            Self::Failure => msg!("espri-suffered", left = left),
            Self::Bitter(score) => {
                msg!("espri-lessened", intensity = intensity, score = score, left = left)
            }
            Self::Success => msg!("espri-unaware"),
            Self::Critical => msg!("espri-aware"),
        }
    }
}

/// The living targets on another side than their spell's caster who have yet to resist.
pub fn awaited(state: &State) -> impl Iterator<Item = (CreatureId, &Spell)> {
    state.all_tasks::<Spell>().flat_map(move |(slot, spell)| {
        let untried = spell.targets.iter().filter(|(_, resistance)| resistance.is_none());
        let is_unwilling =
            move |id| state.side(id) != state.side(slot.owner()) && !state.is_dead(id);
        untried.filter(move |(id, _)| is_unwilling(**id)).map(move |(&id, _)| (id, spell))
    })
}

/// Of several spells of one name: one that awaits this victim, else one that is on it.
fn find(state: &State, name: &str, victim: CreatureId) -> Result<Option<(Slot, Spell)>, Refusal> {
    Ok(spell::named(state, name)?.into_iter().min_by_key(|(_, spell)| {
        match spell.targets.get(&victim) {
            Some(None) => 0,
            Some(Some(_)) => 1,
            None => 2 + u8::from(!spell.is_open),
        }
    }))
}

fn resist(tx: &mut Tx, Resist { who, spell: name, outcome }: Resist) -> Outcome {
    for id in who {
        let Some((slot, mut spell)) = find(tx, &name, id)? else { continue };
        if !spell.is_open && !spell.targets.contains_key(&id) {
            tx.refuse_unless_waived(msg!(
                "espri-error-not-target",
                who = tx.who(id),
                spell = spell.name()
            ))?;
        }
        let resistance = Resistance::read(tx, outcome, id, &spell)?;
        let earlier = spell.targets.insert(id, Some(resistance)).flatten();
        tx.figure("difficulty", spell.difficulty());
        tx.figure("intensity", spell.intensity_on(id).unwrap_or(0));
        // A victim may not know that there was a spell, so the players are not told.
        tx.log_secret(msg!(
            "espri-log-resist",
            who = tx.who(id),
            spell = spell.name(),
            difficulty = spell.difficulty(),
            outcome = outcome.label(),
            working = resistance.working(spell.intensity())
        ));
        tx.reschedule(slot, slot.anchor, spell);
        let was_critical = earlier == Some(Resistance::Critical);
        match (was_critical, resistance == Resistance::Critical) {
            (false, true) => tx.shift_stat(id, "harmony", 1)?,
            (true, false) => take_back_harmony(tx, id)?,
            _ => {}
        }
    }
    Ok(())
}

/// The point that a critical success gave, unless it has been spent since.
fn take_back_harmony(tx: &mut Tx, id: CreatureId) -> Outcome {
    if tx.base_stat(id, "harmony").is_some_and(|harmony| harmony.floor() >= 1) {
        return tx.shift_stat(id, "harmony", -1);
    }
    tx.notice(msg!("espri-notice-harmony", who = tx.who(id)));
    Ok(())
}
