//! What a spell comes to at one level, in one caster's hands.

use super::definition::{CANTRIP_TIERS, Higher, Spell, Targets, Upcast, Way};
use crate::dice::Dice;
use crate::rules::fifth::effects::{Effect, Lasting};
use crate::rules::fifth::sheet::{Damage, Lasts};

/// All that a spell's numbers hang on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner<'a> {
    pub level: u8,
    pub caster_level: i64,
    pub modifier: i64,
    /// The caster's spell save DC, if it is known.
    pub dc: Option<i32>,
    pub way: Option<&'a Way>,
    pub is_again: bool,
}

impl Spell {
    fn higher_at(&self, level: u8) -> Option<&Higher> {
        self.higher.iter().filter(|higher| higher.level <= level).max_by_key(|higher| higher.level)
    }

    pub fn is_held_at(&self, level: u8) -> bool {
        self.higher_at(level).and_then(|higher| higher.held).unwrap_or(self.held)
    }

    pub fn lasts_at(&self, level: u8) -> Option<Lasts> {
        match self.higher_at(level) {
            Some(higher) if higher.endless => None,
            higher => higher.and_then(|higher| higher.lasts).or(self.lasts),
        }
    }

    /// How many times its `upcast` counts.
    fn steps(&self, manner: &Manner) -> u32 {
        match self.level {
            0 => CANTRIP_TIERS.iter().filter(|&&from| manner.caster_level >= from).count() as u32,
            own => manner.level.saturating_sub(own).into(),
        }
    }

    /// Its `targets`, grown with its level.
    pub fn targets_for(&self, manner: &Manner) -> Targets {
        let steps = self.steps(manner);
        match (&self.targets, self.upcast) {
            (Targets::UpTo(most), Some(Upcast::Target)) => Targets::UpTo(most + steps),
            (Targets::Darts(darts), Some(Upcast::Target)) => Targets::Darts(darts + steps),
            (Targets::Weakest(dice), Some(Upcast::Dice(each))) => {
                Targets::Weakest(dice.with_more_dice(each * steps))
            }
            (Targets::Place, _) if manner.is_again => Targets::Any,
            (Targets::Caster, _) if manner.is_again => Targets::Any,
            (targets, _) => targets.clone(),
        }
    }

    /// How many creatures it takes, with these effects.
    pub fn most_targets(&self, manner: &Manner, effects: &[Effect]) -> Option<u32> {
        match (self.targets_for(manner), effects.first()) {
            (Targets::UpTo(most) | Targets::Darts(most), _) => Some(most),
            (_, Some(Effect::Attack(roll))) => roll.rays,
            _ => None,
        }
    }

    fn written_effects<'a>(&'a self, manner: &Manner<'a>) -> &'a [Effect] {
        let way = manner.way.or(self.choices.first());
        let chosen = manner.way.map(|way| &way.effects);
        let higher = self.higher_at(manner.level).map(|higher| &higher.effects);
        let cast = [chosen, higher, Some(&self.effects), way.map(|way| &way.effects)];
        let again = [way.map(|way| &way.again), Some(&self.again)];
        let lists = if manner.is_again && !self.repeats { &again[..] } else { &cast[..] };
        lists.iter().flatten().find(|list| !list.is_empty()).map_or(&[], |list| list.as_slice())
    }

    pub fn effects_for(&self, manner: &Manner) -> Vec<Effect> {
        let mut effects = self.written_effects(manner).to_vec();
        // A spell that lasts and has no numbers is still kept track of.
        let is_bare = effects.is_empty() && !manner.is_again;
        if is_bare && (self.lasts.is_some() || self.endless) {
            effects.push(Effect::Condition(Lasting::default()));
        }
        let upcast = self.upcast_again.filter(|_| manner.is_again).or(self.upcast);
        let steps = self.steps(manner);
        let lasts = self.lasts_at(manner.level);
        let adds_modifier = self.adds_modifier || manner.way.is_some_and(|way| way.adds_modifier);
        each_effect(&mut effects, &mut |effect| {
            if let Some(upcast) = upcast.filter(|_| steps > 0) {
                upcast.raise(effect, steps);
            }
            if let Some(dice) = amount_of(effect).filter(|_| adds_modifier) {
                *dice = dice.clone().plus(manner.modifier);
            }
            complete(effect, lasts, manner.dc);
        });
        effects
    }
}

impl Upcast {
    fn raise(self, effect: &mut Effect, steps: u32) {
        if let (Self::Ray, Effect::Attack(roll)) = (self, &mut *effect) {
            roll.rays = roll.rays.map(|rays| rays + steps);
        }
        let Some(dice) = amount_of(effect) else { return };
        match self {
            Self::Dice(each) => *dice = dice.with_more_dice(each * steps),
            Self::DicePerTwo(each) => *dice = dice.with_more_dice(each * (steps / 2)),
            Self::Plus(each) => *dice = dice.clone().plus((each * steps).into()),
            Self::Ray | Self::Target => {}
        }
    }
}

/// The dice of its damage, of its healing or of the HP that it lends. Of several, the first.
pub fn amount_of(effect: &mut Effect) -> Option<&mut Dice> {
    match effect {
        Effect::Damage(parts) => parts.first_mut().map(|Damage(dice, _)| dice),
        Effect::Save(save) => save.damage.first_mut().map(|Damage(dice, _)| dice),
        Effect::Heal(dice) | Effect::TempHp { dice, .. } => Some(dice),
        Effect::Condition(lasting) => lasting.lends_hp.as_mut(),
        _ => None,
    }
}

/// Gives an effect what it leaves to the spell and its caster: how long it lasts, and the DCs.
fn complete(effect: &mut Effect, spell_lasts: Option<Lasts>, dc: Option<i32>) {
    match effect {
        Effect::TempHp { lasts, .. } => *lasts = lasts.or(spell_lasts),
        Effect::Save(save) => save.dc = save.dc.or(dc),
        _ => {}
    }
    let Some(lasting) = lasting_of(effect) else { return };
    if lasting.during.is_none() && !lasting.outlasts {
        lasting.lasts = lasting.lasts.or(spell_lasts);
    }
    if !lasting.escape_with.is_empty() {
        lasting.escape = lasting.escape.or(dc);
    }
}

fn lasting_of(effect: &mut Effect) -> Option<&mut Lasting> {
    match effect {
        Effect::Condition(lasting) | Effect::OwnCondition(lasting) => Some(lasting),
        Effect::Save(save) => save.condition.as_mut(),
        _ => None,
    }
}

/// Visits these effects, and every effect within them.
pub fn each_effect(effects: &mut [Effect], visit: &mut impl FnMut(&mut Effect)) {
    for effect in effects {
        visit(effect);
        let lists = match effect {
            Effect::Attack(roll) => vec![&mut roll.hit, &mut roll.miss],
            Effect::Save(save) => vec![
                &mut save.failure,
                &mut save.failure_by_5,
                &mut save.success,
                &mut save.each_failure,
                &mut save.second_failure,
            ],
            Effect::OnUser(inner) => vec![inner],
            Effect::If(branch) => vec![&mut branch.then, &mut branch.otherwise],
            _ => Vec::new(),
        };
        for list in lists {
            each_effect(list, visit);
        }
        for (_, list) in lasting_of(effect).into_iter().flat_map(|lasting| &mut lasting.on) {
            each_effect(list, visit);
        }
    }
}
