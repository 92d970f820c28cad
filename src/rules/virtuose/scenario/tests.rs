use super::current;
use serde_json::json;

use super::topic::Topic;
use crate::game::Request;
use crate::message::Message;
use crate::rules::Ruleset;
use crate::rules::kit::{
    Answers, Choice, Dialog, Field, Filled, Halt, LogLine, Picked, Scene, Section, Shelf,
};
use crate::store::{Home, Shelves};
use crate::testing::{Playtest, cases, english};
use crate::text::{Language, Text};

const LIGHTHOUSE: &str = include_str!("../../../../tests/rules/virtuose/scenarios/lighthouse.ron");

#[test]
fn outings() {
    cases!("virtuose/outings");
}

#[test]
fn perils() {
    cases!("virtuose/perils");
}

#[test]
fn story() {
    cases!("virtuose/story");
}

/// A game whose GM has this file as the scenario `lighthouse`.
fn shelved(file: &str) -> (Playtest, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let shelves = Shelves::new(Some(Home::at(folder.path())));
    let scenarios = shelves.folder(Shelf::Scenarios).unwrap();
    std::fs::create_dir_all(&scenarios).unwrap();
    std::fs::write(scenarios.join("lighthouse.ron"), file).unwrap();
    (Playtest::with(Ruleset::Virtuose, shelves), folder)
}

