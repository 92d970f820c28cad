//! What was read, into the library: with no duplicates, and taking nothing away unless told.

use std::collections::{HashMap, HashSet};

use super::notes::LikeNotes;
use super::overlay::{overlay, without_powers};
use super::{Imported, Report, Skipped, Status, Variant};
use crate::command::{fold, refuse};
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::kit::{Library, Template};
use crate::rules::{Ruleset, Sheet};
use crate::store::library::{Editor, Entry, StoredEntry, written};
use crate::store::{Shelves, shown};

/// How many creatures in a row may each be a variant of the next.
const VARIANT_DEPTH: usize = 8;

impl Imported {
    /// What [`Imported::store`] would report. Nothing is written.
    pub fn preview(&self, shelves: &Shelves, replace: bool) -> Result<Report, Message> {
        let editor = Editor::to_read(&shelves.library_folder(self.ruleset)?);
        Ok(Merge::of(self, &editor, replace))
    }

    /// Only `imported.ron` is written, so the import happens whole or not at all. With `replace`,
    /// its entries become just what the file gives, even those that the GM has edited.
    pub fn store(&self, shelves: &Shelves, replace: bool) -> Result<Report, Message> {
        if self.count() == self.skipped.len() {
            return self.preview(shelves, replace);
        }
        shelves.edit_library(self.ruleset, |editor| {
            let report = Merge::of(self, editor, replace);
            editor.import(changed(&report.taken))?;
            editor.import(changed(&report.parties))?;
            editor.import(changed(&report.encounters))?;
            Ok(report)
        })
    }
}

fn changed<E>(entries: &[(E, Status)]) -> impl Iterator<Item = &E> {
    entries.iter().filter(|(_, status)| *status != Status::Unchanged).map(|(entry, _)| entry)
}

/// The checksum of an entry, its own left aside.
fn checksum(entry: &Template) -> Result<Option<u32>, Message> {
    let text = written(&Template { imported: None, ..entry.clone() })?;
    Ok(Some(crc32fast::hash(text.as_bytes())))
}

/// An import as it is set beside the library.
pub struct Merge<'a> {
    pub imported: &'a Imported,
    pub editor: &'a Editor,
    pub replace: bool,
    pub report: Report,
    pub notes: LikeNotes,
    stored: HashMap<String, StoredEntry<'a, Template>>,
    /// The GM's entries by their folded names in other languages.
    translated: HashMap<String, &'a Template>,
    samples: Library,
    /// Each place in the report's creatures, by folded name.
    places: HashMap<String, usize>,
}

impl<'a> Merge<'a> {
    fn of(imported: &'a Imported, editor: &'a Editor, replace: bool) -> Report {
        let stored = editor.by_name::<Template>();
        let mut translated = HashMap::new();
        for StoredEntry { entry, .. } in stored.values() {
            translated.extend(entry.names.values().map(|name| (fold(name), *entry)));
        }
        let report = Report {
            ruleset: imported.ruleset,
            skipped: imported.skipped.clone(),
            notes: imported.notes.clone(),
            ..Report::default()
        };
        let mut merge = Self {
            imported,
            editor,
            replace,
            report,
            notes: LikeNotes::default(),
            stored,
            translated,
            samples: Library::built_in(imported.ruleset),
            places: HashMap::new(),
        };
        for creature in &imported.creatures {
            merge.add(creature.clone());
        }
        merge.add_variants();
        merge.add_encounters();
        merge.add_parties();
        merge.report.notes.extend(merge.notes.into_messages());
        merge.report
    }

    /// The creature that will answer to a name.
    pub fn known(&self, name: &str) -> Option<&Template> {
        let key = fold(name);
        let stored = self.stored.get(&key).map(|stored| stored.entry);
        let sample = || self.samples.creature(name).map(|(sample, _)| sample);
        self.taken(name).or(stored).or(self.translated.get(&key).copied()).or_else(sample)
    }

    /// The creature of this name that the import itself gives.
    pub fn taken(&self, name: &str) -> Option<&Template> {
        self.places.get(&fold(name)).map(|&place| &self.report.taken[place].0)
    }

    pub fn add(&mut self, creature: Template) {
        let name = creature.name.clone();
        match self.entry_for(creature) {
            Ok(taken) => {
                self.places.insert(fold(&name), self.report.taken.len());
                self.report.taken.push(taken);
            }
            Err(cause) => self.report.skipped.push(Skipped::new(&name, None, cause)),
        }
    }

