//! Filling a [`Block`] with figures as stat blocks print them, in English or French.

use std::collections::BTreeMap;

use super::block::Block;
use super::{defences, prose};
use crate::command::fold;
use crate::limits;
use crate::message::{Message, msg};
use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::fifth::sheet::Action;
use crate::rules::kit::Template;
use crate::store::import::Imported;
use crate::store::import::cell::{Numeral, is_blank};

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
    Lair,
}

impl Block {
    /// The name may have a limit or a cost in brackets. The text is plain.
    pub fn add_power(&mut self, part: Part, name: &str, text: &str) -> &mut Action {
        let list = match part {
            Part::Traits => &mut self.sheet.traits,
            Part::Actions => &mut self.sheet.actions,
            Part::BonusActions => &mut self.bonus_actions,
            Part::Reactions => &mut self.sheet.reactions,
            Part::Legendary => &mut self.sheet.legendary,
            Part::Lair => &mut self.sheet.lair,
        };
        list.push_mut(prose::feature(name, text))
    }

    /// From `can take 2 legendary actions` or `Legendary Action Uses: 2`, in either language.
    pub fn set_legendary_uses(&mut self, introduction: &str) {
        self.sheet.legendary_uses =
            self.sheet.legendary_uses.or(prose::legendary_uses(introduction));
    }

    /// A lair's actions mostly have no names: they are a list, below the words that say when.
    pub fn add_lair(&mut self, text: &str) {
        let lines = text.lines().map(|line| line.trim_start_matches(['-', '•', ' ']).trim());
        let is_lead = |line: &&str| {
            line.contains("nitiative")
                && line.contains("20")
                && !line.contains("DC ")
                && line.ends_with(':')
        };
        for (place, line) in lines.filter(|line| !line.is_empty() && !is_lead(line)).enumerate() {
            match line.split_once(". ").filter(|(name, _)| name.split(' ').count() < 5) {
                Some((name, rest)) => self.add_power(Part::Lair, name, rest),
                None if place == 0 && line.starts_with("On initiative count 20") => continue,
                None => {
                    self.add_power(Part::Lair, &format!("Lair {}", self.sheet.lair.len() + 1), line)
                }
            };
        }
    }

    /// For a creature that differs from another: only what it gives, which need not include HP.
    pub fn changes(mut self) -> Result<Template, Message> {
        if !self.hp.is_empty() {
            return self.template();
        }
        self.hp = "1".into();
        Ok(Template { hp: None, hp_now: None, ..self.template()? })
    }

    pub fn set_stat(&mut self, key: &'static str, value: Option<Number>) {
        self.stats.push((key, value));
    }

    /// The figure that a line starts with. A line that has none is reported.
    pub fn figure(&mut self, line: &str) -> Option<Number> {
        let figure = first_figure(line);
        self.unread.extend((figure.is_none() && !is_blank(line)).then(|| line.to_owned()));
        figure
    }

    pub fn set_figure(&mut self, key: &'static str, line: &str) {
        let figure = self.figure(line);
        self.set_stat(key, figure);
    }

    /// From `Dex +4, Sleight of Hand +6`.
    pub fn bonuses(&mut self, line: &str) -> BTreeMap<String, i32> {
        let mut bonuses = BTreeMap::new();
        for item in line.split([',', ';']).map(str::trim).filter(|item| !is_blank(item)) {
            match named_bonus(item) {
                Some((name, bonus)) => drop(bonuses.insert(name, bonus)),
                None => self.unread.push(item.to_owned()),
            }
        }
        bonuses
    }

    pub fn note_unread(&self, imported: &mut Imported) {
        for condition in defences::unknown_conditions(&self.condition_immunities) {
            let start: String = condition.chars().take(limits::NAME_CHARS).collect();
            imported.note_under(
                msg!("import-note-conditions"),
                msg!("import-quoted", name = &self.name, text = start),
            );
        }
        for line in &self.unread {
            let start: String = line.chars().take(limits::NAME_CHARS).collect();
            imported.note_under(
                msg!("import-note-unread"),
                msg!("import-quoted", name = &self.name, text = start),
            );
        }
    }

    /// `place` says where in the file it is.
    pub fn hand_to(self, imported: &mut Imported, place: Message) {
        self.note_unread(imported);
        imported.take(&self.name.clone(), place, self.template());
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

/// From `Stealth +6`.
fn named_bonus(item: &str) -> Option<(String, i32)> {
    let start = item.find(|c: char| c.is_ascii_digit() || "+-−–".contains(c))?;
    let name = Some(item[..start].trim_matches([' ', ':'])).filter(|name| !name.is_empty())?;
    Some((skill_key(name), first_figure(&item[start..])?.whole()?.try_into().ok()?))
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
