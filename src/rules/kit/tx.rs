//! One command at work on a copy of the state. If it halts, the copy is dropped.

use std::collections::HashSet;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Content, Json, Stop};
use crate::command::{Refusal, refuse};
use crate::dice::{Dice, DiceError, Faces, Roll, Throw};
use crate::limits;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::world::{CreatureId, Seconds, World};

pub type Outcome<T = ()> = Result<T, Halt>;

/// Why a command did not reach its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Refused(Refusal),
    NeedsRoll(Box<RollRequest>),
}

impl<T: Into<Refusal>> From<T> for Halt {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

/// Dice to be rolled at the table. Issue the command again with `thrown` and the answer.
#[derive(Clone, Debug, PartialEq)]
pub struct RollRequest {
    pub dice: Dice,
    pub roller: Option<CreatureId>,
    pub purpose: Message,
    pub thrown: Vec<Throw>,
}

/// Whose dice are rolled at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum RealDice {
    Nobody,
    #[default]
    Party,
    Everyone,
}

impl RealDice {
    pub fn includes(self, world: &World, id: CreatureId) -> bool {
        self == Self::Everyone || self == Self::Party && world.is_party(id)
    }
}

/// A line of the log, by its audience, with its second. It never affects the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LogLine {
    Gm(Seconds, Message),
    All(Seconds, Message),
}

impl LogLine {
    pub fn message(&self) -> &Message {
        let (Self::Gm(_, message) | Self::All(_, message)) = self;
        message
    }

    pub fn second(&self) -> Seconds {
        let (Self::Gm(second, _) | Self::All(second, _)) = self;
        *second
    }

    /// What [`Tx::notice`] said, if this line is a notice.
    pub fn notice(&self) -> Option<&Message> {
        match self.message().arg("notice") {
            Some(Arg::Phrase(notice)) => Some(notice),
            _ => None,
        }
    }
}

pub struct Tx<'a> {
    state: State,
    pub content: &'a dyn Content,
    pub(super) faces: Faces<'a>,
    real_dice: RealDice,
    pub(super) waived: bool,
    pub(super) lines: Vec<String>,
    log: Vec<LogLine>,
    is_logged: bool,
    figures: Json,
    pub(super) stops: Vec<Stop>,
    events: u32,
    rolled: usize,
    noticed: HashSet<Message>,
}

/// A `msg!` for a line of the log or the purpose of a roll, on a path that a forecast takes at every
/// blow: `log_msg!(tx, "log-heal", who = tx.who(id))`. With no log, its arguments are not worked out.
macro_rules! log_msg {
    ($tx:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $tx.is_logged() {
            true => $crate::message::msg!($key $(, $name = $value)*),
            false => $crate::message::msg!($key),
        }
    };
}
pub(crate) use log_msg;

/// What a command came to.
#[derive(Debug)]
pub struct Decision {
    pub state: State,
    /// Its commands, as they are saved.
    pub lines: Vec<String>,
    pub thrown: Vec<Throw>,
    pub log: Vec<LogLine>,
    /// `last` in JSON.
    pub figures: Json,
    pub stops: Vec<Stop>,
}

impl Deref for Tx<'_> {
    type Target = State;
    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Tx<'_> {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

impl<'a> Tx<'a> {
    pub fn new(
        state: State,
        content: &'a dyn Content,
        faces: Faces<'a>,
        real_dice: RealDice,
    ) -> Self {
        Self {
            state,
            content,
            faces,
            real_dice,
            waived: false,
            lines: Vec::new(),
            log: Vec::new(),
            is_logged: true,
            figures: Json::new(),
            stops: Vec::new(),
            events: 0,
            rolled: 0,
            noticed: HashSet::new(),
        }
    }

    /// The same, with no log: for the runs of a forecast.
    pub fn unlogged(self) -> Self {
        Self { is_logged: false, faces: self.faces.unwritten(), ..self }
    }

    pub fn is_logged(&self) -> bool {
        self.is_logged
    }

    /// A label that only the log and the asking for real dice would show.
    pub fn if_logged(&self, label: impl FnOnce() -> Message) -> Message {
        if self.is_logged { label() } else { Message::default() }
    }

    /// Starts the limits of a step afresh, in a transaction that plays many.
    pub(super) fn begin_step(&mut self) {
        self.events = 0;
        self.rolled = 0;
        self.faces.forget_thrown();
        self.stops.clear();
    }

    pub fn finish(self) -> Outcome<Decision> {
        self.faces.expect_all_earlier_used()?;
        let Self { state, faces, lines, log, figures, stops, .. } = self;
        Ok(Decision { state, lines, thrown: faces.thrown().to_vec(), log, figures, stops })
    }

