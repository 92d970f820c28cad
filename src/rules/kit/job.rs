//! What a ruleset offers to keys, and what it sees of the screen when one is pressed.

use super::{Content, Dialog};
use crate::command::fold;
use crate::message::msg;
use crate::rules::{Ruleset, State};
use crate::world::CreatureId;

/// What the GM is looking at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub state: &'a State,
    pub content: &'a dyn Content,
    pub selected: Option<CreatureId>,
    pub marked: &'a [CreatureId],
    /// The code of the GM's language, for content that comes in several.
    pub language: &'a str,
}

impl std::ops::Deref for Scene<'_> {
    type Target = State;
    fn deref(&self) -> &State {
        self.state
    }
}

impl Scene<'_> {
    /// The marked creatures, else the selected one.
    pub fn subjects(&self) -> Vec<CreatureId> {
        if self.marked.is_empty() {
            self.selected.into_iter().collect()
        } else {
            self.marked.to_vec()
        }
    }

    /// The dialog for the selected creature, if there is one.
    pub fn with_selected(&self, dialog: impl FnOnce(CreatureId) -> Dialog) -> Dialog {
        self.selected.map_or_else(|| Dialog::Refuse(msg!("error-no-creatures")), dialog)
    }

    /// The names to offer for a [`Kind::Name`].
    pub fn names(&self, kind: &str) -> Vec<String> {
        let mut names: Vec<_> =
            self.ruleset.rules().flat_map(|rules| rules.names(self, kind)).collect();
        names.extend_from_slice(self.ruleset.words(kind));
        let mut seen = std::collections::HashSet::new();
        names.retain(|name| seen.insert(fold(name)));
        names
    }
}

/// Something the GM can start by a key, or from the menu.
#[derive(Clone, Copy)]
pub struct Job {
    /// Its name in the settings. The message `job-ID` names it, with `.help` for a longer line.
    pub id: &'static str,
    /// Its default keys, as the settings write them. With none it is only in the menu.
    pub keys: &'static [&'static str],
    pub start: fn(&Scene) -> Dialog,
    pub hint: fn(&Scene) -> Hint,
}

/// How much a job deserves a place in the hints right now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    /// It is what the GM should do now.
    Pressing,
    Usual,
    /// Only if there is room.
    Spare,
    Hidden,
}

impl Hint {
    pub fn when(self, it_works: bool) -> Self {
        if it_works { self } else { Self::Hidden }
    }
}

impl Job {
    pub fn new(
        id: &'static str,
        keys: &'static [&'static str],
        start: fn(&Scene) -> Dialog,
    ) -> Self {
        Self { id, keys, start, hint: |scene| Hint::Spare.when(scene.selected.is_some()) }
    }

    pub fn hinted(self, hint: fn(&Scene) -> Hint) -> Self {
        Self { hint, ..self }
    }
}

impl Ruleset {
    pub fn jobs(self) -> Vec<Job> {
        let mut jobs: Vec<Job> = Vec::new();
        for job in self.rules().flat_map(|rules| rules.jobs()) {
            match jobs.iter_mut().find(|earlier| earlier.id == job.id) {
                Some(earlier) => *earlier = job,
                None => jobs.push(job),
            }
        }
        jobs
    }
}
