//! The keys of Essence & Energy.

use super::Gm;
use crate::rules::Ruleset;
use crate::text::Language;

const CAMP: &str = "add Sefa party hp 9 essence 2 survival 3 vitality 2 psyche 1";

#[test]
fn a_player_calls_out_an_attack_and_a_foe_plays_by_enter() {
    let mut gm = Gm::demo(Ruleset::Essence, Language::En);
    gm.sees("Brann’s turn, with 3 actions");
    gm.press("aE⏎10⏎6 3 2⏎").has("Ember lizard.hp", 15).has("Brann.actions", 2);
    gm.press("⏎").has("turn", "Jackal 1");
    gm.press("⏎10⏎⏎10⏎⏎10⏎").has("Jackal 1.actions", 0).has("Brann.hp", 26);
    gm.press("⏎").has("turn", "Jackal 2");
}

#[test]
fn a_check_shows_its_odds_and_asks_again_when_it_chains() {
    let mut gm = Gm::new(Ruleset::Essence, CAMP);
    gm.press("tsurv 12⏎").sees("Survival +3, DR 12: 20%");
    gm.press("8").sees("DR 12: 30%");
    gm.press("⏎8⏎").sees("it chains at 8");
    gm.press("2⏎").sees("success");
}

#[test]
fn spending_previews_an_adrenaline_rush() {
    let mut gm = Gm::new(Ruleset::Essence, CAMP);
    gm.press("s5").sees("Adrenaline Rush");
    gm.press("⏎").has("Sefa.hp", 4).has("Sefa.pools.essence.now", 2);
}

#[test]
fn thirst_comes_due_and_water_is_found() {
    let mut gm = Gm::new(Ruleset::Essence, CAMP);
    gm.press("bwithout water⏎").sees("thirst kills in 6 d");
    gm.press("⏎").sees("house DR 10").press("4⏎").has("Sefa.stats.insanity", 1);
    gm.press("bfind water⏎hills⏎").sees("DR 8: 60%");
    gm.press("⏎5⏎").sees("Sefa finds water");
    gm.press("bsupply⏎").has("Sefa.without.length", 0);
}
