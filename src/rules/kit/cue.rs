//! The obvious next thing, when nothing is due.

use super::{Dialog, Slot};
use crate::command::Command;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::world::{CreatureId, EntryId};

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
    /// Has these foes do what their [`tactics`](super::Base::tactics) say. Foes that play
    /// themselves do it unasked.
    Tactics(Vec<CreatureId>),
    /// Takes a step that is no player's choice, such as the end of a foe's turn. Foes that play
    /// themselves do that too.
    Proceed(Command),
    /// Opens a question for the GM.
    Ask(Dialog),
    /// Asks the GM what foes do before the next turn, such as a legendary action. Foes that play
    /// themselves answer by their tactics.
    FoesChoice(Dialog),
    /// Nothing: a player has yet to declare an action.
    WaitForAction,
    /// Nothing: a player has another choice, or nothing is coming.
    Wait,
}

/// A Reaction that a creature may take right now, and need not.
#[derive(Clone, Debug)]
pub struct Offer {
    pub who: CreatureId,
    pub text: Message,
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
