//! One thing that a creature could do, with the targets that make the most of it.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::aims::{allies, area_size, enemies};
use super::worth::{self, Scales, can_be_weighed};
use crate::command::Command;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::fifth::attack::{self, Attack};
use crate::rules::fifth::check::{self, RollWords};
use crate::rules::fifth::effects::{Effect, Occasion, PowerSpell};
use crate::rules::fifth::first_aid::{self, Tend};
use crate::rules::fifth::harm::Source;
use crate::rules::fifth::lair::LairAction;
use crate::rules::fifth::powers::{Legendary, OutOfTurn};
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::spells::{self, Manner, Price, Ready, Spell, Targets};
use crate::rules::fifth::{concentration, criteria, immunity, stat_block};
use crate::world::CreatureId;

/// What is counted must be this much better than what is free.
const THRIFT: f64 = 1.2;

#[allow(clippy::large_enum_variant, reason = "a box would cost every option an allocation")]
pub enum Deed<'a> {
    Action(Cow<'a, Action>),
    Spell(Ready<'a>),
    /// The legendary action, then the one that it carries out.
    Legendary(&'a Action, &'a Action),
    Lair(&'a Action),
    FirstAid,
}

pub struct Plan<'a> {
    pub who: CreatureId,
    pub deed: Deed<'a>,
    pub targets: Vec<CreatureId>,
    pub worth: f64,
    /// How many more strokes its Multiattack has.
    pub strokes_left: usize,
}

/// The one that is worth the most, if any is worth anything. Of equals, the first.
pub fn best<'a>(plans: impl IntoIterator<Item = Plan<'a>>) -> Option<Plan<'a>> {
    let useful = plans.into_iter().filter(|plan| plan.worth > 0.0);
    useful.reduce(|best, other| if other.worth > best.worth { other } else { best })
}

impl Plan<'_> {
    pub fn label(&self) -> Message {
        match &self.deed {
            Deed::Action(action) => action.label(),
            Deed::Spell(ready) => spells::label(ready.name),
            Deed::Legendary(power, _) | Deed::Lair(power) => power.label(),
            Deed::FirstAid => msg!("verb-tend"),
        }
    }

    /// What conditions and stance give its attack roll, if it has one.
    pub fn words(&self, state: &State) -> RollWords {
        let of_action = |action: &Action| action.hit.map(|_| action.ranged);
        let is_ranged = match &self.deed {
            Deed::Action(action) => of_action(action),
            Deed::Legendary(_, action) => of_action(action),
            Deed::Spell(ready) => match ready.spell.and_then(|spell| spell.usual_effects().first())
            {
                Some(Effect::Attack(roll)) if ready.price != Price::Again => Some(roll.ranged),
                _ => None,
            },
            Deed::Lair(_) | Deed::FirstAid => None,
        };
        match is_ranged.zip(self.targets.first()) {
            Some((is_ranged, &target)) => {
                attack::suggested_words(state, self.who, target, is_ranged)
            }
            None => RollWords::default(),
        }
    }

    pub fn command(self, state: &State) -> Command {
        let roll = self.words(state);
        let Self { who, targets: on, .. } = self;
        match self.deed {
            Deed::Action(action) => {
                Attack { who, action: action.name.clone(), on, roll, ..Attack::default() }.into()
            }
            Deed::Spell(ready) => spells::CastSpell { roll, ..ready.command(on) }.into(),
            Deed::Legendary(power, _) => {
                Legendary { deed: OutOfTurn { who, action: Some(power.name.clone()), on, roll } }
                    .into()
            }
            Deed::Lair(power) => LairAction { who, action: power.name.clone(), on }.into(),
            Deed::FirstAid => Tend { who, target: on.first().copied().unwrap_or(who) }.into(),
        }
    }
}

/// A creature that is choosing.
#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    pub state: &'a State,
    pub who: CreatureId,
    /// The enemy that its aim picks, if any stands.
    pub usual: Option<CreatureId>,
}

/// Targets, and what a deed is worth on them all.
pub type Reach = (Vec<CreatureId>, f64);