    /// Refuses on a rule of the game, unless the GM has waived it with `!`.
    pub fn refuse_unless_waived(&mut self, cause: Message) -> Outcome {
        if self.waived {
            Ok(())
        } else {
            Err(Refusal { can_be_waived: true, ..cause.into() }.into())
        }
    }

    /// Rolls, or halts to ask for real dice. A `roller` of `None` is the GM, in secret.
    pub fn roll(
        &mut self,
        dice: &Dice,
        roller: Option<CreatureId>,
        purpose: Message,
    ) -> Outcome<Roll> {
        let is_real = roller.is_some_and(|id| self.real_dice.includes(self, id));
        let before = self.faces.thrown().len();
        if !is_real || self.faces.is_given() || dice.constant().is_some() {
            match dice.roll(&mut self.faces) {
                Err(DiceError::Unrolled) => {}
                rolled => {
                    let roll = rolled?;
                    self.count_rolled(dice, self.faces.thrown().len() - before)?;
                    return Ok(roll);
                }
            }
        }
        let thrown = self.faces.thrown()[..before].to_vec();
        Err(Halt::NeedsRoll(Box::new(RollRequest { dice: dice.clone(), roller, purpose, thrown })))
    }

    /// A long sum is as much work as many dice, so its numbers count too.
    fn count_rolled(&mut self, dice: &Dice, thrown: usize) -> Outcome {
        self.rolled += dice.operands() + thrown;
        if self.rolled > limits::ROLLED {
            refuse!("error-rolled-limit", limit = limits::ROLLED);
        }
        Ok(())
    }

    /// Rolls an AMOUNT, which is never below 0, and logs its arithmetic if it has dice.
    pub fn roll_amount(
        &mut self,
        dice: &Dice,
        roller: Option<CreatureId>,
        purpose: Message,
    ) -> Outcome<i64> {
        let roll = self.roll(dice, roller, purpose.clone())?;
        if self.is_logged && dice.constant().is_none() {
            self.log_secret(msg!(
                "log-amount",
                purpose = purpose,
                working = roll.working,
                total = roll.total
            ));
        }
        Ok(roll.total.max(0))
    }

    /// Whether faces typed after `dice` are still waiting for a die.
    pub fn has_typed_faces(&self) -> bool {
        self.faces.has_typed()
    }

    /// A line for the GM alone.
    pub fn log_secret(&mut self, message: Message) {
        if self.is_logged {
            self.log.push(LogLine::Gm(self.state.now(), message));
        }
    }

    /// Tells the GM, once, of something that was accepted but may not do what they expect. Besides
    /// the log, it shows under the prompt, and on standard error beside `run --json`.
    pub fn notice(&mut self, notice: Message) {
        if self.is_logged && self.noticed.insert(notice.clone()) {
            self.log_secret(msg!("log-notice", notice = notice));
        }
    }

    /// A line that the players may see, unless it names a hidden creature.
    pub fn log_public(&mut self, message: Message) {
        if !self.is_logged {
            return;
        }
        // A creature that has left the game may have been hidden when it did.
        let is_unseen =
            |id| self.creatures.get(&CreatureId(id)).is_none_or(|identity| identity.hidden);
        let audience = if message.names(&is_unseen) { LogLine::Gm } else { LogLine::All };
        self.log.push(audience(self.state.now(), message));
    }

    /// A line with a creature's numbers, which the players may see only for their own.
    pub fn log_public_if_party(&mut self, about: CreatureId, message: Message) {
        if self.is_logged && self.is_party(about) {
            self.log_public(message)
        } else {
            self.log_secret(message)
        }
    }

    /// Gives `last.NAME`. Of several values, the first stands.
    pub fn figure(&mut self, name: &str, value: impl Serialize) {
        if self.is_logged {
            self.figures.entry(name).or_insert_with(|| json!(value));
        }
    }

    /// Refuses one more in a creature's list of this length. The message `list-LIST` names it.
    pub fn expect_room(&self, id: CreatureId, list: &str, length: usize) -> Outcome {
        if length >= limits::LIST {
            let list = Arg::term("list", list);
            refuse!("error-list-limit", who = self.who(id), list = list, limit = limits::LIST);
        }
        Ok(())
    }

    /// Whether the step has given `last.NAME`.
    pub fn has_figure(&self, name: &str) -> bool {
        self.figures.contains_key(name)
    }

    /// Counts one event, so that no command runs without end.
    pub fn count_event(&mut self) -> Outcome {
        self.events += 1;
        if self.events > limits::EVENTS {
            refuse!("error-event-limit", limit = limits::EVENTS);
        }
        Ok(())
    }
}

impl Halt {
    /// Why it halted, where no dice could have been asked for.
    pub fn cause(self) -> Message {
        match self {
            Self::Refused(refusal) => refusal.cause,
            Self::NeedsRoll(_) => DiceError::OtherDice.into(),
        }
    }
}
