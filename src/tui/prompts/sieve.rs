//! The part of a search that goes by kind and rank, as `undead 3-5` does.

use std::ops::RangeInclusive;

use crate::command::fold;
use crate::limits;
use crate::message::Arg;
use crate::number::Number;
use crate::rules::kit::{Choice, Facets};
use crate::text::Text;

/// The words that a list's facets answer to, folded: in English, and in the GM's language.
#[derive(Default)]
pub struct Sieve {
    kinds: Vec<(String, &'static str)>,
    /// Such as `cr`. Empty if nothing in the list has a rank.
    rank_names: Vec<String>,
}

impl Sieve {
    pub fn of(choices: &[Choice], text: &Text) -> Self {
        let spellings = |stat: &str| [fold(stat), fold(&text.show(&Arg::term("stat", stat)))];
        let mut sieve = Self::default();
        for Facets { kind, rank } in choices.iter().map(|choice| choice.facets) {
            if let Some(kind) = kind.filter(|kind| sieve.kinds.iter().all(|own| own.1 != *kind)) {
                sieve.kinds.extend(spellings(kind).map(|word| (word, kind)));
            }
            if let Some((stat, _)) = rank.filter(|_| sieve.rank_names.is_empty()) {
                sieve.rank_names.extend(spellings(stat));
            }
        }
        sieve
    }

    /// The kind that a folded search names in full, in the singular or the plural.
    pub fn kind(&self, search: &str) -> Option<&'static str> {
        let is_named = |word: &str| search == word || search.strip_suffix('s') == Some(word);
        self.kinds.iter().find(|(word, _)| is_named(word)).map(|&(_, kind)| kind)
    }

    /// Takes the ranks out of a search. A bare number stays, since it says how many.
    pub fn split(&self, typed: &str) -> (String, Option<RangeInclusive<Number>>) {
        let mut rest: Vec<&str> = Vec::new();
        let mut ranks = None;
        for word in typed.split(' ') {
            let figures = word.trim_start_matches(char::is_alphabetic);
            let prefix = &word[..word.len() - figures.len()];
            let is_rank_name = |word: &str| self.rank_names.contains(&fold(word));
            let follows_name =
                prefix.is_empty() && rest.last().is_some_and(|last| is_rank_name(last));
            let is_span = prefix.is_empty() && figures.contains(['-', '–', '/', '+']);
            let is_meant =
                !self.rank_names.is_empty() && (is_rank_name(prefix) || follows_name || is_span);
            match read_ranks(figures).filter(|_| is_meant) {
                Some(read) => {
                    ranks = Some(read);
                    rest.truncate(rest.len() - usize::from(follows_name));
                }
                None => rest.push(word),
            }
        }
        (rest.join(" "), ranks)
    }
}

/// `3`, `1/4`, `3-5`, or `10+` for that and above.
fn read_ranks(text: &str) -> Option<RangeInclusive<Number>> {
    let (least, most) = match text.split_once(['-', '–', '+']) {
        Some((least, "")) => (read_rank(least)?, limits::NUMBER.into()),
        Some((least, most)) => (read_rank(least)?, read_rank(most)?),
        None => (read_rank(text)?, read_rank(text)?),
    };
    Some(least.min(most)..=least.max(most))
}

fn read_rank(text: &str) -> Option<Number> {
    let Some((above, below)) = text.split_once('/') else { return Number::parse(text) };
    let above = f64::from(above.parse::<u8>().ok()?);
    let below = f64::from(below.parse::<std::num::NonZeroU8>().ok()?.get());
    Some(Number::from_f64(above / below))
}
