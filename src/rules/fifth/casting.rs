//! Carrying out a spell that has been paid for.

use serde::{Deserialize, Serialize};

use super::check::Advantage;
use super::effects::{Effect, Lasting, Usage};
use super::harm::Source;
use super::hooks::{self, Trigger};
use super::ritual::Ritual;
use super::spells::{self, Casting, Spell, Targets, label};
use super::{attack, boost, concentration, conditions, has_flag, targets};
use crate::dice::Dice;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Outcome, Tx};
use crate::world::{Anchor, CreatureId, MINUTE, Seconds};

pub struct Cast<'a> {
    pub by: CreatureId,
    pub name: &'a str,
    pub level: u8,
    pub targets: Vec<CreatureId>,
    pub advantage: Advantage,
    /// The GM's word on how it lasts.
    pub end: Option<Anchor>,
    pub held: bool,
}

/// A spell that takes effect when its ritual ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RitualSpell {
    level: u8,
    targets: Vec<CreatureId>,
    lasts: Option<Seconds>,
    held: bool,
}

impl<'a> Cast<'a> {
    pub fn new(by: CreatureId, name: &'a str, level: u8, targets: Vec<CreatureId>) -> Self {
        Self { by, name, level, targets, advantage: Advantage::default(), end: None, held: false }
    }

    pub fn carry_out(mut self, tx: &mut Tx) -> Outcome {
        self.begin(tx)?;
        attack::count_action(tx, self.by, self.name);
        self.take_effect(tx)
    }

    /// Ten minutes in place of a slot. They take concentration, as any long casting does.
    pub fn start_ritual(mut self, tx: &mut Tx, lasts: Option<Seconds>) -> Outcome {
        self.begin(tx)?;
        concentration::lose(tx, self.by)?;
        let spell =
            RitualSpell { level: self.level, targets: self.targets, lasts, held: self.held };
        let ritual = Ritual { spell: Some(spell), ..Ritual::new(self.name, label(self.name)) };
        ritual.start(tx, self.by, 10 * MINUTE)
    }

    fn spell(&self) -> &'static Spell {
        spells::spell(self.name).unwrap_or(&spells::UNKNOWN)
    }

    /// Refuses what the caster cannot do, and targets that the spell does not take.
    fn begin(&mut self, tx: &mut Tx) -> Outcome {
        let spell = self.spell();
        let what = label(self.name);
        tx.permit(self.by, Deed::Act)?;
        hooks::trigger(tx, Trigger::Acts(self.by))?;
        boost::close(tx, self.by);
        if self.level < spell.level {
            let level = i64::from(spell.level);
            tx.refuse_unless_waived(msg!(
                "fifth-error-below-level",
                what = what.clone(),
                level = level
            ))?;
        }
        self.targets = targets::within_reach(tx, &self.targets)?;
        if spell.targets == Targets::Caster {
            targets::expect_self(tx, self.by, &self.targets, &what)?;
        }
        let effects = self.effects(tx)?;
        if let Some(most) = spell.most_targets(self.level, &effects) {
            targets::expect_at_most(tx, &self.targets, most, &what)?;
        }
        for &id in &self.targets {
            targets::expect_type(tx, id, &spell.only, &what)?;
        }
        self.advantage.expect_use(tx, spell.is_attack() && !self.targets.is_empty(), &what);
        Ok(())
    }

    fn take_effect(mut self, tx: &mut Tx) -> Outcome {
        let Self { by, level, .. } = self;
        let spell = self.spell();
        tx.log_public(msg!(
            "fifth-log-cast",
            who = tx.who(by),
            spell = label(self.name),
            level = i64::from(level)
        ));
        tx.figure("level", level);
        tx.fifth.moment.edit().casting = Some(Casting::new(by, level));
        let held = spell.held || self.held;
        if held {
            concentration::lose(tx, by)?;
        }
        let mut effects = self.effects(tx)?;
        if self.targets.is_empty() {
            let is_timed = self.held || self.end.is_some();
            if is_timed && spell.is_hostile() {
                effects = vec![Effect::OwnCondition(Lasting::default())];
            }
            if is_timed || spell.is_on_caster() {
                self.targets.push(by);
            }
        }
        self.say_what_is_left(tx, &effects);
        self.spare_the_unaffected(tx);
        let Some(&first) = self.targets.first() else { return Ok(()) };
        let usage = Usage {
            source: Source { spell: Some(level), held, ..Source::by(by) },
            advantage: self.advantage,
            end: self.end,
            ..Usage::new(by, self.name, label(self.name))
        };
        if effects.iter().any(Effect::is_hostile) {
            tx.fifth.targets.put(by, first);
            return usage.apply(tx, &effects, &self.targets);
        }
        self.targets.iter().try_for_each(|&id| usage.apply(tx, &effects, &[id]))
    }

    fn say_what_is_left(&self, tx: &mut Tx, effects: &[Effect]) {
        let is_only_named = |lasting: &Lasting| {
            conditions::known(lasting.name.as_deref().unwrap_or(self.name)).is_none()
        };
        if self.targets.is_empty() || effects.is_empty() {
            tx.log_secret(msg!("fifth-log-left-to-gm", what = label(self.name)));
        } else if effects.iter().filter_map(Effect::lasting).any(is_only_named) {
            tx.log_secret(msg!("fifth-log-rest-left-to-gm", what = label(self.name)));
        }
    }

    fn spare_the_unaffected(&mut self, tx: &mut Tx) {
        let class = hooks::spellcasting(tx, self.by);
        if class.is_some_and(|class| class.affects_all(tx, self.by, self.name)) {
            return;
        }
        for id in std::mem::take(&mut self.targets) {
            match self.spell().spares.iter().find(|kind| has_flag(tx, id, kind)) {
                Some(kind) => tx.notice(msg!(
                    "fifth-notice-unaffected",
                    what = label(self.name),
                    who = tx.who(id),
                    kind = Arg::term("stat", kind)
                )),
                None => self.targets.push(id),
            }
        }
    }

    /// What the spell does at this level, in this caster's hands.
    fn effects(&self, state: &State) -> Outcome<Vec<Effect>> {
        let spell = self.spell();
        let mut effects = spell.effects_at(self.level);
        for effect in &mut effects {
            if let Effect::Heal(dice) = effect {
                *dice =
                    Dice::parse(&format!("{dice}{:+}", spells::casting_modifier(state, self.by)))?;
            }
        }
        let has_condition = effects.iter().any(|effect| effect.lasting().is_some());
        if (self.held || self.end.is_some()) && !has_condition {
            let tracked = if spell.is_hostile() { Effect::OwnCondition } else { Effect::Condition };
            effects.push(tracked(Lasting::default()));
        }
        if let Some(class) = hooks::spellcasting(state, self.by) {
            class.empower(state, self, &mut effects)?;
        }
        Ok(effects)
    }
}

impl RitualSpell {
    pub fn take_effect(&self, tx: &mut Tx, by: CreatureId, name: &str) -> Outcome {
        let mut cast = Cast::new(by, name, self.level, self.targets.clone());
        cast.targets.retain(|&id| !tx.is_dead(id));
        let has_lost_its_targets = cast.targets.is_empty() && !self.targets.is_empty();
        // The clock cannot wait for the DC that an attack or a save might ask for.
        if has_lost_its_targets || cast.spell().is_hostile() {
            tx.log_secret(msg!("fifth-log-left-to-gm", what = label(name)));
            return Ok(());
        }
        cast.end = self.lasts.map(|lasts| Anchor::At(tx.now() + lasts));
        cast.held = self.held;
        cast.take_effect(tx)
    }
}
