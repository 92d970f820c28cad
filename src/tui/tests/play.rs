//! What the keys do in a fight.

use super::Gm;
use crate::rules::Ruleset;
use crate::tui::terminal::Event;

fn table(more: &str) -> Gm {
    let start = "add Aliena party hp 30 athletics 14
        add Calliope party hp 20
        learn aliena Sword 3 test athletics damage 1d8+2
        add Wolf x2";
    Gm::new(Ruleset::Virtuose, &format!("{start}\n{more}"))
}

#[test]
fn enter_declares_for_foes_and_stops_at_a_players_declaration() {
    let mut gm = table("");
    gm.press("⏎⏎⏎⏎").has("Wolf 2.action.name", "Bite").has("time", 0).sees("What does Aliena do?");
    gm.press("n").has("time", 3);
}

#[test]
fn enter_stops_at_a_players_dice_and_tab_rolls_them() {
    let mut gm = table("idle calliope,foes\nact aliena sword on wolf1");
    gm.press("⏎⏎⏎").has("due.length", 1).sees("Aliena rolls real dice");
    gm.press("⇥").has("due.length", 0);
}

#[test]
fn enter_stops_at_an_opportunity_open_to_a_player() {
    let mut gm = table("idle all\nact wolf2 Howl 9\nengage aliena wolf1\nmove wolf1");
    gm.press("⏎").has("time", 0).sees("may strike at Wolf 1");
}

#[test]
fn real_dice_are_asked_for_and_checked() {
    let mut gm = table("damage calliope 23");
    gm.press("Ch5⏎").sees("Calliope rolls 1d100").press("101⏎").sees("cannot come to 101");
    gm.press("<backspace><backspace><backspace>42⏎")
        .has("Calliope.injuries.0.name", "Broken")
        .has("Calliope.hp", 5);
}

#[test]
fn a_missing_stat_is_asked_for_once_and_kept() {
    let mut gm = table("");
    gm.press("Ctcun⏎")
        .sees("Cunning of Calliope")
        .press("15⏎9⏎")
        .has("Calliope.stats.cunning", 15)
        .sees("6 S.P.");
}

#[test]
fn previews_show_the_result_and_the_ghost_bar_and_change_nothing() {
    let mut gm = table("");
    gm.press("Xd7").sees("12 → 5 HP").press("<esc>").has("Wolf 2.hp", 12);
    gm.press("AaX").sees("╌○ Sword → Wolf 2").has("Aliena.action", serde_json::Value::Null);
}

#[test]
fn a_new_action_takes_a_name_a_cost_and_targets_and_is_remembered() {
    let mut gm = table("");
    gm.press("CaFire bolt* 4WX⏎")
        .has("Calliope.action.cost", 4)
        .has("Calliope.action.complex", true);
    gm.press("CcCa⏎").sees("Fire bolt* → Wolf 1, Wolf 2");
}

#[test]
fn tags_cycle_each_targets_share() {
    let mut gm = table("add Wolf\nact aliena Blast 0 on foes damage 2d6");
    gm.press("XYY8⏎").has("Wolf 1.hp", 4).has("Wolf 2.hp", 8).has("Wolf 3.hp", 12);
}

#[test]
fn one_prompt_redirects_all_that_aims_at_the_fallen() {
    let mut gm = table("idle foes\nact party Mace 5 on wolf1 damage 3\ntick 2");
    gm.press("Wd20⏎⏎X").has("Aliena.action.charged", 2).press("n3⏎3⏎").has("Wolf 2.hp", 6);
}

#[test]
fn support_offers_helpers_when_the_dying_or_a_foe_is_selected() {
    table("damage aliena 33").press("As⏎").has("Calliope.action.name", "Support");
    table("damage aliena 33").press("Ws⏎").has("Calliope.action.name", "Support");
}

#[test]
fn marks_gather_creatures_for_one_command() {
    table("")
        .press("WvXvd2⏎")
        .has("Wolf 1.hp", 10)
        .has("Wolf 2.hp", 10)
        .press("Ad1⏎")
        .has("Wolf 1.hp", 10);
}

#[test]
fn the_party_grid_is_one_step() {
    let mut gm = Gm::new(Ruleset::Virtuose, "");
    gm.press("⏎Old Tam⏎30⏎5⏎Ivo⏎12⏎⏎⏎").has("Old Tam.pools.flux.max", 5).has("Ivo.side", "party");
    gm.press("u").has("creatures.length", 0);
}

