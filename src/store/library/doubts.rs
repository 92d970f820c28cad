//! What an entry may say and still load, though part of it will then count for nothing.

use rustc_hash::FxHashMap;
use serde_json::json;

use super::layout::{FieldKind, Layout, items};
use crate::command::{closest, fold, same_name};
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::Template;

pub fn doubts(entry: &Template, ruleset: Ruleset) -> Vec<Message> {
    let mut doubts = stats_given_twice(entry, ruleset);
    let is_hp = |stat: &&String| matches!(ruleset.canonical("key", stat), Some("hp" | "max_hp"));
    if let Some(stat) = entry.stats.keys().chain(entry.pools.keys()).find(is_hp) {
        doubts.push(msg!("library-doubt-hp", name = &entry.name, stat = stat));
    }
    doubts.extend(unknown_stats(entry, ruleset));
    doubts
}

/// Says so if an earlier release imported some of them, and read less of their texts.
pub fn outdated(entries: &[Template]) -> Option<Message> {
    let imported = entries.iter().filter(|entry| entry.imported.is_some());
    let sheets = imported.filter_map(|entry| entry.sheet.as_ref());
    let count = sheets.filter(|sheet| sheet.has_unread_texts()).count();
    (count > 0).then(|| msg!("library-outdated", count = count))
}

/// Under two spellings, in two languages, or as a stat and as a pool.
fn stats_given_twice(entry: &Template, ruleset: Ruleset) -> Vec<Message> {
    let stats = entry.stats.keys().map(|key| match ruleset.canonical("pool", key) {
        Some(_) => ("pool", key),
        None => ("stat", key),
    });
    let mut seen = FxHashMap::default();
    let mut doubts = Vec::new();
    for (kind, key) in stats.chain(entry.pools.keys().map(|key| ("pool", key))) {
        if let Some(one) =
            seen.insert((kind, fold(ruleset.canonical(kind, key).unwrap_or(key))), key)
        {
            doubts.push(msg!("library-doubt-twice", name = &entry.name, one = one, other = key));
        }
    }
    doubts
}

/// The stats and pools that its actions name, and that neither it nor its rules have.
fn unknown_stats(entry: &Template, ruleset: Ruleset) -> Vec<Message> {
    let Some((sheet, layout)) = entry.sheet.as_ref().zip(Layout::of(ruleset)) else {
        return Vec::new();
    };
    let sheet = json!(sheet);
    let own = || entry.stats.keys().chain(entry.pools.keys());
    let mut doubts = Vec::new();
    for (list, form) in &layout.lists {
        for field in layout.forms.get(form).into_iter().flatten() {
            let FieldKind::Word(kind) = &field.kind else { continue };
            if kind != "stat" && kind != "pool" {
                continue;
            }
            for word in items(&sheet, list).iter().filter_map(|item| field.value(item).as_str()) {
                if ruleset.canonical(kind, word).is_none() && !own().any(|key| same_name(key, word))
                {
                    let near = closest(word, own().chain(ruleset.words(kind)).map(String::as_str));
                    doubts.push(msg!(
                        "library-doubt-unknown",
                        name = &entry.name,
                        stat = word,
                        near = near
                    ));
                }
            }
        }
    }
    doubts
}
