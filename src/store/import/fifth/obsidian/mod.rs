//! Obsidian's notes: the stat blocks of Fantasy Statblocks and the encounters of Initiative Tracker.

mod encounter;
pub mod statblock;
pub mod tracker;

use serde_json::Value;

use super::{page, text};
use crate::limits;
use crate::message::{Message, msg};
use crate::store::import::grid::Excess;
use crate::store::import::markup::without_links;
use crate::store::import::{Imported, yaml};

/// A block of code, or the properties at the top of a note.
struct Fence {
    language: String,
    /// That of its first line within, from 1.
    line: usize,
    body: String,
}

const PROPERTIES: &str = "---";

pub fn is_note(text: &str) -> bool {
    let is_read = |fence: &Fence| match fence.language.as_str() {
        PROPERTIES => is_creature(&fence.body),
        language => ["statblock", "encounter", "encounter-table"].contains(&language),
    };
    fences(text).iter().any(is_read) || text.contains("`encounter:")
}

/// Whether properties are those of a creature or of a hero.
fn is_creature(properties: &str) -> bool {
    let has = |wanted: &str| {
        let mut keys = properties.lines().filter_map(|line| line.split_once(':'));
        keys.any(|(key, value)| {
            key.trim_matches('"').eq_ignore_ascii_case(wanted) && !value.trim().is_empty()
        })
    };
    has("hp") && (has("ac") || has("statblock") || has("name"))
        || has("statblock") && (has("monster") || has("extends"))
}

/// Tells whether the note has a stat block in the plugin's form.
pub fn read(note: &str, title: &str, imported: &mut Imported) -> Result<bool, Message> {
    let fences = fences(note);
    let mut has_block = fences.iter().any(|fence| fence.language == "statblock");
    for fence in &fences {
        match fence.language.as_str() {
            "statblock" => take_creature(fence, title, imported),
            "encounter" | "encounter-table" => {
                encounter::read(&fence.body, fence.line, title, imported)
            }
            // Beside a stat block, properties only repeat some of it.
            PROPERTIES if !has_block && is_creature(&fence.body) && !page::is_one(note) => {
                has_block = true;
                take_creature(fence, title, imported);
            }
            _ => {}
        }
        if imported.count() > limits::ENTRIES {
            return Err(Excess::Rows.into());
        }
    }
    for inline in note.split("`encounter:").skip(1).take(limits::ENTRIES) {
        encounter::read_inline(
            inline.split(['`', '\n']).next().unwrap_or_default(),
            title,
            imported,
        );
    }
    Ok(has_block)
}

fn take_creature(fence: &Fence, title: &str, imported: &mut Imported) {
    let place = msg!("import-line", line = fence.line);
    // The plugin too sets links aside first, as YAML would take them for lists.
    match yaml::read(&without_links(&fence.body), fence.line) {
        Ok(Value::Null) => {}
        Ok(Value::Object(fields)) => {
            let fields = fields.into_iter().map(|(key, value)| (key.to_lowercase(), value));
            let mut record = Value::Object(fields.collect());
            if fence.language == PROPERTIES {
                statblock::keep_own_fields(&mut record);
            }
            statblock::take(&record, title, place, imported);
        }
        Ok(_) => imported.skip(title, place, msg!("import-why-no-block")),
        Err(cause) => {
            let name = fence.body.lines().find_map(|line| line.strip_prefix("name:"));
            let name =
                name.map_or(title.into(), |name| text(&name.trim_matches([' ', '"']).into()));
            imported.skip(&name, place, cause);
        }
    }
}

/// Blocks may be in callouts, and in longer fences. A bare YAML file counts as properties.
fn fences(note: &str) -> Vec<Fence> {
    let mut fences = Vec::new();
    let mut lines = note.lines().zip(1..).skip_while(|(line, _)| line.trim().is_empty()).peekable();
    let is_bare = lines
        .peek()
        .is_some_and(|(line, _)| line.starts_with("name:") || line.starts_with("layout:"));
    if is_bare || lines.next_if(|(line, _)| line.trim_end() == PROPERTIES).is_some() {
        let line = lines.peek().map_or(1, |&(_, number)| number);
        let mut body = String::new();
        while let Some((own, _)) =
            lines.next_if(|(own, _)| own.trim_end() != PROPERTIES && !own.starts_with("```"))
        {
            body.extend([own, "\n"]);
        }
        fences.push(Fence { language: PROPERTIES.into(), line, body });
    }
    while let Some((line, number)) = lines.next() {
        let bare = line.trim_start_matches(['>', ' ', '\t']);
        let language = bare.trim_start_matches(['`', '~']);
        let mark = &bare[..bare.len() - language.len()];
        let language = language.trim().to_lowercase();
        if mark.len() < 3
            || !language.starts_with("statblock") && !language.starts_with("encounter")
        {
            continue;
        }
        let quotes = line[..line.len() - bare.len()].matches('>').count();
        let mut body = String::new();
        for (own, _) in lines.by_ref() {
            let own = unquoted(own, quotes);
            if own.trim_start().starts_with(&mark[..3]) {
                break;
            }
            body.extend([own, "\n"]);
        }
        fences.push(Fence { language, line: number + 1, body });
    }
    fences
}

fn unquoted(mut line: &str, depth: usize) -> &str {
    for _ in 0..depth {
        let Some(rest) = line.trim_start().strip_prefix('>') else { break };
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}
