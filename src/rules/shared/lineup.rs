//! A prepared encounter with all that it takes to bring it in, and with other numbers if need be.

use super::{add, fight};
use crate::command::{Kind, closest, command, read_whole, refuse};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Content, Encounter, Handler, Library, Outcome, Template, Tx};

command! {
    pub struct FieldLineup("lineup") {
        encounter: String = arg(Kind::Name("encounter")),
        counts: Vec<String> = arg(Kind::Names("count")),
    }
}

pub fn commands() -> Vec<Handler> {
    vec![Handler::of(field)]
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub name: String,
    /// Each entry, with how many of it.
    pub lines: Vec<(Template, Dice)>,
}

impl Lineup {
    /// The encounter that `fight NAME` would start.
    pub fn named(state: &State, content: &dyn Content, typed: &str) -> Result<Self, Message> {
        let library = content.library(*state.ruleset);
        let (encounter, name, own) = find(state, &library, typed)?;
        Self::of(encounter, name, own)
    }

    /// Its creatures go by their names in the language of `name`.
    pub fn of(encounter: &Encounter, name: &str, library: &Library) -> Result<Self, Message> {
        let language = encounter.names.iter().find(|(_, own)| *own == name);
        let language = language.map_or("", |(language, _)| language);
        let mut lines = Vec::new();
        for (entry, count) in &encounter.creatures {
            let (template, _) = library.member(name, entry)?;
            let name = template.name_in(language).to_owned();
            lines.push((Template { name, ..template.clone() }, count.clone()));
        }
        Ok(Self { name: name.to_owned(), lines })
    }

    /// The same creatures in these numbers, one for each line.
    pub fn with_counts(&self, counts: &[i64]) -> Self {
        let entries = self.lines.iter().map(|(entry, _)| entry.clone());
        let lines = entries.zip(counts.iter().map(|&count| count.into())).collect();
        Self { name: self.name.clone(), lines }
    }

    /// Whether it comes out the same every time, with no number and no HP to roll.
    pub fn is_fixed(&self) -> bool {
        self.lines.iter().all(|(entry, count)| {
            entry.hp.iter().chain([count]).all(|dice| dice.constant().is_some())
        })
    }

    /// Adds its creatures, and starts no fight.
    pub fn spawn(&self, tx: &mut Tx) -> Outcome {
        for (entry, count) in &self.lines {
            let count = tx.roll_amount(count, None, msg!("roll-count", name = &entry.name))?;
            add::spawn(tx, entry, count, &Vec::new())?;
        }
        Ok(())
    }
}

/// An encounter, its name as it spells it, and the library that has it: the game's own, if it can.
fn find<'a>(
    state: &'a State,
    library: &'a Library,
    typed: &str,
) -> Result<(&'a Encounter, &'a str, &'a Library), Message> {
    let libraries = || state.base().prepared(state).into_iter().chain([library]);
    for own in libraries() {
        if let Some((encounter, name)) = own.encounter(typed) {
            return Ok((encounter, name, own));
        }
    }
    let known = libraries().flat_map(|own| &own.encounters);
    let near = closest(typed, known.map(|encounter| encounter.name.as_str()));
    Err(msg!("error-no-encounter", name = typed, near = near))
}

fn field(tx: &mut Tx, FieldLineup { encounter, counts }: FieldLineup) -> Outcome {
    let state = State::clone(tx);
    let library = tx.content.library(*tx.ruleset);
    let (encounter, name, own) = find(&state, &library, &encounter)?;
    if counts.len() != encounter.creatures.len() {
        refuse!("error-lineup-counts", name = name, lines = encounter.creatures.len());
    }
    let mut resized = encounter.clone();
    for ((_, count), typed) in resized.creatures.iter_mut().zip(&counts) {
        *count = read_whole(typed, 0, limits::CREATURES as i64)?.into();
    }
    fight::start_encounter(tx, &resized, name, own)
}
