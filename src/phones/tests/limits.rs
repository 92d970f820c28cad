//! Phones that send too much, or take nothing.

use std::time::{Duration, Instant};

use serde_json::json;

use super::client::{Host, Phone, last_snapshot, read};
use super::fight;
use crate::phones::limits::{self, Allowances, Rate};

#[test]
fn a_rate_holds_each_sender_apart_and_comes_back_with_time() {
    let mut allowances = Allowances::new(Rate { each_second: 2.0, at_once: 3.0 });
    let now = Instant::now();
    let allowed = ["a", "a", "a", "a", "b"].map(|sender| allowances.allows(sender, now));
    assert_eq!(allowed, [true, true, true, false, true]);
    let later = now + Duration::from_secs(1);
    assert_eq!(["a"; 3].map(|sender| allowances.allows(sender, later)), [true, true, false]);
}

#[test]
fn a_request_that_is_too_large_or_no_intent_is_refused() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    let long = json!({ "seat": ann.seat, "answers": "a".repeat(limits::BODY_BYTES) }).to_string();
    // What was left unread may have the connection reset before the answer is read.
    assert!(matches!(ann.send(room, &ann.posting("intent", &long)).status, 413 | 0));
    let long_path = ann.getting(&format!("/{}", "a".repeat(2 * limits::HEAD_BYTES)));
    assert!(matches!(ann.send(room, &long_path).status, 431 | 0));
    for body in ["", "damage Wolf1 30", &"[".repeat(2_000), r#"{"seat":1}"#] {
        assert_eq!(ann.send(room, &ann.posting("intent", body)).status, 400, "{body}");
    }
    ann.play(room, &["Wait"]);
}

#[test]
fn a_flooding_seat_is_slowed_and_the_others_are_not() {
    let room = &mut fight();
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    let junk = ann.posting("intent", &json!({ "seat": ann.seat, "answers": "" }).to_string());
    assert!((0..250).any(|_| ann.send(room, &junk).status == 429));
    let own = json!({ "seat": bo.seat, "answers": "" }).to_string();
    assert_eq!(bo.send(room, &bo.posting("intent", &own)).status, 200);
}

#[test]
fn one_address_has_only_so_many_connections_and_devices_that_ask() {
    let room = &mut fight();
    let phone = Phone::new(room);
    let hero = phone.own(room)["heroes"][0]["id"].clone();
    let mut join = || phone.post(room, "join", &json!({ "hero": hero }))["outcome"].clone();
    assert!((0..limits::ASKING_PER_ADDRESS).all(|_| join() == "joined"));
    assert_eq!(join(), "refused");

    let mut streams = Vec::new();
    loop {
        let mut stream = phone.listen("en");
        if read(room, &mut stream, |text| last_snapshot(text).is_some()).is_empty() {
            break;
        }
        streams.push(stream);
        assert!(streams.len() <= limits::CONNECTIONS_PER_ADDRESS);
    }
    assert!(streams.len() > limits::CONNECTIONS_PER_ADDRESS / 2);
}

#[test]
fn a_phone_that_reads_nothing_holds_nobody_up_and_is_right_when_it_does() {
    let room = &mut fight();
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    // So many make a few snapshots more than a socket holds.
    room.gm("add Gnat x1500 hp 1");
    let mut stalled = ann.listen("en");
    let mut awake = bo.listen("en");
    for _ in 0..30 {
        room.gm("roll 1d6").attend();
        read(room, &mut awake, |text| text.ends_with("\n\n\r\n"));
    }
    room.gm("remove Gnat*\ndisplay Over");
    let has_caught_up =
        |text: &str| text.ends_with("\n\n\r\n") && text.contains(r#""text":"Over""#);
    for stream in [&mut awake, &mut stalled] {
        let snapshot = last_snapshot(&read(room, stream, has_caught_up)).unwrap();
        assert_eq!(snapshot["table"]["creatures"].as_array().unwrap().len(), 4);
    }
}
