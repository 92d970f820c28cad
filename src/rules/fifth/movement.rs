//! Pushes, pulls and teleports. With no map, Tactus says who goes how far, and plays what follows
//! from that wherever they stand.

use serde::{Deserialize, Serialize};

use super::bonds::{self, Bond, GRAPPLED};
use super::effects::{Place, Usage};
use super::traits;
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// A creature that is moved no further may still be within reach.
const REACH_FEET: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    pub way: Way,
    /// At the most.
    pub feet: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    /// Away from the user.
    Push,
    /// Towards the user.
    Pull,
    Teleport,
    /// Out of the user's body, with the target's own movement.
    Crawl,
}

impl Movement {
    pub(super) fn label(self) -> Message {
        let way = match self.way {
            Way::Push => "push",
            Way::Pull => "pull",
            Way::Teleport => "teleport",
            Way::Crawl => "crawl",
        };
        let metres = Number::from_f64(f64::from(self.feet) * 0.3);
        let distance = msg!("fifth-distance", feet = i64::from(self.feet), metres = metres);
        msg!("fifth-movement", way = way, distance = distance)
    }

    pub(super) fn carry_out(self, tx: &mut Tx, usage: &Usage, moved: CreatureId) -> Outcome {
        tx.notice(msg!(
            "fifth-moves",
            what = usage.label.clone(),
            who = tx.who(moved),
            how = self.label()
        ));
        if self.feet <= REACH_FEET && self.way != Way::Teleport {
            return Ok(());
        }
        let puller = (self.way == Way::Pull).then_some(usage.by);
        traits::part_from_all(tx, moved, puller);
        let is_torn = |bond: &Bond| {
            let is_left =
                self.way == Way::Teleport && bond.lasting.place == Some(Place::InsideUser);
            is_left || bond.name == GRAPPLED && Some(bond.usage.by) != puller
        };
        bonds::end_where(tx, moved, is_torn)?;
        bonds::let_go(tx, moved, GRAPPLED, puller)
    }
}
