//! The rules of every game. `kit` is what a ruleset is built with, `shared` holds the commands
//! that all games have, and each ruleset has a folder.

pub mod espri;
pub mod essence;
pub mod fifth;
pub mod hazards;
pub mod kit;
pub mod shared;
mod sheet_reader;
mod state;
pub mod turns;
pub mod virtuose;

pub use sheet_reader::{SheetFault, read_sheet};
pub use state::{Change, DueItem, LibrarySpell, Ruleset, Sheet, State, Task};
