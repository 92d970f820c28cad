//! Carrying out a spell that has been paid for.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::check::{Advantage, Call};
use super::effects::{Effect, Ending, Lasting, PowerSpell, Usage};
use super::harm::Source;
use super::hooks::{self, Trigger};
use super::ritual::Ritual;
use super::spells::{
    self, Casting, CastingTime, Delivery, Innate, Manner, Spell, Sustained, Targets, label,
};
use super::{attack, bonds, boost, concentration, parry, powers, targets};
use crate::command::refuse;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Deed, Outcome, Tx};
use crate::rules::shared::effect;
use crate::world::{Anchor, CreatureId, MINUTE, Seconds};

pub struct Cast<'a> {
    pub by: CreatureId,
    pub name: &'a str,
    pub spell: Cow<'static, Spell>,
    pub level: u8,
    pub targets: Vec<CreatureId>,
    /// The name of the choice that was made.
    pub way: Option<String>,
    pub advantage: Advantage,
    pub call: Call,
    /// The GM's word on how it lasts.
    pub end: Option<Anchor>,
    pub held: bool,
    pub innate: Option<Innate>,
    /// If it is not the caster's spell save DC.
    pub dc: Option<i32>,
    /// Whether it is another use of a spell that is going on.
    pub is_again: bool,
    /// Whether a caster with no DC leaves the spell to the GM, and is not asked for one.
    pub may_lack_dc: bool,
}

/// A spell that takes effect when its ritual ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RitualSpell {
    level: u8,
    targets: Vec<CreatureId>,
    lasts: Option<Seconds>,
    held: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    way: Option<String>,
}

impl<'a> Cast<'a> {
    /// At the spell's own level.
    pub fn of(state: &State, by: CreatureId, name: &'a str, targets: Vec<CreatureId>) -> Self {
        let spell = spells::definition(state, by, name);
        Self {
            by,
            name,
            level: spell.level,
            spell,
            targets,
            way: None,
            advantage: Advantage::default(),
            call: Call::default(),
            end: None,
            held: false,
            innate: None,
            dc: None,
            is_again: false,
            may_lack_dc: false,
        }
    }

    pub fn carry_out(mut self, tx: &mut Tx) -> Outcome {
        let is_bonus = self.innate.as_ref().is_some_and(|innate| innate.bonus);
        let time = if is_bonus { CastingTime::BonusAction } else { self.spell.time };
        self.dc = self.dc.or(self.innate.as_ref().and_then(|innate| innate.dc));
        match time {
            CastingTime::Reaction => powers::spend_reaction(tx, self.by)?,
            _ => tx.permit(self.by, Deed::Act)?,
        }
        self.begin(tx)?;
        if matches!(time, CastingTime::Action | CastingTime::Minutes(_)) {
            attack::count_action(tx, self.by, self.name)?;
        } else if time == CastingTime::BonusAction {
            attack::count_bonus_action(tx, self.by)?;
        }
        if let CastingTime::Minutes(minutes) = time
            && tx.fight.is_some()
        {
            let length = Arg::Span(i64::from(minutes) * MINUTE);
            tx.notice(msg!("fifth-notice-spell-slow", what = label(self.name), length = length));
        }
        let by = self.by;
        self.take_effect(tx)?;
        if time == CastingTime::Reaction { parry::answered(tx, by) } else { Ok(()) }
    }

    /// As part of a power, which has taken the action and the use.
    fn within_power(mut self, tx: &mut Tx) -> Outcome {
        if self.targets.is_empty() && !self.spell.is_hostile() {
            self.targets.push(self.by);
        }
        self.begin(tx)?;
        self.take_effect(tx)
    }

    /// It takes no slot, and none of the caster's turn unless the caster must aim it.
    pub fn use_again(mut self, tx: &mut Tx) -> Outcome {
        let what = label(self.name);
        let going = spells::sustained(tx, self.by).find(|going| going.name == self.name).cloned();
        let Some(going) = going.filter(|_| self.spell.can_be_used_again()) else {
            refuse!("fifth-error-not-again", who = tx.who(self.by), what = what);
        };
        if self.targets.is_empty() {
            refuse!("error-needs-word", word = "on");
        }
        self.is_again = true;
        self.level = going.level;
        self.dc = going.dc;
        self.way = self.way.or(going.way);
        if self.spell.again_is_action {
            tx.permit(self.by, Deed::Act)?;
            attack::count_action(tx, self.by, self.name)?;
        } else {
            attack::count_bonus_action(tx, self.by)?;
        }
        self.choose_targets(tx)?;
        self.take_effect(tx)
    }

    /// Ten minutes in place of a slot. They take concentration, as any long casting does.
    pub fn start_ritual(mut self, tx: &mut Tx, lasts: Option<Seconds>) -> Outcome {
        tx.permit(self.by, Deed::Act)?;
        self.begin(tx)?;
        concentration::lose(tx, self.by)?;
        let Self { level, targets, held, way, .. } = self;
        let spell = RitualSpell { level, targets, lasts, held, way };
        let ritual = Ritual { spell: Some(spell), ..Ritual::new(self.name, label(self.name)) };
        ritual.start(tx, self.by, 10 * MINUTE)
    }

