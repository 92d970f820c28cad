//! Saves as a released Tactus wrote them. Never write these files again: add new ones beside them.

use std::path::Path;

use serde_json::Value;

use crate::Home;

/// Later releases may add fields, and nothing else.
fn holds(found: &Value, wanted: &Value) -> bool {
    match (found, wanted) {
        (Value::Object(found), Value::Object(wanted)) => wanted
            .iter()
            .all(|(name, wanted)| found.get(name).is_some_and(|found| holds(found, wanted))),
        (Value::Array(found), Value::Array(wanted)) => {
            found.len() == wanted.len()
                && found.iter().zip(wanted).all(|(found, wanted)| holds(found, wanted))
        }
        _ => found == wanted,
    }
}

fn opened(save: &Path) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("saves")).unwrap();
    std::fs::copy(save, home.path("saves/g.ron")).unwrap();
    home
}

#[test]
fn each_opens_whole_with_its_state_its_history_and_its_words() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves")).unwrap();
    let mut saves: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    saves.retain(|path| path.extension().is_some_and(|kind| kind == "ron"));
    assert!(saves.len() >= 4);
    for save in saves {
        let wanted: Value =
            serde_json::from_slice(&std::fs::read(save.with_extension("json")).unwrap()).unwrap();
        let home = opened(&save);
        assert!(holds(&home.play(""), &wanted), "{save:?}");
        assert!(holds(&home.play("undo 20\nredo 20"), &wanted), "{save:?}");
        let (status, log, _) = home.outcome(&["export", "g", "--format", "csv"], "");
        assert!(status == 0 && !log.contains("{$"), "{save:?}: a message has lost an argument");
    }
}

#[test]
fn the_example_game_can_be_played_on() {
    let home = opened(&Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/example.ron"));
    assert_eq!(home.play("")["creatures"][1]["state"], "dying");
    assert_eq!(home.play("stabilize balthazar dice 1")["creatures"][1]["state"], "unconscious");
}
