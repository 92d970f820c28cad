//! The part of a search that goes by kind and rank, as `undead 3-5` does.

use std::ops::RangeInclusive;

use crate::command::fold;
use crate::limits;
use crate::message::Arg;
use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::kit::{Choice, Facets, Template};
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
        let facets = choices.iter().map(|choice| choice.facets);
        Self::new(facets, |stat| text.show(&Arg::term("stat", stat)))
    }

    fn new(facets: impl Iterator<Item = Facets>, spoken: impl Fn(&str) -> String) -> Self {
        let spellings = |stat: &str| [fold(stat), fold(&spoken(stat))];
        let mut sieve = Self::default();
        for Facets { kind, rank } in facets {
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

/// The entries of the kind and the ranks that a search gives, weakest first, for a form's field.
/// Beside ranks, other words are a part of the name.
pub fn sifted<'a>(typed: &str, entries: &'a [Template], ruleset: Ruleset) -> Vec<&'a Template> {
    let facets = |entry: &Template| ruleset.base().facets(entry);
    let sieve = Sieve::new(entries.iter().map(facets), str::to_owned);
    let words: Vec<_> = typed.split(' ').map(|word| ruleset.spelling("stat", word)).collect();
    let (rest, ranks) = sieve.split(&words.join(" "));
    let rest = fold(&rest);
    let kind = sieve.kind(&rest);
    let rank = |entry: &&Template| facets(entry).rank.map(|(_, rank)| rank);
    let is_named = |entry: &&Template| match kind {
        Some(_) => facets(entry).kind == kind,
        None => ranks.is_some() && entry.all_names().any(|name| fold(name).contains(&rest)),
    };
    let mut found: Vec<_> = entries.iter().filter(is_named).collect();
    if let Some(ranks) = &ranks {
        found.retain(|entry| rank(entry).is_some_and(|rank| ranks.contains(&rank)));
    }
    found.sort_by_key(rank);
    found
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
