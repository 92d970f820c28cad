//! What the stages of a poison do to its victim.

use super::poison::Stage;
use super::poisoning::Poisoning;
use super::{stamina, wounds};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Ailment, Blow, Event, Interruption, Outcome, Quantity, Tx};
use crate::world::{CreatureId, Life};

const SPEED: &str = "speed";

fn stages(state: &State, id: CreatureId) -> impl Iterator<Item = &Stage> {
    state.tasks::<Poisoning>(id).flat_map(|(_, poisoning)| poisoning.stages())
}

pub fn paralysis(state: &State, id: CreatureId) -> Option<Message> {
    let mut all = state.tasks::<Poisoning>(id);
    let (_, cause) = all.find(|(_, own)| own.stages().any(|stage| stage.paralysed))?;
    if state.is_immune(id, Ailment::Paralysis) {
        return None;
    }
    Some(msg!("hazards-error-paralysed", who = state.who(id), poison = cause.poison.label()))
}

pub fn is_drugged(state: &State, id: CreatureId) -> bool {
    stages(state, id).any(|stage| stage.unconscious)
        && !state.is_immune(id, Ailment::Unconsciousness)
}

pub fn is_slowed(state: &State, id: CreatureId) -> bool {
    stages(state, id).any(|stage| stage.slowed)
}

/// The stat `speed` before any slowing, for a rate that is itself halved.
pub fn unslowed_speed(state: &State, id: CreatureId) -> Number {
    let speed = state.stat_or(id, SPEED, 0);
    if speed > Number::ZERO && is_slowed(state, id) { speed * 2 } else { speed }
}

pub fn modify(state: &State, id: CreatureId, what: Quantity, value: Number) -> Number {
    match what {
        Quantity::Stat(key) => {
            let changes = stages(state, id).flat_map(|stage| &stage.stats);
            let changes = changes.filter(|(stat, _)| state.stat_key(id, stat) == key);
            let value = changes.fold(value, |value, &(_, by)| value + i64::from(by).into());
            // Half of a negative Speed would be faster.
            let is_halved = key == SPEED && value > Number::ZERO && is_slowed(state, id);
            if is_halved { Number::from_f64(value.to_f64() / 2.0) } else { value }
        }
        Quantity::ActionCost | Quantity::PoolCost(stamina::STAMINA) if is_slowed(state, id) => {
            value * 2
        }
        _ => value,
    }
}

/// The poisoning has just reached its stage.
pub fn appear(tx: &mut Tx, id: CreatureId, poisoning: &Poisoning) -> Outcome {
    let Some(stage) = poisoning.stages().last() else { return Ok(()) };
    notice_what_is_lost(tx, id, stage);
    if let Some(level) = &stage.wound {
        wounds::add(tx, id, level, 1);
    }
    if let Some((stat, lowest)) = &poisoning.poison.kills_below {
        let key = tx.stat_key(id, stat);
        let value = tx.stat_or(id, &key, 0);
        if value < i64::from(*lowest).into() {
            let who = tx.who(id);
            let stat = Arg::term("stat", &key);
            tx.log_public_if_party(
                id,
                msg!("hazards-log-fatal", who = who, stat = stat, value = value),
            );
            return tx.set_life(id, Life::Dead);
        }
    }
    if stage.unconscious && is_drugged(tx, id) {
        tx.set_life(id, tx.life(id).max(Life::Unconscious))?;
    }
    if stage.paralysed && paralysis(tx, id).is_some() {
        // As in a faint, an action is lost and a rest goes on.
        tx.interrupt(id, Interruption::Fall(Life::Unconscious))?;
    }
    tx.emit(Event::Changed(id))
}

/// Says which of a stage's effects find nothing to act on in this creature.
fn notice_what_is_lost(tx: &mut Tx, id: CreatureId, stage: &Stage) {
    let lost = [
        ("stamina", stage.drain.is_some() && tx.pool(id, stamina::STAMINA).is_none()),
        ("hp", stage.damage.is_some() && tx.hp(id).is_none()),
        ("paralysis", stage.paralysed && tx.is_immune(id, Ailment::Paralysis)),
        ("sleep", stage.unconscious && tx.is_immune(id, Ailment::Unconsciousness)),
    ];
    for (what, is_lost) in lost {
        if is_lost {
            tx.notice(msg!("hazards-notice-symptom", who = tx.who(id), what = what));
        }
    }
}

/// A poisoning that was as `before` has just eased or ended.
pub fn fade(tx: &mut Tx, id: CreatureId, before: &Poisoning) -> Outcome {
    if before.stages().any(|stage| stage.unconscious) {
        tx.wake(id)?;
    }
    tx.emit(Event::Changed(id))
}

fn can_drain(state: &State, id: CreatureId) -> bool {
    stamina::of(state, id).now > 0
}

fn can_damage(state: &State, id: CreatureId) -> bool {
    !state.is_dead(id) && state.hp(id).is_some() && state.base().can_be_harmed(state, id)
}

/// Whether the end of a round would take anything from the victim.
pub fn has_toll(state: &State, id: CreatureId, poisoning: &Poisoning) -> bool {
    poisoning.stages().any(|stage| {
        stage.drain.is_some() && can_drain(state, id)
            || stage.damage.is_some() && can_damage(state, id)
    })
}

pub fn take_toll(tx: &mut Tx, id: CreatureId, poisoning: &Poisoning) -> Outcome {
    let purpose = Message::plain(poisoning.poison.label());
    for stage in poisoning.stages() {
        if let Some(dice) = stage.drain.as_ref().filter(|_| can_drain(tx, id)) {
            let amount = tx.roll_amount(dice, None, purpose.clone())?;
            stamina::drain(tx, id, amount);
        }
        if let Some(dice) = stage.damage.as_ref().filter(|_| can_damage(tx, id)) {
            let amount = tx.roll_amount(dice, None, purpose.clone())?;
            let kind = tx.ruleset.damage_type("poison");
            tx.harm(id, &Blow { kind, ..Blow::of(amount) })?;
        }
    }
    Ok(())
}

/// A few words for each effect of a stage.
pub fn describe(stage: &Stage) -> Vec<Message> {
    let mut words = Vec::new();
    words.extend(stage.drain.iter().map(|dice| msg!("hazards-drains", dice = dice.to_string())));
    words.extend(stage.damage.iter().map(|dice| msg!("hazards-damages", dice = dice.to_string())));
    words.extend(stage.wound.iter().map(|level| wounds::label(level, 1)));
    words.extend(stage.stats.iter().map(|(stat, by)| {
        msg!(
            "card-stat",
            name = Arg::term("stat", stat),
            value = Arg::Signed(i64::from(*by).into())
        )
    }));
    words.extend(stage.slowed.then(|| msg!("hazards-slowed")));
    words.extend(stage.paralysed.then(|| msg!("hazards-paralysed")));
    words.extend(stage.unconscious.then(|| msg!("hazards-unconscious")));
    if words.is_empty() { vec![msg!("hazards-no-symptom")] } else { words }
}

pub fn list<'a>(stages: impl Iterator<Item = &'a Stage>) -> Arg {
    Arg::list(stages.flat_map(describe))
}
