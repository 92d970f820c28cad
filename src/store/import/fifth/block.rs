//! A stat block as every source gives it, and the entry that it makes.

use super::super::cell::{HitPoints, dice};
use super::super::tidy;
use super::{defences, kind, prose};
use crate::command::refuse;
use crate::message::Message;
use crate::number::Number;
use crate::rules::Sheet;
use crate::rules::fifth::sheet::{self, Action};
use crate::rules::kit::Template;
use crate::world::Side;

pub const ABILITIES: [&str; 6] =
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

#[derive(Default)]
pub struct Block {
    pub name: String,
    pub side: Side,
    pub hp: String,
    pub hit_dice: String,
    pub hp_now: Option<i64>,
    /// Its size and type, such as `Small humanoid (goblinoid)`.
    pub kind: String,
    /// Speed, senses and languages.
    pub remarks: Vec<String>,
    /// Those that the source lacks are `None`.
    pub stats: Vec<(&'static str, Option<Number>)>,
    pub resistances: String,
    pub immunities: String,
    pub vulnerabilities: String,
    pub condition_immunities: String,
    /// The lines and figures that could not be read, for the report.
    pub unread: Vec<String>,
    pub bonus_actions: Vec<Action>,
    /// Its saves and skills, and its powers with their texts still to be read.
    pub sheet: sheet::Sheet,
}

impl Block {
    pub fn template(mut self) -> Result<Template, Message> {
        if self.name.is_empty() {
            refuse!("import-why-no-name");
        }
        let hp = HitPoints::read(&self.hp)?;
        let most = *hp.max.range().end();
        let stats = self.stats.iter().filter_map(|&(key, value)| Some((key, value?)));
        let stats = stats.chain(kind::size_and_type(&self.kind));
        let stats = stats.chain(kind::senses(&self.remarks.join("; ")));
        let stats = stats.map(|(key, value)| (key.to_owned(), value)).collect();
        self.add_defences();
        self.read_powers();
        let remarks = std::iter::once(&self.kind).chain(&self.remarks);
        let remarks = remarks.map(|remark| tidy(remark)).filter(|remark| !remark.is_empty());
        let mut entry = Template {
            note: remarks.collect::<Vec<_>>().join("; "),
            name: self.name,
            side: self.side,
            hp: Some(hp.max),
            hp_roll: dice(self.hit_dice.trim_matches(['(', ')', ' '])).or(hp.roll),
            hp_now: self.hp_now.or(hp.now).map(|now| now.max(0)).filter(|&now| now < most),
            stats,
            ..Template::default()
        };
        super::spellcasting::read(&mut entry, &mut self.sheet);
        Ok(Template { sheet: Some(Sheet::Fifth(Box::new(self.sheet))), ..entry })
    }

    pub fn add_defences(&mut self) {
        let sheet = &mut self.sheet;
        sheet.condition_immunities = defences::conditions(&self.condition_immunities);
        // The 2024 books list both kinds of immunity on one line.
        let (immunities, conditions) = defences::apart_from_conditions(&self.immunities);
        sheet.condition_immunities.extend(conditions);
        let lines = [
            ("Damage Resistances", &self.resistances, &mut sheet.resist),
            ("Damage Immunities", &immunities, &mut sheet.immune),
            ("Damage Vulnerabilities", &self.vulnerabilities, &mut sheet.vulnerable),
        ];
        for (name, line, list) in lines {
            let (defences, is_all) = defences::read(line);
            *list = defences;
            if !is_all {
                sheet.traits.push(Action {
                    name: name.into(),
                    text: tidy(line),
                    ..Action::default()
                });
            }
        }
    }

    /// Reads the text of every power.
    pub fn read_powers(&mut self) {
        let bonus_actions = self.bonus_actions.drain(..);
        self.sheet.actions.extend(bonus_actions.map(|action| Action { bonus: true, ..action }));
        prose::read_powers(&mut self.sheet, &self.name);
        self.sheet.texts_read = self.sheet.has_unread_texts();
    }
}
