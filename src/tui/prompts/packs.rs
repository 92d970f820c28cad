//! Picking one of a pack as the players call it, with no need to look its tag up.

use crate::command::{Refusal, closest, fold, refuse};
use crate::message::Arg;
use crate::rules::State;
use crate::rules::shared::add::split_number;
use crate::world::CreatureId;

/// Those who answer to `5`, `lurker` or `lur5`. The fallen count only if nobody else does.
pub fn numbered(state: &State, typed: &str) -> Vec<CreatureId> {
    let typed = fold(typed);
    let letters = typed.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &typed[letters.len()..];
    let answers = |&id: &CreatureId| {
        let (kind, number) = split_number(state.name(id));
        let has_number = digits.is_empty() || number.is_some() && number == digits.parse().ok();
        has_number && fold(kind).contains(letters) && !state.is_dead(id)
    };
    let mut ids: Vec<_> = state.ids().filter(answers).collect();
    if ids.iter().any(|&id| state.is_up(id)) {
        ids.retain(|&id| state.is_up(id));
    }
    ids
}

/// The one creature that answers to this.
pub fn the_numbered(state: &State, typed: &str) -> Result<CreatureId, Refusal> {
    match numbered(state, typed)[..] {
        [only] => Ok(only),
        [] => {
            let near = closest(typed, state.ids().map(|id| state.name(id)));
            refuse!("error-no-such-creature", name = typed, near = near)
        }
        ref several => {
            let names = several.iter().take(8).map(|&id| state.name(id));
            refuse!("error-ambiguous", name = typed, candidates = Arg::list(names))
        }
    }
}
