//! The names that a ruleset knows, in every language, from its `words.ron`. A kind that is empty
//! there has a file of its own, `words/KIND.ron`, which is read when it is first asked for.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::assets;
use crate::command::fold;
use crate::rules::Ruleset;

/// Each canonical name, with the other names that it answers to.
type Words = BTreeMap<String, Vec<String>>;

/// The names of one kind, such as `stat`.
#[derive(Default)]
struct Kind {
    /// What each set of rules gives, after its id.
    written: Vec<(&'static str, Words)>,
    index: OnceLock<Index>,
}

#[derive(Default)]
struct Index {
    names: Vec<String>,
    /// Each folded name's place among the canonical ones.
    places: FxHashMap<String, usize>,
}

impl Index {
    fn add(&mut self, words: &Words) {
        for (name, others) in words {
            let place = *self.places.entry(fold(name)).or_insert(self.names.len());
            if place == self.names.len() {
                self.names.push(name.clone());
            }
            for other in others {
                self.places.entry(fold(other)).or_insert(place);
            }
        }
    }
}

impl Ruleset {
    /// The name that the game stores for this one: `cunning` for `Ruse`.
    pub fn canonical(self, kind: &str, typed: &str) -> Option<&'static str> {
        let Index { names, places } = self.index(kind)?;
        let is_folded = || typed.bytes().all(|byte| byte.is_ascii_lowercase());
        let place = match places.get(typed) {
            None if !is_folded() => places.get(&fold(typed)),
            found => found,
        };
        place.map(|&place| names[place].as_str())
    }

    /// The canonical name, or the GM's own word as typed.
    pub fn spelling(self, kind: &str, typed: &str) -> String {
        self.canonical(kind, typed).unwrap_or(typed).to_owned()
    }

    pub fn words(self, kind: &str) -> &'static [String] {
        self.index(kind).map_or(&[], |index| &index.names)
    }

    fn index(self, kind: &str) -> Option<&'static Index> {
        let Kind { written, index } = self.kinds().get(kind)?;
        Some(index.get_or_init(|| {
            let mut index = Index::default();
            for (id, words) in written {
                match words.is_empty() {
                    true => index.add(&assets::load(&format!("{id}/words/{kind}.ron"))),
                    false => index.add(words),
                }
            }
            index
        }))
    }

    fn kinds(self) -> &'static FxHashMap<String, Kind> {
        type Kinds = OnceLock<FxHashMap<String, Kind>>;
        static ALL: [Kinds; Ruleset::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[self as usize].get_or_init(|| {
            let mut kinds = FxHashMap::<String, Kind>::default();
            for id in self.rules().map(|rules| rules.id()) {
                let path = format!("{id}/words.ron");
                if assets::text(&path).is_none() {
                    continue;
                }
                for (kind, words) in assets::load::<BTreeMap<String, Words>>(&path) {
                    kinds.entry(kind).or_default().written.push((id, words));
                }
            }
            kinds
        })
    }
}
