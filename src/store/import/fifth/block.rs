//! A stat block as every source gives it, and the entry that it makes.

use super::super::cell::{HitPoints, dice};
use super::super::tidy;
use super::{defences, multiattack, prose};
use crate::command::{fold, refuse};
use crate::message::Message;
use crate::number::Number;
use crate::rules::Sheet;
use crate::rules::fifth::CREATURE_TYPES;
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
    /// Its saves, skills and powers, each power as it reads alone.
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
        let stats = stats.chain(self.kinds().map(|kind| (kind, 1.into())));
        let stats =
            stats.chain(self.senses()).map(|(key, value)| (key.to_owned(), value)).collect();
        self.add_defences();
        self.link_powers();
        let casting = self.sheet.powers().filter(|power| power.name == "Spellcasting");
        let slots = casting.flat_map(|power| prose::spell_slots(&power.text));
        let remarks = std::iter::once(&self.kind).chain(&self.remarks);
        let remarks = remarks.map(|remark| tidy(remark)).filter(|remark| !remark.is_empty());
        Ok(Template {
            pools: slots.map(|(level, count)| (format!("slots_{level}"), count)).collect(),
            note: remarks.collect::<Vec<_>>().join("; "),
            name: self.name,
            side: self.side,
            hp: Some(hp.max),
            hp_roll: dice(self.hit_dice.trim_matches(['(', ')', ' '])).or(hp.roll),
            hp_now: self.hp_now.or(hp.now).map(|now| now.max(0)).filter(|&now| now < most),
            stats,
            sheet: Some(Sheet::Fifth(Box::new(self.sheet))),
            ..Template::default()
        })
    }

    /// Its type. A humanoid is marked only if it is of a size that a warlock can raise.
    fn kinds(&self) -> impl Iterator<Item = &'static str> {
        let kind = self.kind.to_lowercase();
        let has = move |word| kind.split([' ', ',']).any(|own| own.trim_end_matches('s') == word);
        let kinds = CREATURE_TYPES.into_iter();
        kinds.filter(move |&own| has(own) && (own != "humanoid" || has("small") || has("medium")))
    }

    /// The senses that bad light asks about, with their reach: `darkvision 60 ft.`
    fn senses(&self) -> Vec<(&'static str, Number)> {
        let remarks = self.remarks.join(" ").to_lowercase();
        let words: Vec<_> = remarks.split(|c: char| !c.is_alphanumeric()).collect();
        let mut senses = Vec::new();
        for sense in ["blindsight", "darkvision", "truesight"] {
            let mut mentions = words.windows(2).filter(|pair| pair[0] == sense);
            let feet = mentions.find_map(|pair| pair[1].parse::<u16>().ok());
            senses.extend(feet.map(|feet| (sense, i64::from(feet).into())));
        }
        senses
    }

    pub fn add_defences(&mut self) {
        let sheet = &mut self.sheet;
        let lines = [
            ("Damage Resistances", &self.resistances, &mut sheet.resist),
            ("Damage Immunities", &self.immunities, &mut sheet.immune),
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
        let conditions = self.condition_immunities.split([',', ';']).map(tidy);
        sheet.condition_immunities = conditions.filter(|name| !name.is_empty()).collect();
    }

    /// Works out what powers say of each other.
    fn link_powers(&mut self) {
        let sheet = &mut self.sheet;
        for list in
            [&mut sheet.actions, &mut sheet.reactions, &mut sheet.legendary, &mut sheet.traits]
        {
            list.retain(|power| !fold(&power.name).is_empty());
        }
        if sheet.traits.iter().any(|own| own.text.contains("weapon attacks are magical")) {
            let attacks = sheet.actions.iter_mut().filter(|action| action.hit.is_some());
            attacks.for_each(|attack| attack.magical = true);
        }
        // Their texts stay in sight, since they may offer other ways than the one that is played.
        let multiattacks = sheet.actions.extract_if(.., |own| own.name.starts_with("Multiattack"));
        let multiattacks: Vec<_> = multiattacks.collect();
        if let Some(first) = multiattacks.first() {
            sheet.multiattack = multiattack::read(&first.text, &sheet.actions);
        }
        sheet.traits.splice(..0, multiattacks);
        for power in
            sheet.legendary.iter_mut().filter(|own| own.hit.is_none() && own.save.is_none())
        {
            power.action = multiattack::named_in(&power.text, &sheet.actions);
        }
    }
}
