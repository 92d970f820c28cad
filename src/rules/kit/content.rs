//! What the GM has prepared, as the rules see it: read-only, and with no file in sight.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::assets;

pub trait Content {
    /// The built-in entries, then the GM's.
    fn library(&self, ruleset: Ruleset) -> Rc<Library>;

    /// The text of one of the GM's files, by its name without `.ron`.
    fn file(&self, _shelf: Shelf, _name: &str) -> Result<Option<String>, Refusal> {
        Ok(None)
    }

    fn file_names(&self, _shelf: Shelf) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// One file for each set of rules, named by its id.
    HouseRules,
    Scenarios,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    pub creatures: Vec<Template>,
    pub encounters: Vec<Encounter>,
}

/// A creature that can be added again and again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub name: String,
    /// Its name in other languages, by their codes. It answers to each.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, String>,
    #[serde(default)]
    pub side: Side,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hp: Option<Dice>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<String, Number>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pools: BTreeMap<String, i64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Sheet>,
}

/// A prepared fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, String>,
    /// Library entries by name, each with how many.
    pub creatures: Vec<(String, Dice)>,
}

impl Library {
    /// The samples that ship with a ruleset.
    pub fn built_in(ruleset: Ruleset) -> Self {
        let path = format!("{}/library.ron", ruleset.id());
        assets::text(&path).map(|_| assets::load(&path)).unwrap_or_default()
    }

    /// The entry of exactly this name, and that name as the entry spells it. The last one wins.
    pub fn creature(&self, typed: &str) -> Option<(&Template, &str)> {
        let typed = fold(typed);
        let mut entries = self.creatures.iter().rev();
        entries.find_map(|entry| Some((entry, spelt(&entry.name, &entry.names, &typed)?)))
    }

    pub fn encounter(&self, typed: &str) -> Option<(&Encounter, &str)> {
        let typed = fold(typed);
        let mut entries = self.encounters.iter().rev();
        entries.find_map(|entry| Some((entry, spelt(&entry.name, &entry.names, &typed)?)))
    }
}

fn spelt<'a>(
    name: &'a String,
    others: &'a BTreeMap<String, String>,
    folded: &str,
) -> Option<&'a str> {
    std::iter::once(name)
        .chain(others.values())
        .map(String::as_str)
        .find(|name| fold(name) == folded)
}

impl Template {
    pub fn name_in(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.name)
    }
}

impl Encounter {
    pub fn name_in(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.name)
    }
}
