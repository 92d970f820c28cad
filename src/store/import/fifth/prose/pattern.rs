//! The notation of `assets/5e/wordings/`, which its `en.ron` explains.

use std::collections::BTreeMap;

use super::words::{self, Token};

#[derive(Debug)]
pub enum Pattern {
    Word(String),
    Number(i32),
    /// One after the other. With none, it matches where it stands.
    Row(Vec<Pattern>),
    Either(Vec<Pattern>),
    /// `{type}`: one of the wordings of a list's entry, which is noted under that list's name.
    Entry {
        list: &'static str,
        key: &'static str,
        wording: Box<Pattern>,
    },
    Slot(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// `#`: a number that does not matter, such as a distance.
    AnyNumber,
    /// `{n}`
    Number,
    /// `{dice}`
    Dice,
    /// `{name}`: words of the creature's name.
    Name,
    /// `{word}`: one word that is of no weight in the rules.
    Word,
    /// `{words}`: several of those.
    Words,
    /// `{action}`: the name of one of the creature's actions.
    Action,
}

pub type Terms = BTreeMap<String, String>;
pub type Lists = BTreeMap<String, BTreeMap<String, String>>;

pub struct Notation {
    pub terms: &'static Terms,
    pub lists: &'static Lists,
}

impl Notation {
    /// The error is the part of the text that makes no sense.
    pub fn parse(&self, text: &str) -> Result<Pattern, String> {
        let mut spaced = text.to_owned();
        for mark in ["(", ")", "[", "]", "|"] {
            spaced = spaced.replace(mark, &format!(" {mark} "));
        }
        self.choices(&mut spaced.split_whitespace(), None).map_err(|part| format!("{text}: {part}"))
    }

    fn choices<'a>(
        &self,
        parts: &mut impl Iterator<Item = &'a str>,
        close: Option<&str>,
    ) -> Result<Pattern, String> {
        let mut choices = Vec::new();
        let mut row = Vec::new();
        loop {
            match parts.next() {
                part if part == close => break,
                Some("|") => choices.push(joined(std::mem::take(&mut row), Pattern::Row)),
                Some("(") => row.push(self.choices(parts, Some(")"))?),
                Some("[") => {
                    let optional = self.choices(parts, Some("]"))?;
                    row.push(Pattern::Either(vec![optional, Pattern::Row(Vec::new())]));
                }
                Some(")" | "]") | None => return Err("its brackets".into()),
                Some(part) => row.push(self.part(part)?),
            }
        }
        choices.push(joined(row, Pattern::Row));
        Ok(joined(choices, Pattern::Either))
    }

    fn part(&self, part: &str) -> Result<Pattern, String> {
        let inside = part.trim_matches(['<', '>', '{', '}']);
        let slot = match part {
            "#" => Slot::AnyNumber,
            "{n}" => Slot::Number,
            "{dice}" => Slot::Dice,
            "{name}" => Slot::Name,
            "{word}" => Slot::Word,
            "{words}" => Slot::Words,
            "{action}" => Slot::Action,
            _ if part.starts_with('<') => return self.parse(self.terms.get(inside).ok_or(part)?),
            _ if part.starts_with('{') => return self.list(inside),
            _ => return Ok(joined(part.split('/').map(literal).collect(), Pattern::Either)),
        };
        Ok(Pattern::Slot(slot))
    }

    fn list(&self, name: &str) -> Result<Pattern, String> {
        let (list, entries) = self.lists.get_key_value(name).ok_or(name)?;
        let mut choices = Vec::new();
        for (key, wording) in entries {
            choices.push(Pattern::Entry { list, key, wording: Box::new(self.parse(wording)?) });
        }
        Ok(Pattern::Either(choices))
    }
}

/// Cut as a stat block's text is, so that a table can be written with its accents.
fn literal(text: &str) -> Pattern {
    let pattern = |token| match token {
        Token::Word(word) => Pattern::Word(word),
        Token::Number(number) => Pattern::Number(number),
        Token::Dice(_) => Pattern::Slot(Slot::Dice),
    };
    joined(words::tokens(text).into_iter().map(pattern).collect(), Pattern::Row)
}

fn joined(mut parts: Vec<Pattern>, join: fn(Vec<Pattern>) -> Pattern) -> Pattern {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}

/// What a pattern can start with, so that few are tried at each word.
#[derive(Default)]
pub struct Openings<'a> {
    pub words: Vec<&'a str>,
    pub figure: bool,
    pub any_word: bool,
}

impl Pattern {
    /// Adds its own, and says whether it can also match nothing.
    pub fn add_openings<'a>(&'a self, openings: &mut Openings<'a>) -> bool {
        match self {
            Self::Word(word) => openings.words.push(word),
            Self::Number(_) | Self::Slot(Slot::AnyNumber | Slot::Number | Slot::Dice) => {
                openings.figure = true
            }
            Self::Slot(_) => openings.any_word = true,
            Self::Entry { wording, .. } => return wording.add_openings(openings),
            Self::Row(parts) => return parts.iter().all(|part| part.add_openings(openings)),
            Self::Either(choices) => {
                let mut can_be_empty = false;
                for choice in choices {
                    can_be_empty |= choice.add_openings(openings);
                }
                return can_be_empty;
            }
        }
        false
    }
}
