//! A spell as `spells.ron` and the GM's library write it. `docs/rules/spells.md` gives the fields.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::command::{Refusal, check_name, refuse, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::sheet::{Lasts, Limit};
use crate::rules::fifth::vetting;

pub const HIGHEST_LEVEL: u8 = 9;
/// The most rays, darts or dice that a spell may ask for in one of its fields.
const MOST_AT_ONCE: u32 = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: u8,
    pub time: CastingTime,
    /// Whether it takes concentration.
    #[serde(skip_serializing_if = "Not::not")]
    pub held: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub ritual: bool,
    /// How long it lasts, and with it each of its conditions that does not say otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Lasts>,
    /// Whether it lasts until it is dispelled.
    #[serde(skip_serializing_if = "Not::not")]
    pub endless: bool,

    pub targets: Targets,
    /// Whether it is aimed at enemies, though it has no attack, save or damage to say so.
    #[serde(skip_serializing_if = "Not::not")]
    pub against_foes: bool,
    /// Whether those on the caster's side make no save.
    #[serde(skip_serializing_if = "Not::not")]
    pub willing: bool,
    /// The types of creature that it can be aimed at.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub only: Vec<String>,
    /// The types on which it has no effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spares: Vec<String>,
    /// It has no effect on one who is immune to this condition.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub immunity: Option<String>,
    /// It has no effect on one who bears any of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stopped_by: Vec<String>,
    /// The lowest and the highest Intelligence on which it works.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intelligence: Option<(u8, u8)>,
    /// It is aimed at the dead, who must have died within this time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_within: Option<Lasts>,
    /// The types that take the most that its dice can give.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub maximised_on: Vec<String>,
    /// Whether its damage stops at 1 HP.
    #[serde(skip_serializing_if = "Not::not")]
    pub leaves_one_hp: bool,

    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// What `cast ... again` does while it lasts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub again: Vec<Effect>,
    /// Whether `again` does what the casting did.
    #[serde(skip_serializing_if = "Not::not")]
    pub repeats: bool,
    /// Whether `again` takes its caster's action.
    #[serde(skip_serializing_if = "Not::not")]
    pub again_is_action: bool,
    /// Whether it ends once it has been used on a creature.
    #[serde(skip_serializing_if = "Not::not")]
    pub spent_by_use: bool,
    /// Whether its caster keeps track of it, whatever becomes of its targets.
    #[serde(skip_serializing_if = "Not::not")]
    pub lingers: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Way>,
    /// Whether its damage, healing or temporary HP add the caster's modifier.
    #[serde(skip_serializing_if = "Not::not")]
    pub adds_modifier: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upcast: Option<Upcast>,
    /// For `again`, where that grows in another way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upcast_again: Option<Upcast>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub higher: Vec<Higher>,

    /// Whether the message `spell-note-NAME` says what it leaves to the GM.
    #[serde(skip_serializing_if = "Not::not")]
    pub note: bool,
    /// The same, in the GM's own words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CastingTime {
    #[default]
    Action,
    BonusAction,
    Reaction,
    Minutes(u16),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Targets {
    #[default]
    Any,
    UpTo(u32),
    Caster,
    /// A place or a thing. Its caster bears the effect, unless the GM names others.
    Place,
    /// So many darts, which the targets take in turn. Each deals the spell's damage.
    Darts(u32),
    /// Those with the fewest HP first, for as long as this roll covers their HP.
    Weakest(Dice),
    /// So much healing, of which each takes what it lacks, in the order named.
    Sharing(u32),
    /// Each gets one of the choices by the roll of a die. Its one face to spare gives two.
    ByLot,
}

/// One of the ways in which a spell can be cast. What it leaves empty is as the spell has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Way {
    pub name: String,
    pub effects: Vec<Effect>,
    pub again: Vec<Effect>,
    pub adds_modifier: bool,
}

/// What each level above its own adds to a spell. A cantrip gains as much at each of
/// [`CANTRIP_TIERS`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Upcast {
    /// So many dice, of damage or of healing.
    Dice(u32),
    /// The same, for every two levels.
    DicePerTwo(u32),
    /// So many HP, healed, lent or temporary.
    Plus(u32),
    Ray,
    /// One more target, or dart.
    Target,
}

/// The caster's levels at which a cantrip grows.
pub const CANTRIP_TIERS: [i64; 3] = [5, 11, 17];

/// What changes from one level of slot upwards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Higher {
    pub level: u8,
    pub lasts: Option<Lasts>,
    pub endless: bool,
    pub held: Option<bool>,
    pub effects: Vec<Effect>,
}

