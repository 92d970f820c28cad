//! Temporary HP.

use serde::{Deserialize, Serialize};

use super::hooks;
use crate::command::{Kind, command, read_total};
use crate::dice::Dice;
use crate::message::msg;
use crate::rules::State;
use crate::rules::kit::{Handler, Look, Mark, Outcome, Phase, Slot, Timed, Tx};
use crate::world::{Anchor, CreatureId};

command! {
    pub struct GiveTempHp("temp") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        amount: Dice = arg(Kind::Amount),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(temp)]
}

fn temp(tx: &mut Tx, GiveTempHp { who, amount }: GiveTempHp) -> Outcome {
    let amount = tx.roll_amount(&amount, None, msg!("fifth-roll-temp"))?;
    who.into_iter().for_each(|id| grant(tx, id, amount, None));
    Ok(())
}

pub fn left(state: &State, id: CreatureId) -> i64 {
    state.fifth.temp_hp.get(&id).copied().unwrap_or(0)
}

fn write(tx: &mut Tx, id: CreatureId, to: i64) {
    let line = msg!("fifth-log-temp", who = tx.who(id), from = left(tx, id), to = to);
    tx.log_public_if_party(id, line);
    tx.fifth.temp_hp.put(id, to);
    if to == 0 {
        tx.unschedule::<TempHpEnd>(id);
    }
}

/// They never add up: the higher stand, with their own end.
pub fn grant(tx: &mut Tx, id: CreatureId, amount: i64, end: Option<Anchor>) {
    if let Some(cause) = hooks::sources().find_map(|source| source.blocks_temp_hp(tx, id)) {
        return tx.notice(msg!("fifth-notice-no-temp", who = tx.who(id), cause = cause));
    }
    let own = left(tx, id);
    if amount < own {
        let line = msg!("fifth-log-temp-kept", who = tx.who(id), own = own, amount = amount);
        return tx.log_public_if_party(id, line);
    }
    tx.unschedule::<TempHpEnd>(id);
    if let Some(end) = end {
        tx.schedule(Some(id), end, TempHpEnd);
    }
    write(tx, id, amount);
}

/// `set WHO temp_hp N`, which can also lower them.
pub fn set(tx: &mut Tx, id: CreatureId, value: &str) -> Outcome {
    let amount = read_total(value, 0)?;
    if amount > left(tx, id) {
        tx.unschedule::<TempHpEnd>(id);
    }
    write(tx, id, amount);
    Ok(())
}

/// Gives what is left of this damage for HP to take.
pub fn absorb(tx: &mut Tx, id: CreatureId, damage: i64) -> i64 {
    let own = left(tx, id);
    let absorbed = damage.clamp(0, own);
    if absorbed > 0 {
        write(tx, id, own - absorbed);
    }
    damage - absorbed
}

pub fn lose(tx: &mut Tx, id: CreatureId) {
    tx.fifth.temp_hp.remove(&id);
    tx.unschedule::<TempHpEnd>(id);
}

/// Whether they came from a spell, and go with it.
pub fn are_timed(state: &State, id: CreatureId) -> bool {
    state.tasks::<TempHpEnd>(id).next().is_some()
}

pub fn run_out(tx: &mut Tx, id: CreatureId) {
    write(tx, id, 0);
}

/// The end of the spell that gave them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TempHpEnd;

impl Timed for TempHpEnd {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        run_out(tx, slot.owner());
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Effect.secret(msg!("mark-effect-ends", name = msg!("fifth-roll-temp")))
    }
}
