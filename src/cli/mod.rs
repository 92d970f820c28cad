//! The program's arguments and subcommands.

mod arguments;
mod config;
mod exchange;
mod forecast;
mod games;
mod logging;
mod script;
mod script_lines;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Call};

use crate::message::{Message, msg};
use crate::rules::Ruleset;
use crate::store::save::rescue_notices;
use crate::store::settings::Settings;
use crate::store::{Home, Shelves, repeated_keys_in};
use crate::text::{Language, Text};
use crate::tui::{self, Opening, Setup};

/// What every subcommand works with.
pub struct Context {
    pub home: Home,
    pub text: Text,
    pub settings: Settings,
    /// Why the settings are the defaults, if the GM's file has a mistake.
    pub settings_fault: Option<Message>,
}

impl Context {
    pub fn shelves(&self) -> Shelves {
        Shelves::new(Some(self.home.clone()))
    }

    /// `game` is the save that is about to be opened.
    fn setup(&self, game: Option<&Path>) -> Setup {
        let mut notices = rescue_notices(&self.home, game);
        notices.extend(self.settings_notices());
        Setup {
            home: self.home.clone(),
            settings: self.settings.clone(),
            language: self.text.language,
            notices,
        }
    }

    /// Why the settings were not used, or what in them was not.
    fn settings_notices(&self) -> Vec<Message> {
        let repeated = repeated_keys_in(&self.home.settings(), &self.settings.source);
        self.settings_fault.iter().cloned().chain(repeated).collect()
    }

    /// Writes a message and its hint to standard error.
    fn warn(&self, message: &Message) {
        let _ = writeln!(io::stderr(), "tactus: {}", self.text.explain(message));
    }
}

/// Writes to standard output. A reader that has stopped listening is no fault.
fn print(text: &str) -> Result<(), Message> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(fault) if fault.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("error-output", cause = fault.to_string()))
        }
        _ => Ok(()),
    }
}

fn print_json(json: &serde_json::Value) -> Result<(), Message> {
    print_as_json(json)
}

fn print_as_json(value: &impl serde::Serialize) -> Result<(), Message> {
    let json = serde_json::to_string_pretty(value)
        .map_err(|fault| msg!("error-output", cause = fault.to_string()))?;
    let mut text = String::with_capacity(json.len() + 1);
    for c in json.chars().chain(['\n']) {
        // JSON lets C1 controls through, and a terminal would obey them.
        if c.is_control() && c != '\n' {
            text += &format!("\\u{:04x}", c as u32);
        } else {
            text.push(c);
        }
    }
    print(&text)
}

pub fn run(words: Vec<OsString>) -> ExitCode {
    // Past a limit on file sizes, a write must fail like any other, and not end the process.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let home = Home::find();
    logging::start(&home.data);
    let (settings, settings_fault) = match Settings::load(&home) {
        Ok(settings) => (settings, None),
        Err(fault) => (Settings::default(), Some(fault)),
    };
    let language = arguments::language_in(&words).or(settings.language).unwrap_or_else(locale);
    let context = Context { home, text: Text::new(language), settings, settings_fault };
    let arguments = match Arguments::read(words, &context.text) {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    match dispatch(arguments.call, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            context.warn(&cause);
            ExitCode::FAILURE
        }
    }
}

fn locale() -> Language {
    sys_locale::get_locale().map_or(Language::En, |locale| Language::of_locale(&locale))
}

fn dispatch(call: Option<Call>, context: &Context) -> Result<(), Message> {
    let play = |opening, serve| tui::play(&context.setup(None), opening, serve);
    let Some(call) = call else { return play(None, None) };
    let tells_it_itself = matches!(
        call,
        Call::Demo { .. } | Call::New { .. } | Call::Open { .. } | Call::Config { .. }
    );
    if !tells_it_itself {
        context.settings_notices().iter().for_each(|notice| context.warn(notice));
    }
    match call {
        Call::Demo { rules, phones } => {
            let (id, ruleset) = rules.unwrap_or((Ruleset::default().id(), Ruleset::default()));
            play(Some(Opening::Demo(id, ruleset)), phones.listen())
        }
        Call::New { name, rules, phones } => {
            let path = context.home.new_game(&name)?;
            if path.exists() {
                return Err(msg!("error-game-exists", path = crate::store::shown(&path)));
            }
            play(Some(Opening::New(name, rules.rules.unwrap_or_default())), phones.listen())
        }
        Call::Open { game, phones } => {
            let path = context.home.game(&game)?;
            tui::play(&context.setup(Some(&path)), Some(Opening::Saved(path)), phones.listen())
        }
        Call::Watch { game } => tui::watch(&context.setup(None), &context.home.game(&game)?),
        Call::Config { house } => config::config(house.as_deref(), context),
        Call::Man => print(&arguments::manual(&context.text)),
        Call::List => games::list(context),
        Call::Run(options) => script::run(&options, context),
        Call::Roll(options) => script::roll(&options, context),
        Call::Check { game, repair } => games::check(&game, repair, context),
        Call::Import(options) => exchange::import(&options, context),
        Call::Export(options) => exchange::export(&options, context),
        Call::Forecast(options) => forecast::forecast(&options, context),
        Call::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut arguments::command(&context.text),
                "tactus",
                &mut script,
            );
            print(&String::from_utf8_lossy(&script))
        }
    }
}
