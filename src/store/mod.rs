//! Everything on disk: saves, settings and the GM's library.

mod disk;
pub mod export;
mod files;
mod home;
pub mod import;
pub mod library;
pub mod save;
pub mod seats;
mod session;
pub mod settings;
mod shelves;
mod strays;

pub use files::{
    decode, file_fault, open_file, read_typed, read_up_to, repeated_keys_in, ron_files, shown,
    stem, too_large,
};
pub use home::Home;
pub use session::{Issued, Session, is_command};
pub use shelves::Shelves;

use std::path::Path;

use crate::message::Arg;

/// A saved game's name, ruleset, last time played and party, or what is wrong with it.
pub fn summary(path: &Path) -> [Arg; 4] {
    match save::Follower::open(path) {
        Ok(save) => {
            let state = save.game().state();
            let party: Vec<_> = state.on_side(crate::world::Side::Party).collect();
            let played = save.last_played().map(|time| time.format("%Y-%m-%d %H:%M").to_string());
            [
                stem(path).into(),
                state.ruleset.id().into(),
                played.unwrap_or_default().into(),
                state.who_all(&party),
            ]
        }
        Err(fault) => [stem(path).into(), "?".into(), "".into(), fault.into()],
    }
}
