//! The second as one sheet, and the slips that it must not turn into wrong results.

use super::Gm;
use crate::rules::Ruleset;
use crate::store::settings::{CalledFirst, Settings};
use crate::text::Language;

const START: &str = "add Aliena party hp 30 athletics 14 acrobatics 12
    add Calliope party hp 20 athletics 10 flux 1
    add Rat x3 hp 40
    fight
    act aliena Sword 3 on rat1 test athletics damage 1d8+2
    act calliope Mace 3 on rat2 test athletics damage 1d6
    act foes Nip 3 on aliena damage 2";

fn table(more: &str) -> Gm {
    Gm::new(Ruleset::Virtuose, &format!("{START}\n{more}"))
}

fn with(settings: Settings, more: &str) -> Gm {
    Gm::with(Ruleset::Virtuose, &format!("{START}\n{more}"), Language::En, settings)
}

#[test]
fn one_enter_settles_the_foes_blows_and_they_stay_until_the_clock_moves() {
    let mut gm = table("");
    gm.press("⏎").sees("Second 3").sees("Enter rolls the 3 foes’ blows");
    gm.press("⏎").has("due.length", 2).sees("hits for 2  30 → 28").sees("hits for 2  26 → 24");
    gm.press("5⏎4⏎⏎a⏎a⏎").sees("hits for 2  30 → 28").sees("hits for 4  40 → 36");
    assert!(!gm.press(".").screen().contains("30 → 28"));
}

#[test]
fn one_undo_takes_back_all_that_one_enter_played() {
    let mut gm = table("");
    gm.press("⏎⏎u").has("due.length", 5).has("Aliena.hp", 30);
    gm.press("<ctrl-r>").has("Aliena.hp", 24).sees("26 → 24");
}

#[test]
fn a_tag_picks_a_heros_row_and_digits_answer_the_first_otherwise() {
    let mut gm = table("");
    gm.press("⏎C4⏎").has("Rat 2.hp", 36).has("Rat 1.hp", 40);
    gm.press("7⏎").has("Rat 1.hp", 33).has("due.length", 3);
}

#[test]
fn a_blow_that_a_player_can_answer_waits_and_the_others_do_not() {
    let mut gm = table(
        "react! aliena Duck cooldown 0 test acrobatics defend\nresolve fail\ntarget rat2,rat3 calliope",
    );
    gm.press("y⏎").has("Calliope.hp", 16).has("Aliena.hp", 30).sees("Aliena may defend");
    gm.press("r⏎").has("Aliena.hp", 30).press("3⏎").has("Aliena.hp", 30).sees("reaches nobody");
}

#[test]
fn with_foes_playing_themselves_enter_goes_to_the_next_second_that_needs_a_player() {
    let mut gm = table("act party Aim 7 on rat1 damage 1");
    gm.press("y⏎").has("time", 7).has("Aliena.hp", 18).sees("0:03").sees("0:06");
    gm.press("u").has("time", 0);
}

#[test]
fn a_fall_stops_them_and_is_announced_on_the_sheet_and_the_prompt() {
    let mut gm = table("act party Aim 20\nset aliena hp 9");
    gm.press("y⏎").has("time", 6).sees("1 → -1   DYING").sees("! Aliena is dying");
    gm.sees("Nobody is helping Aliena").has("Rat 1.action.name", "Nip");
}

#[test]
fn foes_that_play_themselves_dodge_and_take_their_opportunities() {
    let mut gm = table("react! rat1 Duck cooldown 0 defend\nresolve");
    gm.press("y⏎").sees("can reach nobody").press("⏎").has("Rat 1.hp", 40);
    gm.press("4⏎Am").has("Aliena.hp", 18);
}

#[test]
fn foes_choose_among_their_actions_by_weight() {
    let script = "add Tam party hp 9000\nadd Rat hp 9\nfight\nact tam Nap 400
        learn rat Nip 1 damage 0 weight 3\nlearn rat Rend 1 damage 1\nlearn rat Doom 1 damage 900 weight 0";
    let mut gm = Gm::new(Ruleset::Virtuose, script);
    gm.press("y⏎⏎⏎⏎").has("time", 244);
    let rent = 9000 - gm.app.state().hp(gm.app.state().tagged('T').unwrap()).unwrap().now;
    assert!((40..=82).contains(&rent), "a quarter of 244 blows, not {rent}");
}

#[test]
fn an_order_is_offered_with_the_action_and_shown_in_the_lane() {
    let mut gm = table("cancel party");
    gm.press("a@").sees("Sword → Rat 1 ↻").press("a⏎⏎5⏎").has("Aliena.action.name", "Sword");
    assert!(!gm.press("A@").screen().contains('↻'));
}

#[test]
fn a_d20_alone_is_a_d20() {
    let mut gm = table("");
    gm.press("⏎19 ")
        .sees("[19]")
        .sees("misses")
        .press("⏎")
        .has("Rat 1.hp", 40)
        .has("due.length", 4);
    gm.press("9 ⏎").has("due.length", 4).sees("The Test passes").press("4⏎").has("Rat 2.hp", 36);
}

#[test]
fn an_amount_that_the_dice_cannot_give_is_queried() {
    let mut gm = table("");
    gm.press("⏎19⏎").has("Rat 1.hp", 40).sees("The dice give 3 to 10, not 19");
    gm.press("⏎").has("Rat 1.hp", 21);
}

#[test]
fn players_may_call_the_die_first() {
    let mut gm = with(Settings { called_first: CalledFirst::Die, ..Settings::default() }, "");
    gm.press("⏎15⏎").has("due.length", 4).has("Rat 1.hp", 40).press("5⏎3⏎").has("Rat 2.hp", 37);
}

