//! What a condition keeps of the action that gave it: who gave it, what it does, what ends it.

mod ending;
mod giving;

use serde::{Deserialize, Serialize};

pub use ending::{after, count_dealt, damaged, end_on, end_where, let_go};
pub use giving::give;

use super::effects::{Effect, Lasting, Occasion, Restriction, SavingThrow, Usage};
use super::instances::{self, InstanceId};
use super::saves::{PendingSave, Stake};
use super::sheet::Lasts;
use super::{conditions, immunity};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

pub const GRAPPLED: &str = "Grappled";

pub type BondId = u32;

/// One instance of a condition, with all that the vocabulary said of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bond {
    pub id: BondId,
    pub name: String,
    pub instance: InstanceId,
    pub usage: Usage,
    pub lasting: Lasting,
    /// The bond with which it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    during: Option<BondId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resistance: Option<Resistance>,
    /// Its condition has gone, and what follows from that is still to be played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_over: bool,
    /// The damage that its bearer has dealt its user this turn, if it waits for some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt: Option<i64>,
}

/// The save that a condition came by, as far as it still matters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Resistance {
    ability: String,
    dc: i64,
    at_end: bool,
    pub at_start: bool,
    on_damage: bool,
    each_failure: Vec<Effect>,
    second_failure: Vec<Effect>,
    immunity: Option<Lasts>,
    immunity_at_end: bool,
    /// The successes and the failures so far, where it takes three of either.
    tally: Option<(u8, u8)>,
}

impl Resistance {
    pub fn of(throw: &SavingThrow, ability: &str, dc: i64) -> Option<Self> {
        let has_other_moment = throw.repeat_at_start || throw.repeat_on_damage;
        let has_stakes = !throw.each_failure.is_empty() || !throw.second_failure.is_empty();
        let at_end = throw.repeat || has_stakes && !has_other_moment;
        (at_end || has_other_moment || throw.immunity.is_some()).then(|| Self {
            ability: ability.to_owned(),
            dc,
            at_end,
            at_start: throw.repeat_at_start,
            on_damage: throw.repeat_on_damage,
            each_failure: throw.each_failure.clone(),
            second_failure: throw.second_failure.clone(),
            immunity: throw.immunity,
            immunity_at_end: throw.immunity_at_end,
            tally: throw.best_of_five.then_some((0, 0)),
        })
    }
}

pub fn on(state: &State, bearer: CreatureId) -> &[Bond] {
    state.fifth.bonds.get(&bearer).map_or(&[], Vec::as_slice)
}

pub fn of_instance<'a>(
    state: &'a State,
    bearer: CreatureId,
    name: &str,
    instance: InstanceId,
) -> Option<&'a Bond> {
    on(state, bearer).iter().find(|bond| bond.instance == instance && bond.name == name)
}

/// Whether this user gave the condition. One that the GM gave by hand may be anyone's.
pub fn is_from(state: &State, bearer: CreatureId, name: &str, user: CreatureId) -> bool {
    let mut givers = on(state, bearer).iter().filter(|bond| bond.name == name).peekable();
    match givers.peek() {
        Some(_) => givers.any(|bond| bond.usage.by == user),
        None => conditions::bears(state, bearer, name),
    }
}

/// How many of the living bear this condition at the user's hand.
pub fn count_from(state: &State, name: &str, user: CreatureId) -> usize {
    let is_its = |bond: &Bond| bond.name == name && bond.usage.by == user;
    let bearers = state.fifth.bonds.iter().filter(|(_, bonds)| bonds.iter().any(is_its));
    bearers.filter(|&(&bearer, _)| !state.is_dead(bearer)).count()
}

/// Whether an instance is more than its name and its end, so that no other can stand for it.
pub fn is_distinct(state: &State, bearer: CreatureId, name: &str, instance: InstanceId) -> bool {
    of_instance(state, bearer, name, instance).is_some_and(|bond| {
        let Lasting { name, lasts, .. } = bond.lasting.clone();
        bond.resistance.is_some()
            || bond.lasting != Lasting { name, lasts, ..Lasting::default() }
            || on(state, bearer).iter().any(|other| other.during == Some(bond.id))
    })
}

