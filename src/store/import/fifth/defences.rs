//! Resistances, immunities and vulnerabilities, from the line of a stat block.

use super::super::cell::is_blank;
use super::super::tidy;
use crate::command::fold;
use crate::rules::Ruleset;
use crate::rules::fifth::sheet::Defence;

const TYPES: [&str; 13] = [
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
const UNDERSTOOD: &str = "and damage from nonmagical weapons attacks that aren are t not made \
    with silvered nonsilver et dégâts de d des par infligés provenant attaques armes qui ne sont \
    pas en argent argentées non";

/// What sources put for a creature that has none.
pub fn is_nothing(line: &str) -> bool {
    is_blank(line) || line.eq_ignore_ascii_case("false")
}

/// The names in `charmed, prone and stunned`.
pub fn conditions(line: &str) -> Vec<String> {
    let line = format!(" {line}").replace(" and ", ",").replace(" et ", ",");
    let names = line.split([',', ';']).map(|name| tidy(name.trim_end_matches(['.', ' '])));
    names.filter(|name| !is_nothing(name)).map(in_the_rules_words).collect()
}

/// Stat blocks have a few forms that a game does not take.
fn in_the_rules_words(condition: String) -> String {
    match fold(&condition).as_str() {
        "exhausted" | "epuise" | "epuisee" => "Exhaustion".into(),
        "assourdie" => "Deafened".into(),
        "etourdie" => "Stunned".into(),
        "agrippee" => "Grappled".into(),
        "effrayee" => "Frightened".into(),
        _ => condition,
    }
}

/// Those of a line that no rule gives, such as `charmed while wet`.
pub fn unknown_conditions(line: &str) -> Vec<String> {
    conditions(line).into_iter().filter(|name| !is_condition(name)).collect()
}

fn is_condition(name: &str) -> bool {
    Ruleset::Fifth.canonical("effect", name).is_some()
}

/// A line of immunities less its conditions, and those conditions.
pub fn apart_from_conditions(line: &str) -> (String, Vec<String>) {
    let mut found = Vec::new();
    let mut clauses = Vec::new();
    for clause in line.split(';') {
        let mut others = Vec::new();
        for item in clause.split(',') {
            let names = conditions(item);
            if !names.is_empty() && names.iter().all(|name| is_condition(name)) {
                found.extend(names);
            } else {
                others.push(item);
            }
        }
        clauses.extend((!others.is_empty()).then(|| others.join(",")));
    }
    (clauses.join(";"), found)
}

/// What can be applied, and whether that is all that the line says.
pub fn read(line: &str) -> (Vec<Defence>, bool) {
    if is_nothing(line.trim()) {
        return (Vec::new(), true);
    }
    let mut line = line.to_lowercase().replace("non-", "non");
    for wording in ["non magical", "non magiques", "nonmagiques"] {
        line = line.replace(wording, "nonmagical");
    }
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
            let nonsilver =
                is_of_weapon && ["silver", "argent"].iter().any(|own| clause.contains(own));
            if is_clear || nonmagical || !is_of_weapon && clause.contains("nonmagical") {
                defences.push(Defence { kind: TYPES[place].to_owned(), nonmagical, nonsilver });
            }
        }
    }
    (defences, is_all)
}
