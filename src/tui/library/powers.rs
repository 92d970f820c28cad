//! An entry's actions and reactions, each in a form that its ruleset's [`Layout`] describes.

use std::rc::Rc;

use serde_json::{Value, json};

use super::fields::prune;
use super::sheet_reader::{SheetFault, read_sheet};
use super::{LibraryFiles, errand_or_refusal};
use crate::command::refuse;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{
    Choice, Dialog, Errand, Field, Filled, Form, Input, Pick, Scene, Template, Then,
};
use crate::rules::shared::add::entry_details;
use crate::store::library::layout::{Layout, SheetField, items};

/// One item of a sheet, or the place for a new one.
struct Power {
    entry: Rc<Template>,
    /// The whole sheet as JSON, under the name of its ruleset.
    sheet: Rc<Value>,
    list: &'static str,
    place: Option<usize>,
    sheet_fields: &'static [SheetField],
}

/// Back to the list, as the library has it by then.
pub fn again(files: &LibraryFiles, name: &str) -> Then<()> {
    let files = files.clone();
    let name = name.to_owned();
    Rc::new(move |scene, ()| list(&files, &name, scene))
}

pub fn list(files: &LibraryFiles, name: &str, scene: &Scene) -> Dialog {
    let library = scene.content.library(files.ruleset);
    let Some(((entry, _), layout)) = library.creature(name).zip(Layout::of(files.ruleset)) else {
        return Dialog::Refuse(msg!("library-error-unknown", name = name));
    };
    let sheet = Rc::new(json!(entry.sheet.as_ref().unwrap_or(&layout.empty)));
    let entry = Rc::new(entry.clone());
    let mut old = Vec::new();
    let mut new = Vec::new();
    for (list, form) in &layout.lists {
        let sheet_fields = layout.forms.get(form).map_or(&[][..], Vec::as_slice);
        let power = |place| {
            Rc::new(Power { entry: entry.clone(), sheet: sheet.clone(), list, place, sheet_fields })
        };
        for power in (0..items(&sheet, list).len()).map(|place| power(Some(place))) {
            let kind = Message::plain(Arg::term("library-list", list));
            old.push((Choice::new(power.name()).detail(kind), power));
        }
        new.push((Choice::new(Arg::term("library-new", list)), power(None)));
    }
    let files = files.clone();
    let title = Message::plain(entry.name_in(scene.language));
    let pick =
        Pick::among(title, old.into_iter().chain(new), move |_, power| form(&files, power.clone()));
    let describe = move |scene: &Scene, _: &usize| entry_details(scene, &entry);
    Pick { describe: Some(Rc::new(describe)), ..pick }.into()
}

fn form(files: &LibraryFiles, power: Rc<Power>) -> Dialog {
    let item = power.item();
    let mut fields: Vec<_> =
        power.sheet_fields.iter().map(|sheet_field| sheet_field.field(&item)).collect();
    fields.extend(power.place.map(|_| Field::new("delete", Input::Toggle)));
    let files = files.clone();
    let title = Arg::term("library-list", power.list);
    let title = msg!("form-title", verb = title, who = &power.entry.name);
    let form = Form::new(title, fields, move |scene, filled| {
        let name = &power.entry.name;
        let errand = power
            .filled_in(filled, files.ruleset)
            .and_then(|entry| files.store(Some(name), entry, scene));
        errand_or_refusal(errand.map(|errand| Errand { then: Some(again(&files, name)), ..errand }))
    });
    form.into()
}

impl Power {
    fn item(&self) -> Value {
        self.place.map(|place| items(&self.sheet, self.list)[place].clone()).unwrap_or_default()
    }

    fn name(&self) -> String {
        self.sheet_fields
            .first()
            .map(|sheet_field| sheet_field.text(&self.item()))
            .unwrap_or_default()
    }

    /// The entry with this item as the form has it. What the form has no field for stays.
    fn filled_in(&self, filled: &Filled, ruleset: Ruleset) -> Result<Template, Message> {
        let mut item = self.item();
        let mut list = items(&self.sheet, self.list).to_vec();
        for sheet_field in self.sheet_fields {
            sheet_field.write(&mut item, filled, ruleset).map_err(|refusal| refusal.cause)?;
        }
        if !prune(&mut item) {
            refuse!("error-name-empty");
        }
        match self.place {
            Some(place) if !filled.get("delete").is_empty() => drop(list.remove(place)),
            Some(place) => list[place] = item,
            None => list.push(item),
        }
        let mut sheet = Value::clone(&self.sheet);
        if let Some(fields) = sheet.as_object_mut().and_then(|tagged| tagged.values_mut().next()) {
            fields[self.list] = list.into();
        }
        let sheet = read_sheet(&sheet).map_err(|fault| self.explain(&fault))?;
        Ok(Template { sheet: Some(sheet), ..Template::clone(&self.entry) })
    }

    fn explain(&self, fault: &SheetFault) -> Message {
        if let SheetFault::MissingField(name) = fault
            && let Some(field) = self.sheet_fields.iter().find(|field| field.name() == *name)
        {
            return msg!("error-field-empty", field = field.label());
        }
        msg!("library-error-fields")
    }
}
