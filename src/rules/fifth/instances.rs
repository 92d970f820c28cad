//! A condition that has several sources. Each instance runs its own course, and the creature bears
//! the condition once, for as long as any is left.

use serde::{Deserialize, Serialize};

use super::conditions::Affliction;
use super::saves::{self, RepeatSave};
use super::{bonds, concentration, conditions};
use crate::command::{refuse, same_name};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Event, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::rules::shared::effect::{self, Condition};
use crate::world::{Anchor, CreatureId, Effect, Meter};

/// The most instances of one condition on one creature.
const MOST: usize = 50;

/// Tells the instances of one condition apart. The first is 0.
pub type InstanceId = u32;

/// Only a condition that has had a second source has these; a lone one is just its effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instance {
    id: InstanceId,
    effect: Effect,
    holder: Option<CreatureId>,
}

fn shown<'a>(state: &'a State, bearer: CreatureId, name: &str) -> Option<&'a Effect> {
    state.effects_of(bearer).iter().find(|effect| same_name(&effect.name, name))
}

fn instances(state: &State, bearer: CreatureId, name: &str) -> Vec<Instance> {
    let stored = state.fifth.instances.get(&bearer).into_iter().flatten();
    let mut all: Vec<_> = stored.filter(|own| same_name(&own.effect.name, name)).cloned().collect();
    if let Some(effect) = shown(state, bearer, name).filter(|_| all.is_empty()) {
        let holder = concentration::holders(state, bearer, name).first().copied();
        all.push(Instance { id: 0, effect: effect.clone(), holder });
    }
    all
}

pub fn exists(state: &State, bearer: CreatureId, name: &str, id: InstanceId) -> bool {
    let stored = state.fifth.instances.get(&bearer).into_iter().flatten();
    let mut own = stored.filter(|own| same_name(&own.effect.name, name)).peekable();
    match own.peek() {
        Some(_) => own.any(|own| own.id == id),
        None => id == 0 && shown(state, bearer, name).is_some(),
    }
}

/// Gives a condition beside its other sources, and tells which instance it is.
pub fn give(tx: &mut Tx, bearer: CreatureId, affliction: &Affliction) -> Outcome<InstanceId> {
    let Affliction { ref condition, holder, giver, .. } = *affliction;
    let may_end_early = affliction.may_end_early || affliction.save.is_some();
    let name = &condition.name;
    let is_anothers = |old: &Instance| {
        let bond = bonds::of_instance(tx, bearer, name, old.id);
        bond.zip(giver).is_some_and(|(bond, giver)| bonds::is_anothers(tx, bearer, bond, giver))
    };
    let (replaced, mut kept): (Vec<_>, Vec<_>) =
        instances(tx, bearer, name).into_iter().partition(|old| match (old.holder, holder) {
            (None, None) if conditions::is_standard(name) => {
                !may_end_early && old.is_outlasted(tx, bearer, condition.end)
            }
            (own, new) => own == new && !is_anothers(old),
        });
    if let Some(holder) = holder {
        // Renewing an effect must not pass for its end.
        concentration::pass_over(tx, holder, bearer, name);
    }
    if kept.is_empty() {
        effect::give(tx, bearer, condition)?;
        return Ok(0);
    }
    if kept.len() >= MOST {
        refuse!("fifth-error-instances", name = Arg::term("effect", name), limit = MOST);
    }
    let hp_before = tx.hp(bearer);
    replaced.iter().for_each(|old| old.stop(tx, bearer));
    let secret = condition.secret || shown(tx, bearer, name).is_some_and(|effect| effect.secret);
    tx.effects.edit(bearer).retain(|effect| !same_name(&effect.name, name));
    effect::give(tx, bearer, &Condition { secret, ..condition.clone() })?;
    let id = tx.next_serial();
    kept.extend(shown(tx, bearer, name).cloned().map(|effect| Instance { id, effect, holder }));
    kept.iter().for_each(|instance| instance.end_alone(tx));
    store(tx, bearer, name, kept)?;
    // For a moment the new instance stood alone, without the maximum HP that another may lend.
    if let Some((before, hp)) = hp_before.zip(tx.hp(bearer)) {
        tx.write_hp(bearer, Meter { now: before.now.min(hp.max), ..hp });
    }
    Ok(id)
}

/// Ends the instance that this creature concentrates on.
pub fn end_held(tx: &mut Tx, bearer: CreatureId, name: &str, holder: CreatureId) -> Outcome {
    let all = instances(tx, bearer, name);
    // A lone instance is known to be the holder's only for as long as it concentrates.
    let is_lone = |own: &&Instance| all.len() == 1 && own.id == 0 && own.holder.is_none();
    match all.iter().find(|own| own.holder == Some(holder) || is_lone(own)) {
        Some(instance) => end(tx, bearer, name, instance.id),
        None => Ok(()),
    }
}

