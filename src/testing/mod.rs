//! What the tests share: a game in memory, and the driver of the case files in `tests/rules`.
//!
//! In a case file:
//!
//! ```text
//! # A title [5e]          starts a case in a new game, of Virtuose unless told
//! damage aliena 3         a command, which must be carried out
//! ! error-dead heal a 1   a command, which must be refused with this message
//! = Aliena.hp 7           a path into the JSON, from a field or a creature's name, and its value
//! ~ takes 3 damage        words that the last command must have logged, in English
//! !~ Notice               words that it must not have logged
//! // a comment
//! ```

mod audit;
mod generate;
mod reference;

pub use generate::{Generator, openings, seeded};

use serde_json::Value;

use crate::game::Request;
use crate::message::Message;
use crate::rules::kit::{Halt, Json, Shelf};
use crate::rules::{Ruleset, State};
use crate::store::{Session, Shelves};
use crate::text::{Language, Text};

/// Runs every case of `tests/rules/PATH.txt`.
macro_rules! cases {
    ($path:literal) => {
        $crate::testing::run_cases(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/rules/",
            $path,
            ".txt"
        )))
    };
}
pub(crate) use cases;

/// A seeded game in memory. Each step is also written, read back and put into both languages.
pub struct Playtest {
    pub session: Session,
    last: Json,
    log: String,
}

impl Playtest {
    pub fn new(ruleset: Ruleset) -> Self {
        Self::with(ruleset, Shelves::new(None))
    }

    pub fn with(ruleset: Ruleset, shelves: Shelves) -> Self {
        let session = Session::create(None, ruleset, &[], shelves, Some(1)).unwrap();
        Self { session, last: Json::new(), log: String::new() }
    }

    /// A game under the GM's house rules for its base, with the folder that holds them.
    pub fn with_house_rules(ruleset: Ruleset, file: &str) -> (tempfile::TempDir, Self) {
        let folder = tempfile::tempdir().unwrap();
        let shelves = Shelves::new(Some(crate::store::Home::at(folder.path())));
        let house = shelves.folder(Shelf::HouseRules).unwrap();
        std::fs::create_dir_all(&house).unwrap();
        std::fs::write(house.join(format!("{}.ron", ruleset.id())), file).unwrap();
        (folder, Self::with(ruleset, shelves))
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn attempt(&mut self, line: &str) -> Result<(), Message> {
        let issued = self.session.issue(&Request::scripted(line)).map_err(Halt::cause);
        let issued = issued.inspect_err(audit::message)?;
        audit::step(&self.session, &issued.record);
        let lines = issued.record.log.iter().map(|line| english(line.message()) + "\n");
        self.last = issued.figures;
        self.log = lines.collect();
        Ok(())
    }

    /// Plays lines that must all be carried out.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            self.attempt(line)
                .unwrap_or_else(|cause| panic!("`{line}` was refused: {}", english(&cause)));
        }
        self
    }

    /// `Aliena.injuries.0.name`, `due.length` or `time`. `None` if there is no such path.
    pub fn get(&self, path: &str) -> Option<Value> {
        lookup(&self.state().json(&self.last), path)
    }

    fn check(&mut self, line: &str) -> Result<(), String> {
        match line.split_once(' ') {
            Some(("=", check)) => {
                let mut splits = check.match_indices(' ').map(|(at, _)| check.split_at(at));
                let parsed = splits.find_map(|(path, value)| {
                    Some((path, serde_json::from_str::<Value>(value).ok()?))
                });
                let (path, wanted) = parsed.ok_or("no JSON value")?;
                let found = self.get(path).ok_or("no such path")?;
                let is_same = found == wanted
                    || found.as_f64().is_some_and(|found| Some(found) == wanted.as_f64());
                is_same.then_some(()).ok_or(format!("found {found}"))
            }
            Some(("~", words)) => {
                self.log.contains(words).then_some(()).ok_or(format!("the log says: {}", self.log))
            }
            Some(("!~", words)) => (!self.log.contains(words))
                .then_some(())
                .ok_or(format!("the log says: {}", self.log)),
            Some(("!", refused)) => {
                let (key, command) = refused.split_once(' ').ok_or("no command")?;
                match self.attempt(command) {
                    Err(cause) if cause.key == key => Ok(()),
                    Err(cause) => Err(format!("refused with {}: {}", cause.key, english(&cause))),
                    Ok(()) => Err("carried out".to_owned()),
                }
            }
            _ => self.attempt(line).map_err(|cause| english(&cause)),
        }
    }
}

pub fn lookup(json: &Value, path: &str) -> Option<Value> {
    let mut parts = path.split('.');
    let first = parts.next()?;
    let creature = json["creatures"].as_array()?.iter().find(|creature| creature["name"] == first);
    parts.try_fold(json.get(first).or(creature)?.clone(), |value, part| {
        match (&value, part.parse::<usize>()) {
            (Value::Array(items), _) if part == "length" => Some(items.len().into()),
            (Value::Array(items), Ok(place)) => items.get(place).cloned(),
            _ => value.get(part).cloned(),
        }
    })
}

thread_local! {
    static TEXTS: [Text; 2] = [Text::new(Language::En), Text::new(Language::Fr)];
}

pub fn english(message: &Message) -> String {
    TEXTS.with(|[english, _]| english.explain(message))
}

pub fn run_cases(file: &str) {
    run_cases_in(file, Playtest::new);
}

/// Each case in a game that `start` makes.
pub fn run_cases_in(file: &str, start: impl Fn(Ruleset) -> Playtest) {
    let mut game = None;
    let mut title = "";
    let mut failures = Vec::new();
    for (place, line) in file.lines().map(str::trim).enumerate() {
        if let Some(heading) = line.strip_prefix("# ") {
            let ruleset = heading.strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
            let ruleset = ruleset.map(|(_, id)| Ruleset::from_id(id).unwrap()).unwrap_or_default();
            game = Some(start(ruleset));
            title = heading;
        } else if let Some(playtest) =
            game.as_mut().filter(|_| !line.is_empty() && !line.starts_with("//"))
            && let Err(why) = playtest.check(line)
        {
            failures.push(format!("line {} in “{title}”: {line}\n    {why}", place + 1));
            game = None;
        }
    }
    assert!(!title.is_empty(), "the file has no case");
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
