//! Parties and encounters, into the library. They list creatures that it must hold.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::merge::{Merge, derived};
use super::{Skipped, Status};
use crate::command::{fold, quote, same_name};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::kit::{Encounter, Party, Template};
use crate::store::library::{Entry, StoredEntry};
use crate::store::shown;
use crate::world::Side;

/// An encounter as a file gives it.
#[derive(Clone)]
pub struct Gathering {
    /// It may be empty, or another's too.
    pub name: String,
    /// The note or file that holds it, which then tells it apart.
    pub title: String,
    pub members: Vec<Member>,
}

#[derive(Clone)]
pub struct Member {
    /// The creature that it is, or differs from.
    pub base: String,
    pub count: Dice,
    pub is_hidden: bool,
    /// What it has of its own, under the name that it goes by.
    pub changes: Template,
}

/// A party or an encounter.
trait Group: Entry {
    /// With the members of an older one that it lacks.
    fn joined(&self, old: &Self) -> Self;
}

impl Group for Party {
    fn joined(&self, old: &Self) -> Self {
        let is_listed: HashSet<_> = self.members.iter().map(|name| fold(name)).collect();
        let kept = old.members.iter().filter(|name| !is_listed.contains(&fold(name)));
        Self { members: self.members.iter().chain(kept).cloned().collect(), ..self.clone() }
    }
}

impl Group for Encounter {
    fn joined(&self, old: &Self) -> Self {
        // `Wolf (Ford)` takes the place of `Wolf`, and does not join it.
        let kind = |name: &str| fold(name.split(" (").next().unwrap_or(name));
        let is_listed: HashSet<_> = self.creatures.iter().map(|(name, _)| kind(name)).collect();
        let kept = old.creatures.iter().filter(|(name, _)| !is_listed.contains(&kind(name)));
        let creatures: Vec<_> = self.creatures.iter().chain(kept).cloned().collect();
        let mut hidden = old.hidden.clone();
        hidden.retain(|entry, _| creatures.iter().any(|(name, _)| same_name(name, entry)));
        hidden.extend(self.hidden.clone());
        Self { creatures, hidden, name: self.name.clone(), ..old.clone() }
    }
}

