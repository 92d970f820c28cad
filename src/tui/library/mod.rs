//! The library on screen: one list of what can be done and of every entry, and the dialogs that
//! follow from it. They end in an [`Errand`], since the library is no part of the game.

mod creature;
mod edited;
mod group;
mod import;
mod keep;

pub use edited::{after_sheet, replace};

use std::rc::Rc;

use super::app::App;
use super::prompts::Prompt;
use crate::command::{Command, refuse, same_name};
use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{
    Choice, Dialog, Encounter, Errand, Library, Party, Pick, Scene, Section, Tone,
};
use crate::rules::shared::add::{Add, entry_choice, entry_details};
use crate::store::Shelves;
use crate::store::import::Source;
use crate::store::library::{Editor, Entry};
use crate::world::Side;

/// Where the dialogs write. The game's own shelves see the change in the files.
#[derive(Clone)]
struct LibraryFiles {
    shelves: Rc<Shelves>,
    ruleset: Ruleset,
}

#[derive(Clone, Copy)]
enum Item {
    /// Its message, whose `.help` says more, and what it starts.
    Task(&'static str, fn(&LibraryFiles, &Scene) -> Dialog),
    Party(usize),
    Encounter(usize),
    Creature(usize),
}

pub fn browse(app: &mut App) {
    let dialog = LibraryFiles::of(app).browse(&app.scene()).with_levels(None);
    app.open(dialog);
}

pub fn import(app: &mut App) {
    let dialog = import::start(&LibraryFiles::of(app), &app.scene());
    app.open(dialog);
}

/// Offers to import a stat block that is pasted. Tells whether it was one.
pub fn import_pasted(app: &mut App, text: &str) -> bool {
    if !Source::is_stat_block(text) {
        return false;
    }
    match app.prompt {
        None | Some(Prompt::Pick(_) | Prompt::Command(_)) => {
            app.open(import::pasted(&LibraryFiles::of(app), text))
        }
        // What has been typed there would be lost.
        Some(_) => app.refuse(msg!("import-close-first")),
    };
    true
}

impl LibraryFiles {
    fn of(app: &App) -> Self {
        let shelves = Rc::new(Shelves::new(Some(app.home.clone())));
        Self { shelves, ruleset: *app.state().ruleset }
    }

    fn browse(&self, scene: &Scene) -> Dialog {
        let library = scene.content.library(self.ruleset);
        let tasks = tasks(scene).into_iter().map(|(choice, task)| (Choice::new(choice), task));
        let parties = library.parties.iter().enumerate().map(|(place, party)| {
            (Choice::new(&party.name).detail(msg!("library-party")), Item::Party(place))
        });
        let encounters = library.encounters.iter().enumerate().map(|(place, encounter)| {
            let aliases = encounter.names.values().chain([&encounter.name]).cloned().collect();
            let name = encounter.name_in(scene.language);
            let choice = Choice { aliases, encounter: Some(name.to_owned()), ..Choice::new(name) };
            (choice.detail(msg!("library-encounter")), Item::Encounter(place))
        });
        let creatures = library.creatures.iter().enumerate();
        let creatures =
            creatures.map(|(place, entry)| (entry_choice(scene, entry), Item::Creature(place)));
        let (choices, items): (Vec<_>, Vec<_>) =
            tasks.chain(parties).chain(encounters).chain(creatures).unzip();
        let files = self.clone();
        let listed = Rc::new((items, library.clone()));
        let shown = listed.clone();
        let pick = Pick::new(msg!("library-title"), choices, move |scene, picked| {
            let (items, library) = &*listed;
            match picked.index.map(|index| items[index]) {
                Some(Item::Task(_, start)) => start(&files, scene),
                Some(Item::Party(place)) => group::menu(&files, &library.parties[place], scene),
                Some(Item::Encounter(place)) => {
                    group::menu(&files, &library.encounters[place], scene)
                }
                Some(Item::Creature(place)) => {
                    creature::menu(&files, &library.creatures[place], scene)
                }
                None => creature::create(&files, &picked.text),
            }
        });
        let describe =
            move |scene: &Scene, index: &usize| describe(shown.0[*index], &shown.1, scene);
        Pick { describe: Some(Rc::new(describe)), other: Some(msg!("library-new-named")), ..pick }
            .into()
    }

