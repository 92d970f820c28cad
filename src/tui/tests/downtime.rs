//! Virtuose between fights, by keys.

use super::Gm;
use crate::rules::Ruleset;
use crate::store::settings::Settings;
use crate::text::Language;

fn in_brech(script: &str) -> Gm {
    Gm::new(Ruleset::Virtuose, &format!("scenario brech\nheroes\n{script}"))
}

#[test]
fn a_treatment_offers_the_best_healer_and_the_card_shows_the_wait() {
    let mut gm = in_brech("injure aliena weak");
    gm.sees("Ctrl-T treat").press("<ctrl-t>⏎").sees("Calliope").sees("60%");
    gm.press("⏎⏎").sees("d20 ≤ 12").press("13⏎A").sees("light in 59 min");
    gm.has("time", 60).has("Aliena.injuries.0.symptoms", true);
}

#[test]
fn one_form_rests_the_party_and_previews_what_each_gets_back() {
    let mut gm = in_brech("set party hp 1");
    gm.press("b1").sees("Aliena: 6 + 4 + 0 + 1 = 11  HP 1 → 12/32");
    gm.press("<down><down>⇥g").sees("Balthazar: 20  HP 1 → 21/36");
    gm.press("<down><left>0⏎⏎").has("time", 3600);
    gm.has("Aliena.hp", 12).has("Balthazar.hp", 21).has("Calliope.hp", 1);
    gm.press("b14").sees("only 11 h count");
}

#[test]
fn wolves_break_in_on_a_rest_and_each_sleeper_is_asked() {
    let mut gm = in_brech("set party hp 1");
    gm.press("b⏎b⏎2⏎").sees("It is 11:00").press("<esc>fwolves⏎⏎");
    gm.sees("What does Aliena do?").press("a⏎").has("Aliena.hp", 23).has("Balthazar.hp", 1);
}

#[test]
fn haggling_shows_its_thresholds_and_odds_before_the_roll() {
    let mut gm = in_brech("");
    gm.press("$tent⏎40⇥15").sees("20% granted  from 7.5 S.P.");
    gm.sees("20% partly granted  from 3.75 S.P.").sees("60% refused");
    gm.press("⏎6⏎").sees("37.6");
}

#[test]
fn enter_opens_the_scenario_and_never_skips_to_its_deadline() {
    let mut gm = Gm::new(Ruleset::Virtuose, "");
    gm.press("<esc><ctrl-o>⏎⏎").has("creatures.length", 4).sees("To read aloud");
    gm.press("<esc>⏎tavern⏎⏎").has("time", 0).has("scenario.place", "tavern");
    gm.press("silvia⏎⏎⏎").has("scenario.told.length", 2).sees("3 of 5 answers left");
    gm.press("<esc>>⏎⇥4").sees("1 h, until 10:00").press("⏎").has("time", 3600);
}

#[test]
fn the_scenario_speaks_the_gms_language() {
    let script = "scenario brech\nheroes\nvisit O\ntrial aliena charm dice 20";
    let mut gm = Gm::with(Ruleset::Virtuose, script, Language::Fr, Settings::default());
    gm.size = (120, 36);
    gm.sees("Sous le charme de Baya").press("⏎").sees("Baya a mêlé un charme");
    gm.press("loups de brech⏎").has("creatures.4.name", "Loup 1");
}

#[test]
fn a_story_test_asks_who_bears_its_mark_and_remembers() {
    let mut gm = in_brech("visit O");
    gm.press("⏎<down>⏎").sees("Balthazar 70%").press("<down>⇥x").sees("Balthazar 60%");
    gm.press("⏎1⏎13⏎1⏎1⏎").has("scenario.swayed.0.creature", "Balthazar");
    gm.press("⏎<down>⏎").sees("Balthazar 60%");
}
