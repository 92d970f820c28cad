//! The top of a printed stat block: its labelled lines and its abilities.

use std::collections::BTreeMap;

use super::lines::{Label, Line};
use super::powers::opening;
use crate::command::fold;
use crate::number::Number;
use crate::store::import::cell::is_blank;
use crate::store::import::fifth::block::Block;
use crate::store::import::fifth::filling::{ability_key, first_figure};

#[derive(Default)]
pub struct Head {
    values: BTreeMap<Label, String>,
    /// The label that a line with none goes on from.
    last: Option<Label>,
    table: Vec<Cell>,
    /// The lines that say none of this.
    pub others: Vec<String>,
    /// How many lines it takes.
    pub length: usize,
}

/// A word of the table of abilities.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Ability(&'static str),
    Score(i32),
    /// A modifier or a save.
    Signed(i32),
}

/// Each label of a line with its value: `AC 14 Initiative +3 (13)` has two.
pub fn labelled(text: &str) -> Vec<(Label, &str)> {
    const LONGEST: usize = 400;
    let mut found = Vec::new();
    let mut next = Label::starting(text);
    while let Some((label, rest)) = next {
        let near = &rest[..rest.floor_char_boundary(LONGEST)];
        let mut starts = near.match_indices(' ').map(|(at, _)| at);
        let further = starts.find_map(|at| {
            let (label, value) = Label::starting(&rest[at..])?;
            let is_set_apart =
                rest[..at].ends_with(['·', '•', '|']) || rest[at..].starts_with(" |");
            let is_figure = label.takes_figure() && first_figure(value).is_some();
            (is_set_apart || is_figure).then_some((at, (label, value)))
        });
        let end = further.map_or(rest.len(), |(at, _)| at);
        found.push((label, rest[..end].trim_matches([' ', '·', '•', '|'])));
        next = further.map(|(_, next)| next).filter(|_| found.len() < 16);
    }
    found
}

/// Up to its Challenge, a head may have lines of its own that look like powers.
fn sure_length(lines: &[Line]) -> usize {
    const LONGEST: usize = 60;
    let is_rating = |line: &Line| {
        labelled(&line.text)
            .iter()
            .any(|&(label, value)| label == Label::Challenge && first_figure(value).is_some())
    };
    let mut top = lines.iter().take(LONGEST).take_while(|line| line.section().is_none());
    top.position(is_rating).unwrap_or(0)
}

/// `Speed Burst. It runs.` does, but `Languages Common.` and `**STR** 10` do not.
fn starts_power(line: &Line) -> bool {
    let Some((name, text)) = opening(line, true) else { return false };
    let is_labelled =
        Label::of(name).is_some() || text.is_empty() && Label::starting(name).is_some();
    !is_labelled && cells(&line.text).is_none()
}

impl Head {
    /// It ends at the first heading of powers, or at the first power.
    pub fn read(lines: &[Line]) -> Self {
        const MOST_OTHERS: usize = 6;
        let mut head = Self::default();
        let sure_length = sure_length(lines);
        for line in lines {
            let awaits_value = head.last.is_some_and(|last| head.value(last).is_empty());
            let may_end = head.length >= sure_length;
            if line.section().is_some() || may_end && starts_power(line) && !head.goes_on(line) {
                break;
            }
            if !head.add(line, awaits_value) {
                let is_whole = head.values.contains_key(&Label::Challenge) && !awaits_value;
                if may_end && (is_whole || head.others.len() == MOST_OTHERS) {
                    break;
                }
                head.others.extend(line.heading.is_none().then(|| line.text.clone()));
            }
            head.length += 1;
        }
        head
    }

    /// Tells whether the line is one of its own.
    fn add(&mut self, line: &Line, awaits_value: bool) -> bool {
        let labelled = labelled(&line.text);
        let goes_on = labelled.is_empty() && line.heading.is_none() && self.goes_on(line);
        let starts_table =
            |cells: &Vec<Cell>| cells.iter().any(|cell| matches!(cell, Cell::Ability(_)));
        let is_in_table = self.last.is_none() && !self.table.is_empty();
        let cells = cells(&line.text).filter(|cells| {
            // `Dex +4, Con +2` may be the value of a label on the line above.
            let is_value =
                goes_on && (awaits_value || self.last == Some(Label::Saves)) && !cells.is_empty();
            !is_value && (cells.is_empty() || starts_table(cells) || is_in_table)
        });
        if let Some(cells) = cells {
            self.table.extend(cells);
            self.last = None;
        } else if let Some(last) = self.last.filter(|_| goes_on) {
            let value = self.values.entry(last).or_default();
            *value = super::powers::joined(value, &line.text);
        } else if labelled.is_empty() {
            return false;
        }
        for (label, value) in labelled {
            let is_new = !self.values.contains_key(&label);
            self.values.entry(label).or_insert_with(|| value.to_owned());
            self.last = is_new.then_some(label);
        }
        true
    }

