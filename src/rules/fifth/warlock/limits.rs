//! What `use` may be given for each feature, and whom it may be used on.

use serde::{Deserialize, Serialize};

use super::{Feature, Power};
use crate::command::refuse;
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::targets;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// An attack roll that a warlock has made in this moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    pub target: CreatureId,
    pub has_hit: bool,
    pub is_melee: bool,
}

/// Refuses the words that mean nothing to this feature, and the targets that it does not take.
pub fn check(tx: &mut Tx, feature: &Feature, usage: &Use) -> Outcome {
    let what = feature.label();
    let power = feature.power.as_ref();
    let takes_amount = matches!(
        power,
        Some(Power::PactWeapon | Power::TimeJump | Power::Sap | Power::Luck | Power::MagicDie)
    );
    let takes_choice =
        matches!(power, Some(Power::PactWeapon | Power::Resilience | Power::DeathPact));
    let amount = usage.amount.as_ref().filter(|_| !takes_amount).map(ToString::to_string);
    if let Some(word) = amount.or(usage.choice.clone().filter(|_| !takes_choice)) {
        refuse!("fifth-error-takes-no", what = what, word = word);
    }
    match power {
        // The spell has limits of its own.
        Some(Power::Cast(_) | Power::CastWithSlot(_)) if !feature.self_only => Ok(()),
        None | Some(Power::MagicDie | Power::Sap) => Ok(()),
        Some(Power::Hurl | Power::Entomb) => expect_hit(tx, feature, usage),
        _ if feature.only.is_empty() => targets::expect_self(tx, usage.by, &usage.on, &what),
        _ => usage.on.iter().try_for_each(|&id| targets::expect_type(tx, id, &feature.only, &what)),
    }
}

fn expect_hit(tx: &mut Tx, feature: &Feature, usage: &Use) -> Outcome {
    let target = usage.target(tx)?;
    targets::expect_present(tx, target)?;
    if target != usage.by && has_hit(tx, usage.by, target, feature) != Some(false) {
        return Ok(());
    }
    tx.refuse_unless_waived(msg!(
        "fifth-error-no-hit",
        what = feature.label(),
        target = tx.who(target),
        melee = feature.power == Some(Power::Entomb)
    ))
}

/// Whether the warlock has made the hit that this feature follows. With no attack rolled here it
/// is `None`, as one may have been rolled at the table.
pub fn has_hit(
    state: &State,
    by: CreatureId,
    target: CreatureId,
    feature: &Feature,
) -> Option<bool> {
    let needs_melee = feature.power == Some(Power::Entomb);
    let swings = state.fifth.moment.swings.iter();
    swings
        .filter(|(own, swing)| *own == by && swing.target == target)
        .map(|(_, swing)| swing.has_hit && (swing.is_melee || !needs_melee))
        .max()
}

pub fn note_swing(tx: &mut Tx, by: CreatureId, swing: Swing) {
    if !tx.fifth.moment.swings.contains(&(by, swing)) {
        tx.fifth.moment.edit().swings.push((by, swing));
    }
}
