//! The recap for programs and spreadsheets: JSON and CSV.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Chapter, Recap};
use crate::message::{Message, msg};
use crate::rules::kit::{LogLine, Named};
use crate::text::{Text, printable};
use crate::world::Seconds;

/// A line of the log. Its fields are the CSV's columns and the JSON's names.
#[derive(Serialize)]
struct Event<'a> {
    time: Seconds,
    fight: Option<usize>,
    event: &'a str,
    creature: Option<String>,
    by: Option<String>,
    amount: Option<i64>,
    public: bool,
    text: String,
}

const COLUMNS: [&str; 8] = ["time", "fight", "event", "creature", "by", "amount", "public", "text"];

fn events<'a>(recap: &'a Recap, text: &'a Text) -> impl Iterator<Item = Event<'a>> {
    recap.chapters.iter().flat_map(move |chapter| {
        chapter.lines.iter().map(move |super::Line { logged: line, .. }| {
            let message = line.message();

            let shown = |role| message.arg(role).map(|who| text.show(who));
            Event {
                time: line.second(),
                fight: chapter.fight.as_ref().map(|fight| fight.number),
                event: message.key.strip_prefix("log-").unwrap_or(&message.key),
                creature: shown("who"),
                by: Named::of(message, "by").and(shown("by")),
                amount: message.whole_arg("amount"),
                public: matches!(line, LogLine::All(..)),
                text: text.say(message),
            }
        })
    })
}

pub fn csv(recap: &Recap, text: &Text) -> Result<String, Message> {
    let fault = |cause: String| msg!("error-output", cause = cause);
    let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    table.write_record(COLUMNS).map_err(|cause| fault(cause.to_string()))?;
    for event in events(recap, text) {
        let creature = event.creature.map(inert);
        let by = event.by.map(inert);
        let row = Event { creature, by, text: inert(event.text), ..event };
        table.serialize(row).map_err(|cause| fault(cause.to_string()))?;
    }
    let bytes = table.into_inner().map_err(|cause| fault(cause.to_string()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula. One that splits cells at
/// semicolons would find a formula after those too.
fn inert(cell: String) -> String {
    let guarded = cell.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    guarded.collect::<Vec<_>>().join(";")
}

pub fn json(recap: &Recap, text: &Text) -> Value {
    let fights = recap.chapters.iter().filter_map(|chapter| {
        let fight = chapter.fight.as_ref()?;
        Some(json!({
            "number": fight.number,
            "name": (!fight.name.is_empty()).then(|| printable(&fight.name)),
            "start": fight.start,
            "end": fight.end,
            "creatures": creatures(&[chapter]),
        }))
    });
    json!({
        "game": printable(&recap.game),
        "ruleset": recap.ruleset.id(),
        "fights": fights.collect::<Vec<_>>(),
        "creatures": creatures(&recap.chapters.iter().collect::<Vec<_>>()),
        "log": events(recap, text).collect::<Vec<_>>(),
    })
}

/// Each creature's figures, summed over these chapters.
fn creatures(chapters: &[&Chapter]) -> Vec<Value> {
    let mut parts = std::collections::BTreeMap::<_, Vec<_>>::new();
    for (key, figures) in chapters.iter().flat_map(|chapter| &chapter.figures) {
        parts.entry(key).or_default().push(figures);
    }
    let summed = parts.into_values().map(|parts| {
        let sum = |of: fn(&super::Figures) -> i64| parts.iter().map(|part| of(part)).sum::<i64>();
        json!({
            "name": parts.last().map(|last| printable(&last.name)),
            "dealt": sum(|part| part.dealt),
            "taken": sum(|part| part.taken),
            "healed": sum(|part| part.healed),
            "falls": sum(|part| part.falls),
            "died": parts.last().is_some_and(|last| last.died),
            "injuries": parts.iter().flat_map(|part| &part.injuries).collect::<Vec<_>>(),
        })
    });
    summed.collect()
}
