//! No secret reaches any route, and no move is another hero's, whatever the players tap.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::client::{Host, Phone, last_snapshot, read};
use super::{Room, fifth, fight};
use crate::game::Request;
use crate::phones::Happened;
use crate::phones::snapshot::{Published, to_json};
use crate::rules::Ruleset;
use crate::store::Session;
use crate::table::Progress;
use crate::text::Language;

/// Each secret has this word in it, or is a figure above 7000.
const PLANTED: &str = "
    add Hushlurker hp 7919
    hide Hushlurker
    add Ogre hp 7907
    effect party Hushcurse secret
    effect Ogre Hushward secret
    set party note Hushnote
    note Hushplan
    alarm Hushbell in 1h";

#[track_caller]
fn expect_no_secret(sent: &str) {
    let has_figure = sent
        .split(|c: char| !c.is_alphanumeric())
        .any(|word| word.parse::<u32>().is_ok_and(|figure| (7_000..8_000).contains(&figure)));
    assert!(!sent.to_lowercase().contains("hush") && !has_figure, "{sent}");
}

#[test]
fn no_route_gives_a_secret_or_anothers_token() {
    let room = &mut fight();
    room.gm(PLANTED).gm("
        learn Ann Feint 2 test melee secret 7001 damage 1
        react! Ann Dodge cooldown 0 test acrobatics defend
        cancel Ann
        act Hushlurker Hushfang 1 on Ann damage 1
        act Bo Sword on Hushlurker
        tick");
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    assert!(
        ann.labels(room).iter().all(|label| !label.contains("Dodge") && !label.contains("react"))
    );
    let targets = ann.choose(room, &["Feint"]);
    let several = ann.choose(room, &["Feint", "Several"]);
    let mut sent = [targets, several].map(|intent| ann.intend(room, intent).to_string()).join("\n");
    room.gm("resolve\ntick 2");
    assert_eq!(bo.own(room)["roll"]["title"], json!(null));
    for phone in [&ann, &bo, &Phone::new(room)] {
        for language in ["en", "fr"] {
            let stream =
                read(room, &mut phone.listen(language), |text| last_snapshot(text).is_some());
            sent += &last_snapshot(&stream).unwrap().to_string();
        }
    }
    assert!(sent.contains("Ogre") && sent.contains("Feint"));
    expect_no_secret(&sent);
    assert!(!sent.contains(&ann.seat) && !sent.contains(&bo.seat));
}

#[test]
fn a_refusal_that_is_about_a_foe_tells_nothing() {
    let room = &mut Room::new(Ruleset::Fifth, fifth::PARTY);
    room.gm("add Shade hp 9");
    let ann = room.seat("Ann");
    let intent = ann.choose(room, &["Axe", "Shade"]);
    let cause = ann.intend(room, intent)["cause"].to_string();
    assert!(cause.contains("lacks a figure") && !cause.contains("Shade"), "{cause}");
}

#[test]
fn a_list_gives_the_figures_that_the_player_knows_and_the_roll_the_true_ones() {
    let room = &mut Room::new(Ruleset::Fifth, fifth::PARTY);
    room.gm("effect Ann Hushcurse dex -6 secret");
    let ann = room.seat("Ann");
    let tests = ann.choose(room, &["Roll a check"]);
    let options = ann.intend(room, tests)["question"]["options"].take();
    assert_eq!(options[1]["detail"]["text"], "+2", "{options}");
    ann.play(room, &["Roll a check", options[1]["label"].as_str().unwrap()]);
    assert_eq!(ann.own(room)["roll"]["dice"], "1d20-1");
}

#[test]
fn a_hidden_hero_is_seen_by_their_own_player_alone() {
    let room = &mut fight();
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    room.gm("hide Ann");
    ann.play(room, &["Sword", "Wolf 1"]);
    assert_eq!(ann.own(room)["hero"]["hp"]["now"], 20);
    for other in [bo, Phone::new(room)] {
        assert!(!other.look(room).to_string().contains("Ann"));
    }
}

/// Takes any move or roll of a phone's, with any options. Tells whether a step was played.
fn tap_anything(room: &mut Room, phone: &Phone, chance: &mut StdRng) -> bool {
    room.attend();
    let published = Published::new(0, room.table.glance(), room.phones.seats.clone());
    let language = if chance.random() { Language::En } else { Language::Fr };
    let snapshot = published.snapshot(&phone.seat, language);
    expect_no_secret(&snapshot);
    let own = serde_json::from_str::<Value>(&snapshot).unwrap()["seat"].take();
    let moves = own["moves"].as_array().unwrap();
    let chosen = if own["roll"].is_null() { moves.choose(chance) } else { Some(&own["roll"]) };
    let Some(chosen) = chosen else { return false };
    let mut intent =
        json!({ "seat": phone.seat, "answers": chosen["id"], "choices": [], "dice": "roll" });
    let had_turn = own["hero"]["has_turn"] == true;
    loop {
        let request = serde_json::from_value(intent.clone()).unwrap();
        let (reply, happened) = room.phones.intend(&mut room.table, request);
        expect_no_secret(&to_json(&reply));
        let question = json!(reply)["question"].take();
        let Happened::Intent(hero, intended) = happened else { panic!("it has no seat") };
        let option = question["options"].as_array().and_then(|options| options.choose(chance));
        let choice = match (intended.progress, question["takes"].as_str()) {
            (Progress::Late, _) => panic!("{intent} is late, though it is of {own}"),
            (Progress::Played(issued), _) if intended.answered.is_none() => {
                let name = room.table.state().name(hero);
                for line in &issued.record.lines {
                    let (_, rest) = line.split_once(' ').unwrap_or_default();
                    let is_own = rest.trim_start_matches('"').starts_with(name)
                        || line.starts_with("resolve") && line.ends_with(name)
                        || line == "next" && had_turn;
                    assert!(is_own, "{name} has played `{line}`");
                }
                return true;
            }
            (_, Some("one")) => json!({ "one": option.unwrap()["id"] }),
            (_, Some("several")) => json!({ "several": [option.unwrap()["id"]] }),
            (_, Some(_)) => json!({ "number": chance.random_range(-2..12) }),
            (_, None) => return false,
        };
        intent["choices"].as_array_mut().unwrap().push(choice);
    }
}

#[test]
fn random_taps_in_each_demo_show_no_secret_and_play_only_the_own_hero() {
    let seeds = std::env::var("TACTUS_SEEDS").map_or(1, |count| count.parse().unwrap());
    for (seed, (id, ruleset)) in
        (0..seeds).flat_map(|seed| Ruleset::demos().map(move |own| (seed, own)))
    {
        let chance = &mut StdRng::seed_from_u64(seed);
        let room = &mut Room::new(ruleset, &Session::demo_lines(id, "en").join("\n"));
        room.gm(PLANTED).table.foes_play_themselves = true;
        let names: Vec<_> =
            room.table.glance().heroes().into_iter().map(|hero| hero.name).collect();
        let phones: Vec<_> = names.iter().map(|name| room.seat(name)).collect();
        let mut played = 0;
        for _ in 0..150 {
            let phone = phones.choose(chance).unwrap();
            played += usize::from(tap_anything(room, phone, chance));
            if chance.random_ratio(1, 4) {
                let line = ["resolve", "next", "next", "next", "undo", "muster"].choose(chance);
                let _ = room.table.submit(Request::scripted(line.unwrap()));
                room.table.play_foes();
            }
        }
        // ESPRI's spells are all the GM's to cast.
        assert!(played > 5 || ruleset == Ruleset::Espri, "{id}: {played}");
    }
}
