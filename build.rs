//! Sorts each language's messages by key, so that the program finds one without reading the rest.
//! `src/text/catalogue.rs` reads what this writes.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    // `assets/` is also embedded whole, so any file that is changed or added must rebuild the program.
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("Cargo gave no OUT_DIR")?);
    for language in ["en", "fr"] {
        let mut text = String::new();
        let mut starts = Vec::new();
        for message in messages(language)?.values() {
            starts.extend(u32::try_from(text.len())?.to_le_bytes());
            text += message;
            text.push('\0');
        }
        fs::write(out.join(format!("{language}.messages")), text)?;
        fs::write(out.join(format!("{language}.starts")), starts)?;
    }
    Ok(())
}

/// By its key, each message's source, a NUL, and the folder of `assets/` that it is in.
fn messages(language: &str) -> Outcome<BTreeMap<String, String>> {
    let mut messages = BTreeMap::new();
    for folder in fs::read_dir("assets")? {
        let folder = folder?;
        for file in fluent_files(&folder.path().join(language))? {
            for source in sources(&fs::read_to_string(file)?) {
                let key = source.split(' ').next().unwrap_or_default().to_owned();
                messages.insert(key, format!("{source}\0{}", folder.file_name().display()));
            }
        }
    }
    Ok(messages)
}

fn fluent_files(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            files.push(entry?.path());
        }
    }
    files.retain(|path| path.extension().is_some_and(|kind| kind == "ftl"));
    Ok(files)
}

/// A message runs from a line that starts with a letter to the next such line.
fn sources(file: &str) -> Vec<String> {
    let mut sources = Vec::<String>::new();
    for line in file.split_inclusive('\n') {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            sources.push(line.to_owned());
        } else if let Some(source) = sources.last_mut() {
            *source += line;
        }
    }
    sources
}
