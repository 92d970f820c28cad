//! How a spell reaches its targets: whom it passes over, and what share each takes.

use super::definition::{Spell, Targets};
use super::scaling::{Manner, amount_of, each_effect};
use crate::command::{refuse, same_name};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::fifth::effects::{Effect, Usage};
use crate::rules::fifth::lingering::{self, Healing};
use crate::rules::fifth::{conditions, has_flag};
use crate::rules::kit::{Outcome, Tx};
use crate::world::{Anchor, CreatureId};

impl Spell {
    /// Those of the named that it can be aimed at: the living, or for a few spells the dead.
    pub fn living_or_dead(
        &self,
        tx: &mut Tx,
        named: &[CreatureId],
        what: &Message,
    ) -> Outcome<Vec<CreatureId>> {
        let (dead, living): (Vec<_>, Vec<_>) = named.iter().partition(|&&id| tx.is_dead(id));
        let Some(within) = self.dead_within else {
            return match dead[..] {
                // A corpse that is kept or spoken to bears nothing.
                _ if self.targets == Targets::Place && !self.can_be_used_again() => Ok(living),
                [only] if living.is_empty() => refuse!("error-dead", who = tx.who(only)),
                [_, _, ..] if living.is_empty() => {
                    refuse!("error-all-dead", name = tx.who_all(&dead))
                }
                _ => Ok(living),
            };
        };
        if !living.is_empty() {
            tx.notice(msg!(
                "fifth-notice-not-dead",
                who = tx.who_all(&living),
                what = what.clone()
            ));
        }
        for &id in &dead {
            let since = tx.health.get(&id).map_or(tx.now(), |health| health.since);
            let Anchor::At(end) = within.anchor(tx, id, id) else { continue };
            let most = end - tx.now();
            if tx.now() - since > most {
                let cause = msg!("fifth-error-long-dead", who = tx.who(id), most = Arg::Span(most));
                tx.refuse_unless_waived(cause)?;
            }
        }
        Ok(dead)
    }

    /// What keeps it from having any effect on this creature.
    pub fn obstacle(&self, state: &State, id: CreatureId) -> Option<Arg> {
        if let Some(kind) = self.spares.iter().find(|kind| has_flag(state, id, kind)) {
            return Some(Arg::term("stat", kind));
        }
        if let Some(name) = self.stopped_by.iter().find(|name| bears(state, id, name)) {
            return Some(Arg::term("effect", name));
        }
        let immunity =
            self.immunity.as_deref().filter(|name| conditions::is_immune(state, id, name));
        if let Some(name) = immunity {
            return Some(msg!("fifth-spell-immune", name = Arg::term("effect", name)).into());
        }
        let (lowest, highest) = self.intelligence?;
        let score = state.stat(id, "int")?.floor();
        let is_outside = score < lowest.into() || score > highest.into();
        is_outside.then(|| msg!("card-stat", name = Arg::term("stat", "int"), value = score).into())
    }
}

/// One who is down is unconscious, though it bears no such effect.
fn bears(state: &State, id: CreatureId, name: &str) -> bool {
    conditions::bears(state, id, name) || same_name(name, "Unconscious") && !state.is_up(id)
}

/// A spell on its way.
pub struct Delivery<'a> {
    pub spell: &'a Spell,
    pub manner: Manner<'a>,
    pub usage: Usage,
    pub effects: Vec<Effect>,
}

