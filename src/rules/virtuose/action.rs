//! Actions and Reactions as a creature knows them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::trigger::Cause;
use crate::command::{check_name, refuse, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// What a creature knows how to do, in the order it learnt it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Action>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reactions: Vec<Reaction>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<Dice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heal: Option<Dice>,
    /// A pool and how much of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spend: Option<(String, i64)>,
    /// It is not physical, and so leaves a Rest running.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub calm: bool,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<Dice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heal: Option<Dice>,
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

/// The name as the screen shows it, with its `*`.
pub fn label(name: &str) -> Message {
    msg!("virtuose-action", name = Arg::term("action", title(name)), complex = name.ends_with('*'))
}

impl Action {
    pub fn is_complex(&self) -> bool {
        self.name.ends_with('*')
    }

    pub fn amount(&self) -> Option<&Dice> {
        self.damage.as_ref().or(self.heal.as_ref())
    }

    /// Refuses what a file could hold but no command would give.
    pub fn check(&self) -> Outcome {
        check_name(title(&self.name))?;
        if self.damage.is_some() && self.heal.is_some() {
            refuse!("virtuose-error-damage-and-heal");
        }
        let mut amounts =
            [self.cost].into_iter().chain(self.spend.as_ref().map(|(_, amount)| *amount));
        if let Some(amount) = amounts.find(|amount| !(0..=limits::NUMBER).contains(amount)) {
            refuse!("error-not-in-range", word = amount, min = 0, max = limits::NUMBER);
        }
        Ok(())
    }

    /// Its Test, amount and price, for lists.
    pub fn summary(&self) -> Message {
        let mut parts = vec![msg!("virtuose-ap", cost = self.cost)];
        parts.extend(summary(&self.test, &self.damage, &self.heal));
        parts.extend(self.spend.as_ref().map(|(pool, amount)| {
            msg!("card-stat", name = Arg::term("pool", pool), value = *amount)
        }));
        Message::plain(Arg::list(parts))
    }
}

impl Reaction {
    pub fn summary(&self) -> Message {
        let mut parts =
            vec![msg!("virtuose-cooldown-of", length = Arg::Span(self.cooldown.into()))];
        parts.extend(self.defend.then(|| msg!("virtuose-defends")));
        parts.extend(summary(&self.test, &self.damage, &self.heal));
        Message::plain(Arg::list(parts))
    }
}

fn summary(test: &Option<String>, damage: &Option<Dice>, heal: &Option<Dice>) -> Vec<Message> {
    let test = test.as_ref().map(|stat| Message::plain(Arg::term("stat", stat)));
    let damage = damage.as_ref().map(|dice| msg!("virtuose-damage", amount = dice.to_string()));
    let heal = heal.as_ref().map(|dice| msg!("virtuose-healing", amount = dice.to_string()));
    [test, damage, heal].into_iter().flatten().collect()
}

pub fn actions(state: &State, id: CreatureId) -> &[Action] {
    state.virtuose.sheets.get(&id).map_or(&[], |sheet| &sheet.actions)
}

pub fn known<'a>(state: &'a State, id: CreatureId, name: &str) -> Option<&'a Action> {
    actions(state, id).iter().find(|action| same_title(state, &action.name, name))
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
pub fn learn(tx: &mut Tx, id: CreatureId, action: Action) {
    match actions(tx, id).iter().position(|own| same_title(tx, &own.name, &action.name)) {
        Some(place) => tx.virtuose.sheets.edit(id).actions[place] = action,
        None => tx.virtuose.sheets.edit(id).actions.push(action),
    }
}

pub fn note_use(tx: &mut Tx, id: CreatureId, action: &Action, targets: &[CreatureId]) {
    let name = title(&action.name);
    let recent = tx.virtuose.recent.edit(id);
    recent.names.retain(|other| other != name);
    recent.names.insert(0, name.to_owned());
    recent.targets = targets.to_vec();
}
