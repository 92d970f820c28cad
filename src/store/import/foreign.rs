//! The formats that are not read, each refused by its name with what to do instead.

use serde_json::Value;

use crate::command::refuse;
use crate::message::Message;

pub fn refuse_document(bytes: &[u8]) -> Result<(), Message> {
    if bytes.starts_with(b"%PDF") {
        refuse!("import-foreign-pdf");
    }
    if bytes.starts_with(b"{\\rtf") {
        refuse!("import-foreign-document");
    }
    Ok(())
}

/// Markdown may start with a tag too, so only the tags that open a whole document count.
pub fn refuse_markup(text: &str) -> Result<(), Message> {
    let start: String = text.trim_start().chars().take(2_000).collect();
    let start = start.to_lowercase();
    let has = |tags: &[&str]| tags.iter().any(|tag| start.contains(tag));
    if !start.starts_with('<') {
        return Ok(());
    }
    if has(&["<compendium", "<monster>", "<campaign", "<pc version", "<characters"]) {
        refuse!("import-foreign-fight-club");
    }
    if has(&["<!doctype html", "<html", "<head>", "<body", "<meta "]) || start.starts_with("<table")
    {
        refuse!("import-foreign-web-page");
    }
    if has(&["<?xml"]) {
        refuse!("import-foreign-xml");
    }
    Ok(())
}

pub fn refuse_record(record: &Value) -> Result<(), Message> {
    let has = |paths: &[&str]| paths.iter().any(|path| record.pointer(path).is_some());
    let is_foundry = record["system"].is_object() && record["type"].is_string();
    if is_foundry || has(&["/system/attributes", "/data/attributes/hp", "/prototypeToken"]) {
        refuse!("import-foreign-foundry");
    }
    if has(&["/strPoints", "/hpText"]) {
        refuse!("import-foreign-tetra-cube");
    }
    let beyond = ["/baseHitPoints", "/averageHitPoints"];
    let holders = ["", "/data", "/data/0", "/character"];
    if holders.iter().any(|holder| beyond.iter().any(|field| has(&[&format!("{holder}{field}")]))) {
        refuse!("import-foreign-beyond");
    }
    if has(&["/attribs", "/character/attribs"]) {
        refuse!("import-foreign-other", tool = "Roll20");
    }
    if has(&["/stats/numHitDie", "/creatures/0/stats/numHitDie"]) {
        refuse!("import-foreign-other", tool = "CritterDB");
    }
    Ok(())
}
