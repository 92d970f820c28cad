//! First aid: an action and a Medicine check, which stabilize one who is dying.

use super::attack;
use super::check::{Advantage, Test};
use crate::command::{Kind, command, refuse};
use crate::rules::kit::{Deed, Handler, Outcome, Tx};
use crate::world::{CreatureId, Life};

pub const SKILL: &str = "medicine";
pub const DC: i64 = 10;

command! {
    pub struct Tend("tend") {
        who: CreatureId = arg(Kind::Creature),
        target: CreatureId = arg(Kind::Creature),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(tend)]
}

fn tend(tx: &mut Tx, Tend { who, target }: Tend) -> Outcome {
    tx.permit(who, Deed::Act)?;
    if tx.life(target) != Life::Dying {
        refuse!("fifth-error-not-dying", who = tx.who(target));
    }
    attack::count_action(tx, who, "tend")?;
    let rolled = Test::Check.roll(tx, who, SKILL, Some(DC), Advantage::default())?;
    tx.figure("total", rolled.total);
    tx.figure("success", rolled.success());
    if rolled.success() == Some(true) { tx.set_life(target, Life::Unconscious) } else { Ok(()) }
}
