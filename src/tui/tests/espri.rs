//! ESPRI's keys.

use super::Gm;
use crate::rules::Ruleset;
use crate::text::Language;

const TABLE: &str = "
    add Orso party guardian autumn devotion 2 autumn 3
    add Tracker
    board autumn gems 5 rupture 1 nymph 1
    learn orso Bramble autumn subtlety 1 range 2 intensity 3";

#[test]
fn the_cast_form_counts_keywords_down() {
    let mut gm = Gm::new(Ruleset::Espri, TABLE);
    gm.press("OaT⏎").sees("3 keywords to go");
    gm.press("⏎bark ").sees("2 keywords to go");
    gm.press("BARK").sees("has served this spell already");
    gm.press("S⇥thorn").sees("Paid, with 1 to spare");
    gm.press("⇥ ⏎").has("spells.0.intensity", 4).has("Orso.stats.rupture", 1);
    gm.has("board.autumn.gems", 3).sees("Tracker resists Bramble: Autumn 3 against 5");
    gm.press("⏎<down>⏎").has("Tracker.under.0.intensity", 1);
}

#[test]
fn a_new_spell_is_cast_extended_and_dismissed() {
    let mut gm = Gm::new(Ruleset::Espri, TABLE);
    gm.press("Oamoss⏎2⏎⏎").has("spells", Vec::<i64>::new());
    gm.press("damp⏎").has("spells.0.name", "moss").has("spells.0.range", 2);
    gm.press("g1⏎shade⏎").has("spells.0.intensity", 1);
    gm.press("t⏎").sees("recognizes moss");
    gm.press("c⏎").has("spells.length", 0);
}

#[test]
fn enter_passes_an_appel_and_tab_cannot_roll_it() {
    let mut gm = Gm::new(Ruleset::Espri, TABLE);
    gm.press("Ow⏎⏎⏎").has("time", 3600).sees("Enter: success");
    gm.press("⇥").sees("cannot draw an Appel").has("due.length", 1);
    gm.press("⏎").has("spells.0.name", "Bramble");
    gm.press("ux").has("due.length", 0).has("spells.length", 0);
}

#[test]
fn a_new_game_asks_for_the_party_then_the_board() {
    let mut gm = Gm::new(Ruleset::Espri, "");
    gm.press("<esc>⏎Neige⇥   ⇥2⇥⇥⇥⇥4⏎⏎").has("Neige.season", "winter").has("Neige.stats.winter", 4);
    gm.sees("The board is bare").press("⏎6⇥⇥⇥2⏎");
    gm.has("board.spring.gems", 6).has("board.spring.nymph", 2);
}

#[test]
fn the_demo_shows_its_board_in_french() {
    Gm::demo(Ruleset::Espri, Language::Fr).sees("Plateau").sees("Pisteur 1 résiste à Bourrasque");
}
