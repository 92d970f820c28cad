//! The form that any command has, made from its syntax.

use std::rc::Rc;

use super::form::fields_of;
use super::{Dialog, Filled, Form, Scene, Section};
use crate::command::{Argument, Command, Kind, Param, Parameter, Place, Refusal, Verb, refuse};
use crate::message::{Arg, Message, msg};

type Describe = dyn Fn(&Scene, Result<Command, Refusal>) -> Vec<Section>;

/// A field for each value that is not settled yet. Unless it is given, the command's `who` is the
/// creature that the GM has selected, or those marked.
///
/// ```text
/// CommandForm::of::<React>().given(React::defend, true).without(React::on).open(scene)
/// ```
pub struct CommandForm {
    given: Command,
    /// The parameters that get no field.
    settled: Vec<&'static str>,
    /// The optional parameters that must be filled in here.
    required: Vec<&'static str>,
    /// What some fields hold at first.
    offered: Vec<(&'static str, String)>,
    title: Option<Message>,
    describe: Option<Rc<Describe>>,
    /// What is issued after it, in the same step.
    next: Option<Command>,
}

impl CommandForm {
    pub fn of<C: Verb>() -> Self {
        Self::of_verb(C::VERB)
    }

    pub fn of_verb(verb: &'static str) -> Self {
        let given = Command::of_verb(verb);
        Self {
            given,
            settled: Vec::new(),
            required: Vec::new(),
            offered: Vec::new(),
            title: None,
            describe: None,
            next: None,
        }
    }

    pub fn given<T: Argument>(mut self, parameter: Parameter<T>, value: T) -> Self {
        self.settled.push(parameter.name);
        Self { given: self.given.with(parameter, value), ..self }
    }

    /// Leaves an optional parameter out.
    pub fn without<T>(mut self, parameter: Parameter<T>) -> Self {
        self.settled.push(parameter.name);
        self
    }

    /// Refuses the form while an optional parameter's field is empty.
    pub fn requiring<T>(mut self, parameter: Parameter<T>) -> Self {
        self.required.push(parameter.name);
        self
    }

    /// Fills a field in advance.
    pub fn holding<T>(mut self, parameter: Parameter<T>, text: impl ToString) -> Self {
        self.offered.push((parameter.name, text.to_string()));
        self
    }

    /// Has another command follow it in the same step.
    pub fn before(self, next: Option<Command>) -> Self {
        Self { next, ..self }
    }

    pub fn titled(self, title: Message) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Live figures for the command as it stands, or for why it is not one yet.
    pub fn described<C: Verb>(
        self,
        describe: impl Fn(&Scene, Result<C, Refusal>) -> Vec<Section> + 'static,
    ) -> Self {
        let describe = move |scene: &Scene, command: Result<Command, Refusal>| {
            describe(scene, command.and_then(|command| scene.read(&command)))
        };
        Self { describe: Some(Rc::new(describe)), ..self }
    }

    /// The form, or the command itself if nothing is left to ask.
    pub fn open(self, scene: &Scene) -> Dialog {
        match self.form(scene) {
            Ok(form) if form.fields.is_empty() => (form.then)(scene, &Filled::default()),
            Ok(form) => form.into(),
            Err(refusal) => refusal.into(),
        }
    }

    pub fn form(mut self, scene: &Scene) -> Result<Form, Refusal> {
        let params = &scene.ruleset.need_command(self.given.verb)?.syntax.params;
        let mut title = Message::plain(Arg::term("verb", self.given.verb));
        let is_subject = |param: &&Param| {
            param.name == "who"
                && param.place == Place::Fixed
                && !self.settled.contains(&param.name)
        };
        if let Some(who) = params.first().filter(is_subject) {
            let takes_several =
                matches!(who.values[0].1, Kind::Creatures | Kind::AnyCreatures | Kind::Owners);
            let subjects =
                if takes_several { scene.subjects() } else { scene.selected.into_iter().collect() };
            let &first = subjects.first().ok_or(msg!("error-no-creatures"))?;
            title = msg!("form-title", verb = title, who = scene.who_all(&subjects));
            match takes_several {
                true => subjects.put(&mut self.given.args, who.name),
                false => first.put(&mut self.given.args, who.name),
            }
            self.settled.push(who.name);
        }
        let open: Vec<_> =
            params.iter().filter(|param| !self.settled.contains(&param.name)).collect();
        let fields = open.iter().copied().flat_map(fields_of).collect();
        let given = self.given;
        let command =
            Rc::new(move |scene: &Scene, filled: &Filled| completed(&given, &open, scene, filled));
        let issue = command.clone();
        let next = self.next;
        let required = self.required;
        let mut form = Form::checked(self.title.unwrap_or(title), fields, move |scene, filled| {
            if let Some(name) = required.iter().find(|name| filled.get(name).is_empty()) {
                refuse!("error-field-empty", field = Arg::term("field", name));
            }
            Ok(Dialog::run_all([issue(scene, filled)?].into_iter().chain(next.clone())))
        });
        for (id, text) in self.offered {
            form = form.holding(id, text);
        }
        Ok(match self.describe {
            Some(describe) => {
                form.described(move |scene, filled| describe(scene, command(scene, filled)))
            }
            None => form,
        })
    }
}

fn completed(
    given: &Command,
    open: &[&Param],
    scene: &Scene,
    filled: &Filled,
) -> Result<Command, Refusal> {
    let mut command = given.clone();
    for param in open {
        match param.place {
            Place::Pairs => command = command.followed_by(filled.get("pairs")),
            _ => filled.read_into(&mut command.args, scene, param)?,
        }
    }
    Ok(command)
}