/// Ends one instance, and the condition with the last.
pub fn end(tx: &mut Tx, bearer: CreatureId, name: &str, id: InstanceId) -> Outcome {
    let (ended, left): (Vec<_>, Vec<_>) =
        instances(tx, bearer, name).into_iter().partition(|own| own.id == id);
    let Some(instance) = ended.first() else { return Ok(()) };
    if left.is_empty() {
        return effect::end(tx, bearer, name).map(drop);
    }
    instance.stop(tx, bearer);
    if let Some(holder) = instance.holder {
        concentration::let_go(tx, holder, bearer, name)?;
    }
    tx.log_secret(msg!(
        "fifth-log-instance-ended",
        who = tx.who(bearer),
        name = Arg::term("effect", name),
        left = left.len()
    ));
    store(tx, bearer, name, left)
}

/// Shows the end of the longest instance, and for each stat the strongest modifier.
fn store(tx: &mut Tx, bearer: CreatureId, name: &str, all: Vec<Instance>) -> Outcome {
    let Some(longest) = all.iter().max_by_key(|own| own.last_second(tx)) else { return Ok(()) };
    let mut merged = longest.effect.clone();
    for effect in all.iter().map(|own| &own.effect) {
        merged.freeze |= effect.freeze;
        for (stat, by) in &effect.modifiers {
            match merged.modifiers.iter_mut().find(|(own, _)| own == stat) {
                Some((_, own)) if by.floor().abs() > own.floor().abs() => *own = *by,
                Some(_) => {}
                None => merged.modifiers.push((stat.clone(), *by)),
            }
        }
    }
    let effects = tx.effects.edit(bearer);
    if let Some(effect) = effects.iter_mut().find(|effect| same_name(&effect.name, name)) {
        *effect = Effect { secret: effect.secret, ..merged };
    }
    effect::refit_max_hp(tx, bearer);
    let stored = tx.fifth.instances.edit(bearer);
    stored.retain(|own| !same_name(&own.effect.name, name));
    stored.extend(all);
    tx.emit(Event::Changed(bearer))
}

impl Instance {
    fn anchor(&self, state: &State) -> Option<Anchor> {
        Some(state.agenda.get(&self.effect.end?)?.anchor)
    }

    /// Near enough to tell the longest: a turn's edge counts as the end of its round.
    fn last_second(&self, state: &State) -> i64 {
        match self.anchor(state) {
            Some(Anchor::At(second)) => second,
            Some(Anchor::Turn { skip, .. }) => {
                state.now() + (i64::from(skip) + 1) * state.base().round(state)
            }
            _ => i64::MAX,
        }
    }

    /// Whether it would add nothing to one that ends then.
    fn is_outlasted(&self, state: &State, bearer: CreatureId, end: Option<Anchor>) -> bool {
        let is_plain = self.effect.modifiers.is_empty() && self.effect.beat.is_none();
        let mut saves = state.tasks::<RepeatSave>(bearer);
        let has_save = saves.any(|(_, save)| save.is_for(&self.effect.name, Some(self.id)));
        let ends_first = match (self.anchor(state), end) {
            (_, None) => true,
            (Some(Anchor::At(own)), Some(Anchor::At(other))) => own <= other,
            (own, other) => own == other,
        };
        is_plain
            && !has_save
            && ends_first
            && !bonds::is_distinct(state, bearer, &self.effect.name, self.id)
    }

    /// Makes its end on the agenda its own, and no longer the whole condition's.
    fn end_alone(&self, tx: &mut Tx) {
        let task = InstanceEnd { name: self.effect.name.clone(), id: self.id };
        if let Some(end) = self.effect.end {
            tx.agenda.update(&end, |entry| entry.task = task.into());
        }
    }

    fn stop(&self, tx: &mut Tx, bearer: CreatureId) {
        for entry in self.effect.end.iter().chain(&self.effect.beat) {
            tx.agenda.remove(entry);
        }
        saves::stop_repeating(tx, bearer, &self.effect.name, Some(self.id));
    }
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    let Event::EffectEnded { id, name } = *event else { return Ok(()) };
    let Some(stored) = tx.fifth.instances.remove(&id) else { return Ok(()) };
    let (ended, others): (Vec<_>, Vec<_>) =
        stored.into_iter().partition(|own| same_name(&own.effect.name, name));
    ended.iter().for_each(|instance| instance.stop(tx, id));
    if !others.is_empty() {
        tx.fifth.instances.put(id, others);
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InstanceEnd {
    name: String,
    id: InstanceId,
}

impl Timed for InstanceEnd {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        end(tx, slot.owner(), &self.name, self.id)
    }

    /// Only the longest ends anything that can be seen.
    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        let effect =
            shown(state, slot.owner(), &self.name).filter(|effect| effect.end == Some(slot.id))?;
        let label = msg!("mark-effect-ends", name = Arg::term("effect", &self.name));
        if effect.secret { Look::Effect.secret(label) } else { Look::Effect.public(label) }
    }
}
