//! A day in bed, which shortens the poisons that answer to it.

use serde::{Deserialize, Serialize};

use super::check::Check;
use super::poisoning::{Course, Poisoning};
use crate::command::{Kind, Verdict, command};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::Skill;
use crate::rules::kit::{
    Activity, Deed, Handler, Interruption, Look, Mark, Outcome, Phase, Slot, Timed, Tx,
};
use crate::world::{Anchor, CreatureId, DAY, Life};

const CARE_TN: i64 = 3;

command! {
    pub struct RestInBed("hazard bedrest") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
        care: Option<Verdict> = keyed(Kind::Verdict),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(bed_rest)]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BedRest {
    cared_for: bool,
}

fn bed_rest(tx: &mut Tx, RestInBed { who, care }: RestInBed) -> Outcome {
    for id in who {
        if tx.life(id) == Life::Dying {
            tx.permit(id, Deed::Act)?;
        }
        let cared_for = match &care {
            Some(care) => Check::new(Skill::Healing, CARE_TN).passes(tx, id, Some(care))?,
            None => false,
        };
        if !tx.tasks::<Poisoning>(id).any(|(_, own)| own.poison.eased_by_bed_rest) {
            tx.notice(msg!("hazards-notice-bed", who = tx.who(id)));
        }
        tx.start_activity(id, DAY, BedRest { cared_for })?;
        tx.log_public(msg!("hazards-log-bed", who = tx.who(id), cared_for = cared_for));
    }
    Ok(())
}

impl Timed for BedRest {
    fn phase(&self) -> Phase {
        Phase::Complete
    }

    fn fire(&self, tx: &mut Tx, slot: Slot) -> Outcome {
        let id = slot.owner();
        let days = if self.cared_for { 2 } else { 1 };
        tx.log_public(msg!("hazards-log-rested", who = tx.who(id)));
        let eased = tx
            .tasks::<Poisoning>(id)
            .filter(|(_, own)| own.poison.eased_by_bed_rest && own.course == Course::Active);
        for (slot, own) in eased.map(|(slot, own)| (slot, own.clone())).collect::<Vec<_>>() {
            let left = (slot.left(tx.now()).unwrap_or(0) - days * DAY).max(0);
            let poison = own.poison.label();
            tx.log_secret(msg!(
                "hazards-log-eased",
                poison = poison,
                days = days,
                left = Arg::Span(left)
            ));
            tx.reschedule(slot, Anchor::At(tx.now() + left), own);
            if left == 0 {
                tx.fire(slot.id)?;
            }
        }
        Ok(())
    }

    fn mark(&self, _: &State, _: Slot) -> Option<Mark> {
        Look::Action.public(msg!("hazards-bed-rest"))
    }

    fn activity(&self, state: &State, slot: Slot) -> Option<Activity> {
        Some(Activity::timed("Bed rest", msg!("hazards-bed-rest"), state, slot))
    }

    fn yields_to(&self, cause: Interruption) -> bool {
        !matches!(cause, Interruption::CalmAction | Interruption::Fall(Life::Unconscious))
    }
}
