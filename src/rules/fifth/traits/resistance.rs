//! Legendary Resistance. A failed save takes effect at once, and is taken back if it is resisted.

use super::Rule;
use crate::command::refuse;
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::boost::{self, Sequel};
use crate::rules::fifth::saves::Stake;
use crate::rules::fifth::sheet::Action;
use crate::rules::fifth::{powers, stat_block};
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

impl Action {
    /// A trait of this name needs no rule, since libraries had it before they had rules.
    pub(super) fn is_legendary_resistance(&self) -> bool {
        self.rules.contains(&Rule::LegendaryResistance)
            || self.rules.is_empty() && self.limit.is_some() && self.name == "Legendary Resistance"
    }
}

/// The creature's trait, if it has a use left.
pub fn ready(state: &State, id: CreatureId) -> Option<&Action> {
    let mut traits = stat_block(state, id).traits.iter();
    traits.find(|power| power.is_legendary_resistance() && powers::is_ready(state, id, power))
}

/// The trait, if it could turn a save that has just failed.
pub fn resistance_on_offer(state: &State, id: CreatureId) -> Option<&Action> {
    ready(state, id)
        .filter(|_| boost::failed_save(state, id).is_some() && boost::is_in_time(state, id))
}

/// Whether a creature that is left to itself would spend a use: on a fall or on more than damage.
pub fn is_worth_resisting(state: &State, id: CreatureId) -> bool {
    match boost::failed_save(state, id) {
        Some(Sequel::Save(save)) => save.stake != Stake::Concentration,
        Some(Sequel::Landed(landing)) => {
            let throw = landing.aftermath.as_ref().and_then(|aftermath| aftermath.throw.as_ref());
            !state.is_up(id)
                || landing.rider.is_some()
                || throw.is_some_and(|throw| throw.condition.is_some() || !throw.failure.is_empty())
        }
        _ => false,
    }
}

/// Carries out `use`, if that is what the trait is.
pub fn resist(tx: &mut Tx, id: CreatureId, power: &Action) -> Outcome<bool> {
    // With no failure in sight, it is for a save that was rolled at the table.
    if !power.is_legendary_resistance() || boost::failed_save(tx, id).is_none() {
        return Ok(false);
    }
    if !boost::is_in_time(tx, id) {
        tx.notice(msg!("fifth-notice-resisted-late", who = tx.who(id)));
        boost::close(tx, id);
        if tx.is_dead(id) {
            refuse!("fifth-error-too-late", what = power.label());
        }
        return Ok(false);
    }
    powers::spend_limit(tx, id, power)?;
    tx.log_public(msg!("fifth-log-uses", who = tx.who(id), what = power.label()));
    tx.figure("success", true);
    boost::succeed(tx, id)?;
    super::reminders::show_unplayed(tx, id, power);
    Ok(true)
}
