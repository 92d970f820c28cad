//! Negative HP: the death timer, and the injury roll that ends it.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Purpose};
use super::charge::{self, Charge};
use super::extras::Modifiers;
use super::injury;
use crate::command::{Kind, command, refuse};
use crate::dice::Dice;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{
    Deed, Fact, Handler, Look, Mark, Named, Outcome, Phase, Slot, Stop, Timed, Tx,
};
use crate::world::{CreatureId, Life, Meter, Seconds, Side};

/// What the log gives as the injury when the roll kills.
const DEATH: &str = "Death";

command! {
    pub struct Support("support") {
        who: CreatureId = arg(Kind::Creature),
        target: CreatureId = arg(Kind::Creature),
        modifiers: Modifiers = group(Modifiers::parameters()),
    }

    pub struct Stabilize("stabilize") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }

    pub struct Injure("injure") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        injury: String = arg(Kind::Name("injury")),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(support), Handler::of(stabilize_all), Handler::of(injure)]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeathTimer;

impl Timed for DeathTimer {
    fn phase(&self) -> Phase {
        Phase::Death
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        tx.set_life(slot.owner(), Life::Dead)
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Danger.public(msg!("virtuose-mark-death"))
    }
}

pub fn match_timer_to_life(tx: &mut Tx, id: CreatureId) {
    tx.unschedule::<DeathTimer>(id);
    if tx.life(id) == Life::Dying {
        tx.schedule_in(id, (*tx.virtuose.house.death_timer()).into(), DeathTimer);
    }
}

/// The seconds spent at negative HP.
pub fn dying_for(state: &State, id: CreatureId) -> Option<Seconds> {
    let health = state.health.get(&id).filter(|health| health.life == Life::Dying)?;
    Some(state.now() - health.since)
}

/// The terms of `1d100 + (n_wounds + 1) × (d + npv)`.
struct InjuryRoll {
    factor: i64,
    seconds: Seconds,
    depth: i64,
}

impl InjuryRoll {
    fn of(state: &State, id: CreatureId) -> Option<Self> {
        let factor = injury::injuries(state, id).len() as i64 + 1;
        Some(Self { factor, seconds: dying_for(state, id)?, depth: -state.hp(id)?.now })
    }

    fn bonus(&self, delay: Seconds) -> i64 {
        self.factor * (self.seconds + delay + self.depth)
    }
}

/// The percent chance that a rescue in `delay` seconds kills.
pub fn death_risk(state: &State, id: CreatureId, delay: Seconds) -> Option<i64> {
    let bonus = InjuryRoll::of(state, id)?.bonus(delay);
    let left = state.task::<DeathTimer>(id).and_then(|(slot, _)| slot.left(state.now()));
    let too_late = left.is_some_and(|left| left <= delay);
    Some(if too_late { 100 } else { (bonus + 100 - injury::highest_survived(state)).clamp(0, 100) })
}

/// The seconds until any rescue would kill.
pub fn hopeless_in(state: &State, id: CreatureId) -> Option<Seconds> {
    let roll = InjuryRoll::of(state, id)?;
    let margin = (injury::highest_survived(state) - roll.bonus(0)).max(0);
    Some((margin + roll.factor - 1) / roll.factor)
}

/// The seconds until the first Support under way for this creature lands.
pub fn support_in(state: &State, id: CreatureId) -> Option<Seconds> {
    let helps =
        |attempt: &Attempt| attempt.purpose == Purpose::Support && attempt.targets.contains(&id);
    let charging = state.all_tasks::<Charge>().filter(|(_, charge)| helps(&charge.attempt));
    let due = state.all_due::<Attempt>().any(|(_, attempt)| helps(attempt));
    if due { Some(0) } else { charging.filter_map(|(slot, _)| slot.left(state.now())).min() }
}

/// The party member whose rescue is most urgent, of those whom nobody is helping yet if any.
pub fn most_in_danger(state: &State, side: Side) -> Option<CreatureId> {
    let dying = state.on_side(side).filter(|&id| state.life(id) == Life::Dying);
    dying.min_by_key(|&id| (support_in(state, id).is_some(), hopeless_in(state, id)))
}

