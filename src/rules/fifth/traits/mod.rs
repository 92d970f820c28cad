//! A stat block's traits: those that are played, and the reminders of those that are not.

mod edges;
mod moments;
mod outburst;
mod reminders;
mod resistance;
mod rule;
mod survival;
#[cfg(test)]
mod tests;

pub use rule::{Given, Rule, When};

pub(super) use edges::{hunts_in_pack, resists_magic};
pub(super) use outburst::{Outburst, part_from_all};
pub(super) use resistance::{is_worth_resisting, resistance_on_offer};
pub(super) use survival::{Regrowth, hold_on, is_undying, will_rise};

use serde::{Deserialize, Serialize};

use super::check::Advantage;
use super::effects::{Effect, Rolls, Usage};
use super::hooks::{D20, Hooks, Trigger};
use super::saves::{Peril, Stake};
use super::sheet::{Action, Defence, Sheet};
use super::stat_block;
use crate::command::{Refusal, refuse};
use crate::message::{Message, msg};
use crate::rules::kit::{Card, Deed, Event, Handler, Harm, Outcome, Rules, Tone, Tx};
use crate::rules::{Ruleset, State};
use crate::world::CreatureId;

pub(super) struct Traits;

/// What a creature's traits keep from one turn to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// It has taken damage that stops its regeneration.
    is_seared: bool,
    /// Those whose last blow with it, either way, was in melee.
    near: Vec<CreatureId>,
}

/// When Tactus takes an ally to be next to a creature's target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AllyNear {
    /// When one who can act goes for the same target.
    SameTarget,
    /// Whenever one can act.
    Always,
    Never,
}

/// Each rule of the creature's, with its trait.
fn rules(state: &State, id: CreatureId) -> impl Iterator<Item = (&Action, &Rule)> {
    let traits = stat_block(state, id).traits.iter();
    traits.flat_map(|power| power.rules.iter().map(move |rule| (power, rule)))
}

fn trait_with<'a>(state: &'a State, id: CreatureId, wanted: &Rule) -> Option<&'a Action> {
    rules(state, id).find(|(_, rule)| *rule == wanted).map(|(power, _)| power)
}

impl Rules for Traits {
    fn id(&self) -> &'static str {
        "5e"
    }

    fn commands(&self) -> Vec<Handler> {
        Vec::new()
    }

    fn after(&self, tx: &mut Tx, event: &Event) -> Outcome {
        survival::after(tx, event)?;
        moments::after(tx, event)
    }

    fn card(&self, state: &State, id: CreatureId, card: &mut Card) {
        if survival::is_seared(state, id) {
            card.chips.push(Tone::Warning.chip(msg!("fifth-card-seared")));
        }
    }
}

impl Hooks for Traits {
    fn on(&self, tx: &mut Tx, trigger: Trigger) -> Outcome {
        if let Trigger::Damaged { harm, .. } = trigger {
            survival::damaged(tx, harm)?;
        }
        moments::on(tx, trigger)
    }

    fn advantage(&self, state: &State, id: CreatureId, roll: D20) -> Advantage {
        edges::certain(state, id, roll)
    }

    fn likely_advantage(&self, state: &State, by: CreatureId, target: CreatureId) -> Advantage {
        edges::likely(state, by, target)
    }

    fn hit_effects(
        &self,
        tx: &mut Tx,
        usage: &Usage,
        target: CreatureId,
        _is_melee: bool,
    ) -> Outcome<Vec<Effect>> {
        Ok(edges::extra_damage(tx, usage, target))
    }

    fn evades(&self, state: &State, id: CreatureId) -> Option<Message> {
        trait_with(state, id, &Rule::Evasion)
            .filter(|_| state.may(id, Deed::Act))
            .map(Action::label)
    }

    fn blocks_healing(&self, state: &State, id: CreatureId) -> Option<Message> {
        trait_with(state, id, &Rule::NoHealing).map(Action::label)
    }

    fn blocks_temp_hp(&self, state: &State, id: CreatureId) -> Option<Message> {
        self.blocks_healing(state, id)
    }

    fn withstands(&self, tx: &mut Tx, harm: &Harm) -> Outcome<bool> {
        survival::withstands(tx, harm)
    }

    fn clings_to_life(&self, state: &State, id: CreatureId) -> bool {
        survival::is_undying(state, id)
    }

    fn turns_failed_saves(&self, state: &State, id: CreatureId) -> bool {
        resistance::ready(state, id).is_some()
    }

    fn peril(&self, stake: &Stake) -> Option<Peril> {
        let label = (*stake == Stake::Fortitude).then(|| msg!("fifth-stake-fortitude"))?;
        Some(Peril { label, damage: None, failure: Vec::new() })
    }

    fn use_trait(&self, tx: &mut Tx, id: CreatureId, power: &Action) -> Outcome<bool> {
        resistance::resist(tx, id, power)
    }

    fn check_sheet(&self, sheet: &Sheet) -> Result<(), Refusal> {
        let others = [&sheet.actions, &sheet.reactions, &sheet.legendary, &sheet.lair];
        if let Some(power) = others.into_iter().flatten().find(|power| !power.rules.is_empty()) {
            refuse!("fifth-error-rules-of-action", name = &power.name);
        }
        for power in &sheet.traits {
            let lacks_numbers = power.rules.iter().any(|rule| match rule {
                Rule::Plays { .. } => power.effects().is_empty(),
                Rule::ExtraDamage { .. } => power.damage.is_empty(),
                _ => false,
            });
            if lacks_numbers {
                refuse!("fifth-error-trait-numbers", name = &power.name);
            }
        }
        Ok(())
    }

    fn respell_sheet(&self, ruleset: Ruleset, sheet: &mut Sheet) {
        for rule in sheet.traits.iter_mut().flat_map(|power| &mut power.rules) {
            rule.respell(ruleset);
            // What heals a creature does it no harm.
            if let Rule::Absorbs(kind) = rule {
                let immunity = Defence::from(kind.clone());
                if !sheet.immune.contains(&immunity) {
                    sheet.immune.push(immunity);
                }
            }
        }
    }
}

impl Rule {
    /// Gives it the names that a game stores for those that the GM wrote.
    fn respell(&mut self, ruleset: Ruleset) {
        let spell = |kind, name: &mut String| *name = ruleset.spelling(kind, name);
        let spell_rolls = |rolls: &mut Rolls| {
            if let Rolls::Save(stat) | Rolls::Check(stat) = rolls {
                spell("stat", stat);
            }
        };
        match self {
            Self::Reminder(when) | Self::Plays { when, .. } => match when {
                When::Takes(kind) => spell("damage", kind),
                When::Rolls(rolls) => spell_rolls(rolls),
                _ => {}
            },
            Self::Advantage { to, given } | Self::Disadvantage { to, given } => {
                to.iter_mut().for_each(spell_rolls);
                if let Given::Against(names) = given {
                    names.iter_mut().for_each(|name| spell("effect", name));
                }
            }
            Self::Regenerates { unless, .. } | Self::Fortitude { unless, .. } => {
                unless.iter_mut().for_each(|kind| spell("damage", kind))
            }
            Self::Absorbs(kind) => spell("damage", kind),
            _ => {}
        }
    }
}
