//! The Extradimensional Entity.

use super::{charisma, has, proficiency};
use crate::message::{Arg, msg};
use crate::rules::fifth::check::Advantage;
use crate::rules::fifth::conditions::{self, Affliction};
use crate::rules::fifth::effects::{Effect, Lasting};
use crate::rules::fifth::powers::Use;
use crate::rules::fifth::saves::{PendingSave, Peril, Stake};
use crate::rules::fifth::sheet::Lasts;
use crate::rules::fifth::{harm, has_flag};
use crate::rules::kit::{Harm, Outcome, Tx};
use crate::rules::shared::effect;
use crate::rules::{State, turns};
use crate::world::{CreatureId, Edge};

const DISORIENTED: &str = "Disoriented";
const DISPLACED: &str = "Displaced";
pub const DISGUISE: &str = "Disguise Self";
const FLAT: &str = "Duo-Dimension";

/// Only a disguise that was paid for with a slot shifts the warlock's image.
pub fn displace(tx: &mut Tx, id: CreatureId, spell: &str) -> Outcome {
    if spell == DISGUISE
        && conditions::bears(tx, id, DISGUISE)
        && has(tx, id, "deceptive-appearances")
    {
        Affliction::new(DISPLACED, None).inflict(tx, id)?;
    }
    Ok(())
}

/// The image is shifted for as long as the disguise lasts.
pub fn unmask(tx: &mut Tx, id: CreatureId) -> Outcome {
    effect::end(tx, id, DISPLACED).map(drop)
}

pub fn attack_advantage(state: &State, by: CreatureId, target: CreatureId) -> Advantage {
    let sees_truly =
        || has_flag(state, by, "truesight") || conditions::bears(state, by, "See Invisibility");
    Advantage { adv: false, dis: conditions::bears(state, target, DISPLACED) && !sees_truly() }
}

pub fn disorientation() -> Peril {
    let lasting = Lasting {
        name: Some(DISORIENTED.into()),
        lasts: Some(Lasts::NextTurn),
        ..Lasting::default()
    };
    Peril {
        label: msg!("fifth-stake-avoid", name = Arg::term("effect", DISORIENTED)),
        damage: None,
        failure: vec![Effect::Condition(lasting)],
    }
}

pub fn expect_solid(tx: &mut Tx, id: CreatureId) -> Outcome {
    if conditions::bears(tx, id, FLAT) {
        tx.refuse_unless_waived(msg!(
            "error-frozen",
            who = tx.who(id),
            effect = Arg::term("effect", FLAT)
        ))?;
    }
    Ok(())
}

/// Asks one save a spell and target. More damage from that spell raises its DC while it is due.
pub fn disorient(tx: &mut Tx, by: CreatureId, harm: &Harm, suffered: i64) {
    let id = harm.target;
    let is_spell = harm::spell_level(tx, harm.blow).is_some();
    if suffered <= 0 || !is_spell || !tx.is_up(id) || !has(tx, by, "extradimensional-magic") {
        return;
    }
    let save =
        |damage: i64| PendingSave::new("wis", (damage / 2).min(20), Stake::Disorientation(damage));
    let casting = tx.fifth.moment.edit().casting.as_mut().filter(|casting| casting.by == by);
    if let Some(casting) = casting {
        if casting.tested.contains(&id) {
            let due = tx.all_due::<PendingSave>().filter(|(due, _)| due.creature() == id);
            let earlier = due.filter_map(|(due, save)| match save.stake {
                Stake::Disorientation(damage) => Some((due, damage)),
                _ => None,
            });
            if let Some((due, damage)) = earlier.last() {
                tx.due.put(due, save(damage + suffered).into());
            }
            return;
        }
        casting.tested.push(id);
    }
    tx.fall_due(id, save(suffered));
}

fn longest_jump(state: &State, id: CreatureId) -> i64 {
    (proficiency(state, id) + charisma(state, id)).max(1)
}

/// With no number of rounds it is the longest jump, which the player can cut short with `clear`.
pub fn jump(tx: &mut Tx, usage: &Use) -> Outcome {
    let most = longest_jump(tx, usage.by);
    let rounds = usage.number(1, most)?.unwrap_or(most);
    let back =
        turns::rounds_later(tx, turns::next_turn(tx, usage.by, Edge::Start), rounds as u32 - 1);
    Affliction::away("Out of Time", back).inflict(tx, usage.by)
}
