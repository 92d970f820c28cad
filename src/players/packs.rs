//! The numbers that the players see in a pack, where a gap would give a hidden member away.

use std::collections::BTreeMap;

use crate::rules::shared::add::split_number;
use crate::world::{CreatureId, Identity, fold};

struct Member<'a> {
    id: CreatureId,
    number: u32,
    identity: &'a Identity,
}

/// The names that differ from the GM's: those in sight are numbered as if the hidden were not there.
pub fn public_names(identities: &BTreeMap<CreatureId, &Identity>) -> BTreeMap<CreatureId, String> {
    let mut names = BTreeMap::new();
    if identities.values().all(|identity| !identity.hidden) {
        return names;
    }
    let mut packs = BTreeMap::<String, Vec<Member>>::new();
    for (&id, identity) in identities {
        let (kind, number) = split_number(&identity.name);
        let number = number.unwrap_or(1);
        let pack = packs.entry(fold(kind)).or_default();
        // A number that comes again is of a later fight's pack.
        if pack.iter().any(|member| member.number == number) {
            renumber(&std::mem::take(pack), &mut names);
        }
        pack.push(Member { id, number, identity });
    }
    packs.values().for_each(|pack| renumber(pack, &mut names));
    names
}

fn renumber(pack: &[Member], names: &mut BTreeMap<CreatureId, String>) {
    let (hidden, seen): (Vec<_>, Vec<_>) = pack.iter().partition(|member| member.identity.hidden);
    if hidden.is_empty() {
        return;
    }
    for member in &seen {
        let (kind, _) = split_number(&member.identity.name);
        let skipped = hidden.iter().filter(|other| other.number < member.number).count() as u32;
        match member.number.saturating_sub(skipped) {
            // "Wolf 1" would promise a second.
            1 if seen.len() == 1 => names.insert(member.id, kind.to_owned()),
            number if skipped > 0 => names.insert(member.id, format!("{kind} {number}")),
            _ => None,
        };
    }
}
