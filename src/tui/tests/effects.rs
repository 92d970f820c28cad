//! What the screen says of an effect, and how the effect key keeps one secret.

use super::Gm;
use crate::message::msg;
use crate::rules::Ruleset;
use crate::rules::kit::Tone;

#[test]
fn a_notice_shows_under_the_prompt_and_takes_no_key() {
    let mut gm = Gm::new(Ruleset::Virtuose, "add Rat hp 9");
    gm.press(":effect rat Shielded ac +2⏎");
    assert_eq!(gm.app.flash, Some(Tone::Warning.chip(msg!("notice-unread-modifier", key = "ac"))));
    gm.sees("No rule reads").press("Rd4⏎").has("Rat.hp", 5);
}

#[test]
fn the_effect_key_keeps_an_effect_secret_and_shows_it_again() {
    let mut gm = Gm::new(Ruleset::Virtuose, "add Rat hp 9\neffect rat Rabid");
    gm.press("Rekeep sec⏎").has("Rat.effects.0.secret", true).sees("Rabid (secret)");
    gm.press("eshow the⏎");
    assert!(gm.app.state().effects.iter().all(|(_, effects)| !effects[0].secret));
}
