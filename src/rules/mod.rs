//! The rules of every game. `kit` is what a ruleset is built with, `shared` holds the commands
//! that all games have, and each ruleset has a folder.

pub mod espri;
pub mod essence;
pub mod fifth;
pub mod hazards;
pub mod kit;
pub mod shared;
pub mod turns;
pub mod virtuose;

kit::rulesets! {
    bases {
        Virtuose virtuose,
        Fifth fifth,
        Essence essence,
        Espri espri,
    }
    add_ons {
        Hazards hazards,
    }
    parts {
        Shared shared,
        Turns turns,
    }
}