/// Whether a condition is another creature's own doing, as each of two leeches has its own wound,
/// and a second curse does not lift the first. The same spell from two casters is not.
pub fn is_anothers(state: &State, bearer: CreatureId, bond: &Bond, giver: CreatureId) -> bool {
    let lasting = &bond.lasting;
    let does_something = !lasting.on.is_empty()
        || !lasting.forbids.is_empty()
        || lasting.escape.is_some()
        || lasting.reminder.is_some()
        || on(state, bearer).iter().any(|other| other.during == Some(bond.id));
    bond.usage.by != giver && bond.usage.source.spell.is_none() && does_something
}

pub fn forbidding(state: &State, bearer: CreatureId, what: Restriction) -> Option<&Bond> {
    on(state, bearer).iter().find(|bond| bond.lasting.forbids.contains(&what))
}

impl Bond {
    pub fn end(&self, tx: &mut Tx, bearer: CreatureId) -> Outcome {
        instances::end(tx, bearer, &self.name, self.instance)
    }

    pub fn effects_on(&self, occasion: Occasion) -> impl Iterator<Item = &Effect> {
        let lists = self.lasting.on.iter().filter(move |(own, _)| *own == occasion);
        lists.flat_map(|(_, effects)| effects)
    }

    /// Shows what is left to the GM.
    pub fn remind(&self, tx: &mut Tx, bearer: CreatureId) {
        if let Some(text) = &self.lasting.reminder {
            self.usage.remind(tx, text.as_str().into(), &[bearer]);
        }
    }

    pub fn call_for_save(&self, tx: &mut Tx, bearer: CreatureId) {
        if let Some(Resistance { ability, dc, .. }) = &self.resistance {
            let save = PendingSave::new(ability, *dc, Stake::ShakeOff(self.name.clone()));
            tx.fall_due(bearer, PendingSave { instance: self.instance, ..save });
        }
    }

    /// Makes its bearer safe from the action that gave it, if that action allows as much.
    pub fn inure(&self, tx: &mut Tx, bearer: CreatureId) {
        if let Some(lasts) = self.resistance.as_ref().and_then(|own| own.immunity) {
            immunity::grant(tx, bearer, &self.usage, lasts);
        }
    }

    /// Counts a repeated save, and tells whether that decides it.
    pub fn count_save(&self, tx: &mut Tx, bearer: CreatureId, success: bool) -> bool {
        const NEEDED: u8 = 3;
        let Some((successes, failures)) = self.resistance.as_ref().and_then(|own| own.tally) else {
            return true;
        };
        let successes = successes + u8::from(success);
        let failures = failures + u8::from(!success);
        for bond in tx.fifth.bonds.edit(bearer).iter_mut().filter(|bond| bond.id == self.id) {
            bond.resistance.iter_mut().for_each(|own| own.tally = Some((successes, failures)));
        }
        tx.log_secret(msg!(
            "fifth-log-save-tally",
            who = tx.who(bearer),
            what = self.usage.label.clone(),
            successes = i64::from(successes),
            failures = i64::from(failures)
        ));
        successes.max(failures) >= NEEDED
    }

    /// A repeated save against it has failed.
    pub fn tighten(&self, tx: &mut Tx, bearer: CreatureId) -> Outcome {
        let Some(resistance) = &self.resistance else { return Ok(()) };
        self.usage.apply_to(tx, &resistance.each_failure, bearer, None)?;
        if resistance.second_failure.is_empty() {
            return Ok(());
        }
        // In this order, so that the user's concentration passes from the one to the other.
        self.usage.apply_to(tx, &resistance.second_failure, bearer, None)?;
        end_where(tx, bearer, |bond| bond.id == self.id)
    }
}