    /// Whether a line is the rest of the last value, cut by the edge of a column.
    fn goes_on(&self, line: &Line) -> bool {
        let Some(value) = self.last.map(|last| self.value(last)) else { return false };
        let is_open = value.is_empty()
            || value.ends_with([',', ';', '-'])
            || value.matches('(').count() > value.matches(')').count()
            || ["Passive", "Nonmagical", " and", " from", " of", " by", " et"]
                .iter()
                .any(|end| value.ends_with(end));
        let is_list = matches!(
            self.last,
            Some(Label::Resistances | Label::Immunities | Label::Senses | Label::Languages)
        );
        line.bold.is_none()
            && (is_open
                || !line.follows_gap
                    && (!line.text.starts_with(char::is_uppercase)
                        || is_list && !line.text.contains(". ")))
    }

    fn value(&self, label: Label) -> &str {
        self.values.get(&label).map_or("", String::as_str)
    }

    pub fn fill(&self, block: &mut Block) {
        let value = |label| {
            Some(self.value(label))
                .filter(|own| !is_blank(own.trim_end_matches('.')))
                .unwrap_or_default()
                .to_owned()
        };
        if block.kind.is_empty() {
            block.kind = format!("{} {}", value(Label::Size), value(Label::Kind));
        }
        // What follows the hit dice, such as `; bloodied 9`, is no part of them.
        let hp = value(Label::HitPoints);
        block.hp = hp.split_inclusive(')').next().unwrap_or_default().replace(['−', '–'], "-");
        block.resistances = value(Label::Resistances);
        block.immunities = value(Label::Immunities);
        block.vulnerabilities = value(Label::Vulnerabilities);
        block.condition_immunities = value(Label::ConditionImmunities);
        block.sheet.saves = block.bonuses(&value(Label::Saves));
        block.sheet.skills = block.bonuses(&value(Label::Skills));
        self.fill_abilities(block);
        block.set_figure("ac", &value(Label::Armour));
        block.set_figure("cr", &value(Label::Challenge));
        let initiative = block.figure(&value(Label::Initiative));
        block.set_initiative(initiative);
        block.set_speed(&value(Label::Speed));
        block.remarks.extend([Label::Senses, Label::Languages, Label::Gear].map(value));
    }

    /// The table is runs of names, each followed by as many scores, with or without modifiers and
    /// saves. A run whose figures do not come out even is left out.
    fn fill_abilities(&self, block: &mut Block) {
        let is_name = |cell: &Cell| matches!(cell, Cell::Ability(_));
        for run in self.table.chunk_by(|one, next| is_name(one) || !is_name(next)) {
            let (names, figures) =
                run.split_at(run.iter().take_while(|cell| is_name(cell)).count());
            let each = figures.len() / names.len().max(1);
            if !(1..=3).contains(&each) || each * names.len() != figures.len() {
                continue;
            }
            let is_by_rows =
                figures[..names.len()].iter().all(|cell| matches!(cell, Cell::Score(_)));
            for (place, name) in names.iter().enumerate() {
                let figure = |row| {
                    figures[if is_by_rows { row * names.len() + place } else { place * each + row }]
                };
                let (Cell::Ability(ability), Cell::Score(score @ 1..=50)) = (*name, figure(0))
                else {
                    continue;
                };
                block.set_stat(ability, Some(Number::from(i64::from(score))));
                if let Some(Cell::Signed(save) | Cell::Score(save)) = (each == 3).then(|| figure(2))
                {
                    block.set_save(ability, save);
                }
            }
        }
    }
}

/// `None` if the line is not one of a table of abilities.
fn cells(text: &str) -> Option<Vec<Cell>> {
    const HEADINGS: &str = "mod modifier modificateur save js sauv ability stat stats score value valeur caracteristique";
    // A PDF's small capitals come apart from their initial.
    let mut text = text.to_lowercase().replace(['−', '–', '—'], "-").replace("--", "-");
    for (apart, whole) in [
        ("s tr", "str"),
        ("d ex", "dex"),
        ("c on", "con"),
        ("i nt", "int"),
        ("w is", "wis"),
        ("c ha", "cha"),
    ] {
        text = text.replace(apart, whole);
    }
    let text = text.replace("+ ", "+").replace('+', " +").replace('-', " -");
    let mut cells = Vec::new();
    for word in
        text.split(|c: char| " |():,./·".contains(c)).filter(|word| !["", "-"].contains(word))
    {
        // `Str10` has lost its space.
        let (letters, digits) =
            word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()));
        if let Some(ability) = ability_key(letters) {
            cells.extend(
                (cells.last() != Some(&Cell::Ability(ability))).then_some(Cell::Ability(ability)),
            );
        } else if !letters.is_empty() && !HEADINGS.split(' ').any(|own| own == fold(letters)) {
            return None;
        }
        if !digits.is_empty() {
            let figure = digits.parse().ok()?;
            let is_signed = digits.starts_with(['+', '-']) || figure == 0;
            cells.push(if is_signed { Cell::Signed(figure) } else { Cell::Score(figure) });
        }
    }
    Some(cells)
}
