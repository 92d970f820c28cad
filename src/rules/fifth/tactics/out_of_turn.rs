//! What a creature does outside its turn: parries, Legendary Resistance, and legendary and lair
//! actions.

use super::aims::{area_size, usual_target};
use super::deed::{Chooser, Deed, Plan, best};
use super::turn::carried_out;
use crate::command::Command;
use crate::rules::fifth::parry::{self, PendingHit};
use crate::rules::fifth::{lair, offers, powers, stat_block};
use crate::rules::{State, turns};
use crate::world::CreatureId;

pub fn may_interject(state: &State) -> Vec<CreatureId> {
    let mut ids = offers::resisters(state);
    ids.extend(state.all_due::<PendingHit>().map(|(due, _)| due.creature()));
    ids
}

/// It turns any hit that it can, with the first reaction that would.
pub fn answer(state: &State, id: CreatureId) -> Option<Command> {
    let parry = parry::answers(state, id).into_iter().next();
    parry.map(|parry| parry.command).or_else(|| offers::resist(state, id))
}

/// The action of the lair whose turn it is, or else the first legend's as another's turn ends.
pub fn between_turns<'a>(state: &'a State, actors: &[CreatureId]) -> Option<Plan<'a>> {
    let chooser = |who| Chooser { state, who, usual: usual_target(state, who) };
    if let Some(who) = turns::lair_in_turn(state) {
        return lair_action(chooser(who)).filter(|_| actors.contains(&who));
    }
    turns::current(state)?;
    let mut legends = actors.iter().filter(|&&id| powers::may_be_legendary(state, id));
    legends.find_map(|&who| legendary_action(chooser(who)))
}

fn lair_action(chooser: Chooser) -> Option<Plan> {
    let area = area_size(chooser.state, chooser.who);
    let open = lair::open_actions(chooser.state, chooser.who).into_iter();
    best(open.map(|power| chooser.plan(Deed::Lair(power), chooser.reach(power, area))))
}

/// The one that is worth the most for what it costs.
fn legendary_action(chooser: Chooser) -> Option<Plan> {
    let Chooser { state, who, .. } = chooser;
    let sheet = stat_block(state, who);
    let points = state.pool(who, powers::LEGENDARY)?.now;
    let mut plans = Vec::new();
    for power in &sheet.legendary {
        let action = carried_out(state, sheet, power);
        let cost = power.legendary_cost().max(sheet.played(power).legendary_cost());
        if cost <= points
            && powers::is_ready(state, who, power)
            && powers::is_ready(state, who, action)
        {
            let (targets, worth) = chooser.reach(action, area_size(state, who));
            let reach = (targets, worth / cost.max(1) as f64);
            plans.push(chooser.plan(Deed::Legendary(power, action), reach));
        }
    }
    best(plans)
}
