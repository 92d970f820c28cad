//! What the players may know. Every view for them, their screen and their recap alike, is made by
//! the one [`Filter`]. It copies only what it knows to be public, so a new secret stays one.

mod view;

pub use view::{PublicCreature, PublicView};

use std::collections::BTreeMap;

use crate::game::LogEntry;
use crate::message::{Arg, Message};
use crate::rules::kit::LogLine;
use crate::rules::{Change, State};
use crate::world::{CreatureId, RowChange, WorldChange};

pub struct Filter<'a> {
    state: &'a State,
    /// Whether each creature that has left the game was hidden when it did.
    left_hidden: BTreeMap<CreatureId, bool>,
}

impl<'a> Filter<'a> {
    /// `entries` are the steps whose lines it will be asked about, and all since, the newest first.
    pub fn new(state: &'a State, entries: &[LogEntry]) -> Self {
        let mut left_hidden = BTreeMap::new();
        for change in entries.iter().flat_map(LogEntry::changes) {
            if let Change::World(WorldChange::Creature(RowChange::Put(id, identity))) = change
                && !state.creatures.contains(id)
            {
                left_hidden.entry(*id).or_insert(identity.hidden);
            }
        }
        Self { state, left_hidden }
    }

    /// One that left with no change in all these steps was in sight, or its lines would not have
    /// been public when they were logged.
    pub fn sees(&self, id: CreatureId) -> bool {
        !self.state.is_hidden(id) && self.left_hidden.get(&id) != Some(&true)
    }

    /// HP, pools and rolls are the party's own.
    pub fn sees_figures_of(&self, id: CreatureId) -> bool {
        self.state.is_party(id) && self.sees(id)
    }

    /// A line that was public stops being so when a creature that it names is hidden.
    pub fn shows(&self, line: &LogLine) -> bool {
        matches!(line, LogLine::All(_, message) if !message.names(&|id| !self.sees(CreatureId(id))))
    }

    /// Puts a question mark for each hidden creature that a message names.
    fn veil(&self, message: &mut Message) {
        message.args.iter_mut().for_each(|(_, arg)| self.veil_arg(arg));
    }

    fn veil_arg(&self, arg: &mut Arg) {
        match arg {
            Arg::Who(id, _) if !self.sees(CreatureId(*id)) => *arg = "?".into(),
            Arg::Phrase(message) => self.veil(message),
            Arg::List(items) => items.iter_mut().for_each(|item| self.veil_arg(item)),
            _ => {}
        }
    }
}
