//! Reading the spells of a stat block: lists by slot or by day, and powers that cast one.

mod names;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::number::Number;
use crate::rules::fifth::effects::{Effect, PowerSpell};
use crate::rules::fifth::sheet::{Action, Limit, Sheet};
use crate::rules::fifth::{Innate, proficiency_at};
use crate::rules::kit::Template;
use crate::store::import::fifth::filling::{ability_key, modifier_of};
use names::{Mention, listed, named_first};

/// What starts one line of a list. Its groups are named after what they tell.
const HEADING: &str = r"(?xi)
    (?: (?<cantrips> cantrips? | sorts\ mineurs | tours\ de\ magie ) \s* (?: \( [^()]* \) )?
      | at[\ -]will | [àÀ]\ volonté | constant
      | (?<uses> \d+ ) \s* / \s*
        (?<period> day | jour | (?: short\ | long\ )? rest | repos (?: \ court | \ long )? )
        (?: \ each | \ chacune? )?
    ) \s* :
    | (?: \d (?: st | nd | rd | th ) \s* [-–] \s* )?
      (?: (?<level> \d ) \s* (?: st | nd | rd | th | er | re | e | ème ) [\ -] (?: level | niveau )
        | niveau\ (?<niveau> \d )
      ) \s*
      \( (?: (?<slots> \d+ ) [^()]* (?: slot | emplacement ) [^()]* \) \s* :? | [^()]* \) \s* : )";
const DC: &str =
    r"(?i)\b(?:save DC|DD de sauvegarde|DD du jet de sauvegarde|DD)[a-z ]{0,16}(\d{1,2})\b";
const ATTACK: &str = r"(?i)([+-]\d{1,2}) (?:to hit|pour toucher|au toucher)";
const CASTER_LEVEL: &str = r"(?i)\b(\d{1,2})(?:st|nd|rd|th)[ -]level spellcaster|(?:lanceu\w+ de sorts|incantat\w+) de niveau (\d{1,2})";
const VERB: &str = r"\b(?:casts?|lancer?) ";
const ON_ITSELF: [&str; 5] =
    ["on itself", "on herself", "on himself", "sur lui-même", "sur elle-même"];
/// The sentence that limits a legendary action to once a round, which is read elsewhere.
const ONCE_A_ROUND: [&str; 2] = ["take this action again", "entreprendre cette action"];

struct Patterns {
    heading: Regex,
    dc: Regex,
    attack: Regex,
    caster_level: Regex,
    verb: Regex,
}

#[expect(clippy::expect_used, reason = "the patterns are constants, which the tests compile")]
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let compiled = |pattern| Regex::new(pattern).expect("a sound pattern");
    Patterns {
        heading: compiled(HEADING),
        dc: compiled(DC),
        attack: compiled(ATTACK),
        caster_level: compiled(CASTER_LEVEL),
        verb: compiled(VERB),
    }
});

/// The heading that a power is under.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Traits,
    Actions,
    Reactions,
    Legendary,
}

/// What has been read of one creature's powers.
#[derive(Default)]
struct Caster {
    dc: Option<i32>,
    attack: Option<i64>,
    level: Option<i64>,
    ability: Option<&'static str>,
    slots: BTreeMap<u8, i64>,
    spells: Vec<(String, u8)>,
    innate: Vec<Innate>,
}

/// Gives an entry the spells, slots and numbers that its powers describe.
pub fn read(entry: &mut Template, sheet: &mut Sheet) {
    let mut caster = Caster::default();
    let mut lists = Vec::new();
    for (part, powers) in [
        (Part::Traits, &mut sheet.traits),
        (Part::Actions, &mut sheet.actions),
        (Part::Reactions, &mut sheet.reactions),
        (Part::Legendary, &mut sheet.legendary),
    ] {
        for mut power in std::mem::take(powers) {
            match caster.read_power(&mut power, part) {
                true => lists.push(as_trait(power)),
                false => powers.push(power),
            }
        }
    }
    // A Multiattack that names such a power takes a spell there instead.
    let is_list = |name: &String| lists.iter().any(|list| list.name == *name);
    sheet.multiattack.retain(|(name, _)| !is_list(name));
    for step in sheet.multiattacks.iter_mut().flatten() {
        step.or_spell |= step.of.iter().any(is_list);
        step.of.retain(|name| !is_list(name));
    }
    for power in &mut sheet.legendary {
        power.action.take_if(|name| is_list(name));
    }
    sheet.traits.extend(lists);
    caster.equip(entry, sheet);
}

