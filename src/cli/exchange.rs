//! `import` and `export`: files from other tools, and for them.

use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::arguments::{ExportOptions, ImportOptions};
use super::{Context, print, print_as_json};
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Content, Json, Template, extend_json};
use crate::rules::shared::add::specimen;
use crate::store::export::Recap;
use crate::store::import::{Options, Playable, Report, Source, Status};
use crate::store::library::Entry;
use crate::store::{save, stem};
use crate::text::{Language, Text};
use crate::world::Side;

pub fn import(options: &ImportOptions, context: &Context) -> Result<(), Message> {
    let side = options.side.as_deref().and_then(Side::from_word);
    let said = Options {
        ruleset: options.rules.rules,
        name_column: options.name_column.clone(),
        hp_column: options.hp_column.clone(),
    };
    let imported = Source::Path(options.file.clone()).read(&said).map_err(|fault| fault.cause)?;
    let imported = imported.on_side(side);
    let shelves = context.shelves();
    let report = match options.dry_run {
        true => imported.preview(&shelves, options.replace)?,
        false => imported.store(&shelves, options.replace)?,
    };
    // A fault elsewhere in the library may hide an entry that the import should have met.
    shelves.library(report.ruleset);
    shelves.take_faults().iter().for_each(|fault| context.warn(fault));
    let verdict =
        report.verdict().inspect_err(|_| report.remarks().for_each(|line| context.warn(&line)))?;
    if options.json {
        return print_as_json(&ReportJson::of(&report));
    }
    let verdict =
        if options.dry_run { msg!("import-dry-run", counts = report.counts()) } else { verdict };
    let mut lines = std::iter::once(verdict).chain(report.remarks());
    lines.try_for_each(|line| print(&(context.text.say(&line) + "\n")))
}

#[derive(Serialize)]
struct ReportJson<'a> {
    ruleset: &'static str,
    #[serde(serialize_with = "creatures_json")]
    imported: &'a Report,
    skipped: Vec<SkippedJson<'a>>,
    notes: Vec<String>,
    parties: Vec<GroupJson<'a>>,
    encounters: Vec<GroupJson<'a>>,
    playable: Option<Playable>,
}

#[derive(Serialize)]
struct GroupJson<'a> {
    name: &'a str,
    members: Vec<&'a String>,
    status: Status,
}

fn groups_json<G: Entry>(groups: &[(G, Status)]) -> Vec<GroupJson<'_>> {
    let groups = groups.iter();
    groups
        .map(|(group, status)| GroupJson {
            name: group.name(),
            members: group.members(),
            status: *status,
        })
        .collect()
}

#[derive(Serialize)]
struct SkippedJson<'a> {
    name: Option<&'a String>,
    reason: String,
}

impl<'a> ReportJson<'a> {
    fn of(report: &'a Report) -> Self {
        // JSON is the same in every language.
        let english = Text::new(Language::En);
        let skipped = report.skipped.iter().map(|skipped| SkippedJson {
            name: (!skipped.name.is_empty()).then_some(&skipped.name),
            reason: english.say(&skipped.reason()),
        });
        Self {
            ruleset: report.ruleset.id(),
            imported: report,
            skipped: skipped.collect(),
            notes: report.notes.iter().map(|note| english.say(note)).collect(),
            parties: groups_json(&report.parties),
            encounters: groups_json(&report.encounters),
            playable: report.playable(),
        }
    }
}

/// One at a time, since all of them together take far more memory than their text.
fn creatures_json<S: Serializer>(report: &&Report, output: S) -> Result<S::Ok, S::Error> {
    let mut list = output.serialize_seq(Some(report.taken.len()))?;
    for taken in &report.taken {
        let fault = |cause| S::Error::custom(Text::new(Language::En).say(&cause));
        list.serialize_element(&creature_json(report.ruleset, taken).map_err(fault)?)?;
    }
    list.end()
}

/// The creature as `run --json` would show it once added. HP that are dice show as their middle.
fn creature_json(ruleset: Ruleset, (entry, status): &(Template, Status)) -> Result<Json, Message> {
    let range = entry.hp.as_ref().map(Dice::range);
    let middle = range.map(|range| range.start().midpoint(*range.end()));
    let hp = middle.map(|hp| hp.max(entry.hp_now.unwrap_or(1)).max(1).into());
    let (game, id) = specimen(ruleset, &Template { hp, ..entry.clone() }, &Vec::new())?;
    let dice = entry.hp_roll.as_ref().or(entry.hp.as_ref().filter(|hp| hp.constant().is_none()));
    let mut json = game.creature_json(id);
    extend_json(&mut json, json!({ "tag": null, "hp_dice": dice, "status": status }));
    Ok(json)
}

pub fn export(options: &ExportOptions, context: &Context) -> Result<(), Message> {
    let path = context.home.game(&options.game)?;
    let save = save::Follower::open(&path)?;
    save.notice().iter().for_each(|notice| context.warn(notice));
    context.text.keep_to(*save.game().state().ruleset);
    let recap = Recap::of(&stem(&path), &save, options.players)?;
    print(&recap.written(options.format, &context.text)?)
}
