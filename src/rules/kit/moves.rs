//! What a player can do for their own hero, with no keyboard and no word of the GM's.

use super::{Chip, Choice, Dialog};
use crate::message::Message;
use crate::rules::State;
use crate::rules::shared::resolve::Resolve;
use crate::world::{CreatureId, Seconds};

#[derive(Default)]
pub struct Moves {
    /// What the game asks of the player, if it waits for them to choose an action.
    pub prompt: Option<Message>,
    pub list: Vec<Move>,
}

pub struct Move {
    pub role: MoveRole,
    pub label: Message,
    pub detail: Option<Chip>,
    /// How long it would take to land.
    pub lands_in: Option<Seconds>,
    /// The GM has something to decide first, and so is asked whatever the settings say.
    pub waits_for_gm: bool,
    /// It ends in commands for this hero alone. A player can answer a list, and a form whose one
    /// field is creatures or a number.
    pub dialog: Dialog,
}

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoveRole {
    /// An answer with nothing to choose. If it starts with the hero's dice, they are asked for at once.
    Roll,
    /// The game waits for it, or for another of the answers.
    Answer,
    Action,
    /// It is seldom needed.
    Spare,
}

impl Move {
    pub fn new(role: MoveRole, label: Message, dialog: impl Into<Dialog>) -> Self {
        Self {
            role,
            label,
            detail: None,
            lands_in: None,
            waits_for_gm: false,
            dialog: dialog.into(),
        }
    }

    /// What the GM has as a line of a list.
    pub fn of_choice(role: MoveRole, choice: Choice, dialog: Dialog) -> Self {
        Self { detail: choice.detail, ..Self::new(role, Message::plain(choice.label), dialog) }
    }

    /// Leaves the first thing that the hero has due to the dice.
    pub fn settling(hero: CreatureId, label: Message) -> Self {
        let resolve = Resolve { who: Some(hero), ..Resolve::default() };
        Self::new(MoveRole::Roll, label, Dialog::run(resolve))
    }
}

impl Moves {
    pub fn offer(&mut self, role: MoveRole, label: Message, dialog: impl Into<Dialog>) {
        self.list.push(Move::new(role, label, dialog));
    }
}

impl State {
    /// Whether the creature has something due, and no Reaction of another's has to come before it.
    pub fn may_settle(&self, id: CreatureId) -> bool {
        let is_held_up = self.first_due().is_some_and(|(first, _)| first.jumps_the_queue());
        self.due_of(id).next().is_some_and(|(own, _)| own.jumps_the_queue() || !is_held_up)
    }
}
