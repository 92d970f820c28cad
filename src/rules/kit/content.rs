//! What the GM has prepared, as the rules see it: read-only, and with no file in sight.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};

use crate::command::{Refusal, check_creature_name, check_name, closest, fold, refuse, same_name};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::{LibrarySpell, Ruleset, Sheet};
use crate::world::Side;
use crate::{assets, limits};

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

/// For what is played away from the GM's files.
pub struct NoContent;

impl Content for NoContent {
    fn library(&self, _: Ruleset) -> Rc<Library> {
        Rc::default()
    }
}

/// The names of its variants are written in saves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shelf {
    /// One file for each set of rules, named by its id.
    HouseRules,
    Scenarios,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Library {
    pub creatures: Vec<Template>,
    pub parties: Vec<Party>,
    pub encounters: Vec<Encounter>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<LibrarySpell>,
    #[serde(skip)]
    index: Index,
}

/// What look-ups leave behind. A copy starts without it, and it never makes two libraries differ.
#[derive(Debug, Default)]
struct Index {
    /// Each folded name's place among the creatures, made at the first look-up.
    places: OnceLock<HashMap<String, usize>>,
    found: Mutex<Found>,
}

/// The places of the entries that have been found by name.
#[derive(Debug, Default)]
struct Found {
    creatures: BTreeSet<usize>,
    parties: BTreeSet<usize>,
    encounters: BTreeSet<usize>,
    spells: BTreeSet<usize>,
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Index {
    fn eq(&self, _: &Self) -> bool {
        true
    }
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
    /// What `hp roll` rolls in place of a fixed `hp`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hp_roll: Option<Dice>,
    /// The HP that it arrives with, if it is hurt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hp_now: Option<i64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<String, Number>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pools: BTreeMap<String, i64>,
    /// What is left, as it arrives, in those of its pools that are not full.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pools_now: BTreeMap<String, i64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Sheet>,
    /// A checksum of the entry as an import wrote it, by which the next one tells an edit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<u32>,
}

/// Heroes who join a game together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub name: String,
    /// Library entries by name.
    pub members: Vec<String>,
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
    /// How many of an entry's creatures lie in wait, hidden from the players.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hidden: BTreeMap<String, u32>,
}

impl Library {
    pub fn new(creatures: Vec<Template>, parties: Vec<Party>, encounters: Vec<Encounter>) -> Self {
        Self { creatures, parties, encounters, ..Self::default() }
    }

    pub fn with_spells(self, spells: Vec<LibrarySpell>) -> Self {
        Self { spells, ..self }
    }

    /// The samples that ship with a ruleset.
    pub fn built_in(ruleset: Ruleset) -> Self {
        let path = format!("{}/library.ron", ruleset.id());
        assets::text(&path).map(|_| assets::load(&path)).unwrap_or_default()
    }

    /// The entry of exactly this name, and that name as the entry spells it. The last one wins.
    pub fn creature(&self, typed: &str) -> Option<(&Template, &str)> {
        let typed = fold(typed);
        let index = self.index.places.get_or_init(|| {
            let entries = self.creatures.iter().enumerate();
            entries
                .flat_map(|(place, entry)| entry.all_names().map(move |name| (fold(name), place)))
                .collect()
        });
        let place = *index.get(&typed)?;
        let entry = self.creatures.get(place)?;
        self.found().creatures.insert(place);
        Some((entry, spelt(&entry.name, &entry.names, &typed)?))
    }

    pub fn party(&self, typed: &str) -> Option<&Party> {
        let place = self.parties.iter().rposition(|party| same_name(&party.name, typed))?;
        self.found().parties.insert(place);
        self.parties.get(place)
    }

    pub fn spell(&self, typed: &str) -> Option<&LibrarySpell> {
        let place = self.spells.iter().rposition(|spell| spell.answers_to(typed))?;
        self.found().spells.insert(place);
        self.spells.get(place)
    }

    /// The entry that a party or an encounter lists under this name.
    pub fn member(&self, group: &str, name: &str) -> Result<(&Template, &str), Message> {
        self.creature(name).ok_or_else(|| {
            let near = closest(name, self.creatures.iter().map(|entry| entry.name.as_str()));
            msg!("error-no-entry", encounter = group, name = name, near = near)
        })
    }

    pub fn encounter(&self, typed: &str) -> Option<(&Encounter, &str)> {
        let typed = fold(typed);
        for (place, entry) in self.encounters.iter().enumerate().rev() {
            if let Some(name) = spelt(&entry.name, &entry.names, &typed) {
                self.found().encounters.insert(place);
                return Some((entry, name));
            }
        }
        None
    }

    /// Starts a new [`Library::excerpt`].
    pub fn forget_look_ups(&self) {
        *self.found() = Found::default();
    }

    /// The entries that have been found by name, which a record keeps so that `amend` can play
    /// its step again. A rule must therefore take entries by name, and not from the lists.
    pub fn excerpt(&self) -> Self {
        fn chosen<T: Clone>(entries: &[T], places: &BTreeSet<usize>) -> Vec<T> {
            places.iter().filter_map(|&place| entries.get(place)).cloned().collect()
        }
        let found = self.found();
        Self::new(
            chosen(&self.creatures, &found.creatures),
            chosen(&self.parties, &found.parties),
            chosen(&self.encounters, &found.encounters),
        )
        .with_spells(chosen(&self.spells, &found.spells))
    }

    fn found(&self) -> MutexGuard<'_, Found> {
        self.index.found.lock().unwrap_or_else(PoisonError::into_inner)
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
    pub fn all_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.names.values())
    }

    /// Refuses what a file could hold but no command would give, short of what is in the sheet.
    pub fn check(&self, ruleset: Ruleset) -> Result<(), Refusal> {
        self.all_names().try_for_each(|name| check_creature_name(name))?;
        self.stats.keys().chain(self.pools.keys()).try_for_each(|key| check_name(key))?;
        if !self.stats.values().all(|value| value.is_within_limits()) {
            refuse!("error-number-limit", limit = limits::NUMBER);
        }
        let most = self.hp.as_ref().map(|hp| *hp.range().end());
        let bounds = most.map(|hp| (hp.min(1), 1, limits::NUMBER)).into_iter();
        let bounds = bounds
            .chain(self.hp_now.map(|now| (now, ruleset.base().lowest_hp(), most.unwrap_or(0))))
            .chain(self.pools.values().map(|&max| (max, 0, limits::NUMBER)));
        for (value, min, max) in bounds {
            if !(min..=max).contains(&value) {
                refuse!("error-not-in-range", word = value.to_string(), min = min, max = max);
            }
        }
        if most.is_none() && ruleset.base().needs_hp() {
            refuse!("library-error-no-hp", name = &self.name);
        }
        match self.sheet.as_ref().map(Sheet::ruleset).filter(|&own| own != ruleset) {
            Some(own) => refuse!("library-error-sheet", own = own.id(), asked = ruleset.id()),
            None => Ok(()),
        }
    }

    pub fn name_in(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.name)
    }
}

impl Encounter {
    pub fn name_in(&self, language: &str) -> &str {
        self.names.get(language).unwrap_or(&self.name)
    }
}
