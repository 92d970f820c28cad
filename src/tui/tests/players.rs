//! What the players' screen shows, and what it never does.

use super::{Gm, picture};
use crate::game::Request;
use crate::rules::Ruleset;
use crate::testing::{Generator, openings};
use crate::text::Language;
use crate::tui::terminal::{Event, Moment, Screen};
use crate::tui::watch::Watch;

fn watch(gm: &Gm) -> Watch {
    Watch::open(gm.app.table.session.journal.path().unwrap(), &gm.setup()).unwrap()
}

fn look(watch: &mut Watch) -> String {
    watch.on(Event::Deadline, Moment::now());
    picture(watch, (160, 50))
}

#[test]
fn it_shows_the_party_and_their_timers_at_both_sizes() {
    let mut gm = Gm::demo(Ruleset::Virtuose, Language::En);
    gm.press("Bd13⏎Wd7⏎Cs⏎.");
    insta::assert_snapshot!("players_80x24", picture(&mut watch(&gm), (80, 24)));
    insta::assert_snapshot!("players_140x40", picture(&mut watch(&gm), (140, 40)));
}

#[test]
fn it_follows_play_and_undo_and_never_writes() {
    let mut gm = Gm::new(Ruleset::Virtuose, "add Rat hp 40");
    let mut watch = watch(&gm);
    gm.press("d25⏎");
    assert!(look(&mut watch).contains("bloodied"));
    gm.press("u");
    let bytes = || std::fs::read(gm.app.table.session.journal.path().unwrap()).unwrap();
    let before = bytes();
    assert!(look(&mut watch).contains("unhurt"));
    assert_eq!(bytes(), before);
}

#[test]
fn a_crowded_timeline_keeps_whoever_acts_soonest() {
    let gm = Gm::new(
        Ruleset::Virtuose,
        "add Tam party hp 9\nadd Rat x20 hp 4\nact foes Nibble 5 on tam\nadd Owl hp 9\nact owl Dive 2 on tam",
    );
    let screen = picture(&mut watch(&gm), (80, 24));
    let lanes = screen.split_once("Timeline").unwrap().1;
    assert!(lanes.contains("Dive → Tam") && lanes.contains("and 11 more"), "{screen}");
}

#[test]
fn a_secret_test_shows_only_its_apparent_result() {
    let gm = Gm::new(
        Ruleset::Virtuose,
        "add Tam party hp 9 cunning 10\ntest tam cunning secret +7 dice 12",
    );
    let screen = look(&mut watch(&gm));
    assert!(
        screen.contains("failure by 2") && !screen.contains("success") && !screen.contains("+7"),
        "{screen}"
    );
}

#[test]
fn no_secret_reaches_it_under_any_ruleset_whatever_is_played() {
    let secrets = "add Ogrish hp 987654 str 7654 note SECRET
        pool ogrish Mana 7654
        add SECRET hp 987654
        hide SECRET
        add \"SECRET friend\" party hp 987654
        hide \"SECRET friend\"
        note SECRET
        alarm SECRET in 1h
        damage ogrish 7654
        effect ogrish Hexed str +7654";
    for (ruleset, lines, seed) in openings(1) {
        let mut gm = Gm::new(ruleset, &lines.join("\n"));
        let mut random = Generator::new(seed);
        for line in secrets.lines() {
            gm.app.table.session.issue(&Request::scripted(line.trim())).unwrap();
        }
        let mut watch = watch(&gm);
        for _ in 0..80 {
            let screen = look(&mut watch);
            assert!(
                ["SECRET", "7654", "980000"].iter().all(|secret| !screen.contains(secret)),
                "{screen}"
            );
            // These would give a secret away on purpose.
            let line = random.line(&gm.app.table.session);
            if !["reveal", "set", "alarm", "announce", "add"]
                .iter()
                .any(|verb| line.starts_with(verb))
            {
                let _ = gm.app.table.session.issue(&Request::scripted(&line));
            }
        }
    }
}

#[test]
fn nothing_of_a_scenario_reaches_it_but_the_place() {
    let start = "add Tam party hp 9 cunning 12\nclock 09:00";
    let plain = Gm::new(
        Ruleset::Virtuose,
        &format!("{start}\nclock 09:00\nplace Ulmirck, the square\nplace A lair"),
    );
    let mut gm = Gm::new(Ruleset::Virtuose, &format!("{start}\nscenario brech\nvisit D"));
    gm.has("alarms.0.name", "Solstice");
    assert_eq!(look(&mut watch(&gm)), look(&mut watch(&plain)));
    gm.press(":travel forest 1 by tam dice 20⏎");
    let screen = look(&mut watch(&gm));
    assert!(["lost", "Cunning", "F.P."].iter().all(|secret| !screen.contains(secret)), "{screen}");
}

#[test]
fn a_hidden_creatures_old_lines_do_not_come_back_when_it_leaves() {
    let gm = Gm::new(Ruleset::Virtuose, "add Spy hp 9\nmove spy\nhide spy\nremove spy");
    assert!(!look(&mut watch(&gm)).contains("Spy"));
}

#[test]
fn between_fights_it_shows_the_hour_the_place_and_what_the_gm_chooses() {
    let mut gm = Gm::new(Ruleset::Virtuose, "scenario brech\nheroes\nwait 90m\nvisit F");
    gm.press("<ctrl-p>solstice⏎<ctrl-p>⏎One gold a head⏎");
    insta::assert_snapshot!("players_between_fights", picture(&mut watch(&gm), (80, 24)));
    gm.press("<ctrl-p>solstice⏎<ctrl-p>take⏎");
    let screen = look(&mut watch(&gm));
    assert!(!screen.contains("Solstice") && !screen.contains("│ One gold"), "{screen}");
}

#[test]
fn it_says_who_is_waited_for_unless_that_gives_a_hidden_foe_away() {
    let start = "add Tam party hp 9\nadd Una party hp 9\nadd Rat hp 9\nhide rat";
    let mut gm = Gm::new(Ruleset::Virtuose, start);
    assert!(!look(&mut watch(&gm)).contains("Waiting"));
    gm.press("R<ctrl-e>");
    assert!(look(&mut watch(&gm)).contains("Waiting for Tam, Una"));
    gm.press("UaJab 0R⏎");
    assert!(look(&mut watch(&gm)).contains("Waiting for Una"));
}
