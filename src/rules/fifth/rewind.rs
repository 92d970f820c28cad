//! Taking back what a roll has just brought about, when a die added to it changes the outcome.

use serde::{Deserialize, Serialize};

use super::spells::Casting;
use crate::message::{Message, msg};
use crate::rules::kit::{Event, Fact, Named, Outcome, Tx};
use crate::rules::{Change, State};
use crate::world::{CreatureId, Life, Rows};

const TAKEN_BACK: &str = "fifth-log-taken-back";

/// The way back from one consequence. It holds while nothing else has written the same rows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rewind {
    made: Vec<Change>,
    back: Vec<Change>,
    casting: Option<Casting>,
    /// What the totals of a fight have counted.
    pub wounds: Vec<Wound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub target: CreatureId,
    pub by: Option<CreatureId>,
    pub taken: i64,
}

impl Rewind {
    pub fn between(mut before: State, now: &State) -> Self {
        let casting = before.fifth.moment.casting.clone();
        // Everything writes these rows, so they are never put back whole.
        before.serial = now.serial.clone();
        before.tallies = now.tallies.clone();
        before.fifth.moment = now.fifth.moment.clone();
        before.fifth.reminded = now.fifth.reminded.clone();
        before.fifth.chances = now.fifth.chances.clone();
        let mut rewind = Self { casting, ..Self::default() };
        before.diff(now, &mut |change| rewind.made.push(change));
        now.diff(&before, &mut |change| rewind.back.push(change));
        rewind
    }

    pub fn is_possible(&self, state: &State) -> bool {
        let mut is_untouched = true;
        state.diff(&with_changes(state, &self.made), &mut |_| is_untouched = false);
        is_untouched
    }

    /// The state as it would be without the consequence.
    pub fn preview(&self, state: &State) -> State {
        with_changes(state, &self.back)
    }

    pub fn carry_out(&self, tx: &mut Tx, roller: CreatureId) -> Outcome {
        let wounded = State::clone(tx);
        self.back.iter().for_each(|change| tx.apply(change.clone()));
        if self.casting.is_some() {
            tx.fifth.moment.edit().casting.clone_from(&self.casting);
        }
        for wound in &self.wounds {
            wound.take_back(tx, &wounded);
        }
        tx.emit(Event::Changed(roller))
    }
}

fn with_changes(state: &State, changes: &[Change]) -> State {
    let mut changed = state.clone();
    changes.iter().for_each(|change| changed.apply(change.clone()));
    changed
}

impl Wound {
    fn take_back(&self, tx: &mut Tx, wounded: &State) {
        let id = self.target;
        let left = wounded.life(id);
        let hp = |state: &State| state.hp(id).map_or(0, |hp| hp.now);
        let mut line = msg!(
            TAKEN_BACK,
            who = tx.who(id),
            amount = self.taken,
            from = hp(wounded),
            to = hp(tx)
        );
        line.args.extend(self.by.map(|by| ("by".into(), tx.who(by))));
        tx.log_public_if_party(id, line);
        let life = tx.life(id);
        if life != left {
            tx.log_public(msg!(
                "log-life",
                who = tx.who(id),
                life = life.word(),
                from = left.word()
            ));
        }
        if let Some(tally) = tx.tallies.get_mut(&id) {
            tally.taken -= self.taken;
            tally.falls = tally.falls.saturating_sub((life == Life::Up && left != life).into());
        }
        if let Some(tally) = self.by.and_then(|by| tx.tallies.get_mut(&by)) {
            tally.dealt -= self.taken;
        }
    }
}

/// A recap counts damage that was taken back against the damage that it has counted.
pub fn fact(line: &Message) -> Option<Fact<'_>> {
    if line.key != TAKEN_BACK {
        return None;
    }
    Some(Fact::Harmed {
        who: Named::of(line, "who")?,
        by: Named::of(line, "by"),
        amount: -line.whole_arg("amount")?,
        from: line.whole_arg("from")?,
        to: line.whole_arg("to")?,
    })
}
