//! Giving a condition from an action or a spell: anew, again, or as more of the same.

use super::{Bond, BondId, GRAPPLED, Resistance, on};
use crate::command::same_name;
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::fifth::conditions::{self, Affliction, PRONE};
use crate::rules::fifth::effects::{Ending, Lasting, Usage};
use crate::rules::fifth::harm::Source;
use crate::rules::fifth::{spells, ticks};
use crate::rules::kit::{Outcome, Tx};
use crate::world::CreatureId;

/// Does nothing to a creature that is dead or immune, or that lacks what it goes with.
pub fn give(
    tx: &mut Tx,
    usage: &Usage,
    lasting: &Lasting,
    bearer: CreatureId,
    resistance: Option<Resistance>,
) -> Outcome {
    let name = tx.ruleset.spelling("effect", lasting.name.as_deref().unwrap_or(&usage.name));
    let during = match &lasting.during {
        None => None,
        Some(other) => match anchor_of(tx, usage, bearer, other) {
            None => return Ok(()),
            found => found,
        },
    };
    if let Some(anchor) =
        on(tx, bearer).iter().find(|bond| Some(bond.id) == during && bond.name == name)
    {
        let anchor = anchor.clone();
        add_to(tx, bearer, anchor, lasting);
        return Ok(());
    }
    let is_warded = |bond: &Bond| bond.lasting.spell_immunities.contains(&name);
    if usage.is_magic() && on(tx, bearer).iter().any(is_warded) {
        let line = msg!("fifth-immune", who = tx.who(bearer), name = Arg::term("effect", &name));
        tx.log_public_if_party(bearer, line);
        return Ok(());
    }
    // Nobody stands up because a spell has ended.
    let stands_alone = during.is_none() && name != PRONE && !lasting.outlasts;
    let holder = Some(usage.by).filter(|_| usage.source.held && stands_alone);
    if holder.is_some_and(|holder| !conditions::can_concentrate(tx, holder)) {
        return Ok(());
    }
    let told_end = usage.end.filter(|_| !lasting.outlasts);
    let end = told_end.or(lasting.lasts.map(|lasts| lasts.anchor(tx, usage.by, bearer)));
    let is_repeated = |bond: &&Bond| {
        bond.name == name && bond.usage.by == usage.by && bond.usage.name == usage.name
    };
    if let Some(earlier) = on(tx, bearer).iter().find(is_repeated) {
        if lasting.stacks {
            let id = earlier.id;
            widen(tx, bearer, id, lasting);
            return Ok(());
        }
        // A second bite does not start a second grapple.
        let is_same = earlier.lasting.modifiers == lasting.modifiers && earlier.during == during;
        if is_same && end.is_none() && resistance.is_none() && holder.is_none() {
            return Ok(());
        }
    }
    let mut lasting = lasting.spelt(tx);
    if name == GRAPPLED {
        lasting.ends.push(Ending::UserIncapacitated);
    }
    let lent_hp = spells::work_out_modifiers(tx, usage, &mut lasting, bearer, &name)?;
    let mut affliction = Affliction::new(&name, end);
    affliction.cause = usage.source.spell.map(|_| usage.name.clone());
    affliction.holder = holder;
    affliction.giver = Some(usage.by);
    affliction.condition.modifiers.clone_from(&lasting.modifiers);
    affliction.save =
        resistance.as_ref().filter(|own| own.at_end).map(|own| (own.ability.clone(), own.dc));
    affliction.may_end_early = resistance.is_some()
        || during.is_some()
        || lasting.escape.is_some()
        || !lasting.ends.is_empty();
    let Some(instance) = affliction.inflict_instance(tx, bearer)? else { return Ok(()) };
    let usage = Usage {
        source: Source { critical: false, ..usage.source },
        end: None,
        dc: usage.dc.or_else(|| usage.source.spell.and_then(|_| spell_dc(tx, usage.by))),
        ..usage.kept()
    };
    let id = tx.next_serial();
    let bond = Bond {
        id,
        name,
        instance,
        usage,
        lasting,
        during,
        resistance,
        is_over: false,
        dealt: None,
    };
    ticks::start(tx, bearer, &bond);
    bond.remind(tx, bearer);
    tx.fifth.bonds.edit(bearer).push(bond);
    tx.heal(bearer, lent_hp)
}

/// A condition that is given during itself is more of the same one, and not a new one in its place.
fn add_to(tx: &mut Tx, bearer: CreatureId, anchor: Bond, more: &Lasting) {
    let lasting = more.spelt(tx);
    let during = Some(anchor.id);
    if on(tx, bearer).iter().any(|bond| bond.during == during && bond.lasting == lasting) {
        return;
    }
    if let Some(effect) =
        tx.effects.edit(bearer).iter_mut().find(|effect| effect.name == anchor.name)
    {
        effect.modifiers.extend(lasting.modifiers.iter().cloned());
    }
    let bond = Bond { id: tx.next_serial(), lasting, during, resistance: None, ..anchor };
    ticks::start(tx, bearer, &bond);
    bond.remind(tx, bearer);
    tx.fifth.bonds.edit(bearer).push(bond);
}

fn spell_dc(state: &State, id: CreatureId) -> Option<i32> {
    spells::save_dc(state, id).ok().map(|dc| dc as i32)
}

/// The latest condition of this name that the same user gave.
fn anchor_of(state: &State, usage: &Usage, bearer: CreatureId, name: &str) -> Option<BondId> {
    let name = state.ruleset.spelling("effect", name);
    let mut latest_first = on(state, bearer).iter().rev();
    let anchor =
        latest_first.find(|bond| same_name(&bond.name, &name) && bond.usage.by == usage.by);
    anchor.map(|bond| bond.id)
}

fn widen(tx: &mut Tx, bearer: CreatureId, id: BondId, more: &Lasting) {
    let Some(bond) = tx.fifth.bonds.edit(bearer).iter_mut().find(|bond| bond.id == id) else {
        return;
    };
    if bond.lasting.on.len() < crate::limits::LIST {
        bond.lasting.on.extend(more.on.iter().cloned());
    }
    let name = Arg::term("effect", &bond.name);
    tx.log_public(msg!("fifth-log-worsens", who = tx.who(bearer), name = name));
}
