//! Attacks that a spreadsheet gives in columns: `Attack`, `To hit`, `Damage` and `Damage type`,
//! with a number after each heading if there are several.

use std::collections::BTreeMap;

use super::block::Block;
use super::filling::{Part, first_figure};
use crate::command::fold;
use crate::dice::Dice;
use crate::rules::Ruleset;
use crate::rules::fifth::sheet::Damage;
use crate::store::import::cell::dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    /// Its name, its bonus, or all of it: `Bite +4 (1d6+2 piercing)`.
    Attack,
    Bonus,
    Damage,
    DamageType,
    /// How many times it attacks in a turn.
    Times,
}

/// As `fold` leaves them, less what is no letter.
const HEADINGS: [(Field, &str); 5] = [
    (Field::Attack, "attack attacks atk attackname weapon weapons attaque attaques arme armes"),
    (
        Field::Bonus,
        "tohit hit hitbonus tohitbonus attacktohit attackbonus atkbonus attackmod atkmod attackmodifier toucher pourtoucher bonusdattaque bonusattaque bonusautoucher",
    ),
    (Field::Damage, "damage dmg damagedice damageroll attackdamage degats degat"),
    (Field::DamageType, "damagetype dmgtype attackdamagetype typededegats typedegats"),
    (Field::Times, "multiattack numattacks numberofattacks attacksperround nombredattaques"),
];

/// Which attack a column is of, and what it gives.
pub fn heading(key: &str) -> Option<(u8, Field)> {
    let key = fold(key);
    let letters: String = key.chars().filter(|c| c.is_alphabetic()).collect();
    let digits: String = key.chars().filter(char::is_ascii_digit).collect();
    let (field, _) = HEADINGS.iter().find(|(_, all)| all.split(' ').any(|own| own == letters))?;
    Some((digits.parse().unwrap_or(1), *field))
}

/// Whether such columns hold attacks. Bare numbers under `Damage` alone may be the damage taken.
pub fn are_attacks<'a>(cells: impl Iterator<Item = (Field, &'a str)>) -> bool {
    let mut has_bonus = false;
    let mut has_damage = false;
    for (field, cell) in cells {
        if matches!(field, Field::Attack | Field::Damage)
            && words(cell).any(|word| dice(word).is_some())
        {
            return true;
        }
        has_bonus |= matches!(field, Field::Bonus | Field::Attack);
        has_damage |= field == Field::Damage;
    }
    has_bonus && has_damage
}

/// Gives the cells that it could not read, whose attacks are left as text.
pub fn add<'a>(cells: &[(&str, &'a str)], block: &mut Block) -> Vec<&'a str> {
    let mut attacks = BTreeMap::<u8, BTreeMap<Field, &str>>::new();
    for &(key, cell) in cells {
        if let Some((number, field)) = heading(key) {
            attacks.entry(number).or_default().insert(field, cell);
        }
    }
    let mut unread = Vec::new();
    for (number, mut fields) in attacks {
        // A bare figure is the bonus, or beside one, how many attacks it makes.
        if let Some(figure) =
            fields.get(&Field::Attack).copied().filter(|own| signed(own).is_some())
        {
            let field =
                if fields.contains_key(&Field::Bonus) { Field::Times } else { Field::Bonus };
            fields.remove(&Field::Attack);
            fields.entry(field).or_insert(figure);
        }
        let name = if number == 1 { "Attack".to_owned() } else { format!("Attack {number}") };
        match fields.get(&Field::Attack).filter(|own| own.contains(|c: char| c.is_ascii_digit())) {
            Some(whole) => {
                unread.extend(whole.split(';').filter(|own| !add_whole(own, &name, block)))
            }
            None => unread.extend(add_from_fields(&fields, &name, block)),
        }
    }
    unread
}

