//! Forms: a few fields, or a grid of them, that come to a command.

use std::ops::Deref;
use std::rc::Rc;

use super::{Describe, Dialog, Scene, Section, Then};
use crate::command::{
    Args, Argument, Kind, Pairs, Param, Parameter, Place, Refusal, Syntax, Value, quote,
    read_field, refer, refuse,
};
use crate::message::{Arg, Message, msg};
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
    pub then: Then<Filled>,
}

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
        Self { id: id.to_owned(), label: Arg::term("field", id), input, value: String::new() }
    }

    /// The field for a command's parameter. [`Answers::read`] gives its value.
    pub fn of<T>(parameter: Parameter<T>, input: Input) -> Self {
        Self::new(parameter.name, input)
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

    /// ` ID VALUE` for each of these fields that is filled.
    pub fn keyed(&self, ids: &[&str]) -> String {
        let filled = ids.iter().filter(|id| !self.get(id).is_empty());
        filled.map(|id| format!(" {id} {}", self.get(id))).collect()
    }
}

impl Form {
    pub fn new(
        title: Message,
        fields: Vec<Field>,
        then: impl Fn(&Scene, &Filled) -> Dialog + 'static,
    ) -> Self {
        Self { title, fields, grid: Vec::new(), grows: false, describe: None, then: Rc::new(then) }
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

    /// The form of a command, with a field for each of its values. `given` holds the words of
    /// parameters that are settled already, by name; those get no field.
    pub fn of_command(title: Message, syntax: &Syntax, given: &[(&'static str, String)]) -> Self {
        let is_open = |param: &&Param| given.iter().all(|(name, _)| *name != param.name);
        let fields = syntax.params.iter().filter(is_open).flat_map(fields_of).collect();
        let syntax = syntax.clone();
        let given = given.to_vec();
        Self::new(title, fields, move |_, filled| {
            let mut line = syntax.verb.to_owned();
            for param in &syntax.params {
                let settled = given.iter().find(|(name, _)| *name == param.name);
                let words =
                    settled.map_or_else(|| words_of(param, filled), |(_, words)| words.clone());
                match param.place {
                    Place::Fixed if words.is_empty() => {
                        return Dialog::Refuse(msg!(
                            "error-field-empty",
                            field = Arg::term("field", param.name)
                        ));
                    }
                    _ if words.is_empty() => {}
                    Place::Keyed if param.values.is_empty() => line += &format!(" {}", param.name),
                    Place::Keyed => line += &format!(" {} {words}", param.name),
                    _ => line += &format!(" {words}"),
                }
            }
            Dialog::run(line)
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

impl Scene<'_> {
    /// The form of a command whose `who` is the GM's subjects, and which has these parameters
    /// settled. An empty word leaves an optional one out.
    pub fn form(&self, verb: &str, given: &[(&'static str, &str)]) -> Dialog {
        let Some(command) = self.ruleset.command(verb) else {
            return Dialog::Refuse(msg!("error-no-such-command", word = verb, near = "—"));
        };
        let mut given: Vec<_> =
            given.iter().map(|&(name, words)| (name, words.to_owned())).collect();
        let mut title = Message::plain(Arg::term("verb", verb));
        let who = command
            .syntax
            .params
            .first()
            .filter(|param| param.name == "who" && param.place == Place::Fixed);
        if let Some(param) = who.filter(|_| given.iter().all(|(name, _)| *name != "who")) {
            let several = matches!(param.values[0].1, Kind::Creatures | Kind::AnyCreatures);
            let subjects =
                if several { self.subjects() } else { self.selected.into_iter().collect() };
            if subjects.is_empty() {
                return Dialog::Refuse(msg!("error-no-creatures"));
            }
            given.push(("who", refer(self, &subjects)));
            title = msg!("form-title", verb = title, who = self.who_all(&subjects));
        }
        let form = Form::of_command(title, &command.syntax, &given);
        if form.fields.is_empty() { (form.then)(self, &Filled::default()) } else { form.into() }
    }
}

pub(super) fn fields_of(param: &Param) -> Vec<Field> {
    if param.place == Place::Pairs {
        return vec![Field::new("pairs", Input::Text).labelled(param.name.to_lowercase())];
    }
    if param.values.is_empty() {
        return vec![Field::new(param.name, Input::Toggle)];
    }
    let input = |kind| match kind {
        Kind::Creature | Kind::AnyCreature => Input::Creature,
        Kind::Creatures | Kind::AnyCreatures => Input::Creatures,
        Kind::Name(kind) => Input::Name(kind),
        Kind::Names(_) | Kind::Text => Input::Text,
        Kind::Choice(words) => Input::words(
            (param.place != Place::Fixed).then_some("").into_iter().chain(words.iter().copied()),
        ),
        _ => Input::Number,
    };
    param.values.iter().map(|&(name, kind)| Field::new(name, input(kind))).collect()
}

/// What the form holds for a parameter, as the command language writes it, less its keyword.
fn words_of(param: &Param, filled: &Filled) -> String {
    if param.values.is_empty() {
        return filled
            .get(if param.place == Place::Pairs { "pairs" } else { param.name })
            .to_owned();
    }
    let word = |&(name, kind): &(&str, Kind)| match (kind, filled.get(name)) {
        (_, "") => None,
        (Kind::Name(_), text) => Some(quote(text)),
        (Kind::Times, text) => Some(format!("x{}", text.trim_start_matches('x'))),
        (Kind::Text, text) => Some(text.to_owned()),
        // Outside quotes a space would end the word, and a name does without its spaces.
        (Kind::Creature | Kind::AnyCreature | Kind::Creatures | Kind::AnyCreatures, text)
            if text.contains('"') =>
        {
            Some(text.to_owned())
        }
        (Kind::Names(_), text) => Some(
            text.split([',', ' '])
                .filter(|name| !name.is_empty())
                .map(quote)
                .collect::<Vec<_>>()
                .join(","),
        ),
        (_, text) => Some(text.replace(' ', "")),
    };
    let words: Vec<_> = param.values.iter().map(word).collect();
    // A choice always holds a word, which alone does not mean that its parameter is wanted.
    if words.last().is_some_and(Option::is_none) {
        String::new()
    } else {
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
