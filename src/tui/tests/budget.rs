//! The keystroke budget. Each script here is the whole of its job.

use super::Gm;
use crate::rules::Ruleset;

fn table(more: &str) -> Gm {
    let start = "add Aliena party hp 30 athletics 14
        add Calliope party hp 20
        learn aliena Sword 3 test athletics damage 1d8+2
        add Wolf hp 40";
    Gm::new(Ruleset::Virtuose, &format!("{start}\n{more}"))
}

#[test]
fn damage_and_healing_take_four_keys_for_any_of_26_creatures() {
    let mut gm = table("add Rat x23 hp 9");
    gm.press("Wd7⏎").has("Wolf.hp", 33);
    gm.press("Wh7⏎").has("Wolf.hp", 40);
    gm.press("Qd7⏎").has("Rat 23.hp", 2);
}

#[test]
fn supporting_a_dying_ally_takes_three() {
    table("damage aliena 33").press("Cs⏎").has("Calliope.action.name", "Support");
}

#[test]
fn an_opportunity_attack_takes_two_and_goes_to_whoever_fights_the_actor() {
    let mut gm = table("act calliope Sling 9 on wolf\nmove wolf");
    gm.press("r⏎").has("due.0.creature", "Calliope").has("due.0.name", "Opportunity Attack");
}

#[test]
fn a_foes_whole_cycle_takes_three() {
    let mut gm = table("idle party\nact wolf Nip 2 on calliope damage 3");
    gm.press("⏎⏎⏎").has("time", 2).has("Calliope.hp", 17).has("Wolf.action.name", "Nip");
}

#[test]
fn a_players_whole_cycle_takes_five() {
    let mut gm = table("idle calliope,wolf\nact aliena sword on wolf");
    gm.press("⏎7⏎a⏎").has("Wolf.hp", 33).has("Aliena.action.name", "Sword");
    gm.press("⏎12 5⏎").has("Wolf.hp", 28);
}

#[test]
fn four_wolves_from_the_library_take_six() {
    let mut gm = Gm::new(Ruleset::Virtuose, "");
    gm.press("iwol4⏎").has("creatures.length", 4).has("Wolf 4.hp", 12);
}

#[test]
fn undo_takes_one_and_says_what_it_undid() {
    table("damage wolf 7").press("u").has("Wolf.hp", 40).sees("Undone: damage wolf 7");
}

/// The players call 38 results, of two keys each. The rest is one Enter for each second in which a
/// hero strikes, and the key that lets the foes play.
#[test]
fn five_heroes_against_seven_foes_for_24_seconds_take_under_a_hundred() {
    let mut script =
        "add Hero x5 party hp 900 athletics 12\nadd Orc x7 hp 900 athletics 12\nfight".to_owned();
    for (hero, cost) in (1..).zip([5, 4, 3, 3, 2]) {
        script += &format!("\nact hero{hero} Axe {cost} on orc{hero} test athletics damage 1d10");
    }
    script += "\nact foes Club 3 on hero1 test athletics damage 1d4\nrepeat party";
    let mut gm = Gm::new(Ruleset::Virtuose, &script);
    let mut keys = "y".to_owned();
    gm.press("y");
    while gm.app.state().now() < 24 || !gm.app.state().due.is_empty() {
        let next = if gm.app.state().due.is_empty() { "⏎" } else { "6⏎" };
        keys += next;
        assert!(keys.chars().count() < 100, "{keys}");
        gm.press(next);
    }
    gm.has("time", 24).has("Orc 1.hp", 900 - 6 * 4).has("Orc 5.hp", 900 - 6 * 12);
}
