//! Actions and Reactions as a creature knows them.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};

use super::trigger::Cause;
use crate::command::{Coins, check_name, refuse, same_name};
use crate::dice::{Dice, DiceWithPoints};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Quantity, Tx};
use crate::world::{CreatureId, Seconds};

/// The actions that the rules themselves name.
const TERMS: [&str; 3] = ["Support", "Opportunity Attack", "Dodge"];

/// What a creature knows how to do, in the order it learnt it, and what it comes with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Action>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reactions: Vec<Reaction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coins: Option<Coins>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<super::purse::Item>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub injuries: Vec<super::sheet::ListedInjury>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    /// A trailing `*` makes it Complex.
    pub name: String,
    /// In A.P.
    pub cost: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "amount")]
    pub damage: Option<Dice>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "amount")]
    pub heal: Option<Dice>,
    /// A pool and how much of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spend: Option<(String, i64)>,
    /// It is not physical, and so leaves a Rest running.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub calm: bool,
    /// Added to its Test.
    #[serde(rename = "mod", default, skip_serializing_if = "is_zero")]
    pub modifier: i64,
    /// Added to its Test, and never told to the players.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub secret: i64,
    /// An effect that a hit gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inflict: Option<String>,
    /// How many seconds that effect lasts.
    #[serde(rename = "for", default, skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Seconds>,
    /// The A.P. that a hit takes from its target.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub delay: i64,
    /// It reaches from afar, and so engages nobody.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ranged: bool,
    /// How often tactics choose it, against the creature's other actions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<i64>,
    /// It ships with Tactus, so its name is shown in the GM's language.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub sample: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub name: String,
    /// In seconds.
    pub cooldown: u32,
    /// What it answers. With none listed, anything that another creature does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Cause>,
    /// It answers only a hostile creature.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hostile: bool,
    /// It answers an action that is due against the creature, in place of a trigger.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub defend: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "amount")]
    pub damage: Option<Dice>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "amount")]
    pub heal: Option<Dice>,
    #[serde(rename = "mod", default, skip_serializing_if = "is_zero")]
    pub modifier: i64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub secret: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inflict: Option<String>,
    #[serde(rename = "for", default, skip_serializing_if = "Option::is_none")]
    pub lasts: Option<Seconds>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub delay: i64,
    /// It ships with Tactus, so its name is shown in the GM's language.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub sample: bool,
}

fn is_zero(number: &i64) -> bool {
    *number == 0
}

/// Like any dice in a file, but it may count `sp`.
fn amount<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Dice>, D::Error> {
    Ok(Option::<DiceWithPoints>::deserialize(input)?.map(|amount| amount.0))
}

/// What a creature did last, so that one key can do it again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    /// Its actions' names, the last used first.
    pub names: Vec<String>,
    pub targets: Vec<CreatureId>,
}

/// A name without its `*`.
pub fn title(name: &str) -> &str {
    name.trim_end_matches('*').trim_end()
}

/// Whether two names are of one action, in whichever language.
pub fn same_title(state: &State, one: &str, other: &str) -> bool {
    let canonical = |name| state.ruleset.canonical("action", title(name)).unwrap_or(title(name));
    one == other || same_name(canonical(one), canonical(other))
}

/// The name as the screen shows it, with its `*`. A name of the GM's own stays as it is.
fn label(name: &str, is_sample: bool) -> Message {
    let bare = title(name);
    let is_known = is_sample || is_term(bare);
    let shown = if is_known { Arg::term("action", bare) } else { bare.into() };
    msg!("virtuose-action", name = shown, complex = name.ends_with('*'))
}

/// The label of a name that belongs to no one action.
pub fn label_of(name: &str) -> Message {
    label(name, false)
}

fn is_term(title: &str) -> bool {
    TERMS.iter().any(|term| term.eq_ignore_ascii_case(title))
}

