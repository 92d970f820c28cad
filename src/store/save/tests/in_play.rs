//! What can happen to a save while its game is being played.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use super::{Saved, open, play, saved, small};
use crate::store::save::{Follower, rescue_notices, verify};
use crate::store::{Home, Session, disk};
use crate::testing::english;

/// A game on screen, with a home apart from its save.
struct Sitting {
    save: Saved,
    session: Session,
    root: tempfile::TempDir,
    alerts: Receiver<()>,
}

impl Sitting {
    fn new() -> Self {
        let save = saved(["note teh mill", "add Ann hp 20"]);
        let root = tempfile::tempdir().unwrap();
        let (mut session, _) = open(&save.path).unwrap();
        let (sender, alerts) = mpsc::channel();
        let folders = Home::at(root.path()).rescue_folders()[..2].to_vec();
        session.journal.guard(folders, Arc::new(move || sender.send(()).unwrap()));
        Self { save, session, root, alerts }
    }

    fn play(&mut self, line: &str) -> Option<String> {
        play(&mut self.session, line);
        self.session.journal.fault().map(|fault| fault.key.to_string())
    }

    /// Writes in place, and later than any clock's last tick.
    fn edit(&self, old: &str, new: &str) {
        fs::write(&self.save.path, self.save.lines().concat().replace(old, new)).unwrap();
        let file = fs::File::options().write(true).open(&self.save.path).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(5)).unwrap();
    }

    fn close(&mut self) -> Result<(), String> {
        self.session.journal.close(&self.session.game).map_err(|fault| english(&fault))
    }

    fn rescue(&self) -> PathBuf {
        self.root.path().join("saves/game.rescue.ron")
    }

    fn notices(&self) -> Vec<String> {
        rescue_notices(&Home::at(self.root.path()), None).iter().map(english).collect()
    }

    #[track_caller]
    fn is_in(&self, path: &std::path::Path, steps: usize) {
        let found = Follower::open(path).unwrap();
        assert!(found.game().state() == self.session.state());
        assert_eq!(found.game().history().done(), steps);
    }
}

#[test]
fn an_edit_of_the_same_length_is_seen_and_costs_no_step() {
    let mut sitting = Sitting::new();
    sitting.edit("teh", "the");
    let edited = sitting.save.lines();
    for line in ["damage ann 3", "tick 2", "undo"] {
        assert_eq!(sitting.play(line).unwrap(), "error-save-changed");
    }
    assert_eq!(sitting.save.lines(), edited);
    // Before it is closed, as after `kill -9`.
    sitting.is_in(&sitting.rescue(), 3);
}

#[test]
fn an_edit_after_the_last_step_is_found_at_the_end() {
    let mut sitting = Sitting::new();
    sitting.play("tick");
    sitting.edit("max:20", "max:25");
    let said = sitting.close().unwrap_err();
    assert!(said.contains("not its history") && said.contains("game.rescue.ron"), "{said}");
    sitting.is_in(&sitting.rescue(), 0);
}

#[test]
fn a_rescue_without_history_follows_an_undo() {
    let mut sitting = Sitting::new();
    sitting.edit("max:20", "max:25");
    for line in ["tick", "undo 2", "redo"] {
        sitting.play(line);
    }
    sitting.is_in(&sitting.rescue(), 2);
}

#[test]
fn a_copy_renamed_over_the_save_or_new_line_endings_do_not_stop_the_saving() {
    let mut sitting = Sitting::new();
    let copy = sitting.save.path.with_extension("part");
    fs::copy(&sitting.save.path, &copy).unwrap();
    fs::rename(&copy, &sitting.save.path).unwrap();
    assert_eq!(sitting.play("damage ann 3"), None);
    sitting.edit("\n", "\r\n");
    assert_eq!(sitting.play("tick"), None);
    assert_eq!(sitting.close(), Ok(()));
    sitting.is_in(&sitting.save.path, 4);
}

#[test]
fn a_rescue_is_told_at_the_end_and_at_each_start_until_it_is_opened() {
    let mut sitting = Sitting::new();
    fs::rename(&sitting.save.path, sitting.save.path.with_extension("away")).unwrap();
    sitting.play("damage ann 3");
    let said = sitting.close().unwrap_err();
    assert!(said.contains("all its steps") && said.contains("game.rescue.ron"), "{said}");
    sitting.is_in(&sitting.rescue(), 3);
    assert!(sitting.notices()[0].contains("game.rescue.ron"));
    sitting.session = open(&small().path).unwrap().0;
    open(&sitting.rescue()).unwrap();
    assert_eq!(sitting.notices(), [""; 0]);
}

#[test]
fn a_rescue_goes_once_the_game_is_saved_again() {
    for moves in [false, true] {
        let mut sitting = Sitting::new();
        let away = sitting.save.path.with_extension("away");
        fs::rename(&sitting.save.path, &away).unwrap();
        sitting.play("damage ann 3");
        assert!(sitting.rescue().exists());
        if moves {
            let Session { journal, game, .. } = &mut sitting.session;
            journal.move_to(&sitting.save.path, game).unwrap();
        } else {
            fs::rename(&away, &sitting.save.path).unwrap();
        }
        assert_eq!(sitting.play("tick"), None);
        sitting.is_in(&sitting.save.path, 4);
        assert_eq!(fs::read_dir(sitting.root.path().join("saves")).unwrap().count(), 0);
    }
}

#[test]
fn a_rescue_goes_to_the_next_folder_if_the_first_fails_too() {
    let mut sitting = Sitting::new();
    fs::write(sitting.root.path().join("saves"), "not a folder").unwrap();
    sitting.edit("teh", "the");
    sitting.play("tick");
    sitting.is_in(&sitting.root.path().join("rescued/game.rescue.ron"), 3);
    assert_eq!(sitting.notices().len(), 1);
}

#[test]
fn a_failed_sync_is_told_at_once_and_stays_until_the_disk_has_it_all() {
    let mut sitting = Sitting::new();
    disk::faults::set(sitting.save.folder.path(), Some(ErrorKind::StorageFull));
    assert_eq!(sitting.play("damage ann 3"), None);
    sitting.session.journal.sync_soon();
    sitting.alerts.recv().unwrap();
    assert!(english(sitting.session.journal.fault().unwrap()).contains("no room left"));
    assert!(sitting.play("tick").is_some() && !sitting.session.journal.flush());
    sitting.is_in(&sitting.rescue(), 4);

    disk::faults::set(sitting.save.folder.path(), None);
    assert_eq!(sitting.play("tick"), None);
    sitting.is_in(&sitting.save.path, 5);
    assert!(!sitting.rescue().exists());
}

#[test]
fn a_sync_that_fails_at_the_end_is_rescued() {
    let mut sitting = Sitting::new();
    sitting.play("tick");
    disk::faults::set(sitting.save.folder.path(), Some(ErrorKind::StorageFull));
    assert!(sitting.close().unwrap_err().contains("game.rescue.ron"));
    sitting.is_in(&sitting.rescue(), 3);
}

#[test]
fn a_folder_that_cannot_sync_takes_a_game() {
    let mut sitting = Sitting::new();
    disk::faults::set(sitting.root.path(), Some(ErrorKind::Unsupported));
    let path = sitting.root.path().join("shared.ron");
    let Session { journal, game, .. } = &mut sitting.session;
    journal.move_to(&path, game).unwrap();
    sitting.play("tick");
    sitting.session.journal.sync_soon();
    assert_eq!((sitting.close(), verify(&path).unwrap()), (Ok(()), 4));
}
