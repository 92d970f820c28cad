//! Sizes, and allies who share a space.

use super::sheet::{self, Sheet};
use crate::command::{Kind, Refusal, closest, command, refuse};
use crate::message::{Arg, msg};
use crate::rules::State;
use crate::rules::kit::{Handler, Outcome, Tx};
use crate::world::CreatureId;

/// By how many sizes a smaller creature still gets in the way. For the huge it is one more.
const HINDRANCE: usize = 2;

command! {
    pub struct Share("share") {
        who: CreatureId = arg(Kind::AnyCreature),
        with: Option<Vec<CreatureId>> = maybe(Kind::Creatures),
        off: bool = flag(),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(share)]
}

/// A size's place in the list, from the smallest.
fn rank(state: &State, size: &str) -> Option<usize> {
    state
        .essence
        .house
        .sizes()
        .iter()
        .position(|listed| sheet::is_same(state, "size", listed, size))
}

/// A size as the list spells it.
pub fn read(state: &State, typed: &str) -> Result<String, Refusal> {
    let sizes = state.essence.house.sizes();
    rank(state, typed).map(|rank| sizes[rank].clone()).ok_or_else(|| {
        let choices = Arg::list(sizes.iter().map(|size| Arg::term("size", size)));
        let near = closest(typed, sizes.iter().map(String::as_str));
        msg!("error-not-a-choice", word = typed, choices = choices, near = near).into()
    })
}

/// Refuses house rules that name a size which their list lacks.
pub fn check_list(state: &State) -> Outcome {
    let house = &state.essence.house;
    for (field, size) in [("usual_size", house.usual_size()), ("huge_size", house.huge_size())] {
        if rank(state, size).is_none() {
            refuse!("essence-error-sizes", field = field, size = size);
        }
    }
    Ok(())
}

pub fn of(state: &State, id: CreatureId) -> &str {
    Sheet::of(state, id).size.as_ref().unwrap_or(state.essence.house.usual_size())
}

/// The living creatures in this one's space.
pub fn neighbours(state: &State, id: CreatureId) -> Vec<CreatureId> {
    let others = state.essence.spaces.get(&id).into_iter().flatten().copied();
    others.filter(|&other| !state.is_dead(other)).collect()
}

/// Whether a smaller neighbour makes the creature's rolls unlucky.
pub fn is_cramped(state: &State, id: CreatureId) -> bool {
    neighbours(state, id).into_iter().any(|other| {
        let Some((own, theirs)) = rank(state, of(state, id)).zip(rank(state, of(state, other)))
        else {
            return false;
        };
        let is_huge = rank(state, state.essence.house.huge_size()).is_some_and(|huge| own >= huge);
        (1..=HINDRANCE + usize::from(is_huge)).contains(&own.saturating_sub(theirs))
    })
}

fn share(tx: &mut Tx, Share { who: id, with, off }: Share) -> Outcome {
    if off {
        let others = with.unwrap_or_else(|| neighbours(tx, id));
        return part(tx, id, &others);
    }
    let Some(others) = with.filter(|others| !others.contains(&id)) else {
        refuse!("essence-error-share-usage")
    };
    for &other in &others {
        if tx.are_hostile(id, other) || rank(tx, of(tx, id)) == rank(tx, of(tx, other)) {
            tx.refuse_unless_waived(msg!(
                "essence-error-share",
                who = tx.who(id),
                other = tx.who(other)
            ))?;
        }
        for (own, with) in [(id, other), (other, id)] {
            if let Some(shared) = tx.essence.spaces.get(&own).filter(|all| !all.contains(&with)) {
                tx.expect_room(own, "sharers", shared.len())?;
            }
        }
        tx.essence.spaces.edit(id).insert(other);
        tx.essence.spaces.edit(other).insert(id);
    }
    tx.log_public(msg!("essence-log-shares", who = tx.who(id), others = tx.who_all(&others)));
    Ok(())
}

fn part(tx: &mut Tx, id: CreatureId, others: &[CreatureId]) -> Outcome {
    let mut any = false;
    for &other in others {
        any |= tx.essence.spaces.edit(id).remove(&other);
        tx.essence.spaces.edit(other).remove(&id);
    }
    if !any {
        refuse!("essence-error-not-sharing", who = tx.who(id));
    }
    tx.log_public(msg!("essence-log-parts", who = tx.who(id), others = tx.who_all(others)));
    Ok(())
}
