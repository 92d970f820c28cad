//! The GM's side of the phones: seats, confirming, and typing while the players answer.

use serde_json::json;

use super::Gm;
use crate::phones::Phones;
use crate::phones::tests::client::{Host, Phone};
use crate::rules::Ruleset;
use crate::store::seats::Seats;
use crate::tui::terminal::{Event, Screen};

const FIGHT: &str = "
    add Ann party hp 20
    add Bo party hp 20
    add Cy party hp 20
    add Wolf hp 90
    learn party Sword 3 damage 1d20
    idle Wolf
    fight";

const FIFTH: &str = "
    add Ann party hp 30 ac 15
    add Bo party hp 30 ac 12
    add Orc hp 40
    attack Ann Axe on Bo hit 5 damage 1d8 dice 1";

impl Host for Gm {
    fn phones(&mut self) -> &mut Phones {
        self.app.phones.as_mut().unwrap()
    }

    fn attend(&mut self) {
        self.app.on(Event::Call, self.now);
        self.app.publish();
    }
}

fn serving(ruleset: Ruleset, script: &str) -> (Gm, [Phone; 2]) {
    let mut gm = Gm::new(ruleset, script);
    gm.press("<ctrl-k><esc>");
    let phones = ["Ann", "Bo"].map(|hero| Phone::seated(&mut gm, hero));
    (gm, phones)
}

fn with_three_blows_due() -> (Gm, [Phone; 2]) {
    serving(Ruleset::Virtuose, &format!("{FIGHT}\nact party Sword on Wolf\ntick 3"))
}

#[test]
fn the_pane_shows_the_code_the_whole_link_and_what_to_try() {
    let gm = &mut Gm::new(Ruleset::Virtuose, FIGHT);
    assert!(gm.app.phones.is_none());
    gm.press("<ctrl-k>");
    let link = gm.phones().link();
    gm.sees(&link).sees("█ ▄▄▄▄▄ █").sees("firewall").sees("hotspot").sees("Only this computer");

    let ann = Phone::asking(gm, "Ann");
    let code = ann.own(gm)["code"].as_str().unwrap().to_owned();
    gm.sees(&format!("{code} Ann asks to join")).press("⏎");
    assert_eq!(ann.own(gm)["stage"], "seated");
    let save = std::fs::read_to_string(gm.app.table.session.journal.path().unwrap()).unwrap();
    assert!(!save.contains(&ann.seat) && !save.contains(&ann.link[1..]));

    gm.press("s").sees("The phones are cut off").press("<ctrl-k>");
    let ann = Phone { address: gm.phones().address(), ..ann };
    assert_eq!(ann.own(gm)["stage"], "seated");
    gm.press("<down>x");
    assert_eq!(ann.own(gm)["stage"], "choosing");
    gm.press("n");
    assert!(gm.phones().link().ends_with(&ann.link));
    gm.press("n");
    assert!(!gm.phones().link().ends_with(&ann.link));
}

#[test]
fn one_key_admits_all_but_those_who_want_the_same_hero() {
    let gm = &mut Gm::new(Ruleset::Virtuose, FIGHT);
    gm.press("<ctrl-k>");
    let phones = ["Ann", "Bo", "Cy", "Cy"].map(|hero| Phone::asking(gm, hero));
    gm.press("a");
    let stages = phones.map(|phone| phone.own(gm)["stage"].take());
    assert_eq!(stages, ["seated", "seated", "asking", "asking"]);
}

#[test]
#[cfg(target_os = "linux")]
fn tab_moves_to_the_next_address() {
    use crate::phones::addresses::Address;

    let gm = &mut Gm::new(Ruleset::Virtuose, FIGHT);
    gm.app.network.addresses = || {
        [1, 2].map(|last| Address { ip: [127, 0, 0, last].into(), interface: "lo".into() }).into()
    };
    gm.press("<ctrl-k>⇥").sees("http://127.0.0.2:");
    assert_eq!(Phone::new(gm).own(gm)["stage"], "choosing");
    gm.press("⇥").sees("http://127.0.0.1:");
}

#[test]
fn after_a_crash_the_gm_is_told_how_to_let_the_phones_back() {
    let (mut gm, _) = serving(Ruleset::Virtuose, FIGHT);
    gm.app.phones = None;
    gm.app.recall_seats();
    gm.sees("Phones were playing");
    gm.app.forget_seats();
    let file = Seats::path(&gm.app.home, gm.app.table.session.journal.path().unwrap());
    assert!(!file.exists());
}

#[test]
fn a_players_step_leaves_the_number_that_the_gm_is_typing_on_its_row() {
    let (mut gm, [ann, bo]) = with_three_blows_due();
    gm.press("C1");
    ann.roll(&mut gm, "1d20", &[3]);
    bo.roll(&mut gm, "1d20", &[4]);
    gm.press("2⏎").has("Wolf.hp", 71).has("due.length", 0).press("l").sees("From the phone of Bo");
}

#[test]
fn a_number_for_a_row_that_its_player_has_answered_goes_to_no_other() {
    for (before, after) in [("1", "2⏎"), ("", "12⏎")] {
        let (mut gm, [ann, _]) = with_three_blows_due();
        gm.press(before);
        ann.roll(&mut gm, "1d20", &[3]);
        gm.press(after).has("Wolf.hp", 87).has("due.length", 2);
        gm.wait(1.0).press("5⏎").has("Wolf.hp", 82);
    }
}

#[test]
fn a_players_step_leaves_an_open_prompt_and_the_selection_alone() {
    let (mut gm, [ann, bo]) = serving(Ruleset::Virtuose, FIGHT);
    gm.press("d1");
    ann.play(&mut gm, &["Sword", "Wolf"]);
    gm.press("0⏎").has("Ann.hp", 10).press(":note hal");
    bo.play(&mut gm, &["Sword", "Wolf"]);
    gm.press("f done").sees(":note half done");
}

