//! The longest stretch of a sentence that a pattern matches.

use rustc_hash::FxHashSet;

use super::pattern::{Pattern, Slot};
use super::words::{self, Token, is_alike};
use crate::dice::Dice;

/// How far `{words}` and `{name}` reach.
const RUN: usize = 12;

/// What a slot stood for.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Number(i32),
    Dice(Dice),
    Entry {
        list: &'static str,
        key: &'static str,
    },
    /// Its place among the creature's actions.
    Action(usize),
}

/// The names that a creature's texts may use.
#[derive(Default)]
pub struct Names {
    creature: Vec<String>,
    actions: Vec<Vec<String>>,
    /// The actions' names as they are written.
    pub titles: Vec<String>,
}

impl Names {
    pub fn new<'a>(creature: &str, actions: impl Iterator<Item = &'a str>) -> Self {
        let titles: Vec<_> = actions.map(str::to_owned).collect();
        let actions = titles.iter().map(|title| words::of_name(title)).collect();
        Self { creature: words::of_name(creature), actions, titles }
    }
}

pub struct Matcher<'a> {
    pub tokens: &'a [Token],
    pub names: &'a Names,
    /// The words that `{word}` never stands for.
    pub weighty: &'a FxHashSet<String>,
}

/// Takes up a match where a part of it has ended.
type Next<'a> = &'a mut dyn FnMut(usize, &mut Vec<Found>);

impl Matcher<'_> {
    /// Where the match ends, and what its slots stood for.
    pub fn longest(&self, pattern: &Pattern, start: usize) -> Option<(usize, Vec<Found>)> {
        let mut best: Option<(usize, Vec<Found>)> = None;
        self.walk(pattern, start, &mut Vec::new(), &mut |end, found| {
            if end > best.as_ref().map_or(start, |best| best.0) {
                best = Some((end, found.clone()));
            }
        });
        best
    }

    fn walk(&self, pattern: &Pattern, at: usize, found: &mut Vec<Found>, next: Next) {
        match pattern {
            Pattern::Word(word) if self.word(at) == Some(word) => next(at + 1, found),
            Pattern::Number(number) if self.tokens.get(at) == Some(&Token::Number(*number)) => {
                next(at + 1, found)
            }
            Pattern::Word(_) | Pattern::Number(_) => {}
            Pattern::Row(parts) => self.row(parts, at, found, next),
            Pattern::Either(choices) => {
                for choice in choices {
                    self.walk(choice, at, found, next);
                }
            }
            &Pattern::Entry { list, key, ref wording } => {
                self.walk(wording, at, found, &mut |end, found| {
                    noting(Found::Entry { list, key }, end, found, next)
                })
            }
            Pattern::Slot(slot) => self.slot(*slot, at, found, next),
        }
    }

    fn row(&self, parts: &[Pattern], at: usize, found: &mut Vec<Found>, next: Next) {
        match parts.split_first() {
            Some((first, rest)) => {
                self.walk(first, at, found, &mut |end, found| self.row(rest, end, found, next))
            }
            None => next(at, found),
        }
    }

    fn slot(&self, slot: Slot, at: usize, found: &mut Vec<Found>, next: Next) {
        let is_plain = |word: &str| !self.weighty.contains(word);
        let is_of_name = |word: &str| {
            // An androsphinx is "the sphinx".
            let is_its_end =
                |own: &str| word.len() > 4 && own.ends_with(word.trim_end_matches('s'));
            self.names.creature.iter().any(|own| is_alike(own, word) || is_its_end(own))
        };
        match (slot, self.tokens.get(at)) {
            (Slot::AnyNumber, Some(Token::Number(_))) => next(at + 1, found),
            (Slot::Number, Some(Token::Number(number))) => {
                noting(Found::Number(*number), at + 1, found, next)
            }
            (Slot::Dice, Some(Token::Dice(dice))) => {
                noting(Found::Dice(dice.clone()), at + 1, found, next)
            }
            (Slot::Word, Some(Token::Word(word))) if is_plain(word) => next(at + 1, found),
            (Slot::Words, _) => self.run(at, &is_plain, found, next),
            (Slot::Name, _) => self.run(at, &is_of_name, found, next),
            (Slot::Action, Some(Token::Word(_))) => self.action(at, found, next),
            _ => {}
        }
    }

    fn run(&self, at: usize, fits: &dyn Fn(&str) -> bool, found: &mut Vec<Found>, next: Next) {
        for place in at..at + RUN {
            if !self.word(place).is_some_and(fits) {
                break;
            }
            next(place + 1, found);
        }
    }

    /// A whole name, or failing that one end of a name: `its stinger` is Tail Stinger.
    fn action(&self, at: usize, found: &mut Vec<Found>, next: Next) {
        let is_here = |name: &[String]| {
            let is_said = |(own, place): (&String, usize)| {
                self.word(place).is_some_and(|word| is_alike(own, word))
            };
            !name.is_empty() && name.iter().zip(at..).all(is_said)
        };
        let actions = || self.names.actions.iter().enumerate();
        let mut is_named = false;
        for (place, name) in actions().filter(|(_, name)| is_here(name)) {
            is_named = true;
            noting(Found::Action(place), at + name.len(), found, next);
        }
        let is_taken = |word: &str| {
            self.weighty.contains(word) || self.names.creature.iter().any(|own| is_alike(own, word))
        };
        if is_named || self.word(at).is_some_and(is_taken) {
            return;
        }
        let is_an_end = |name: &[String]| {
            name.len() > 1 && (is_here(&name[name.len() - 1..]) || is_here(&name[..1]))
        };
        let mut shortened = actions().filter(|(_, name)| is_an_end(name));
        if let (Some((place, _)), None) = (shortened.next(), shortened.next()) {
            noting(Found::Action(place), at + 1, found, next);
        }
    }

    fn word(&self, at: usize) -> Option<&str> {
        match self.tokens.get(at) {
            Some(Token::Word(word)) => Some(word),
            _ => None,
        }
    }
}

fn noting(item: Found, end: usize, found: &mut Vec<Found>, next: Next) {
    found.push(item);
    next(end, found);
    found.pop();
}
