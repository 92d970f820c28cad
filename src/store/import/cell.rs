//! Numbers and HP as people write them in a cell.

use crate::command::{fold, refuse};
use crate::dice::Dice;
use crate::limits;
use crate::message::{Message, msg};
use crate::number::Number;

/// What people put where there is no value.
pub fn is_blank(cell: &str) -> bool {
    matches!(fold(cell).as_str(), "" | "n/a" | "na" | "none" | "null" | "?" | "aucun" | "aucune")
        || cell.trim() == "⏤"
}

/// What a spreadsheet shows where a formula has failed, in English or French.
pub fn is_error(cell: &str) -> bool {
    let code = cell.strip_prefix('#').filter(|code| !code.contains(char::is_lowercase));
    let is_code = code.is_some_and(|code| {
        code.ends_with(['!', '?']) || ["N/A", "N/D", "GETTING_DATA"].contains(&code)
    });
    is_code
        || cell
            .replace(' ', "")
            .strip_prefix("Err:")
            .is_some_and(|code| code.parse::<u16>().is_ok())
}

/// Whether what is under `player` makes a hero: a name or a yes, but not the GM.
pub fn is_a_player(cell: &str) -> bool {
    const OTHERS: &str = "no non n false faux dm gm mj npc pnj monster monstre enemy ennemi";
    let is_count = cell.parse::<f64>().is_ok_and(|count| count != 1.0);
    !is_blank(cell)
        && !is_error(cell)
        && !is_count
        && !OTHERS.split(' ').any(|word| word == fold(cell))
}

/// A stat's number. An AC or a speed may have others after it: `15, touch 12`.
pub fn stat_in(key: &str, cell: &str) -> Option<Numeral> {
    let has_others = ["ac", "ca", "speed", "vitesse"].contains(&key);
    let first = || cell.split([';', '(']).next()?.split(", ").next().filter(|_| has_others);
    Numeral::read(cell).or_else(|| Numeral::read(first()?.trim()))
}

