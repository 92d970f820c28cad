//! The dialogs that add and edit creatures.

use std::rc::Rc;

use super::add::{Add, entry_choice, entry_details};
use crate::command::Command;
use crate::message::msg;
use crate::rules::kit::{Choice, Dialog, Field, Form, GridRow, Input, Pick, Scene, SheetOf};
use crate::world::Side;

fn side_field(side: Side) -> Field {
    Field::of(Add::side, Input::words(Side::ALL.map(Side::word))).holding(side.word())
}

/// A party from the library if there is one, else a new one.
pub fn party(scene: &Scene) -> Dialog {
    let library = scene.content.library(*scene.ruleset);
    let kept = library.parties.iter().map(|party| {
        (
            Choice::new(&party.name).detail(msg!("library-party")),
            Dialog::run(Add { name: party.name.clone(), ..Add::default() }),
        )
    });
    let mut choices: Vec<_> = kept.collect();
    if choices.is_empty() {
        return party_grid(scene);
    }
    choices.push((Choice::new(msg!("choice-new-party")), party_grid(scene)));
    Pick::among(msg!("form-party"), choices, |_, dialog| dialog.clone()).into()
}

/// A row for each hero.
fn party_grid(scene: &Scene) -> Dialog {
    let columns = scene.base().hero_columns();
    let keys: Vec<_> = columns.iter().map(|column| column.id.clone()).collect();
    let mut fields = vec![Field::of(Add::name, Input::Text)];
    fields.extend(columns);
    let grid = vec![GridRow { label: None, values: vec![String::new(); fields.len()] }];
    let form = Form::new(msg!("form-party"), fields, move |_, filled| {
        let keys: Vec<_> = keys.iter().map(String::as_str).collect();
        let heroes = filled.0.iter().filter(|hero| hero.0.iter().any(|(_, text)| !text.is_empty()));
        Dialog::run_all(heroes.map(|hero| Add {
            name: hero.text(Add::name).to_owned(),
            side: Some(Side::Party),
            overrides: hero.pairs(&keys),
            count: None,
        }))
    });
    Form { grid, grows: true, ..form }.into()
}

/// A search of the library, where a number is how many, or a short form.
pub fn add(scene: &Scene) -> Dialog {
    let library = scene.content.library(*scene.ruleset);
    let creatures = library.creatures.iter().map(|entry| entry_choice(scene, entry));
    let parties = library.parties.iter();
    let parties = parties.map(|party| Choice::new(&party.name).detail(msg!("library-party")));
    let choices = creatures.chain(parties).collect();
    let shown = library.clone();
    let pick = Pick::new(msg!("pick-add"), choices, move |scene, picked| {
        let count = picked.number.unwrap_or(1);
        let name = |index: usize| match library.creatures.get(index) {
            Some(entry) => entry.name_in(scene.language),
            None => &library.parties[index - library.creatures.len()].name,
        };
        match picked.index.map(name) {
            Some(name) => {
                Dialog::run(Add { name: name.to_owned(), count: Some(count), ..Add::default() })
            }
            None => new_creature(scene, &picked.text, count),
        }
    });
    let describe = move |scene: &Scene, index: &usize| {
        shown.creatures.get(*index).map(|entry| entry_details(scene, entry)).unwrap_or_default()
    };
    let other = Some(msg!("choice-new-creature"));
    Pick { other, takes_number: true, describe: Some(Rc::new(describe)), ..pick }.into()
}

fn new_creature(scene: &Scene, name: &str, count: i64) -> Dialog {
    let keys = scene.base().usual_keys();
    let mut fields = vec![Field::of(Add::name, Input::Text).holding(name)];
    fields.extend(keys.iter().map(|key| Field::of_key(key)));
    fields.push(Field::of(Add::count, Input::Number).holding(count));
    fields.push(side_field(Side::Foe));
    fields.push(Field::new("pairs", Input::Text));
    let form = Form::checked(msg!("form-new-creature"), fields, |scene, filled| {
        let add = Add {
            name: filled.text(Add::name).to_owned(),
            count: filled.read(scene, Add::count)?.or(Some(1)),
            side: filled.read(scene, Add::side)?,
            overrides: filled.pairs(keys),
        };
        Ok(Dialog::run(Command::from(add).followed_by(filled.get("pairs"))))
    });
    form.into()
}

pub fn open(scene: &Scene) -> Dialog {
    scene.with_selected(|id| Dialog::Sheet(SheetOf::Creature(id)))
}
