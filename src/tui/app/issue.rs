//! From a dialog to a step of the game: previews, real dice, and values that are asked for once.

use super::{App, DueAnswer};
use crate::command::{Instruction, Missing, Refusal};
use crate::game::{RecordKind, Request};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Decision, Dialog, Halt, Then, Tone};
use crate::table::{Reply, RollId};
use crate::tui::prompts::{Editor, FormPrompt, PickPrompt, Prompt};

/// A question that stands between a request and its step.
pub enum Asked {
    Roll(RollId, Option<Then<()>>),
    Missing(Request, Option<Then<()>>, Box<Missing>),
    /// Where to save a game whose file cannot be written.
    NewPlace,
}

/// What Enter would do with what has been typed.
#[derive(Default)]
pub struct Preview {
    pub says: Vec<Chip>,
    /// The state it would leave, if that takes no roll.
    pub state: Option<State>,
}

impl Preview {
    fn saying(tone: Tone, message: Message) -> Self {
        Self { says: vec![tone.chip(message)], state: None }
    }
}

impl App {
    /// Goes on with a dialog. Tells whether it was taken; if not, the flash says why.
    pub fn open(&mut self, dialog: Dialog) -> bool {
        match dialog {
            Dialog::Run(commands, then) if commands.is_empty() => return self.go_on(then),
            Dialog::Run(commands, then) => return self.pursue(self.table.request(commands), then),
            Dialog::Pick(pick) => {
                self.prompt = Some(Prompt::Pick(PickPrompt::new(pick, &self.text)))
            }
            Dialog::Form(form) => self.prompt = Some(Prompt::Form(FormPrompt::new(form))),
            Dialog::Job(id) => self.start(id),
            Dialog::Select(id) => self.selected = Some(id),
            Dialog::Refuse(cause) => return self.refuse(cause),
            Dialog::Errand(errand) => match (errand.run)() {
                Ok(done) => {
                    self.say(Tone::Good, done);
                    self.go_on(errand.then);
                }
                Err(cause) => return self.refuse(cause),
            },
        }
        true
    }

    pub fn refuse(&mut self, cause: Message) -> bool {
        self.say(Tone::Danger, cause);
        false
    }

    fn go_on(&mut self, then: Option<Then<()>>) -> bool {
        then.is_none_or(|then| self.open(then(&self.scene(), &())))
    }

    pub fn run(&mut self, command: impl Into<Instruction>) -> bool {
        self.pursue(self.table.request([command]), None)
    }

    /// Submits the GM's request, or asks for what it lacks.
    pub fn pursue(&mut self, request: Request, then: Option<Then<()>>) -> bool {
        let standing = self.table.party_standing();
        match self.table.submit(request.clone()) {
            Err(Refusal { missing: Some(missing), .. }) => {
                self.ask(Asked::Missing(request, then, missing));
                true
            }
            reply => self.take_reply(reply, standing, then),
        }
    }

    /// `standing` is how many of the party were up before the request.
    pub(super) fn take_reply(
        &mut self,
        reply: Result<Reply, Refusal>,
        standing: usize,
        then: Option<Then<()>>,
    ) -> bool {
        let issued = match reply {
            Ok(Reply::Played(issued)) => issued,
            Ok(Reply::AwaitsRoll(id)) => {
                self.selected = self.table.roll(id).and_then(|roll| roll.roller).or(self.selected);
                self.ask(Asked::Roll(id, then));
                return true;
            }
            Err(refusal) => return self.refuse(refusal.cause),
        };
        self.catch_up();
        self.follow();
        self.marked.clear();
        if let RecordKind::Undo(_) | RecordKind::Redo(_) | RecordKind::Amend { .. } =
            issued.record.kind
        {
            self.clock.pause();
            self.flash =
                issued.record.log.first().map(|line| Tone::Accent.chip(line.message().clone()));
            return true;
        }
        self.clock.note_gm_step(&issued.stops);
        self.go_on(then);
        self.play_foes(standing);
        true
    }

    fn ask(&mut self, asked: Asked) {
        self.prompt = Some(Prompt::Ask(asked, Editor::default()));
    }

    /// Brings the screen up to date with a step that has been played.
    pub(super) fn catch_up(&mut self) {
        self.is_unsynced = true;
        self.answer = DueAnswer::blank(self.table.waiting());
    }

    /// `standing` is how many of the party were up before the last step.
    pub fn play_foes(&mut self, standing: usize) {
        let steps = if self.prompt.is_none() { self.table.play_foes(standing) } else { 0 };
        if steps == 0 {
            return;
        }
        self.catch_up();
        self.follow();
        if steps > 1 || self.table.party_standing() == standing {
            self.clock.note_gm_step(&[]);
        }
    }

    fn worked_out(&self, dialog: Dialog) -> Dialog {
        match dialog {
            Dialog::Run(commands, Some(later)) if commands.is_empty() => later(&self.scene(), &()),
            dialog => dialog,
        }
    }

    pub fn preview(&self, dialog: Dialog) -> Preview {
        match self.worked_out(dialog) {
            Dialog::Run(commands, _) => self.preview_request(&self.table.request(commands)),
            Dialog::Refuse(cause) => Preview::saying(Tone::Quiet, cause),
            Dialog::Errand(errand) => Preview::saying(Tone::Plain, errand.preview),
            _ => Preview::default(),
        }
    }

    pub fn preview_request(&self, request: &Request) -> Preview {
        match self.table.session.preview(&request.instructions, &[]) {
            Ok(Decision { state, log, .. }) => {
                let says = log.iter().take(8).map(|line| Tone::Plain.chip(line.message().clone()));
                Preview { says: says.collect(), state: Some(state) }
            }
            Err(Halt::NeedsRoll(roll)) => Preview::saying(
                Tone::Plain,
                msg!("preview-roll", dice = roll.dice.to_string(), purpose = roll.purpose),
            ),
            Err(Halt::Refused(Refusal { missing: Some(missing), .. })) => {
                Preview::saying(Tone::Plain, msg!("preview-ask", question = missing.question))
            }
            Err(Halt::Refused(refusal)) => Preview::saying(Tone::Quiet, refusal.cause),
        }
    }
}
