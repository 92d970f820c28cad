//! From a dialog to a step of the game: previews, real dice, and values that are asked for once.

use super::{App, DueAnswer, Waiting};
use crate::command::{Missing, Refusal};
use crate::game::{RecordKind, Request};
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    self, Chip, Cue, Decision, Dialog, Halt, Outcome, RealDice, RollRequest, Then, Tone,
};
use crate::store::Issued;
use crate::tui::prompts::{FormPrompt, PickPrompt, Prompt};
use crate::world::Side;

/// A question that stands between a request and its step.
pub enum Asked {
    Roll(Pending, RollRequest),
    Missing(Pending, Missing),
    /// Where to save a game whose file cannot be written.
    NewPlace,
}

#[derive(Clone)]
pub struct Pending {
    pub request: Request,
    then: Option<Then<()>>,
}

/// What Enter would do with what has been typed.
#[derive(Default)]
pub struct Preview {
    pub says: Vec<Chip>,
    /// The state it would leave, if that takes no roll.
    pub state: Option<State>,
}

/// Foes that play themselves stop after this many steps, whatever the rules say.
const MOST_FOE_STEPS: usize = 500;

impl App {
    /// Goes on with a dialog. Tells whether it was taken; if not, the flash says why.
    pub fn open(&mut self, dialog: Dialog) -> bool {
        match dialog {
            Dialog::Run(lines, then) if lines.is_empty() => return self.go_on(then),
            Dialog::Run(lines, then) => return self.run(lines, self.settings.real_dice, then),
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

    pub fn run(&mut self, lines: Vec<String>, real_dice: RealDice, then: Option<Then<()>>) -> bool {
        self.pursue(Pending { request: Request { lines, real_dice, ..Request::default() }, then })
    }

    pub fn run_line(&mut self, line: &str) -> bool {
        self.run(vec![line.to_owned()], self.settings.real_dice, None)
    }

    /// Issues the GM's request, or asks for what it lacks.
    pub fn pursue(&mut self, pending: Pending) -> bool {
        let standing = self.party_standing();
        match self.issue(&pending.request) {
            Ok(issued) => {
                self.marked.clear();
                if matches!(
                    issued.record.kind,
                    RecordKind::Undo(_) | RecordKind::Redo(_) | RecordKind::Amend { .. }
                ) {
                    self.clock.pause();
                    self.flash = issued
                        .record
                        .log
                        .first()
                        .map(|line| Tone::Accent.chip(line.message().clone()));
                    return true;
                }
                self.clock.note_gm_step(&issued.stops);
                self.go_on(pending.then);
                self.play_foes(standing);
            }
            Err(halt) => return self.ask(pending, halt),
        }
        true
    }

    /// Asks for what a request lacks. Tells whether there was anything to ask.
    pub fn ask(&mut self, pending: Pending, halt: Halt) -> bool {
        let asked = match halt {
            Halt::NeedsRoll(roll) => {
                self.selected = roll.roller.or(self.selected);
                Asked::Roll(pending, *roll)
            }
            Halt::Refused(Refusal { missing: Some(missing), .. }) => {
                Asked::Missing(pending, *missing)
            }
            Halt::Refused(refusal) => return self.refuse(refusal.cause),
        };
        self.prompt = Some(Prompt::Ask(asked, Default::default()));
        true
    }

    /// Plays a step, and brings the screen up to date with it.
    pub fn issue(&mut self, request: &Request) -> Outcome<Issued> {
        let issued = self.session.issue(request)?;
        self.is_unsynced = true;
        self.waiting = Waiting::of(self.session.state());
        self.answer = DueAnswer::blank(&self.waiting);
        // A running clock leaves the selection alone, unless it has stopped for someone.
        if !request.continues || !issued.stops.is_empty() {
            self.follow();
        }
        Ok(issued)
    }

    pub fn party_standing(&self) -> usize {
        self.state().on_side(Side::Party).filter(|&id| self.state().is_up(id)).count()
    }

    /// Lets foes roll and repeat, if they are set to, until a player falls or could react.
    /// `standing` is how many of the party were up before the last step.
    pub fn play_foes(&mut self, standing: usize) {
        for _ in 0..MOST_FOE_STEPS {
            if !self.settings.foes_play_themselves
                || self.prompt.is_some()
                || self.party_standing() < standing
            {
                return;
            }
            let state = self.state();
            let dialog = match &self.waiting {
                Waiting::Due(id, _)
                    if state.side(*id) == Side::Foe && !state.base().player_may_react(state) =>
                {
                    Dialog::run("resolve".to_owned())
                }
                Waiting::Cue(Cue { enter: kit::Enter::Play(dialog), .. }) => {
                    self.worked_out(dialog.clone())
                }
                _ => return,
            };
            let Dialog::Run(lines, _) = dialog else { return };
            let real_dice = if self.settings.real_dice == RealDice::Nobody {
                RealDice::Nobody
            } else {
                RealDice::Party
            };
            if lines.is_empty()
                || self.issue(&Request { lines, real_dice, ..Request::default() }).is_err()
            {
                return;
            }
            if self.party_standing() == standing {
                self.clock.note_gm_step(&[]);
            }
        }
    }

    fn worked_out(&self, dialog: Dialog) -> Dialog {
        match dialog {
            Dialog::Run(lines, Some(later)) if lines.is_empty() => later(&self.scene(), &()),
            dialog => dialog,
        }
    }

    pub fn preview(&self, dialog: Dialog) -> Preview {
        let saying = |tone: Tone, message| Preview { says: vec![tone.chip(message)], state: None };
        match self.worked_out(dialog) {
            Dialog::Run(lines, _) => match self.session.preview(&lines) {
                Ok(Decision { state, log, .. }) => {
                    let says = log
                        .iter()
                        .take(8)
                        .map(|line| Tone::Plain.chip(line.message().clone()))
                        .collect();
                    Preview { says, state: Some(state) }
                }
                Err(Halt::NeedsRoll(roll)) => saying(
                    Tone::Plain,
                    msg!("preview-roll", dice = roll.dice.to_string(), purpose = roll.purpose),
                ),
                Err(Halt::Refused(Refusal { missing: Some(missing), .. })) => {
                    saying(Tone::Plain, msg!("preview-ask", question = missing.question))
                }
                Err(Halt::Refused(refusal)) => saying(Tone::Quiet, refusal.cause),
            },
            Dialog::Refuse(cause) => saying(Tone::Quiet, cause),
            Dialog::Errand(errand) => saying(Tone::Plain, errand.preview),
            _ => Preview::default(),
        }
    }
}

impl Pending {
    pub fn of(request: Request) -> Self {
        Self { request, then: None }
    }
}
