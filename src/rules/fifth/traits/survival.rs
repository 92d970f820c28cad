//! Traits that keep a creature alive: regeneration, and the ways of not falling.

use serde::{Deserialize, Serialize};

use super::{Rule, rules};
use crate::message::msg;
use crate::rules::State;
use crate::rules::fifth::lingering;
use crate::rules::fifth::saves::{PendingSave, Stake};
use crate::rules::fifth::{harm, powers};
use crate::rules::kit::{Event, Harm, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::{Anchor, CreatureId, Life, Meter};

pub fn is_undying(state: &State, id: CreatureId) -> bool {
    rules(state, id).any(|(_, rule)| matches!(rule, Rule::Regenerates { undying: true, .. }))
}

pub fn is_seared(state: &State, id: CreatureId) -> bool {
    state.fifth.memories.get(&id).is_some_and(|memory| memory.is_seared) && !state.is_dead(id)
}

/// Whether it lies at 0 HP, and is to get up as its turn starts.
pub fn will_rise(state: &State, id: CreatureId) -> bool {
    state.life(id) == Life::Unconscious && is_undying(state, id) && !is_seared(state, id)
}

/// Whether some of the blow is of one of these types, and gets past the target's defences.
pub fn has_hurt_with(state: &State, harm: &Harm, kinds: &[String]) -> bool {
    harm.blow.by_type().iter().any(|part| {
        part.kind.as_deref().is_some_and(|kind| kinds.iter().any(|own| own == kind))
            && harm::after_defences(state, harm.target, part) > 0
    })
}

pub fn damaged(tx: &mut Tx, harm: &Harm) -> Outcome {
    let id = harm.target;
    let mut absorbed = 0;
    let mut sears = false;
    let mut regenerates = false;
    for (_, rule) in rules(tx, id) {
        match rule {
            Rule::Absorbs(kind) => {
                let parts = harm.blow.by_type().iter();
                let own = parts.filter(|part| part.kind.as_deref() == Some(kind));
                absorbed += own.map(|part| part.amount).sum::<i64>();
            }
            Rule::Regenerates { unless, .. } => {
                regenerates = true;
                sears |= has_hurt_with(tx, harm, unless);
            }
            _ => {}
        }
    }
    if sears {
        tx.fifth.memories.edit(id).is_seared = true;
    }
    if regenerates && tx.fight.is_none() {
        watch(tx, id);
    }
    tx.heal(id, absorbed)
}

/// Answers a blow that has left the creature at 0 HP, and tells whether a trait has.
pub fn withstands(tx: &mut Tx, harm: &Harm) -> Outcome<bool> {
    let id = harm.target;
    if is_undying(tx, id) {
        tx.match_life_to_hp(id)?;
        return Ok(true);
    }
    if !tx.is_up(id) {
        return Ok(false);
    }
    let relentless = rules(tx, id).find(|(power, rule)| {
        matches!(rule, Rule::Relentless(most) if harm.taken <= i64::from(*most))
            && powers::is_ready(tx, id, power)
    });
    if let Some(power) = relentless.map(|(power, _)| power.clone()) {
        powers::spend_limit(tx, id, &power)?;
        tx.log_public(msg!("fifth-log-uses", who = tx.who(id), what = power.label()));
        hold_on(tx, id, true)?;
        return Ok(true);
    }
    let dc = rules(tx, id).find_map(|(_, rule)| match rule {
        Rule::Fortitude { dc, unless } if !has_hurt_with(tx, harm, unless) => Some(i64::from(*dc)),
        _ => None,
    });
    let Some(dc) = dc.filter(|_| !harm.blow.qualities.critical) else { return Ok(false) };
    // It stays on its feet until the save is settled.
    tx.fall_due(id, PendingSave::new("con", dc + harm.taken, Stake::Fortitude));
    Ok(true)
}

/// Leaves a creature that was to fall with 1 HP, or lets it fall.
pub fn hold_on(tx: &mut Tx, id: CreatureId, success: bool) -> Outcome {
    let hp = tx.need_hp(id)?;
    tx.write_hp(id, Meter { now: if success { hp.now.max(1) } else { 0 }, ..hp });
    if success {
        tx.log_secret(msg!("fifth-log-holds-on", who = tx.who(id)));
    }
    tx.match_life_to_hp(id)
}

fn regenerate(tx: &mut Tx, id: CreatureId) -> Outcome {
    let found = rules(tx, id).find_map(|(power, rule)| match rule {
        Rule::Regenerates { hp, undying, .. } => Some((power.label(), i64::from(*hp), *undying)),
        _ => None,
    });
    let Some(((label, amount, is_undying), hp)) = found.zip(tx.hp(id)) else { return Ok(()) };
    if is_seared(tx, id) {
        tx.fifth.memories.edit(id).is_seared = false;
        tx.log_secret(msg!("fifth-log-seared", who = tx.who(id), what = label));
    } else if hp.now < hp.max && (hp.now > 0 || is_undying) && !tx.is_dead(id) {
        tx.log_secret(msg!("fifth-roll-of", who = tx.who(id), what = label));
        lingering::heal_naturally(tx, id, amount)?;
    }
    if is_undying && tx.need_hp(id)?.now <= 0 {
        tx.set_life(id, Life::Dead)?;
    }
    Ok(())
}

/// Has a creature that regenerates do so with no turns, for as long as it is hurt.
fn watch(tx: &mut Tx, id: CreatureId) {
    let regenerates = rules(tx, id).any(|(_, rule)| matches!(rule, Rule::Regenerates { .. }));
    let is_mending =
        tx.hp(id).is_some_and(|hp| hp.now < hp.max && (hp.now > 0 || is_undying(tx, id)));
    if !regenerates || !is_mending || tx.is_dead(id) {
        tx.unschedule::<Regrowth>(id);
    } else if tx.task::<Regrowth>(id).is_none() {
        tx.schedule(Some(id), Anchor::Every(tx.base().round(tx)), Regrowth);
    }
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::TurnStarted(id) => regenerate(tx, id)?,
        Event::FightStarted => {
            let owners: Vec<_> = tx.all_tasks::<Regrowth>().map(|(slot, _)| slot.owner()).collect();
            owners.into_iter().for_each(|id| tx.unschedule::<Regrowth>(id));
        }
        Event::FightEnded => tx.ids().collect::<Vec<_>>().into_iter().for_each(|id| watch(tx, id)),
        _ => {}
    }
    Ok(())
}

/// Stands in for the turns of one who regenerates outside a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regrowth;

impl Timed for Regrowth {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        regenerate(tx, slot.owner())?;
        watch(tx, slot.owner());
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Beat.secret(msg!("fifth-mark-regenerates"))
    }
}
