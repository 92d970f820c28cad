//! The entries that would bring back a creature, the party or the fight of a running game.

use std::collections::BTreeMap;

use crate::command::same_name;
use crate::dice::Dice;
use crate::rules::kit::{Encounter, Library, Party, Template};
use crate::rules::shared::add::{specimen, split_number, template_of};
use crate::rules::{Ruleset, State};
use crate::world::{CreatureId, Side};

/// A creature under a name. It keeps the other names of the entry that it replaces.
pub fn creature(state: &State, id: CreatureId, name: &str, library: &Library) -> Template {
    let kept = Template { name: name.to_owned(), ..template_of(state, id) };
    match library.creature(name) {
        Some((old, _)) => Template { name: old.name.clone(), names: old.names.clone(), ..kept },
        None => kept,
    }
}

pub fn party(state: &State, name: &str, library: &Library) -> Library {
    let heroes = state.on_side(Side::Party).map(|id| creature(state, id, state.name(id), library));
    let heroes: Vec<_> = heroes.collect();
    let members = state.on_side(Side::Party).map(|id| state.name(id).to_owned()).collect();
    Library::new(heroes, vec![Party { name: name.to_owned(), members }], Vec::new())
}

/// All who are not of the party, as an encounter, with entries for those whom the library lacks.
/// It changes no creature's entry, since other encounters may need it as it is.
pub fn fight(state: &State, name: &str, library: &Library) -> Library {
    let mut new = Vec::<Template>::new();
    let mut counts = Vec::<(String, i64)>::new();
    let mut hidden = BTreeMap::new();
    for id in state.ids().filter(|&id| !state.is_party(id)) {
        let (kind, _) = split_number(state.name(id));
        let foe = template_of(state, id);
        let variants = ('b'..='z').map(|letter| format!("{kind} ({name} {letter})"));
        let names = [kind.to_owned(), format!("{kind} ({name})")].into_iter().chain(variants);
        // A number at the end would be taken for its place in a pack, so it is the last resort.
        for candidate in names.chain([state.name(id).to_owned()]) {
            let known = library.creature(&candidate).map(|(entry, _)| entry);
            let entry = match known.or(new.iter().find(|own| same_name(&own.name, &candidate))) {
                Some(entry) if makes(entry, &foe, *state.ruleset) => entry.name.clone(),
                Some(_) => continue,
                None => {
                    new.push(Template { name: candidate.clone(), ..foe });
                    candidate
                }
            };
            if state.is_hidden(id) {
                *hidden.entry(entry.clone()).or_default() += 1;
            }
            match counts.iter_mut().find(|(own, _)| *own == entry) {
                Some((_, count)) => *count += 1,
                None => counts.push((entry, 1)),
            }
            break;
        }
    }
    let creatures = counts.into_iter().map(|(entry, count)| (entry, count.into())).collect();
    let encounter = Encounter { name: name.to_owned(), creatures, hidden, ..Encounter::default() };
    Library::new(new, Vec::new(), vec![encounter])
}

/// Whether adding the entry could give this very creature.
fn makes(entry: &Template, creature: &Template, ruleset: Ruleset) -> bool {
    let Ok((game, id)) = specimen(ruleset, entry, &Vec::new()) else { return false };
    let made =
        Template { name: creature.name.clone(), hp: creature.hp.clone(), ..template_of(&game, id) };
    let could_roll =
        |hp| entry.hp.iter().chain(&entry.hp_roll).any(|dice| dice.range().contains(&hp));
    made == *creature && creature.hp.as_ref().and_then(Dice::constant).is_none_or(could_roll)
}
