//! Filling a [`Block`] with figures as stat blocks print them, in English or French.

use std::collections::BTreeMap;

use super::block::Block;
use super::prose;
use crate::command::fold;
use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::fifth::sheet::Action;
use crate::store::import::cell::Numeral;

/// The abilities as a game stores them, in the order of a stat block.
pub const SCORES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// The heading that a power is under.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Traits,
    Actions,
    BonusActions,
    Reactions,
    Legendary,
}

impl Block {
    /// The name may have a limit or a cost in brackets. The text is plain.
    pub fn add_power(&mut self, part: Part, name: &str, text: &str) -> &mut Action {
        let power = match part {
            Part::Traits => prose::feature(name, text),
            _ => prose::action(name, text),
        };
        let list = match part {
            Part::Traits => &mut self.sheet.traits,
            Part::Actions => &mut self.sheet.actions,
            Part::BonusActions => &mut self.bonus_actions,
            Part::Reactions => &mut self.sheet.reactions,
            Part::Legendary => &mut self.sheet.legendary,
        };
        list.push_mut(power)
    }

    /// From the words above the legendary actions, whose first figure is how many it has.
    pub fn set_legendary_uses(&mut self, introduction: &str) {
        let mut figures = introduction.split(|c: char| !c.is_ascii_digit());
        let first = figures.find(|digits| !digits.is_empty());
        let uses =
            first.and_then(|digits| digits.parse().ok()).filter(|uses| (1..10).contains(uses));
        self.sheet.legendary_uses = uses.or(self.sheet.legendary_uses);
    }

    pub fn set_stat(&mut self, key: &'static str, value: Option<Number>) {
        self.stats.push((key, value));
    }

    /// From the whole bonus, once the abilities are set: the rules add Dexterity themselves.
    pub fn set_initiative(&mut self, bonus: Option<Number>) {
        let beyond = bonus.map(|bonus| bonus - self.modifier("dex").into());
        self.set_stat("initiative", beyond);
    }

    /// A save that is only the ability's modifier is left to follow the score.
    pub fn set_save(&mut self, ability: &str, bonus: i32) {
        if i64::from(bonus) != self.modifier(ability) {
            self.sheet.saves.insert(ability.to_owned(), bonus);
        }
    }

    /// From `30 ft., fly 60 ft.` or `9 m`.
    pub fn set_speed(&mut self, line: &str) {
        self.set_stat("speed", feet(line));
        self.remarks.push(line.to_owned());
    }

    fn modifier(&self, ability: &str) -> i64 {
        let score = self.stats.iter().find_map(|&(key, score)| score.filter(|_| key == ability));
        score.map_or(0, modifier_of)
    }
}

pub fn modifier_of(score: Number) -> i64 {
    (score.floor() - 10).div_euclid(2)
}

/// `wis` for `Sag` or `Wisdom`.
pub fn ability_key(name: &str) -> Option<&'static str> {
    Ruleset::Fifth.canonical("stat", name).filter(|key| SCORES.contains(key))
}

/// The name that a game stores for a skill or an ability.
pub fn skill_key(name: &str) -> String {
    let known = match fold(name).as_str() {
        // The other French translations.
        "intuition" => Some("insight"),
        "tromperie" => Some("deception"),
        "acrobatie" => Some("acrobatics"),
        _ => Ruleset::Fifth.canonical("stat", name),
    };
    known.map_or_else(|| name.to_lowercase().replace(' ', "_"), str::to_owned)
}

/// From `Dex +4, Sleight of Hand +6`.
pub fn bonuses_in(line: &str) -> BTreeMap<String, i32> {
    let mut bonuses = BTreeMap::new();
    for item in line.split([',', ';']) {
        let Some(start) = item.find(|c: char| c.is_ascii_digit() || "+-−–".contains(c)) else {
            continue;
        };
        let name = item[..start].trim_matches([' ', ':']);
        let bonus = first_figure(&item[start..]).and_then(Number::whole);
        if let Some(Ok(bonus)) = bonus.filter(|_| !name.is_empty()).map(i32::try_from) {
            bonuses.insert(skill_key(name), bonus);
        }
    }
    bonuses
}

/// The number that a line starts with: `15 (hide), 17 with a shield`, `+ 3 (13)` or `1/4`.
pub fn first_figure(line: &str) -> Option<Number> {
    let line = line.trim().replace(['−', '–'], "-").replace("--", "-");
    let line = line.replace("+ ", "+").replace("- ", "-");
    let end = line.find(|c: char| !c.is_ascii_digit() && !"+-/.,½¼⅛".contains(c));
    let (figure, rest) = line.split_at(end.unwrap_or(line.len()));
    // `12 + the spell's level` has no one value.
    if rest.trim_start().starts_with('+') {
        return None;
    }
    match Numeral::read(figure.trim_end_matches(['.', ',']))? {
        Numeral::Sure(number) | Numeral::Either { decimal: number, .. } => Some(number),
    }
}

/// The walking speed. French books count 1.5 m for 5 feet.
fn feet(line: &str) -> Option<Number> {
    let line = line.to_lowercase();
    let line = line.trim_start_matches("walk").trim_start_matches([' ', ':']);
    let length = first_figure(line)?;
    let unit = line.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_metric = unit.starts_with('m');
    Some(if is_metric { Number::from_f64((length.to_f64() / 0.3).round()) } else { length })
}
