//! A stat block: what a library entry holds beyond HP and stats.
//!
//! Armour class (`ac`), the six abilities, `speed`, `cr` and an `initiative` bonus on top of
//! Dexterity are plain stats.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::effects::{Criterion, Effect};
use super::spells::{Innate, Spell};
use super::traits::Rule;
use super::{hooks, vetting};
use crate::command::{Refusal, check_name, closest, refuse, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::message::msg;
use crate::rules::Ruleset;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    /// Whole bonuses by ability, in place of the bare modifier: `{"dex": 5}`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub saves: BTreeMap<String, i32>,
    /// Whole bonuses by skill: `{"stealth": 6}`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub skills: BTreeMap<String, i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resist: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub immune: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub vulnerable: Vec<Defence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub condition_immunities: Vec<String>,
    /// The actions of its Multiattack by name, each with how many times.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub multiattack: Vec<(String, u8)>,
    /// A Multiattack with choices, in place of `multiattack`: each routine that it may follow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub multiattacks: Vec<Vec<Step>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Action>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reactions: Vec<Action>,
    /// How many legendary actions it has each round: 3 if it lists some and this is absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legendary_uses: Option<u8>,
    /// One with no numbers of its own stands for the action that `action` names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub legendary: Vec<Action>,
    /// What it can do on initiative count 20, in its lair.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lair: Vec<Action>,
    /// Each is played by its `rules`, or else is a reminder. One with a `limit` is counted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Action>,
    /// The pools that a rest refills, such as spell slots: `{"slots_1": Long}`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub refills: BTreeMap<String, Rest>,
    /// Spells by name, each with its level.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<(String, u8)>,
    /// Those that it can cast only as rituals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rituals: Vec<(String, u8)>,
    /// Those that it casts with no slot.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub innate: Vec<Innate>,
    /// The ability that it casts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell_ability: Option<String>,
    /// Its copies of the GM's own spells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_spells: Vec<Spell>,
    /// The choices of its class, which only that class's hooks read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patron: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pact: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub invocations: Vec<String>,
    /// Whether an import has made all that it can of the powers' texts. The first release did not.
    #[serde(skip_serializing_if = "Not::not")]
    pub texts_read: bool,
}

/// An attack, a power, or only a name and its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    pub name: String,
    /// The attack bonus. Without one there is no attack roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit: Option<i32>,
    /// What a hit deals; with no attack roll and no save, what every target takes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage: Vec<Damage>,
    /// What each target must resist: after the hit, if there is an attack roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<Save>,
    /// What it does after `damage` and `save`: on a hit, if there is an attack roll.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    /// What a target must be, such as `BearsFromUser("Grappled")`. The GM can waive it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Criterion>,
    /// When its attack roll has advantage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advantage: Option<Criterion>,
    /// When it hits with no roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sure: Option<Criterion>,
    /// The most creatures that it takes. If absent, an attack takes one and the rest an area.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<u8>,
    /// The action of which this is another way: a second breath, a grip, a throw, a charge. It
    /// shares that one's `limit` and its place in a Multiattack. An action that does nothing
    /// itself stands for its first choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice_of: Option<String>,
    /// A bonus action, which leaves the turn's action free.
    #[serde(skip_serializing_if = "Not::not")]
    pub bonus: bool,
    /// Whether the user must concentrate on the conditions that it gives.
    #[serde(skip_serializing_if = "Not::not")]
    pub held: bool,
    /// For a reaction: what it adds to AC against one melee attack, or any attack if `ranged`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parry: Option<i32>,
    /// Whether it cannot be taken again until the start of its user's next turn.
    #[serde(skip_serializing_if = "Not::not")]
    pub once_a_round: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub ranged: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub magical: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub silver: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// How many legendary actions it takes, if not 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u8>,
    /// For a legendary action: it is followed by one of its user's spells, up to this level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub any_spell: Option<u8>,
    /// For a trait: how it is played, or when it is shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
    /// Another action of the sheet that this one carries out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// A part of a Multiattack: `(of: ["Longsword", "Life Drain"], times: 2)`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// The actions that it may be, each time. The first is the usual one. One with no attack roll,
    /// such as a dragon's opening roar, is a step like any other.
    pub of: Vec<String>,
    pub times: u8,
    /// Whether it may be a spell instead.
    #[serde(skip_serializing_if = "Not::not")]
    pub or_spell: bool,
}

impl Default for Step {
    fn default() -> Self {
        Self { of: Vec::new(), times: 1, or_spell: false }
    }
}