/// Its text stays in sight, and its limit goes on being counted.
fn as_trait(power: Action) -> Action {
    let rules = vec![crate::rules::fifth::traits::Rule::Included];
    Action { name: power.name, text: power.text, limit: power.limit, rules, ..Action::default() }
}

impl Caster {
    /// Tells whether the power has become a list of spells, and is no longer one to be taken.
    fn read_power(&mut self, power: &mut Action, part: Part) -> bool {
        let both = format!("{} {}", power.name, power.text).to_lowercase();
        let is_magic = ["spellcast", "incantat", "innately", "casts a "]
            .iter()
            .any(|word| both.contains(word));
        // A coven's spells belong to no one hag.
        let is_shared = both.starts_with("shared") || both.starts_with("coven");
        let is_routine = both.starts_with("multiattack") || both.starts_with("attaques multiples");
        if !is_magic || is_shared || is_routine || power.hit.is_some() {
            return false;
        }
        let text = power.text.replace(['*', '_', '•'], " ");
        let headings: Vec<_> = PATTERNS.heading.captures_iter(&text).collect();
        let opening = &text[..headings.first().map_or(text.len(), |first| span(first).start)];
        let spells = spells_cast_in(opening);
        let is_list = !headings.is_empty() && (spells.is_empty() || part == Part::Traits);
        if !is_list && spells.is_empty() {
            return false;
        }
        let dc = self.read_numbers(opening);
        let innate = Innate { dc, bonus: power.bonus, ..Innate::default() };
        if is_list {
            for spell in spells {
                self.add_innate(spell, &innate);
            }
            self.read_lines(&text, &headings, &innate);
            return true;
        }
        let rest = unplayed(opening);
        let is_kept = matches!(part, Part::Actions | Part::Legendary) && spells.len() == 1;
        if let Some(only) = spells.first().filter(|_| is_kept) {
            let spell = PowerSpell { spell: only.name.clone(), level: only.level, dc };
            let is_on_itself = ON_ITSELF.iter().any(|words| opening.contains(words));
            let cast = vec![Effect::Cast(spell)];
            power.effects = if is_on_itself { vec![Effect::OnUser(cast)] } else { cast };
            power.effects.extend(rest.clone().map(Effect::Reminder));
            power.save = None;
            power.damage.clear();
            power.action = None;
            power.held = false;
        }
        if part == Part::Legendary {
            return false;
        }
        let each_a_day =
            ["once each", "une fois chacun"].iter().any(|words| opening.contains(words));
        let innate = match each_a_day {
            true => Innate { limit: Some(Limit::PerDay(1)), ..innate },
            false => Innate { limit: power.limit, power: Some(power.name.clone()), ..innate },
        };
        let innate = Innate { text: rest.unwrap_or_default(), ..innate };
        for spell in spells {
            self.add_innate(spell, &innate);
        }
        !is_kept
    }

    /// The first power to give each number gives the creature's. Returns a DC that differs.
    fn read_numbers(&mut self, text: &str) -> Option<i32> {
        let dc = first_number(&PATTERNS.dc, text).map(|dc| dc as i32);
        self.dc = self.dc.or(dc);
        self.attack = self.attack.or(first_number(&PATTERNS.attack, text));
        self.level = self.level.or(first_number(&PATTERNS.caster_level, text));
        let words = text.split(|c: char| !c.is_alphabetic());
        let mut names = words.filter(|word| word.len() > 3 && word.starts_with(char::is_uppercase));
        self.ability = self.ability.or_else(|| names.find_map(ability_key));
        dc.filter(|_| dc != self.dc)
    }

