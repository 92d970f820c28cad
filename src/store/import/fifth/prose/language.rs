//! The wordings of each language, ready to be looked for in a sentence.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::clause::Clause;
use super::matching::{Matcher, Names};
use super::meanings::{Frame, Outcome, Roll, Routine, Test};
use super::pattern::{Lists, Notation, Openings, Pattern, Terms};
use super::words::{self, Token};
use crate::assets;

static ENGLISH_FILE: LazyLock<File> = LazyLock::new(|| assets::load("5e/wordings/en.ron"));
static FRENCH_FILE: LazyLock<File> = LazyLock::new(|| assets::load("5e/wordings/fr.ron"));
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new(&ENGLISH_FILE));
static FRENCH: LazyLock<Language> = LazyLock::new(|| Language::new(&FRENCH_FILE));

/// Words that tell French from English.
const FRENCH_WORDS: [&str; 14] = [
    "le", "la", "l", "les", "de", "du", "un", "une", "et", "dégâts", "attaque", "attaques",
    "touché", "à",
];
const ENGLISH_WORDS: [&str; 8] = ["the", "it", "its", "and", "of", "to", "damage", "attack"];

const WORDS_TO_TELL: usize = 30;

type Wordings<Meaning> = Vec<(Meaning, String)>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    weighty: String,
    terms: Terms,
    lists: Lists,
    frames: Wordings<Frame>,
    signs: Wordings<Roll>,
    rolls: Wordings<Roll>,
    targets: Wordings<Test>,
    tests: Wordings<Test>,
    outcomes: Wordings<Outcome>,
    routines: Wordings<Routine>,
}

pub struct Language {
    /// For the tables of traits, which are in files of their own.
    pub notation: Notation,
    weighty: FxHashSet<String>,
    pub frames: Table<Frame>,
    pub signs: Table<Roll>,
    pub rolls: Table<Roll>,
    pub targets: Table<Test>,
    pub tests: Table<Test>,
    pub outcomes: Table<Outcome>,
    pub routines: Table<Routine>,
}

impl Language {
    pub fn of(text: &str) -> &'static Self {
        let mut frenchness = 0;
        for word in text.split([' ', '\'', '’', '.', ',']).take(WORDS_TO_TELL) {
            let is_among = |words: &[&str]| words.iter().any(|own| own.eq_ignore_ascii_case(word));
            frenchness += i32::from(is_among(&FRENCH_WORDS)) - i32::from(is_among(&ENGLISH_WORDS));
        }
        if frenchness > 0 { &FRENCH } else { &ENGLISH }
    }

    pub fn english() -> &'static Self {
        &ENGLISH
    }

    pub fn french() -> &'static Self {
        &FRENCH
    }

    pub fn is_french(&self) -> bool {
        LazyLock::get(&FRENCH).is_some_and(|french| std::ptr::eq(self, french))
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        [&ENGLISH, &FRENCH].into_iter().map(LazyLock::force)
    }

    fn new(file: &'static File) -> Self {
        let notation = Notation { terms: &file.terms, lists: &file.lists };
        Self {
            weighty: words::of_name(&file.weighty).into_iter().collect(),
            frames: Table::new(&file.frames, &notation),
            signs: Table::new(&file.signs, &notation),
            rolls: Table::new(&file.rolls, &notation),
            targets: Table::new(&file.targets, &notation),
            tests: Table::new(&file.tests, &notation),
            outcomes: Table::new(&file.outcomes, &notation),
            routines: Table::new(&file.routines, &notation),
            notation,
        }
    }
}

/// Wordings, and for each kind of token those that can start with it.
pub struct Table<Meaning> {
    wordings: Vec<(Meaning, Pattern)>,
    by_word: FxHashMap<String, Vec<usize>>,
    by_any_word: Vec<usize>,
    by_figure: Vec<usize>,
}

