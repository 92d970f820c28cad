//! The numbers in the set phrases of an English stat block. What is not understood stays text.

use super::super::cell::dice;
use super::super::tidy;
use super::block::ABILITIES;
use super::defences::TYPES;
use crate::dice::Dice;
use crate::limits;
use crate::rules::fifth::sheet::{Action, Damage, Lasts, Limit, Save};

const CONDITIONS: [&str; 11] = [
    "blinded",
    "charmed",
    "deafened",
    "frightened",
    "incapacitated",
    "paralyzed",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
];

/// A power with its text, and the limit or the cost that its name gives in brackets.
pub fn feature(name: &str, text: &str) -> Action {
    let aside = name.rsplit_once('(').map(|(bare, aside)| (bare, aside.to_lowercase()));
    let (bare, aside) = aside.unwrap_or((name, String::new()));
    let limit = match first_number(&aside) {
        Some(face) if aside.starts_with("recharge") => Some(Limit::Recharge(face)),
        Some(uses) if aside.contains("/day") => Some(Limit::PerDay(uses)),
        uses if aside.contains("short") && aside.contains("rest") => {
            Some(Limit::PerRest(uses.unwrap_or(1)))
        }
        uses if aside.contains("long rest") => Some(Limit::PerDay(uses.unwrap_or(1))),
        _ => None,
    };
    let cost = first_number(&aside).filter(|_| aside.starts_with("costs"));
    let name = if limit.is_some() || cost.is_some() { bare } else { name };
    let name = name.trim_end_matches([' ', '.']).chars().take(limits::NAME_CHARS).collect();
    Action { name, limit, cost, text: tidy(text), ..Action::default() }
}

/// Like [`feature`], with the attack and the saving throw of its text.
pub fn action(name: &str, text: &str) -> Action {
    let mut action = feature(name, text);
    // A point in `10 ft.` ends no sentence.
    let text = action.text.to_lowercase().replace(['*', '_'], "").replace(" ft.", " ft");
    let roll = ["attack:", "attack roll:"].iter().find_map(|mark| text.split_once(mark));
    if let Some((kind, rest)) = roll {
        let bonus = rest.trim_start().split([' ', ',']).next().unwrap_or_default();
        action.hit = bonus.replace(['−', '–'], "-").parse().ok();
        action.ranged = kind.contains("ranged") && !kind.contains("melee");
        action.magical = kind.ends_with("spell ");
    }
    if let Some((_, hit)) = text.split_once("hit:").filter(|_| action.hit.is_some()) {
        let hit = hit.split(". ").flat_map(|sentence| sentence.split(" dc ")).next();
        action.damage = damage(hit.unwrap_or_default(), "plus");
    }
    if !action.name.starts_with("Multiattack") {
        action.save = save(&text);
    }
    action
}

fn first_number(text: &str) -> Option<u8> {
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// The first amount of damage, and those that `link` joins to it. Those after `or` are left.
fn damage(text: &str, link: &str) -> Vec<Damage> {
    let mut parts: Vec<Damage> = Vec::new();
    for phrase in text.split_inclusive(" damage").filter_map(|own| own.strip_suffix(" damage")) {
        let Some((before, part)) = amount_ending(phrase) else { continue };
        let is_joined = [link, "plus"].iter().any(|link| before.trim_end().ends_with(link));
        if parts.is_empty() || is_joined && parts.iter().all(|own| own.1 != part.1) {
            parts.push(part);
        }
    }
    parts
}

/// `7 (1d8 + 3) piercing`, `2d6 fire` or `1 slashing` at the end of a phrase, with what is before.
fn amount_ending(phrase: &str) -> Option<(&str, Damage)> {
    let figures = phrase.trim_end_matches(|c: char| c.is_alphabetic() || " ,".contains(c));
    let words: Vec<_> =
        phrase[figures.len()..].split([' ', ',']).filter(|own| !own.is_empty()).collect();
    if words.iter().any(|word| !TYPES.contains(word) && !["or", "magical"].contains(word)) {
        return None;
    }
    let kind = words.into_iter().find(|word| TYPES.contains(word)).unwrap_or_default();
    let is_notation = |c: char| c.is_ascii_digit() || "d+-−– ()".contains(c);
    let lead = figures.trim_end_matches(is_notation).len();
    let start = lead + figures[lead..].find(|c: char| c.is_ascii_digit())?;
    let (usual, rolled) = figures[start..].split_once('(').unwrap_or((&figures[start..], ""));
    let flat = || usual.trim().parse::<u16>().ok().map(|flat| Dice::from(i64::from(flat)));
    let amount = dice(rolled.trim_end_matches(')')).or_else(|| dice(usual)).or_else(flat)?;
    Some((&figures[..start], Damage(amount, kind.to_owned())))
}

/// The first saving throw that a target must make.
fn save(text: &str) -> Option<Save> {
    let (before, after) = text
        .match_indices(" saving throw")
        .map(|(at, _)| text.split_at(at))
        .find(|(before, _)| before.rsplit(' ').nth(2) == Some("dc"))?;
    let mut words = before.rsplit(' ');
    let ability = words.next().filter(|word| ABILITIES.contains(word))?;
    let dc = words.next()?.parse().ok()?;
    let mut sentences = after.split(". ");
    let own = sentences.next()?;
    // What swallows a creature makes this one itself.
    if own.contains("regurgitate") {
        return None;
    }
    let has_outcome = own.contains(" or ") || own.contains("fail");
    let follows = |next: &&str| !has_outcome && (next.contains("fail") || next.contains("success"));
    let outcome = std::iter::once(own).chain(sentences.take(2).filter(follows));
    let outcome = outcome.collect::<Vec<_>>().join(". ");
    let damage = damage(&outcome, "and");
    let failure = outcome.split(". if ").next().unwrap_or_default();
    let effect = failure.split([' ', ',', '.']).find(|word| CONDITIONS.contains(word));
    let half = !damage.is_empty()
        && ["half as much", "takes half"].iter().any(|half| after.contains(half));
    let lengths = [
        ("for 1 minute", Lasts::Rounds(10)),
        ("for 1 hour", Lasts::Minutes(60)),
        ("until the end of its next turn", Lasts::NextTurn),
    ];
    let lasts = lengths.into_iter().find(|(words, _)| failure.contains(words)).map(|found| found.1);
    Some(Save {
        ability: ability[..3].to_owned(),
        dc,
        damage,
        half,
        effect: effect.map(str::to_owned),
        lasts: effect.and(lasts),
        repeat: effect.is_some() && after.contains("repeat the saving throw at the end"),
    })
}

/// From `can take 2 legendary actions`.
pub fn legendary_uses(text: &str) -> Option<u8> {
    text.split_once(" legendary action")?.0.rsplit(' ').next()?.parse().ok()
}

/// Each level and its slots, from `1st level (4 slots)`.
pub fn spell_slots(text: &str) -> Vec<(u8, i64)> {
    let slots = text.split(" slot").filter_map(|before| {
        let (level, count) = before.rsplit_once(" level (")?;
        Some((first_number(level.rsplit(' ').next()?)?, count.parse::<u8>().ok()?.into()))
    });
    slots.collect()
}
