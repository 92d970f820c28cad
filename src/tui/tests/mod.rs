//! The screen driven by key scripts. A test is a start, a string of keys and a result.

mod budget;
mod campaign;
mod clock;
mod downtime;
mod effects;
mod espri;
mod essence;
mod fifth;
mod fifth_table;
mod forecast;
mod hazards;
mod library;
mod phones;
mod pictures;
mod play;
mod players;
mod settings;
mod sheet;
mod spells;

use std::time::Duration;

use ratatui::backend::TestBackend;
use serde_json::Value;

use super::Setup;
use super::app::App;
use super::keymap::Key;
use super::terminal::{Event, Moment, Screen};
use crate::game::Request;
use crate::rules::Ruleset;
use crate::store::settings::Settings;
use crate::store::{Home, Session, Shelves};
use crate::text::Language;

/// A seeded game on a screen of 80×24, with a home of its own and a clock that the test moves.
pub struct Gm {
    pub app: App,
    pub size: (u16, u16),
    now: Moment,
    folder: tempfile::TempDir,
}

/// What a screen shows, a line a row.
pub fn picture(screen: &mut impl Screen, (width, height): (u16, u16)) -> String {
    let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.draw(frame)).unwrap();
    let rows = terminal.backend().buffer().content.chunks(width.max(1).into());
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>()
    };
    rows.map(|cells| row(cells).replace('\u{a0}', " ").trim_end().to_owned() + "\n").collect()
}

/// Each character is a key, with `⏎` for Enter and `⇥` for Tab. Others go by name: `<esc>`.
pub fn keys(script: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    let mut chars = script.chars();
    while let Some(c) = chars.next() {
        keys.push(match c {
            '⏎' => Key::Enter,
            '⇥' => Key::Tab,
            '<' => {
                Key::parse(&chars.by_ref().take_while(|&c| c != '>').collect::<String>()).unwrap()
            }
            c => Key::Char(c),
        });
    }
    keys
}

impl Gm {
    /// A game set up by a script, in English.
    pub fn new(ruleset: Ruleset, script: &str) -> Self {
        Self::with(ruleset, script, Language::En, Settings::default())
    }

    pub fn demo(ruleset: Ruleset, language: Language) -> Self {
        let script = Session::demo_lines(ruleset.id(), language.code()).join("\n");
        Self::with(ruleset, &script, language, Settings::default())
    }

    pub fn with(ruleset: Ruleset, script: &str, language: Language, settings: Settings) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let path = home.new_game("Test").unwrap();
        let shelves = Shelves::new(Some(home.clone()));
        let mut session = Session::create(Some(&path), ruleset, &[], shelves, Some(1)).unwrap();
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            session
                .issue(&Request::scripted(line))
                .unwrap_or_else(|halt| panic!("`{line}`: {halt:?}"));
        }
        let app =
            App::new(session, &Setup { home, language, settings, notices: Vec::new() }, Vec::new());
        Self { app, size: (80, 24), now: Moment::now(), folder }
    }

    pub fn setup(&self) -> Setup {
        let home = self.app.home.clone();
        let settings = self.app.settings.clone();
        Setup { home, settings, language: self.app.text.language, notices: Vec::new() }
    }

    /// Lets go of the save. Its folder lasts as long as what is given back.
    pub fn quit(self) -> (Setup, tempfile::TempDir) {
        (self.setup(), self.folder)
    }

    /// Presses keys, and draws after each as the real screen does.
    pub fn press(&mut self, script: &str) -> &mut Self {
        keys(script).into_iter().for_each(|key| self.send(Event::Key(key)));
        self
    }

    pub fn send(&mut self, event: Event) {
        self.app.on(event, self.now);
        self.screen();
    }

    /// Lets real time pass.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let end = self.now.steady + Duration::from_secs_f64(seconds);
        loop {
            let next = self.app.deadline().filter(|deadline| *deadline <= end);
            let passed = next.unwrap_or(end) - self.now.steady;
            self.now = Moment { steady: self.now.steady + passed, wall: self.now.wall + passed };
            match next {
                Some(_) => self.send(Event::Deadline),
                None => return self,
            }
        }
    }

    pub fn screen(&mut self) -> String {
        picture(&mut self.app, self.size)
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "“{words}” is not on the screen:\n{screen}");
        self
    }

    /// Checks a path into the game's JSON, as in `Aliena.hp`.
    #[track_caller]
    pub fn has(&mut self, path: &str, wanted: impl Into<Value>) -> &mut Self {
        let found = crate::testing::lookup(&self.app.state().json(&Default::default()), path);
        assert_eq!(found, Some(wanted.into()), "{path}, with this screen:\n{}", self.screen());
        self
    }
}
