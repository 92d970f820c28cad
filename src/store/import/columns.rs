//! What a table's columns are used for, which their cells decide as much as their headings.

use super::Imported;
use super::cell::{Numeral, is_blank, meter, stat_in};
use super::fifth::attack_columns;
use super::fifth::columns::is_used;
use super::header::{Column, Header};
use super::table::Row;
use crate::command::check_name;
use crate::message::{Arg, Message, msg};
use crate::rules::Ruleset;

/// Each column by its place and key.
#[derive(Default)]
pub struct Uses {
    pub stats: Vec<(usize, String)>,
    /// Those that may be written `1/4`, for one left of four.
    pub pools: Vec<(usize, String)>,
    /// Those that make a fifth-edition sheet.
    pub sheet: Vec<(usize, String)>,
}

impl Uses {
    pub fn of(header: &Header, rows: &[&Row], imported: &mut Imported) -> Result<Self, Message> {
        let ruleset = imported.ruleset;
        let cells_at =
            |place| rows.iter().map(move |row| row.cell(place)).filter(|cell| !is_blank(cell));
        let attack_cells = header.columns.iter().enumerate().filter_map(|(place, (column, _))| {
            let (_, field) = attack_columns::heading(column.key()?)?;
            Some(cells_at(place).map(move |cell| (field, cell)))
        });
        let has_attacks =
            ruleset == Ruleset::Fifth && attack_columns::are_attacks(attack_cells.flatten());
        let mut uses = Self::default();
        let mut unused = Vec::new();
        for (place, (column, heading)) in header.columns.iter().enumerate() {
            let cells: Vec<_> = cells_at(place).collect();
            if *column == Column::Displaced && !cells.is_empty() {
                imported.note_under(msg!("import-note-displaced"), heading);
            }
            let Some(key) = column.key().filter(|_| !cells.is_empty()) else { continue };
            let numbers = cells.iter().filter(|cell| stat_in(key, cell).is_some()).count();
            let list = if is_used(key, ruleset) && numbers < cells.len()
                || has_attacks && attack_columns::heading(key).is_some()
            {
                &mut uses.sheet
            } else if is_pool(key, &cells, ruleset) {
                &mut uses.pools
            } else if ruleset == Ruleset::Fifth && key == "initiative" && are_rolls(&cells) {
                imported.note_under(msg!("import-note-rolls"), heading);
                continue;
            } else if numbers * 2 >= cells.len() && check_name(key).is_ok() {
                &mut uses.stats
            } else {
                unused.push(heading);
                continue;
            };
            header.expect_single(column)?;
            list.push((place, key.to_owned()));
        }
        if !unused.is_empty() {
            imported.note(msg!("import-note-columns", columns = Arg::list(unused)));
        }
        // Such an initiative often includes Dexterity, which the rules would then count twice.
        let has = |stat| uses.stats.iter().any(|(_, key)| key == stat);
        let is_whole = header.place(&Column::InitiativeBonus).is_some();
        if ruleset == Ruleset::Fifth && has("initiative") && has("dex") && !is_whole {
            imported.note(msg!("import-note-initiative"));
        }
        Ok(uses)
    }
}

/// One of the game's pools, or the GM's own if a cell such as `2/3` can be nothing else.
fn is_pool(key: &str, cells: &[&str], ruleset: Ruleset) -> bool {
    let is_known = ruleset.canonical("pool", key).is_some();
    let is_range = ["range", "reach", "port"].iter().any(|start| key.starts_with(start));
    let may_be_own =
        ruleset.canonical("stat", key).is_none() && !is_range && check_name(key).is_ok();
    let mut meters = cells.iter().filter(|cell| meter(cell).is_some());
    meters.any(|cell| is_known || may_be_own && Numeral::read(cell).is_none())
}

/// Most are past any bonus, and none has a sign.
fn are_rolls(cells: &[&str]) -> bool {
    let high = cells.iter().filter(|cell| cell.parse::<u8>().is_ok_and(|value| value > 10));
    high.count() * 2 > cells.len() && !cells.iter().any(|cell| cell.starts_with('+'))
}
