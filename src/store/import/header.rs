//! What each column of a spreadsheet holds, from its heading in English or French.

use crate::command::{fold, refuse, same_name};
use crate::message::Message;
use crate::rules::Ruleset;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Name,
    /// Beside a `Name`, the French one. Alone, the name.
    FrenchName,
    /// A heading that stands for the name only if there is no better one, such as `Monster`.
    Kind,
    Hp,
    MaxHp,
    CurrentHp,
    Side,
    Note,
    /// A stat if it holds numbers, under this key.
    Other(String),
    Unnamed,
}

/// Headings as [`plain`] leaves them.
const HEADINGS: [(Column, &str); 8] = [
    (Column::Name, "name creaturename charactername monstername npcname"),
    (Column::FrenchName, "nom nomdupersonnage nomdelacreature nomdumonstre"),
    (Column::Kind, "creature monster monstre character personnage npc pnj"),
    (Column::Hp, "hp pv pdv hitpoints hitpoint pointsdevie pointdevie health"),
    (
        Column::MaxHp,
        "maxhp hpmax maximumhp maxhitpoints hitpointmaximum pvmax maxpv pvmaximum pointsdeviemax",
    ),
    (Column::CurrentHp, "currenthp hpcurrent currenthitpoints pvactuels pvactuel pvrestants"),
    (Column::Side, "side camp"),
    (Column::Note, "note notes description comment comments commentaire commentaires remarques"),
];

/// Only the letters and digits, less what follows in brackets: `P.V. (moyenne)` is `pv`.
fn plain(heading: &str) -> String {
    let letters = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
    let whole = letters(heading);
    let bare = heading.split(['(', '[']).next().unwrap_or_default();
    if known(&whole).is_some() { whole } else { letters(bare) }
}

fn known(plain: &str) -> Option<Column> {
    let found = HEADINGS.iter().find(|(_, words)| words.split(' ').any(|word| word == plain));
    found.map(|(column, _)| column.clone())
}

impl Column {
    fn of(heading: &str, ruleset: Ruleset) -> Self {
        let own = || {
            let names = [heading, &plain(heading)];
            let mut keys = names.iter().flat_map(|name| [("stat", name), ("pool", name)]);
            let key = keys.find_map(|(kind, name)| ruleset.canonical(kind, name));
            Self::Other(key.map_or_else(|| heading.to_lowercase(), str::to_owned))
        };
        if fold(heading).is_empty() || heading == "#" {
            return Self::Unnamed;
        }
        known(&plain(heading)).unwrap_or_else(own)
    }

    /// A game takes `Fire res` and `fire_res` for one stat.
    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Other(one), Self::Other(other)) => same_name(one, other),
            _ => self == other,
        }
    }

    fn is_name(&self) -> bool {
        matches!(self, Self::Name | Self::FrenchName | Self::Kind)
    }

    fn is_hp(&self) -> bool {
        matches!(self, Self::Hp | Self::MaxHp | Self::CurrentHp)
    }
}

pub struct Header {
    /// Each with its heading as it is written.
    pub columns: Vec<(Column, String)>,
}

impl Header {
    /// How many rows may come before it.
    pub const DEPTH: usize = 100;
    /// The likeness of a row that has all that is needed.
    pub const COMPLETE: u8 = 3;

    /// How much a row looks like the header: 2 for a name, and 1 for HP.
    pub fn likeness(cells: &[String], ruleset: Ruleset) -> u8 {
        let columns: Vec<_> = cells.iter().filter_map(|cell| known(&plain(cell))).collect();
        let has_name = columns.iter().any(Column::is_name);
        let has_hp = columns.iter().any(Column::is_hp) || has_name && !ruleset.base().needs_hp();
        2 * u8::from(has_name) + u8::from(has_hp)
    }

    /// Refuses a header in which two columns say the same thing.
    pub fn read(cells: &[String], ruleset: Ruleset) -> Result<Self, Message> {
        let columns = cells.iter().map(|cell| (Column::of(cell, ruleset), cell.clone()));
        let mut header = Self { columns: columns.collect() };
        header.settle_name();
        if header.place(&Column::MaxHp).is_none() {
            header.rename(&Column::Hp, Column::MaxHp);
        }
        header.rename(&Column::Hp, Column::CurrentHp);
        if header.place(&Column::MaxHp).is_none() {
            header.rename(&Column::CurrentHp, Column::MaxHp);
        }
        for column in
            [Column::Name, Column::FrenchName, Column::MaxHp, Column::CurrentHp, Column::Side]
        {
            header.expect_single(&column)?;
        }
        Ok(header)
    }

    fn settle_name(&mut self) {
        for stand_in in [Column::FrenchName, Column::Kind] {
            if self.place(&Column::Name).is_none() {
                self.rename(&stand_in, Column::Name);
            }
        }
        for (column, heading) in self.columns.iter_mut().filter(|(own, _)| *own == Column::Kind) {
            *column = Column::Other(heading.to_lowercase());
        }
    }

    fn rename(&mut self, from: &Column, to: Column) {
        let columns = self.columns.iter_mut().filter(|(column, _)| column == from);
        columns.for_each(|(column, _)| *column = to.clone());
    }

    pub fn place(&self, wanted: &Column) -> Option<usize> {
        self.columns.iter().position(|(column, _)| column == wanted)
    }

    pub fn expect_single(&self, wanted: &Column) -> Result<(), Message> {
        let mut headings = self.columns.iter().filter(|(column, _)| column.is_same(wanted));
        match (headings.next(), headings.next()) {
            (Some((_, one)), Some((_, other))) => {
                refuse!("import-error-two-columns", one = one, other = other)
            }
            _ => Ok(()),
        }
    }
}
