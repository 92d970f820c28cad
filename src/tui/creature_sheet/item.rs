//! The form one level below the sheet: an item of one of its lists, or a new pool.

use serde_json::Value;

use super::fields::prune;
use super::{Edit, Part};
use crate::command::{check_name, refuse, same_name};
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;
use crate::rules::kit::{Dialog, Field, Filled, Form, Input, Template};
use crate::rules::shared::revise::{replace_part, sheet_json};
use crate::rules::{SheetFault, read_sheet};
use crate::store::library::layout::{Layout, SheetField, items};
use crate::tui::keymap::Key;
use crate::tui::prompts::{FormPrompt, Typing};

pub struct ItemForm {
    pub prompt: FormPrompt,
    /// `None` for a new pool.
    item: Option<Item>,
}

struct Item {
    /// The whole sheet as JSON.
    sheet: Value,
    list: &'static str,
    place: Option<usize>,
    fields: &'static [SheetField],
}

impl ItemForm {
    pub fn open(part: &Part, entry: &Template, typing: &Typing) -> Self {
        let ruleset = *typing.scene.ruleset;
        let form = |what: Arg, fields| {
            let title = msg!("form-title", verb = what, who = &entry.name);
            FormPrompt::new(Form::new(title, fields, |_, _| Dialog::nothing()))
        };
        let &Part::Item { list, place } = part else {
            let fields = vec![Field::new("name", Input::Text), Field::new("max", Input::Number)];
            return Self { prompt: form(msg!("sheet-new-pool").into(), fields), item: None };
        };
        let sheet = sheet_json(ruleset, entry.sheet.as_ref());
        let item = Item { sheet, list, place, fields: fields_of(ruleset, list) };
        let old = item.old();
        let own = item.fields.iter().map(|field| field.field(&old, ruleset, typing.text));
        let fields: Vec<_> =
            own.chain(place.map(|_| Field::new("delete", Input::Toggle))).collect();
        // On the sheet itself, Enter goes to the next field, and the hand expects the same here.
        let before_the_boxes = fields.iter().take_while(|it| it.input != Input::Toggle).count();
        let mut prompt = form(Arg::term("library-list", list), fields);
        prompt.essentials = if place.is_none() { before_the_boxes } else { 0 };
        Self { prompt, item: Some(item) }
    }

    /// Gives the edit once the form is confirmed.
    pub fn on_key(&mut self, key: Key, typing: &Typing) -> Option<Result<Edit, Message>> {
        self.prompt.on_key(key, typing)?;
        let filled = self.prompt.filled();
        let ruleset = *typing.scene.ruleset;
        Some(match &self.item {
            Some(item) => item.edit(&filled, ruleset),
            None => new_pool(&filled, ruleset),
        })
    }
}

fn fields_of(ruleset: Ruleset, list: &str) -> &'static [SheetField] {
    let fields = Layout::of(ruleset).and_then(|layout| {
        let (_, form) = layout.lists.iter().find(|(own, _)| own == list)?;
        layout.forms.get(form)
    });
    fields.map_or(&[], Vec::as_slice)
}

fn new_pool(filled: &Filled, ruleset: Ruleset) -> Result<Edit, Message> {
    check_name(filled.get("name")).map_err(|refusal| refusal.cause)?;
    if filled.get("max").is_empty() {
        refuse!("error-field-empty", field = Arg::term("field", "max"));
    }
    let key = ruleset.spelling("pool", &filled.get("name").to_lowercase());
    Ok(Edit::Row(Part::PoolMax(key), filled.get("max").to_owned()))
}

/// Whether two items are one action, whatever their figures.
pub fn is_same_item(one: &Value, other: &Value) -> bool {
    let title = |item: &Value| Some(item["name"].as_str()?.trim_end_matches('*').to_owned());
    one == other || title(one).zip(title(other)).is_some_and(|(one, other)| same_name(&one, &other))
}

impl Item {
    fn old(&self) -> Value {
        let old = self.place.and_then(|place| items(&self.sheet, self.list).get(place));
        old.cloned().unwrap_or_default()
    }

    /// What the form has no field for stays.
    fn edit(&self, filled: &Filled, ruleset: Ruleset) -> Result<Edit, Message> {
        let was = self.old();
        let list = self.list;
        let place = self.place.unwrap_or(items(&self.sheet, list).len());
        if !filled.get("delete").is_empty() {
            return Ok(Edit::Item { list, place, was, now: Value::Null });
        }
        let mut now = was.clone();
        for field in self.fields {
            let typed = filled.get(&field.label);
            field.write(&mut now, typed, ruleset).map_err(|refusal| refusal.cause)?;
        }
        if !prune(&mut now) {
            refuse!("error-name-empty");
        }
        // Actions are found by name, so a second of one name could never be used.
        let is_renamed = !is_same_item(&was, &now);
        let mut others = items(&self.sheet, list).iter();
        if ["actions", "reactions"].contains(&list)
            && is_renamed
            && others.any(|it| is_same_item(it, &now))
        {
            refuse!("sheet-error-twice", name = filled.get("name"));
        }
        let mut sheet = self.sheet.clone();
        replace_part(&mut sheet, list, Some(place), now.clone())
            .map_err(|refusal| refusal.cause)?;
        read_sheet(&sheet).map_err(|fault| self.explain(&fault))?;
        Ok(Edit::Item { list, place, was, now })
    }

    fn explain(&self, fault: &SheetFault) -> Message {
        if let SheetFault::MissingField(name) = fault
            && let Some(field) = self.fields.iter().find(|field| field.name() == *name)
        {
            return msg!("error-field-empty", field = field.label());
        }
        msg!("library-error-fields")
    }
}
