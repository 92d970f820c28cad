//! Importing from the screen: choosing a file or pasting, then the report, and only then the import.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{LibraryFiles, add, section};
use crate::command::fold;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Choice, Dialog, Errand, Pick, Scene, Section, Then};
use crate::store::file_fault;
use crate::store::import::{Fault, Imported, Options, Report, Source};
use crate::world::Side;

/// The files to offer. Any other can be typed, since the format is told from the content.
const EXTENSIONS: [&str; 8] = ["csv", "tsv", "txt", "xlsx", "xls", "ods", "json", "md"];

pub fn start(files: &LibraryFiles, _: &Scene) -> Dialog {
    choose(files, std::env::current_dir().unwrap_or_default())
}

pub fn pasted(files: &LibraryFiles, text: &str) -> Dialog {
    read(files, Source::Pasted(text.to_owned()), Options::default())
}

/// A folder's files, then its folders, then all of it, or a path that is typed or pasted.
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
    let choices = choices.chain([Choice::new(msg!("import-whole-folder"))]).collect();
    let first = if folder.join(".obsidian").is_dir() { listed.len() } else { 0 };
    let files = files.clone();
    let title = msg!("library-import-from", folder = name(&folder));
    let pick = Pick::new(title, choices, move |_, picked| {
        let path = match picked.index.map(|index| listed.get(index)) {
            Some(Some((_, _, path))) => path.clone(),
            Some(None) => return read(&files, Source::Path(folder.clone()), Options::default()),
            None => folder.join(typed_path(&picked.text)),
        };
        match path.metadata() {
            Ok(found) if found.is_dir() => choose(&files, path),
            Ok(_) => read(&files, Source::Path(path), Options::default()),
            Err(fault) => Dialog::Refuse(file_fault(&path, &fault)),
        }
    });
    Pick { other: Some(msg!("library-import-typed")), first, ..pick }.into()
}

/// A file dropped on a terminal arrives in quotes, or with its spaces escaped.
fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim_matches(['"', '\'']).replace("\\ ", " ");
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

/// An errand, since a dialog is worked out at every key and a file must be read only once.
fn read(files: &LibraryFiles, source: Source, options: Options) -> Dialog {
    let files = files.clone();
    let next = Rc::new(RefCell::new(None));
    let handed = next.clone();
    let run = move || {
        let options = Options { ruleset: Some(files.ruleset), ..options.clone() };
        let is_pasted = matches!(source, Source::Pasted(_));
        let (said, dialog) = match source.read(&options) {
            Ok(imported) => {
                (msg!("import-not-yet"), Proposal::new(&files, imported, is_pasted).dialog())
            }
            Err(Fault { cause, headings }) => {
                match pick_column(&files, &source, &options, &headings) {
                    Some(dialog) => (msg!("import-not-yet"), dialog),
                    None => (msg!("import-refused"), refusal(cause)),
                }
            }
        };
        handed.replace(Some(dialog));
        Ok(said)
    };
    let then: Then<()> = Rc::new(move |_, ()| next.take().unwrap_or_else(Dialog::nothing));
    Dialog::Errand(Errand {
        preview: msg!("import-will-read"),
        run: Rc::new(run),
        then: Some(then),
    })
}

/// In a window, since what to do instead takes more than a line.
fn refusal(cause: Message) -> Dialog {
    let choices = vec![Choice::new(msg!("import-close"))];
    let pick = Pick::new(msg!("library-import-report"), choices, |_, _| Dialog::nothing());
    let describe =
        move |_: &Scene, _: &usize| vec![section(msg!("import-refused"), [cause.clone()])];
    Pick { describe: Some(Rc::new(describe)), ..pick }.into()
}

/// The names first. The HP are asked for only if the file still cannot be read.
fn pick_column(
    files: &LibraryFiles,
    source: &Source,
    options: &Options,
    headings: &[String],
) -> Option<Dialog> {
    let has_names = options.name_column.is_some();
    let may_lack_hp = options.hp_column.is_none() && files.ruleset.base().needs_hp();
    if headings.is_empty() || has_names && !may_lack_hp {
        return None;
    }
    let title = if has_names { msg!("import-pick-hp") } else { msg!("import-pick-name") };
    let free = headings.iter().filter(|heading| options.name_column.as_ref() != Some(*heading));
    let choices: Vec<_> = free.map(|heading| (Choice::new(heading), heading.clone())).collect();
    let files = files.clone();
    let source = source.clone();
    let options = options.clone();
    let pick = Pick::among(title, choices, move |_, heading: &String| {
        let mut options = options.clone();
        let column = if has_names { &mut options.hp_column } else { &mut options.name_column };
        *column = Some(heading.clone());
        read(&files, source.clone(), options)
    });
    Some(pick.into())
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Imports, and brings the one creature into the game.
    Add,
    Merge,
    Replace,
    Side(Side),
}

