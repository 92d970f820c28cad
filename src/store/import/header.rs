//! What each column of a spreadsheet holds, from its heading in English or French.

use super::Options;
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
    /// Who plays it, which makes it a hero. It stands for the name if there is no other.
    Player,
    Hp,
    MaxHp,
    CurrentHp,
    Side,
    Note,
    /// In fifth edition, the whole bonus, with Dexterity.
    InitiativeBonus,
    /// Another column gives what it would.
    Displaced,
    /// A stat if it holds numbers, under this key.
    Other(String),
    Unnamed,
}

/// Headings as [`plain`] leaves them.
const HEADINGS: [(Column, &str); 10] = [
    (Column::Name, "name creaturename charactername monstername npcname"),
    (Column::FrenchName, "nom nomdupersonnage nomdelacreature nomdumonstre"),
    (
        Column::Kind,
        "creature creatures monster monsters monstre monstres character characters personnage personnages npc pnj",
    ),
    (Column::Player, "player players playername joueur joueurs joueuse nomdujoueur"),
    (
        Column::InitiativeBonus,
        "init initmod initbonus initmodifier initiativemod initiativebonus initiativemodifier bonusinit bonusinitiative bonusdinitiative modinit modinitiative moddinitiative modificateurdinitiative",
    ),
    (Column::Hp, "hp pv pdv hitpoints hitpoint pointsdevie pointdevie health"),
    (
        Column::MaxHp,
        "maxhp hpmax maximumhp maxhitpoints hitpointmaximum pvmax maxpv pvmaximum pointsdeviemax maxhealth healthmax maximumhealth hitpointsmax maximumhitpoints",
    ),
    (
        Column::CurrentHp,
        "currenthp hpcurrent currenthitpoints pvactuels pvactuel pvrestants currenthealth healthcurrent hitpointscurrent curhp",
    ),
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

/// Whether a heading, with the one that is merged above it, is one of those that are known.
pub fn is_known(heading: &str) -> bool {
    known(&plain(heading)).is_some()
}

/// What a heading says, unless the GM has picked it, or another in its place.
fn picked_or_known(heading: &str, options: &Options) -> Option<Column> {
    let is_picked =
        |pick: &Option<String>| pick.as_ref().is_some_and(|pick| same_name(pick, heading));
    let column = known(&plain(heading));
    let picked_hp = options.hp_column.as_deref().map(|pick| known(&plain(pick)));
    match column {
        _ if is_picked(&options.name_column) => Some(Column::Name),
        _ if is_picked(&options.hp_column) => Some(Column::MaxHp),
        Some(Column::Name | Column::FrenchName) if options.name_column.is_some() => {
            Some(Column::Displaced)
        }
        Some(Column::Hp) if picked_hp == Some(Some(Column::MaxHp)) => column,
        Some(Column::Hp | Column::MaxHp) if picked_hp.is_some() => Some(Column::Displaced),
        _ => column,
    }
}

impl Column {
    /// The name of the stat that it would be.
    pub fn key(&self) -> Option<&str> {
        match self {
            Self::Other(key) => Some(key),
            Self::InitiativeBonus => Some("initiative"),
            _ => None,
        }
    }

    fn of(heading: &str, options: &Options) -> Self {
        let ruleset = options.ruleset.unwrap_or_default();
        let own = || {
            let names = [heading, &plain(heading)];
            let mut keys = names.iter().flat_map(|name| [("stat", name), ("pool", name)]);
            let key = keys.find_map(|(kind, name)| ruleset.canonical(kind, name));
            Self::Other(key.map_or_else(|| heading.to_lowercase(), str::to_owned))
        };
        if fold(heading).is_empty() || heading == "#" {
            return Self::Unnamed;
        }
        let applies = |column: &Self| *column != Self::InitiativeBonus || ruleset == Ruleset::Fifth;
        picked_or_known(heading, options).filter(applies).unwrap_or_else(own)
    }

    /// A game takes `Fire res` and `fire_res` for one stat.
    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Other(one), Self::Other(other)) => same_name(one, other),
            _ => self == other,
        }
    }

    fn is_name(&self) -> bool {
        matches!(self, Self::Name | Self::FrenchName | Self::Kind | Self::Player)
    }

    fn is_hp(&self) -> bool {
        matches!(self, Self::Hp | Self::MaxHp | Self::CurrentHp)
    }
}

pub struct Header {
    /// Each with its heading as it is written.
    pub columns: Vec<(Column, String)>,
    /// Whether the names are under `Players`.
    pub lists_heroes: bool,
}

impl Header {
    /// How many rows may come before it.
    pub const DEPTH: usize = 100;
    /// The likeness of a row that has all that is needed.
    pub const COMPLETE: u8 = 3;

    /// How much a row looks like the header: 2 for a name, and 1 for HP.
    pub fn likeness(cells: &[String], options: &Options) -> u8 {
        let ruleset = options.ruleset.unwrap_or_default();
        let columns: Vec<_> =
            cells.iter().filter_map(|cell| picked_or_known(cell, options)).collect();
        let has_name = columns.iter().any(Column::is_name);
        let has_hp = columns.iter().any(Column::is_hp) || has_name && !ruleset.base().needs_hp();
        2 * u8::from(has_name) + u8::from(has_hp)
    }

    /// Refuses a header in which two columns say the same thing.
    pub fn read(cells: &[String], options: &Options) -> Result<Self, Message> {
        let columns = cells.iter().map(|cell| (Column::of(cell, options), cell.clone()));
        let mut header = Self { columns: columns.collect(), lists_heroes: false };
        for pick in options.name_column.iter().chain(&options.hp_column) {
            if !cells.iter().any(|cell| same_name(cell, pick)) {
                refuse!("import-error-no-column", column = pick);
            }
        }
        header.settle_name();
        header.settle_initiative();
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
        if self.place(&Column::Name).is_none() {
            self.rename(&Column::Player, Column::Name);
            self.lists_heroes = true;
        }
        for (column, heading) in self.columns.iter_mut().filter(|(own, _)| *own == Column::Kind) {
            *column = Column::Other(heading.to_lowercase());
        }
    }

    /// Beside a bonus, `Initiative` or `Init` is a roll.
    fn settle_initiative(&mut self) {
        let is_bare =
            |heading: &str| ["init", "initiative"].contains(&&*fold(heading).replace('.', ""));
        if self
            .columns
            .iter()
            .any(|(own, heading)| *own == Column::InitiativeBonus && !is_bare(heading))
        {
            let rolls = self.columns.iter_mut().filter(|(_, heading)| is_bare(heading));
            rolls.for_each(|(column, _)| *column = Column::Displaced);
        } else if self.place(&Column::InitiativeBonus).is_some() {
            self.rename(&Column::Other("initiative".into()), Column::Displaced);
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