impl<Meaning: Copy> Table<Meaning> {
    #[expect(clippy::panic, reason = "a faulty asset is a fault of the build, which tests catch")]
    pub fn new(written: &Wordings<Meaning>, notation: &Notation) -> Self {
        let mut table = Self {
            wordings: Vec::new(),
            by_word: FxHashMap::default(),
            by_any_word: Vec::new(),
            by_figure: Vec::new(),
        };
        for (place, (meaning, text)) in written.iter().enumerate() {
            let pattern = notation.parse(text).unwrap_or_else(|fault| panic!("{fault}"));
            let mut openings = Openings::default();
            pattern.add_openings(&mut openings);
            if openings.figure {
                table.by_figure.push(place);
            }
            if openings.any_word {
                table.by_any_word.push(place);
            } else {
                for word in FxHashSet::from_iter(openings.words) {
                    table.by_word.entry(word.to_owned()).or_default().push(place);
                }
            }
            table.wordings.push((*meaning, pattern));
        }
        table
    }

    fn candidates(&self, token: &Token) -> Vec<usize> {
        let Token::Word(word) = token else { return self.by_figure.clone() };
        let own = self.by_word.get(word).map_or(&[][..], Vec::as_slice);
        let mut places = [own, &self.by_any_word].concat();
        places.sort_unstable();
        places
    }
}

/// A sentence, in which wordings are looked for.
pub struct Sentence<'a> {
    pub text: &'a str,
    pub language: &'static Language,
    pub names: &'a Names,
    tokens: Vec<Token>,
    starts: Vec<usize>,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str, language: &'static Language, names: &'a Names) -> Self {
        let (tokens, starts) = words::placed_tokens(text);
        Self { text, language, names, tokens, starts }
    }

    /// The name of the action at a place.
    pub fn title(&self, place: usize) -> Option<&str> {
        self.names.titles.get(place).map(String::as_str)
    }

    /// The place after its last token.
    pub fn end(&self) -> usize {
        self.tokens.len()
    }

    /// The longest wording that starts at a place. Of equals, it is the first in the table.
    pub fn clause<M: Copy>(&self, table: &Table<M>, start: usize) -> Option<Clause<M>> {
        self.clause_if(table, start, |_| true)
    }

    /// The same, among the wordings whose meaning is wanted.
    pub fn clause_if<M: Copy>(
        &self,
        table: &Table<M>,
        start: usize,
        is_wanted: impl Fn(M) -> bool,
    ) -> Option<Clause<M>> {
        let weighty = &self.language.weighty;
        let matcher = Matcher { tokens: &self.tokens, names: self.names, weighty };
        let mut best: Option<Clause<M>> = None;
        for place in table.candidates(self.tokens.get(start)?) {
            let (meaning, pattern) = &table.wordings[place];
            if is_wanted(*meaning)
                && let Some((end, found)) = matcher.longest(pattern, start)
                && best.as_ref().is_none_or(|best| end > best.end)
            {
                best = Some(Clause { meaning: *meaning, start, end, found });
            }
        }
        best
    }

    /// The wordings from a place on, whatever stands between them.
    pub fn clauses<M: Copy>(&self, table: &Table<M>, mut at: usize) -> Vec<Clause<M>> {
        let mut clauses = Vec::new();
        while at < self.end() {
            let clause = self.clause(table, at);
            at = clause.as_ref().map_or(at + 1, |clause| clause.end);
            clauses.extend(clause);
        }
        clauses
    }

    /// Whether it is only words, with no subject or article at its head.
    pub fn is_a_name(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::Word(_)))
            && self.clause_if(&self.language.frames, 0, |own| own == Frame::Subject).is_none()
    }

    /// The GM's own text between two places, with an ellipsis where it is cut.
    pub fn quote(&self, start: usize, end: usize) -> String {
        let from = if start == 0 { 0 } else { self.byte(start) };
        let quote = &self.text[from..self.byte(end)];
        let before = if start == 0 { "" } else { "… " };
        match end < self.end() {
            true => format!("{before}{}…", quote.trim_end_matches([' ', ',', ';', '(', '+', '—'])),
            false => format!("{before}{quote}"),
        }
    }

    fn byte(&self, place: usize) -> usize {
        self.starts.get(place).copied().unwrap_or(self.text.len())
    }
}