/// A spell that a stat block casts with no slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Innate {
    pub spell: String,
    /// The level at which it is cast, if not the spell's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// With none it is cast at will.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The power that casts it, whose uses it shares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<String>,
    /// If it is not the creature's spell save DC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
    /// Whether it takes a bonus action, whatever the spell says.
    #[serde(skip_serializing_if = "Not::not")]
    pub bonus: bool,
    /// What the stat block says of it, such as "self only".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

impl Innate {
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.spell)?;
        if let Some(level) = self.level.filter(|&level| level > HIGHEST_LEVEL) {
            let max = i64::from(HIGHEST_LEVEL);
            refuse!("error-not-in-range", word = level.to_string(), min = 0, max = max);
        }
        vetting::check_number(self.dc.unwrap_or(0).into())
    }

    /// The name under which its uses are counted.
    pub fn counter(&self) -> &str {
        self.power.as_deref().unwrap_or(&self.spell)
    }
}

impl Spell {
    pub fn is_on_caster(&self) -> bool {
        matches!(self.targets, Targets::Caster | Targets::Place)
    }

    /// Whether `cast ... again` has anything to do.
    pub fn can_be_used_again(&self) -> bool {
        self.repeats
            || !self.again.is_empty()
            || self.choices.iter().any(|way| !way.again.is_empty())
    }

    /// Whether its caster bears its name for as long as it lasts.
    pub fn is_sustained(&self) -> bool {
        self.lingers || self.can_be_used_again()
    }

    /// What it does when no choice is made, at its own level.
    pub fn usual_effects(&self) -> &[Effect] {
        match self.choices.first() {
            Some(first) if self.effects.is_empty() => &first.effects,
            _ => &self.effects,
        }
    }

    pub fn is_hostile(&self) -> bool {
        self.against_foes || !self.willing && self.usual_effects().iter().any(Effect::is_hostile)
    }

    pub fn is_attack(&self) -> bool {
        self.usual_effects().iter().any(|effect| matches!(effect, Effect::Attack(_)))
    }

    /// What it leaves to the GM.
    pub fn reminder(&self) -> Option<Arg> {
        match self.text.is_empty() {
            true => self.note.then(|| Arg::term("spell-note", &self.name)),
            false => Some(Arg::from(&self.text)),
        }
    }

    /// The choice that goes by this name, in any language.
    pub fn way(&self, typed: &str) -> Option<&Way> {
        self.choices.iter().find(|way| {
            let is_it = |kind| Ruleset::Fifth.canonical(kind, typed) == Some(way.name.as_str());
            same_name(&way.name, typed) || WAY_KINDS.into_iter().any(is_it)
        })
    }

    /// Refuses what could not be played.
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.choices.iter().try_for_each(|way| check_name(&way.name))?;
        let mut counts = vec![(u32::from(self.level), u32::from(HIGHEST_LEVEL))];
        match &self.targets {
            Targets::UpTo(count) | Targets::Darts(count) => counts.push((*count, MOST_AT_ONCE)),
            Targets::Sharing(hp) => counts.push((*hp, limits::NUMBER as u32)),
            Targets::Weakest(dice) => dice.check()?,
            Targets::ByLot if self.choices.len() < 2 => refuse!("fifth-error-spell-lot"),
            _ => {}
        }
        for upcast in self.upcast.iter().chain(&self.upcast_again) {
            if let Upcast::Dice(each) | Upcast::DicePerTwo(each) | Upcast::Plus(each) = *upcast {
                counts.push((each, MOST_AT_ONCE));
            }
        }
        if let Some((count, most)) = counts.into_iter().find(|(count, most)| count > most) {
            refuse!("error-not-in-range", word = count.to_string(), min = 0, max = most);
        }
        if self.can_be_used_again() && self.lasts.is_none() && !self.endless {
            refuse!("fifth-error-spell-again");
        }
        let of_ways = self.choices.iter().flat_map(|way| [&way.effects, &way.again]);
        let of_levels = self.higher.iter().map(|higher| &higher.effects);
        for effects in [&self.effects, &self.again].into_iter().chain(of_ways).chain(of_levels) {
            let mut casts = false;
            for effect in effects {
                effect.walk(&mut |inner| casts |= matches!(inner, Effect::Cast(_)));
            }
            if casts {
                refuse!("fifth-error-spell-casts");
            }
            vetting::check(effects)?;
        }
        Ok(())
    }
}

/// The kinds of name that a choice can go by.
const WAY_KINDS: [&str; 4] = ["way", "damage", "effect", "stat"];

impl Way {
    pub fn label(&self) -> Message {
        let knows = |kind: &&str| Ruleset::Fifth.canonical(kind, &self.name).is_some();
        match WAY_KINDS.into_iter().find(knows) {
            Some(kind) => Message::plain(Arg::term(kind, &self.name)),
            None => msg!("plain", value = &self.name),
        }
    }
}
