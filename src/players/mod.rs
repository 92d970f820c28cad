//! What the players may know. Every view for them, their screen, their phones and their recap, is made by
//! the one [`Filter`]. It copies only what it knows to be public, so a new secret stays one.

mod own;
mod packs;
mod questions;
#[cfg(test)]
mod tests;
mod view;

pub use own::OwnView;
pub use questions::{Chosen, Id, PlayerQuestion, Walk};
pub use view::{PublicCreature, PublicView, latest_steps};

use std::collections::BTreeMap;

use crate::game::LogEntry;
use crate::message::{Arg, Message};
use crate::rules::kit::LogLine;
use crate::rules::shared::fight::without_hidden_foes;
use crate::rules::{Change, State};
use crate::world::{CreatureId, Effect, RowChange, WorldChange};

pub struct Filter<'a> {
    state: &'a State,
    /// Whether each creature that has left the game was hidden when it did.
    left_hidden: BTreeMap<CreatureId, bool>,
    /// Whether each creature's effects are secret, or were when they ended.
    secret_effects: BTreeMap<CreatureId, BTreeMap<String, bool>>,
    /// The names that the players know, where they are not the GM's.
    names: BTreeMap<CreatureId, String>,
    /// The hero of the one player whom it is for. They see their own even when it is hidden.
    viewer: Option<CreatureId>,
}

impl<'a> Filter<'a> {
    /// `entries` are the steps whose lines it will be asked about, and all since, the newest first.
    pub fn new(state: &'a State, entries: &[LogEntry]) -> Self {
        let mut filter = Self {
            state,
            left_hidden: BTreeMap::new(),
            secret_effects: BTreeMap::new(),
            names: BTreeMap::new(),
            viewer: None,
        };
        let mut identities: BTreeMap<_, _> =
            state.creatures.iter().map(|(&id, identity)| (id, identity)).collect();
        for (&id, effects) in state.effects.iter() {
            filter.note_effects(id, effects);
        }
        for change in entries.iter().flat_map(LogEntry::changes) {
            match change {
                Change::World(WorldChange::Creature(RowChange::Put(id, identity)))
                    if !state.creatures.contains(id) =>
                {
                    filter.left_hidden.entry(*id).or_insert(identity.hidden);
                    identities.entry(*id).or_insert(identity);
                }
                Change::World(WorldChange::Effects(RowChange::Put(id, effects))) => {
                    filter.note_effects(*id, effects);
                }
                _ => {}
            }
        }
        filter.names = packs::public_names(&identities);
        filter
    }

    /// What the players call a creature that the GM calls `name`.
    pub fn name<'n>(&'n self, id: CreatureId, name: &'n str) -> &'n str {
        self.names.get(&id).map_or(name, String::as_str)
    }

    /// What was noted first stands, as it is the newest.
    fn note_effects(&mut self, id: CreatureId, effects: &[Effect]) {
        let known = self.secret_effects.entry(id).or_default();
        for effect in effects {
            if !known.contains_key(&effect.name) {
                known.insert(effect.name.clone(), effect.secret);
            }
        }
    }

    /// One that left with no change in all these steps was in sight, or its lines would not have
    /// been public when they were logged.
    pub fn sees(&self, id: CreatureId) -> bool {
        let is_hidden = self.state.is_hidden(id) || self.left_hidden.get(&id) == Some(&true);
        !is_hidden || self.viewer == Some(id)
    }

    /// HP, pools and rolls are the party's own.
    pub fn sees_figures_of(&self, id: CreatureId) -> bool {
        self.state.is_party(id) && self.sees(id)
    }

    /// A line as the players may read it, if they may. One that was public stops being so when a
    /// creature that it names is hidden, or when that creature's effect is made secret.
    pub fn line(&self, line: &LogLine) -> Option<LogLine> {
        let LogLine::All(second, message) = line else { return None };
        let is_secret = |id| !self.sees(id) || self.names_secret_effect(message, id);
        if message.names(&|id| is_secret(CreatureId(id))) {
            return None;
        }
        let mut shown = without_hidden_foes(message).unwrap_or_else(|| message.clone());
        self.veil(&mut shown);
        Some(LogLine::All(*second, shown))
    }

    fn names_secret_effect(&self, message: &Message, bearer: CreatureId) -> bool {
        let mut effects = self.secret_effects.get(&bearer).into_iter().flatten();
        effects.any(|(name, &is_secret)| is_secret && message.has_term(name))
    }

    /// Puts a question mark for each hidden creature that a message names, and gives the others
    /// the names that the players know.
    fn veil(&self, message: &mut Message) {
        message.args.iter_mut().for_each(|(_, arg)| self.veil_arg(arg));
    }

    fn veil_arg(&self, arg: &mut Arg) {
        match arg {
            Arg::Who(id, _) if !self.sees(CreatureId(*id)) => *arg = "?".into(),
            Arg::Who(id, name) => *name = self.name(CreatureId(*id), name).to_owned(),
            Arg::Phrase(message) => self.veil(message),
            Arg::List(items) => items.iter_mut().for_each(|item| self.veil_arg(item)),
            _ => {}
        }
    }
}