    fn begin(&mut self, tx: &mut Tx) -> Outcome {
        hooks::trigger(tx, Trigger::Acts(self.by))?;
        boost::close(tx, self.by);
        if self.level < self.spell.level {
            let what = label(self.name);
            let level = i64::from(self.spell.level);
            tx.refuse_unless_waived(msg!("fifth-error-below-level", what = what, level = level))?;
        }
        self.choose_targets(tx)
    }

    /// Refuses the targets that the spell does not take.
    fn choose_targets(&mut self, tx: &mut Tx) -> Outcome {
        let what = label(self.name);
        self.targets = self.spell.living_or_dead(tx, &self.targets, &what)?;
        self.targets = targets::within_reach(tx, Some(self.by), &self.targets)?;
        let manner = self.manner(tx);
        if self.spell.targets_for(&manner) == Targets::Caster {
            targets::expect_self(tx, self.by, &self.targets, &what)?;
        }
        let effects = self.effects(tx)?;
        if let Some(most) = self.spell.most_targets(&manner, &effects) {
            targets::expect_at_most(tx, &self.targets, most, &what)?;
        }
        let takes_humanoids = self.spell.only.iter().any(|kind| kind == "humanoid");
        for &id in &self.targets {
            // A hero is a humanoid unless it is marked as something else.
            let is_hero = tx.is_party(id) && !targets::is_of_other_type(tx, id, &self.spell.only);
            if !(takes_humanoids && is_hero) {
                targets::expect_type(tx, id, &self.spell.only, &what)?;
            }
        }
        let is_attack = effects.iter().any(|effect| matches!(effect, Effect::Attack(_)));
        self.advantage.expect_use(tx, is_attack && !self.targets.is_empty(), &what);
        Ok(())
    }

    fn manner(&self, state: &State) -> Manner<'_> {
        let plain = spells::manner(state, self.by, self.level);
        let way = self.spell.choices.iter().find(|way| self.way.as_ref() == Some(&way.name));
        Manner { way, dc: self.dc.or(plain.dc), is_again: self.is_again, ..plain }
    }

    fn take_effect(mut self, tx: &mut Tx) -> Outcome {
        let Self { by, level, .. } = self;
        self.announce(tx);
        let held = self.spell.is_held_at(level) || self.held;
        if held && !self.is_again {
            concentration::lose(tx, by)?;
        }
        let mut effects = self.effects(tx)?;
        let is_timed = self.held || self.end.is_some();
        let lacks_dc = self.may_lack_dc && self.manner(tx).dc.is_none() && needs_dc(&effects);
        if lacks_dc {
            tx.notice(msg!("fifth-notice-no-dc", who = tx.who(by), what = label(self.name)));
            effects = Vec::from_iter(is_timed.then(|| Effect::Condition(Lasting::default())));
        }
        let usage = Usage {
            source: Source { spell: Some(level), held, ..Source::by(by) },
            advantage: self.advantage,
            call: self.call.clone(),
            end: self.end,
            ..Usage::new(by, self.name, label(self.name))
        };
        let is_spent = self.spell.spent_by_use && !self.targets.is_empty();
        let is_sustained = self.spell.is_sustained() && !self.is_again;
        let is_marked = is_sustained && !self.spell.is_on_caster() && !is_spent;
        if is_marked {
            let mark = Lasting { lasts: self.spell.lasts_at(level), ..Lasting::default() };
            usage.apply(tx, &[Effect::OwnCondition(mark)], &[by])?;
        } else if self.targets.is_empty() {
            if is_timed && self.spell.is_hostile() {
                effects = vec![Effect::OwnCondition(Lasting::default())];
            }
            if is_timed || self.spell.is_on_caster() {
                self.targets.push(by);
            }
        }
        if is_sustained && self.spell.is_on_caster() && !self.targets.contains(&by) {
            self.targets.push(by);
        }
        self.say_what_is_left(tx, &effects, is_marked);
        self.spare_the_unaffected(tx);
        if self.targets.iter().any(|&id| tx.are_hostile(by, id)) {
            bonds::end_on(tx, by, Ending::Assails)?;
        }
        if let Some(&first) = self.targets.first() {
            if effects.iter().any(Effect::is_hostile) && tx.are_hostile(by, first) {
                tx.fifth.targets.put(by, first);
            }
            let delivery = Delivery { spell: &self.spell, manner: self.manner(tx), usage, effects };
            delivery.reach(tx, &self.targets)?;
        }
        if is_sustained {
            let name = self.name.to_owned();
            spells::sustain(tx, by, Sustained { name, level, way: self.way, dc: self.dc });
        } else if is_spent && self.is_again {
            effect::end(tx, by, self.name)?;
        }
        Ok(())
    }

    fn announce(&self, tx: &mut Tx) {
        let who = tx.who(self.by);
        let spell = label(self.name);
        tx.figure("level", self.level);
        if self.is_again {
            return tx.log_public(msg!("fifth-log-cast-again", who = who, spell = spell));
        }
        let level = i64::from(self.level);
        tx.log_public(msg!("fifth-log-cast", who = who, spell = spell, level = level));
        // The spell in the air stays the one that this is to stop.
        if self.spell.effects.contains(&Effect::Counter) {
            return;
        }
        let name = self.name.to_owned();
        let leaves_one_hp = self.spell.leaves_one_hp;
        let casting = Casting { name, leaves_one_hp, ..Casting::new(self.by, self.level) };
        tx.fifth.moment.edit().casting = Some(casting);
    }

    fn say_what_is_left(&self, tx: &mut Tx, effects: &[Effect], is_marked: bool) {
        let what = label(self.name);
        let reminder = self.spell.reminder().filter(|_| !self.is_again);
        let remark =
            self.innate.as_ref().map(|innate| &innate.text).filter(|text| !text.is_empty());
        let is_unknown = self.spell.name.is_empty();
        let is_unaimed = self.targets.is_empty() && !is_marked;
        if is_unaimed && !effects.is_empty() || effects.is_empty() && reminder.is_none() {
            tx.log_secret(msg!("fifth-log-left-to-gm", what = what.clone()));
        } else if is_unknown {
            tx.log_secret(msg!("fifth-log-rest-left-to-gm", what = what.clone()));
        }
        for note in reminder.into_iter().chain(remark.map(Arg::from)) {
            tx.log_secret(msg!("fifth-log-spell-note", what = what.clone(), note = note));
        }
        let is_open = self.way.is_none() && self.spell.targets != Targets::ByLot;
        if is_open && !self.spell.choices.is_empty() && !is_unaimed {
            let ways = Arg::list(self.spell.choices.iter().map(|way| way.label()));
            let is_first = self.spell.effects.is_empty();
            tx.log_secret(msg!("fifth-log-spell-ways", ways = ways, first = is_first));
        }
    }

    fn spare_the_unaffected(&mut self, tx: &mut Tx) {
        let class = hooks::spellcasting(tx, self.by);
        if class.is_some_and(|class| class.affects_all(tx, self.by, self.name)) {
            return;
        }
        for id in std::mem::take(&mut self.targets) {
            match self.spell.obstacle(tx, id) {
                Some(kind) => tx.notice(msg!(
                    "fifth-notice-unaffected",
                    what = label(self.name),
                    who = tx.who(id),
                    kind = kind
                )),
                None => self.targets.push(id),
            }
        }
    }

    /// What the spell does at this level, in this caster's hands.
    pub fn effects(&self, state: &State) -> Outcome<Vec<Effect>> {
        let mut effects = self.spell.effects_for(&self.manner(state));
        let mut has_condition = self.spell.is_sustained();
        for effect in &effects {
            effect.walk(&mut |inner| has_condition |= inner.lasting().is_some());
        }
        if (self.held || self.end.is_some()) && !has_condition {
            let tracked =
                if self.spell.is_hostile() { Effect::OwnCondition } else { Effect::Condition };
            effects.push(tracked(Lasting::default()));
        }
        if let Some(class) = hooks::spellcasting(state, self.by) {
            class.empower(state, self, &mut effects)?;
        }
        Ok(effects)
    }
}

