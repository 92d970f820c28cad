//! A prepared encounter with all that it takes to bring it in, and with other numbers if need be.

use super::{add, fight};
use crate::command::{Kind, Refusal, closest, command, read_whole, refuse};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Message, msg};
use crate::rules::State;
use crate::rules::kit::{Content, Encounter, Handler, Library, Outcome, Template, Tx};
use crate::world::Side;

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
        let libraries = || state.base().prepared(state).into_iter().chain([&*library]);
        for own in libraries() {
            if let Some((encounter, name)) = own.encounter(typed) {
                return Self::of(encounter, name, own);
            }
        }
        let known = libraries().flat_map(|own| &own.encounters);
        let near = closest(typed, known.map(|encounter| encounter.name.as_str()));
        Err(msg!("error-no-encounter", name = typed, near = near))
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

    /// Adds its creatures. They join the fight under way, if there is one.
    pub fn start(&self, tx: &mut Tx) -> Outcome {
        self.spawn(tx)?;
        if tx.fight.is_none() && tx.on_side(Side::Foe).next().is_some() {
            fight::start(tx, Some(self.name.clone()))?;
        }
        Ok(())
    }
}

fn field(tx: &mut Tx, FieldLineup { encounter, counts }: FieldLineup) -> Outcome {
    let lineup = Lineup::named(tx, tx.content, &encounter)?;
    if counts.len() != lineup.lines.len() {
        refuse!("error-lineup-counts", name = lineup.name, lines = lineup.lines.len());
    }
    let counts = counts.iter().map(|count| read_whole(count, 0, limits::CREATURES as i64));
    lineup.with_counts(&counts.collect::<Result<Vec<_>, Refusal>>()?).start(tx)
}
