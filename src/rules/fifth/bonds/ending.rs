//! What ends a bond, and what follows from its end.

use super::{Bond, on};
use crate::command::same_name;
use crate::rules::fifth::effects::{Ending, Occasion, Usage};
use crate::rules::fifth::harm::Source;
use crate::rules::fifth::{conditions, instances, ticks};
use crate::rules::kit::{Event, Outcome, Tx};
use crate::world::CreatureId;

pub fn end_where(tx: &mut Tx, bearer: CreatureId, goes: impl Fn(&Bond) -> bool) -> Outcome {
    let going: Vec<_> =
        on(tx, bearer).iter().filter(|bond| goes(bond)).map(|bond| bond.id).collect();
    for id in going {
        // The end of one may have taken the next along.
        if let Some(bond) = on(tx, bearer).iter().find(|bond| bond.id == id).cloned() {
            bond.end(tx, bearer)?;
        }
    }
    Ok(())
}

pub fn end_on(tx: &mut Tx, bearer: CreatureId, ending: Ending) -> Outcome {
    end_where(tx, bearer, |bond| bond.lasting.ends.contains(&ending))
}

pub fn damaged(tx: &mut Tx, bearer: CreatureId, by: Option<CreatureId>) -> Outcome {
    if on(tx, bearer).is_empty() {
        return Ok(());
    }
    end_on(tx, bearer, Ending::Damaged)?;
    let is_betrayed = |bond: &&Bond| {
        bond.lasting.ends.contains(&Ending::HarmedByUserSide)
            && by.is_some_and(|by| tx.side(by) == tx.side(bond.usage.by))
    };
    let betrayed: Vec<_> = on(tx, bearer).iter().filter(is_betrayed).map(|bond| bond.id).collect();
    end_where(tx, bearer, |bond| betrayed.contains(&bond.id))?;
    let shakes = |bond: &&Bond| bond.resistance.as_ref().is_some_and(|own| own.on_damage);
    let shaken: Vec<_> = on(tx, bearer).iter().filter(shakes).cloned().collect();
    if !tx.is_dead(bearer) {
        shaken.iter().for_each(|bond| bond.call_for_save(tx, bearer));
    }
    Ok(())
}

/// Ends a condition on all who have it from this user, but for one.
pub fn let_go(tx: &mut Tx, user: CreatureId, name: &str, kept: Option<CreatureId>) -> Outcome {
    let bearers: Vec<_> = tx.fifth.bonds.iter().map(|(&bearer, _)| bearer).collect();
    for bearer in bearers.into_iter().filter(|&bearer| Some(bearer) != kept) {
        end_where(tx, bearer, |bond| bond.usage.by == user && bond.name == name)?;
    }
    Ok(())
}

/// Counts damage for the conditions that wait for their bearer to hurt their user.
pub fn count_dealt(tx: &mut Tx, bearer: CreatureId, user: CreatureId, amount: i64) {
    let waits = |bond: &Bond| {
        bond.usage.by == user
            && bond
                .lasting
                .on
                .iter()
                .any(|(occasion, _)| matches!(occasion, Occasion::BearerDeals(_)))
    };
    if on(tx, bearer).iter().any(waits) {
        for bond in tx.fifth.bonds.edit(bearer).iter_mut().filter(|bond| waits(bond)) {
            bond.dealt = Some(bond.dealt.unwrap_or(0).saturating_add(amount));
        }
    }
}

/// Plays what the damage of a turn has set off, and starts the count again.
fn settle_dealt(tx: &mut Tx) -> Outcome {
    let mut counted = Vec::new();
    for (&bearer, bonds) in tx.fifth.bonds.iter() {
        counted.extend(
            bonds.iter().filter(|bond| bond.dealt.is_some()).map(|bond| (bearer, bond.clone())),
        );
    }
    for (bearer, _) in &counted {
        tx.fifth.bonds.edit(*bearer).iter_mut().for_each(|bond| bond.dealt = None);
    }
    for (_, bond) in counted {
        for (occasion, effects) in &bond.lasting.on {
            if matches!(*occasion, Occasion::BearerDeals(least) if bond.dealt >= Some(least.into()))
            {
                bond.usage.apply_to(tx, effects, bond.usage.by, None)?;
            }
        }
    }
    Ok(())
}

/// Ends what hangs on a creature that has been incapacitated, or is dead or leaving.
fn release(tx: &mut Tx, user: CreatureId, is_gone: bool) -> Outcome {
    let goes = |bond: &Bond| {
        let ends = &bond.lasting.ends;
        bond.usage.by == user
            && (ends.contains(&Ending::UserIncapacitated)
                || is_gone && ends.contains(&Ending::UserDies))
    };
    let held = tx.fifth.bonds.iter().filter(|(_, bonds)| bonds.iter().any(goes));
    for bearer in held.map(|(&bearer, _)| bearer).collect::<Vec<_>>() {
        end_where(tx, bearer, goes)?;
    }
    Ok(())
}

/// Drops the bonds whose instance has ended, and plays what follows from each.
fn sweep(tx: &mut Tx, bearer: CreatureId) -> Outcome {
    loop {
        let is_gone =
            |bond: &Bond| bond.is_over || !instances::exists(tx, bearer, &bond.name, bond.instance);
        let Some(place) = on(tx, bearer).iter().position(is_gone) else { return Ok(()) };
        tx.count_event()?;
        let bond = tx.fifth.bonds.edit(bearer).remove(place);
        if on(tx, bearer).is_empty() {
            tx.fifth.bonds.remove(&bearer);
        }
        ticks::stop(tx, bearer, bond.id);
        end_where(tx, bearer, |other| other.during == Some(bond.id) && !other.is_over)?;
        if bond.resistance.as_ref().is_some_and(|own| own.immunity_at_end) {
            bond.inure(tx, bearer);
        }
        let unheld =
            Usage { source: Source { held: false, ..bond.usage.source }, ..bond.usage.clone() };
        unheld.apply_to(tx, bond.effects_on(Occasion::Ends), bearer, None)?;
    }
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    if tx.fifth.bonds.is_empty() {
        return Ok(());
    }
    match *event {
        // It may be about to be given anew, so nothing is played until the creature has changed.
        Event::EffectEnded { id, name }
            if on(tx, id).iter().any(|bond| same_name(&bond.name, name)) =>
        {
            for bond in tx.fifth.bonds.edit(id) {
                bond.is_over |= same_name(&bond.name, name);
            }
        }
        Event::Changed(id) | Event::LifeChanged { id, .. } => {
            sweep(tx, id)?;
            if tx.hp(id).is_some_and(|hp| hp.now <= 0) {
                end_on(tx, id, Ending::Drops)?;
            }
            if !conditions::can_concentrate(tx, id) {
                release(tx, id, tx.is_dead(id))?;
            }
        }
        Event::Leaving(id) => release(tx, id, true)?,
        Event::TurnEnded(_) => settle_dealt(tx)?,
        _ => {}
    }
    Ok(())
}
