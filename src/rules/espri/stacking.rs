//! Several spells on one target: like ones do not add up, and opposed ones wear each other down.

use serde::{Deserialize, Serialize};

use super::spell::Spell;
use crate::command::{Kind, command, refuse, same_name};
use crate::limits;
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
    /// Spells of one name that do different things, and so add up.
    Apart,
}

impl Relation {
    fn joins(&self, one: &str, other: &str) -> bool {
        let is = |one, other| same_name(&self.1, one) && same_name(&self.2, other);
        is(one, other) || is(other, one)
    }
}

/// Spells of one name are alike, unless the GM has said otherwise of that name.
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
    for name in [&one, &other] {
        if !off && !is_heard_of(tx, name) {
            tx.notice(msg!("espri-notice-unheard-of", spell = name));
        }
    }
    if off && self::bond(tx, &one, &other).is_none() {
        tx.notice(msg!("espri-notice-unrelated", one = &one, other = &other));
    }
    let stored = match (off, bond) {
        (false, _) => Some(bond),
        (true, Bond::Like) if same_name(&one, &other) => Some(Bond::Apart),
        (true, _) => None,
    };
    let relations = tx.espri.relations.edit();
    relations.retain(|relation| !relation.joins(&one, &other));
    if stored.is_some() && relations.len() >= limits::LIST {
        refuse!("espri-error-relations", limit = limits::LIST);
    }
    relations.extend(stored.map(|bond| Relation(bond, one.clone(), other.clone())));
    let line = match self::bond(tx, &one, &other) {
        None | Some(Bond::Apart) => msg!("espri-log-unrelated", one = one, other = other),
        Some(bond) => {
            msg!("espri-log-related", one = one, other = other, opposed = bond == Bond::Opposed)
        }
    };
    tx.log_secret(line);
    Ok(())
}

/// Whether a spell of this name is at work, or on anyone's list.
fn is_heard_of(state: &State, name: &str) -> bool {
    let at_work = state.all_tasks::<Spell>().map(|(_, spell)| &spell.design);
    let known = state.espri.sheets.iter().flat_map(|(_, sheet)| &sheet.spells);
    at_work.chain(known).any(|design| same_name(&design.name, name))
}