impl<'a> Chooser<'a> {
    pub fn plan(self, deed: Deed<'a>, (targets, worth): Reach) -> Plan<'a> {
        Plan { who: self.who, deed, targets, worth, strokes_left: 0 }
    }

    pub fn action(self, action: Cow<'a, Action>) -> Plan<'a> {
        let reach = self.reach(&action, area_size(self.state, self.who));
        self.plan(Deed::Action(action), reach)
    }

    /// `area` is how many it catches if it has no attack roll and no number of targets.
    pub fn reach(self, action: &Action, area: usize) -> Reach {
        let Self { state, who, .. } = self;
        if let Some(Effect::Cast(cast)) = action.effects.first().filter(|_| action.hit.is_none()) {
            return self.reach_of_power_spell(cast).unwrap_or_default();
        }
        let source = Source { magical: action.magical, silver: action.silver, ..Source::by(who) };
        let scales = Scales { state, by: who, name: &action.name, source };
        if !action.needs_target() {
            return (Vec::new(), scales.action(action, who));
        }
        let worth = |target| {
            let is_exposed = action.suits(state, who, target)
                && !immunity::is_safe(state, target, who, &action.name);
            if is_exposed { scales.action(action, target) } else { 0.0 }
        };
        let most = action.targets.map(usize::from);
        let is_hostile = action.hit.is_some()
            || action.save.is_some()
            || !action.damage.is_empty()
            || action.effects.iter().any(Effect::is_hostile);
        match is_hostile {
            true if action.hit.is_some() => self.on_enemies(1, worth),
            true => self.on_enemies(most.unwrap_or(area), worth),
            false => self.on_allies(most.unwrap_or(1), worth),
        }
    }

    pub fn spell(self, ready: Ready<'a>) -> Option<Plan<'a>> {
        let spell = ready.spell.filter(|spell| is_castable(spell))?;
        let effects = ready.effects(self.state);
        let most = ready.most_targets(self.state, &effects);
        let is_on_caster = spell.targets == Targets::Caster && ready.price != Price::Again;
        let most = if is_on_caster { Some(0) } else { most };
        let (targets, worth) = self.reach_of_spell(spell, &effects, most);
        let is_free = matches!(ready.price, Price::Cantrip | Price::Again);
        Some(self.plan(Deed::Spell(ready), (targets, if is_free { worth } else { worth / THRIFT })))
    }

    fn reach_of_power_spell(self, cast: &PowerSpell) -> Option<Reach> {
        let Self { state, who, .. } = self;
        let spell = spells::spell_of(state, who, &cast.spell)?;
        if spell.held && concentration::held_by(state, who).is_some() {
            return None;
        }
        let plain = spells::manner(state, who, cast.level.unwrap_or(spell.level));
        let manner = Manner { dc: cast.dc.or(plain.dc), ..plain };
        let effects = spell.effects_for(&manner);
        let is_on_caster = spell.targets == Targets::Caster;
        let most = if is_on_caster { Some(0) } else { spell.most_targets(&manner, &effects) };
        Some(self.reach_of_spell(spell, &effects, most))
    }

    /// `most` is how many it takes besides its caster, if it is no area.
    fn reach_of_spell(self, spell: &Spell, effects: &[Effect], most: Option<u32>) -> Reach {
        let Self { state, who, .. } = self;
        let source = Source { spell: Some(spell.level), ..Source::by(who) };
        let scales = Scales { state, by: who, name: &spell.name, source };
        let worth = |target| {
            let is_of_type = spell.only.is_empty()
                || spell.only.iter().any(|kind| criteria::is(state, target, kind));
            let is_exposed = is_of_type && spell.obstacle(state, target).is_none();
            if is_exposed { scales.effects(effects, target) } else { 0.0 }
        };
        let most = most.map(|most| most as usize);
        let is_attack = matches!(effects.first(), Some(Effect::Attack(_)));
        let is_hostile =
            spell.against_foes || !spell.willing && effects.iter().any(Effect::is_hostile);
        match &spell.targets {
            _ if most == Some(0) => (vec![who], self.usual.map_or(0.0, |_| worth(who))),
            _ if is_attack || matches!(spell.targets, Targets::Darts(_)) => {
                self.share_out(most.unwrap_or(1), worth)
            }
            Targets::Weakest(pool) => {
                let is_weak =
                    |target| state.hp(target).is_some_and(|hp| hp.now as f64 <= pool.mean());
                self.on_enemies(2, |target| if is_weak(target) { worth(target) } else { 0.0 })
            }
            _ if is_hostile => self.on_enemies(most.unwrap_or(area_size(state, who)), worth),
            _ => self.on_allies(most.unwrap_or(1), worth),
        }
    }

    /// In the thick of a fight, only one who is trained in it leaves the enemy for this.
    pub fn first_aid(self) -> Option<Plan<'a>> {
        let Self { state, who, .. } = self;
        let is_trained = stat_block(state, who).skills.contains_key(first_aid::SKILL);
        if !state.is_party(who) || self.usual.is_some() && !is_trained {
            return None;
        }
        let bonus = check::check_bonus(state, who, first_aid::SKILL).ok()?;
        let chance = (21 + bonus - first_aid::DC).clamp(0, 20) as f64 / 20.0;
        let reach = self.on_allies(1, |ally| chance * worth::of_stabilizing(state, ally));
        Some(self.plan(Deed::FirstAid, reach))
    }

    /// Its usual target first, then the others in order, passing over those that it would not harm.
    fn on_enemies(self, most: usize, worth: impl Fn(CreatureId) -> f64) -> Reach {
        let others = enemies(self.state, self.who).filter(|&other| Some(other) != self.usual);
        let weighed = self.usual.into_iter().chain(others).map(|target| (target, worth(target)));
        gathered(weighed.filter(|&(_, worth)| worth > 0.0).take(most))
    }

    /// Rays or darts, which their targets take in turn, go to as few enemies as can feel them all.
    fn share_out(self, rays: usize, worth: impl Fn(CreatureId) -> f64) -> Reach {
        let (mut targets, _) = self.on_enemies(rays, &worth);
        let of_one_ray: SmallVec<[f64; 4]> = targets.iter().map(|&target| worth(target)).collect();
        let mut best_count = 0;
        let mut best_worth = 0.0;
        for count in 1..=targets.len() {
            let mut total = 0.0;
            let mut is_wasteful = false;
            for (place, (&target, &each)) in targets.iter().zip(&of_one_ray).take(count).enumerate()
            {
                let dealt = each * (rays / count + usize::from(place < rays % count)) as f64;
                let room = self.state.hp(target).map_or(0.0, |hp| hp.now as f64).max(each);
                total += dealt.min(room);
                is_wasteful |= dealt > room;
            }
            if total > best_worth {
                best_count = count;
                best_worth = total;
            }
            if !is_wasteful {
                break;
            }
        }
        targets.truncate(best_count);
        (targets, best_worth)
    }

    /// Those who gain the most. With no enemy left, only the fallen are seen to.
    fn on_allies(self, most: usize, worth: impl Fn(CreatureId) -> f64) -> Reach {
        let in_need = allies(self.state, self.who)
            .filter(|&ally| self.usual.is_some() || !self.state.is_up(ally));
        let mut weighed: Vec<_> =
            in_need.map(|ally| (ally, worth(ally))).filter(|&(_, worth)| worth > 0.0).collect();
        weighed.sort_by(|one, other| other.1.total_cmp(&one.1));
        gathered(weighed.into_iter().take(most))
    }
}

fn gathered(weighed: impl Iterator<Item = (CreatureId, f64)>) -> Reach {
    let mut reach = (Vec::new(), 0.0);
    for (target, worth) in weighed {
        reach.0.push(target);
        reach.1 += worth;
    }
    reach
}

/// Whether tactics could ever choose this spell.
pub fn is_castable(spell: &Spell) -> bool {
    spell.dead_within.is_none()
        && !has_backlash(spell)
        && matches!(spell.time, spells::CastingTime::Action | spells::CastingTime::BonusAction)
        && (can_be_weighed(&spell.name, spell.usual_effects())
            || can_be_weighed(&spell.name, &spell.again))
}

/// A boon that is paid for as it ends, as Haste is. Play takes the price, and leaves most of the
/// gain to the GM.
fn has_backlash(spell: &Spell) -> bool {
    let conditions = spell.usual_effects().iter().filter_map(Effect::lasting);
    let mut occasions = conditions.flat_map(|lasting| &lasting.on);
    occasions.any(|(occasion, _)| *occasion == Occasion::Ends) && !spell.is_hostile()
}