impl Delivery<'_> {
    pub fn reach(&self, tx: &mut Tx, targets: &[CreatureId]) -> Outcome {
        match self.spell.targets_for(&self.manner) {
            Targets::Darts(darts) => self.share_darts(tx, targets, darts),
            Targets::Weakest(dice) => self.take_the_weakest(tx, targets, &dice),
            Targets::Sharing(hp) => self.share_healing(tx, targets, hp.into()),
            Targets::ByLot if self.manner.way.is_none() => self.draw_lots(tx, targets),
            _ => self.reach_all(tx, targets),
        }
    }

    fn reach_all(&self, tx: &mut Tx, targets: &[CreatureId]) -> Outcome {
        let mut others = Vec::new();
        for &id in targets {
            if self.spell.willing && !tx.are_hostile(self.usage.by, id) {
                self.usage.apply(tx, &unresisted(&self.effects), &[id])?;
            } else if self.spell.maximised_on.iter().any(|kind| has_flag(tx, id, kind)) {
                self.usage.apply(tx, &maximised(&self.effects), &[id])?;
            } else {
                others.push(id);
            }
        }
        if others.is_empty() { Ok(()) } else { self.usage.apply(tx, &self.effects, &others) }
    }

    /// The darts that one creature takes strike together, as one blow.
    fn share_darts(&self, tx: &mut Tx, targets: &[CreatureId], darts: u32) -> Outcome {
        let count = targets.len() as u32;
        for (place, &id) in (0..darts).zip(targets) {
            let share = darts / count + u32::from(place < darts % count);
            let mut effects = self.effects.clone();
            for dice in effects.iter_mut().filter_map(amount_of) {
                *dice = times(dice, share);
            }
            self.usage.apply(tx, &effects, &[id])?;
        }
        Ok(())
    }

    fn take_the_weakest(&self, tx: &mut Tx, targets: &[CreatureId], dice: &Dice) -> Outcome {
        let mut by_hp = Vec::new();
        for &id in targets {
            by_hp.push((tx.need_hp(id)?.now, id));
        }
        by_hp.sort_by_key(|&(hp, _)| hp);
        let purpose = msg!("fifth-spell-reach", what = self.usage.label.clone());
        let mut left = tx.roll_amount(dice, Some(self.usage.by), purpose)?;
        for (hp, id) in by_hp {
            if hp > left {
                tx.log_secret(msg!(
                    "fifth-log-spell-short",
                    who = tx.who(id),
                    hp = hp,
                    left = left
                ));
                continue;
            }
            left -= hp;
            self.usage.apply(tx, &self.effects, &[id])?;
        }
        Ok(())
    }

    fn share_healing(&self, tx: &mut Tx, targets: &[CreatureId], mut left: i64) -> Outcome {
        for &id in targets {
            let hp = tx.need_hp(id)?;
            let share = left.min(hp.max - hp.now);
            left -= share;
            lingering::heal(tx, id, share, Healing::Magical)?;
        }
        self.usage.apply(tx, &self.effects, targets)
    }

    fn draw_lots(&self, tx: &mut Tx, targets: &[CreatureId]) -> Outcome {
        let ways = &self.spell.choices;
        let sides = ways.len() as u32;
        for &id in targets {
            let purpose = msg!("fifth-on", what = self.usage.label.clone(), target = tx.who(id));
            let mut faces = vec![self.draw(tx, sides + 1, &purpose)?];
            if faces[0] > ways.len() {
                // To roll the spare face again until it goes is to roll a die without it.
                faces = vec![self.draw(tx, sides, &purpose)?, self.draw(tx, sides, &purpose)?];
            }
            for way in faces.into_iter().filter_map(|face| ways.get(face - 1)) {
                tx.log_public(msg!("fifth-roll-of", who = tx.who(id), what = way.label()));
                let effects = self.spell.effects_for(&Manner { way: Some(way), ..self.manner });
                self.usage.apply(tx, &effects, &[id])?;
            }
        }
        Ok(())
    }

    fn draw(&self, tx: &mut Tx, sides: u32, purpose: &Message) -> Outcome<usize> {
        let face = tx.roll_amount(&Dice::of(1, sides), Some(self.usage.by), purpose.clone())?;
        Ok(face.max(1) as usize)
    }
}

/// `3d4+3` for three times `1d4+1`.
fn times(dice: &Dice, count: u32) -> Dice {
    let least = *dice.range().start();
    let own_dice = dice.doubled().range().start() - least;
    let more = count - 1;
    dice.with_more_dice(own_dice.max(0) as u32 * more).plus((least - own_dice) * i64::from(more))
}

/// As if each save had failed.
fn unresisted(effects: &[Effect]) -> Vec<Effect> {
    let mut plain = Vec::new();
    for effect in effects {
        let Effect::Save(save) = effect else {
            plain.push(effect.clone());
            continue;
        };
        if !save.damage.is_empty() {
            plain.push(Effect::Damage(save.damage.clone()));
        }
        plain.extend(save.condition.clone().map(Effect::Condition));
        plain.extend(save.failure.iter().cloned());
    }
    plain
}

fn maximised(effects: &[Effect]) -> Vec<Effect> {
    let mut effects = effects.to_vec();
    each_effect(&mut effects, &mut |effect| {
        if let Some(dice) = amount_of(effect)
            && let Ok(most) = Dice::parse(&dice.range().end().to_string())
        {
            *dice = most;
        }
    });
    effects
}
