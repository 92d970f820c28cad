//! Playing a recorded step again, with the dice, the entries and the files that it had.

use super::used::{Recorder, Used};
use super::{Played, as_instructions, play};
use crate::command::refuse;
use crate::dice::Faces;
use crate::rules::State;
use crate::rules::kit::{Content, Decision, Library, Outcome, RealDice, Template};
use crate::rules::shared::add::{split_number, template_of};
use crate::world::CreatureId;

/// A step, between the states that it was first played from and led to.
pub(super) struct Original<'a> {
    pub step: &'a Played,
    pub before: &'a State,
    pub after: &'a State,
}

struct Attempt {
    outcome: Outcome<Decision>,
    used: Used,
    has_read_today: bool,
}

impl Original<'_> {
    /// Plays it from another state.
    pub fn replay(&self, state: &State, today: &dyn Content) -> Outcome<(Decision, Used)> {
        let mut attempt = self.attempt(state, today, &self.step.used);
        if attempt.has_read_today && self.step.used.is_empty() {
            attempt = self.attempt(state, today, &self.recover_used(today)?);
        }
        Ok((attempt.outcome?, attempt.used))
    }

    fn attempt(&self, state: &State, today: &dyn Content, used: &Used) -> Attempt {
        let recorder = Recorder::new(today, Some(used));
        let faces = Faces::none().after(&self.step.dice);
        let outcome =
            play(state, &as_instructions(&self.step.lines), &recorder, faces, RealDice::Nobody);
        Attempt { outcome, has_read_today: recorder.has_read_today(), used: recorder.into_used() }
    }

    /// Saves of the first release do not say what a step used. Whatever makes it come out as it
    /// did will serve: today's files, or else entries made from the creatures that it added.
    fn recover_used(&self, today: &dyn Content) -> Outcome<Used> {
        let as_today = self.attempt(self.before, today, &Used::default());
        if !as_today.has_read_today || self.is_matched_by(&as_today) {
            return Ok(as_today.used);
        }
        let library = as_today.used.library.unwrap_or_default();
        for keeps_hit_dice in [false, true] {
            let used =
                Used { library: Some(self.entries(&library, keeps_hit_dice)), files: Vec::new() };
            let attempt = self.attempt(self.before, today, &used);
            if self.is_matched_by(&attempt) {
                return Ok(attempt.used);
            }
        }
        refuse!("amend-files-changed")
    }

    fn is_matched_by(&self, attempt: &Attempt) -> bool {
        let Ok(Decision { state, .. }) = &attempt.outcome else { return false };
        // All that the library gives is creatures. Later rules may write other rows besides.
        let is_same = |id| {
            template_of(state, id) == template_of(self.after, id)
                && state.hp(id) == self.after.hp(id)
        };
        let has_same_creatures = || {
            state.ids().eq(self.after.ids())
                && state.fight == self.after.fight
                && self.added().all(is_same)
        };
        state == self.after || attempt.used.files.is_empty() && has_same_creatures()
    }

    fn added(&self) -> impl Iterator<Item = CreatureId> {
        self.after.ids().filter(|id| !self.before.creatures.contains(id))
    }

    /// Today's entries, then in their place one for each creature as the step left it.
    fn entries(&self, today: &Library, keeps_hit_dice: bool) -> Library {
        let mut creatures = today.creatures.clone();
        for id in self.added() {
            let made = template_of(self.after, id);
            let hp_now = self.after.hp(id).filter(|hp| hp.now < hp.max).map(|hp| hp.now);
            for name in [made.name.as_str(), split_number(&made.name).0] {
                let mut entry = Template { name: name.to_owned(), hp_now, ..made.clone() };
                if let Some((known, _)) = today.creature(name) {
                    entry.name = known.name.clone();
                    entry.names = known.names.clone();
                    if keeps_hit_dice {
                        entry.hp = known.hp.clone();
                        entry.hp_roll = known.hp_roll.clone();
                    }
                }
                creatures.push(entry);
            }
        }
        Library::new(creatures, today.parties.clone(), today.encounters.clone())
            .with_spells(today.spells.clone())
    }
}
