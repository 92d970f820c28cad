//! What waits for the GM, and how it is settled.

use std::any::Any;
use std::ops::RangeInclusive;

use super::{Json, Outcome, Stop, Tx};
use crate::command::Verdict;
use crate::message::Message;
use crate::rules::{DueItem, State};
use crate::world::{CreatureId, DueId};

/// The payload of something that is due.
pub trait Settle: Any {
    /// It has already left the queue.
    fn settle(&self, tx: &mut Tx, id: CreatureId, ruling: &Ruling) -> Outcome;

    /// What the prompt line says of it.
    fn question(&self, state: &State, id: CreatureId) -> Question;

    /// Adds to its object in JSON's `due`.
    fn json(&self, _state: &State, _json: &mut Json) {}

    /// The GM has cancelled it.
    fn dropped(&self, _tx: &mut Tx, _id: CreatureId) -> Outcome {
        Ok(())
    }

    /// Whether it goes when its creature dies.
    fn ends_with_death(&self) -> bool {
        true
    }
}

/// The arguments of `resolve`.
#[derive(Clone, Debug, Default)]
pub struct Ruling {
    /// `None` leaves it to the dice.
    pub verdict: Option<Verdict>,
    pub half: Vec<CreatureId>,
    pub spare: Vec<CreatureId>,
    /// Even those who have saved take it in full, unless they are named.
    pub full: bool,
    /// For a Test that it rolls: an open modifier, and one that the players are not told.
    pub modifier: i64,
    pub secret: i64,
}

#[derive(Clone, Debug)]
pub struct Question {
    /// A few words, for the creature's lane and for `cancel`.
    pub label: Message,
    pub text: Message,
    /// The ways to answer, told apart by how many numbers the GM types.
    pub ways: Vec<Way>,
    /// Those whose share the GM can cycle: full, half or none.
    pub targets: Vec<CreatureId>,
    /// The targets that start on half and on none, because they have saved. An answer that names
    /// no share keeps these; with `full`, or with any share named, the unnamed take it in full.
    pub half: Vec<CreatureId>,
    pub spare: Vec<CreatureId>,
    /// Whether a target is only in or out, with no half share.
    pub is_all_or_nothing: bool,
    /// Settled with no number it would come to nothing, which the GM may not expect.
    pub has_no_amount: bool,
    /// It has nobody left to work on.
    pub is_void: bool,
    /// The totals that its dice can give. The screen queries any other.
    pub likely_totals: Option<RangeInclusive<i64>>,
    /// The heroes who could still ward it off.
    pub may_answer: Vec<CreatureId>,
    /// It rolls nothing itself, and its text names the keys that answer it.
    pub names_its_keys: bool,
}

/// One way to answer a question.
#[derive(Clone, Debug)]
pub struct Way {
    /// What each number is, with its label. With none, Enter alone rules that it passes.
    pub fields: Vec<(Blank, Message)>,
}

/// What a number that the GM types stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blank {
    /// The result that is called out: an amount, or the total of a check.
    Total,
    /// The face of the next die.
    Face,
}

impl Question {
    pub fn new(label: Message, text: Message) -> Self {
        Self {
            label,
            text,
            ways: Vec::new(),
            targets: Vec::new(),
            half: Vec::new(),
            spare: Vec::new(),
            is_all_or_nothing: false,
            has_no_amount: false,
            is_void: false,
            likely_totals: None,
            may_answer: Vec::new(),
            names_its_keys: false,
        }
    }

    /// Whether Enter alone gives an answer of the GM's, where it would otherwise roll.
    pub fn is_gms_call(&self) -> bool {
        self.ways.iter().any(|way| way.fields.is_empty())
    }

    pub fn takes_numbers(&self) -> bool {
        self.ways.iter().any(|way| !way.fields.is_empty())
    }

    pub fn way<const N: usize>(mut self, fields: [(Blank, Message); N]) -> Self {
        self.ways.push(Way { fields: fields.into() });
        self
    }

    /// It can be answered with one number.
    pub fn taking_total(self, label: Message) -> Self {
        self.way([(Blank::Total, label)])
    }
}

impl State {
    pub fn first_due(&self) -> Option<(DueId, &DueItem)> {
        self.due.iter().next().map(|(&id, item)| (id, item))
    }

    pub fn due_of(&self, creature: CreatureId) -> impl Iterator<Item = (DueId, &DueItem)> {
        let queue = self.due.iter().map(|(&id, item)| (id, item));
        queue.filter(move |(id, _)| id.creature() == creature)
    }

    /// What is due of one type, in order.
    pub fn all_due<T: Settle>(&self) -> impl Iterator<Item = (DueId, &T)> {
        self.due.iter().filter_map(|(&id, item)| Some((id, item.get()?)))
    }
}

impl Tx<'_> {
    pub fn fall_due(&mut self, creature: CreatureId, item: impl Into<DueItem>) {
        let place = self.next_serial().into();
        self.due.put(DueId(place, creature), item.into());
        self.stop(Stop::Due);
    }

    /// Puts it before all that is due.
    pub fn fall_due_first(&mut self, creature: CreatureId, item: impl Into<DueItem>) {
        let place = -i64::from(self.next_serial());
        self.due.put(DueId(place, creature), item.into());
        self.stop(Stop::Due);
    }

    /// Drops what a creature has due, where `goes` says so.
    pub fn drop_due(&mut self, creature: CreatureId, goes: impl Fn(&DueItem) -> bool) {
        let ids: Vec<_> =
            self.due_of(creature).filter(|(_, item)| goes(item)).map(|(id, _)| id).collect();
        ids.iter().for_each(|id| drop(self.due.remove(id)));
    }
}
