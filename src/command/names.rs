//! Comparing and checking the names that people type.

use super::{Refusal, refuse};
use crate::limits;
use crate::message::Arg;
use crate::world::fold;

/// Refuses what cannot serve as a name.
pub fn check_name(name: &str) -> Result<(), Refusal> {
    if name.chars().count() > limits::NAME_CHARS {
        refuse!("error-name-limit", limit = limits::NAME_CHARS);
    }
    if name.chars().any(char::is_control) {
        refuse!("error-name-control");
    }
    if !name.bytes().any(|byte| byte.is_ascii_alphanumeric()) && fold(name).is_empty() {
        refuse!("error-name-empty");
    }
    Ok(())
}

/// The few `known` names most like a mistyped one, for a hint. Empty if none is known.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Arg {
    const SHOWN: usize = 4;
    let typed: String = fold(typed).chars().take(limits::NAME_CHARS).collect();
    let mut scored: Vec<_> =
        known.into_iter().map(|name| (strsim::jaro_winkler(&typed, &fold(name)), name)).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    match scored.first().map(|(best, _)| *best) {
        None => Arg::List(Default::default()),
        Some(best) => {
            let near = scored.into_iter().take_while(|(score, _)| best < 0.8 || *score >= 0.8);
            Arg::list(near.take(SHOWN).map(|(_, name)| name))
        }
    }
}

/// The known name that an unknown one is one slip of the keys away from. Short names are too much
/// alike to tell.
pub fn near_miss<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const SHORTEST: usize = 4;
    let typed = fold(typed);
    let mut near = None;
    // One slip leaves the first letter or the last as it was.
    for name in known.into_iter().filter(|name| may_share_an_end(name, &typed)) {
        let folded = fold(name);
        if folded == typed {
            return None;
        }
        let is_comparable = folded.len() >= SHORTEST && folded.len().abs_diff(typed.len()) <= 3;
        if is_comparable && near.is_none() && strsim::osa_distance(&typed, &folded) == 1 {
            near = Some(name);
        }
    }
    near
}

/// Whether a name, once folded, may start or end as this folded one does.
fn may_share_an_end(name: &str, folded: &str) -> bool {
    let may_match = |own: Option<u8>, other| {
        own.is_none_or(|own| {
            !own.is_ascii_alphanumeric() || Some(own.to_ascii_lowercase()) == other
        })
    };
    may_match(name.bytes().next(), folded.bytes().next())
        || may_match(name.bytes().next_back(), folded.bytes().next_back())
}
