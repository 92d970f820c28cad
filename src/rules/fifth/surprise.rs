//! Surprise: an effect that holds its bearer until its first turn has gone by.

use super::conditions;
use crate::message::{Arg, Message, msg};
use crate::rules::State;
use crate::rules::kit::{Choice, Dialog, Event, Hint, Job, Outcome, Pick, Scene, Tx};
use crate::rules::shared::effect::{self, GiveEffect};
use crate::rules::turns;
use crate::world::{CreatureId, Side, Table};

const SURPRISED: &str = "Surprised";

pub fn job() -> Job {
    Job::new("surprise", &[], choose).hinted(|_| Hint::Hidden)
}

/// The marked creatures, else a side or the selected one.
fn choose(scene: &Scene) -> Dialog {
    let surprise = |who: Vec<CreatureId>| {
        Dialog::run(GiveEffect { who, name: SURPRISED.to_owned(), ..GiveEffect::default() })
    };
    if !scene.marked.is_empty() {
        return surprise(scene.marked.to_vec());
    }
    let side = |side| scene.on_side(side).filter(|&id| scene.is_up(id)).collect::<Vec<_>>();
    let groups = [side(Side::Party), side(Side::Foe), scene.subjects()];
    let groups = groups.into_iter().filter(|group| !group.is_empty());
    let choices = groups.map(|group| (Choice::new(scene.who_all(&group)), group));
    Pick::among(msg!("fifth-pick-surprise"), choices, move |_, who| surprise(who.clone())).into()
}

pub fn is_surprised(state: &State, id: CreatureId) -> bool {
    conditions::bears(state, id, SURPRISED)
}

/// Whether this is the first round of a fight that took the creature by surprise.
pub fn was_surprised(state: &State, id: CreatureId) -> bool {
    is_surprised(state, id) || turns::round(state) == Some(1) && state.fifth.startled.contains(&id)
}

pub fn forbids(state: &State, id: CreatureId) -> Option<Message> {
    is_surprised(state, id)
        .then(|| msg!("error-frozen", who = state.who(id), effect = Arg::term("effect", SURPRISED)))
}

pub fn after(tx: &mut Tx, event: &Event) -> Outcome {
    match *event {
        Event::TurnEnded(id) if is_surprised(tx, id) => {
            tx.fifth.startled.put(id, ());
            effect::end(tx, id, SURPRISED)?;
        }
        Event::FightEnded => {
            tx.fifth.startled = Table::default();
            for id in tx.ids().filter(|&id| is_surprised(tx, id)).collect::<Vec<_>>() {
                effect::end(tx, id, SURPRISED)?;
            }
        }
        _ => {}
    }
    Ok(())
}