    fn read_lines(&mut self, text: &str, headings: &[Captures], innate: &Innate) {
        for (place, heading) in headings.iter().enumerate() {
            let end = headings.get(place + 1).map_or(text.len(), |next| span(next).start);
            let spells = listed(&text[span(heading).end..end]);
            let number =
                |name| heading.name(name).and_then(|digits| digits.as_str().parse::<u8>().ok());
            let level = number("level").or(number("niveau"));
            if let Some((level, slots)) = level.zip(number("slots")) {
                self.slots.entry(level).or_insert(slots.into());
            } else if heading.name("cantrips").is_none() {
                let period =
                    heading.name("period").map_or("", |period| period.as_str()).to_lowercase();
                let is_daily = ["day", "jour", "long"].iter().any(|word| period.contains(word));
                let limit =
                    number("uses").map(if is_daily { Limit::PerDay } else { Limit::PerRest });
                let innate = Innate { limit, level, ..innate.clone() };
                spells.into_iter().for_each(|spell| self.add_innate(spell, &innate));
                continue;
            }
            for spell in spells {
                // A line for slots of one level may hold spells of any level below it.
                let level = spell.own_level.unwrap_or(9).min(level.unwrap_or(0));
                if self.spells.iter().all(|(name, _)| *name != spell.name) {
                    self.spells.push((spell.name, level));
                }
            }
        }
    }

    fn add_innate(&mut self, spell: Mention, like: &Innate) {
        let text = if spell.remark.is_empty() { like.text.clone() } else { spell.remark };
        let level = spell.level.or(like.level);
        let innate = Innate { spell: spell.name, level, text, ..like.clone() };
        if !self.innate.contains(&innate) {
            self.innate.push(innate);
        }
    }

    fn equip(self, entry: &mut Template, sheet: &mut Sheet) {
        let stat = |key: &str| entry.stats.get(key).copied();
        let worked_out = self.ability.and_then(stat).map(|score| {
            8 + modifier_of(score) + proficiency_at(stat("cr").map_or(1, Number::floor))
        });
        let dc = self.dc.map(i64::from).or(self.attack.map(|bonus| bonus + 8)).or(worked_out);
        let attack = self.attack.filter(|bonus| Some(bonus + 8) != dc);
        for (key, value) in
            [("spell_dc", dc), ("spell_attack", attack), ("caster_level", self.level)]
        {
            entry.stats.extend(value.map(|value| (key.to_owned(), value.into())));
        }
        let slots = self.slots.into_iter().filter(|(level, _)| (1..=9).contains(level));
        entry.pools.extend(slots.map(|(level, count)| (format!("slots_{level}"), count)));
        sheet.spell_ability = self.ability.map(str::to_owned);
        sheet.spells.extend(self.spells);
        sheet.innate.extend(self.innate);
    }
}

fn span(heading: &Captures) -> Range<usize> {
    heading.get(0).map_or(0..0, |whole| whole.range())
}

fn first_number(pattern: &Regex, text: &str) -> Option<i64> {
    pattern.captures(text)?.iter().skip(1).flatten().next()?.as_str().parse().ok()
}

/// The spells that the text has its creature cast by name.
fn spells_cast_in(text: &str) -> Vec<Mention> {
    let mut after_verbs =
        PATTERNS.verb.find_iter(text).map(|verb| named_first(&text[verb.end()..]));
    after_verbs.find(|spells| !spells.is_empty()).unwrap_or_default()
}

/// The sentences of a power that say more than which spell it casts, and with which ability.
fn unplayed(text: &str) -> Option<String> {
    let has_any = |sentence: &str, words: &[&str]| words.iter().any(|own| sentence.contains(own));
    let goes_on = [", and ", " and it ", " puis ", ", et ", "durée", "While ", "Alors "];
    let mut is_cast = false;
    let mut rest = Vec::new();
    for sentence in text.split_inclusive(". ").map(str::trim) {
        let casts = !is_cast && !spells_cast_in(sentence).is_empty();
        is_cast |= casts;
        let is_played = match casts {
            true => !has_any(sentence, &goes_on),
            false => {
                has_any(sentence, &ONCE_A_ROUND) || has_any(sentence, &["spellcasting ability is"])
            }
        };
        if !is_played && !sentence.is_empty() {
            rest.push(sentence);
        }
    }
    (!rest.is_empty()).then(|| rest.join(" "))
}
