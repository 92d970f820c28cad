//! Rows of cells to creatures.

use std::collections::BTreeSet;

use super::cell::{HitPoints, Numeral, is_a_player, is_blank, is_error, meter, stat_in, whole};
use super::columns::Uses;
use super::fifth::columns;
use super::fifth::filling::modifier_of;
use super::header::{Column, Header};
use super::{Fault, Imported, Options, tidy};
use crate::command::{fold, refuse};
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
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| "-:".contains(c)))
    }
}

/// Takes the creatures of every sheet that has a header.
pub fn read(sheets: &[Worksheet], options: &Options, imported: &mut Imported) -> Result<(), Fault> {
    let mut passed_over = Vec::new();
    let mut has_table = false;
    for sheet in sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
        match header_place(sheet, options) {
            Ok(top) => {
                has_table = true;
                let rows = &sheet.rows[top..];
                // A second table below the first has a header of its own.
                let is_more = |_: &Row, next: &Row| !is_header(next, options);
                for table in rows.chunk_by(is_more).collect::<Vec<_>>() {
                    let header = Header::read(&table[0].cells, options).map_err(|cause| Fault {
                        cause: msg!("import-error-pick", cause = cause),
                        headings: headings(&table[0]),
                    })?;
                    Table::of(sheet, header, &table[1..], imported)?.read(imported);
                }
            }
            Err(cause) => passed_over.push((sheet, cause)),
        }
    }
    if !has_table {
        let first = passed_over.into_iter().next();
        let Some((_, Fault { cause, headings })) = first else {
            return Err(msg!("import-error-empty").into());
        };
        let cause =
            if headings.is_empty() { cause } else { msg!("import-error-pick", cause = cause) };
        return Err(Fault { cause, headings });
    }
    for (sheet, Fault { cause, .. }) in passed_over {
        let name = sheet.name.clone().unwrap_or_default();
        imported.note(msg!("import-note-sheet", name = name, cause = cause));
    }
    Ok(())
}

fn is_header(row: &Row, options: &Options) -> bool {
    Header::likeness(&row.cells, options) == Header::COMPLETE
        && row.cells.iter().filter(|cell| Number::parse(cell).is_some()).count() * 2
            < row.cells.len()
}

fn header_place(sheet: &Worksheet, options: &Options) -> Result<usize, Fault> {
    const SHOWN: usize = 8;
    let top = || sheet.rows.iter().take(Header::DEPTH);
    if let Some(place) = top().position(|row| is_header(row, options)) {
        return Ok(place);
    }
    // Text that is cut at its commas makes rows too, but none with a figure of its own.
    if !top().flat_map(|row| &row.cells).any(|cell| HitPoints::read(cell).is_ok())
        && top().all(|row| Header::likeness(&row.cells, options) == 0)
    {
        return Err(msg!("import-error-no-table").into());
    }
    let likeness = |row: &Row| Header::likeness(&row.cells, options);
    let best = top().rev().max_by_key(|row| (likeness(row), headings(row).len()));
    let headings = best.map(headings).unwrap_or_default();
    let seen = headings.iter().take(SHOWN).map(|cell| cell.chars().take(30).collect::<String>());
    let cause =
        msg!("import-error-header", has = best.map_or(0, likeness) as i64, seen = Arg::list(seen));
    Err(Fault { cause, headings: if headings.len() > 1 { headings } else { Vec::new() } })
}

fn headings(row: &Row) -> Vec<String> {
    row.cells.iter().filter(|cell| !cell.is_empty()).cloned().collect()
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

/// Why a cell was left out, and the cell.
type LeftOut<'a> = (Message, &'a str);

struct Table<'a> {
    sheet: &'a Worksheet,
    header: Header,
    rows: Vec<&'a Row>,
    uses: Uses,
    /// The decimal marks that its numbers show.
    marks: BTreeSet<char>,
}

impl<'a> Table<'a> {
    fn of(
        sheet: &'a Worksheet,
        header: Header,
        rows: &'a [Row],
        imported: &mut Imported,
    ) -> Result<Self, Message> {
        let rows: Vec<_> = rows.iter().filter(|row| !row.is_empty()).collect();
        let uses = Uses::of(&header, &rows, imported)?;
        // Outside a workbook, a row that is longer than its header is skipped, and says so.
        let is_told = |column| sheet.name.is_none() && column >= header.columns.len();
        if let Some(column) = first_unheaded(&header, &rows).filter(|&column| !is_told(column)) {
            imported.note(msg!("import-note-unheaded", column = column + 1));
        }
        let cells = rows.iter().flat_map(|row| &row.cells);
        let marks = cells.filter_map(|cell| Numeral::mark_in(cell)).collect();
        Ok(Self { sheet, header, rows, uses, marks })
    }

