//! The server on loopback, with a plain socket for each phone.

pub mod client;
mod fifth;
mod limits;
mod secrets;
mod trust;
mod virtuose;

use std::sync::Arc;

use client::{Host, Phone};
use serde_json::Value;

use super::{Listen, Phones};
use crate::game::Request;
use crate::rules::Ruleset;
use crate::store::{Session, Shelves};
use crate::table::GameTable;
use crate::text::{Language, Text};

/// A seeded game that is being served, with no screen.
pub struct Room {
    pub table: GameTable,
    pub phones: Phones,
}

fn fight() -> Room {
    Room::new(Ruleset::Virtuose, virtuose::FIGHT)
}

pub fn loopback() -> Listen {
    Listen::At(([127, 0, 0, 1], 0).into())
}

impl Host for Room {
    fn phones(&mut self) -> &mut Phones {
        &mut self.phones
    }

    fn attend(&mut self) {
        while self.phones.answer_call(&mut self.table, false).is_some() {}
        self.phones.publish(&mut self.table);
    }
}

impl Room {
    pub fn new(ruleset: Ruleset, script: &str) -> Self {
        let session = Session::create(None, ruleset, &[], Shelves::new(None), Some(1)).unwrap();
        let mut table = GameTable::new(session);
        let phones = Phones::start(&mut table, None, loopback(), &[], Arc::new(|| {})).unwrap();
        let mut room = Self { table, phones };
        room.gm(script);
        room
    }

    /// The GM's own commands, with Tactus's dice.
    #[track_caller]
    pub fn gm(&mut self, script: &str) -> &mut Self {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if let Err(refusal) = self.table.submit(Request::scripted(line)) {
                panic!("`{line}`: {}", Text::new(Language::En).say(&refusal.cause));
            }
        }
        self
    }

    pub fn seat(&mut self, hero: &str) -> Phone {
        Phone::seated(self, hero)
    }

    /// Checks a path into the game's JSON, as in `Ann.hp`.
    #[track_caller]
    pub fn has(&mut self, path: &str, wanted: impl Into<Value>) -> &mut Self {
        let found = crate::testing::lookup(&self.table.state().json(&Default::default()), path);
        assert_eq!(found, Some(wanted.into()), "{path}");
        self
    }

    pub fn steps(&self) -> usize {
        self.table.session.game.history().done()
    }
}
