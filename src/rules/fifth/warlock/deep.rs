//! The Power of the Depths.

use serde::{Deserialize, Serialize};

use super::features::Use;
use super::has;
use crate::dice::Dice;
use crate::message::{Arg, Message};
use crate::rules::fifth::check::Odds;
use crate::rules::fifth::conditions::{self, Affliction};
use crate::rules::fifth::harm::{self, Source};
use crate::rules::fifth::sheet::Damage;
use crate::rules::fifth::spells;
use crate::rules::fifth::trial::{Stake, Trial};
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

/// The GM says where the adept is with the effects `Underground` and `Open Sky`.
pub fn check_odds(state: &State, id: CreatureId, skill: &str) -> Odds {
    if !["investigation", "perception", "persuasion"].contains(&skill)
        || !has(state, id, "adept-of-the-depths")
    {
        return Odds::default();
    }
    let adv = is_night(state) || conditions::bears(state, id, "Underground");
    Odds { adv, dis: !adv && conditions::bears(state, id, "Open Sky") }
}

/// Whether the creature has advantage on a save against this effect.
pub fn slips(state: &State, id: CreatureId, effect: Option<&str>) -> bool {
    let name = effect.and_then(|effect| state.ruleset.canonical("effect", effect));
    matches!(name, Some("Grappled" | "Restrained")) && has(state, id, EEL)
}

pub fn entomb(tx: &mut Tx, usage: &Use) -> Outcome {
    let (target, first) = (usage.target(tx)?, turns::next_turn(tx, usage.by, Edge::End));
    Affliction::away(ENTOMBED, turns::rounds_later(tx, first, ROUNDS_ENTOMBED - 1))
        .inflict(tx, target)?;
    let crush = Crush { by: usage.by, dc: spells::save_dc(tx, usage.by)? };
    tx.figure("dc", crush.dc);
    for round in 0..ROUNDS_ENTOMBED {
        tx.schedule(Some(target), turns::rounds_later(tx, first, round), crush.clone());
    }
    Ok(())
}

/// Deals a round's 5d6, or the amount that was told at the table.
pub fn crush(
    tx: &mut Tx,
    by: CreatureId,
    id: CreatureId,
    told: Option<&Dice>,
    half: bool,
) -> Outcome {
    let dice = told.cloned().unwrap_or_else(|| Dice::of(5, 6));
    let source = Source { crushing: true, magical: true, ..Source::by(by) };
    let blows = source.roll(tx, &[Damage(dice, "bludgeoning".into())])?;
    harm::deal(tx, id, &blows, half)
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
        tx.fall_due(slot.owner(), Trial::new("str", self.dc, Stake::Crush(self.by)));
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Beat.public(Message::plain(Arg::term("feature", "entomb")))
    }
}
