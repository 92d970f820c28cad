//! What the lists of a library file have in common.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::check_name;
use crate::message::Message;
use crate::rules::kit::{Encounter, Library, Party, Template};
use crate::rules::shared::add::specimen;
use crate::rules::{LibrarySpell, Ruleset};

pub trait Entry: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The name of its list in a file.
    const LIST: &'static str;

    fn all(library: &Library) -> &[Self];

    fn name(&self) -> &str;

    /// Whether the library answers to this name with one of these.
    fn is_in(library: &Library, name: &str) -> bool;

    /// Refuses an entry that no game could take.
    fn verify(&self, _ruleset: Ruleset) -> Result<(), Message> {
        check_name(self.name()).map_err(|refusal| refusal.cause)
    }

    /// The creatures that it lists by name.
    fn members(&self) -> Vec<&String> {
        Vec::new()
    }
}

impl Entry for Template {
    const LIST: &'static str = "creatures";

    fn all(library: &Library) -> &[Self] {
        &library.creatures
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn is_in(library: &Library, name: &str) -> bool {
        library.creature(name).is_some()
    }

    fn verify(&self, ruleset: Ruleset) -> Result<(), Message> {
        match self.sheet {
            // Only the ruleset can judge a sheet, and it does so as a creature is added.
            Some(_) => specimen(ruleset, self, &Vec::new()).map(drop),
            None => self.check(ruleset).map_err(|refusal| refusal.cause),
        }
    }
}

impl Entry for Party {
    const LIST: &'static str = "parties";

    fn all(library: &Library) -> &[Self] {
        &library.parties
    }

    fn name(&self) -> &str {
        &self.name
    }

    /// `add` would take a creature of the same name first.
    fn is_in(library: &Library, name: &str) -> bool {
        library.party(name).is_some() || library.creature(name).is_some()
    }

    fn members(&self) -> Vec<&String> {
        self.members.iter().collect()
    }
}

impl Entry for Encounter {
    const LIST: &'static str = "encounters";

    fn all(library: &Library) -> &[Self] {
        &library.encounters
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn is_in(library: &Library, name: &str) -> bool {
        library.encounter(name).is_some()
    }

    fn members(&self) -> Vec<&String> {
        self.creatures.iter().map(|(name, _)| name).collect()
    }
}

impl Entry for LibrarySpell {
    const LIST: &'static str = "spells";

    fn all(library: &Library) -> &[Self] {
        &library.spells
    }

    fn name(&self) -> &str {
        self.name()
    }

    fn is_in(library: &Library, name: &str) -> bool {
        library.spell(name).is_some()
    }

    fn verify(&self, ruleset: Ruleset) -> Result<(), Message> {
        self.check(ruleset).map_err(|refusal| refusal.cause)
    }
}
