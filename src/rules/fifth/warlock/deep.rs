//! The Power of the Depths.

use serde::{Deserialize, Serialize};

use super::has;
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::fifth::check::Advantage;
use crate::rules::fifth::conditions::{self, Affliction};
use crate::rules::fifth::harm::Source;
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::saves::{PendingSave, Peril, Stake};
use crate::rules::fifth::sheet::Damage;
use crate::rules::fifth::spells;
use crate::rules::kit::{Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::rules::shared::effect;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Edge, HOUR};

pub const EEL: &str = "like-an-eel";
pub const ENTOMBED: &str = "Entombed";
const ROUNDS_ENTOMBED: u32 = 3;

/// Only once the GM has set the hour.
fn is_night(state: &State) -> bool {
    let (dusk, dawn) = *state.fifth.house.night();
    let hour = state.time_of_day().since_midnight / HOUR;
    let since_dusk = |hour: i64| (hour - i64::from(dusk)).rem_euclid(24);
    state.epoch.is_some() && since_dusk(hour) < since_dusk(dawn.into())
}

/// The GM says where the adept is with the effects `Underground`, `Underwater` and `Open Sky`.
pub fn check_advantage(state: &State, id: CreatureId, skill: &str) -> Advantage {
    if !["investigation", "perception", "persuasion"].contains(&skill)
        || !has(state, id, "adept-of-the-depths")
    {
        return Advantage::default();
    }
    let is_below = |place| conditions::bears(state, id, place);
    let adv = is_night(state) || is_below("Underground") || is_below("Underwater");
    Advantage { adv, dis: !adv && conditions::bears(state, id, "Open Sky") }
}

/// Whether the creature has advantage on a save against this effect.
pub fn slips_free(state: &State, id: CreatureId, effect: Option<&str>) -> bool {
    let name = effect.and_then(|effect| state.ruleset.canonical("effect", effect));
    matches!(name, Some("Grappled" | "Restrained")) && has(state, id, EEL)
}

pub fn entomb(tx: &mut Tx, usage: &Use) -> Outcome {
    let target = usage.target(tx)?;
    let first = turns::next_turn(tx, usage.by, Edge::End);
    Affliction::away(ENTOMBED, turns::rounds_later(tx, first, ROUNDS_ENTOMBED - 1))
        .inflict(tx, target)?;
    let crush = Crush { by: usage.by, dc: spells::save_dc(tx, usage.by)? };
    tx.figure("dc", crush.dc);
    for round in 0..ROUNDS_ENTOMBED {
        tx.schedule(Some(target), turns::rounds_later(tx, first, round), crush.clone());
    }
    Ok(())
}

/// What a round under the earth deals.
pub fn crushing(by: CreatureId) -> Peril {
    let source = Source { crushing: true, magical: true, weaponless: true, ..Source::by(by) };
    let damage = Damage(Dice::of(5, 6), "bludgeoning".into());
    Peril { label: msg!("fifth-stake-crush"), damage: Some((source, damage)), failure: Vec::new() }
}

/// The earth gives back one who has dropped to 0 HP.
pub fn unearth(tx: &mut Tx, id: CreatureId) -> Outcome {
    effect::end(tx, id, ENTOMBED).map(drop)
}

/// One round under the earth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crush {
    by: CreatureId,
    dc: i64,
}

impl Timed for Crush {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        tx.fall_due(slot.owner(), PendingSave::new("str", self.dc, Stake::Crush(self.by)));
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Beat.public(Message::plain(Arg::term("feature", "entomb")))
    }
}
