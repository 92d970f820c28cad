//! A whole folder, such as an Obsidian vault: its notes, its JSON, and its plugins' data.

use std::path::{Path, PathBuf};

use super::fifth::{json, open5e};
use super::grid::Excess;
use super::source::bytes_of;
use super::{Imported, delimited, tidy};
use crate::command::refuse;
use crate::limits;
use crate::message::{Message, msg};
use crate::store::{file_fault, stem};

const MOST_FILES: usize = 100_000;
const MOST_MB: u64 = 256;

/// The only hidden files that are read: those of Fantasy Statblocks and Initiative Tracker.
const PLUGINS: [&str; 2] = [
    ".obsidian/plugins/obsidian-5e-statblocks/data.json",
    ".obsidian/plugins/initiative-tracker/data.json",
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Note,
    Json,
    /// It may need the GM's word on its ruleset and columns, so it is imported by itself.
    Spreadsheet,
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "md" | "markdown" | "txt" => Some(Self::Note),
            "json" if !open5e::is_sister(path) => Some(Self::Json),
            "csv" | "tsv" | "xlsx" | "xls" | "ods" => Some(Self::Spreadsheet),
            _ => None,
        }
    }
}

pub fn read(root: &Path, imported: &mut Imported) -> Result<(), Message> {
    let mut files = files_under(root, imported)?;
    let plugins = PLUGINS.iter().map(|plugin| root.join(plugin)).filter(|path| path.is_file());
    files.extend(plugins.map(|path| (path, Kind::Json)));
    let read = files.iter().filter(|(_, kind)| *kind != Kind::Spreadsheet);
    let size: u64 = read.filter_map(|(path, _)| path.metadata().ok()).map(|file| file.len()).sum();
    if size > MOST_MB << 20 {
        refuse!("import-error-folder-size", files = MOST_FILES, limit = MOST_MB as i64);
    }
    for (path, kind) in files {
        let name = path.strip_prefix(root).unwrap_or(&path).display().to_string();
        imported.file = Some(name.clone());
        if let Err(cause) = read_file(&path, kind, imported) {
            imported.note_under(msg!("import-note-files", cause = cause), name);
        }
        if imported.count() > limits::ENTRIES {
            return Err(Excess::Rows.into());
        }
    }
    imported.file = None;
    if imported.count() == 0 {
        refuse!("import-error-folder");
    }
    Ok(())
}

fn read_file(path: &Path, kind: Kind, imported: &mut Imported) -> Result<(), Message> {
    if kind == Kind::Spreadsheet {
        refuse!("import-why-spreadsheet");
    }
    let bytes = bytes_of(path).map_err(|fault| file_fault(path, &fault))??;
    if bytes.trim_ascii().is_empty() {
        return Ok(());
    }
    let text = delimited::text_of(&bytes)?;
    match kind {
        Kind::Json => json::read(&text, Some(path), imported),
        _ => imported.read_note(&text, &tidy(&stem(path))),
    }
}

/// By name. Hidden folders and links to folders are passed over, so no walk goes in a circle.
fn files_under(root: &Path, imported: &mut Imported) -> Result<Vec<(PathBuf, Kind)>, Message> {
    let mut files = Vec::new();
    let mut folders = vec![root.to_owned()];
    let mut seen = 0;
    while let Some(folder) = folders.pop() {
        let entries = match std::fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(fault) if folder == root => return Err(file_fault(root, &fault)),
            Err(fault) => {
                imported.note(file_fault(&folder, &fault));
                continue;
            }
        };
        for entry in entries.flatten() {
            seen += 1;
            if seen > MOST_FILES {
                refuse!("import-error-folder-size", files = MOST_FILES, limit = MOST_MB as i64);
            }
            let path = entry.path();
            if entry.file_name().to_string_lossy().starts_with('.') {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if let Some(kind) = Kind::of(&path).filter(|_| path.is_file()) {
                files.push((path, kind));
            }
        }
    }
    files.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(files)
}
