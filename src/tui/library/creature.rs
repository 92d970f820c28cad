//! Making and changing a creature's entry.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{LibraryFiles, add, errand_or_refusal, powers};
use crate::command::{Pairs, Refusal, Words, read_number, read_whole, refuse, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{
    Dialog, Encounter, Errand, Field, Filled, Form, Input, Library, Party, Scene, Template,
};
use crate::rules::shared::add::{entry_details, specimen, template_of};
use crate::store::library::Entry;
use crate::store::library::layout::Layout;
use crate::world::Side;

/// It is made anew at each key of a search, so what follows from it is left for later.
pub fn menu(files: &LibraryFiles, entry: &Template, scene: &Scene) -> Dialog {
    let name = entry.name_in(scene.language);
    let shared = Rc::new((files.clone(), entry.clone()));
    let later = |dialog: fn(&LibraryFiles, &Template, &Scene) -> Dialog| {
        let shared = shared.clone();
        Dialog::later(move |scene| dialog(&shared.0, &shared.1, scene))
    };
    let powers = later(|files, entry, scene| powers::list(files, &entry.name, scene));
    let choices = [
        Some((msg!("library-add"), Dialog::run(add(name)))),
        Some((msg!("library-edit"), later(edit))),
        Layout::of(files.ruleset).map(|_| (msg!("library-edit-powers"), powers)),
        Some((msg!("library-copy"), later(copy))),
        Some((msg!("library-delete"), later(delete))),
    ];
    super::menu(Message::plain(name), choices.into_iter().flatten())
}

fn edit(files: &LibraryFiles, entry: &Template, scene: &Scene) -> Dialog {
    form(files, Some(entry.name.clone()), entry, scene)
}

fn copy(files: &LibraryFiles, entry: &Template, scene: &Scene) -> Dialog {
    let unnamed =
        Template { name: String::new(), names: BTreeMap::new(), imported: None, ..entry.clone() };
    form(files, None, &unnamed, scene)
}

fn delete(files: &LibraryFiles, entry: &Template, scene: &Scene) -> Dialog {
    match expect_unlisted(&entry.name, scene) {
        Ok(()) => files.delete::<Template>(&entry.name),
        Err(cause) => Dialog::Refuse(cause),
    }
}

/// Refuses to take a name from a party or an encounter that lists it, unless a sample has it too.
fn expect_unlisted(name: &str, scene: &Scene) -> Result<(), Message> {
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

pub fn create(files: &LibraryFiles, name: &str, scene: &Scene) -> Dialog {
    form(files, None, &Template { name: name.to_owned(), ..Template::default() }, scene)
}

/// `was` names the entry that it changes, if it is not a new one.
fn form(files: &LibraryFiles, was: Option<String>, entry: &Template, scene: &Scene) -> Dialog {
    let title = was.as_ref().map_or_else(|| msg!("form-new-creature"), Message::plain);
    let files = files.clone();
    let old = entry.clone();
    let shown = entry.clone();
    let form = Form::new(title, fields(entry, scene), move |scene, filled| {
        errand_or_refusal(filled_in(&old, filled, scene).and_then(|entry| {
            if let Some(was) = was.as_ref().filter(|was| !same_name(was, &entry.name)) {
                expect_unlisted(was, scene)?;
            }
            let is_bare =
                was.is_none() && entry.sheet.is_none() && Layout::of(files.ruleset).is_some();
            let then = is_bare.then(|| powers::again(&files, &entry.name));
            Ok(Errand { then, ..files.store(was.as_deref(), entry, scene)? })
        }))
    });
    let describe = move |scene: &Scene, filled: &Filled| {
        filled_in(&shown, filled, scene)
            .map(|entry| entry_details(scene, &entry))
            .unwrap_or_default()
    };
    form.described(describe).into()
}

/// The keys that the ruleset asks of every creature, and that this one lacks.
fn missing_keys(entry: &Template, scene: &Scene) -> Vec<&'static str> {
    let is_missing = |key: &&str| {
        *key != "hp" && !entry.stats.contains_key(*key) && !entry.pools.contains_key(*key)
    };
    scene.base().usual_keys().iter().copied().filter(is_missing).collect()
}

fn fields(entry: &Template, scene: &Scene) -> Vec<Field> {
    let number = |kind, key: &str| {
        Field::new(&format!("{kind} {key}"), Input::Number).labelled(Arg::term(kind, key))
    };
    let hp = entry.hp.as_ref().map(Dice::to_string).unwrap_or_default();
    let mut fields = vec![
        Field::new("name", Input::Text).holding(&entry.name),
        Field::new("hp", Input::Number).holding(hp),
    ];
    fields.extend(entry.hp_now.map(|now| Field::new("hp-now", Input::Number).holding(now)));
    fields.extend(missing_keys(entry, scene).into_iter().map(|key| number("stat", key)));
    fields.push(
        Field::new("side", Input::words(Side::ALL.map(Side::word))).holding(entry.side.word()),
    );
    fields.push(Field::new("pairs", Input::Text));
    fields.extend(entry.pools.iter().map(|(key, max)| number("pool", key).holding(max)));
    fields.extend(entry.stats.iter().map(|(key, value)| number("stat", key).holding(value)));
    fields.push(Field::new("note", Input::Text).holding(&entry.note));
    fields.push(
        Field::new("french-name", Input::Text)
            .holding(entry.names.get("fr").map_or("", String::as_str)),
    );
    fields
}

/// A field left empty takes its stat or its pool away.
fn filled_in(old: &Template, filled: &Filled, scene: &Scene) -> Result<Template, Message> {
    let given = |id: &str| Some(filled.get(id)).filter(|text| !text.is_empty());
    let cause = |refusal: Refusal| refusal.cause;
    let mut entry = Template {
        name: filled.get("name").to_owned(),
        side: Side::from_word(filled.get("side")).unwrap_or(old.side),
        hp: given("hp").map(Dice::parse).transpose()?,
        hp_now: given("hp-now")
            .map(|now| read_whole(now, -limits::NUMBER, limits::NUMBER))
            .transpose()
            .map_err(cause)?,
        note: filled.get("note").to_owned(),
        stats: Default::default(),
        pools: Default::default(),
        ..old.clone()
    };
    entry.names.remove("fr");
    entry.names.extend(given("french-name").map(|name| ("fr".to_owned(), name.to_owned())));
    for key in old.stats.keys() {
        let value = given(&format!("stat {key}")).map(read_number).transpose().map_err(cause)?;
        entry.stats.extend(value.map(|value| (key.clone(), value)));
    }
    for key in old.pools.keys() {
        let max = given(&format!("pool {key}")).map(|max| read_whole(max, 0, limits::NUMBER));
        entry.pools.extend(max.transpose().map_err(cause)?.map(|max| (key.clone(), max)));
    }
    let usual = missing_keys(old, scene).into_iter();
    let mut overrides: Pairs = usual
        .filter_map(|key| Some((key.to_owned(), given(&format!("stat {key}"))?.to_owned())))
        .collect();
    overrides.extend(pairs(filled.get("pairs")).map_err(cause)?);
    if overrides.is_empty() {
        return Ok(entry);
    }
    // Only the rules know whether a key is a stat, a pool or a part of the sheet.
    let (game, id) = specimen(*scene.ruleset, &entry, &overrides)?;
    let Template { stats, pools, sheet, .. } = template_of(&game, id);
    Ok(Template { stats, pools, sheet, ..entry })
}

fn pairs(typed: &str) -> Result<Pairs, Refusal> {
    let mut words = Words::new(typed);
    let mut pairs = Pairs::new();
    while let Some(key) = words.take()? {
        let Some(value) = words.take()? else { refuse!("error-field-empty", field = key.text) };
        pairs.push((key.text, value.text));
    }
    Ok(pairs)
}