#[test]
fn a_test_is_settled_with_modifiers_by_key() {
    table("").press("⏎%2⏎16⏎5⏎").has("Rat 1.hp", 35);
}

#[test]
fn a_question_steps_aside_for_keys_typed_ahead_and_waits_on_the_sheet() {
    let mut gm = table("damage calliope 23");
    gm.press("Ch5⏎Rd7⏎")
        .has("Rat 1.hp", 33)
        .has("Calliope.state", "dying")
        .sees("Calliope rolls 1d100");
    gm.press("42⏎").has("Calliope.hp", 5);
}

#[test]
fn the_next_players_result_is_not_taken_for_a_roll_that_has_just_appeared() {
    let mut gm = table(
        "add Tam party hp 9\ndamage tam 10\nact aliena Mend 3 on tam heal 5\ncharge aliena +3\ncharge calliope +3",
    );
    gm.press("5⏎4⏎").has("Tam.state", "dying").sees("was not taken");
    gm.wait(1.0).press("42⏎").has("Tam.hp", 5);
}

#[test]
fn what_the_running_clock_brings_takes_no_key_that_was_on_its_way() {
    let mut gm = table("");
    gm.press(" ").wait(2.9).press("T").wait(0.2).press("⏎").has("due.length", 5);
    gm.press("d7⏎").has("Rat 3.hp", 33).has("Aliena.hp", 30);
}

#[test]
fn the_selection_stays_while_the_gm_works_on_a_creature() {
    let mut gm = table("cancel party");
    gm.press("Sd7⏎d1⏎").has("Rat 2.hp", 32).sees("First A, for Aliena");
    gm.press("Ca⏎a⏎").has("Aliena.action.name", "Sword");
}

#[test]
fn an_action_that_cannot_be_paid_for_is_not_the_default_and_a_key_waives_it() {
    let mut gm = table("act! calliope Spark 2 on rat1 damage 9 spend flux 2\ncancel calliope");
    gm.press("a⏎").has("Calliope.action.name", "Mace");
    gm.press("Caspark⏎")
        .sees("Ctrl-F does it anyway")
        .press("<ctrl-f>")
        .has("Calliope.action.name", "Spark");
}

#[test]
fn only_the_engaged_are_offered_an_opportunity_attack_and_at_once() {
    let mut gm = table("");
    gm.press("Tm").sees("Opportunity Attack on Rat 3?");
    assert_eq!(gm.screen().matches("Opportunity Attack").count(), 1);
    gm.press("n⇥⇥⏎T#C").has("Calliope.engaged", vec!["Rat 2", "Rat 3"]);
    let mut gm = table("engage rat3 off");
    gm.press("Tm⏎").has("time", 3);
}

#[test]
fn a_fight_has_its_own_clock_which_stops_with_it() {
    let mut gm =
        Gm::new(Ruleset::Virtuose, "add Tam party hp 9\nadd Rat hp 9\nwait 10m\nfight\nidle all");
    gm.press(" ")
        .wait(7.5)
        .press("Rd1⏎")
        .sees("Test  0:07")
        .sees("0:07 Rat takes")
        .has("time", 607);
    gm.press("f⏎").wait(9.0).has("time", 607).sees("PAUSED").sees("0:07 Rat takes");
}

#[test]
fn the_clock_may_run_on_past_idle_heroes() {
    let script = "cancel foes\nidle foes\nact calliope Aim 60";
    table(script).press(" ").wait(4.0).press("5⏎").wait(5.0).has("time", 3);
    let pressed = Settings { clock_runs_past_idle: true, ..Settings::default() };
    with(pressed, script).press(" ").wait(4.0).press("5⏎").wait(5.0).has("time", 8);
}

#[test]
fn in_a_crowd_the_strongest_foe_keeps_its_lane_and_the_fallen_fold() {
    table("add Bat x30 hp 2\nadd Ogre hp 90\ndamage bat1,bat2 9")
        .sees("Ogre")
        .sees("2 down")
        .sees("more");
}

#[test]
fn a_die_that_was_called_is_kept_while_another_player_speaks() {
    let mut gm = table("");
    gm.press("⏎⏎12 ⏎C").sees("[12]").press("4⏎").has("Rat 2.hp", 36).sees("[12]");
    gm.press("5⏎").has("Rat 1.hp", 35);
}

#[test]
fn half_a_number_is_dropped_when_the_gm_turns_to_someone_else() {
    table("").press("⏎⏎1Rd5⏎").has("Rat 1.hp", 35).has("due.length", 2);
}

#[test]
fn rolling_for_a_player_takes_no_amount_that_was_typed() {
    let mut gm = table("");
    gm.press("⏎⏎99⇥").has("due.length", 1);
    let rat = gm.app.state().tagged('R').unwrap();
    assert!(gm.app.state().hp(rat).unwrap().now >= 30);
}

#[test]
fn the_gms_call_on_a_reaction_waives_no_rule_unasked() {
    let mut gm = table("react! aliena Duck cooldown 9 defend\nresolve");
    gm.press("ArDuck⏎").sees("does it anyway").has("due.length", 0);
}

#[test]
fn a_result_called_for_a_dodged_blow_does_nothing_else() {
    let mut gm = table("react! rat1 Duck cooldown 0 defend\nresolve");
    gm.press("y⏎12 4⏎").has("Rat 1.hp", 40).has("due.length", 1).sees("PAUSED");
}

#[test]
fn with_no_hero_standing_the_cue_offers_the_end_and_no_support() {
    table("damage party 31").sees("No hero stands: f ends the fight");
}