/// `1/4`, as what is left of a pool and its maximum.
pub fn meter(cell: &str) -> Option<(i64, i64)> {
    let (now, max) = cell.split_once('/')?;
    whole(now).zip(whole(max)).filter(|&(now, max)| (0..=max).contains(&now))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numeral {
    Sure(Number),
    /// `1,200` or `1.200`, with its mark and its values if that is a decimal one and if it is not.
    Either {
        mark: char,
        decimal: Number,
        thousands: Number,
    },
}

impl Numeral {
    /// Reads `12`, `+3`, `1,5`, `1 200`, `1/4`, `15 (leather)` and `30 ft.`
    pub fn read(cell: &str) -> Option<Self> {
        let cell = cell.trim_start_matches('\'').replace(['−', '–', '—'], "-");
        let cell = cell.replace('½', "1/2").replace('¼', "1/4").replace('⅛', "1/8");
        let end = cell.find(|c: char| !c.is_ascii_digit() && !"+-.,/ '’".contains(c));
        let (digits, rest) = cell.split_at(end.unwrap_or(cell.len()));
        let is_unit = rest.chars().all(|c| c.is_alphabetic() || ". %".contains(c))
            && (digits.ends_with(' ') || ["m", "ft", "ft.", "%"].contains(&rest));
        if !(rest.is_empty() || rest.starts_with('(') || is_unit) {
            return None;
        }
        match digits.trim().split_once('/') {
            // Any other fraction is more likely a count out of a maximum.
            Some(("1", under @ ("2" | "4" | "8"))) => {
                Some(Self::Sure(Number::from_f64(1.0 / under.parse::<f64>().ok()?)))
            }
            Some(_) => None,
            None => Self::of_digits(digits.trim()),
        }
    }

    fn of_digits(text: &str) -> Option<Self> {
        const MARKS: [char; 5] = ['.', ',', ' ', '\'', '’'];
        let ungrouped = |text: &str| {
            let mut groups = text.trim_start_matches(['+', '-']).split(MARKS);
            let first = groups.next().filter(|first| (1..=3).contains(&first.len()))?;
            let is_grouped = !first.starts_with('0') && groups.all(|group| group.len() == 3);
            is_grouped.then(|| text.replace(MARKS, ""))
        };
        let as_decimal = Number::parse(text);
        let as_thousands = ungrouped(text).as_deref().and_then(Number::parse);
        let mark = text.chars().rfind(|c| ".,".contains(*c));
        match (as_decimal, as_thousands, mark) {
            (Some(decimal), Some(thousands), Some(mark)) => {
                Some(Self::Either { mark, decimal, thousands })
            }
            (Some(number), ..) | (_, Some(number), None) => Some(Self::Sure(number)),
            (None, thousands, mark) => {
                let (whole, decimals) = text.rsplit_once(mark?)?;
                match whole.contains(mark?) {
                    true => thousands.map(Self::Sure),
                    false => {
                        Number::parse(&format!("{}.{decimals}", ungrouped(whole)?)).map(Self::Sure)
                    }
                }
            }
        }
    }

    /// The decimal mark that a cell shows beyond doubt.
    pub fn mark_in(cell: &str) -> Option<char> {
        let is_plain = Number::parse(cell).is_some();
        let is_sure = is_plain && matches!(Self::read(cell), Some(Self::Sure(_)));
        cell.chars().find(|c| is_sure && ".,".contains(*c))
    }
}

#[derive(Debug, PartialEq)]
pub struct HitPoints {
    pub max: Dice,
    pub roll: Option<Dice>,
    pub now: Option<i64>,
}

impl HitPoints {
    /// Reads `7`, `2d6`, `7 (2d6)`, `2d6 (7)` and `24/32`.
    pub fn read(cell: &str) -> Result<Self, Message> {
        if is_blank(cell) {
            refuse!("import-why-no-hp");
        }
        let is_date = cell.split(['-', '/']).filter(|part| !part.is_empty()).count() >= 3
            && cell.starts_with(|c: char| c.is_ascii_digit())
            && !cell.contains(['d', 'D']);
        if is_date {
            refuse!("import-why-date", cell = cell);
        }
        let hp = Self::parts(cell).ok_or_else(|| msg!("import-why-bad-hp", cell = cell))?;
        match *hp.max.range().end() {
            ..1 => refuse!("import-why-zero-hp", cell = cell),
            most if hp.now.is_some_and(|now| now > most) => {
                refuse!("import-why-above-max", cell = cell)
            }
            _ => Ok(hp),
        }
    }

    fn parts(cell: &str) -> Option<Self> {
        let (value, aside) = cell.split_once('(').unwrap_or((cell, ""));
        let value = value.trim();
        let aside = aside.trim_end_matches(')').trim();
        let (max, roll, now) = match (value.split_once('/'), dice(value)) {
            (Some((now, max)), _) => (whole(max)?.into(), dice(aside), Some(whole(now)?)),
            (None, None) => (whole(value)?.into(), dice(aside), None),
            (None, Some(dice)) => match whole(aside) {
                Some(usual) => (usual.into(), Some(dice), None),
                None => (dice, None, None),
            },
        };
        Some(Self { now: now.filter(|&now| Some(now) != Dice::constant(&max)), max, roll })
    }
}

/// Notation with at least one die, so that the range `10-12` is not taken for a sum.
pub fn dice(text: &str) -> Option<Dice> {
    Dice::parse(text).ok().filter(|dice| dice.constant().is_none() && dice.check().is_ok())
}

/// A count, in which `1,200` can only be thousands.
pub fn whole(text: &str) -> Option<i64> {
    let number = match Numeral::read(text.trim())? {
        Numeral::Sure(number) => number,
        // `12,000` could still be either.
        Numeral::Either { decimal, thousands, .. } => {
            decimal.whole().is_none().then_some(thousands)?
        }
    };
    number.whole().filter(|whole| whole.abs() <= limits::NUMBER)
}
