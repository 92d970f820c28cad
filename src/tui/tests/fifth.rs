//! A fifth-edition table, by its keys.

use super::Gm;
use crate::rules::Ruleset;
use crate::text::Language;

fn table(more: &str) -> Gm {
    let party = "add Morgane party hp 90 ac 12 cha 18 warlock 6 patron fiend
        add Bertrand party hp 90 ac 12";
    Gm::new(Ruleset::Fifth, &format!("{party}\n{more}"))
}

#[test]
fn a_fight_opens_with_one_form_in_which_the_foes_have_rolled() {
    let mut gm = table("add \"Goblin raider\" x3");
    gm.press("⏎").sees("Goblin raider ×3").has("round", ());
    gm.press("30⏎29⏎").has("round", 1).has("turn", "Morgane").has("Bertrand.initiative", 29);
}

#[test]
fn enter_steps_through_a_multiattack_and_then_ends_the_turn() {
    let mut gm = table("add Sellsword\ninit sellsword 20\ninit party 5\nfight");
    gm.press("gB").sees("Longsword on Bertrand (1/2)");
    gm.press("⏎").sees("(2/2)").press("⏎").has("turn", "Sellsword");
    gm.press("⏎").has("turn", "Morgane").has("Morgane.hp", 90);
}

#[test]
fn damage_is_put_down_to_the_one_whose_turn_it_is() {
    let mut gm = table("add Rat hp 3\ninit party 20\ninit rat 1\nfight");
    gm.press("Rd7⏎").has("Morgane.temp_hp", 10);
}

#[test]
fn an_areas_shares_start_from_the_saves_and_tags_cycle_them() {
    let mut gm = table("add Rat x3 hp 50\narea rat* 8d6 dex 12 fire dice 3 15 15");
    gm.press("RSS20⏎").has("Rat 1.hp", 40).has("Rat 2.hp", 30).has("Rat 3.hp", 40);
}

#[test]
fn the_picker_offers_only_what_can_be_used_now() {
    let mut gm = table("learn morgane Fireball\nlearn morgane mire-the-mind");
    gm.press("Mamire⏎⏎").has("Morgane.pools.pact_slots.now", 1);
    gm.press("afireball⏎⏎").has("Morgane.pools.pact_slots.now", 0);
    gm.press("a⏎4⏎").sees("1d10 (4) = 4");
}

#[test]
fn a_failed_save_brings_a_hint_and_nothing_due() {
    let mut gm = table("save morgane dex dc 15 dice 11");
    gm.sees("may use Dark One’s Own Luck").has("due.length", 0);
    gm.press("Ma⏎6⏎").sees("11 + 6 = 17");
}

#[test]
fn a_legendary_action_is_offered_as_another_turn_ends() {
    let mut gm = table("add \"Cinder drake\"\ninit party 20\ninit cinder 1\nfight");
    gm.sees("offers Cinder drake a legendary action");
    gm.press("⏎").sees("a legendary action?").press("⏎").has("turn", "Bertrand");
    gm.press("⏎tail⏎M").has("Cinder drake.pools.legendary.now", 1);
    gm.press("⏎").has("turn", "Cinder drake");
}

#[test]
fn a_rest_and_a_hit_die() {
    let mut gm = table("damage morgane 20");
    gm.press("b⏎⏎").has("time", 3600).press("bM5⏎").has("Morgane.hp", 75);
}

#[test]
fn every_key_opens_in_the_demo_in_both_languages() {
    for language in [Language::En, Language::Fr] {
        let mut gm = Gm::demo(Ruleset::Fifth, language);
        for key in ["a", "r<esc>u", "g", "t", "*", "b", "<ctrl-t>", "<ctrl-w>", "e", "o"] {
            let before = gm.screen();
            assert_ne!(gm.press(key).screen(), before, "{key}");
            gm.press("<esc>");
        }
    }
}

#[test]
fn luck_is_offered_after_a_failed_save_and_takes_its_damage_back() {
    let mut gm = table("area morgane 20 dex 15 fire dice 11");
    gm.has("Morgane.hp", 70).sees("may use Dark One’s Own Luck");
    gm.press("Ma⏎6⏎").has("Morgane.hp", 80);
}

