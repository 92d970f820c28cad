//! The players' phones: the keys that they save the GM, and what they take from a key.

use std::fmt::Write;
use std::ops::Range;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::games::Games;
use crate::phone::{Page, Phone};
use crate::terminal::Running;
use crate::{KEYS, key, median, report, side_by_side, verdict};

/// Each with the seconds that its blow takes.
const HEROES: [(&str, i64); 5] = [("Ann", 2), ("Bo", 3), ("Cy", 3), ("Di", 4), ("Ed", 5)];
const FOES: [(&str, i64); 7] =
    [("Wolf", 3), ("Rat", 3), ("Toad", 3), ("Newt", 3), ("Lynx", 3), ("Ogre", 4), ("Hag", 4)];
const SECONDS: i64 = 24;

/// Eight phones that listen, and one that has stalled.
const CROWDED: &str = "
add Hero x9 party hp 900000 melee 12 athletics 14 cunning 11
add Raider x8 hp 900000 athletics 12
learn party Bow 4 test melee damage 1d6 ranged
learn party Salve 5 heal 1d4
effect all Blessed for 300d
fight
act party Sword 900000 on raider1 test melee damage 1d8
act foes Axe 900000 on hero1 damage 1d6
";

pub fn run(games: &Games) {
    keys_in_a_fight(games);
    cost_of_a_key(games);
}

/// Five heroes against seven foes, all at blows, and nobody falls.
fn long_fight() -> String {
    let mut script = String::new();
    for (side, fighters) in [("party", &HEROES[..]), ("foe", &FOES[..])] {
        for (name, _) in fighters {
            writeln!(script, "add {name} {side} hp 900 melee 12").unwrap();
        }
    }
    script += "fight\n";
    for (actors, targets) in [(&HEROES[..], &FOES[..]), (&FOES[..], &HEROES[..])] {
        for ((name, cost), (target, _)) in actors.iter().zip(targets.iter().cycle()) {
            writeln!(script, "act {name} Strike {cost} on {target} test melee damage 1d8").unwrap();
        }
    }
    script
}

/// The keys that admit all who ask, and close the pane.
const ADMIT: [&str; 2] = ["a", "\x1b"];

fn seat(game: &mut Running, places: Range<usize>) -> Vec<Phone> {
    let url = game.link();
    let phones = places.map(|place| Phone::join(&url, place)).collect();
    ADMIT.into_iter().for_each(|key| game.settle(key));
    phones
}

fn keys_in_a_fight(games: &Games) {
    games.play("virtuose", "blows", long_fight());
    let mut game = games.serve("blows");
    let phones = seat(&mut game, 0..HEROES.len());
    game.ignore_frames();
    let mut pages: Vec<_> = phones.iter().map(Phone::open).collect();
    for (phone, page) in phones.iter().zip(&mut pages) {
        let moves = page.until(|_| true)["seat"]["moves"].as_array().unwrap();
        let is_order = |own: &&Value| own["label"].as_str().unwrap().starts_with("Standing order");
        phone.answer(&moves.iter().find(is_order).unwrap()["id"], Value::Null);
    }

    // The foes play themselves, and then Enter is all that the GM presses.
    game.strike("y");
    let mut keys = 1;
    let mut second = 0;
    let clock = |snapshot: &Value| snapshot["table"]["clock"].as_i64().unwrap();
    while second < SECONDS {
        game.strike("\r");
        keys += 1;
        second = clock(pages[0].until(|snapshot| clock(snapshot) > second));
        for (phone, page) in phones.iter().zip(&mut pages) {
            page.until(|snapshot| clock(snapshot) == second);
            give_dice(phone, page);
        }
    }
    drop(game);

    let output = games.tactus(&["run", "--json", "--save", "saves/blows.ron"]).output().unwrap();
    let state: Value = serde_json::from_slice(&output.stdout).unwrap();
    let foes = state["creatures"].as_array().unwrap().iter().filter(|own| own["side"] == "foe");
    let dealt: i64 = foes.map(|foe| 900 - foe["hp"].as_i64().unwrap()).sum();
    assert_eq!(dealt, HEROES.iter().map(|(_, cost)| 5 * (SECONDS / cost)).sum::<i64>());
    println!(
        "The GM's keys in {SECONDS} s of five heroes against seven foes: {keys}, and {} to admit \
         the phones, at most 20: {}",
        ADMIT.len(),
        verdict(keys + ADMIT.len() <= 20)
    );
}

/// Passes the Test and deals 5, if this hero's blow is due.
fn give_dice(phone: &Phone, page: &mut Page) {
    let roll = |snapshot: &Value| snapshot["seat"]["roll"]["id"].clone();
    let mut id = roll(page.until(|_| true));
    while !id.is_null() {
        phone.answer(&id, json!({ "faces": [5] }));
        id = roll(page.until(|snapshot| roll(snapshot) != id));
    }
}

fn cost_of_a_key(games: &Games) {
    games.play("virtuose", "crowded", CROWDED.to_owned());
    // No more than eight may ask at once from one address.
    let seats = [0..8, 8..9].map(|places| seat(&mut games.serve("crowded"), places)).concat();
    let with_phones = |measure: &dyn Fn(&mut Running, &[Page]) -> Duration| {
        let mut game = games.serve("crowded");
        let url = game.link();
        let phones: Vec<_> = seats.iter().map(|own| Phone::new(&url, &own.seat)).collect();
        let _stalled = phones[8].stall();
        let pages: Vec<_> = phones[..8].iter().map(Phone::open).collect();
        game.settle("\x1b");
        pages.iter().for_each(Page::forget);
        median((0..KEYS).map(|_| measure(&mut game, &pages)).collect())
    };
    let to_all_pages = |game: &mut Running, pages: &[Page]| {
        game.press("d1");
        let took = game.press("\r");
        let pressed = Instant::now() - took;
        pages.iter().map(Page::next_arrival).max().unwrap() - pressed
    };
    let [alone, served, shown] = side_by_side([
        &|| key(games.open("crowded"), "d1\r"),
        &|| with_phones(&|game, _| game.press("d1\r")),
        &|| with_phones(&to_all_pages),
    ]);
    report("A key with 8 phones and one stalled / with none", served, alone, 1.3);
    report("From a step to all 8 pages / an ordinary key", shown, alone, 20.0);
}