#[test]
fn another_scenario_plays_by_its_own_numbers_even_once_its_file_is_gone() {
    let (mut game, folder) = shelved(&format!("\u{feff}{}", LIGHTHOUSE.replace('\n', "\r\n")));
    game.play("scenario brech\nscenario lighthouse\nadd Tam party hp 9 perception 10");
    drop(folder);
    assert_eq!(game.get("alarms"), Some(json!([{ "name": "High tide", "left": 16_200 }])));
    game.play("travel mudflats 3 by tam dice 9 10");
    assert_eq!((game.get("time"), game.get("last.lost")), (Some(json!(2400)), Some(json!(true))));
    assert_eq!(game.attempt("ford tam").unwrap_err().key, "virtuose-error-no-procedure");
    game.play("tell marthe trusting\nfight wreckers");
    assert_eq!(game.get("creatures.3.name"), Some(json!("Bandit 2")));
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_the_cause() {
    let faults = [
        ("read_aloud:", "read_alaud:", "line 9: “read_alaud” is not one of"),
        ("fr: \"Le quai\"", "de: \"Der Kai\"", "line 8: “de” is not one of"),
        ("18:30", "25:00", "line 3: \"25:00\" ≠ HH:MM"),
        ("23:00", "17:00", "line 4: a deadline comes after the start"),
        ("[\"marthe\",", "[\"martha\",", "line 10: nothing has the id “martha” (nearest: marthe)"),
        ("id: \"tower\"", "id: \"quay\"", "line 12: “quay” is used twice"),
        ("(Trusting", "(Neutral", "line 16: “Neutral” is used twice"),
        ("2.5", "-1", "line 22: a price goes from 0"),
        ("hp: 24", "hp: 0", "line 24: 0 is not allowed"),
        ("\"Bandit\"", "\"Bandito\"", "line 25: Wreckers needs “Bandito”"),
        ("minutes: 20", "minutes: 0", "line 31: Expected a nonzero"),
    ];
    for (good, bad, wanted) in faults {
        let (mut game, _folder) = shelved(&LIGHTHOUSE.replacen(good, bad, 1));
        let said = english(&game.attempt("scenario lighthouse").unwrap_err());
        assert!(said.contains(wanted), "{said}");
        assert_eq!(game.get("scenario"), Some(json!(null)));
    }
}

fn brech() -> Playtest {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("scenario brech\nheroes");
    game
}

#[test]
fn brech_is_whole_and_in_both_languages() {
    let game = brech();
    let scenario = current(game.state()).unwrap();
    for letter in 'A'..='O' {
        assert!(matches!(scenario.topic(&letter.to_string()), Some(Topic::Place(_))));
    }
    assert_eq!((scenario.leads.len(), scenario.tables.len(), scenario.heroes.len()), (5, 2, 4));
    let file = crate::assets::text("virtuose/scenarios/brech.ron").unwrap();
    assert_eq!(file.matches("en: \"").count(), file.matches("fr: \"").count());
}

#[test]
fn only_the_place_reaches_the_players_log_and_the_story_is_saved_only_once() {
    let mut game = brech();
    let story = "visit M\ntell baya trusting\ndone soul\ndraw informative dice 2\nstumble\n\
                 trial party charm dice 20 20 20 20\ndecode demilio dice 1\nwait 1h\n\
                 travel forest by aliena fog dice 20\nsearch calliope elsewhere dice 1";
    let text = Text::new(Language::En);
    let mut public = Vec::new();
    for line in story.lines() {
        let record = game.session.issue(&Request::scripted(line)).unwrap().record;
        assert!(ron::to_string(&*record).unwrap().len() < 5_000, "{line}");
        let seen = record.log.iter().filter(|line| matches!(line, LogLine::All(..)));
        public.extend(seen.map(|line| text.say(line.message())));
    }
    public.retain(|line| {
        !["Resilience Test", "Memory Test", "Calliope, Cunning Test"]
            .iter()
            .any(|open| line.contains(open))
    });
    let wanted = [
        "The party is at: The wishing well",
        "Time passes: 10 min",
        "Forest: the party walks one hex in 30 min",
        "After 10 min, Calliope sees that the place is not here",
    ];
    assert_eq!(public, wanted);
}

#[test]
fn a_place_with_two_names_is_arrived_at_once() {
    let record = brech().session.issue(&Request::scripted("visit M")).unwrap().record;
    let text = Text::new(Language::En);
    let said: Vec<_> = record.log.iter().map(|line| text.say(line.message())).collect();
    assert!(said[0].starts_with("In the scenario: "), "{said:?}");
    assert_eq!(said[1..], ["The party is at: The wishing well"]);
}

/// Says all that a dialog shows, and follows each of its choices so many lists deep. What it comes
/// to with no typing must be a command that the game takes.
fn walk(game: &Playtest, scene: &Scene, text: &Text, dialog: &Dialog, depth: usize) -> usize {
    let say = |message: &Message| assert_ne!(text.say(message), message.key);
    let read = |sections: Vec<Section>| {
        sections.iter().for_each(|section| say(&section.title));
        sections.iter().flat_map(|it| &it.rows).flatten().for_each(|chip| say(&chip.text));
    };
    match dialog {
        Dialog::Pick(pick) if depth > 0 => {
            let follow = |(index, choice): (usize, &Choice)| {
                say(&Message::plain(choice.label.clone()));
                pick.describe.iter().for_each(|describe| read(describe(scene, &index)));
                let picked = Picked { index: Some(index), ..Picked::default() };
                walk(game, scene, text, &(pick.then)(scene, &picked), depth - 1)
            };
            pick.choices.iter().enumerate().map(follow).sum()
        }
        Dialog::Form(form) => {
            let ids = || form.fields.iter().map(|field| field.id.clone());
            let mut rows: Vec<_> = form.grid.iter().map(|row| row.values.clone()).collect();
            if rows.is_empty() {
                let typed =
                    |it: &Field| if it.id == "percent" { "10".into() } else { it.value.clone() };
                rows.push(form.fields.iter().map(typed).collect());
            }
            let filled =
                Filled(rows.into_iter().map(|row| Answers(ids().zip(row).collect())).collect());
            form.describe.iter().for_each(|describe| read(describe(scene, &filled)));
            walk(game, scene, text, &(form.then)(scene, &filled), depth)
        }
        Dialog::Run(commands, _) => {
            let lines: Vec<_> = commands.iter().cloned().map(Into::into).collect();
            let outcome = game.session.preview(&lines, &[]);
            assert!(!matches!(outcome, Err(Halt::Refused(_))), "{lines:?}: {:?}", outcome.err());
            1
        }
        Dialog::Refuse(cause) => panic!("{}", text.say(cause)),
        _ => 0,
    }
}

#[test]
fn every_page_shows_and_every_choice_plays_in_both_languages() {
    let mut game = brech();
    game.play("tell titu neutral\ninjure aliena weak\ndamage aliena 9");
    for language in [Language::En, Language::Fr] {
        let state = game.state();
        let content = &game.session.shelves;
        let scene =
            Scene { state, content, selected: None, marked: &[], language: language.code() };
        for (id, fewest) in [("scenario", 100), ("explore", 7), ("treat", 8), ("rest", 1)] {
            let job = Ruleset::Virtuose.jobs().into_iter().find(|job| job.id == id).unwrap();
            let played = walk(&game, &scene, &Text::new(language), &(job.start)(&scene), 2);
            assert!(played >= fewest, "{id}: {played}");
        }
    }
}
