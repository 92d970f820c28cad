//! `config.ron`: the GM's patch over the default settings.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Home, read_typed, shown};
use crate::assets::read_ron;
use crate::forecast::report::Bands;
use crate::message::{Message, msg};
use crate::rules::kit::RealDice;
use crate::text::Language;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub theme: ThemeName,
    pub real_dice: RealDice,
    pub foes_play_themselves: bool,
    /// Whether each step from a player's phone waits for the GM's word.
    pub confirm_players: bool,
    pub french_keyboard: bool,
    pub called_first: CalledFirst,
    /// Whether a running clock goes on while a hero has declared nothing.
    pub clock_runs_past_idle: bool,
    /// Whether the header goes without the chance to win.
    pub hide_forecast: bool,
    pub difficulty: Bands,
    /// A job's id, and the keys that replace its own.
    pub keys: BTreeMap<String, Vec<String>>,
    /// The file as written, so that a fault found later can name its line.
    #[serde(skip)]
    pub source: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum ThemeName {
    /// For any background, in 256 colours where the terminal has them.
    #[default]
    Auto,
    /// The terminal's own 16 colours.
    Terminal,
    Dark,
    Light,
    Mono,
}

/// What a player's first number is, for an action that has both a Test and an amount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum CalledFirst {
    /// They make the Test themselves. A number with a space after it is still the die.
    #[default]
    Damage,
    Die,
}

impl Settings {
    pub fn read(source: &str) -> Result<Self, Message> {
        let is_blank = source
            .split(['\n', '\r'])
            .map(str::trim)
            .all(|line| line.is_empty() || line.starts_with("//"));
        let settings: Self = if is_blank { Self::default() } else { read_ron(source)? };
        settings.difficulty.check()?;
        Ok(Self { source: source.to_owned(), ..settings })
    }

    pub fn load(home: &Home) -> Result<Self, Message> {
        let path = home.settings();
        let Some(source) = read_typed(&path)? else { return Ok(Self::default()) };
        Self::read(&source)
            .map_err(|cause| msg!("error-settings", path = shown(&path), cause = cause))
    }

    /// The line on which the keys of a job are set.
    pub fn line_of(&self, job: &str) -> usize {
        let sets = |line: &str| {
            line.split("//").next().is_some_and(|code| code.contains(&format!("\"{job}\"")))
        };
        self.source.lines().position(sets).map_or(1, |place| place + 1)
    }
}