fn needs_dc(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| match effect {
        Effect::Attack(roll) => roll.bonus.is_none(),
        Effect::Save(save) => save.dc.is_none(),
        _ => effect.lists().into_iter().any(needs_dc),
    })
}

impl PowerSpell {
    pub(super) fn is_hostile(&self) -> bool {
        spells::spell(&self.spell).is_none_or(Spell::is_hostile)
    }

    pub(super) fn needs_target(&self) -> bool {
        spells::spell(&self.spell).is_none_or(|spell| !spell.is_on_caster())
    }

    pub(super) fn cast(&self, tx: &mut Tx, usage: &Usage, targets: &[CreatureId]) -> Outcome {
        let name = spells::look_up(tx, usage.by, &self.spell)?;
        let mut cast = Cast::of(tx, usage.by, &name, targets.to_vec());
        cast.level = self.level.unwrap_or(cast.level);
        cast.dc = self.dc;
        cast.advantage = usage.advantage;
        cast.call = usage.call.clone();
        cast.within_power(tx)
    }
}

impl RitualSpell {
    pub fn take_effect(&self, tx: &mut Tx, by: CreatureId, name: &str) -> Outcome {
        let mut cast = Cast::of(tx, by, name, self.targets.clone());
        cast.level = self.level;
        cast.targets.retain(|&id| !tx.is_dead(id));
        let has_lost_its_targets = cast.targets.is_empty() && !self.targets.is_empty();
        // The clock cannot wait for the DC that an attack or a save might ask for.
        if has_lost_its_targets || needs_dc(cast.spell.usual_effects()) {
            tx.log_secret(msg!("fifth-log-left-to-gm", what = label(name)));
            return Ok(());
        }
        cast.end = self.lasts.map(|lasts| Anchor::At(tx.now() + lasts));
        cast.held = self.held;
        cast.way.clone_from(&self.way);
        cast.take_effect(tx)
    }
}