#[test]
fn no_step_slips_in_while_the_gm_counts_steps_back() {
    for keys in ["l", ":amend 1 "] {
        let (mut gm, [ann, _]) = serving(Ruleset::Virtuose, FIGHT);
        let intent = ann.choose(&mut gm, &["Wait"]);
        gm.press(keys);
        assert_eq!(ann.intend(&mut gm, intent.clone())["outcome"], "refused");
        gm.press("<esc>");
        assert_eq!(ann.intend(&mut gm, intent)["outcome"], "done");
    }
}

#[test]
fn one_key_confirms_a_step_or_admits_a_phone_and_another_turns_it_down() {
    let (mut gm, [ann, bo]) = with_three_blows_due();
    gm.press("<ctrl-k>c<esc>");
    ann.roll(&mut gm, "1d20", &[3]);
    bo.roll(&mut gm, "1d20", &[20]);
    let cy = Phone::asking(&mut gm, "Cy");
    gm.sees("hits for 20").sees("asks to play Cy").has("Wolf.hp", 90);
    gm.press("<ctrl-y><ctrl-x><ctrl-y>").has("Wolf.hp", 87);
    assert_eq!(cy.own(&mut gm)["stage"], "seated");
    assert_eq!(bo.own(&mut gm)["roll"]["dice"], "1d20");
    gm.press("u").has("Wolf.hp", 90);
}

#[test]
fn the_initiative_form_shows_what_the_phones_give() {
    let (mut gm, [ann, bo]) = serving(Ruleset::Fifth, FIFTH);
    gm.press("⏎");
    ann.roll(&mut gm, "1d20", &[17]);
    bo.roll(&mut gm, "1d20", &[19]);
    gm.sees("17").sees("19").press("⏎⏎⏎").has("round", 1).has("Ann.initiative", 17);
}

#[test]
fn a_roll_that_the_gm_asks_for_is_answered_by_either() {
    let (mut gm, [ann, bo]) = serving(Ruleset::Fifth, FIFTH);
    gm.press(":save party dex dc 12⏎").sees("Ann rolls 1d20");
    ann.roll(&mut gm, "1d20", &[17]);
    gm.sees("Bo rolls 1d20").wait(1.0).press("4⏎");
    assert_eq!(bo.own(&mut gm)["roll"], json!(null));
    gm.press("l").sees("17").sees("From the phone of Ann");
}

#[test]
fn the_gm_gives_a_missing_figure_and_takes_over_a_roll() {
    let (mut gm, [ann, _]) = serving(Ruleset::Fifth, FIFTH);
    let intent = ann.choose(&mut gm, &["Axe", "Orc"]);
    assert_eq!(ann.intend(&mut gm, intent)["outcome"], "refused");
    gm.wait(1.0).press("13⏎").has("Orc.stats.ac", 13);
    ann.play(&mut gm, &["Axe", "Orc"]);
    gm.sees("On the phone: Ann rolls 1d20+5").press("<ctrl-y>18⏎6⏎").has("Orc.hp", 34);
}

fn in_anns_turn() -> (Gm, [Phone; 2]) {
    let order = "set Orc ac 10\nmuster\ninit Ann 20\ninit Bo 10\ninit Orc 1\nnext";
    serving(Ruleset::Fifth, &format!("{FIFTH}\n{order}"))
}

#[test]
fn a_turn_that_a_phone_ends_moves_neither_the_gms_choice_nor_a_second_turn() {
    let (mut gm, [ann, bo]) = in_anns_turn();
    gm.sees("On Ann’s phone").press("O");
    ann.play(&mut gm, &["End the turn"]);
    gm.press("nu").has("turn", "Bo").press("d7⏎").has("Orc.hp", 33);

    gm.wait(1.0).press(":next");
    bo.play(&mut gm, &["End the turn"]);
    gm.wait(1.0).press("⏎").has("turn", "Orc").sees("A phone has played");
    gm.press("⏎").has("turn", "Ann");
}

#[test]
fn both_sides_are_told_of_a_move_that_is_dropped_half_rolled() {
    for (keys, told) in [("n", "was not played"), ("<ctrl-x>", "turned down: Axe")] {
        let (mut gm, [ann, _]) = in_anns_turn();
        ann.play(&mut gm, &["Axe", "Orc"]);
        ann.roll(&mut gm, "1d20+5", &[15]);
        gm.press(keys).has("Orc.hp", 40);
        assert_eq!(gm.screen().contains("was still rolling"), keys == "n");
        assert!(ann.own(&mut gm)["told"].to_string().contains(told));
    }
}

#[test]
fn a_step_that_is_taken_back_leaves_its_confirming_to_no_other() {
    let (mut gm, [ann, bo]) = serving(Ruleset::Virtuose, FIGHT);
    gm.app.table.confirms_players = true;
    ann.play(&mut gm, &["Sword", "Wolf"]);
    bo.play(&mut gm, &["Sword", "Wolf"]);
    ann.play(&mut gm, &["Take it back"]);
    gm.press("<ctrl-y>").has("Bo.action", json!(null));
    gm.wait(1.0).press("<ctrl-y>").has("Bo.action.name", "Sword");
}

#[test]
fn a_step_is_seen_and_confirmed_over_a_form_that_covers_its_row() {
    let (mut gm, [ann, _]) = serving(Ruleset::Fifth, FIFTH);
    gm.app.table.confirms_players = true;
    gm.press("⏎");
    ann.roll(&mut gm, "1d20", &[17]);
    gm.sees("Ann, Initiative").press("<ctrl-y>").has("Ann.initiative", 17).sees("17");
}
