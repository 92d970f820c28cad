//! `amend` after the GM's files have changed.

use std::fs;
use std::sync::Arc;

use super::{Archive, Record, Request, Used};
use crate::message::Message;
use crate::rules::kit::Halt;
use crate::rules::{Ruleset, State};
use crate::store::save::Journal;
use crate::store::{Home, Session, Shelves};
use crate::testing::english;

const LIBRARY: &str = "library/virtuose/mine.ron";
const TROLLS: &str = r#"(
    creatures: [
        (name: "Troll", hp: 40, stats: {"cunning": 7}),
        (name: "Imp", hp: "3d6", stats: {"memory": 9}),
        (name: "Ivo", hp: 28),
    ],
    parties: [(name: "Us", members: ["Ivo"])],
    encounters: [(name: "Bridge", creatures: [("Troll", 2)])],
)"#;
const HOUSE: &str = "house/hazards.ron";
const SCENARIO: &str = "library/scenarios/lighthouse.ron";
const LIGHTHOUSE: &str = include_str!("../../tests/rules/virtuose/scenarios/lighthouse.ron");

struct Campaign(tempfile::TempDir);

impl Campaign {
    /// Its first step is a note.
    fn new(lines: &[&str]) -> Self {
        let campaign = Self(tempfile::tempdir().unwrap());
        campaign.write(LIBRARY, TROLLS);
        campaign.write(HOUSE, "()");
        campaign.write(SCENARIO, LIGHTHOUSE);
        let path = campaign.0.path().join("g.ron");
        Session::create(Some(&path), Ruleset::Virtuose, &[], campaign.shelves(), None).unwrap();
        for line in ["note teh bridge"].iter().chain(lines) {
            campaign.play(line).unwrap();
        }
        campaign
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn shelves(&self) -> Shelves {
        Shelves::new(Some(Home::at(self.0.path())))
    }

    /// Each time anew, as after a restart.
    fn open(&self) -> Session {
        Session::open(&self.0.path().join("g.ron"), self.shelves(), None).unwrap().0
    }

    fn play(&self, line: &str) -> Result<State, Message> {
        let mut session = self.open();
        session.issue(&Request::scripted(line)).map_err(Halt::cause)?;
        Ok(session.state().clone())
    }

    /// Writes the save again as the first release did.
    fn forget_what_was_used(&self) {
        let old = self.open();
        let mut records = Vec::new();
        let mut keep = |_, record| records.push(Record { used: Used::default(), ..record });
        old.journal.scan(old.game.history().records(), &mut keep).unwrap();
        drop(old);
        let path = self.0.path().join("g.ron");
        fs::remove_file(&path).unwrap();
        let (mut journal, mut game) = Journal::create(Some(&path), records.remove(0)).unwrap();
        for record in records {
            game.absorb(Arc::new(record.clone()));
            journal.append(&record, &game);
        }
    }

    /// Amends the note twice over, since an amend's steps must keep what they used too.
    fn is_unchanged_by_amending(&self, depth: usize) -> Result<bool, Message> {
        let before = self.open().state().clone();
        let once = self.play(&format!("amend {depth} note the bridge"))?;
        self.write(LIBRARY, "");
        Ok(once == before && self.play(&format!("amend {depth} note a bridge"))? == before)
    }
}

#[test]
fn a_replay_uses_the_entries_that_its_step_used() {
    let lines =
        ["add Troll", "damage troll 25", "add us", "add Imp x2", "add Hag hp 9", "fight Bridge"];
    let others = r#"(creatures: [(name: "Hag", hp: 3, stats: {"memory": 1})])"#;
    for library in [&TROLLS.replace("40", "20").replace("2)", "5)").replace("3d6", "4"), others] {
        let campaign = Campaign::new(&lines);
        campaign.write(LIBRARY, library);
        assert_eq!(campaign.is_unchanged_by_amending(7), Ok(true));
    }
}

#[test]
fn a_replay_uses_the_house_rules_and_the_scenario_that_its_step_used() {
    let campaign = Campaign::new(&["house", "scenario lighthouse"]);
    campaign.write(HOUSE, "(no longer RON");
    campaign.write(SCENARIO, &LIGHTHOUSE.replace("hp: 24", "hp: 42"));
    assert_eq!(campaign.is_unchanged_by_amending(3), Ok(true));
}

#[test]
fn the_amended_step_itself_uses_the_library_of_today() {
    let campaign = Campaign::new(&["add Troll", "tick"]);
    campaign.write(LIBRARY, &TROLLS.replace("40", "20"));
    let state = campaign.play("amend 2 add Troll").unwrap();
    assert_eq!(state.hp(state.tagged('T').unwrap()).unwrap().max, 20);
}

#[test]
fn an_old_save_gives_back_its_entries_from_the_creatures_that_they_made() {
    let lines =
        ["add Troll x2", "damage troll1 25", "add Imp x2", "add Hag hp 9", "add us", "house"];
    let edited = TROLLS
        .replace("40", "20")
        .replace(": 9}", ": 2}")
        .replace("28", "3")
        .replace("creatures: [\n", r#"creatures: [(name: "Hag", hp: 3, stats: {"memory": 1}),"#);
    for library in [TROLLS, &edited] {
        let campaign = Campaign::new(&lines);
        campaign.forget_what_was_used();
        campaign.write(LIBRARY, library);
        assert_eq!(campaign.is_unchanged_by_amending(7), Ok(true));
    }
}

#[test]
fn an_old_save_is_not_amended_across_a_step_that_would_come_out_otherwise() {
    for (line, file, text) in [
        ("fight Bridge", LIBRARY, TROLLS.replace("2)", "5)")),
        ("scenario lighthouse", SCENARIO, LIGHTHOUSE.replace("hp: 24", "hp: 42")),
        ("house", HOUSE, crate::assets::text("hazards/house.ron").unwrap().to_owned()),
    ] {
        let campaign = Campaign::new(&[line]);
        campaign.forget_what_was_used();
        campaign.write(file, &text);
        let refusal = english(&campaign.is_unchanged_by_amending(2).unwrap_err());
        assert!(refusal.contains(line) && refusal.contains("have changed since"), "{refusal}");
    }
}
