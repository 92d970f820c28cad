//! Around a fifth-edition fight, by its keys: preparation, lairs, legendary foes and Hit Dice.

use super::Gm;
use crate::rules::Ruleset;

fn table(more: &str) -> Gm {
    let party = "add Ada party hp 90 ac 12 hit_dice 5\nadd Bo party hp 90 ac 12";
    Gm::new(Ruleset::Fifth, &format!("{party}\n{more}"))
}

#[test]
fn creatures_are_found_by_type_and_challenge() {
    let mut gm = table("");
    gm.press("iundead 1-3").sees("Barrow hound").sees("CR 1");
    assert!(!gm.screen().contains("Risen zombie"));
    gm.press(" x2⏎").has("Barrow hound 2.hp", 19);
    gm.press("icr 2⏎").has("Bog ogre.hp", 52);
    gm.press("i3+⏎").has("Cinder drake.hp", 102);
    gm.press("i1/4 3⏎").has("Goblin raider 3.hp", 9);
    gm.press("iundead").sees("Risen zombie");
}

#[test]
fn the_party_form_takes_what_a_fight_needs() {
    let mut gm = Gm::new(Ruleset::Fifth, "");
    gm.press("⏎Una⏎30⏎16⏎12⏎4⏎13⏎wis+5⏎Mace +5 1d6+3⏎⏎");
    gm.has("Una.stats.level", 4).has("Una.stats.spell_dc", 13).has("Una.actions.0", "Mace");
    gm.press(":save una wis dice 10⏎").sees("= 15");
}

#[test]
fn every_condition_shows_in_the_order_and_a_tie_shows_its_decimals() {
    let mut gm = table("add Rat hp 9\neffect rat Deafened\ninit party 9\ninit rat 3.5\nfight");
    let screen = gm.screen();
    assert!(
        screen.lines().any(|line| line.contains("3.5 R Rat") && line.contains("Deafened")),
        "{screen}"
    );
}

#[test]
fn a_number_before_the_tag_spends_several_hit_dice() {
    let mut gm = table("damage ada 50");
    gm.press("b3A2 4 6⏎").has("Ada.hp", 52).has("Ada.pools.hit_dice.now", 2);
}

#[test]
fn one_list_serves_every_legendary_foe() {
    let mut gm = table("add \"Cinder drake\" x2\ninit party 20\ninit foes 1\nfight");
    gm.press("⏎").sees("Cinder drake 1: Wing Beat").sees("Cinder drake 2: Tail Sweep");
    gm.press("2tail⏎A").has("Cinder drake 2.pools.legendary.now", 1);
    gm.sees("offers Cinder drake 1 a legendary").press("⏎wing⏎").sees("Ada,Bo");
    gm.press("A⏎⇥").has("Cinder drake 1.pools.legendary.now", 0);
}

#[test]
fn enter_plays_the_lairs_turn() {
    let mut gm = table("add Hermit hp 9\nfurnish hermit Sparks damage 4\ninit all 5\nfight");
    gm.sees("Count 20: Hermit’s lair").sees("Round 1").sees("◀ its lair’s turn");
    gm.press("⏎sparksB⏎").has("Bo.hp", 86).press("⏎").has("turn", "Ada");
}

#[test]
fn the_menu_surprises_a_side() {
    let mut gm = table("add Rat hp 9");
    gm.press("psurprise⏎⏎").has("Bo.effects.0.name", "Surprised").has("Rat.effects.length", 0);
}

#[test]
fn legendary_resistance_takes_one_key() {
    const KEYS: &str = "w";
    assert_eq!(super::keys(KEYS).len(), 1);
    let mut gm = table("add \"Cinder drake\"\ninit party 20\ninit foes 1\nfight");
    gm.press(":area cinder 40 dex 25 cold⏎").has("Cinder drake.hp", 62);
    gm.sees("w: Legendary Resistance, 1 left").press(KEYS).has("Cinder drake.hp", 82);
    gm.press(":area cinder 2 dex 25 cold⏎").press(KEYS).sees("Nothing is on offer");
}

#[test]
fn legendary_resistance_is_offered_while_an_area_waits() {
    let mut gm = table("add \"Cinder drake\"\nadd Rat hp 50\narea foes 40 dex 25 cold");
    gm.sees("w: Legendary Resistance").press("w⏎").has("Cinder drake.hp", 82).has("Rat.hp", 10);
}

#[test]
fn standing_up_is_offered_to_a_hero_and_done_by_a_foe() {
    let mut gm =
        table("add Sellsword\neffect all Prone\ninit all 1\ninit ada 9\ninit sellsword 5\nfight");
    gm.sees("w: stand up").press("w").has("Ada.effects.length", 0);
    gm.press("⏎").sees("Sellsword stands up").press("⏎").has("Sellsword.effects.length", 0);
    gm.sees("Longsword on");
}

#[test]
fn an_encounters_row_finds_by_type_and_challenge_too() {
    let mut gm = table("");
    gm.press("<ctrl-l>new enc⏎Crypt⏎cr 1").sees("Barrow hound, Sellsword");
    gm.press(" undead").sees("Saves Crypt: Barrow hound");
}
