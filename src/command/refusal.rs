//! Why a command was not carried out.

use super::Command;
use crate::dice::DiceError;
use crate::message::Message;

/// The cause is a message whose `.hint` attribute suggests a mend.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub cause: Message,
    /// A value that the screen can ask for, before it tries the command again.
    pub missing: Option<Box<Missing>>,
    /// It is only a rule of the game, which the GM may waive.
    pub can_be_waived: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Missing {
    pub question: Message,
    /// The command that stores the answer, once [`followed_by`](Command::followed_by) it.
    pub command: Command,
}

impl Refusal {
    pub fn asking(self, question: Message, command: Command) -> Self {
        Self { missing: Some(Box::new(Missing { question, command })), ..self }
    }
}

impl From<Message> for Refusal {
    fn from(cause: Message) -> Self {
        Self { cause, missing: None, can_be_waived: false }
    }
}

impl From<DiceError> for Refusal {
    fn from(error: DiceError) -> Self {
        Message::from(error).into()
    }
}

/// Returns a refusal from the function it stands in. It takes what `msg!` takes.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::message::msg!($($message)*).into())
    };
}
pub(crate) use refuse;
