//! From a dialog to a step of the game: previews, real dice, and values that are asked for once.

use super::{App, DueAnswer};
use crate::command::{Instruction, Missing, Refusal};
use crate::game::{RecordKind, Request};
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Chip, Decision, Dialog, Halt, LogLine, Then, Tone};
use crate::store::Issued;
use crate::table::{GameTable, Reply, RollId, Row, moves_on, rows_of};
use crate::tui::keymap::Key;
use crate::tui::prompts::{Editor, FormPrompt, PickPrompt, Prompt};

/// A question that stands between a request and its step.
pub enum Asked {
    Roll(RollId, Option<Then<()>>),
    Missing(Request, Option<Then<()>>, Box<Missing>),
    /// Where to save a game whose file cannot be written.
    NewPlace,
}

impl Asked {
    pub fn is_roll(&self, roll: RollId) -> bool {
        matches!(self, Self::Roll(id, _) if *id == roll)
    }
}

/// What Enter would do with what has been typed.
#[derive(Default)]
pub struct Preview {
    pub says: Vec<Chip>,
    /// The state it would leave, if that takes no roll.
    pub state: Option<State>,
    /// The blow that it would settle, as a row of the sheet.
    pub row: Option<Row>,
    /// Whether it would be refused by a rule that the GM can waive.
    pub can_be_waived: bool,
}

impl Preview {
    fn saying(tone: Tone, message: Message) -> Self {
        Self { says: vec![tone.chip(message)], ..Self::default() }
    }
}