fn add_from_fields<'a>(
    fields: &BTreeMap<Field, &'a str>,
    name: &str,
    block: &mut Block,
) -> Vec<&'a str> {
    let cell = |field| fields.get(&field).copied().unwrap_or_default();
    let name = fields.get(&Field::Attack).copied().unwrap_or(name);
    let hit = signed(cell(Field::Bonus));
    let damage = damage(cell(Field::Damage), cell(Field::DamageType));
    let times = signed(cell(Field::Times)).and_then(|times| u8::try_from(times).ok());
    // Damage with no roll to hit would always land.
    let is_played = hit.is_some() && damage.is_some();
    let text = if is_played {
        String::new()
    } else {
        [Field::Bonus, Field::Damage, Field::DamageType].map(cell).join(" ")
    };
    let attack = block.add_power(Part::Actions, name, &text);
    attack.hit = hit;
    attack.damage = damage.filter(|_| is_played).unwrap_or_default();
    let name = attack.name.clone();
    block
        .sheet
        .multiattack
        .extend(times.filter(|&times| times > 1 && is_played).map(|times| (name, times)));
    let left = [
        (Field::Bonus, hit.is_none()),
        (Field::Damage, !is_played),
        (Field::Times, times.is_none()),
    ];
    left.into_iter()
        .filter(|&(_, is_left)| is_left)
        .filter_map(|(field, _)| fields.get(&field).copied())
        .collect()
}

/// `Bite +4 (1d6+2 piercing)` or `Bite: +4 to hit, 1d6+2`. Tells whether it was read.
fn add_whole(cell: &str, otherwise: &str, block: &mut Block) -> bool {
    let start = cell.find(|c: char| c.is_ascii_digit() || c == '+').unwrap_or(cell.len());
    let start = cell[..start].strip_suffix('-').map_or(start, str::len);
    let (name, rest) = cell.split_at(start);
    let name = name.split(['.', ':']).next().unwrap_or(name).trim_matches([' ', '(', ',']);
    let end = rest.find([' ', ',', '(', '/', ')']).unwrap_or(rest.len());
    let hit = signed(&rest[..end]).filter(|_| rest.starts_with(['+', '-']));
    let rest = rest[end..].trim().trim_start_matches("to hit").trim_matches([' ', ',', '/']);
    let figures = hit.zip(damage(rest, ""));
    let text = if figures.is_some() { "" } else { cell.trim() };
    let attack =
        block.add_power(Part::Actions, if name.is_empty() { otherwise } else { name }, text);
    let Some((hit, damage)) = figures else {
        // A stat block's own wording is read with the rest of the prose.
        return cell.contains("Attack") && cell.contains(':');
    };
    attack.hit = Some(hit);
    attack.damage = damage;
    true
}

fn signed(cell: &str) -> Option<i32> {
    let cell = cell.trim_start_matches('\'').trim_end_matches("to hit").trim();
    let is_figure = !cell.contains(|c: char| c.is_alphabetic() || c == '/' || c == ',');
    first_figure(cell).filter(|_| is_figure)?.whole()?.try_into().ok()
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([' ', '(', ')', ',']).filter(|word| !word.is_empty())
}

/// `5 (1d6 + 2) slashing plus 1d4 fire`. `None` if it has any other word.
fn damage(cell: &str, kind: &str) -> Option<Vec<Damage>> {
    const FILLERS: [&str; 8] = ["damage", "degats", "de", "plus", "and", "et", "dmg", ""];
    let mut parts = Vec::new();
    let mut figures = String::new();
    let spaced =
        cell.replace('(', " ( ").replace([')', ',', '.'], " ").replace("d'", "").replace("d’", "");
    for word in spaced.split(' ') {
        if let Some(kind) = Ruleset::Fifth.canonical("damage", word) {
            parts.push(Damage(amount(&std::mem::take(&mut figures))?, kind.to_owned()));
        } else if word == "plus" && !figures.is_empty() {
            figures.push('+');
        } else if word == "-" || !FILLERS.contains(&&*fold(word)) {
            figures.extend([" ", word]);
        }
    }
    if !figures.is_empty() {
        parts.push(Damage(amount(&figures)?, Ruleset::Fifth.spelling("damage", kind)));
    }
    (!parts.is_empty()).then_some(parts)
}

/// The dice, whether they come before or after their average.
fn amount(figures: &str) -> Option<Dice> {
    let figures = figures.trim_matches([' ', '+', '(']);
    let forms: Vec<_> = figures.split('(').map(str::trim).collect();
    let flat = |form: &&str| form.parse::<u16>().ok().map(|flat| Dice::from(i64::from(flat)));
    let rolled: Vec<_> = forms.iter().filter(|form| flat(form).is_none()).collect();
    match rolled[..] {
        [] => forms.first().and_then(flat),
        [only] => dice(only),
        _ => None,
    }
}
