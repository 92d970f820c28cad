//! What stands around the rules of a power: its name, its limit, and the titles within its text.

use super::super::super::tidy;
use super::clause::Clause;
use super::language::{Language, Sentence};
use super::matching::Names;
use super::meanings::{Frame, Roll};
use super::{criteria, words};
use crate::limits;
use crate::rules::fifth::sheet::{Action, Limit};

/// The most words in the title of a choice, less its brackets.
const TITLE_WORDS: usize = 4;

/// The first wording of one meaning in a text.
pub fn find(text: &str, frame: Frame) -> Option<Clause<Frame>> {
    let language = Language::of(text);
    let names = Names::default();
    let text = Sentence::new(text, language, &names);
    (0..text.end()).find_map(|at| text.clause_if(&language.frames, at, |own| own == frame))
}

/// The wording that a name starts with. It is too short to tell its language by.
fn frame_of(name: &str) -> Option<Clause<Frame>> {
    let names = Names::default();
    let own = |language| Sentence::new(name, language, &names).clause(&language.frames, 0);
    let whole = |clause: &Clause<Frame>| clause.end == words::tokens(name).len();
    Language::all().find_map(|language| own(language).filter(whole))
}

fn is_named(name: &str, frame: Frame) -> bool {
    let bare = name.split('(').next().unwrap_or_default();
    frame_of(bare).is_some_and(|clause| clause.meaning == frame)
}

pub fn is_multiattack(name: &str) -> bool {
    is_named(name, Frame::Multiattack)
}

pub fn is_spellcasting(name: &str) -> bool {
    is_named(name, Frame::Spellcasting)
}

/// A power with its text, and the limit or the cost that its name gives in brackets.
pub fn feature(name: &str, text: &str) -> Action {
    let name = tidy(name);
    let mut power = Action { text: tidy(text), ..Action::default() };
    let mut asides = name.trim_end_matches([' ', '.']).split('(');
    let mut name = asides.next().unwrap_or_default().trim_end().to_owned();
    for aside in asides {
        let (aside, after) = aside.split_once(')').unwrap_or((aside, ""));
        let parts: Vec<_> = aside.split([',', ';']).map(str::trim).collect();
        let kept: Vec<_> = parts.iter().copied().filter(|own| !limit(&mut power, own)).collect();
        if kept.len() == parts.len() {
            name += &format!(" ({aside})");
        } else if !kept.is_empty() {
            name += &format!(" ({})", kept.join(", "));
        }
        name += after.trim_end();
    }
    Action { name: within_limit(name.trim()), ..power }
}

pub fn within_limit(name: &str) -> String {
    name.chars().take(limits::NAME_CHARS).collect()
}

/// Sets what a part of a name says, and tells whether that was all of it.
fn limit(power: &mut Action, aside: &str) -> bool {
    let Some(clause) = frame_of(aside) else { return false };
    let count = clause.count().unwrap_or(1);
    match (clause.meaning, power.limit) {
        (Frame::Recharge, None) if count <= 6 => {
            power.limit = Some(Limit::Recharge(clause.count().unwrap_or(6)))
        }
        (Frame::PerDay, None) => power.limit = Some(Limit::PerDay(count)),
        (Frame::PerRest, None) => power.limit = Some(Limit::PerRest(count)),
        (Frame::Cost, _) => power.cost = Some(count),
        (Frame::WhileBloodied, _) => power.needs = Some(criteria::user_is_bloodied()),
        (Frame::Concentration, _) => {
            power.held = true;
            return false;
        }
        _ => return false,
    }
    true
}

/// From "can take 2 legendary actions".
pub fn legendary_uses(text: &str) -> Option<u8> {
    find(text, Frame::LegendaryUses)?.count()
}

/// Whether a text has dice, damage or a condition in it.
pub fn names_an_effect(text: &str) -> bool {
    find(text, Frame::Effect).is_some()
}

/// Whether a sentence is the name of what follows it, such as "Sleep Breath."
pub fn is_title(sentence: &str, language: &'static Language) -> bool {
    let bare = sentence.split('(').next().unwrap_or_default();
    let names = Names::default();
    let title = Sentence::new(bare, language, &names);
    (1..=TITLE_WORDS).contains(&title.end())
        && bare.starts_with(char::is_uppercase)
        && !bare.contains(':')
        && title.is_a_name()
}

/// Whether a text speaks of an attack roll and of a saving throw, whether or not they can be read.
/// It goes by a few loose signs, so that a wording that the tables lack is still counted.
pub fn sightings(text: &str) -> (bool, bool) {
    let language = Language::of(text);
    let names = Names::default();
    let mut has_attack = false;
    let mut has_save = false;
    for sentence in words::sentences(text) {
        let sentence = Sentence::new(sentence, language, &names);
        for clause in sentence.clauses(&language.signs, 0) {
            has_attack |= clause.meaning == Roll::Attack;
            has_save |= clause.meaning == Roll::Save;
        }
    }
    (has_attack, has_save)
}
