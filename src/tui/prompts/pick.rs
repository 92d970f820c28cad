//! A list narrowed by typing, whatever the case or accents.

use std::ops::RangeInclusive;

use nucleo_matcher::{Config, Matcher, Utf32Str, Utf32String};

use super::packs::the_numbered;
use super::sieve::Sieve;
use super::{Editor, Scroll, Typing};
use crate::command::{Refusal, fold};
use crate::message::msg;
use crate::number::Number;
use crate::rules::State;
use crate::rules::kit::{Dialog, Pick, Picked, Scene, Section};
use crate::text::Text;
use crate::tui::keymap::Key;

pub struct PickPrompt {
    pub pick: Pick,
    pub input: Editor,
    /// The places of the choices that match, the best first.
    pub shown: Vec<usize>,
    /// A place in `shown`, or its length for the `other` choice.
    pub cursor: usize,
    pub scroll: Scroll,
    /// Each choice's label and aliases, folded, with its place.
    names: Vec<(usize, Utf32String)>,
    /// The folded search, and the places in `names` that match it. A longer search needs only those.
    searched: (String, Vec<usize>),
    matcher: Option<Matcher>,
    sieve: Sieve,
    /// What is typed, less the ranks that it asks for, and those.
    typed: String,
    ranks: Option<RangeInclusive<Number>>,
}

/// Like [`fold`], but it keeps the spaces that tell the matcher where words start.
fn searchable(name: &str) -> Utf32String {
    name.split([' ', '-']).map(fold).collect::<Vec<_>>().join(" ").into()
}

/// Any few letters are scattered through a sentence, so one must hold each word as it is typed.
fn is_only_scattered(name: &Utf32String, words: &[String]) -> bool {
    const LONGEST_NAME: usize = 28;
    if name.len() <= LONGEST_NAME {
        return false;
    }
    let sentence = name.to_string().replace(' ', "");
    !words.iter().all(|word| sentence.contains(word))
}

impl PickPrompt {
    pub fn new(pick: Pick, text: &Text) -> Self {
        let mut names = Vec::with_capacity(pick.choices.len());
        for (place, choice) in pick.choices.iter().enumerate() {
            names.push((place, searchable(&text.show(&choice.label))));
            names.extend(choice.aliases.iter().map(|alias| (place, searchable(alias))));
        }
        let shown = (0..pick.searched_from.unwrap_or(pick.choices.len())).collect();
        let searched = (String::new(), (0..names.len()).collect());
        let cursor = pick
            .first
            .min((pick.choices.len() + usize::from(pick.other.is_some())).saturating_sub(1));
        Self {
            sieve: Sieve::of(&pick.choices, text),
            typed: String::new(),
            ranks: None,
            pick,
            input: Editor::default(),
            shown,
            cursor,
            scroll: Scroll::default(),
            names,
            searched,
            matcher: None,
        }
    }

    pub fn rows(&self) -> usize {
        self.shown.len() + usize::from(self.pick.other.is_some())
    }

    /// What is typed before the targets that are named after slashes, and those: `sword /5 /ogre`.
    fn named_targets(&self) -> (&str, &str) {
        let typed = self.typed.trim();
        let slash = if typed.starts_with('/') { Some(0) } else { typed.find(" /") };
        typed.split_at(slash.filter(|_| self.pick.takes_targets).unwrap_or(typed.len()))
    }

    /// The search, then the number and the capitals that may follow it.
    fn parts(&self) -> (&str, Option<i64>, &str) {
        let typed = self.named_targets().0.trim();
        let is_tag = |c: char| self.pick.takes_targets && (c.is_ascii_uppercase() || c == ' ');
        let (text, tags) = typed.split_at(typed.trim_end_matches(is_tag).len());
        let digits = text.trim_end_matches(|c: char| self.pick.takes_number && c.is_ascii_digit());
        let signed =
            digits.strip_suffix(['+', '-']).filter(|_| digits.len() < text.len()).unwrap_or(digits);
        match text[signed.len()..].parse() {
            // `wolf x4`, as on the command line.
            Ok(number) => {
                (signed.strip_suffix(" x").unwrap_or(signed).trim_end(), Some(number), tags)
            }
            Err(_) => (text, None, tags),
        }
    }

    fn picked(&self, state: &State, by_second_key: bool) -> Result<Picked, Refusal> {
        let (text, number, tags) = self.parts();
        let mut named: Vec<_> = tags.chars().filter_map(|tag| state.tagged(tag)).collect();
        for name in self.named_targets().1.split('/').filter(|name| !name.trim().is_empty()) {
            named.push(the_numbered(state, name.trim())?);
        }
        let mut targets = Vec::new();
        for id in named {
            if !targets.contains(&id) {
                targets.push(id);
            }
        }
        let index = self.shown.get(self.cursor).copied();
        Ok(Picked { index, text: text.to_owned(), number, targets, by_second_key })
    }

    /// Where Enter would lead.
    pub fn dialog(&self, scene: &Scene) -> Dialog {
        self.dialog_by(scene, false)
    }

