//! Rows of cells to creatures.

use std::collections::BTreeSet;

use super::Imported;
use super::cell::{HitPoints, Numeral, is_blank, whole};
use super::fifth::columns;
use super::header::{Column, Header};
use crate::command::{check_name, fold, refuse};
use crate::message::{Arg, Message, msg};
use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::kit::Template;
use crate::world::Side;

#[derive(Default)]
pub struct Worksheet {
    pub name: Option<String>,
    pub rows: Vec<Row>,
    /// The one that goes with its separator.
    pub decimal_mark: Option<char>,
}

pub struct Row {
    /// As a spreadsheet or an editor counts it.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| "-:".contains(c)))
    }
}

/// Takes the creatures of every sheet that has a header.
pub fn read(sheets: &[Worksheet], imported: &mut Imported) -> Result<(), Message> {
    let mut passed_over = Vec::new();
    let mut has_table = false;
    for sheet in sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
        match header_place(sheet, imported.ruleset) {
            Ok(top) => {
                has_table = true;
                let rows = &sheet.rows[top..];
                // A second table below the first has a header of its own.
                let is_more = |_: &Row, next: &Row| !is_header(next, imported.ruleset);
                for table in rows.chunk_by(is_more).collect::<Vec<_>>() {
                    Table::of(sheet, table, imported)?.read(imported);
                }
            }
            Err(cause) => passed_over.push((sheet, cause)),
        }
    }
    if !has_table {
        let first = passed_over.into_iter().next();
        return Err(first.map_or_else(|| msg!("import-error-empty"), |(_, cause)| cause));
    }
    for (sheet, cause) in passed_over {
        let name = sheet.name.clone().unwrap_or_default();
        imported.note(msg!("import-note-sheet", name = name, cause = cause));
    }
    Ok(())
}

fn is_header(row: &Row, ruleset: Ruleset) -> bool {
    Header::likeness(&row.cells, ruleset) == Header::COMPLETE
        && row.cells.iter().filter(|cell| Number::parse(cell).is_some()).count() * 2
            < row.cells.len()
}

fn header_place(sheet: &Worksheet, ruleset: Ruleset) -> Result<usize, Message> {
    const SHOWN: usize = 8;
    let top = || sheet.rows.iter().take(Header::DEPTH);
    top().position(|row| is_header(row, ruleset)).ok_or_else(|| {
        let likeness = |row: &Row| Header::likeness(&row.cells, ruleset);
        let best = top().rev().max_by_key(|row| (likeness(row), row.cells.len()));
        let cells = best.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
        let seen = cells.take(SHOWN).map(|cell| cell.chars().take(30).collect::<String>());
        msg!("import-error-header", has = best.map_or(0, likeness) as i64, seen = Arg::list(seen))
    })
}

/// The first column with no heading in which a named creature has something.
fn first_unheaded(header: &Header, rows: &[&Row]) -> Option<usize> {
    let name = header.place(&Column::Name)?;
    let is_unheaded =
        |place: &usize| header.columns.get(*place).is_none_or(|(_, heading)| heading.is_empty());
    let named = rows.iter().filter(|row| !row.cell(name).is_empty());
    named
        .filter_map(|row| {
            (0..row.cells.len()).filter(is_unheaded).find(|&place| !row.cell(place).is_empty())
        })
        .min()
}

struct Table<'a> {
    sheet: &'a Worksheet,
    header: Header,
    rows: Vec<&'a Row>,
    /// The place and key of each column that holds numbers.
    stats: Vec<(usize, String)>,
    /// The decimal marks that its numbers show.
    marks: BTreeSet<char>,
}

impl<'a> Table<'a> {
    /// The first row is the header.
    fn of(sheet: &'a Worksheet, rows: &'a [Row], imported: &mut Imported) -> Result<Self, Message> {
        let header = Header::read(&rows[0].cells, imported.ruleset)?;
        let rows: Vec<_> = rows[1..].iter().filter(|row| !row.is_empty()).collect();
        let mut stats = Vec::new();
        let mut unused = Vec::new();
        for (place, (column, heading)) in header.columns.iter().enumerate() {
            let Column::Other(key) = column else { continue };
            let cells = || rows.iter().map(|row| row.cell(place)).filter(|cell| !is_blank(cell));
            let numbers = cells().filter(|cell| Numeral::read(cell).is_some()).count();
            match cells().count() {
                0 => {}
                _ if columns::is_used(key, imported.ruleset) => header.expect_single(column)?,
                filled if numbers * 2 >= filled && check_name(key).is_ok() => {
                    header.expect_single(column)?;
                    stats.push((place, key.clone()));
                }
                _ => unused.push(heading),
            }
        }
        if !unused.is_empty() {
            imported.note(msg!("import-note-columns", columns = Arg::list(unused)));
        }
        // Outside a workbook, a row that is longer than its header is skipped, and says so.
        let is_told = |column| sheet.name.is_none() && column >= header.columns.len();
        if let Some(column) = first_unheaded(&header, &rows).filter(|&column| !is_told(column)) {
            imported.note(msg!("import-note-unheaded", column = column + 1));
        }
        if let Some(caution) = columns::caution(&stats, imported.ruleset) {
            imported.note(caution);
        }
        let cells = rows.iter().flat_map(|row| &row.cells);
        let marks = cells.filter_map(|cell| Numeral::mark_in(cell)).collect();
        Ok(Self { sheet, header, rows, stats, marks })
    }