/// Whether a new action or Reaction takes the place of a known one. Only what Tactus translates has
/// two names: a GM's Maul and Lacération are two things.
pub fn replaces(state: &State, new: &str, known: &str, is_sample: bool) -> bool {
    let is_translated = is_sample || is_term(title(known)) || is_term(title(new));
    same_name(title(new), title(known)) || is_translated && same_title(state, new, known)
}

impl Action {
    pub fn label(&self) -> Message {
        label(&self.name, self.sample)
    }

    pub fn is_complex(&self) -> bool {
        self.name.ends_with('*')
    }

    pub fn amount(&self) -> Option<&Dice> {
        self.damage.as_ref().or(self.heal.as_ref())
    }

    /// Whether a hit does more than damage or heal.
    pub fn has_riders(&self) -> bool {
        self.inflict.is_some() || self.delay > 0
    }

    /// Whether it is made against an enemy.
    pub fn is_attack(&self) -> bool {
        self.damage.is_some() || self.heal.is_none() && self.has_riders()
    }

    /// Refuses what a file could hold but no command would give, and words that would do nothing.
    pub fn check(&self) -> Outcome {
        check_name(title(&self.name))?;
        self.inflict.as_deref().map(check_name).transpose()?;
        if self.damage.is_some() && self.heal.is_some() {
            refuse!("virtuose-error-damage-and-heal");
        }
        let counts_points = self.amount().is_some_and(Dice::counts_points);
        if self.test.is_none() && (counts_points || self.modifier != 0 || self.secret != 0) {
            refuse!("virtuose-error-needs-test");
        }
        if self.lasts.is_some() && self.inflict.is_none() {
            refuse!("virtuose-error-for-alone");
        }
        let price = self.spend.as_ref().map_or(0, |(_, amount)| *amount);
        let bounds = [
            (self.cost, 0, limits::NUMBER),
            (price, 0, limits::NUMBER),
            (self.delay, 0, limits::NUMBER),
            (self.weight.unwrap_or(0), 0, limits::NUMBER),
            (self.modifier, -limits::NUMBER, limits::NUMBER),
            (self.secret, -limits::NUMBER, limits::NUMBER),
            (self.lasts.unwrap_or(1), 1, limits::DURATION),
        ];
        for (value, min, max) in bounds {
            if !(min..=max).contains(&value) {
                refuse!("error-not-in-range", word = value, min = min, max = max);
            }
        }
        Ok(())
    }

    /// The pool that it draws on and how much, for this creature as it is now.
    pub fn price(&self, state: &State, id: CreatureId) -> Option<(String, i64)> {
        let (pool, amount) = self.spend.as_ref()?;
        let pool = state.pool_key(id, pool);
        let amount = state.modified(id, Quantity::PoolCost(&pool), (*amount).into()).floor();
        Some((pool, amount))
    }

    pub fn can_be_paid(&self, state: &State, id: CreatureId) -> bool {
        self.price(state, id).is_none_or(|(pool, amount)| {
            state.pool(id, &pool).is_some_and(|pool| pool.now >= amount)
        })
    }

    /// Its cost, Test, amount and price, for lists.
    pub fn summary(&self) -> Message {
        let mut parts = vec![msg!("virtuose-ap", cost = self.cost)];
        parts.extend(self.deeds());
        parts.extend(self.spend.as_ref().map(|(pool, amount)| {
            msg!("card-stat", name = Arg::term("pool", pool), value = *amount)
        }));
        parts.extend(self.ranged.then(|| Message::plain(Arg::term("field", "ranged"))));
        parts.extend(self.weight.map(|weight| msg!("virtuose-weight", weight = weight)));
        Message::plain(Arg::list(parts))
    }

