//! Holding one's breath.

use serde::{Deserialize, Serialize};

use crate::command::{Kind, command, refuse, words};
use crate::limits;
use crate::message::{Arg, msg};
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Handler, Look, Mark, Outcome, Phase, Slot, Stop, Timed, Tx};
use crate::world::{Anchor, CreatureId, Life, Seconds};

command! {
    pub struct Breathe("breath") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        breath: Breathing = arg(Breathing::KIND),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Breathing {
    #[default]
    Hold,
    Release,
}
words!(Breathing { Hold = "hold", Release = "release" });

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(breath)]
}

/// Once it has run out it stays on the agenda, suspended, until it is released.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldBreath;

pub fn length(state: &State, vitality: Number) -> Seconds {
    (vitality * (*state.essence.house.breath_per_vitality()).into())
        .floor()
        .clamp(0, limits::DURATION)
}

pub fn has_run_out(state: &State, id: CreatureId) -> bool {
    state.task::<HeldBreath>(id).is_some_and(|(slot, _)| slot.anchor == Anchor::Suspended)
}

impl Timed for HeldBreath {
    fn phase(&self) -> Phase {
        Phase::End
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        tx.reschedule(slot, Anchor::Suspended, Self);
        tx.log_public(msg!("essence-log-breathless", who = tx.who(slot.owner())));
        if tx.is_party(slot.owner()) {
            tx.stop(Stop::Dying);
        }
        tx.set_life(slot.owner(), tx.life(slot.owner()).max(Life::Unconscious))
    }

    fn mark(&self, state: &State, slot: Slot) -> Option<Mark> {
        let public = state.is_party(slot.owner());
        Some(Mark { look: Look::Danger, label: msg!("essence-breathless"), public })
    }
}

fn breath(tx: &mut Tx, Breathe { who: named, breath }: Breathe) -> Outcome {
    let holds = breath == Breathing::Hold;
    let changes = |id: &CreatureId| tx.task::<HeldBreath>(*id).is_some() != holds;
    let ids: Vec<_> = named.iter().copied().filter(changes).collect();
    if ids.is_empty() {
        refuse!("essence-error-breath", who = tx.who_all(&named), holds = holds);
    }
    ids.into_iter().try_for_each(|id| if holds { hold(tx, id) } else { release(tx, id) })
}

fn hold(tx: &mut Tx, id: CreatureId) -> Outcome {
    let seconds = length(tx, tx.need_stat(id, "vitality")?);
    tx.log_public_if_party(
        id,
        msg!("essence-log-holds", who = tx.who(id), length = Arg::Span(seconds)),
    );
    let entry = tx.schedule_in(id, seconds, HeldBreath);
    if seconds == 0 { tx.fire(entry) } else { Ok(()) }
}

fn release(tx: &mut Tx, id: CreatureId) -> Outcome {
    let had_run_out = has_run_out(tx, id);
    tx.unschedule::<HeldBreath>(id);
    tx.log_public(msg!("essence-log-breathes", who = tx.who(id)));
    if had_run_out { tx.wake(id) } else { Ok(()) }
}
