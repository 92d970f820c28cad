//! Tactus, a terminal combat and encounter tracker.
//!
//! The library is the program and nothing more: scripts and other tools drive it through
//! `tactus run --json`. `docs/architecture.md` is the map of the source.

mod assets;
mod cli;
mod command;
mod dice;
mod forecast;
mod game;
mod limits;
mod message;
mod number;
mod phones;
mod players;
mod rules;
mod store;
mod table;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod world;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the program with these arguments, the first of which is its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    cli::run(arguments.into_iter().collect())
}