    fn read(&self, imported: &mut Imported) {
        for row in &self.rows {
            let place = match &self.sheet.name {
                Some(name) => msg!("import-sheet-row", sheet = name, row = row.number),
                None => msg!("import-row", row = row.number),
            };
            let name = self.cell(row, &Column::Name);
            let mut left_out = Vec::new();
            let creature = self.creature(row, imported.ruleset).and_then(|mut creature| {
                left_out = self.add_sheet(row, &mut creature)?;
                left_out.extend(self.add_stats(row, &mut creature));
                Ok(creature)
            });
            for (heading, cell) in left_out {
                imported.note_under(
                    heading,
                    msg!("import-cell", name = name, place = place.clone(), cell = cell),
                );
            }
            let has_side = !is_blank(self.cell(row, &Column::Side));
            if has_side && creature.as_ref().is_ok_and(|creature| creature.side == Side::Foe) {
                imported.stated_foes.insert(fold(name));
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
            _ if is_error(name) => refuse!("import-why-error"),
            "total" | "totals" | "totaux" | "subtotal" | "soustotal" | "grandtotal" | "sum" => {
                refuse!("import-why-total")
            }
            // In a workbook, a cell cannot have been cut in two.
            _ if spills && self.sheet.name.is_none() => refuse!("import-why-spills"),
            _ => {}
        }
        let mut creature = Template {
            name: name.to_owned(),
            side: match cell(Column::Side) {
                given if !is_blank(given) => side(given, ruleset)?,
                _ if self.header.lists_heroes || is_a_player(cell(Column::Player)) => Side::Party,
                _ => Side::default(),
            },
            note: self.notes_of(row),
            ..Template::default()
        };
        if !is_blank(cell(Column::FrenchName)) && !is_error(cell(Column::FrenchName)) {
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
        Ok(creature)
    }

    fn add_sheet(
        &self,
        row: &'a Row,
        creature: &mut Template,
    ) -> Result<Vec<LeftOut<'a>>, Message> {
        let cells = self.uses.sheet.iter().map(|(place, key)| (key.as_str(), row.cell(*place)));
        let cells: Vec<_> = cells.filter(|(_, cell)| !is_blank(cell)).collect();
        if cells.is_empty() {
            return Ok(Vec::new());
        }
        let (Template { sheet, stats, pools, note, .. }, unread) =
            columns::sheet(&creature.name, &cells)?;
        creature.sheet = sheet;
        creature.stats = stats;
        creature.pools = pools;
        creature.note = tidy(&format!("{} {note}", creature.note));
        let mut left_out: Vec<_> =
            unread.into_iter().map(|cell| (msg!("import-note-attack-cells"), cell)).collect();
        for (key, cell) in cells {
            if columns::has_unknown_condition(key, cell) {
                left_out.push((msg!("import-note-conditions"), cell));
            }
        }
        Ok(left_out)
    }

    fn add_stats(&self, row: &'a Row, creature: &mut Template) -> Vec<LeftOut<'a>> {
        let mut left_out = Vec::new();
        for own @ (place, key) in self.uses.stats.iter().chain(&self.uses.pools) {
            let cell = row.cell(*place);
            let (_, column) = &self.header.columns[*place];
            let value = stat_in(key, cell).map(|numeral| self.value_of(numeral));
            let is_pool = self.uses.pools.contains(own);
            let full = || whole(cell).filter(|&max| max >= 0).map(|max| (max, max));
            match (is_pool.then(|| meter(cell).or_else(full)), value) {
                _ if is_blank(cell) => {}
                (Some(Some((now, max))), _) => {
                    creature.pools.insert(key.clone(), max);
                    creature.pools_now.extend((now < max).then(|| (key.clone(), now)));
                }
                (None, Some(Some(value))) => drop(creature.stats.insert(key.clone(), value)),
                (None, Some(None)) => {
                    left_out.push((msg!("import-ambiguous", column = column), cell))
                }
                _ => left_out.push((msg!("import-no-number", column = column), cell)),
            }
        }
        // The rules add Dexterity themselves.
        let is_whole = self.header.place(&Column::InitiativeBonus).is_some();
        let dexterity = creature.stats.get("dex").copied().filter(|_| is_whole);
        if let Some((bonus, dexterity)) = creature.stats.get_mut("initiative").zip(dexterity) {
            *bonus = *bonus - modifier_of(dexterity).into();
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
    let folded = fold(cell);
    let other = SIDES.iter().find(|(_, words)| words.split(' ').any(|word| word == folded));
    let side = Side::from_word(&ruleset.spelling("side", cell)).or(other.map(|&(side, _)| side));
    side.ok_or_else(|| msg!("import-why-side", cell = cell))
}
