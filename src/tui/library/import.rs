//! Importing from the screen: choosing a file, then reading what came of it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{LibraryFiles, section};
use crate::command::fold;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, Dialog, Errand, Field, Form, Input, Pick, Scene, Then};
use crate::store::import::Imported;
use crate::store::{file_fault, shown};
use crate::world::Side;

/// The files to offer. Any other can be typed, since the format is told from the content.
const EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "xlsx", "xls", "ods", "json"];

pub fn start(files: &LibraryFiles, _: &Scene) -> Dialog {
    choose(files, std::env::current_dir().unwrap_or_default())
}

/// A folder's files, then its folders, or a path that is typed or pasted.
fn choose(files: &LibraryFiles, folder: PathBuf) -> Dialog {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_known = |path: &Path| {
        path.extension()
            .is_some_and(|own| EXTENSIONS.iter().any(|kind| own.eq_ignore_ascii_case(kind)))
    };
    let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
    let listed = entries.map(|entry| entry.path()).map(|path| (path.is_dir(), name(&path), path));
    let mut listed: Vec<_> = listed
        .filter(|(is_folder, name, path)| !name.starts_with('.') && (*is_folder || is_known(path)))
        .collect();
    listed.sort_by_cached_key(|(is_folder, name, _)| (*is_folder, fold(name)));
    listed.extend(folder.parent().map(|parent| (true, "..".to_owned(), parent.to_owned())));
    let choices = listed.iter().map(|(is_folder, name, _)| {
        Choice::new(format!("{name}{}", if *is_folder { "/" } else { "" }))
    });
    let files = files.clone();
    let choices = choices.collect();
    let pick = Pick::new(
        msg!("library-import-from", folder = name(&folder)),
        choices,
        move |_, picked| {
            let path = match picked.index {
                Some(index) => listed[index].2.clone(),
                None => folder.join(typed_path(&picked.text)),
            };
            match path.metadata() {
                Ok(found) if found.is_dir() => choose(&files, path),
                Ok(_) => options(&files, path),
                Err(fault) => Dialog::Refuse(file_fault(&path, &fault)),
            }
        },
    );
    Pick { other: Some(msg!("library-import-typed")), ..pick }.into()
}

/// A file dropped on a terminal arrives in quotes, or with its spaces escaped.
fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim_matches(['"', '\'']).replace("\\ ", " ");
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

fn options(files: &LibraryFiles, path: PathBuf) -> Dialog {
    let sides = Side::ALL.map(Side::word).map(|word| (word.to_owned(), Arg::term("word", word)));
    let sides =
        std::iter::once(("file".to_owned(), msg!("library-import-own-side").into())).chain(sides);
    let fields = vec![
        Field::new("side", Input::Choice(sides.collect())).holding("file"),
        Field::new("replace", Input::Toggle),
    ];
    let files = files.clone();
    let name = shown(Path::new(path.file_name().unwrap_or_default()));
    let form = Form::new(Message::plain(name.clone()), fields, move |_, filled| {
        let side = Side::from_word(filled.get("side"));
        let replace = !filled.get("replace").is_empty();
        let files = files.clone();
        let path = path.clone();
        let remarks = Rc::new(RefCell::new(Vec::new()));
        let gathered = remarks.clone();
        let run = move || {
            let imported = Imported::read(&path, Some(files.ruleset))?.on_side(side);
            let report = imported.store(&files.shelves, replace)?;
            let skipped = report.skipped.iter().map(|own| (own.title(), own.reason.clone()));
            let notes = report.notes.iter().map(|note| (msg!("library-import-note"), note.clone()));
            gathered.replace(skipped.chain(notes).collect());
            report.verdict().map_err(|failure| match report.skipped.first() {
                Some(first) => {
                    msg!("library-import-failed", failure = failure, first = first.line())
                }
                None => failure,
            })
        };
        let then: Then<()> = Rc::new(move |_, ()| report(remarks.take()));
        let preview = msg!("library-will-import", file = name.clone());
        Dialog::Errand(Errand { preview, run: Rc::new(run), then: Some(then) })
    });
    form.into()
}

/// What was skipped or left out, each with its reason, if there is any.
fn report(remarks: Vec<(Message, Message)>) -> Dialog {
    if remarks.is_empty() {
        return Dialog::nothing();
    }
    let choices = remarks.iter().map(|(title, _)| Choice::new(title.clone())).collect();
    let pick = Pick::new(msg!("library-import-report"), choices, |_, _| Dialog::nothing());
    let describe = move |_: &Scene, &place: &usize| {
        let (title, reason) = remarks[place].clone();
        vec![section(title, [reason])]
    };
    Pick { describe: Some(Rc::new(describe)), ..pick }.into()
}