    /// Its Test, and what it does on a success.
    fn deeds(&self) -> Vec<Message> {
        let signed = |by: i64| Arg::Signed(by.into());
        let test = self.test.as_ref().map(|stat| match self.modifier {
            0 => Message::plain(Arg::term("stat", stat)),
            by => msg!("card-stat", name = Arg::term("stat", stat), value = signed(by)),
        });
        let effect = self.inflict.as_ref().map(|name| match self.lasts {
            Some(lasts) => {
                msg!("effect-for", name = Arg::term("effect", name), left = Arg::Span(lasts))
            }
            None => Message::plain(Arg::term("effect", name)),
        });
        let parts = [
            test,
            (self.secret != 0).then(|| msg!("virtuose-secret", by = signed(self.secret))),
            self.damage.as_ref().map(|dice| msg!("virtuose-damage", amount = dice.to_string())),
            self.heal.as_ref().map(|dice| msg!("virtuose-healing", amount = dice.to_string())),
            effect,
            (self.delay > 0).then(|| msg!("virtuose-delay", points = self.delay)),
        ];
        parts.into_iter().flatten().collect()
    }
}

impl Reaction {
    pub fn label(&self) -> Message {
        label(&self.name, self.sample)
    }

    /// What it does, as an action that costs nothing.
    pub fn action(&self) -> Action {
        let Self {
            name, test, damage, heal, modifier, secret, inflict, lasts, delay, sample, ..
        } = self.clone();
        Action {
            name,
            test,
            damage,
            heal,
            modifier,
            secret,
            inflict,
            lasts,
            delay,
            sample,
            ..Action::default()
        }
    }

    /// The same Reaction, doing what this action does.
    pub fn doing(self, action: Action) -> Self {
        let Action { test, damage, heal, modifier, secret, inflict, lasts, delay, .. } = action;
        Self { test, damage, heal, modifier, secret, inflict, lasts, delay, ..self }
    }

    pub fn summary(&self) -> Message {
        let mut parts =
            vec![msg!("virtuose-cooldown-of", length = Arg::Span(self.cooldown.into()))];
        parts.extend(self.defend.then(|| msg!("virtuose-defends")));
        parts.extend(self.action().deeds());
        Message::plain(Arg::list(parts))
    }
}

pub fn actions(state: &State, id: CreatureId) -> &[Action] {
    state.virtuose.sheets.get(&id).map_or(&[], |sheet| &sheet.actions)
}

pub fn known<'a>(state: &'a State, id: CreatureId, name: &str) -> Option<&'a Action> {
    let mut own = actions(state, id).iter();
    let exact = own.clone().find(|action| same_name(title(&action.name), title(name)));
    exact.or_else(|| own.find(|action| same_title(state, &action.name, name)))
}

/// A creature's actions, the last used first.
pub fn by_recency(state: &State, id: CreatureId) -> Vec<&Action> {
    let recent = state.virtuose.recent.get(&id).map_or(&[][..], |recent| &recent.names);
    let place = |action: &&Action| recent.iter().position(|name| name == title(&action.name));
    let mut actions: Vec<_> = actions(state, id).iter().collect();
    actions.sort_by_key(|action| place(action).unwrap_or(usize::MAX));
    actions
}

/// Remembers an action, in the place of one of the same name.
pub fn learn(tx: &mut Tx, id: CreatureId, action: Action) -> Outcome {
    let known = actions(tx, id);
    match known.iter().position(|own| replaces(tx, &action.name, &own.name, own.sample)) {
        Some(place) => tx.virtuose.sheets.edit(id).actions[place] = action,
        None => {
            tx.expect_room(id, "actions", known.len())?;
            tx.virtuose.sheets.edit(id).actions.push(action);
        }
    }
    Ok(())
}

pub fn note_use(tx: &mut Tx, id: CreatureId, action: &Action, targets: &[CreatureId]) {
    let name = title(&action.name);
    let recent = tx.virtuose.recent.edit(id);
    if recent.names.first().is_none_or(|last| last != name) {
        recent.names.retain(|other| other != name);
        recent.names.insert(0, name.to_owned());
        recent.names.truncate(limits::LIST);
    }
    targets.clone_into(&mut recent.targets);
}
