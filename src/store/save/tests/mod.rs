//! Each fault that a save can meet, caused on purpose.

mod in_play;
mod repairs;

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::proptest;

use super::{Follower, format, repair, sidecar, soundness, verify};
use crate::game::Request;
use crate::message::Message;
use crate::rules::{Ruleset, State};
use crate::store::{Session, Shelves};
use crate::testing::seeded;

struct Saved {
    folder: tempfile::TempDir,
    path: PathBuf,
    /// The state after each record.
    states: Vec<State>,
}

fn play(session: &mut Session, line: &str) {
    session.issue(&Request::scripted(line)).unwrap();
}

fn saved(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Saved {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let mut session =
        Session::create(Some(&path), Ruleset::Virtuose, &[], Shelves::new(None), Some(1)).unwrap();
    let mut states = vec![session.state().clone()];
    for line in lines {
        play(&mut session, line.as_ref());
        states.push(session.state().clone());
    }
    session.journal.close(&session.game).unwrap();
    Saved { folder, path, states }
}

fn small() -> Saved {
    saved(["add Élève party hp 9", "damage eleve 1d4", "undo", "tick 3"])
}

fn long() -> Saved {
    saved((0..650).map(|count| {
        if count == 0 { "add Tam hp 9".to_owned() } else { format!("set tam memory {count}") }
    }))
}

fn open(path: &Path) -> Result<(Session, Vec<Message>), Message> {
    Session::open(path, Shelves::new(None), None)
}

impl Saved {
    /// Whatever a repair makes of these bytes must be a game that can be played on.
    #[track_caller]
    fn is_repaired_soundly(&self, bytes: &[u8]) {
        let path = self.folder.path().join("damaged.ron");
        fs::write(&path, bytes).unwrap();
        match repair(&path) {
            Ok(repaired) => {
                let (mut session, _) = open(&repaired.path).unwrap();
                assert_eq!(soundness::flaw(session.state()), None);
                play(&mut session, "add Newcomer hp 3");
            }
            Err(cause) => assert_eq!(cause.key, "error-nothing-to-repair"),
        }
    }

    fn lines(&self) -> Vec<String> {
        fs::read_to_string(&self.path).unwrap().lines().map(|line| format!("{line}\n")).collect()
    }

    /// These bytes must open as a true state, with a notice if it is not the last, or be refused
    /// by line and left alone. Either way no byte but a closing bracket is lost.
    #[track_caller]
    fn survives(&self, bytes: &[u8]) {
        let folder = tempfile::tempdir_in(self.folder.path()).unwrap();
        let path = folder.path().join("game.ron");
        fs::write(&path, bytes).unwrap();
        fs::copy(sidecar(&self.path, "lock"), sidecar(&path, "lock")).unwrap();
        match open(&path) {
            Ok((session, notices)) => {
                let records = session.game.history().records() as usize;
                assert!(*session.state() == self.states[records - 1]);
                assert!(records == self.states.len() || !notices.is_empty());
                let kept = fs::read(&path).unwrap();
                let aside = fs::read(path.with_extension("torn")).unwrap_or_default();
                let whole = |bytes: &[u8]| {
                    bytes
                        .trim_ascii_end()
                        .strip_suffix(b"]")
                        .unwrap_or(bytes)
                        .trim_ascii_end()
                        .to_vec()
                };
                assert!(
                    whole(&kept) == whole(bytes)
                        || bytes.starts_with(&whole(&kept))
                            && bytes.ends_with(&aside)
                            && !aside.is_empty()
                );
                assert!(verify(&path).is_ok());
            }
            Err(cause) => {
                assert!(
                    cause.args.iter().any(|(name, _)| name == "line" || name == "version"),
                    "{cause:?}"
                );
                assert_eq!(fs::read(&path).unwrap(), bytes);
            }
        }
    }
}

#[test]
fn a_save_is_a_valid_ron_list_of_a_header_and_a_record_a_line() {
    let save = small();
    let list: Vec<ron::Value> = ron::from_str(&fs::read_to_string(&save.path).unwrap()).unwrap();
    assert_eq!((list.len(), save.lines().len()), (6, 8));
}

#[test]
fn cut_at_any_byte() {
    let save = small();
    let bytes = fs::read(&save.path).unwrap();
    (0..bytes.len()).for_each(|length| save.survives(&bytes[..length]));
}

#[test]
fn any_byte_flipped() {
    let save = small();
    let bytes = fs::read(&save.path).unwrap();
    for place in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        save.survives(&flipped);
    }
}

#[test]
fn any_line_deleted_or_repeated() {
    let save = small();
    for place in 0..save.lines().len() {
        let mut fewer = save.lines();
        let mut more = save.lines();
        more.insert(place, fewer.remove(place));
        save.survives(fewer.concat().as_bytes());
        save.survives(more.concat().as_bytes());
    }
}

#[test]
fn a_long_save_is_read_in_order_and_its_damage_is_named_in_any_batch() {
    let save = long();
    fs::remove_file(sidecar(&save.path, "cache")).unwrap();
    assert_eq!(verify(&save.path).unwrap(), 651);
    assert!(*open(&save.path).unwrap().0.state() == save.states[650]);
    let sound = save.lines();
    for line in [300, 514, 515, 600] {
        let mut lines = sound.clone();
        // Its CRC is right, so only decoding it finds the fault.
        let (_, chain) = format::unseal(lines[line - 2].trim_end().as_bytes()).unwrap();
        let body = "(n:1,at:\"\",kind:Leap";
        let crc = format::crc_after(chain, body.as_bytes());
        lines[line - 1] = format!("{body},crc:\"{crc:08x}\"),\n");
        fs::write(&save.path, lines.concat()).unwrap();
        let fault = Message::from(verify(&save.path).unwrap_err());
        assert_eq!(fault.whole_arg("line"), Some(line as i64));
    }
}

