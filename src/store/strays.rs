//! Files that were meant to be read, but are where Tactus does not look or have the wrong name.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::files::is_ron;
use super::{Home, decode, open_file, ron_files, shown, stem};
use crate::assets;
use crate::command::same_name;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;

/// How far a search goes, since a folder may be a link to anything.
const DEPTH: usize = 3;
const MOST_FILES: usize = 1_000;

pub fn of_library(home: &Home, ruleset: Ruleset) -> Vec<Message> {
    let library = home.library();
    let ids = Ruleset::ALL.iter().map(|ruleset| ruleset.id());
    // Compared as folders, since some systems take `5E` for `5e`.
    let is_read = |path: &Path| {
        let is_its_folder =
            |name| path.parent().is_some_and(|own| is_same(own, &library.join(name)));
        is_ron(path) && ids.clone().chain(["scenarios"]).any(is_its_folder)
    };
    let mut strays = BTreeSet::new();
    let mut folders = vec![library.clone(), home.config.join("library")];
    folders.extend(ids.clone().map(|id| home.data.join(id)));
    folders.dedup();
    for folder in folders {
        strays.extend(meant_as_ron(&folder).into_iter().filter(|path| !is_read(path)));
    }
    // Settings and saves are at home in these.
    for folder in [&home.data, &home.config] {
        strays.extend(ron_files(folder).into_iter().filter(|path| starts_as_library(path)));
    }
    let folder = shown(&library.join(ruleset.id()));
    let notice = |path: &PathBuf| {
        msg!("library-stray", path = shown(path), ruleset = ruleset.id(), folder = folder.clone())
    };
    strays.iter().map(notice).collect()
}

pub fn of_house_rules(home: &Home) -> Vec<Message> {
    let house = home.config.join("house");
    let all = Ruleset::ALL.iter().flat_map(|ruleset| ruleset.rules()).map(|rules| rules.id());
    let ids: BTreeSet<_> =
        all.filter(|id| assets::text(&format!("{id}/house.ron")).is_some()).collect();
    let is_read = |path: &PathBuf| {
        is_ron(path)
            && path.parent() == Some(&house)
            && ids.iter().any(|id| same_name(id, &stem(path)))
    };
    let mut strays = BTreeSet::from_iter(meant_as_ron(&house));
    if !is_same(&house, &home.data.join("house")) {
        strays.extend(meant_as_ron(&home.data.join("house")));
    }
    strays.extend(Some(home.config.join("house.ron")).filter(|path| path.exists()));
    let names = Arg::list(ids.iter().map(|id| format!("{id}.ron")));
    let notice = |path: &PathBuf| {
        msg!(
            "notice-stray-house",
            path = shown(path),
            folder = shown(&house),
            names = names.clone()
        )
    };
    strays.iter().filter(|path| !is_read(path)).map(notice).collect()
}

fn is_same(one: &Path, other: &Path) -> bool {
    one == other || same_file::is_same_file(one, other).unwrap_or(false)
}

/// The `.ron` files under a folder, and those to which an editor has added `.txt` or `.rtf`. What
/// is hidden was put aside on purpose.
fn meant_as_ron(top: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut folders = vec![(top.to_owned(), 1)];
    let mut left = MOST_FILES;
    while let Some((folder, depth)) = folders.pop() {
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten().take(left) {
            left -= 1;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.starts_with('.') {
                continue;
            }
            if entry.path().is_dir() {
                folders.extend((depth < DEPTH).then(|| (entry.path(), depth + 1)));
            } else if [".ron", ".ron.txt", ".ron.rtf"].iter().any(|end| name.ends_with(end)) {
                found.push(entry.path());
            }
        }
    }
    found
}

fn starts_as_library(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = open_file(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    let start = decode(&start);
    let mut words =
        assets::tokens::words(&start).map(|word| &start[word]).skip_while(|word| *word != "(");
    matches!(words.nth(1), Some("creatures" | "parties" | "encounters"))
}
