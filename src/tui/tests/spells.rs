//! Spells by their keys. Each budget counts a hero's first casting, on their own turn.

use super::{Gm, keys};
use crate::rules::Ruleset;

/// The tags are I and B for the heroes, then O, R and C.
fn table(more: &str) -> Gm {
    let start = "add Ilse party hp 30 ac 12 spell_dc 15 level 5
        add Bram party hp 30 ac 12
        add Orm hp 60 ac 12 humanoid 1 dex_save -20 wis_save -20
        add Rusk hp 60 ac 12 dex_save -20
        add Cray hp 60 ac 12 dex_save 20
        init ilse 20
        init orm 15
        init bram 10
        init rusk,cray 5
        fight";
    Gm::new(Ruleset::Fifth, &format!("{start}\n{more}"))
}

#[track_caller]
fn within(most: usize, script: &str) -> Gm {
    assert!(keys(script).len() <= most, "{script}");
    let mut gm = table("");
    gm.press(script);
    gm
}

#[test]
fn fireball_on_three_with_its_damage_told_takes_fourteen_at_most() {
    within(14, "afirebORC⏎28⏎").has("Orm.hp", 32).has("Rusk.hp", 32).has("Cray.hp", 46);
}

#[test]
fn bless_on_three_takes_ten_at_most() {
    let mut gm = within(10, "ablesIBO⏎");
    gm.has("Ilse.effects.0.name", "Bless")
        .has("Bram.effects.0.name", "Bless")
        .has("Orm.effects.0.name", "Bless");
}

#[test]
fn hold_person_to_its_repeated_save_takes_ten_at_most() {
    let mut gm = within(10, "aholdpO⏎⏎⏎");
    gm.has("Orm.effects.0.name", "Paralyzed").has("due.0.creature", "Orm").has("due.0.dc", 15);
}

#[test]
fn a_heros_spell_is_remembered_and_a_number_is_its_slot() {
    let mut gm = table("damage bram 29");
    gm.press("a").sees("Another spell");
    assert!(!gm.screen().contains("Acid Arrow"));
    gm.press("cure3B⏎").sees("3d8+4").press("20⏎").has("Bram.hp", 21).has("Ilse.spells.0.level", 1);
    gm.press("a").sees("Cure Wounds");
}

#[test]
fn more_targets_take_the_slot_that_they_call_for() {
    let mut gm = table("pool ilse slots_1 1\npool ilse slots_2 1");
    gm.press("ablesIBOR⏎").sees("Slots 2 0/1").has("Rusk.effects.0.name", "Bless");
}

#[test]
fn a_choice_is_asked_and_a_lasting_spell_is_offered_again() {
    let mut gm = table("");
    gm.press("aspiritg⏎")
        .sees("necrotic")
        .press("nec⏎⏎")
        .has("Ilse.concentration", "Spirit Guardians");
    gm.press("a").sees("again").press("O⏎").sees("necrotic");
}

#[test]
fn a_creatures_own_action_comes_before_a_spell_that_matches_as_well() {
    let mut gm = table("attack ilse Shortsword on orm hit 0 damage 1 dice 1");
    gm.press("ashO⏎").sees("Shortsword on Orm");
}
