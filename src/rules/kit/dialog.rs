//! How keys become commands. A ruleset describes the questions; the screen asks them.

use std::rc::Rc;

use super::{Chip, Form, Scene, Section, Tone};
use crate::command::{Command, Refusal};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::world::CreatureId;

/// What follows an answer. It is also called for previews, so it must only describe.
pub type Then<Answer> = Rc<dyn Fn(&Scene, &Answer) -> Dialog>;

#[derive(Clone)]
pub enum Dialog {
    /// Issues these commands, whole or not at all, as one step. Then it may go on.
    Run(Vec<Command>, Option<Then<()>>),
    Pick(Pick),
    Form(Form),
    /// Says why not.
    Refuse(Message),
    /// Starts the job of this id, as its key would.
    Job(&'static str),
    Select(CreatureId),
    Errand(Errand),
    /// Opens the sheet screen.
    Sheet(SheetOf),
}

#[derive(Clone, Debug)]
pub enum SheetOf {
    Creature(CreatureId),
    /// The library's entry of this name.
    Entry(String),
}

/// Work that is no part of the game, such as writing to the library. Only the screen runs it, and
/// only once the GM has confirmed.
#[derive(Clone)]
pub struct Errand {
    /// What it will do.
    pub preview: Message,
    /// Gives what it did, or why it could not.
    pub run: Rc<dyn Fn() -> Result<Message, Message>>,
    pub then: Option<Then<()>>,
}

impl Dialog {
    pub fn run(command: impl Into<Command>) -> Self {
        Self::run_all([command])
    }

    pub fn run_all<C: Into<Command>>(commands: impl IntoIterator<Item = C>) -> Self {
        Self::Run(commands.into_iter().map(Into::into).collect(), None)
    }

    /// Issues these commands, then asks what follows in the state that they leave.
    pub fn run_then<C: Into<Command>>(
        commands: impl IntoIterator<Item = C>,
        then: impl Fn(&Scene) -> Dialog + 'static,
    ) -> Self {
        let commands = commands.into_iter().map(Into::into).collect();
        Self::Run(commands, Some(Rc::new(move |scene, ()| then(scene))))
    }

    /// A dialog that is worked out only if the GM comes to it.
    pub fn later(dialog: impl Fn(&Scene) -> Dialog + 'static) -> Self {
        Self::Run(Vec::new(), Some(Rc::new(move |scene, ()| dialog(scene))))
    }

    /// Closes the prompt, and changes nothing.
    pub fn nothing() -> Self {
        Self::Run(Vec::new(), None)
    }
}

impl From<Refusal> for Dialog {
    fn from(refusal: Refusal) -> Self {
        Self::Refuse(refusal.cause)
    }
}

/// A list that the GM narrows by typing.
#[derive(Clone)]
pub struct Pick {
    pub title: Message,
    pub choices: Rc<Vec<Choice>>,
    /// The choice under the cursor at first. One past the last is the `other` one.
    pub first: usize,
    /// The choices from this place on show only once something is typed, and lose ties.
    pub searched_from: Option<usize>,
    /// The label of a last choice that takes whatever was typed.
    pub other: Option<Message>,
    /// Whether a number at the end of the search is an amount.
    pub takes_number: bool,
    /// Whether capitals at the end of the search are targets.
    pub takes_targets: bool,
    /// The id of a job whose key confirms too, and asks for more, with the hint that says what.
    pub second_key: Option<(&'static str, Message)>,
    /// More about the choice under the cursor.
    pub describe: Option<Rc<Describe<usize>>>,
    /// Where Esc leads, if not out.
    pub back: Option<Then<()>>,
    pub then: Then<Picked>,
}

pub type Describe<Answer> = dyn Fn(&Scene, &Answer) -> Vec<Section>;

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: Arg,
    pub detail: Option<Chip>,
    /// Other names that find it.
    pub aliases: Vec<String>,
    /// The creature whose tag picks it at once.
    pub creature: Option<CreatureId>,
    pub facets: Facets,
    /// The name of the encounter that it is, for the screen to forecast.
    pub encounter: Option<String>,
}

/// What a search such as `undead 3-5` goes by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facets {
    /// The stat that marks its kind.
    pub kind: Option<&'static str>,
    /// The stat that says how dangerous it is, and its value.
    pub rank: Option<(&'static str, Number)>,
}

impl Choice {
    pub fn new(label: impl Into<Arg>) -> Self {
        Self {
            label: label.into(),
            detail: None,
            aliases: Vec::new(),
            creature: None,
            facets: Facets::default(),
            encounter: None,
        }
    }

    pub fn creature(state: &State, id: CreatureId) -> Self {
        let hp =
            state.hp(id).map(|hp| Tone::Quiet.chip(msg!("card-hp", now = hp.now, max = hp.max)));
        Self { creature: Some(id), detail: hp, ..Self::new(state.who(id)) }
    }

    pub fn detail(self, detail: Message) -> Self {
        Self { detail: Some(Tone::Quiet.chip(detail)), ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Picked {
    /// A place in the choices, or `None` for the `other` one.
    pub index: Option<usize>,
    /// What was typed, less its number and targets.
    pub text: String,
    pub number: Option<i64>,
    pub targets: Vec<CreatureId>,
    pub by_second_key: bool,
}

impl Pick {
    pub fn new(
        title: Message,
        choices: Vec<Choice>,
        then: impl Fn(&Scene, &Picked) -> Dialog + 'static,
    ) -> Self {
        Self {
            title,
            choices: Rc::new(choices),
            first: 0,
            searched_from: None,
            other: None,
            takes_number: false,
            takes_targets: false,
            second_key: None,
            describe: None,
            back: None,
            then: Rc::new(then),
        }
    }

    /// A plain list of values, each with its choice.
    pub fn among<T: 'static>(
        title: Message,
        items: impl IntoIterator<Item = (Choice, T)>,
        then: impl Fn(&Scene, &T) -> Dialog + 'static,
    ) -> Self {
        let (choices, values): (Vec<_>, Vec<_>) = items.into_iter().unzip();
        Self::new(title, choices, move |scene, picked| match picked.index {
            Some(index) => then(scene, &values[index]),
            None => Dialog::Refuse(msg!("error-no-choice")),
        })
    }
}

impl From<Pick> for Dialog {
    fn from(pick: Pick) -> Self {
        Self::Pick(pick)
    }
}