#[test]
fn a_creature_is_added_and_edited_in_mid_fight() {
    let mut gm = table("");
    gm.press("iZzog⏎15⏎").has("Zzog.hp", 15);
    gm.press("Zd1⏎o<down>40<esc>").has("Zzog.max_hp", 40).has("Zzog.hp", 14);
}

#[test]
fn the_menu_reaches_a_command_by_its_form() {
    table("").press("Wphide⏎").has("Wolf 1.hidden", true).sees("(Wolf 1)");
}

#[test]
fn the_command_line_completes_shows_usage_and_remembers() {
    let mut gm = table("");
    gm.press(":dam⇥").sees("damage WHO AMOUNT").press("cal⇥3⏎:<up>⏎").has("Calliope.hp", 14);
    gm.press(":damage nobody 3⏎").sees("Nobody is called").sees(":damage nobody 3");
}

#[test]
fn the_log_amends_and_rewinds_from_a_line() {
    let mut gm = table("damage wolf1 5\ndamage wolf2 1\ndamage wolf2 2");
    gm.press("l/wolf 1 takes⏎a")
        .sees("amend 3 damage wolf1 5")
        .press("<backspace>8⏎")
        .has("Wolf 1.hp", 4)
        .has("Wolf 2.hp", 9);
    gm.press("ul<up><up><up><up><up><up>r").has("Wolf 1.hp", 7).has("Wolf 2.hp", 11);
}

#[test]
fn a_paste_fires_no_keys_and_goes_into_a_prompt_as_text() {
    let mut gm = table("");
    gm.send(Event::Paste("Wd9\nq".into()));
    gm.has("Wolf 1.hp", 12).press(":");
    gm.send(Event::Paste("note a\u{1b}[31m\nb".into()));
    gm.press("⏎").sees("Note: a[31m b");
}

#[test]
fn a_click_selects() {
    let mut gm = table("");
    gm.screen();
    gm.send(Event::Click((6, 5).into()));
    gm.press("d3⏎").has("Wolf 2.hp", 9);
}

#[test]
fn a_dying_hero_is_never_out_of_sight() {
    table("add Rat x40 hp 1\nadd Zed party hp 5\ndamage zed 6")
        .press("Q")
        .sees("0/175 s")
        .sees("more");
}

#[test]
fn a_failed_write_is_shown_until_the_game_is_saved_elsewhere() {
    let mut gm = table("");
    let save = gm.app.table.session.journal.path().unwrap();
    std::fs::rename(save, save.with_extension("away")).unwrap();
    gm.press("Wd3⏎").sees("NOT SAVED").press("Wd3⏎q").sees("again quits").sees("NOT SAVED");
    gm.press("<ctrl-s>Other⏎").sees("saved").press("u").has("Wolf 1.hp", 9);
    assert!(gm.app.home.game("Other").is_ok() && !gm.screen().contains("NOT SAVED"));
}

#[test]
fn a_reaction_goes_to_the_creature_that_the_gm_selects_and_to_the_newest_trigger() {
    let triggers =
        "idle all\nact wolf1 Howl 9 on aliena\nmove aliena\nengage party wolf2\nmove wolf2";
    table(triggers).press("r⏎").has("due.0.creature", "Aliena").has("due.0.targets.0", "Wolf 2");
    table(triggers).press("Cr⏎").has("due.0.creature", "Calliope");
}

#[test]
fn a_hero_under_a_blow_is_offered_a_dodge() {
    let mut gm = table("set aliena acrobatics 12\nact wolf1 Nip 0 on aliena damage 5");
    gm.sees("r react")
        .press("r⏎4⏎9⏎⏎")
        .has("due.length", 0)
        .has("Aliena.hp", 30)
        .has("Aliena.reaction_in", 4);
}

#[test]
fn a_players_action_with_no_dice_is_not_settled_for_nothing_by_one_key() {
    let mut gm = table("act calliope Shove 0 on wolf1");
    gm.press("⇥").sees("It has no dice").has("due.length", 1).press("⇥").has("due.length", 0);
}

#[test]
fn a_form_takes_a_name_where_it_takes_a_tag_and_completes_a_stat() {
    let mut gm = table("");
    gm.press("AaKick⏎0⇥Wolf 2⇥athl⏎").has("due.0.targets.0", "Wolf 2").sees("d20 ≤ 14");
}

#[test]
fn a_stun_is_named_in_its_lane_and_the_end_of_a_fight_ends_its_attacks() {
    let mut gm = table("fight\nact aliena sword on wolf1\nact calliope Climb 9");
    gm.press("Aestun3⏎").sees("Stunned, in Sword").press("f⏎");
    gm.has("Aliena.action", serde_json::Value::Null).has("Calliope.action.name", "Climb");
}