/// What was read, and what each way of importing it would come to.
struct Proposal {
    files: LibraryFiles,
    imported: Imported,
    is_pasted: bool,
    merged: Result<Report, Message>,
    replaced: OnceCell<Result<Report, Message>>,
}

impl Proposal {
    fn new(files: &LibraryFiles, imported: Imported, is_pasted: bool) -> Rc<Self> {
        let merged = imported.preview(&files.shelves, false);
        Rc::new(Self {
            files: files.clone(),
            imported,
            is_pasted,
            merged,
            replaced: OnceCell::new(),
        })
    }

    fn report(&self, way: Way) -> Result<&Report, Message> {
        let report = match way {
            Way::Replace => {
                self.replaced.get_or_init(|| self.imported.preview(&self.files.shelves, true))
            }
            _ => &self.merged,
        };
        report.as_ref().map_err(Message::clone)
    }

    fn ways(&self, report: &Report) -> Vec<Way> {
        let mut ways = Vec::new();
        ways.extend((self.is_pasted && report.taken.len() == 1).then_some(Way::Add));
        ways.push(Way::Merge);
        ways.extend(report.can_replace.then_some(Way::Replace));
        let is_change =
            |side: &Side| report.taken.iter().any(|(creature, _)| creature.side != *side);
        ways.extend(Side::ALL.into_iter().filter(is_change).map(Way::Side));
        ways
    }

    fn dialog(self: Rc<Self>) -> Dialog {
        let ways = match &self.merged {
            Ok(report) => self.ways(report),
            Err(cause) => return refusal(cause.clone()),
        };
        let choices = ways.iter().map(|&way| (Choice::new(label(way)), way));
        let proposal = self.clone();
        let pick = Pick::among(msg!("import-proposal"), choices, move |_, &way| {
            proposal.clone().follow(way)
        });
        let describe = move |_: &Scene, &place: &usize| match self.report(ways[place]) {
            Ok(report) => sections(report),
            Err(cause) => vec![section(msg!("import-refused"), [cause])],
        };
        Pick { describe: Some(Rc::new(describe)), ..pick }.into()
    }

    fn follow(self: Rc<Self>, way: Way) -> Dialog {
        if let Way::Side(side) = way {
            let next = self.clone();
            let then: Then<()> = Rc::new(move |_, ()| {
                Self::new(&next.files, next.imported.clone().on_side(Some(side)), next.is_pasted)
                    .dialog()
            });
            let run = Rc::new(|| Ok(msg!("import-not-yet")));
            return Dialog::Errand(Errand { preview: label(way), run, then: Some(then) });
        }
        let first = match self.report(way).and_then(|report| report.verdict().map(|_| report)) {
            Ok(report) => report.taken.first().map(|(creature, _)| add(&creature.name)),
            Err(failure) => return Dialog::Refuse(failure),
        };
        let then = first
            .filter(|_| way == Way::Add)
            .map(|command| -> Then<()> { Rc::new(move |_, ()| Dialog::run(command.clone())) });
        let run = move || self.imported.store(&self.files.shelves, way == Way::Replace)?.verdict();
        Dialog::Errand(Errand { preview: msg!("import-will-write"), run: Rc::new(run), then })
    }
}

fn label(way: Way) -> Message {
    match way {
        Way::Add => msg!("import-way-add"),
        Way::Merge => msg!("import-way-merge"),
        Way::Replace => msg!("import-way-replace"),
        Way::Side(side) => msg!("import-way-side", side = Arg::term("word", side.word())),
    }
}

/// The counts come first, as the rest may need scrolling.
fn sections(report: &Report) -> Vec<Section> {
    const NAMED: usize = 12;
    let playable = report.playable();
    let mut lacks = playable.iter().flat_map(|playable| playable.lines()).collect::<Vec<_>>();
    let mut outline = vec![report.counts()];
    outline.extend(lacks.pop());
    if (1..=NAMED).contains(&report.taken.len()) {
        outline.push(Message::plain(Arg::list(
            report.taken.iter().map(|(creature, _)| &creature.name),
        )));
    }
    let parts = [
        (msg!("import-section-outline"), outline),
        (msg!("import-section-skipped"), report.skipped_lines()),
        (msg!("import-section-lacks"), lacks),
        (msg!("import-section-notes"), report.notes.clone()),
    ];
    let parts = parts.into_iter().filter(|(_, lines)| !lines.is_empty());
    parts.map(|(title, lines)| section(title, lines)).collect()
}
