//! The closed types that join every ruleset's tables and payloads, so that a save can hold them.
//! The names of their variants are written in saves.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::kit::{Base, Rules, Settle, Timed, joined};
use super::{espri, essence, fifth, hazards, shared, turns, virtuose};
use crate::command::{Refusal, refuse, same_name};
use crate::world::{Agenda, Queue, Single, World, rows};

rows! {
    /// A whole game at one moment. Copies share their rows.
    pub struct State, Change {
        Ruleset ruleset: Single<Ruleset>,
        World world: World,
        Agenda agenda: Agenda<Task>,
        Due due: Queue<DueItem>,
        Shared shared: shared::Tables,
        Turns turns: turns::Tables,
        Virtuose virtuose: virtuose::Tables,
        Fifth fifth: fifth::Tables,
        Essence essence: essence::Tables,
        Espri espri: espri::Tables,
        Hazards hazards: hazards::Tables,
    }
}

impl Deref for State {
    type Target = World;
    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for State {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

joined! {
    /// The payload of an agenda entry.
    pub enum Task: Timed {
        Shared(shared::Task),
        Turns(turns::Task),
        Virtuose(virtuose::Task),
        Fifth(fifth::Task),
        Essence(essence::Task),
        Espri(espri::Task),
        Hazards(hazards::Task),
    }
}

joined! {
    /// Something that waits to be settled.
    pub enum DueItem: Settle {
        Shared(shared::DueItem),
        Turns(turns::DueItem),
        Virtuose(virtuose::DueItem),
        Fifth(fifth::DueItem),
        Essence(essence::DueItem),
        Espri(espri::DueItem),
        Hazards(hazards::DueItem),
    }
}

/// A game's base ruleset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ruleset {
    #[default]
    Virtuose,
    Fifth,
    Essence,
    Espri,
}

impl Ruleset {
    pub const ALL: &[Self] = &[Self::Virtuose, Self::Fifth, Self::Essence, Self::Espri];

    pub fn base(self) -> &'static dyn Base {
        match self {
            Self::Virtuose => &virtuose::RULES,
            Self::Fifth => &fifth::RULES,
            Self::Essence => &essence::RULES,
            Self::Espri => &espri::RULES,
        }
    }

    /// All the rules in force, the most general first: the shared parts, the base, the add-ons.
    pub fn rules(self) -> impl DoubleEndedIterator<Item = &'static dyn Rules> + Clone {
        let all: [&'static dyn Rules; _] =
            [&shared::RULES, &turns::RULES, self.base(), &hazards::RULES];
        all.into_iter()
    }
}

/// What a library entry holds beyond HP, stats and pools.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sheet {
    Virtuose(Box<virtuose::Sheet>),
    Fifth(Box<fifth::Sheet>),
    Essence(Box<essence::Sheet>),
    Espri(Box<espri::Sheet>),
}

impl Sheet {
    pub fn ruleset(&self) -> Ruleset {
        match self {
            Self::Virtuose(_) => Ruleset::Virtuose,
            Self::Fifth(_) => Ruleset::Fifth,
            Self::Essence(_) => Ruleset::Essence,
            Self::Espri(_) => Ruleset::Espri,
        }
    }

    /// For an imported one: whether importing it again would make more of it.
    pub fn has_unread_texts(&self) -> bool {
        matches!(self, Self::Fifth(sheet) if sheet.has_unread_texts())
    }
}

/// A spell of the GM's own, in the library of a ruleset that takes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LibrarySpell {
    Fifth(Box<fifth::Spell>),
}

impl LibrarySpell {
    pub fn name(&self) -> &str {
        let Self::Fifth(spell) = self;
        &spell.name
    }

    /// One that replaces a built-in spell answers to all its names.
    pub fn answers_to(&self, typed: &str) -> bool {
        let stored = |name| Ruleset::Fifth.canonical("spell", name).unwrap_or(name);
        same_name(stored(self.name()), stored(typed))
    }

    /// Refuses what a game of this ruleset could not play.
    pub fn check(&self, ruleset: Ruleset) -> Result<(), Refusal> {
        let Self::Fifth(spell) = self;
        if ruleset != Ruleset::Fifth {
            refuse!("library-error-sheet", own = Ruleset::Fifth.id(), asked = ruleset.id());
        }
        spell.check()
    }
}
