//! The Multiattack: the routines that a creature may follow, and what is left of them this turn.

use super::effects::Restriction;
use super::sheet::{Action, Sheet};
use super::{attack, bonds, powers, stat_block};
use crate::rules::State;
use crate::world::CreatureId;

/// One action of a routine.
#[derive(Clone)]
pub struct Stroke<'a> {
    /// What it may be, the usual one first.
    pub actions: Vec<&'a Action>,
    pub or_spell: bool,
}

impl Stroke<'_> {
    pub fn is_attack(&self) -> bool {
        self.actions.first().is_some_and(|action| action.hit.is_some())
    }
}

/// Every routine of the stat block. With no Multiattack, that is its first plain attack.
pub fn routines(state: &State, id: CreatureId) -> Vec<Vec<Stroke<'_>>> {
    let sheet = stat_block(state, id);
    let strokes = |names: &[String], times: u8, or_spell| {
        let actions = names.iter().filter_map(|name| named(state, sheet, name)).collect();
        std::iter::repeat_n(Stroke { actions, or_spell }, times.into())
    };
    let mut routines: Vec<Vec<_>> = Vec::new();
    for steps in &sheet.multiattacks {
        routines.push(
            steps.iter().flat_map(|step| strokes(&step.of, step.times, step.or_spell)).collect(),
        );
    }
    if routines.is_empty() {
        let steps = sheet.multiattack.iter();
        routines.push(
            steps
                .flat_map(|(name, times)| strokes(std::slice::from_ref(name), *times, false))
                .collect(),
        );
    }
    routines
        .retain(|routine| routine.iter().any(Stroke::is_attack) || !sheet.multiattacks.is_empty());
    if routines.is_empty() {
        let is_plain =
            |action: &&Action| action.hit.is_some() && action.limit.is_none() && !action.bonus;
        let first = sheet.actions.iter().find(is_plain);
        routines
            .extend(first.map(|action| vec![Stroke { actions: vec![action], or_spell: false }]));
    }
    if bonds::forbidding(state, id, Restriction::Multiattack).is_some() {
        for routine in &mut routines {
            routine.retain(Stroke::is_attack);
            routine.truncate(1);
        }
    }
    routines
}

pub fn named<'a>(state: &State, sheet: &'a Sheet, name: &str) -> Option<&'a Action> {
    let exact = sheet.actions.iter().find(|action| action.name == name);
    exact.or_else(|| attack::find(state, &sheet.actions, name)).map(|action| sheet.played(action))
}

/// What is left of the turn of the creature whose turn it is.
pub struct Progress<'a> {
    /// Each holds only the actions that are ready.
    pub left: Vec<Stroke<'a>>,
}

/// By the first routine that has room for all that the creature has done. If none has, another
/// attack takes a stroke's place, and a spell or a breath ends the turn.
pub fn progress(state: &State, id: CreatureId) -> Progress<'_> {
    let sheet = stat_block(state, id);
    let done = &state.fifth.moment.actions;
    let routines = routines(state, id);
    let fitting = routines.iter().find_map(|routine| follow(sheet, routine, done, false));
    let mut left =
        fitting.or_else(|| follow(sheet, routines.first()?, done, true)).unwrap_or_default();
    for stroke in &mut left {
        stroke.actions.retain(|action| powers::is_ready(state, id, action));
    }
    left.retain(|stroke| !stroke.actions.is_empty() || stroke.or_spell);
    Progress { left }
}

fn follow<'a>(
    sheet: &Sheet,
    routine: &[Stroke<'a>],
    done: &[String],
    takes_any_attack: bool,
) -> Option<Vec<Stroke<'a>>> {
    let mut left = routine.to_vec();
    for name in done {
        let action = sheet.actions.iter().find(|action| action.name == *name);
        let fits = |stroke: &Stroke| match action {
            Some(action) => stroke.actions.iter().any(|own| own.family() == action.family()),
            None => stroke.or_spell,
        };
        // The stroke with the fewest choices goes first, which leaves the others open.
        let fitting = (0..left.len()).filter(|&place| fits(&left[place]));
        let is_attack = action.is_some_and(|action| action.hit.is_some());
        let place = match fitting.min_by_key(|&place| left[place].actions.len()) {
            Some(place) => place,
            None if takes_any_attack && is_attack => left.iter().rposition(Stroke::is_attack)?,
            None => return None,
        };
        left.remove(place);
        // An opener that was passed over stays so.
        let openers = left[..place].iter().take_while(|stroke| !stroke.is_attack()).count();
        left.drain(..if is_attack { openers } else { 0 });
    }
    Some(left)
}