    /// As the library is to hold it.
    fn entry_for(&mut self, mut given: Template) -> Result<(Template, Status), Message> {
        let key = fold(&given.name);
        given.side = self.imported.side.unwrap_or(given.side);
        let Some(old) = self.stored.get(&key) else {
            let entry = self.over_sample(given)?;
            return Ok((self.sealed(entry)?, Status::New));
        };
        let alone = self.sealed(given.clone())?;
        let old_sum = checksum(old.entry)?;
        if old_sum == alone.imported {
            return Ok((alone, Status::Unchanged));
        }
        let mut entry = alone.clone();
        if !self.replace {
            let mut merged = overlay(old.entry, &given, self.imported.ruleset)?;
            if self.imported.side.is_some() || self.imported.stated_foes.contains(&key) {
                merged.side = given.side;
            }
            merged.verify(self.imported.ruleset)?;
            entry = self.sealed(merged)?;
        }
        let status = if old_sum == entry.imported {
            Status::Unchanged
        } else if !old.is_imported() {
            refuse!("import-why-own", path = shown(old.path));
        } else if self.replace || old_sum == old.entry.imported {
            Status::Updated
        } else {
            self.report.can_replace = true;
            refuse!("import-why-edited");
        };
        if entry != alone && old.is_imported() {
            self.report.can_replace = true;
            self.notes.add(msg!("import-note-kept"), entry.name.as_str().into());
        }
        Ok((entry, status))
    }

    /// One that has no powers keeps those of the sample whose name it takes.
    fn over_sample(&mut self, given: Template) -> Result<Template, Message> {
        let is_thin = match &given.sheet {
            Some(Sheet::Fifth(sheet)) => sheet.powers().next().is_none(),
            sheet => sheet.is_none(),
        };
        let sample = self.samples.creature(&given.name).map(|(sample, _)| sample);
        let Some(sample) = sample.filter(|sample| is_thin && sample.sheet.is_some()) else {
            return Ok(given);
        };
        if self.replace {
            self.notes.add(msg!("import-note-samples"), given.name.as_str().into());
            return Ok(given);
        }
        let ruleset = self.imported.ruleset;
        let merged = Template { side: given.side, ..overlay(sample, &given, ruleset)? };
        merged.verify(ruleset)?;
        self.report.can_replace = true;
        self.notes.add(msg!("import-note-kept-samples"), given.name.as_str().into());
        Ok(merged)
    }

    /// With its checksum. An initiative of 0 served only to take the place of another.
    fn sealed(&self, mut entry: Template) -> Result<Template, Message> {
        if self.imported.ruleset == Ruleset::Fifth {
            entry.stats.retain(|key, value| key != "initiative" || *value != Number::ZERO);
        }
        Ok(Template { imported: checksum(&entry)?, ..entry })
    }

    /// Each after its base, which may be a variant too.
    fn add_variants(&mut self) {
        let mut waiting: Vec<&Variant> = self.imported.variants.iter().collect();
        for _ in 0..VARIANT_DEPTH {
            let names: HashSet<_> =
                waiting.iter().map(|variant| fold(&variant.changes.name)).collect();
            let is_ready = |variant: &&Variant| {
                fold(&variant.base) == fold(&variant.changes.name)
                    || !names.contains(&fold(&variant.base))
            };
            let (ready, later): (Vec<_>, Vec<_>) = waiting.into_iter().partition(is_ready);
            ready.into_iter().for_each(|variant| self.add_variant(variant));
            waiting = later;
        }
        for variant in waiting {
            self.skip_variant(variant, msg!("import-why-no-base", base = &variant.base));
        }
    }

    fn add_variant(&mut self, variant: &Variant) {
        match self.creature_of(variant) {
            Ok(creature) => self.add(creature),
            Err(cause) => self.skip_variant(variant, cause),
        }
    }

    fn creature_of(&self, variant: &Variant) -> Result<Template, Message> {
        let ruleset = self.imported.ruleset;
        if self.taken(&variant.changes.name).is_some() {
            refuse!("import-why-twice");
        }
        let Some(base) = self.known(&variant.base) else {
            refuse!("import-why-no-base", base = &variant.base)
        };
        let base = without_powers(base, &variant.removed);
        let creature = derived(&base, &variant.changes, ruleset)?;
        creature.verify(ruleset)?;
        Ok(creature)
    }

    fn skip_variant(&mut self, variant: &Variant, cause: Message) {
        let skipped = Skipped::new(&variant.changes.name, Some(variant.place.clone()), cause);
        self.report.skipped.push(skipped);
    }
}

/// Another creature, made from a base. It lacks the base's other names.
pub fn derived(base: &Template, changes: &Template, ruleset: Ruleset) -> Result<Template, Message> {
    let mut base = Template { names: Default::default(), ..base.clone() };
    if changes.hp.is_some() && changes.hp != base.hp {
        base.hp_roll = None;
    }
    overlay(&base, changes, ruleset)
}
