//! What a condition does at the edges of turns, and day after day.

use serde::{Deserialize, Serialize};

use super::bonds::{self, Bond, BondId};
use super::effects::Occasion;
use crate::message::{Arg, Message, msg};
use crate::rules::kit::{Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::rules::{State, turns};
use crate::world::{Anchor, CreatureId, DAY, Edge};

const TIMED: [Occasion; 5] = [
    Occasion::TurnStart,
    Occasion::TurnEnd,
    Occasion::UserTurnStart,
    Occasion::UserTurnEnd,
    Occasion::Daily,
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    bond: BondId,
    occasion: Occasion,
}

impl Bond {
    fn saves_on(&self, occasion: Occasion) -> bool {
        occasion == Occasion::TurnStart && self.resistance.as_ref().is_some_and(|own| own.at_start)
    }
}

pub fn start(tx: &mut Tx, bearer: CreatureId, bond: &Bond) {
    for occasion in TIMED {
        if bond.saves_on(occasion) || bond.effects_on(occasion).next().is_some() {
            schedule(tx, bearer, bond, occasion);
        }
    }
}

fn schedule(tx: &mut Tx, bearer: CreatureId, bond: &Bond, occasion: Occasion) {
    let anchor = match occasion {
        Occasion::TurnStart => turns::next_turn(tx, bearer, Edge::Start),
        Occasion::TurnEnd => turns::next_turn(tx, bearer, Edge::End),
        Occasion::UserTurnStart => turns::next_turn(tx, bond.usage.by, Edge::Start),
        Occasion::UserTurnEnd => turns::next_turn(tx, bond.usage.by, Edge::End),
        _ => Anchor::At(tx.now() + DAY),
    };
    tx.schedule(Some(bearer), anchor, Tick { bond: bond.id, occasion });
}

pub fn stop(tx: &mut Tx, bearer: CreatureId, bond: BondId) {
    let own = tx.tasks::<Tick>(bearer).filter(|(_, tick)| tick.bond == bond);
    for entry in own.map(|(slot, _)| slot.id).collect::<Vec<_>>() {
        tx.agenda.remove(&entry);
    }
}

impl Tick {
    fn bond<'a>(&self, state: &'a State, slot: Slot) -> Option<&'a Bond> {
        bonds::on(state, slot.owner()).iter().find(|bond| bond.id == self.bond)
    }
}

impl Timed for Tick {
    fn phase(&self) -> Phase {
        Phase::Beat
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let bearer = slot.owner();
        let Some(bond) = self.bond(tx, slot).filter(|_| !tx.is_dead(bearer)).cloned() else {
            return Ok(());
        };
        // The dead have no more turns on which to digest anyone.
        let is_users = matches!(self.occasion, Occasion::UserTurnStart | Occasion::UserTurnEnd);
        if is_users && tx.is_dead(bond.usage.by) {
            return Ok(());
        }
        // Scheduled first, so that an end which these effects bring about takes it away.
        schedule(tx, bearer, &bond, self.occasion);
        if bond.saves_on(self.occasion) {
            bond.call_for_save(tx, bearer);
        }
        if bond.effects_on(self.occasion).next().is_some() {
            let name = Arg::term("effect", &bond.name);
            tx.log_public_if_party(bearer, msg!("log-beat", who = tx.who(bearer), effect = name));
        }
        bond.usage.apply_to(tx, bond.effects_on(self.occasion), bearer, None)
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        Look::Beat.secret(Message::plain(Arg::term("effect", &self.bond(state, slot)?.name)))
    }
}
