//! Making and changing parties and encounters, which both list creatures under a name.

use std::rc::Rc;

use super::{LibraryFiles, add, errand_or_refusal, section};
use crate::command::{Command, fold, refuse};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{
    Answers, Dialog, Encounter, Errand, Field, Filled, Form, GridRow, Input, Library, Party, Scene,
    Section,
};
use crate::rules::shared::fight::StartFight;
use crate::store::library::Entry;
use crate::tui::prompts::sifted;

pub trait Group: Entry + Default {
    /// Whether a creature can be listed with a number.
    const COUNTS: bool;

    fn lines(&self) -> Vec<(String, Dice)>;

    fn with(&self, name: String, lines: Vec<(String, Dice)>) -> Self;

    /// The command that brings it into a game.
    fn command(&self, language: &str) -> Command;
}

impl Group for Party {
    const COUNTS: bool = false;

    fn lines(&self) -> Vec<(String, Dice)> {
        self.members.iter().map(|name| (name.clone(), 1.into())).collect()
    }

    fn with(&self, name: String, lines: Vec<(String, Dice)>) -> Self {
        Self { name, members: lines.into_iter().map(|(name, _)| name).collect() }
    }

    fn command(&self, _: &str) -> Command {
        add(&self.name)
    }
}

impl Group for Encounter {
    const COUNTS: bool = true;

    fn lines(&self) -> Vec<(String, Dice)> {
        self.creatures.clone()
    }

    fn with(&self, name: String, creatures: Vec<(String, Dice)>) -> Self {
        Self { name, creatures, ..self.clone() }
    }

    fn command(&self, language: &str) -> Command {
        StartFight { name: Some(self.name_in(language).to_owned()) }.into()
    }
}

pub fn menu<G: Group>(files: &LibraryFiles, group: &G, scene: &Scene) -> Dialog {
    let choices = [
        (msg!("library-add"), Dialog::run(group.command(scene.language))),
        (msg!("library-edit"), name(files, Some(group))),
        (msg!("library-delete"), files.delete::<G>(group.name())),
    ];
    super::menu(Message::plain(group.name()), choices)
}

pub fn details<G: Group>(group: &G, library: &Library, scene: &Scene) -> Vec<Section> {
    let line = |(name, count): (String, Dice)| {
        let entry = library.creature(&name).map(|(entry, _)| entry);
        let hp = entry.and_then(|entry| entry.hp.as_ref()).map(Dice::to_string);
        msg!(
            "library-member",
            counted = G::COUNTS,
            count = count.to_string(),
            name = entry.map_or(name.as_str(), |entry| entry.name_in(scene.language)),
            has_hp = hp.is_some(),
            hp = hp.unwrap_or_default()
        )
    };
    vec![section(msg!("library-members"), group.lines().into_iter().map(line))]
}

/// Asks for its name, then for who is in it. With `None`, it is a new one.
pub fn name<G: Group>(files: &LibraryFiles, old: Option<&G>) -> Dialog {
    let field = Field::new("name", Input::Text).holding(old.map_or("", G::name));
    let files = files.clone();
    let old = old.cloned();
    let title = msg!("library-name-group", counted = G::COUNTS);
    let form = Form::new(title, vec![field], move |scene, filled| {
        let base = old.clone().unwrap_or_default();
        let was = old.as_ref().map(G::name);
        let named = base.with(filled.get("name").into(), base.lines());
        match files.store(was, named.clone(), scene) {
            Ok(_) => members(&files, was.map(str::to_owned), named),
            Err(cause) => Dialog::Refuse(cause),
        }
    });
    form.into()
}

fn members<G: Group>(files: &LibraryFiles, was: Option<String>, group: G) -> Dialog {
    let mut fields = vec![Field::new("name", Input::Name("name"))];
    fields.extend(G::COUNTS.then(|| Field::new("count", Input::Number)));
    let rows = group.lines().into_iter().map(|(name, count)| vec![name, count.to_string()]);
    let rows = rows.chain([Vec::new()]).map(|values| GridRow { label: None, values });
    let files = files.clone();
    let grid = rows.collect();
    let name = group.name().to_owned();
    let typed_so_far = move |scene: &Scene, filled: &Filled| {
        let library = scene.content.library(*scene.ruleset);
        let rows = filled.0.iter().filter(|row| G::COUNTS && !row.get("name").is_empty());
        let creatures: Vec<_> =
            rows.filter_map(|row| line(row, &library, *scene.ruleset).ok()).collect();
        (!creatures.is_empty()).then(|| Encounter {
            name: name.clone(),
            creatures,
            ..Encounter::default()
        })
    };
    let form = Form::new(Message::plain(group.name()), fields, move |scene, filled| {
        let library = scene.content.library(files.ruleset);
        let rows = filled.0.iter().filter(|row| !row.get("name").is_empty());
        let lines: Result<Vec<_>, _> =
            rows.map(|row| line(row, &library, *scene.ruleset)).collect();
        errand_or_refusal(lines.and_then(|lines| {
            if lines.is_empty() {
                refuse!("error-field-empty", field = Arg::term("field", "name"));
            }
            let listed = Arg::list(lines.iter().map(|(name, _)| name));
            let errand =
                files.store(was.as_deref(), group.with(group.name().into(), lines), scene)?;
            let preview = msg!("library-will-list", name = group.name(), members = listed);
            Ok(Errand { preview, ..errand })
        }))
    });
    Form { grid, grows: true, encounter: Some(Rc::new(typed_so_far)), ..form }.into()
}

/// A creature by its name or by the start of one, else by its kind and rank, and how many.
fn line(row: &Answers, library: &Library, ruleset: Ruleset) -> Result<(String, Dice), Message> {
    const SHOWN: usize = 4;
    const SIFTED: usize = 12;
    let typed = row.get("name");
    let count = row.get("count");
    let count = if count.is_empty() { 1.into() } else { Dice::parse(count)? };
    if let Some((entry, _)) = library.creature(typed) {
        return Ok((entry.name.clone(), count));
    }
    let start = fold(typed);
    let matching = library.creatures.iter().filter_map(|entry| {
        Some((entry, entry.all_names().find(|name| fold(name).starts_with(&start))?))
    });
    let mut matching: Vec<_> = matching.take(SHOWN).collect();
    if matching.is_empty() {
        let found = sifted(typed, &library.creatures, ruleset).into_iter().take(SIFTED);
        matching.extend(found.map(|entry| (entry, &entry.name)));
    }
    match &matching[..] {
        [] => refuse!("library-error-unknown", name = typed),
        [(only, _)] => Ok((only.name.clone(), count)),
        several => {
            let candidates = Arg::list(several.iter().map(|(_, name)| *name));
            refuse!("error-ambiguous", name = typed, candidates = candidates)
        }
    }
}
