//! Random commands for any ruleset, made from its command table. Most of them make sense.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::command::{Kind, Param, Place, quote, refer};
use crate::rules::Ruleset;
use crate::rules::kit::Scene;
use crate::store::Session;

pub struct Generator(pub StdRng);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    fn one_of(&mut self, words: &[&str]) -> String {
        words.choose(&mut self.0).copied().unwrap_or_default().to_owned()
    }

    pub fn line(&mut self, session: &Session) -> String {
        let state = session.state();
        if self.0.random_bool(0.3) {
            let usual = if state.due.is_empty() {
                ["next", "tick", "tick 7", "wait 10m"]
            } else {
                ["resolve", "resolve fail", "resolve 9", "resolve pass"]
            };
            return self.one_of(&usual);
        }
        let syntax = &state.ruleset.commands().choose(&mut self.0).unwrap().syntax;
        let scene =
            Scene { state, content: &session.shelves, selected: None, marked: &[], language: "en" };
        let mut words =
            vec![syntax.verb.to_owned() + if self.0.random_bool(0.15) { "!" } else { "" }];
        let chance = 0.7 / (syntax.params.len() as f64).sqrt();
        for param in &syntax.params {
            if param.place == Place::Fixed || self.0.random_bool(chance) {
                words.push(self.param(&scene, param));
            }
        }
        words.join(" ")
    }

    fn param(&mut self, scene: &Scene, param: &Param) -> String {
        if param.place == Place::Pairs {
            let key = self.value(scene, Kind::Name("key"));
            return format!("{key} {}", self.value(scene, Kind::SIGNED));
        }
        let keyword = (param.place == Place::Keyed).then(|| param.name.to_owned());
        keyword
            .into_iter()
            .chain(param.values.iter().map(|&(_, kind)| self.value(scene, kind)))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn value(&mut self, scene: &Scene, kind: Kind) -> String {
        let is_extreme = self.0.random_bool(0.06);
        match kind {
            Kind::Creatures | Kind::AnyCreatures if self.0.random_bool(0.1) => {
                self.one_of(&["party", "foes", "all"])
            }
            Kind::Creature | Kind::AnyCreature | Kind::Creatures | Kind::AnyCreatures => refer(
                scene,
                scene.ids().collect::<Vec<_>>().choose(&mut self.0).copied().as_slice(),
            ),
            Kind::Name(kind) | Kind::Names(kind) => {
                let known = scene
                    .names(kind)
                    .choose(&mut self.0)
                    .filter(|_| !is_extreme)
                    .map(|name| quote(name));
                known.unwrap_or_else(|| self.one_of(&["Cœur", "\"e\u{301}竜 🐉\"", "Hex*"]))
            }
            Kind::Choice(words) => self.one_of(words),
            Kind::Whole(min, max) if is_extreme => {
                if self.0.random() { min } else { max }.to_string()
            }
            Kind::Whole(min, max) => self.0.random_range(-1..7_i64).clamp(min, max).to_string(),
            Kind::Number | Kind::Amount | Kind::AmountWithPoints | Kind::Verdict if is_extreme => {
                self.one_of(&["1000000", "-1000000", "0"])
            }
            Kind::Number => self.one_of(&["1", "+3", "-2", "0.5", "12"]),
            Kind::Maximum => self.value(scene, Kind::COUNT),
            Kind::Score => self.one_of(&["3", "11", "11.5", "1d20+2", "-1000000"]),
            Kind::Times => self.one_of(&["x1", "x3"]),
            Kind::Amount => self.one_of(&["3", "11", "2d6", "1d4-2", "1d6!"]),
            Kind::AmountWithPoints => self.one_of(&["3", "11", "2d6", "1d4-2", "1d6+sp/2"]),
            Kind::Verdict => self.one_of(&["pass", "fail", "4", "17"]),
            Kind::Duration => self.one_of(&["1", "4", "2r", "90", "20m"]),
            Kind::Coins => self.one_of(&["2gp", "15 pa", "1gp 3cp", "1000000gp"]),
            Kind::Price => self.one_of(&["2gp", "15 pa", "12", "1000000gp"]),
            Kind::Owners => self.value(scene, Kind::AnyCreatures),
            Kind::Hour => "23:59".to_owned(),
            Kind::Text => self.one_of(&["Wolf pack", "a \"quoted\" \\ note"]),
        }
    }
}

/// How many seeds a property runs on: a few, or for a long hunt as many as `TACTUS_SEEDS` says.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("TACTUS_SEEDS").ok().and_then(|count| count.parse().ok()).unwrap_or(usual)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(175);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// Where random play starts from, with a seed: each demo, and an adventure.
pub fn openings(usual_seeds: u64) -> impl Iterator<Item = (Ruleset, Vec<String>, u64)> {
    let demos = Ruleset::demos().map(|(id, ruleset)| (ruleset, Session::demo_lines(id, "en")));
    let adventure = [
        "scenario brech",
        "add Hero x3 party hp 30 flux 5 cunning 12 athletics 11 memory 9 psychology 10",
        "injure hero1 weak",
    ];
    let starts = demos.chain([(Ruleset::Virtuose, adventure.map(str::to_owned).into())]);
    starts.flat_map(move |(ruleset, lines)| {
        seeds(usual_seeds).map(move |seed| (ruleset, lines.clone(), seed))
    })
}