impl Merge<'_> {
    pub fn add_parties(&mut self) {
        let stored = self.editor.by_name::<Party>();
        let mut names = HashSet::new();
        for party in self.imported.parties.iter().cloned().chain(self.heroes(&stored)) {
            let members = party.members.iter().filter_map(|name| self.listed(&party.name, name));
            let party = Party { members: members.collect(), ..party.clone() };
            let cause = if self.known(&party.name).is_some() {
                Some(msg!("import-why-party-name"))
            } else {
                (!names.insert(fold(&party.name))).then(|| msg!("import-why-twice"))
            };
            if let Some(cause) = cause {
                self.report.skipped.push(Skipped::new(&party.name, None, cause));
            } else if let Some((party, status)) = self.group_for(party, &stored) {
                let note =
                    msg!("import-note-party", name = &party.name, quoted = quote(&party.name));
                self.report.notes.push(note);
                self.report.parties.push((party, status));
            }
        }
    }

    /// The heroes of a file that names no party make one, so that one command brings them all.
    fn heroes(&self, stored: &HashMap<String, StoredEntry<Party>>) -> Option<Party> {
        let title = &self.imported.title;
        let is_hero = |given: &&Template| {
            self.known(&given.name).is_some_and(|entry| entry.side == Side::Party)
        };
        let heroes = self.imported.creatures.iter().filter(is_hero);
        let party =
            Party { name: title.clone(), members: heroes.map(|hero| hero.name.clone()).collect() };
        let is_wanted = match stored.get(&fold(title)) {
            Some(old) => old.is_imported() && !party.members.is_empty(),
            None => party.members.len() > 1,
        };
        let is_free = self.known(title).is_none() && party.verify(self.imported.ruleset).is_ok();
        (is_wanted && is_free && self.imported.parties.is_empty()).then_some(party)
    }

    pub fn add_encounters(&mut self) {
        let stored = self.editor.by_name::<Encounter>();
        let mut uses = HashMap::new();
        for gathering in &self.imported.encounters {
            let name = free_name(gathering, &mut uses);
            let mut creatures = Vec::<(String, Dice)>::new();
            let mut hidden = BTreeMap::<String, u32>::new();
            for member in &gathering.members {
                let Some(entry) = self.entry_of(member, &name) else { continue };
                if member.is_hidden {
                    // A fight hides no more than it rolls.
                    let most = u32::try_from(*member.count.range().end()).unwrap_or(u32::MAX);
                    let count = hidden.entry(entry.clone()).or_default();
                    *count = count.saturating_add(most);
                }
                let same = creatures.iter_mut().find(|(own, _)| *own == entry);
                match same.and_then(|(_, count)| {
                    Some((count.constant()? + member.count.constant()?, count))
                }) {
                    Some((sum, count)) => *count = sum.into(),
                    None => creatures.push((entry, member.count.clone())),
                }
            }
            let encounter = Encounter { name, creatures, hidden, ..Encounter::default() };
            if let Some((encounter, status)) = self.group_for(encounter, &stored) {
                self.notes.add(msg!("import-note-encounters"), encounter.name.as_str().into());
                self.report.encounters.push((encounter, status));
            }
        }
    }

    /// The entry that stands for a member. One that differs from its base gets one of its own.
    fn entry_of(&mut self, member: &Member, encounter: &str) -> Option<String> {
        let ruleset = self.imported.ruleset;
        let base = self.known(&member.base).cloned();
        let made = match &base {
            Some(base) => derived(base, &member.changes, ruleset),
            None if member.changes.hp.is_some() => Ok(member.changes.clone()),
            None => return self.listed(encounter, &member.base),
        };
        let mut creature = match made.and_then(|made| made.verify(ruleset).map(|()| made)) {
            Ok(creature) => creature,
            Err(cause) => {
                self.report.skipped.push(Skipped::new(&member.changes.name, None, cause));
                return None;
            }
        };
        let is_renamed = !same_name(&member.base, &creature.name);
        if let Some(base) = base.filter(|base| !is_renamed && plays_alike(base, &creature)) {
            return Some(base.name);
        }
        creature.side = self.imported.side.unwrap_or(creature.side);
        let kind = creature.name.clone();
        let place: String = encounter.chars().take(limits::NAME_CHARS / 2).collect();
        let lettered = ('b'..='z').map(|letter| format!("{kind} ({place} {letter})"));
        for name in [kind.clone(), format!("{kind} ({place})")].into_iter().chain(lettered) {
            // The bare name is never taken from another creature of the library.
            let holder = if name == kind { self.known(&name) } else { self.taken(&name) };
            match holder {
                Some(holder) if plays_alike(holder, &creature) => return Some(holder.name.clone()),
                Some(_) => continue,
                None => creature.name = name.clone(),
            }
            if creature.verify(ruleset).is_ok() {
                self.add(creature);
                return self.listed(encounter, &name);
            }
        }
        self.notes.add(msg!("import-note-missing", group = encounter), kind.into());
        None
    }

    /// A member's name as the library spells it. One that it lacks is noted.
    fn listed(&mut self, group: &str, name: &str) -> Option<String> {
        let entry = self.known(name).map(|entry| entry.name.clone());
        if entry.is_none() {
            self.notes.add(msg!("import-note-missing", group = group), name.into());
        }
        entry
    }

    /// As the library is to hold it, unless it is skipped.
    fn group_for<G: Group>(
        &mut self,
        given: G,
        stored: &HashMap<String, StoredEntry<G>>,
    ) -> Option<(G, Status)> {
        let cause: Message =
            match (given.verify(self.imported.ruleset), stored.get(&fold(given.name()))) {
                (Err(cause), _) => cause,
                _ if given.members().is_empty() => msg!("import-why-no-members"),
                (_, None) => return Some((given, Status::New)),
                (_, Some(old)) if *old.entry == given => return Some((given, Status::Unchanged)),
                (_, Some(old)) if !old.is_imported() => {
                    msg!("import-why-own", path = shown(old.path))
                }
                (_, Some(old)) if self.replace => {
                    let joined = given.joined(old.entry);
                    for member in joined.members().into_iter().skip(given.members().len()) {
                        let heading = msg!("import-note-lost-members", group = given.name());
                        self.notes.add(heading, member.into());
                    }
                    return Some((given, Status::Updated));
                }
                (_, Some(old)) => {
                    let joined = given.joined(old.entry);
                    for member in joined.members().into_iter().skip(given.members().len()) {
                        self.report.can_replace = true;
                        let heading = msg!("import-note-kept-members", group = given.name());
                        self.notes.add(heading, member.into());
                    }
                    if joined != given && joined.members().len() == given.members().len() {
                        self.report.can_replace = true;
                        self.notes.add(msg!("import-note-kept"), given.name().into());
                    }
                    let status =
                        if joined == *old.entry { Status::Unchanged } else { Status::Updated };
                    return Some((joined, status));
                }
            };
        self.report.skipped.push(Skipped::new(given.name(), None, cause));
        None
    }
}

/// Its own name, else with its note's title, else with a number too. `uses` counts each name.
fn free_name(gathering: &Gathering, uses: &mut HashMap<String, usize>) -> String {
    let Gathering { name, title, .. } = gathering;
    let mut use_name = |name: &str| {
        let name: String = name.chars().take(limits::NAME_CHARS - 8).collect();
        let count = uses.entry(fold(&name)).or_default();
        *count += 1;
        (name, *count)
    };
    let (mut chosen, mut count) = use_name(if name.is_empty() { title } else { name });
    if count > 1 && !name.is_empty() && !title.is_empty() {
        (chosen, count) = use_name(&format!("{name} ({title})"));
    }
    if count > 1 { format!("{chosen} ({count})") } else { chosen }
}

fn plays_alike(one: &Template, other: &Template) -> bool {
    let figures = |entry: &Template| {
        let mut stats = entry.stats.clone();
        stats.entry("initiative".into()).or_default();
        (entry.hp.clone(), entry.side, stats)
    };
    figures(one) == figures(other) && one.sheet == other.sheet
}
