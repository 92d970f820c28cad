//! Playing the vocabulary of effects: one use of an action, a spell or a feature.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::aftermath::Aftermath;
use super::boost::{self, OpenAmount};
use super::check::{Advantage, Call};
use super::effects::{Effect, SavingThrow};
use super::harm::{RolledDamage, Source};
use super::lingering::{self, Healing};
use super::sheet::Damage;
use super::volley::Volley;
use super::{bonds, drain, follow_up, immunity, spells, strike, temp_hp};
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Outcome, Tx};
use crate::rules::shared::effect;
use crate::world::{Anchor, CreatureId, Life};

/// One use of an action, a spell or a feature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub by: CreatureId,
    pub name: String,
    pub label: Message,
    pub source: Source,
    #[serde(skip)]
    pub advantage: Advantage,
    #[serde(skip)]
    pub call: Call,
    /// When its conditions end, if the GM has said so.
    pub end: Option<Anchor>,
    /// Whether the attack roll that has hit had advantage, from whatever source.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_advantage: bool,
    /// The user's spell save DC, kept for what may outlast the user.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
}

/// What a target has just taken, after its defences. `None` if no blow has reached it alive.
pub type Taken = Option<Vec<RolledDamage>>;

impl Usage {
    pub fn new(by: CreatureId, name: &str, label: Message) -> Self {
        Self {
            by,
            name: name.to_owned(),
            label,
            source: Source::by(by),
            advantage: Advantage::default(),
            call: Call::default(),
            end: None,
            had_advantage: false,
            dc: None,
        }
    }

    /// As it is stored: without what was said of its d20.
    pub fn kept(&self) -> Self {
        Self { advantage: Advantage::default(), call: Call::default(), ..self.clone() }
    }

    /// Whether a save against it is one against magic. A magic weapon's poison is not.
    pub fn is_magic(&self) -> bool {
        self.source.spell.is_some() || self.source.magical && self.source.weaponless
    }

    pub fn apply(&self, tx: &mut Tx, effects: &[Effect], targets: &[CreatureId]) -> Outcome {
        match (effects, targets) {
            ([Effect::Attack(roll)], _) => strike::attack(tx, self, roll, targets),
            (_, &[only]) => self.apply_to(tx, effects, only, None),
            _ => self.apply_to_several(tx, effects, targets),
        }
    }