    /// `preview` says what `edit` will do, and `done` that it has.
    fn errand(
        &self,
        [preview, done]: [Message; 2],
        edit: impl Fn(&mut Editor) -> Result<(), Message> + 'static,
    ) -> Errand {
        let files = self.clone();
        let run = move || files.shelves.edit_library(files.ruleset, &edit).map(|()| done.clone());
        Errand { preview, run: Rc::new(run), then: None }
    }

    /// Stores an entry, new or in the place of the one called `was`. It takes no other's name.
    fn store<E: Entry>(
        &self,
        was: Option<&str>,
        entry: E,
        scene: &Scene,
    ) -> Result<Errand, Message> {
        entry.verify(self.ruleset)?;
        let name = entry.name().to_owned();
        let is_renamed = was.is_none_or(|was| !same_name(was, &name));
        if is_renamed && E::is_in(&scene.content.library(self.ruleset), &name) {
            refuse!("library-error-taken", name = name);
        }
        let was = was.unwrap_or(&name).to_owned();
        let said = [msg!("library-will-save", name = &name), msg!("library-saved", name = name)];
        Ok(self.errand(said, move |editor| editor.replace(&was, &entry)))
    }

    /// Asks first, since undo does not reach the library.
    fn delete<E: Entry>(&self, name: &str) -> Dialog {
        let said = [msg!("library-will-delete", name = name), msg!("library-deleted", name = name)];
        let owned = name.to_owned();
        let errand = self.errand(said, move |editor| editor.remove::<E>(&owned));
        let choices = [
            (msg!("library-delete-no"), Dialog::nothing()),
            (msg!("library-delete-yes"), Dialog::Errand(errand)),
        ];
        menu(msg!("library-delete-title", name = name), choices)
    }
}

fn tasks(scene: &Scene) -> Vec<(Message, Item)> {
    let has_party = scene.on_side(Side::Party).next().is_some();
    let has_others = scene.ids().any(|id| !scene.is_party(id));
    let tasks = [
        (true, Item::Task("library-import", import::start)),
        (scene.selected.is_some(), Item::Task("library-keep-creature", keep::creature)),
        (has_party, Item::Task("library-keep-party", keep::party)),
        (has_others, Item::Task("library-keep-fight", keep::fight)),
        (true, Item::Task("library-new-creature", |files, _| creature::create(files, ""))),
        (true, Item::Task("library-new-party", |files, _| group::name(files, None::<&Party>))),
        (
            true,
            Item::Task("library-new-encounter", |files, _| group::name(files, None::<&Encounter>)),
        ),
    ];
    let who = scene.selected.map_or("".into(), |id| scene.who(id));
    let labelled = |(is_open, task)| match task {
        Item::Task(key, _) if is_open => Some((msg!(key, who = who.clone()), task)),
        _ => None,
    };
    tasks.into_iter().filter_map(labelled).collect()
}

fn describe(item: Item, library: &Library, scene: &Scene) -> Vec<Section> {
    match item {
        Item::Task(key, _) => vec![section(msg!("library-title"), [msg!(format!("{key}-help"))])],
        Item::Party(place) => group::details(&library.parties[place], library, scene),
        Item::Encounter(place) => group::details(&library.encounters[place], library, scene),
        Item::Creature(place) => entry_details(scene, &library.creatures[place]),
    }
}

fn section(title: Message, lines: impl IntoIterator<Item = Message>) -> Section {
    Section { title, rows: lines.into_iter().map(|line| vec![Tone::Plain.chip(line)]).collect() }
}

fn menu(title: Message, choices: impl IntoIterator<Item = (Message, Dialog)>) -> Dialog {
    let choices = choices.into_iter().map(|(label, dialog)| (Choice::new(label), dialog));
    Pick::among(title, choices, |_, dialog: &Dialog| dialog.clone()).into()
}

/// The command that adds an entry or a party as the library has it.
fn add(name: &str) -> Command {
    Add { name: name.to_owned(), count: None, side: None, overrides: Vec::new() }.into()
}

fn errand_or_refusal(errand: Result<Errand, Message>) -> Dialog {
    errand.map_or_else(Dialog::Refuse, Dialog::Errand)
}