#[test]
fn a_bom_and_crlf_from_an_editor_lose_nothing() {
    let save = long();
    fs::write(&save.path, format!("\u{feff}{}", save.lines().concat().replace('\n', "\r\n")))
        .unwrap();
    let (mut session, notices) = open(&save.path).unwrap();
    assert!(notices.is_empty());
    play(&mut session, "undo 600");
    drop(session);
    assert!(*open(&save.path).unwrap().0.state() == save.states[50]);
}

#[test]
fn a_newer_format_and_a_file_that_is_no_save_are_refused_untouched() {
    let save = small();
    let newer = save.lines().concat().replace("format:1", "format:2");
    for (text, key) in [
        (newer.as_str(), "error-newer-format"),
        ("Dear diary\n", "error-no-save"),
        ("[\n1,\n]\n", "error-no-save"),
    ] {
        fs::write(&save.path, text).unwrap();
        assert_eq!(open(&save.path).err().unwrap().key, key);
        assert_eq!(fs::read_to_string(&save.path).unwrap(), text);
    }
}

#[test]
fn the_snapshot_is_used_only_while_it_fits() {
    let save = long();
    let other = saved((0..650).map(|_| "tick"));
    let cache = sidecar(&save.path, "cache");
    let good = fs::read(&cache).unwrap();
    let remembered = |path| open(path).unwrap().0.game.backlog(None).count();
    assert_eq!(remembered(&save.path), 251, "only the records after the snapshot are read");

    let mut flipped = good.clone();
    flipped[good.len() / 2] ^= 1;
    for bad in [
        flipped,
        good[..good.len() / 3].to_vec(),
        Vec::new(),
        fs::read(sidecar(&other.path, "cache")).unwrap(),
    ] {
        fs::write(&cache, bad).unwrap();
        assert!(Some(open(&save.path).unwrap().0.state()) == save.states.last());
    }
    fs::write(&cache, good).unwrap();
    fs::write(&save.path, save.lines().concat().replacen("memory 7", "memory 8", 1)).unwrap();
    assert_eq!(
        open(&save.path).err().unwrap().key,
        "error-damaged",
        "a snapshot must not hide damage"
    );
}

#[test]
fn undo_and_redo_go_to_any_depth_after_a_restart() {
    let save = long();
    for (line, left) in [("undo 3", 647), ("undo 640", 7), ("redo 500", 507)] {
        let (mut session, _) = open(&save.path).unwrap();
        play(&mut session, line);
        assert!(*session.state() == save.states[left]);
    }
}

#[test]
fn a_second_writer_is_refused_and_a_reader_is_not() {
    let save = small();
    let (mut first, _) = open(&save.path).unwrap();
    assert_eq!(open(&save.path).err().unwrap().key, "error-locked");
    let mut reader = Follower::open(&save.path).unwrap();
    play(&mut first, "tick");
    assert_eq!((reader.catch_up(), reader.catch_up()), (Ok(true), Ok(false)));
    assert!(reader.game().state() == first.state());
}

#[test]
fn a_save_replaced_or_deleted_under_a_game_is_not_written_over_and_the_game_can_move() {
    for keeps_history in [true, false] {
        let save = small();
        let (mut session, _) = open(&save.path).unwrap();
        if keeps_history {
            fs::remove_file(&save.path).unwrap();
        }
        fs::write(&save.path, "someone else's").unwrap();
        play(&mut session, "tick 5");
        assert_eq!(session.journal.fault().unwrap().key, "error-save-changed");
        assert_eq!(fs::read_to_string(&save.path).unwrap(), "someone else's");

        let elsewhere = save.folder.path().join("elsewhere.ron");
        session.journal.move_to(&elsewhere, &mut session.game).unwrap();
        play(&mut session, "tick");
        let moved = Follower::open(&elsewhere).unwrap();
        assert_eq!(moved.game().state().now(), 9);
        assert_eq!(moved.game().history().done(), if keeps_history { 4 } else { 1 });
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_bytes_in_place_of_any_others(start in 0..1200_usize, length in 0..80_usize, noise in "[\\x00-\\x7f\n\\]é]{0,30}") {
        let save = small();
        let mut bytes = fs::read(&save.path).unwrap();
        let start = start % bytes.len();
        bytes.splice(start..(start + length).min(bytes.len()), noise.bytes());
        save.survives(&bytes);
        save.is_repaired_soundly(&bytes);
    }
}

#[test]
fn the_latest_notes_outlast_memory_and_follow_undo_and_amend() {
    let notes = ["note one", "note two", "note undone", "undo", "note three", "note four"];
    let save = saved(notes.into_iter().chain(["roll 1"; 700]));
    let (mut session, _) = open(&save.path).unwrap();
    let latest = |session: &Session| {
        session.game.latest_notes().into_iter().map(|note| note.text).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(latest(&session), "four three two");
    play(&mut session, "amend 701 note 4");
    assert_eq!(latest(&session), "4 three two");
    play(&mut session, "undo 703");
    assert_eq!(latest(&session), "two");
}
