//! What an import came to, or would.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::fifth::playable::Playable;
use super::notes::listing;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Encounter, Party, Template};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    New,
    /// It changes what an earlier import gave.
    Updated,
    Unchanged,
}

#[derive(Clone)]
pub struct Skipped {
    /// Empty if it has none.
    pub name: String,
    /// Where it is in the file, if the cause is there.
    place: Option<Message>,
    cause: Message,
}

impl Skipped {
    pub(super) fn new(name: &str, place: Option<Message>, cause: Message) -> Self {
        Self { name: name.chars().take(limits::NAME_CHARS).collect(), place, cause }
    }

    fn shown_name(&self) -> &str {
        if self.name.is_empty() { "?" } else { &self.name }
    }

    pub fn reason(&self) -> Message {
        match &self.place {
            Some(place) => msg!("import-at", place = place.clone(), cause = self.cause.clone()),
            None => self.cause.clone(),
        }
    }

    pub fn line(&self) -> Message {
        let title = msg!("import-skipped", name = self.shown_name());
        msg!("import-at", place = title, cause = self.reason())
    }

    fn item(&self) -> Arg {
        match &self.place {
            Some(place) => {
                msg!("import-item", name = self.shown_name(), detail = place.clone()).into()
            }
            None => self.shown_name().into(),
        }
    }
}

#[derive(Default)]
pub struct Report {
    pub ruleset: Ruleset,
    /// The file's creatures, as the library holds them afterwards.
    pub taken: Vec<(Template, Status)>,
    pub parties: Vec<(Party, Status)>,
    pub encounters: Vec<(Encounter, Status)>,
    pub skipped: Vec<Skipped>,
    pub notes: Vec<Message>,
    /// Whether replacing would come to something else.
    pub can_replace: bool,
}

impl Report {
    /// How many it took. Taking none is a failure.
    pub fn verdict(&self) -> Result<Message, Message> {
        if self.taken.is_empty() && self.parties.is_empty() && self.encounters.is_empty() {
            return Err(msg!("import-error-nothing", skipped = self.skipped.len()));
        }
        Ok(msg!("import-done", ruleset = self.ruleset.id(), counts = self.counts()))
    }

    pub fn counts(&self) -> Message {
        let count = |wanted| self.taken.iter().filter(|(_, status)| *status == wanted).count();
        let others = [
            ("import-count-unchanged", count(Status::Unchanged)),
            ("import-count-updated", count(Status::Updated)),
            ("import-count-parties", self.parties.len()),
            ("import-count-encounters", self.encounters.len()),
            ("import-count-skipped", self.skipped.len()),
        ];
        let mut counts = vec![msg!("import-count-new", count = count(Status::New))];
        for (key, count) in others {
            counts.extend((count > 0).then(|| msg!(key, count = count)));
        }
        Message::plain(Arg::list(counts))
    }

    /// What follows the verdict: what was skipped, the notes, and last what is playable.
    pub fn remarks(&self) -> impl Iterator<Item = Message> {
        let playable = self.playable().map(|playable| playable.lines()).unwrap_or_default();
        self.skipped_lines().into_iter().chain(self.notes.iter().cloned()).chain(playable)
    }

    /// Only fifth edition's powers are read from prose, and so may be missed.
    pub fn playable(&self) -> Option<Playable> {
        let creatures = self.taken.iter().map(|(creature, _)| creature);
        (self.ruleset == Ruleset::Fifth && !self.taken.is_empty()).then(|| Playable::of(creatures))
    }

    /// Those that are skipped for one cause share a line.
    pub fn skipped_lines(&self) -> Vec<Message> {
        let mut by_cause = HashMap::<&Message, Vec<&Skipped>>::new();
        for skipped in &self.skipped {
            by_cause.entry(&skipped.cause).or_default().push(skipped);
        }
        let mut told = HashSet::new();
        let mut lines = Vec::new();
        for first in self.skipped.iter().filter(|skipped| told.insert(&skipped.cause)) {
            let alike = &by_cause[&first.cause];
            if alike.len() == 1 {
                lines.push(first.line());
            } else {
                let heading = msg!("import-skipped-alike", count = alike.len());
                let names = listing(heading, alike.iter().map(|own| own.item()).collect());
                lines.push(msg!("import-for-each", names = names, cause = first.cause.clone()));
            }
        }
        lines
    }
}
