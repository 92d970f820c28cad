//! An entry's actions and reactions, each in a form that its ruleset's [`Layout`] describes.

use std::rc::Rc;

use serde_json::{Value, json};

use super::layout::{Layout, Slot, prune};
use super::{Desk, errand_or_refusal};
use crate::command::refuse;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{
    Choice, Dialog, Errand, Field, Filled, Form, Input, Pick, Scene, Template, Then,
};
use crate::rules::shared::add::entry_details;

/// One item of a sheet, or the place for a new one.
struct Power {
    entry: Rc<Template>,
    /// The whole sheet as JSON, under the name of its ruleset.
    sheet: Rc<Value>,
    list: &'static str,
    place: Option<usize>,
    slots: &'static [Slot],
}

/// Back to the list, as the library has it by then.
pub fn again(desk: &Desk, name: &str) -> Then<()> {
    let (desk, name) = (desk.clone(), name.to_owned());
    Rc::new(move |scene, ()| list(&desk, &name, scene))
}

pub fn list(desk: &Desk, name: &str, scene: &Scene) -> Dialog {
    let library = scene.content.library(desk.ruleset);
    let (Some((entry, _)), Some(layout)) = (library.creature(name), Layout::of(desk.ruleset))
    else {
        return Dialog::Refuse(msg!("library-error-unknown", name = name));
    };
    let sheet = Rc::new(json!(entry.sheet.as_ref().unwrap_or(&layout.empty)));
    let (entry, mut old, mut new) = (Rc::new(entry.clone()), Vec::new(), Vec::new());
    for (list, form) in &layout.lists {
        let slots = layout.forms.get(form).map_or(&[][..], Vec::as_slice);
        let power = |place| {
            Rc::new(Power { entry: entry.clone(), sheet: sheet.clone(), list, place, slots })
        };
        for power in (0..items(&sheet, list).len()).map(|place| power(Some(place))) {
            let kind = Message::plain(Arg::term("library-list", list));
            old.push((Choice::new(Arg::term("action", &power.name())).detail(kind), power));
        }
        new.push((Choice::new(Arg::term("library-new", list)), power(None)));
    }
    let (desk, title) = (desk.clone(), Message::plain(entry.name_in(scene.language)));
    let pick =
        Pick::among(title, old.into_iter().chain(new), move |_, power| form(&desk, power.clone()));
    let describe = move |scene: &Scene, _: &usize| entry_details(scene, &entry);
    Pick { describe: Some(Rc::new(describe)), ..pick }.into()
}

fn items<'a>(sheet: &'a Value, list: &str) -> &'a [Value] {
    let fields = sheet.as_object().and_then(|tagged| tagged.values().next());
    fields.and_then(|fields| fields[list].as_array()).map_or(&[], Vec::as_slice)
}

fn form(desk: &Desk, power: Rc<Power>) -> Dialog {
    let item = power.item();
    let mut fields: Vec<_> = power.slots.iter().map(|slot| slot.field(&item)).collect();
    fields.extend(power.place.map(|_| Field::new("delete", Input::Toggle)));
    let (desk, title) = (desk.clone(), Arg::term("library-list", power.list));
    let title = msg!("form-title", verb = title, who = &power.entry.name);
    let form = Form::new(title, fields, move |scene, filled| {
        let name = &power.entry.name;
        let errand = power
            .filled_in(filled, desk.ruleset)
            .and_then(|entry| desk.store(Some(name), entry, scene));
        errand_or_refusal(errand.map(|errand| Errand { then: Some(again(&desk, name)), ..errand }))
    });
    form.into()
}

impl Power {
    fn item(&self) -> Value {
        self.place.map(|place| items(&self.sheet, self.list)[place].clone()).unwrap_or_default()
    }

    fn name(&self) -> String {
        self.slots.first().map(|slot| slot.text(&self.item())).unwrap_or_default()
    }

    /// The entry with this item as the form has it. What the form has no field for stays.
    fn filled_in(&self, filled: &Filled, ruleset: Ruleset) -> Result<Template, Message> {
        let (mut item, mut list) = (self.item(), items(&self.sheet, self.list).to_vec());
        for slot in self.slots {
            slot.write(&mut item, filled, ruleset).map_err(|refusal| refusal.cause)?;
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
        let sheet = serde_json::from_value(sheet).map_err(|fault| {
            match self.slots.iter().find(|slot| slot.is_missed_by(&fault.to_string())) {
                Some(slot) => msg!("error-field-empty", field = slot.label()),
                None => msg!("library-error-fields"),
            }
        })?;
        Ok(Template { sheet: Some(sheet), ..Template::clone(&self.entry) })
    }
}
