//! The screens: keys in, commands out, and panes that draw what the rules report. No rule is here.

mod app;
mod columns;
mod creature_sheet;
mod keymap;
mod library;
mod paint;
mod panes;
mod players;
mod prompts;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod watch;

pub use app::{bindings, keymap};

use std::path::{Path, PathBuf};

use app::{App, Network};
use start::StartScreen;
use terminal::Terminal;

use crate::message::{Arg, Message, msg};
use crate::phones::Listen;
use crate::rules::Ruleset;
use crate::store::settings::Settings;
use crate::store::{Home, Session, Shelves};
use crate::text::{Language, Text};

/// What every screen starts from.
#[derive(Clone)]
pub struct Setup {
    pub home: Home,
    pub language: Language,
    pub settings: Settings,
    /// What the GM should be told first.
    pub notices: Vec<Message>,
}

/// A game to play.
pub enum Opening {
    New(String, Ruleset),
    /// The id of the rules whose demo it is, and the base that it runs on.
    Demo(&'static str, Ruleset),
    Saved(PathBuf),
}

impl Opening {
    fn open(&self, setup: &Setup) -> Result<App, Message> {
        let home = &setup.home;
        let shelves = Shelves::new(Some(setup.home.clone()));
        let (session, notices) = match self {
            Self::New(name, ruleset) => (
                Session::create(Some(&home.new_game(name)?), *ruleset, &[], shelves, None)?,
                Vec::new(),
            ),
            Self::Demo(id, ruleset) => {
                let name = Text::new(setup.language)
                    .say(&msg!("demo-name", rules = Arg::term("ruleset", id)));
                let path = home.new_game(&home.unused_name(&name))?;
                let lines = Session::demo_lines(id, setup.language.code());
                (Session::create(Some(&path), *ruleset, &lines, shelves, None)?, Vec::new())
            }
            Self::Saved(path) => Session::open(path, shelves, None)?,
        };
        let mut app = App::new(session, setup, notices);
        match self {
            Self::Saved(_) => app.recall_seats(),
            Self::New(..) | Self::Demo(..) => app.forget_seats(),
        }
        if matches!(self, Self::New(..)) {
            app.start("party");
        }
        if matches!(self, Self::Saved(_)) && !app.state().creatures.is_empty() {
            app.brief(false);
        }
        Ok(app)
    }
}

/// Plays a game, or with `None` opens the start screen first. With `serve`, the phones can join at once.
pub fn play(setup: &Setup, opening: Option<Opening>, serve: Option<Listen>) -> Result<(), Message> {
    Terminal::expect_one()?;
    // A game that cannot be opened is reported on the ordinary screen.
    let opened = opening.map(|opening| opening.open(setup)).transpose()?;
    let mut terminal = Terminal::take()?;
    let mut app = match opened {
        Some(app) => app,
        None => {
            let mut start = StartScreen::new(setup);
            terminal.run(&mut start);
            let Some(app) = start.into_game() else { return Ok(()) };
            app
        }
    };
    app.table.session.journal.guard(setup.home.rescue_folders(), terminal.redrawer());
    app.forecaster.wake = Some(terminal.redrawer());
    app.network = Network::of_this_computer(terminal.caller());
    match serve.map(|wanted| app.serve(wanted)) {
        Some(Ok(())) => app.open_phones(),
        Some(Err(cause)) => app.notices.push(cause),
        None => {}
    }
    terminal.run(&mut app);
    app.forecaster.cancel();
    app.stop_serving();
    drop(terminal);
    let Session { journal, game, .. } = &mut app.table.session;
    journal.close(game)
}

/// Shows the players' screen of a game.
pub fn watch(setup: &Setup, path: &Path) -> Result<(), Message> {
    let mut watch = watch::Watch::open(path, setup)?;
    Terminal::expect_one()?;
    Terminal::take()?.run(&mut watch);
    Ok(())
}
