use serde_json::{Value, json};

use crate::game::Request;
use crate::rules::Ruleset;
use crate::store::export::{Format, Recap};
use crate::store::save::Follower;
use crate::store::{Session, Shelves};
use crate::text::{Language, Text};

const EVENING: &str = "add Aliena party hp 10
add Ivo party hp 20
add Wolf x2
add Lurker hp 9
hide lurker
fight Ford
damage wolf1 99 by ivo
undo
damage wolf1 4 by aliena
damage ivo 3 by wolf2
amend 2 damage wolf1 5 by aliena
damage aliena 12 by wolf1
tick 4
heal aliena 6 dice 1
kill wolf2
end
note The miller lied
damage ivo 1
add Bandit
fight";

fn recap(script: &str, format: Format, for_players: bool) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let mut session =
        Session::create(Some(&path), Ruleset::Virtuose, &[], Shelves::new(None), Some(1)).unwrap();
    for line in script.lines() {
        session.issue(&Request::scripted(line)).unwrap();
    }
    let recap = Recap::of("Friday", &Follower::open(&path).unwrap(), for_players).unwrap();
    recap.written(format, &Text::new(Language::En)).unwrap()
}

fn json(script: &str) -> Value {
    serde_json::from_str(&recap(script, Format::Json, false)).unwrap()
}

#[test]
fn markdown_tells_each_fight_without_what_was_undone_or_amended() {
    insta::assert_snapshot!(undated(&recap(EVENING, Format::Md, false)));
}

#[test]
fn json_has_the_figures_of_each_fight_and_of_the_game() {
    let json = json(EVENING);
    let aliena = json!({
        "name": "Aliena", "dealt": 5, "taken": 12, "healed": 6, "falls": 1, "died": false,
        "injuries": ["Dazed"],
    });
    assert_eq!(json["fights"][0]["creatures"][0], aliena);
    assert_eq!([&json["fights"][0]["end"], &json["fights"][1]["end"]], [&json!(4), &Value::Null]);
    assert_eq!(
        [&json["fights"][0]["creatures"][1]["taken"], &json["creatures"][1]["taken"]],
        [3, 4]
    );
}

#[test]
fn a_game_longer_than_memory_is_told_from_its_start() {
    let json = json(&format!("add Ogre hp 900{}", "\ndamage ogre 1".repeat(600)));
    assert_eq!(json["creatures"][0]["taken"], 600);
}

#[test]
fn csv_has_a_row_for_each_line() {
    let csv = recap(EVENING, Format::Csv, false);
    assert!(csv.starts_with("time,fight,event,creature,by,amount,public,text\n"));
    assert!(
        csv.contains("\n0,1,damage,Wolf 1,Aliena,5,false,Wolf 1 takes 5 damage: 12 → 7 HP\n"),
        "{csv}"
    );
}

#[test]
fn the_players_recap_keeps_the_secrets() {
    let script = format!("{EVENING}\nadd Shade hp 9\nhide shade\ndamage ivo 1 by shade");
    for format in [Format::Md, Format::Csv, Format::Json] {
        let text = recap(&script, format, true);
        assert!(text.contains("Aliena takes 12"), "{text}");
        for secret in ["Lurker", "Shade", "miller", "Ford", "12 → 7"] {
            assert!(!text.contains(secret), "{secret} in {text}");
        }
    }
}

#[test]
fn a_foe_that_is_hidden_later_leaves_the_players_recap_even_once_it_is_gone() {
    let fight = "add Ivo party hp 9\nadd Spy hp 9\nadd Rat hp 9\nact foes Stab 3 on ivo\nhide spy";
    for script in [fight.to_owned(), format!("{fight}\nend")] {
        for format in [Format::Md, Format::Csv, Format::Json] {
            let text = recap(&script, format, true);
            assert!(text.contains("Rat") && !text.contains("Spy"), "{text}");
        }
    }
}

#[test]
fn names_stay_text() {
    let name = "=A1|[b](c)<i>_;@x";
    let script = format!("add \"{name}\" hp 9\ndamage all 1");
    let page = recap(&script, Format::Md, false);
    assert!(page.contains("| =A1\\|\\[b\\](c)&lt;i&gt;\\_;@x | 0 | 1 |"), "{page}");
    let table = recap(&script, Format::Csv, false);
    assert!(!table.contains(",=") && !table.contains(";@") && table.contains(",'=A1"), "{table}");
    assert_eq!(json(&script)["creatures"][0]["name"], name);
}

/// An evening's heading has the day on which the test runs.
fn undated(page: &str) -> String {
    let line = |line: &str| match line.split_once(':') {
        Some((evening, _)) if line.starts_with("## Evening") => format!("{evening}\n"),
        _ => format!("{line}\n"),
    };
    page.lines().map(line).collect()
}

#[test]
fn the_players_story_tells_places_falls_rescues_and_finds_and_counts_the_healer() {
    let script = "scenario brech\nheroes\npay party 2gp for map\nwait 1h\nvisit F
        fight Against Zogg\nact zogg Slam 0 on demilio damage 21\nresolve
        act calliope Balm 0 on demilio heal 5\nresolve dice 1\nkill foes\nend\nloot";
    let page = undated(&recap(script, Format::Md, true));
    let (story, log) = page.split_once("## The whole log").unwrap();
    insta::assert_snapshot!(story);
    assert!(log.contains("| Calliope | 0 | 0 | 0 | 5 | 0 |"), "{log}");
    assert!(recap(script, Format::Csv, true).contains(",heal,Demilio,Calliope,5,"));
}

#[test]
fn an_evening_goes_on_past_midnight_and_ends_with_a_long_break() {
    use chrono::{Local, TimeDelta, TimeZone};
    let start = Local.with_ymd_and_hms(2026, 1, 9, 21, 0, 0).unwrap();
    let mut evenings = super::Evenings::default();
    let told = [0, 4, 5, 168].map(|hours| {
        let evening = evenings.at(Some(start + TimeDelta::hours(hours)));
        format!("{} {}", evening.place, evening.date.unwrap())
    });
    assert_eq!(told, ["0 2026-01-09", "0 2026-01-09", "0 2026-01-09", "1 2026-01-16"]);
}
