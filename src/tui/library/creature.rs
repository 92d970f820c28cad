//! Making, copying and deleting a creature's entry. The sheet screen edits it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{LibraryFiles, add, errand_or_refusal};
use crate::command::refuse;
use crate::dice::Dice;
use crate::message::{Message, msg};
use crate::rules::kit::{
    Dialog, Encounter, Errand, Field, Form, Input, Library, Party, Scene, SheetOf, Template, Then,
};
use crate::store::library::Entry;
use crate::world::Side;

/// It is made anew at each key of a search, so what follows from it is left for later.
pub fn menu(files: &LibraryFiles, entry: &Template, scene: &Scene) -> Dialog {
    let name = entry.name_in(scene.language);
    let shared = Rc::new((files.clone(), entry.clone()));
    let later = |dialog: fn(&LibraryFiles, &Template, &Scene) -> Dialog| {
        let shared = shared.clone();
        Dialog::later(move |scene| dialog(&shared.0, &shared.1, scene))
    };
    let choices = [
        (msg!("library-add"), Dialog::run(add(name))),
        (msg!("library-edit-sheet"), Dialog::Sheet(SheetOf::Entry(entry.name.clone()))),
        (msg!("library-copy"), later(copy)),
        (msg!("library-delete"), later(delete)),
    ];
    super::menu(Message::plain(name), choices)
}

fn copy(files: &LibraryFiles, entry: &Template, _: &Scene) -> Dialog {
    let unnamed =
        Template { name: String::new(), names: BTreeMap::new(), imported: None, ..entry.clone() };
    form(files, unnamed)
}

fn delete(files: &LibraryFiles, entry: &Template, scene: &Scene) -> Dialog {
    match expect_unlisted(&entry.name, scene) {
        Ok(()) => files.delete::<Template>(&entry.name),
        Err(cause) => Dialog::Refuse(cause),
    }
}

/// Refuses to take a name from a party or an encounter that lists it, unless a sample has it too.
pub fn expect_unlisted(name: &str, scene: &Scene) -> Result<(), Message> {
    fn user<'a, E: Entry>(library: &'a Library, name: &str) -> Option<&'a str> {
        let is_it =
            |member: &&String| library.creature(member).is_some_and(|(own, _)| own.name == name);
        E::all(library).iter().find(|group| group.members().iter().any(is_it)).map(E::name)
    }
    let library = scene.content.library(*scene.ruleset);
    match user::<Party>(&library, name).or_else(|| user::<Encounter>(&library, name)) {
        Some(group) if Library::built_in(*scene.ruleset).creature(name).is_none() => {
            refuse!("library-error-listed", name = name, group = group)
        }
        _ => Ok(()),
    }
}

pub fn create(files: &LibraryFiles, name: &str) -> Dialog {
    form(files, Template { name: name.to_owned(), ..Template::default() })
}

/// Asks for the little that an entry cannot do without, saves it, and opens its sheet.
fn form(files: &LibraryFiles, start: Template) -> Dialog {
    let hp = start.hp.as_ref().map(Dice::to_string).unwrap_or_default();
    let fields = vec![
        Field::new("name", Input::Text).holding(&start.name),
        Field::new("hp", Input::Number).holding(hp),
        Field::new("side", Input::words(Side::ALL.map(Side::word))).holding(start.side.word()),
    ];
    let files = files.clone();
    let form = Form::new(msg!("form-new-creature"), fields, move |scene, filled| {
        let name = filled.get("name").to_owned();
        let side = Side::from_word(filled.get("side")).unwrap_or(start.side);
        let hp = Some(filled.get("hp")).filter(|hp| !hp.is_empty()).map(Dice::parse).transpose();
        let opened = name.clone();
        let then: Then<()> = Rc::new(move |_, ()| Dialog::Sheet(SheetOf::Entry(opened.clone())));
        errand_or_refusal(hp.map_err(Message::from).and_then(|hp| {
            let entry = Template { name, side, hp, ..start.clone() };
            Ok(Errand { then: Some(then), ..files.store(None, entry, scene)? })
        }))
    });
    form.into()
}
