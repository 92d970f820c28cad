//! Forms: a few fields, or a grid of them, that come to a command.

use std::ops::Deref;
use std::rc::Rc;

use super::{Describe, Dialog, Encounter, Scene, Section, Then};
use crate::command::{
    Args, Argument, Kind, Pairs, Param, Parameter, Place, Refusal, Value, read_field, refuse,
};
use crate::message::{Arg, Message};
use crate::rules::State;

#[derive(Clone)]
pub struct Form {
    pub title: Message,
    /// In a grid, its columns.
    pub fields: Vec<Field>,
    /// Empty for a plain form.
    pub grid: Vec<GridRow>,
    /// Whether the grid gains a row when its last one is filled.
    pub grows: bool,
    /// Live figures for what has been typed. With none, the screen previews the command.
    pub describe: Option<Rc<Describe<Filled>>>,
    /// The encounter that has been typed so far, for the screen to forecast. Its rows are then
    /// a name and a number.
    pub encounter: Option<Rc<ReadEncounter>>,
    /// Where Esc leads, if not out.
    pub back: Option<Then<()>>,
    pub then: Then<Filled>,
}

type ReadEncounter = dyn Fn(&Scene, &Filled) -> Option<Encounter>;

#[derive(Clone, Debug)]
pub struct GridRow {
    pub label: Option<Arg>,
    /// One for each field.
    pub values: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub id: String,
    pub label: Arg,
    pub input: Input,
    /// What it holds at first. Typing replaces it.
    pub value: String,
    /// In a list, Enter passes over it. Tab and the arrows reach it.
    pub is_aside: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Text,
    /// A number, dice or a duration.
    Number,
    /// Text, completed from the names of this kind.
    Name(&'static str),
    /// A WHO. A tag picks its creature.
    Creature,
    /// A WHO. A tag adds its creature, or takes it out.
    Creatures,
    /// `yes` or nothing.
    Toggle,
    /// One of these words, each with its label.
    Choice(Vec<(String, Arg)>),
}

impl Field {
    /// Its label is the message `field-ID`, else the id itself.
    pub fn new(id: &str, input: Input) -> Self {
        let label = Arg::term("field", id);
        Self { id: id.to_owned(), label, input, value: String::new(), is_aside: false }
    }

    /// The field for a command's parameter. [`Answers::read`] gives its value.
    pub fn of<T>(parameter: Parameter<T>, input: Input) -> Self {
        Self::new(parameter.name, input)
    }

    /// The field for a stat or another key of `add`.
    pub fn of_key(key: &str) -> Self {
        Self::new(key, Input::Number).labelled(Arg::term("stat", key))
    }

    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    pub fn labelled(self, label: impl Into<Arg>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn holding(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }
}

impl Input {
    /// Each word's label is the message `word-WORD`, else the word itself.
    pub fn words(words: impl IntoIterator<Item = &'static str>) -> Self {
        Self::Choice(
            words.into_iter().map(|word| (word.to_owned(), Arg::term("word", word))).collect(),
        )
    }
}

/// What a form holds: one row of answers, or one for each row of its grid.
#[derive(Clone, Debug, Default)]
pub struct Filled(pub Vec<Answers>);

/// Each field's id and text.
#[derive(Clone, Debug, Default)]
pub struct Answers(pub Vec<(String, String)>);

/// A plain form's answers are those of its one row.
impl Deref for Filled {
    type Target = Answers;
    fn deref(&self) -> &Answers {
        static NONE: Answers = Answers(Vec::new());
        self.0.first().unwrap_or(&NONE)
    }
}

impl Answers {
    /// Trimmed, and empty if there is no such field.
    pub fn get(&self, id: &str) -> &str {
        self.0.iter().find(|(field, _)| field == id).map_or("", |(_, text)| text.trim())
    }

    /// What the field of a command's parameter holds, as typed.
    pub fn text<T>(&self, parameter: Parameter<T>) -> &str {
        self.get(parameter.name)
    }

    /// The value in the field of a command's parameter. One that must be given may not be empty.
    pub fn read<T: Argument>(&self, state: &State, parameter: Parameter<T>) -> Result<T, Refusal> {
        let mut args = Args::default();
        for param in &(parameter.syntax)().params {
            self.read_into(&mut args, state, param)?;
        }
        T::take(&args, parameter.name)
    }

    pub(super) fn read_into(
        &self,
        args: &mut Args,
        state: &State,
        param: &Param,
    ) -> Result<(), Refusal> {
        // A choice always holds a word, which alone does not mean that its parameter is wanted.
        let last = param.values.last().map_or(param.name, |(name, _)| name);
        if param.place != Place::Fixed && self.get(last).is_empty() {
            return Ok(());
        }
        if param.values.is_empty() {
            args.push(param.name, Value::Flag);
        }
        for &(name, kind) in &param.values {
            match self.get(name) {
                "" => refuse!("error-field-empty", field = Arg::term("field", name)),
                text => {
                    args.push(param.name, read_field(kind, text, state, state.base().round(state))?)
                }
            }
        }
        Ok(())
    }

    /// The id and the text of each of these fields that is filled.
    pub fn pairs(&self, ids: &[&str]) -> Pairs {
        let filled = ids.iter().filter(|id| !self.get(id).is_empty());
        filled.map(|&id| (id.to_owned(), self.get(id).to_owned())).collect()
    }
}

impl Form {
    pub fn new(
        title: Message,
        fields: Vec<Field>,
        then: impl Fn(&Scene, &Filled) -> Dialog + 'static,
    ) -> Self {
        Self {
            title,
            fields,
            grid: Vec::new(),
            grows: false,
            describe: None,
            encounter: None,
            back: None,
            then: Rc::new(then),
        }
    }

    /// A form whose answers may be refused, so that `then` can read them with `?`.
    pub fn checked(
        title: Message,
        fields: Vec<Field>,
        then: impl Fn(&Scene, &Filled) -> Result<Dialog, Refusal> + 'static,
    ) -> Self {
        Self::new(title, fields, move |scene, filled| {
            then(scene, filled).unwrap_or_else(Dialog::from)
        })
    }

    /// Fills a field in advance.
    pub fn holding(mut self, id: &str, value: impl ToString) -> Self {
        if let Some(field) = self.fields.iter_mut().find(|field| field.id == id) {
            field.value = value.to_string();
        }
        self
    }

    pub fn described(self, describe: impl Fn(&Scene, &Filled) -> Vec<Section> + 'static) -> Self {
        Self { describe: Some(Rc::new(describe)), ..self }
    }
}

impl From<Form> for Dialog {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}

pub(super) fn fields_of(param: &Param) -> Vec<Field> {
    if param.place == Place::Pairs {
        return vec![Field::new("pairs", Input::Text).labelled(param.name.to_lowercase())];
    }
    if param.values.is_empty() {
        let toggle = Field::new(param.name, Input::Toggle);
        // As a key, the same word has a label of its own.
        let kind = if param.may_be_key { "flag" } else { "field" };
        return vec![toggle.labelled(Arg::term(kind, param.name))];
    }
    let input = |kind| match kind {
        Kind::Creature | Kind::AnyCreature => Input::Creature,
        Kind::Creatures | Kind::AnyCreatures | Kind::Owners => Input::Creatures,
        Kind::Name(kind) => Input::Name(kind),
        Kind::Names(_) | Kind::Text => Input::Text,
        Kind::Choice(words) => Input::words(
            (param.place != Place::Fixed).then_some("").into_iter().chain(words.iter().copied()),
        ),
        _ => Input::Number,
    };
    param.values.iter().map(|&(name, kind)| Field::new(name, input(kind))).collect()
}
