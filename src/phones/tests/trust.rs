//! Who may do what: links, seats, and other sites.

use std::sync::Arc;

use serde_json::json;

use super::client::{Phone, last_snapshot, read};
use super::{Room, fight, loopback};
use crate::phones::addresses::{Address, ranked};
use crate::phones::{Listen, Phones};
use crate::store::seats::Token;

#[test]
fn no_route_answers_without_the_link() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    let stranger = Phone { link: format!("/{}", Token::random().as_str()), ..ann.clone() };
    for route in ["", "/table", "/events"] {
        let request = stranger.getting(&format!("{}{route}", stranger.link));
        assert_eq!(stranger.send(room, &request).status, 404, "{route}");
    }
    let bodies = [
        ("join", json!({ "hero": "" })),
        ("leave", json!({ "seat": ann.seat })),
        ("intent", json!({ "seat": ann.seat, "answers": "" })),
    ];
    for (route, body) in bodies {
        let request = stranger.posting(route, &body.to_string());
        assert_eq!(stranger.send(room, &request).status, 404, "{route}");
    }
    for path in ["/", "/page/..%2Fvirtuose%2Flibrary.ron", "/page/nothing.js"] {
        assert_eq!(ann.send(room, &ann.getting(path)).status, 404, "{path}");
    }
}

#[test]
fn another_host_or_origin_is_refused_and_every_answer_has_the_policy() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    let own = ann.address.to_string();
    let script = ann.getting("/page/protocol.js");
    let leave = ann.posting("leave", &json!({ "seat": ann.seat }).to_string());
    let origin = format!("Origin: http://{own}\r\n");
    let refused = [
        script.replace(&own, &format!("rebound.example:{}", ann.address.port())),
        script.replace(&own, "127.0.0.1:1"),
        leave.replace(&origin, "Origin: http://elsewhere.example\r\n"),
        leave.replace(&origin, "Origin: null\r\n"),
        leave.replace(&origin, ""),
    ];
    for (request, status) in refused.iter().map(|own| (own, 403)).chain([(&script, 200)]) {
        let response = ann.send(room, request);
        assert_eq!(response.status, status, "{request}");
        assert!(response.head.contains("content-security-policy: default-src 'none'"));
    }
    assert_eq!(ann.own(room)["stage"], "seated");
}

#[test]
fn no_device_acts_for_a_hero_that_is_not_its_own() {
    let room = &mut fight();
    let [ann, bo] = ["Ann", "Bo"].map(|hero| room.seat(hero));
    let rival = Phone::asking(room, "Ann");
    assert_eq!(rival.own(room).get("moves"), None);
    let steps = room.steps();

    let mut intent = ann.choose(room, &["Sword", "Wolf 1"]);
    assert_eq!(bo.intend(room, intent.clone())["outcome"], "late");
    for seat in [rival.seat.as_str(), "", &ann.link[1..]] {
        intent["seat"] = json!(seat);
        assert_eq!(ann.send(room, &ann.posting("intent", &intent.to_string())).status, 403);
    }
    for field in ["hero", "who", "line"] {
        let mut intent = bo.choose(room, &["Wait"]);
        intent["seat"] = json!(bo.seat);
        intent[field] = json!("Ann");
        assert_eq!(bo.send(room, &bo.posting("intent", &intent.to_string())).status, 400);
    }
    assert_eq!(room.steps(), steps);

    room.gm("act Ann Sword on Wolf1\ntick 3");
    let die = ann.rolling(room, "1d20", json!("roll"));
    assert_eq!(bo.intend(room, die)["outcome"], "late");
    room.has("due.length", 1);
}

#[test]
fn a_seat_ends_when_it_is_removed_replaced_or_left() {
    let room = &mut fight();
    let first = room.seat("Ann");
    let second = room.seat("Ann");
    assert_eq!(first.own(room)["stage"], "choosing");
    assert_eq!(first.own(room)["heroes"][0]["is_taken"], true);
    let code = second.code(room);
    room.phones.remove(code);
    assert_eq!(second.own(room)["stage"], "choosing");
    let third = room.seat("Ann");
    third.post(room, "leave", &json!({ "seat": third.seat }));
    assert_eq!(room.phones.devices().len(), 0);
}

#[test]
fn a_seat_does_not_pass_to_the_creature_that_takes_its_heros_id() {
    let room = &mut fight();
    room.gm("add Cy party hp 9");
    let cy = room.seat("Cy");
    room.gm("undo\nadd Di party hp 9");
    assert_eq!(cy.own(room)["stage"], "choosing");
    room.gm("undo\nadd Cy party hp 9");
    assert_eq!(cy.own(room)["stage"], "seated");
}

#[test]
fn a_new_link_ends_the_streams_of_the_old() {
    let room = &mut fight();
    let ann = room.seat("Ann");
    let mut stream = ann.listen("en");
    read(room, &mut stream, |text| last_snapshot(text).is_some());
    room.phones.renew_link();
    room.gm("add Latecomer hp 5");
    assert!(!read(room, &mut stream, |_| false).contains("Latecomer"));
    assert_eq!(ann.send(room, &ann.getting(&ann.link)).status, 404);
}

#[test]
fn the_link_and_the_seats_outlive_a_crash_but_no_id_does() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("phones/seats.ron");
    let mut room = fight();
    room.phones.follow_save(Some(file.clone()));
    let ann = room.seat("Ann");
    let asking = Phone::asking(&mut room, "Bo");
    let before = ann.choose(&mut room, &["Wait"]);

    let session = room.table.session;
    drop(room.phones);
    let mut table = crate::table::GameTable::new(session);
    let phones = Phones::start(&mut table, Some(file.clone()), loopback(), &[], Arc::new(|| {}));
    let room = &mut Room { table, phones: phones.unwrap() };
    // Another test may have taken the port meanwhile.
    let [ann, asking] = [ann, asking].map(|old| Phone { address: room.phones.address(), ..old });
    assert_eq!(ann.own(room)["hero"]["name"], "Ann");
    assert_eq!(asking.own(room)["stage"], "choosing");
    assert_eq!(ann.intend(room, before)["outcome"], "late");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn a_damaged_file_of_seats_or_a_taken_port_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("seats.ron");
    std::fs::write(&file, r#"(link: "a", address: None, is_serving: true, devices: [])"#).unwrap();
    let Room { mut table, phones: first } = fight();
    let second = Phones::start(&mut table, Some(file), loopback(), &[], Arc::new(|| {})).unwrap();
    assert_eq!(second.notices[0].key, "phones-error-seats");
    let taken = Phones::start(&mut table, None, Listen::At(first.address()), &[], Arc::new(|| {}));
    assert_eq!(taken.err().unwrap().text_arg("why"), Some("taken"));
}

#[test]
fn the_home_network_comes_before_virtual_ones() {
    let all = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("eth0", "169.254.3.3"),
        ("en1", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ];
    let address =
        |(name, ip): (&str, &str)| Address { ip: ip.parse().unwrap(), interface: name.into() };
    let names: Vec<_> =
        ranked(all.map(address).into()).into_iter().map(|own| own.interface).collect();
    assert_eq!(names, ["wlan0", "en1", "eth0", "vEthernet (WSL)", "docker0", "lo"]);
}
