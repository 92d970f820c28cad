//! The hazards are in every game, so their words and each base's must not get in each other's way.

use std::collections::BTreeMap;

use crate::assets;
use crate::rules::Ruleset;
use crate::testing::Playtest;

struct Word {
    kind: String,
    typed: String,
    /// The name that its own rules store for it.
    meant: String,
}

/// Every name and alias, from each of the rules in force.
fn words(ruleset: Ruleset) -> Vec<Word> {
    type File = BTreeMap<String, BTreeMap<String, Vec<String>>>;
    let paths = ruleset.rules().map(|rules| format!("{}/words.ron", rules.id()));
    let mut words = Vec::new();
    for path in paths.filter(|path| assets::text(path).is_some()) {
        for (kind, names) in assets::load::<File>(&path) {
            for (meant, aliases) in names {
                for typed in aliases.into_iter().chain([meant.clone()]) {
                    words.push(Word { kind: kind.clone(), typed, meant: meant.clone() });
                }
            }
        }
    }
    words
}

#[test]
fn every_word_means_what_its_own_rules_say() {
    for &ruleset in Ruleset::ALL {
        for Word { kind, typed, meant } in words(ruleset) {
            let found = ruleset.canonical(&kind, &typed);
            assert_eq!(found, Some(meant.as_str()), "the {kind} “{typed}” in {}", ruleset.id());
        }
    }
}

/// Stats, pools and keys share the words of `add` and `set`.
#[test]
fn set_reaches_every_stat_and_every_pool() {
    for &ruleset in Ruleset::ALL {
        for Word { kind, typed, meant } in words(ruleset) {
            if kind != "stat" && kind != "pool" {
                continue;
            }
            let mut game = Playtest::new(ruleset);
            game.play(&format!("add Ysolde party hp 9\nset ysolde \"{typed}\" 1"));
            let state = game.state();
            let id = state.ids().next().unwrap();
            let found = match kind.as_str() {
                "stat" => state.base_stat(id, &meant).map(|stat| stat.floor()),
                _ => state.pool(id, &meant).map(|pool| pool.now),
            };
            assert_eq!(found, Some(1), "the {kind} “{typed}” in {}", ruleset.id());
        }
    }
}

#[test]
fn the_hazards_replace_no_verb_and_no_job() {
    use crate::rules::kit::Rules;

    let hazards = crate::rules::hazards::RULES;
    let others = Ruleset::ALL.iter().flat_map(|ruleset| ruleset.rules());
    for rules in others.filter(|rules| rules.id() != hazards.id()) {
        for handler in rules.commands() {
            assert!(hazards.commands().iter().all(|own| own.syntax.verb != handler.syntax.verb));
        }
        for job in rules.jobs() {
            assert!(hazards.jobs().iter().all(|own| own.id != job.id));
        }
    }
}