impl App {
    /// Goes on with a dialog. Tells whether it was taken; if not, the flash says why.
    pub fn open(&mut self, dialog: Dialog) -> bool {
        match dialog {
            Dialog::Run(commands, then) if commands.is_empty() => return self.go_on(then),
            Dialog::Run(commands, then) => return self.pursue(self.table.request(commands), then),
            Dialog::Pick(pick) => {
                self.prompt = Some(Prompt::Pick(Box::new(PickPrompt::new(pick, &self.text))))
            }
            Dialog::Form(form) => self.prompt = Some(Prompt::Form(FormPrompt::new(form))),
            Dialog::Job(id) => self.start(id),
            Dialog::Select(id) => self.select(id),
            Dialog::Sheet(of) => return self.open_sheet(of),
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

    pub(super) fn go_on(&mut self, then: Option<Then<()>>) -> bool {
        then.is_none_or(|then| self.open(then(&self.scene(), &())))
    }

    pub fn run(&mut self, command: impl Into<Instruction>) -> bool {
        self.pursue(self.table.request([command]), None)
    }

    /// Submits the GM's request, or asks for what it lacks.
    pub fn pursue(&mut self, request: Request, then: Option<Then<()>>) -> bool {
        self.submit(request, then, |_| {})
    }

    /// `more` is what the table goes on with if the step is played at once.
    pub(super) fn pursue_then(&mut self, request: Request, more: fn(&mut GameTable)) {
        self.submit(request, None, more);
    }

    fn submit(
        &mut self,
        request: Request,
        then: Option<Then<()>>,
        more: fn(&mut GameTable),
    ) -> bool {
        match self.table.submit(request.clone()) {
            Err(Refusal { missing: Some(missing), .. }) => {
                self.ask(Asked::Missing(request, then, missing));
                true
            }
            Err(Refusal { cause, can_be_waived: true, .. }) => {
                self.waivable = Some((request, then));
                self.refuse(msg!("flash-waivable", cause = cause))
            }
            Ok(Reply::Played(issued)) => {
                self.take_step(&issued, then, more);
                true
            }
            reply => self.take_reply(reply, then),
        }
    }

    pub(super) fn take_reply(
        &mut self,
        reply: Result<Reply, Refusal>,
        then: Option<Then<()>>,
    ) -> bool {
        match reply {
            Ok(Reply::Played(issued)) => self.take_step(&issued, then, |_| {}),
            Ok(Reply::AwaitsRoll(id)) => self.ask(Asked::Roll(id, then)),
            Err(refusal) => return self.refuse(refusal.cause),
        }
        true
    }

    fn take_step(&mut self, issued: &Issued, then: Option<Then<()>>, more: fn(&mut GameTable)) {
        self.marked.clear();
        if let RecordKind::Undo(_) | RecordKind::Redo(_) | RecordKind::Amend { .. } =
            issued.record.kind
        {
            self.kept_dice.clear();
            self.catch_up();
            self.clock.pause();
            if self.table.news().dropped_moves.is_empty() {
                let said = issued.record.log.first();
                self.flash = said.map(|line| Tone::Accent.chip(line.message().clone()));
            }
            return;
        }
        if let Some(notice) = issued.record.log.iter().find_map(LogLine::notice) {
            self.say(Tone::Warning, notice.clone());
        }
        if moves_on(&issued.record.changes) {
            self.pin = None;
        }
        if then.is_some() {
            self.catch_up();
            self.go_on(then);
        }
        if self.prompt.is_none() {
            self.table.play_foes();
            more(&mut self.table);
            self.table.play_foes();
        }
        self.clock.note_stride(self.table.news());
        self.catch_up();
    }

    fn ask(&mut self, asked: Asked) {
        // The next player's result may be on its way already.
        if self.state().due.len() > 1 && self.answer.is_typing() {
            self.surprise();
        }
        self.prompt = Some(Prompt::Ask(asked, Editor::default()));
    }

    /// Brings the screen up to date with the stride that has been played.
    pub(super) fn catch_up(&mut self) {
        self.is_unsynced = true;
        self.answer = DueAnswer::blank(self.table.waiting());
        self.kept_dice.retain(|id, _| self.table.state().due.contains(id));
        self.follow();
        self.drop_overtaken();
        let dropped = &self.table.news().dropped_moves;
        if !dropped.is_empty() {
            let who = self.state().who_all(dropped);
            self.say(Tone::Warning, msg!("phones-move-dropped", who = who));
        }
        let news = self.table.news();
        if !news.falls.is_empty() {
            let tone = if news.hero_fell { Tone::Danger } else { Tone::Accent };
            self.say(tone, Message::plain(Arg::list(news.falls.iter().take(8).cloned())));
        }
    }

    /// Lets the foes play, if they are set to, with no step of the GM's before.
    pub fn play_foes(&mut self) {
        self.table.begin_stride();
        if self.prompt.is_none() && self.table.play_foes() {
            self.clock.note_stride(self.table.news());
            self.catch_up();
        }
    }

    /// Goes ahead with what a rule of the game has just refused, or would refuse in the open prompt.
    pub(super) fn waive(&mut self, key: Key) -> bool {
        // In a prompt, a character is text until there has been a refusal.
        if self.waivable.is_none()
            && key.as_char().is_none()
            && self.preview_of_prompt().can_be_waived
        {
            self.on_prompt_key(Key::Enter);
        }
        let Some((mut request, then)) = self.waivable.take() else { return false };
        request.instructions = request.instructions.into_iter().map(Instruction::waiving).collect();
        self.flash = None;
        self.prompt = None;
        self.pursue(request, then);
        true
    }

    /// What Enter would do with what is being typed.
    pub fn preview_of_prompt(&self) -> Preview {
        let scene = self.scene();
        match (&self.prompt, self.due_answer()) {
            (Some(Prompt::Pick(pick)), _) => self.preview(pick.dialog(&scene)),
            (Some(Prompt::Form(form)), _) => self.preview(form.dialog(&scene)),
            (Some(Prompt::Command(line)), _) if scene.ruleset.call(line.input.value()).is_ok() => {
                let line = Instruction::Line(line.input.value().to_owned());
                self.preview_request(&self.table.request([line]))
            }
            (None, Some(answer)) if !answer.words().is_empty() => {
                self.preview(answer.command(&scene).map_or_else(Dialog::from, Dialog::run))
            }
            _ => Preview::default(),
        }
    }

    fn worked_out(&self, dialog: Dialog) -> Dialog {
        match dialog {
            Dialog::Run(commands, Some(later)) if commands.is_empty() => later(&self.scene(), &()),
            dialog => dialog,
        }
    }

    fn preview(&self, dialog: Dialog) -> Preview {
        match self.worked_out(dialog) {
            Dialog::Run(commands, _) => self.preview_request(&self.table.request(commands)),
            Dialog::Refuse(cause) => Preview::saying(Tone::Quiet, cause),
            Dialog::Errand(errand) => Preview::saying(Tone::Plain, errand.preview),
            _ => Preview::default(),
        }
    }

    fn preview_request(&self, request: &Request) -> Preview {
        match self.table.session.preview(&request.instructions, &[]) {
            Ok(Decision { state, log, .. }) => {
                let says = log.iter().take(8).map(|line| Tone::Plain.chip(line.message().clone()));
                let row = rows_of(&state, &log).into_iter().find(|row| row.actor.is_some());
                Preview { says: says.collect(), state: Some(state), row, can_be_waived: false }
            }
            Err(Halt::NeedsRoll(roll)) => Preview::saying(
                Tone::Plain,
                msg!("preview-roll", dice = roll.dice.to_string(), purpose = roll.purpose),
            ),
            Err(Halt::Refused(Refusal { missing: Some(missing), .. })) => {
                Preview::saying(Tone::Plain, msg!("preview-ask", question = missing.question))
            }
            Err(Halt::Refused(Refusal { cause, can_be_waived: true, .. })) => {
                let saying = Preview::saying(Tone::Quiet, msg!("flash-waivable", cause = cause));
                Preview { can_be_waived: true, ..saying }
            }
            Err(Halt::Refused(refusal)) => Preview::saying(Tone::Quiet, refusal.cause),
        }
    }
}