/// A hero who is dying with no help on the way: no Support, and no healing.
pub fn unhelped_hero(state: &State) -> Option<CreatureId> {
    let is_being_healed = |id| {
        let heals =
            |attempt: &Attempt| attempt.action.heal.is_some() && attempt.targets.contains(&id);
        state.all_tasks::<Charge>().any(|(_, charge)| heals(&charge.attempt))
            || state.all_due::<Attempt>().any(|(_, attempt)| heals(attempt))
    };
    let dying = state.on_side(Side::Party).filter(|&id| state.life(id) == Life::Dying);
    let unhelped = dying.filter(|&id| support_in(state, id).is_none() && !is_being_healed(id));
    unhelped.min_by_key(|&id| hopeless_in(state, id))
}

/// Rolls the injury of a creature that leaves negative HP. It may die of it.
fn roll_injury(tx: &mut Tx, id: CreatureId) -> Outcome {
    let Some(roll) = InjuryRoll::of(tx, id) else { return Ok(()) };
    let purpose = msg!("virtuose-roll-injury", bonus = roll.bonus(0));
    let face = tx.roll(&Dice::of(1, 100), Some(id), purpose)?.total;
    let total = face + roll.bonus(0);
    tx.figure("injury_roll", total);
    tx.stop(Stop::Injury);
    let row = injury::row_for(tx, total).cloned();
    let InjuryRoll { factor, seconds, depth } = roll;
    let working = format!("1d100 ({face}) + {factor} × ({seconds} + {depth}) = {total}");
    let injury = Arg::term("injury", row.as_ref().map_or(DEATH, |row| &row.name));
    tx.log_public_if_party(
        id,
        msg!("virtuose-log-injury", who = tx.who(id), working = working, injury = injury),
    );
    match row {
        Some(row) => injury::inflict(tx, id, &row),
        None => tx.set_life(id, Life::Dead),
    }
}

pub fn heal(tx: &mut Tx, id: CreatureId, amount: i64) -> Outcome {
    roll_injury(tx, id)?;
    if tx.is_dead(id) { Ok(()) } else { tx.restore_hp(id, amount) }
}

/// Does nothing to a creature that is not dying.
pub fn stabilize(tx: &mut Tx, id: CreatureId) -> Outcome {
    roll_injury(tx, id)?;
    if tx.life(id) != Life::Dying {
        return Ok(());
    }
    let hp = tx.need_hp(id)?;
    tx.write_hp(id, Meter { now: 0, ..hp });
    tx.set_life(id, Life::Unconscious)
}

fn stabilize_all(tx: &mut Tx, Stabilize { who: ids }: Stabilize) -> Outcome {
    if ids.iter().all(|&id| tx.life(id) != Life::Dying) {
        refuse!("virtuose-error-not-dying", who = tx.who_all(&ids));
    }
    ids.into_iter().try_for_each(|id| stabilize(tx, id))
}

fn support(tx: &mut Tx, Support { who: id, target, modifiers }: Support) -> Outcome {
    tx.permit(id, Deed::Act)?;
    if tx.life(target) != Life::Dying {
        tx.refuse_unless_waived(msg!("virtuose-error-not-dying", who = tx.who(target)))?;
    }
    let mut action = tx.virtuose.house.support().clone();
    modifiers.change(&mut action);
    action.check()?;
    let attempt = Attempt::new(tx, action, Purpose::Support, vec![target]);
    charge::start(tx, id, attempt)
}

fn injure(tx: &mut Tx, Injure { who, injury: name }: Injure) -> Outcome {
    let row = injury::row_named(tx, &name)?.clone();
    for id in who {
        tx.log_public_if_party(
            id,
            msg!("virtuose-log-injured", who = tx.who(id), injury = Arg::term("injury", &row.name)),
        );
        injury::inflict(tx, id, &row)?;
    }
    Ok(())
}

pub fn injury_fact(line: &Message) -> Option<Fact<'_>> {
    let is_injury = matches!(line.key.as_ref(), "virtuose-log-injury" | "virtuose-log-injured");
    let injury = line.text_arg("injury").filter(|&injury| is_injury && injury != DEATH)?;
    Some(Fact::Injured { who: Named::of(line, "who")?, injury })
}