    /// On one target everything lands at once, so each effect knows what came before it.
    pub fn apply_to<'e>(
        &self,
        tx: &mut Tx,
        effects: impl IntoIterator<Item = &'e Effect>,
        target: CreatureId,
        mut taken: Taken,
    ) -> Outcome {
        let mut left: VecDeque<_> = effects.into_iter().collect();
        while let Some(effect) = left.pop_front() {
            let volley = match effect {
                Effect::If(_) => {
                    self.unfold(tx, effect, target, &mut left);
                    continue;
                }
                Effect::Damage(parts) => {
                    let parts = self.whole_blow(tx, parts, target, &mut left);
                    Volley::of(parts, self.label.clone(), self.source, vec![target])
                }
                Effect::Save(throw) if !throw.no_first_roll => {
                    self.call_for_saves(tx, throw, &[target])?.after_taking(&taken)
                }
                _ => {
                    self.play(tx, effect, &[target], &taken)?;
                    continue;
                }
            };
            let is_needed = left.iter().any(|effect| effect.reads_damage());
            taken = volley.launch_measuring(tx, is_needed)?.or(taken);
        }
        Ok(())
    }

    /// Puts the side of a branch that holds at the head of what is left.
    fn unfold<'e>(
        &self,
        tx: &Tx,
        effect: &'e Effect,
        target: CreatureId,
        left: &mut VecDeque<&'e Effect>,
    ) {
        let Effect::If(branch) = effect else { return };
        let holds = branch.when.holds(tx, self, target);
        for effect in if holds { &branch.then } else { &branch.otherwise }.iter().rev() {
            left.push_front(effect);
        }
    }

    /// Gathers the damage that follows, since one blow asks for one concentration save.
    fn whole_blow(
        &self,
        tx: &Tx,
        first: &[Damage],
        target: CreatureId,
        left: &mut VecDeque<&Effect>,
    ) -> Vec<Damage> {
        let mut parts = first.to_vec();
        while let Some(next) = left.pop_front_if(|next| next.is_only_damage()) {
            match next {
                Effect::Damage(more) => parts.extend(more.iter().cloned()),
                _ => self.unfold(tx, next, target, left),
            }
        }
        // Extra damage that names no type is of the weapon's.
        let usual = parts.first().map(|part| part.1.clone()).unwrap_or_default();
        for Damage(_, kind) in parts.iter_mut().skip(first.len()) {
            if kind.is_empty() {
                kind.clone_from(&usual);
            }
        }
        parts
    }

    /// Damage on several waits for the GM's word, and takes along the effects that hang on it.
    fn apply_to_several(&self, tx: &mut Tx, effects: &[Effect], targets: &[CreatureId]) -> Outcome {
        let mut left: VecDeque<_> = effects.iter().collect();
        while let Some(effect) = left.pop_front() {
            let volley = match effect {
                Effect::If(branch) => {
                    let (meeting, others): (Vec<_>, Vec<_>) =
                        targets.iter().partition(|&&id| branch.when.holds(tx, self, id));
                    for (effects, ids) in [(&branch.then, meeting), (&branch.otherwise, others)] {
                        if !ids.is_empty() {
                            self.apply(tx, effects, &ids)?;
                        }
                    }
                    continue;
                }
                Effect::Damage(parts) => {
                    Volley::of(parts.clone(), self.label.clone(), self.source, targets.to_vec())
                }
                Effect::Save(throw) if !throw.no_first_roll => {
                    self.call_for_saves(tx, throw, targets)?
                }
                _ => {
                    self.play(tx, effect, targets, &None)?;
                    continue;
                }
            };
            let waits = |effect: &Effect| effect.reads_damage() || matches!(effect, Effect::If(_));
            let after = left.iter().copied().filter(|effect| waits(effect)).cloned().collect();
            left.retain(|effect| !waits(effect));
            volley.followed_by(self, after).launch(tx)?;
        }
        Ok(())
    }

    /// An effect that is no blow and no branch.
    fn play(&self, tx: &mut Tx, effect: &Effect, targets: &[CreatureId], taken: &Taken) -> Outcome {
        match effect {
            Effect::Attack(roll) => strike::attack(tx, self, roll, targets),
            Effect::Heal(dice) => {
                let amount = tx.roll_amount(dice, Some(self.by), msg!("roll-healing"))?;
                boost::open_amount(tx, self.by, OpenAmount::Healing(targets.to_vec()));
                let is_magic = self.source.spell.is_some() || self.source.magical;
                let healing = if is_magic { Healing::Magical } else { Healing::Untold };
                targets.iter().try_for_each(|&id| {
                    let is_most = bonds::on(tx, id).iter().any(|bond| bond.lasting.heals_most);
                    let amount = if is_most { *dice.range().end() } else { amount };
                    lingering::heal(tx, id, amount, healing)
                })
            }
            Effect::TempHp { dice, plus, lasts } => {
                let amount = tx.roll_amount(dice, Some(self.by), msg!("fifth-roll-temp"))?;
                for &id in targets {
                    let end = self.end.or(lasts.map(|lasts| lasts.anchor(tx, self.by, id)));
                    temp_hp::grant(tx, id, amount + plus, end);
                }
                Ok(())
            }
            Effect::OwnCondition(lasting) => bonds::give(tx, self, lasting, self.by, None),
            Effect::OnUser(effects) => self.apply_to(tx, effects, self.by, None),
            Effect::FollowUp(attack) => {
                follow_up::earn(tx, self, attack, targets);
                Ok(())
            }
            Effect::Release(name) => {
                let name = tx.ruleset.spelling("effect", name);
                bonds::let_go(tx, self.by, &name, None)
            }
            Effect::Cast(spell) => spell.cast(tx, self, targets),
            Effect::Leech(leech) => drain::leech(tx, self, leech, taken),
            Effect::Reminder(_) | Effect::Note(_) => {
                effect.reminder().into_iter().for_each(|text| self.remind(tx, text, targets));
                Ok(())
            }
            _ => targets.iter().try_for_each(|&id| self.change(tx, effect, id, taken)),
        }
    }

    /// An effect that works on each target apart.
    fn change(&self, tx: &mut Tx, effect: &Effect, id: CreatureId, taken: &Taken) -> Outcome {
        let is_dead = tx.is_dead(id);
        let is_at_zero = tx.hp(id).is_some_and(|hp| hp.now <= 0);
        match effect {
            Effect::Condition(lasting) => bonds::give(tx, self, lasting, id, None),
            Effect::Cure(names) => names.iter().try_for_each(|name| {
                let name = tx.ruleset.spelling("effect", name);
                effect::end(tx, id, &name).map(drop)
            }),
            Effect::Drain(drain) if !is_dead => drain::drain(tx, self, drain, id, taken),
            Effect::Die if !is_dead && !spells::wards_off_death(tx, id)? => {
                tx.set_life(id, Life::Dead)
            }
            Effect::Save(throw) => {
                let dc = throw
                    .dc
                    .or(self.dc)
                    .map_or_else(|| spells::save_dc(tx, self.by), |dc| Ok(dc.into()))?;
                let throw = SavingThrow { dc: Some(dc as i32), ..throw.clone() };
                Aftermath::of(self.kept(), Some(throw)).reach(tx, id, false, taken.clone())
            }
            Effect::Move(movement) if !is_dead => movement.carry_out(tx, self, id),
            Effect::Dispel => spells::dispel(tx, self, id),
            Effect::Counter => spells::counter(tx, self, id),
            Effect::Drop if !is_dead => drain::drop_to_zero(tx, id),
            Effect::Stabilize if is_at_zero && (!is_dead || taken.is_some()) => {
                tx.set_life(id, Life::Unconscious)
            }
            Effect::Revive(dice) if is_dead => {
                let amount = tx.roll_amount(dice, Some(self.by), msg!("roll-healing"))?;
                drain::revive(tx, id, amount)
            }
            Effect::Stabilize | Effect::Revive(_) => {
                tx.notice(msg!(
                    "fifth-notice-nothing-on",
                    what = self.label.clone(),
                    who = tx.who(id)
                ));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Tells the GM what is theirs to play.
    pub fn remind(&self, tx: &mut Tx, text: Arg, targets: &[CreatureId]) {
        let what = match targets {
            [] => self.label.clone(),
            [only] if *only == self.by => self.label.clone(),
            _ => msg!("fifth-on", what = self.label.clone(), target = tx.who_all(targets)),
        };
        tx.notice(msg!("fifth-reminder", what = what, text = text));
    }

    fn call_for_saves(
        &self,
        tx: &mut Tx,
        throw: &SavingThrow,
        targets: &[CreatureId],
    ) -> Outcome<Volley> {
        let dc = match throw.dc.or(self.dc) {
            Some(dc) => dc,
            None => spells::save_dc(tx, self.by)? as i32,
        };
        let mut exposed = Vec::new();
        for &id in targets {
            if throw.immunity.is_some() && immunity::is_safe(tx, id, self.by, &self.name) {
                tx.log_secret(msg!(
                    "fifth-log-inured",
                    who = tx.who(id),
                    what = self.label.clone()
                ));
            } else {
                exposed.push(id);
            }
        }
        // A critical hit doubles its own dice, and not those of the poison that follows it.
        let usage = Self { source: Source { critical: false, ..self.source }, ..self.kept() };
        Ok(Volley::of_throw(usage, throw, dc, exposed))
    }
}

impl Effect {
    /// Its text, if it is one that is only shown.
    pub(super) fn reminder(&self) -> Option<Arg> {
        match self {
            Self::Reminder(text) => Some(text.as_str().into()),
            Self::Note(key) => Some(Arg::term("reminder", key)),
            _ => None,
        }
    }

    /// Whether it hangs on the damage that has just been dealt.
    pub(super) fn reads_damage(&self) -> bool {
        match self {
            Self::Drain(_) | Self::Leech(_) | Self::Stabilize => true,
            Self::If(branch) => branch.then.iter().chain(&branch.otherwise).any(Self::reads_damage),
            Self::Save(save) => save.outcomes().any(Self::reads_damage),
            _ => false,
        }
    }

    pub(super) fn is_only_damage(&self) -> bool {
        match self {
            Self::Damage(_) => true,
            Self::If(branch) => {
                branch.then.iter().chain(&branch.otherwise).all(Self::is_only_damage)
            }
            _ => false,
        }
    }
}

impl SavingThrow {
    /// All that the first roll may bring, besides damage and its condition.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = &Effect> {
        self.failure.iter().chain(&self.failure_by_5).chain(&self.success)
    }
}
