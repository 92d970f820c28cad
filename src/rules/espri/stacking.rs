//! Several spells on one target: like ones do not add up, and opposed ones wear each other down.

use serde::{Deserialize, Serialize};

use super::spell::Spell;
use crate::command::{Kind, command, same_name};
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Slot, Tx};
use crate::world::{CreatureId, EntryId};

command! {
    pub struct Oppose("oppose") {
        pair: Pair = group(Pair::parameters()),
    }

    pub struct Liken("liken") {
        pair: Pair = group(Pair::parameters()),
    }

    pub struct Pair {
        spell: String = arg(Kind::Name("spell")),
        other_spell: String = arg(Kind::Name("spell")),
        off: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![
        Handler::of(|tx, Oppose { pair }| relate(tx, pair, Bond::Opposed)),
        Handler::of(|tx, Liken { pair }| relate(tx, pair, Bond::Like)),
    ]
}

/// What the GM has said of two spells, by their names. It outlasts them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relation(Bond, String, String);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Bond {
    Like,
    Opposed,
}

impl Relation {
    fn joins(&self, one: &str, other: &str) -> bool {
        let is = |one, other| same_name(&self.1, one) && same_name(&self.2, other);
        is(one, other) || is(other, one)
    }
}

/// Spells of one name are alike, unless the GM has opposed that name to itself.
fn bond(state: &State, one: &str, other: &str) -> Option<Bond> {
    let relation = state.espri.relations.iter().find(|relation| relation.joins(one, other));
    relation.map(|relation| relation.0).or_else(|| same_name(one, other).then_some(Bond::Like))
}

/// The Intensity that applies to a target: 0 if other spells undo this one, and `None` if the
/// target has resisted it.
pub fn applied(state: &State, entry: EntryId, spell: &Spell, target: CreatureId) -> Option<i64> {
    let own = spell.intensity_on(target)?;
    let mut opposed = 0;
    for (slot, other) in state.all_tasks::<Spell>().filter(|(slot, _)| slot.id != entry) {
        let Some(theirs) = other.intensity_on(target) else { continue };
        match bond(state, spell.name(), other.name()) {
            // Of two that are equal, the older one stands for both.
            Some(Bond::Like) if (theirs, entry.1) > (own, slot.id.1) => return Some(0),
            Some(Bond::Opposed) => opposed = opposed.max(theirs),
            _ => {}
        }
    }
    Some((own - opposed).max(0))
}

/// The spells that have a hold on a creature, each with the Intensity that applies.
pub fn on(state: &State, id: CreatureId) -> impl Iterator<Item = (Slot, &Spell, i64)> {
    let spells = state.all_tasks::<Spell>();
    spells.filter_map(move |(slot, spell)| Some((slot, spell, applied(state, slot.id, spell, id)?)))
}

fn relate(tx: &mut Tx, pair: Pair, bond: Bond) -> Outcome {
    let Pair { spell: one, other_spell: other, off } = pair;
    let relations = tx.espri.relations.edit();
    relations.retain(|relation| !relation.joins(&one, &other));
    let line = match off {
        true => msg!("espri-log-unrelated", one = one, other = other),
        false => {
            relations.push(Relation(bond, one.clone(), other.clone()));
            msg!("espri-log-related", one = one, other = other, opposed = bond == Bond::Opposed)
        }
    };
    tx.log_secret(line);
    Ok(())
}
