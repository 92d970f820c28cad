//! Resistances, immunities and vulnerabilities, from the line of a stat block.

use crate::rules::Ruleset;
use crate::rules::fifth::sheet::Defence;

pub const TYPES: [&str; 13] = [
    "bludgeoning",
    "piercing",
    "slashing",
    "acid",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "poison",
    "psychic",
    "radiant",
    "thunder",
];
const WEAPON_TYPES: usize = 3;

/// The words of the conditions that a [`Defence`] can hold.
const UNDERSTOOD: &str = "and et damage from nonmagical weapons attacks that aren are t not made \
    with silvered nonsilver";

/// What can be applied, and whether that is all that the line says.
pub fn read(line: &str) -> (Vec<Defence>, bool) {
    let line = line.to_lowercase().replace("non magical", "nonmagical").replace("non-", "non");
    let mut defences = Vec::new();
    let mut is_all = true;
    for clause in line.split(';') {
        let words = clause.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| Ruleset::Fifth.spelling("damage", word)).collect();
        let place = |word: &String| TYPES.iter().position(|kind| kind.eq_ignore_ascii_case(word));
        let is_known = |word: &String| UNDERSTOOD.split(' ').any(|own| own == word);
        let is_clear = words.iter().all(|word| place(word).is_some() || is_known(word));
        is_all &= is_clear;
        // Sources run `fire, piercing and slashing from nonmagical weapons` together, where the
        // condition is on the weapons' types alone.
        for place in words.iter().filter_map(place) {
            let is_of_weapon = place < WEAPON_TYPES;
            let nonmagical = is_of_weapon && clause.contains("nonmagical");
            let nonsilver = is_of_weapon && clause.contains("silver");
            if is_clear || nonmagical || !is_of_weapon && clause.contains("nonmagical") {
                defences.push(Defence { kind: TYPES[place].to_owned(), nonmagical, nonsilver });
            }
        }
    }
    (defences, is_all)
}