/// `("2d6+3", "slashing")`. The type may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Damage(pub Dice, pub String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub ability: String,
    pub dc: i32,
    /// What a failure takes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub damage: Vec<Damage>,
    /// Whether a success takes half of it, and not none.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub half: bool,
    /// The condition that a failure gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<String>,
    /// How long that lasts, if not until it is cleared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Lasts>,
    /// Whether the target saves again at the end of each of its turns.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lasts {
    /// Until the end of the target's next turn.
    NextTurn,
    /// Until the start of the target's next turn.
    NextTurnStart,
    /// Until the end of the user's next turn.
    UserNextTurn,
    /// Until the start of the user's next turn.
    UserNextTurnStart,
    /// Until the end of the turn that is under way.
    ThisTurn,
    Rounds(u16),
    Minutes(u16),
    Days(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    /// It comes back on this face of a d6 or a higher one: 5 for "Recharge 5–6".
    Recharge(u8),
    /// So many uses, back after a short or a long rest.
    PerRest(u8),
    /// So many uses, back after a long rest.
    PerDay(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rest {
    #[default]
    Short,
    Long,
}

/// A damage type that is resisted, ignored or feared. It is written as text: `"fire"`,
/// `"slashing nonmagical"` or `"slashing nonmagical nonsilver"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Defence {
    pub kind: String,
    /// Magic gets past it.
    pub nonmagical: bool,
    /// Silver gets past it.
    pub nonsilver: bool,
}

impl From<String> for Defence {
    fn from(text: String) -> Self {
        let has = |mark| text.split_whitespace().any(|word| word == mark);
        let is_mark = |word: &&str| ["nonmagical", "nonsilver"].contains(word);
        let kind: Vec<_> = text.split_whitespace().filter(|word| !is_mark(word)).collect();
        Self { kind: kind.join(" "), nonmagical: has("nonmagical"), nonsilver: has("nonsilver") }
    }
}

impl From<Defence> for String {
    fn from(Defence { kind, nonmagical, nonsilver }: Defence) -> Self {
        let mark = |is_set, word| if is_set { word } else { "" };
        format!("{kind}{}{}", mark(nonmagical, " nonmagical"), mark(nonsilver, " nonsilver"))
    }
}

impl Sheet {
    /// Everything that has a name, of whatever kind.
    pub fn powers(&self) -> impl Iterator<Item = &Action> {
        [&self.actions, &self.reactions, &self.legendary, &self.lair, &self.traits]
            .into_iter()
            .flatten()
    }

    /// Whether it has an action whose text no import has read in full.
    pub fn has_unread_texts(&self) -> bool {
        let mut actions = self.actions.iter().chain(&self.reactions).chain(&self.legendary);
        !self.texts_read && actions.any(|action| !action.text.is_empty())
    }

    /// The same sheet, with the names that a game stores for those that the GM wrote.
    pub(super) fn spelt_for(&self, ruleset: Ruleset) -> Self {
        let mut sheet = self.clone();
        let spell = |kind, name: &mut String| *name = ruleset.spelling(kind, name);
        for bonuses in [&mut sheet.saves, &mut sheet.skills] {
            let spelt = |(name, bonus): (&String, &i32)| (ruleset.spelling("stat", name), *bonus);
            *bonuses = bonuses.iter().map(spelt).collect();
        }
        let defences = [&mut sheet.resist, &mut sheet.immune, &mut sheet.vulnerable];
        defences.into_iter().flatten().for_each(|defence| spell("damage", &mut defence.kind));
        sheet.condition_immunities.iter_mut().for_each(|name| spell("effect", name));
        sheet
            .spells
            .iter_mut()
            .chain(&mut sheet.rituals)
            .for_each(|(name, _)| spell("spell", name));
        hooks::sources().for_each(|source| source.respell_sheet(ruleset, &mut sheet));
        sheet
    }

    /// Refuses what could not be played.
    pub fn check(&self) -> Result<(), Refusal> {
        hooks::sources().try_for_each(|source| source.check_sheet(self))?;
        let borrowed = self.powers().filter_map(|power| power.action.as_ref());
        let steps = self.multiattacks.iter().flatten();
        if steps.clone().count() > limits::LIST {
            refuse!("error-number-limit", limit = limits::LIST);
        }
        for family in self.powers().filter_map(|power| power.choice_of.as_ref()) {
            if !self.powers().any(|power| power.name == *family) {
                let near = closest(family, self.powers().map(|power| power.name.as_str()));
                refuse!("fifth-error-sheet-action", name = family, near = near);
            }
        }
        let mut stepped: Vec<_> = steps.flat_map(|step| &step.of).collect();
        for effect in self.powers().flat_map(|power| &power.effects) {
            effect.walk(&mut |effect| {
                if let Effect::FollowUp(follow_up) = effect {
                    stepped.push(&follow_up.action);
                }
            });
        }
        for name in self.multiattack.iter().map(|(name, _)| name).chain(stepped).chain(borrowed) {
            if !self.actions.iter().any(|action| same_name(&action.name, name)) {
                let near = closest(name, self.actions.iter().map(|action| action.name.as_str()));
                refuse!("fifth-error-sheet-action", name = name, near = near);
            }
        }
        let mut numbers: Vec<_> = self.saves.values().chain(self.skills.values()).collect();
        for power in self.powers() {
            check_name(&power.name)?;
            vetting::check(&power.effects)?;
            numbers.extend(&power.parry);
            let on_failure = power.save.iter().flat_map(|save| &save.damage);
            power.damage.iter().chain(on_failure).try_for_each(|part| part.0.check())?;
            numbers.extend(power.hit.iter().chain(power.save.iter().map(|save| &save.dc)));
        }
        if numbers.iter().any(|&&number| i64::from(number).abs() > limits::NUMBER) {
            refuse!("error-number-limit", limit = limits::NUMBER);
        }
        Ok(())
    }
}

/// The name that a game stores, for a kind of which the GM cannot make up more.
pub(super) fn known(kind: &str, typed: &str) -> Result<&'static str, Refusal> {
    Ruleset::Fifth.canonical(kind, typed).ok_or_else(|| {
        let near = closest(typed, Ruleset::Fifth.words(kind).iter().map(String::as_str));
        msg!("fifth-error-unknown", kind = kind, name = typed, near = near).into()
    })
}
