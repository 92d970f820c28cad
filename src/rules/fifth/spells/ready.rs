//! What a creature could cast now, for the `a` key and for tactics.

use super::caster::{caster_level, casting_modifier, known_dc};
use super::definition::{CastingTime, Innate, Spell};
use super::scaling::Manner;
use super::{CastSpell, HowCast, known, payment, spell_of, sustained};
use crate::rules::State;
use crate::rules::fifth::casting::Cast;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::stat_block;
use crate::world::CreatureId;

/// A spell that its caster can pay for.
#[derive(Clone, Debug)]
pub struct Ready<'a> {
    pub who: CreatureId,
    pub name: &'a str,
    /// The lowest at which it can be cast now.
    pub level: u8,
    /// `None` if Tactus knows only its name.
    pub spell: Option<&'a Spell>,
    pub price: Price<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Price<'a> {
    Cantrip,
    /// Or whatever its class pays with.
    Slot,
    /// A slot that its player counts.
    Uncounted,
    Innate(&'a Innate),
    /// It is still going on, and can be used again for nothing.
    Again,
}

/// What can be used again, then its innate spells, then the others from the lowest level. Whether
/// the creature may act, or has its reaction, is for the caller to ask.
pub fn ready(state: &State, who: CreatureId) -> Vec<Ready<'_>> {
    let offer =
        |name, level, price| Ready { who, name, level, spell: spell_of(state, who, name), price };
    let mut all = Vec::new();
    for going in sustained(state, who) {
        let again = offer(&going.name, going.level, Price::Again);
        if again.spell.is_some_and(Spell::can_be_used_again) {
            all.push(again);
        }
    }
    let sheet = stat_block(state, who);
    for innate in sheet.innate.iter().filter(|innate| innate.is_ready(state, who)) {
        all.push(offer(&innate.spell, innate.cast_level(state, who), Price::Innate(innate)));
    }
    let is_uncounted = payment::is_uncounted(state, who);
    for (name, level) in known(state, who) {
        let paid = payment::castable(state, who, &name, level);
        let Some(level) = paid.or(is_uncounted.then_some(level)) else { continue };
        let listed = sheet.spells.iter().map(|(own, _)| own).find(|own| **own == name);
        let Some(name) = listed.or_else(|| super::spell(&name).map(|spell| &spell.name)) else {
            continue;
        };
        all.push(offer(
            name,
            level,
            match level {
                0 => Price::Cantrip,
                _ if is_uncounted => Price::Uncounted,
                _ => Price::Slot,
            },
        ));
    }
    all
}

impl Ready<'_> {
    pub fn time(&self) -> CastingTime {
        match self.price {
            Price::Innate(innate) if innate.bonus => CastingTime::BonusAction,
            _ => self.spell.map_or(CastingTime::Action, |spell| spell.time),
        }
    }

    /// Whether it would take the place of what its caster concentrates on.
    pub fn takes_concentration(&self) -> bool {
        self.price != Price::Again && self.spell.is_some_and(|spell| spell.is_held_at(self.level))
    }

    /// What it would do, with the caster's level, modifier and DC worked in.
    pub fn effects(&self, state: &State) -> Vec<Effect> {
        let mut cast = Cast::of(state, self.who, self.name, Vec::new());
        cast.level = self.level;
        cast.is_again = self.price == Price::Again;
        if let Price::Innate(innate) = self.price {
            cast.dc = innate.dc;
        }
        cast.effects(state).unwrap_or_default()
    }

    /// How many creatures it takes with those effects. An area has no limit.
    pub fn most_targets(&self, state: &State, effects: &[Effect]) -> Option<u32> {
        let manner =
            Manner { is_again: self.price == Price::Again, ..manner(state, self.who, self.level) };
        self.spell?.most_targets(&manner, effects)
    }

    pub fn command(&self, on: Vec<CreatureId>) -> CastSpell {
        let again = self.price == Price::Again;
        CastSpell {
            who: self.who,
            spell: self.name.to_owned(),
            level: (!again).then_some(self.level.into()),
            on,
            how: HowCast { again, free: self.price == Price::Uncounted, ..HowCast::default() },
            ..CastSpell::default()
        }
    }
}

/// A plain casting by this creature.
pub fn manner(state: &State, id: CreatureId, level: u8) -> Manner<'static> {
    Manner {
        level,
        caster_level: caster_level(state, id),
        modifier: casting_modifier(state, id),
        dc: known_dc(state, id).map(|dc| dc as i32),
        way: None,
        is_again: false,
    }
}
