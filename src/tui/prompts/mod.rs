//! The questions that the screen can have open. Each takes keys here, and is drawn by a pane.

mod command;
mod editor;
mod forecast;
mod form;
mod help;
mod log;
mod packs;
mod phones;
mod pick;
mod sieve;

pub use command::CommandLine;
pub use editor::Editor;
pub use forecast::{ForecastView, RunLog};
pub use form::FormPrompt;
pub use help::Help;
pub use log::{LogBrowser, LogChoice};
pub use packs::numbered;
pub use phones::PhonesPane;
pub use pick::PickPrompt;
pub use sieve::sifted;

use std::cell::Cell;

use super::app::Asked;
use crate::rules::kit::{Scene, Then};
use crate::text::Text;

pub enum Prompt {
    Pick(Box<PickPrompt>),
    Form(FormPrompt),
    Command(CommandLine),
    Ask(Asked, Editor),
    Log(LogBrowser),
    Forecast(Box<ForecastView>),
    Help(Help),
    Phones(PhonesPane),
    Sheet(Box<super::creature_sheet::SheetScreen>),
}

/// What a prompt needs to make sense of a key.
pub struct Typing<'a> {
    pub scene: Scene<'a>,
    pub text: &'a Text,
    pub french_keyboard: bool,
}

impl Prompt {
    pub fn paste(&mut self, text: &str) {
        match self {
            Self::Pick(pick) => pick.paste(text),
            Self::Form(form) => form.paste(text),
            Self::Command(command) => command.input.paste(text),
            Self::Ask(_, input) => input.paste(text),
            Self::Log(log) => log.search.iter_mut().for_each(|input| input.paste(text)),
            Self::Forecast(view) => view.typed.iter_mut().for_each(|input| input.paste(text)),
            Self::Help(help) => help.search.paste(text),
            Self::Sheet(sheet) => sheet.paste(text),
            Self::Phones(_) => {}
        }
    }

    /// The level that Esc goes up to, if there is one.
    pub fn back(&self) -> Option<Then<()>> {
        match self {
            Self::Pick(prompt) => prompt.pick.back.clone(),
            Self::Form(prompt) => prompt.form.back.clone(),
            _ => None,
        }
    }
}

/// How far a long text is scrolled. Only drawing knows where it ends, so drawing may pull it back.
#[derive(Default)]
pub struct Scroll(Cell<usize>);

impl Scroll {
    pub fn by(&self, rows: isize) {
        self.0.set(self.0.get().saturating_add_signed(rows));
    }

    /// The first of `count` rows to show in this much room.
    pub fn within(&self, count: usize, room: usize) -> usize {
        self.0.set(self.0.get().min(count.saturating_sub(room)));
        self.0.get()
    }
}