    pub fn dialog_by(&self, scene: &Scene, by_second_key: bool) -> Dialog {
        match self.cursor < self.rows() {
            true => match self.picked(scene, by_second_key) {
                Ok(picked) => (self.pick.then)(scene, &picked),
                Err(refusal) => refusal.into(),
            },
            false => Dialog::Refuse(msg!("error-no-choice")),
        }
    }

    pub fn description(&self, scene: &Scene) -> Vec<Section> {
        let chosen = self.pick.describe.as_ref().zip(self.shown.get(self.cursor));
        chosen.map(|(describe, index)| describe(scene, index)).unwrap_or_default()
    }

    pub fn on_key(&mut self, key: Key, typing: &Typing) -> Option<Dialog> {
        let tagged = key.as_char().and_then(|tag| typing.scene.tagged(tag));
        let place = tagged.and_then(|id| {
            self.shown.iter().position(|&place| self.pick.choices[place].creature == Some(id))
        });
        let rows = self.rows().max(1);
        match key {
            Key::Enter => return Some(self.dialog(&typing.scene)),
            _ if place.is_some() => {
                self.cursor = place?;
                return Some(self.dialog(&typing.scene));
            }
            Key::PageDown | Key::PageUp if self.pick.describe.is_some() => {
                self.scroll.by(if key == Key::PageDown { 6 } else { -6 });
                return None;
            }
            Key::Down | Key::Tab | Key::Ctrl('n') => self.cursor = (self.cursor + 1) % rows,
            Key::Up | Key::BackTab | Key::Ctrl('p') => {
                self.cursor = (self.cursor + rows - 1) % rows
            }
            Key::PageDown => self.cursor = (self.cursor + 8).min(rows - 1),
            Key::PageUp => self.cursor = self.cursor.saturating_sub(8),
            key => {
                let may_be_number = self.pick.takes_number && !self.input.value().is_empty();
                self.input.on_key(key, typing.french_keyboard && may_be_number);
                self.narrow();
            }
        }
        self.scroll = Scroll::default();
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.input.paste(text);
        self.narrow();
    }

    fn narrow(&mut self) {
        let (typed, ranks) = self.sieve.split(self.input.value());
        self.typed = typed;
        let search: String = fold(self.parts().0).chars().take(crate::limits::NAME_CHARS).collect();
        if search == self.searched.0 && ranks == self.ranks {
            return;
        }
        self.ranks = ranks;
        let mut candidates = std::mem::take(&mut self.searched.1);
        if !search.starts_with(&self.searched.0) {
            candidates = (0..self.names.len()).collect();
        }
        let words: Vec<_> = self.parts().0.split_whitespace().map(fold).collect();
        let matcher = self.matcher.get_or_insert_with(|| Matcher::new(Config::DEFAULT));
        let mut buffer = Vec::new();
        let needle = Utf32Str::new(&search, &mut buffer);
        // The best score first, then the shortest name, then the list's own order, as one number.
        let mut ranks: Vec<u64> = Vec::with_capacity(candidates.len());
        candidates.retain(|&candidate| {
            let (place, name) = &self.names[candidate];
            let score = matcher.fuzzy_match_greedy(name.slice(..), needle);
            let score = score.filter(|_| !is_only_scattered(name, &words));
            let is_spare = self.pick.searched_from.is_some_and(|from| *place >= from);
            let score = score.filter(|_| !is_spare || !search.is_empty());
            let length = if search.is_empty() { 0 } else { name.len().min(0x7fff) as u64 };
            let length = length | u64::from(is_spare) << 15;
            ranks.extend(score.map(|score| u64::from(!score) << 48 | length << 32 | *place as u64));
            score.is_some()
        });
        ranks.sort_unstable();
        let mut is_listed = vec![false; self.pick.choices.len()];
        let places = ranks.into_iter().map(|rank| rank as u32 as usize);
        self.shown =
            places.filter(|&place| !std::mem::replace(&mut is_listed[place], true)).collect();
        self.sift(self.sieve.kind(&search), &is_listed);
        self.searched = (search, candidates);
        self.cursor = 0;
    }

    /// Those of a kind follow the names that match, unless ranks show that the kind is meant.
    fn sift(&mut self, kind: Option<&str>, is_listed: &[bool]) {
        let choices = &self.pick.choices;
        if kind.is_some() {
            let is_of_kind = |&place: &usize| choices[place].facets.kind == kind;
            self.shown
                .extend((0..choices.len()).filter(|&place| !is_listed[place]).filter(is_of_kind));
            if self.ranks.is_some() {
                self.shown.retain(is_of_kind);
            }
        }
        let Some(ranks) = &self.ranks else { return };
        let rank = |&place: &usize| choices[place].facets.rank.map(|(_, rank)| rank);
        self.shown.retain(|place| rank(place).is_some_and(|rank| ranks.contains(&rank)));
        if kind.is_some() || self.parts().0.is_empty() {
            self.shown.sort_by_key(rank);
        }
    }
}
