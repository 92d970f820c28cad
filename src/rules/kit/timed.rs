//! What an agenda entry does when its time comes, and how entries are made and found.

use std::any::Any;

use super::{Activity, Interruption, Mark, Outcome, Stop, Tx};
use crate::message::msg;
use crate::rules::{State, Task};
use crate::world::{Anchor, CreatureId, Entry, EntryId, Seconds};

/// The order in which entries of one second come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Repeating effects, by creature and then in the order given.
    Beat,
    /// Effects and cooldowns.
    End,
    Death,
    /// Actions and activities, in the order declared.
    Complete,
}

/// An entry without its payload.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub id: EntryId,
    pub since: Seconds,
    pub anchor: Anchor,
}

impl Slot {
    pub fn of(id: EntryId, entry: &Entry<Task>) -> Self {
        Self { id, since: entry.since, anchor: entry.anchor }
    }

    /// The creature it belongs to. An entry of the world's gives an id that no creature has.
    pub fn owner(&self) -> CreatureId {
        self.id.0.unwrap_or(CreatureId(0))
    }

    /// The seconds until it comes up, if the clock alone decides that.
    pub fn left(&self, now: Seconds) -> Option<Seconds> {
        Entry { since: self.since, anchor: self.anchor, task: () }.left(now)
    }
}

/// The payload of an agenda entry.
pub trait Timed: Any {
    fn phase(&self) -> Phase;

    /// Its time has come. Unless it repeats, it has already left the agenda.
    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome;

    /// Whether firing would change nothing, so that the clock can skip it.
    fn is_inert(&self, _state: &State, _slot: Slot) -> bool {
        false
    }

    /// How the timeline draws it.
    fn mark(&self, state: &State, slot: Slot) -> Option<Mark>;

    /// `Some` if this is what its owner is busy with.
    fn activity(&self, _state: &State, _slot: Slot) -> Option<Activity> {
        None
    }

    /// Whether it has an [`Timed::activity`], where that can be told without wording it.
    fn is_activity(&self, state: &State, slot: Slot) -> bool {
        self.activity(state, slot).is_some()
    }

    /// Whether this ends the activity early.
    fn yields_to(&self, cause: Interruption) -> bool {
        !matches!(cause, Interruption::Movement | Interruption::Reaction)
    }

    /// The activity has ended early, and has left the agenda.
    fn interrupted(&self, tx: &mut Tx, slot: Slot, _cause: Interruption) -> Outcome {
        if let Some(activity) = self.activity(tx, slot) {
            tx.log_public(msg!(
                "log-interrupted",
                who = tx.who(slot.owner()),
                what = activity.label
            ));
        }
        Ok(())
    }
}

impl State {
    /// A creature's entries, or with `None` the world's, oldest first.
    #[inline]
    pub fn slots(&self, owner: Option<CreatureId>) -> impl Iterator<Item = (Slot, &Task)> {
        self.agenda.owned_by(owner).map(|(&id, entry)| (Slot::of(id, entry), &entry.task))
    }

    /// A creature's entries of one type, oldest first.
    pub fn tasks<T: Timed>(&self, owner: CreatureId) -> impl Iterator<Item = (Slot, &T)> {
        self.slots(Some(owner)).filter_map(|(slot, task)| Some((slot, task.get()?)))
    }

    pub fn task<T: Timed>(&self, owner: CreatureId) -> Option<(Slot, &T)> {
        self.tasks(owner).next()
    }

    /// The entry of this id, if it is still there and is a `T`.
    pub fn entry<T: Timed>(&self, id: EntryId) -> Option<(Slot, &T)> {
        let entry = self.agenda.get(&id)?;
        Some((Slot::of(id, entry), entry.task.get()?))
    }

    /// The entries of one type, whoever owns them.
    pub fn all_tasks<T: Timed>(&self) -> impl Iterator<Item = (Slot, &T)> {
        self.agenda.iter().filter_map(|(&id, entry)| Some((Slot::of(id, entry), entry.task.get()?)))
    }

    /// The seconds until an entry comes up.
    pub fn left(&self, id: EntryId) -> Option<Seconds> {
        self.agenda.get(&id)?.left(self.now())
    }
}

impl Tx<'_> {
    pub fn schedule(
        &mut self,
        owner: Option<CreatureId>,
        anchor: Anchor,
        task: impl Into<Task>,
    ) -> EntryId {
        let id = EntryId(owner, self.next_serial());
        let since = self.now();
        self.agenda.put(id, Entry { since, anchor, task: task.into() });
        id
    }

    pub fn schedule_in(
        &mut self,
        owner: CreatureId,
        delay: Seconds,
        task: impl Into<Task>,
    ) -> EntryId {
        self.schedule(Some(owner), Anchor::At(self.now() + delay), task)
    }

    /// Writes an entry under its old id, so that it keeps its place among those of its second.
    pub fn reschedule(&mut self, slot: Slot, anchor: Anchor, task: impl Into<Task>) {
        self.agenda.put(slot.id, Entry { since: slot.since, anchor, task: task.into() });
    }

    /// Drops a creature's entries of one type.
    pub fn unschedule<T: Timed>(&mut self, owner: CreatureId) {
        let ids: Vec<_> = self.tasks::<T>(owner).map(|(slot, _)| slot.id).collect();
        ids.iter().for_each(|id| drop(self.agenda.remove(id)));
    }

    /// Brings an entry up now, if it is still there.
    pub fn fire(&mut self, id: EntryId) -> Outcome {
        let entry = match self.agenda.get(&id) {
            Some(repeating @ Entry { anchor: Anchor::Every(_), .. }) => Some(repeating.clone()),
            _ => self.agenda.remove(&id),
        };
        let Some(entry) = entry else { return Ok(()) };
        let slot = Slot::of(id, &entry);
        self.count_event()?;
        if entry.task.is_activity(self, slot) {
            self.stop(Stop::Completed);
        }
        entry.task.fire(self, slot)
    }
}
