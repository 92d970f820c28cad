//! Foes that lie in wait: hiding them so that their pack shows no gap, and springing them.

use std::collections::BTreeSet;

use super::add::split_number;
use super::set::{Hide, Reveal, set_hidden};
use crate::command::{Command, Kind, command, fold};
use crate::rules::State;
use crate::rules::kit::{Dialog, Handler, Hint, Job, Outcome, Scene, Tx};
use crate::world::CreatureId;

command! {
    pub struct Ambush("ambush") {
        who: Vec<CreatureId> = arg(Kind::Creatures),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(|tx, Ambush { who }| lie_in_wait(tx, &who))]
}

pub fn job() -> Job {
    Job::new("reveal", &["ctrl-e"], reveal_or_hide).hinted(|scene| {
        match acting_unseen(scene).is_empty() {
            true => Hint::Spare.when(scene.selected.is_some_and(|id| scene.is_hidden(id))),
            false => Hint::Pressing,
        }
    })
}

/// Hides creatures, and gives them the last numbers and tags of their packs.
pub fn lie_in_wait(tx: &mut Tx, ids: &[CreatureId]) -> Outcome {
    let pack_of = |state: &State, id| fold(split_number(state.name(id)).0);
    let packs: BTreeSet<_> = ids.iter().map(|&id| pack_of(tx, id)).collect();
    for pack in packs {
        let mut members: Vec<_> = tx.named_from(&pack).map(|(id, _)| id).collect();
        members.retain(|&id| pack_of(tx, id) == pack && !tx.is_party(id));
        members.sort_by_key(|&id| split_number(tx.name(id)).1);
        let identities = members.iter().filter_map(|id| tx.creatures.get(id));
        let labels: Vec<_> = identities.map(|own| (own.name.clone(), own.tag)).collect();
        members.sort_by_key(|id| tx.is_hidden(*id) || ids.contains(id));
        for (id, (name, tag)) in members.iter().zip(labels) {
            tx.creatures.update(id, |identity| {
                identity.name = name;
                identity.tag = tag;
            });
        }
    }
    set_hidden(tx, ids, true)
}

/// The hidden who have given themselves away by acting.
pub fn acting_unseen(state: &State) -> Vec<CreatureId> {
    let hidden = state.creatures.iter().filter(|(_, identity)| identity.hidden);
    let mut ids: Vec<_> = hidden.map(|(&id, _)| id).collect();
    if ids.is_empty() {
        return ids;
    }
    let turn = state.base().turns(state).map(|turns| turns.current);
    ids.retain(|&id| {
        let has_struck = state.tallies.get(&id).is_some_and(|tally| tally.dealt > 0);
        let acts = state.is_busy(id) || state.due_of(id).next().is_some() || turn == Some(id);
        !state.is_party(id) && state.is_up(id) && (acts || has_struck)
    });
    ids
}

/// The command that hides or shows creatures. Once a fight is under way, nobody's number changes.
pub fn hiding(state: &State, who: Vec<CreatureId>, hidden: bool) -> Command {
    let is_under_way = state.fight.is_some() && state.clock() > 0;
    match hidden {
        false => Reveal { who }.into(),
        true if is_under_way || who.iter().any(|&id| state.is_dead(id)) => Hide { who }.into(),
        true => Ambush { who }.into(),
    }
}

/// Reveals those who act unseen. With none, or with some marked, it works on the selection.
fn reveal_or_hide(scene: &Scene) -> Dialog {
    let acting = acting_unseen(scene);
    if !acting.is_empty() && scene.marked.is_empty() {
        return Dialog::run(Reveal { who: acting });
    }
    scene.with_selected(|_| {
        let who = scene.subjects();
        let are_hidden = who.iter().all(|&id| scene.is_hidden(id));
        Dialog::run(hiding(scene, who, !are_hidden))
    })
}
