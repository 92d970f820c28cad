//! WHO: tags, names, prefixes and groups to creatures, and back.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::words::Word;
use super::{Refusal, check_name, closest, fold, quote, refuse};
use crate::dice::Dice;
use crate::message::Arg;
use crate::number::Number;
use crate::world::{CreatureId, Side, World};

const RESERVED: [&str; 7] = ["party", "foes", "all", "pass", "fail", "hit", "miss"];

/// Refuses a name that commands would take for a group, a number or a result.
pub fn check_creature_name(name: &str) -> Result<(), Refusal> {
    check_name(name)?;
    // Of the letters, only the `d` of `d6` starts a number.
    let is_word = name.starts_with(|c: char| c.is_alphabetic() && !matches!(c, 'd' | 'D'));
    let is_number = !is_word && (Number::parse(name).is_some() || Dice::parse(name).is_ok());
    if is_number || name.contains('*') || RESERVED.contains(&fold(name).as_str()) {
        refuse!("error-name-reserved", name = name);
    }
    Ok(())
}

/// Writes creatures as a WHO that reads back as exactly them.
pub fn refer(world: &World, ids: &[CreatureId]) -> String {
    ids.iter().map(|&id| quote(world.name(id))).collect::<Vec<_>>().join(",")
}

/// The creatures that a word names, each once, in the order named.
pub(super) fn find(world: &World, word: &Word, dead_too: bool) -> Result<Vec<CreatureId>, Refusal> {
    let mut found = Vec::new();
    for (part, quoted) in &word.parts {
        found.extend(find_part(world, part, *quoted)?);
    }
    keep_eligible(world, &mut found, dead_too, Some(&word.text))?;
    Ok(found)
}

/// Keeps each creature once, and the dead only if `dead_too`. Refuses if that leaves nobody.
pub(super) fn keep_eligible(
    world: &World,
    ids: &mut Vec<CreatureId>,
    dead_too: bool,
    typed: Option<&str>,
) -> Result<(), Refusal> {
    if ids.len() > 1 {
        let mut seen = BTreeSet::new();
        ids.retain(|&id| seen.insert(id));
    }
    let is_eligible =
        |&id: &CreatureId| !world.is_dead(id) || dead_too && world.creatures.contains(&id);
    if ids.iter().any(is_eligible) {
        ids.retain(is_eligible);
        return Ok(());
    }
    match ids[..] {
        [only] => refuse!("error-dead", who = world.who(only)),
        _ => refuse!("error-all-dead", name = typed.map_or_else(|| world.who_all(ids), Arg::from)),
    }
}

fn find_part(world: &World, part: &str, quoted: bool) -> Result<Vec<CreatureId>, Refusal> {
    if let (&[letter], false) = (part.as_bytes(), quoted)
        && let Some(id) = world.tagged(letter.into())
    {
        return Ok(vec![id]);
    }
    let named: SmallVec<[_; 1]> = world.named(part).collect();
    if let Some(&id) = named.iter().find(|&&id| world.name(id) == part) {
        return Ok(vec![id]);
    }
    let typed = fold(part);
    let group: Vec<_> = match (typed.as_str(), typed.strip_suffix('*')) {
        ("party", _) => world.on_side(Side::Party).collect(),
        ("foes", _) => world.on_side(Side::Foe).collect(),
        ("all", _) => world.ids().collect(),
        (_, Some(prefix)) => starting_with(world, prefix),
        _ => return find_one(world, part, &typed, &named).map(|id| vec![id]),
    };
    if group.is_empty() {
        refuse!("error-empty-group", name = part);
    }
    Ok(group)
}

/// `typed` is `part` once folded, and `named` are those whose names fold to the same.
fn find_one(
    world: &World,
    part: &str,
    typed: &str,
    named: &[CreatureId],
) -> Result<CreatureId, Refusal> {
    const SHOWN: usize = 8;
    let is_as_typed = |id: &&CreatureId| world.name(**id).to_lowercase() == part.to_lowercase();
    match named {
        [] => {}
        [only] => return Ok(*only),
        // An old save may hold two names that differ only by an accent.
        [first, ..] => return Ok(*named.iter().find(is_as_typed).unwrap_or(first)),
    }
    let found = if typed.is_empty() { Vec::new() } else { starting_with(world, typed) };
    match &found[..] {
        &[id] => Ok(id),
        [] if world.creatures.is_empty() => refuse!("error-no-creatures"),
        [] => {
            let near = closest(part, world.ids().map(|id| world.name(id)));
            refuse!("error-no-such-creature", name = part, near = near)
        }
        several => {
            let names = several.iter().take(SHOWN).map(|&id| world.name(id));
            let more = (several.len() > SHOWN).then_some("…");
            refuse!("error-ambiguous", name = part, candidates = Arg::list(names.chain(more)))
        }
    }
}

/// A prefix never ends inside a number: `wolf1` is not the start of `Wolf 12`.
fn starting_with(world: &World, prefix: &str) -> Vec<CreatureId> {
    let digit = |c: char| c.is_ascii_digit();
    let splits_number = |rest: &str| prefix.ends_with(digit) && rest.starts_with(digit);
    let starting = world.named_from(prefix).filter(|(_, rest)| !splits_number(rest));
    let mut ids: Vec<_> = starting.map(|(id, _)| id).collect();
    ids.sort();
    ids
}