    fn read(&self, imported: &mut Imported) {
        for row in &self.rows {
            let place = match &self.sheet.name {
                Some(name) => msg!("import-sheet-row", sheet = name, row = row.number),
                None => msg!("import-row", row = row.number),
            };
            let name = self.cell(row, &Column::Name);
            let mut creature = self.creature(row, imported.ruleset);
            if let Ok(creature) = &mut creature {
                for cause in self.add_stats(row, creature) {
                    imported.note(msg!(
                        "import-note-cell",
                        name = name,
                        place = place.clone(),
                        cause = cause
                    ));
                }
            }
            imported.take(name, place, creature);
        }
    }

    fn cell(&self, row: &'a Row, column: &Column) -> &'a str {
        self.header.place(column).map_or("", |place| row.cell(place))
    }

    /// A sheet may have both a description and comments.
    fn notes_of(&self, row: &Row) -> String {
        let cells = self.header.columns.iter().zip(&row.cells);
        let notes = cells.filter(|((column, _), cell)| *column == Column::Note && !cell.is_empty());
        notes.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn creature(&self, row: &Row, ruleset: Ruleset) -> Result<Template, Message> {
        let cell = |column| self.cell(row, &column);
        let name = cell(Column::Name);
        let spills = row.cells.iter().skip(self.header.columns.len()).any(|cell| !cell.is_empty());
        match fold(name).trim_end_matches(':') {
            "" => refuse!("import-why-no-name"),
            "total" | "totals" | "totaux" | "subtotal" | "soustotal" | "grandtotal" | "sum" => {
                refuse!("import-why-total")
            }
            // In a workbook, a cell cannot have been cut in two.
            _ if spills && self.sheet.name.is_none() => refuse!("import-why-spills"),
            _ => {}
        }
        let mut creature = Template {
            name: name.to_owned(),
            side: side(cell(Column::Side), ruleset)?,
            note: self.notes_of(row),
            ..Template::default()
        };
        if !is_blank(cell(Column::FrenchName)) {
            creature.names.insert("fr".into(), cell(Column::FrenchName).to_owned());
        }
        if ruleset.base().needs_hp() || !is_blank(cell(Column::MaxHp)) {
            let hp = HitPoints::read(cell(Column::MaxHp))?;
            let now = match cell(Column::CurrentHp) {
                now if is_blank(now) => hp.now,
                now => Some(whole(now).ok_or_else(|| msg!("import-why-bad-hp", cell = now))?),
            };
            creature.hp_now = now.filter(|&now| Some(now) != hp.max.constant());
            creature.hp = Some(hp.max);
            creature.hp_roll = hp.roll;
        }
        let columns = self.header.columns.iter().zip(&row.cells);
        let cells = columns.filter_map(|((column, _), cell)| match column {
            Column::Other(key) if !is_blank(cell) => Some((key.as_str(), cell.as_str())),
            _ => None,
        });
        Ok(Template { sheet: columns::sheet(cells, ruleset), ..creature })
    }

    /// Tells which cells it had to leave out.
    fn add_stats(&self, row: &Row, creature: &mut Template) -> Vec<Message> {
        let mut left_out = Vec::new();
        for (place, key) in self.stats.iter().filter(|(place, _)| !is_blank(row.cell(*place))) {
            let cell = row.cell(*place);
            let (_, column) = &self.header.columns[*place];
            match Numeral::read(cell).map(|numeral| self.value_of(numeral)) {
                Some(Some(value)) => drop(creature.stats.insert(key.clone(), value)),
                Some(None) => left_out.push(msg!("import-ambiguous", column = column, cell = cell)),
                None => left_out.push(msg!("import-no-number", column = column, cell = cell)),
            }
        }
        left_out
    }

    /// `None` if nothing in the file tells a decimal mark from one of thousands.
    fn value_of(&self, numeral: Numeral) -> Option<Number> {
        match (numeral, self.marks.first().filter(|_| self.marks.len() == 1)) {
            (Numeral::Sure(value), _) => Some(value),
            (Numeral::Either { mark, decimal, thousands }, Some(&shown)) => {
                Some(if mark == shown { decimal } else { thousands })
            }
            (Numeral::Either { mark, decimal, .. }, None) => {
                (self.sheet.decimal_mark == Some(mark)).then_some(decimal)
            }
        }
    }
}

/// Besides the game's own words for the sides.
const SIDES: [(Side, &str); 3] = [
    (
        Side::Party,
        "pc pcs pj pjs player players joueur joueurs hero heroes heros ally allies allie alliee ami",
    ),
    (Side::Foe, "foes enemy enemies ennemis adversaires monster monsters monstre monstres hostile"),
    (Side::Neutral, "neutrals neutres npc pnj"),
];

fn side(cell: &str, ruleset: Ruleset) -> Result<Side, Message> {
    if is_blank(cell) {
        return Ok(Side::default());
    }
    let folded = fold(cell);
    let other = SIDES.iter().find(|(_, words)| words.split(' ').any(|word| word == folded));
    let side = Side::from_word(&ruleset.spelling("side", cell)).or(other.map(|&(side, _)| side));
    side.ok_or_else(|| msg!("import-why-side", cell = cell))
}