#[test]
fn an_attack_and_a_breath_are_one_row_each() {
    let mut gm = table("add \"Cinder drake\"\ninit party 1\ninit cinder 20\nfight");
    gm.press(":attack cinder tail on bertrand dice 15 3⏎").sees("hits for 7");
    gm.press(":attack cinder \"cinder breath\" on bertrand dice 2 2 2 2 2 2 2⏎")
        .sees("hits for 12");
}

/// Bertrand has a pike at +2, and it is his turn.
fn pikeman_against(foe: &str) -> Gm {
    let pike = "attack bertrand Pike on morgane hit 2 damage 1d10 dice 1";
    table(&format!("add {foe}\n{pike}\ntarget bertrand {foe}\ninit all 5\ninit bertrand 20\nfight"))
}

#[test]
fn any_called_total_stands_and_a_critical_hit_is_asked() {
    let mut gm = pikeman_against("Sellsword");
    gm.press("a⏎⏎23⏎").sees("a natural 20?").has("due.0.kind", "critical");
    gm.press("x").sees("1d10").press("14⏎").has("Sellsword.hp", 18);
    gm.press("a⏎⏎22⏎⏎").sees("2d10").press("3⏎").has("Sellsword.hp", 15);
    gm.press("a⏎⏎21⏎5⏎").has("Sellsword.hp", 10).has("due.length", 0);
}

#[test]
fn a_hit_waits_for_a_parry_that_would_turn_it() {
    let mut gm = pikeman_against("Sellsword");
    gm.press("a⏎⏎17⏎").sees("r: Parry").press("⏎4⏎").has("Sellsword.hp", 28);
    gm.press("Ba⏎⏎17⏎r").has("due.length", 0).has("Sellsword.reaction_ready", false);
    gm.has("Sellsword.hp", 28).press("Ba⏎⏎17⏎4⏎").has("Sellsword.hp", 24);
}

#[test]
fn enter_ends_a_fight_that_the_party_has_lost_and_keeps_the_foes() {
    let mut gm = table("add Sellsword\ninit sellsword 20\ninit party 5\nfight\nkill party");
    gm.sees("No hero is standing").press("⏎").has("round", ()).has("Sellsword.name", "Sellsword");
    assert!(!gm.screen().contains("starts the fight"));
}

#[test]
fn the_saves_that_enter_rolls_for_foes_are_named() {
    let mut gm = table(
        "add Imp hp 30 spell_dc 12\nadd Hag hp 30 spell_dc 12\ninit party 20\ninit foes 5\nfight
        cast imp Bless on imp free\ncast hag Bless on hag free\ndamage foes 4",
    );
    gm.sees("Enter rolls for Imp (Con save), Hag (Con save).").press("⏎").has("due.length", 0);
}

#[test]
fn a_save_that_is_asked_for_shows_the_dice_that_are_added_to_it() {
    table("set bertrand spell_dc 12\ncast bertrand Bless on bertrand free\ndamage bertrand 4")
        .sees("Con save +0 +1d4, DC 10");
}

#[test]
fn abilities_come_in_their_usual_order_and_a_size_is_a_word() {
    Gm::new(Ruleset::Fifth, "add Ox hp 9 cha 3 dex 8 str 18 size 4")
        .sees("Str 18  Dex 8  Cha 3")
        .sees("Size Large");
}

#[test]
fn the_fighter_of_the_demo_has_an_attack() {
    for language in [Language::En, Language::Fr] {
        Gm::demo(Ruleset::Fifth, language).has("Bertrand.actions.length", 1);
    }
}

#[test]
fn the_sheet_names_a_size() {
    table("set Morgane size 2").press("o").sees("Size: Small 2");
}

#[test]
fn a_forecast_says_how_to_scroll_in_80_columns() {
    for (language, hint) in [(Language::En, "↑↓ scroll"), (Language::Fr, "↑↓ défiler")] {
        let mut gm = Gm::demo(Ruleset::Fifth, language);
        gm.press("<ctrl-g>");
        let screen = super::picture(&mut gm.app, (80, 24));
        assert!(screen.contains(hint), "{screen}");
    }
}

#[test]
fn one_that_is_killed_outright_shows_no_hp_left() {
    let gm = &mut Gm::new(Ruleset::Fifth, "add Ada party hp 20\nadd Bo party hp 9\nkill Ada");
    gm.has("Ada.hp", 20).sees(" 0/20");
    assert!(!gm.screen().contains("20/20"));
}
