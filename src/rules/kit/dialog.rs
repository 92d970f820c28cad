//! How keys become commands. A ruleset describes the questions; the screen asks them.

use std::rc::Rc;

use super::*;

/// What the GM is looking at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub state: &'a State,
    pub content: &'a dyn Content,
    pub selected: Option<CreatureId>,
    pub marked: &'a [CreatureId],
    /// The code of the GM's language, for content that comes in several.
    pub language: &'a str,
}

impl std::ops::Deref for Scene<'_> {
    type Target = State;
    fn deref(&self) -> &State {
        self.state
    }
}

impl Scene<'_> {
    /// The marked creatures, else the selected one.
    pub fn subjects(&self) -> Vec<CreatureId> {
        if self.marked.is_empty() {
            self.selected.into_iter().collect()
        } else {
            self.marked.to_vec()
        }
    }

    /// The dialog for the selected creature, if there is one.
    pub fn with_selected(&self, dialog: impl FnOnce(CreatureId) -> Dialog) -> Dialog {
        self.selected.map_or_else(|| Dialog::Refuse(msg!("error-no-creatures")), dialog)
    }

    /// The names to offer for a [`Kind::Name`].
    pub fn names(&self, kind: &str) -> Vec<String> {
        let mut names: Vec<_> =
            self.ruleset.rules().flat_map(|rules| rules.names(self, kind)).collect();
        names.extend_from_slice(self.ruleset.words(kind));
        let mut seen = std::collections::HashSet::new();
        names.retain(|name| seen.insert(fold(name)));
        names
    }
}

/// Something the GM can start by a key, or from the menu.
#[derive(Clone, Copy)]
pub struct Job {
    /// Its name in the settings. The message `job-ID` names it, with `.help` for a longer line.
    pub id: &'static str,
    /// Its default keys, as the settings write them. With none it is only in the menu.
    pub keys: &'static [&'static str],
    pub start: fn(&Scene) -> Dialog,
    pub hint: fn(&Scene) -> Hint,
}

/// How much a job deserves a place in the hints right now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    /// It is what the GM should do now.
    Pressing,
    Usual,
    /// Only if there is room.
    Spare,
    Hidden,
}

impl Hint {
    pub fn when(self, it_works: bool) -> Self {
        if it_works { self } else { Self::Hidden }
    }
}

impl Job {
    pub fn new(
        id: &'static str,
        keys: &'static [&'static str],
        start: fn(&Scene) -> Dialog,
    ) -> Self {
        Self { id, keys, start, hint: |scene| Hint::Spare.when(scene.selected.is_some()) }
    }

    pub fn hinted(self, hint: fn(&Scene) -> Hint) -> Self {
        Self { hint, ..self }
    }
}

impl Ruleset {
    pub fn jobs(self) -> Vec<Job> {
        let mut jobs: Vec<Job> = Vec::new();
        for job in self.rules().flat_map(|rules| rules.jobs()) {
            match jobs.iter_mut().find(|earlier| earlier.id == job.id) {
                Some(earlier) => *earlier = job,
                None => jobs.push(job),
            }
        }
        jobs
    }
}

/// What follows an answer. It is also called for previews, so it must only describe.
pub type Then<Answer> = Rc<dyn Fn(&Scene, &Answer) -> Dialog>;

#[derive(Clone)]
pub enum Dialog {
    /// Issues these lines, whole or not at all, as one step. Then it may go on.
    Run(Vec<String>, Option<Then<()>>),
    Pick(Pick),
    Form(Form),
    /// Says why not.
    Refuse(Message),
    /// Starts the job of this id, as its key would.
    Job(&'static str),
    Select(CreatureId),
    Errand(Errand),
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
    pub fn run(line: String) -> Self {
        Self::Run(vec![line], None)
    }

    /// A dialog that is worked out only if the GM comes to it.
    pub fn later(dialog: impl Fn(&Scene) -> Dialog + 'static) -> Self {
        Self::Run(Vec::new(), Some(Rc::new(move |scene, ()| dialog(scene))))
    }

    pub fn run_all(lines: impl IntoIterator<Item = String>) -> Self {
        Self::Run(lines.into_iter().collect(), None)
    }
}

/// A list that the GM narrows by typing.
#[derive(Clone)]
pub struct Pick {
    pub title: Message,
    pub choices: Rc<Vec<Choice>>,
    /// The choice under the cursor at first.
    pub first: usize,
    /// The label of a last choice that takes whatever was typed.
    pub other: Option<Message>,
    /// Whether a number at the end of the search is an amount.
    pub takes_number: bool,
    /// Whether capitals at the end of the search are targets.
    pub takes_targets: bool,
    /// More about the choice under the cursor.
    pub describe: Option<Rc<Describe<usize>>>,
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
}

impl Choice {
    pub fn new(label: impl Into<Arg>) -> Self {
        Self { label: label.into(), detail: None, aliases: Vec::new(), creature: None }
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
}

impl Pick {
    pub fn new(
        title: Message,
        choices: Vec<Choice>,
        then: impl Fn(&Scene, &Picked) -> Dialog + 'static,
    ) -> Self {
        let (choices, then) = (Rc::new(choices), Rc::new(then));
        let (other, describe) = (None, None);
        Self {
            title,
            choices,
            first: 0,
            other,
            takes_number: false,
            takes_targets: false,
            describe,
            then,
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

/// What is waiting, and what Enter will do about it.
#[derive(Clone)]
pub struct Cue {
    pub text: Message,
    /// Whom the selection follows.
    pub about: Option<CreatureId>,
    pub enter: Enter,
}

#[derive(Clone)]
pub enum Enter {
    /// Moves time on, as the running clock does by itself.
    Advance,
    /// Does what a foe would. Foes that play themselves do it unasked.
    Play(Dialog),
    /// Opens a question for the GM.
    Ask(Dialog),
    /// Nothing: a player has the choice, or nothing is coming.
    Wait,
}

impl Cue {
    /// Enter goes to the next event, if there is one.
    pub fn next(state: &State) -> Self {
        let Some(second) = state.next_event() else {
            return match state.creatures.is_empty() {
                true => Self {
                    text: msg!("cue-empty"),
                    about: None,
                    enter: Enter::Ask(Dialog::Job("party")),
                },
                false => Self { text: msg!("cue-nothing"), about: None, enter: Enter::Wait },
            };
        };
        let coming =
            state.agenda.iter().filter(|(_, entry)| entry.next_after(state.now()) == Some(second));
        let marks = coming
            .filter_map(|(&id, entry)| Some((id, entry.task.mark(state, Slot::of(id, entry))?)));
        let first = marks.min_by_key(|(id, mark)| (std::cmp::Reverse(mark.look), id.1));
        let wait = Arg::Span(second - state.now());
        let text = match first {
            Some((EntryId(Some(id), _), mark)) => {
                msg!("cue-next-of", wait = wait, who = state.who(id), what = mark.label)
            }
            Some((_, mark)) => msg!("cue-next-event", wait = wait, what = mark.label),
            None => msg!("cue-next", wait = wait),
        };
        Self { text, about: None, enter: Enter::Advance }
    }
}
