//! The names that a ruleset knows, in every language, from its `words.ron`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::assets;
use crate::command::fold;
use crate::rules::Ruleset;

/// A kind, such as `stat`, then each canonical name with the other names it answers to.
type Words = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// For each kind: its canonical names, and each folded name's place among them.
type Vocabulary = FxHashMap<String, (Vec<String>, FxHashMap<String, usize>)>;

impl Ruleset {
    /// The name that the game stores for this one: `cunning` for `Ruse`.
    pub fn canonical(self, kind: &str, typed: &str) -> Option<&'static str> {
        let (names, places) = self.vocabulary().get(kind)?;
        places.get(typed).or_else(|| places.get(&fold(typed))).map(|&place| names[place].as_str())
    }

    /// The canonical name, or the GM's own word as typed.
    pub fn spelling(self, kind: &str, typed: &str) -> String {
        self.canonical(kind, typed).unwrap_or(typed).to_owned()
    }

    pub fn words(self, kind: &str) -> &'static [String] {
        self.vocabulary().get(kind).map_or(&[], |(names, _)| names)
    }

    fn vocabulary(self) -> &'static Vocabulary {
        static ALL: [OnceLock<Vocabulary>; Ruleset::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[self as usize].get_or_init(|| {
            let mut vocabulary = Vocabulary::default();
            let paths = self.rules().map(|rules| format!("{}/words.ron", rules.id()));
            let files = paths.filter(|path| assets::text(path).is_some());
            for (kind, words) in files.flat_map(|path| assets::load::<Words>(&path)) {
                let (names, places) = vocabulary.entry(kind).or_default();
                for (name, others) in words {
                    let place = *places.entry(fold(&name)).or_insert(names.len());
                    if place == names.len() {
                        names.push(name);
                    }
                    for other in others {
                        places.entry(fold(&other)).or_insert(place);
                    }
                }
            }
            vocabulary
        })
    }
}
