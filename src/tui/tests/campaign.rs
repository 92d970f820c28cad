//! From one week to the next, by keys: sheets, money, ambushes, the briefing and the help.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Gm, keys, picture};
use crate::rules::Ruleset;
use crate::store::settings::Settings;
use crate::text::Language;
use crate::tui::paint::wrap;
use crate::tui::start::StartScreen;
use crate::tui::terminal::{Event, Moment, Screen};

fn gm(script: &str) -> Gm {
    Gm::new(Ruleset::Virtuose, script)
}

#[test]
fn a_sheet_takes_stats_coins_actions_and_injuries_and_starts_nothing() {
    let mut gm = gm("add Tam party hp 9\nadd Una party hp 8");
    gm.press("o⏎20⏎⏎4⏎2gp 5sp<right>14⏎12⏎⏎⏎⏎⏎⏎ <right>Bolt⇥4⇥ath⇥1d6⇥ ⇥ ⏎");
    gm.press("<down><down><down>wea⏎").has("Tam.injuries.0.name", "Weak").has("Tam.purse", 250);
    gm.has("Tam.hp", 20).has("Tam.pools.flux.max", 4).has("Tam.stats.minion", 1);
    gm.has("Tam.action", serde_json::Value::Null);
    insta::assert_snapshot!("creature_sheet_80x24", gm.screen());
    gm.press("<pagedown><right>oops⏎").sees("“oops” is not a number").press("11<esc>");
    gm.has("Una.stats.athletics", 11).press("Ta⏎").has("Tam.action.complex", true);
}

#[test]
fn an_emptied_stat_goes_and_undo_works_inside_the_sheet() {
    let mut gm = gm("add Tam party hp 9 athletics 12");
    gm.press("o<right><ctrl-u>⏎").has("Tam.stats", serde_json::json!({}));
    gm.press("<ctrl-z>").has("Tam.stats.athletics", 12).sees("Athletics 12");
    gm.press("<ctrl-z>").has("creatures.length", 0);
    assert!(gm.app.prompt.is_none());
}

#[test]
fn the_sheet_speaks_french_and_stores_the_same_names() {
    let mut gm = Gm::with(Ruleset::Virtuose, "add Loup", Language::Fr, Settings::default());
    gm.press("o").sees("Athlétisme 12").sees("Morsure").press("<left>⏎⇥⇥ruse⏎<up>").sees("Ruse");
    gm.press("<esc>a⏎n").sees("Morsure");
    assert!(format!("{:?}", gm.app.state().virtuose.sheets).contains("\"cunning\""));
}

#[test]
fn a_library_edit_is_offered_to_the_games_creatures_which_keep_the_rest() {
    let mut gm = gm("add Wolf x2\ndamage wolf1 5\nlearn wolf2 Howl 2");
    gm.press("<ctrl-l>loup⏎sheet⏎⏎20<right>15<right>⏎⇥2⏎<down>Pounce⏎5⏎⏎<esc>");
    gm.sees("Update Wolf 1, Wolf 2 (2) in the game?").press("⏎");
    gm.has("Wolf 1.hp", 7).has("Wolf 2.hp", 20).has("Wolf 1.stats.athletics", 15);
    gm.press("Xa").sees("Howl").sees("Pounce").press("bite⏎").has("Wolf 2.action.cost", 2);
    gm.press("uu").has("Wolf 1.max_hp", 12).has("Wolf 2.max_hp", 12);
}

#[test]
fn esc_goes_up_one_level_of_the_library() {
    let mut gm = gm("");
    gm.press("<ctrl-l>loup⏎sheet⏎<left>⏎").sees("delete it");
    gm.press("<esc>").sees("Wolf, in the library").press("<esc>").sees("Make a copy");
    gm.press("<esc>").sees("Import a file").press("<esc>");
    assert!(gm.app.prompt.is_none());
}

#[test]
fn a_price_is_paid_or_haggled_and_a_toll_is_by_the_head() {
    let mut gm = gm("scenario brech\nheroes\nvisit tavern");
    gm.press("$rope⏎C").has("Calliope.purse", 298).has("Calliope.items.0.name", "Rope");
    gm.press("B$map⏎hag⏎20⏎8⏎").sees("The party pays 1 gp 8 sp 8 cp");
    gm.sees("8 cp: partly granted");
    gm.press("⏎").has("items.0.name", "Map of the forest").has("Aliena.purse", 253);
    gm.press("$toll⏎").sees("The party pays 4 gp").press("⏎").has("Aliena.purse", 153);
}

#[test]
fn a_party_with_no_coins_is_given_some_on_the_way_to_its_purchase() {
    let mut gm = gm("scenario brech\nadd Tam party hp 9");
    gm.press("$compass⏎⏎2gp⏎⏎").has("purse", 50).has("items.0.name", "Compass");
}

#[test]
fn the_end_of_a_fight_offers_its_loot() {
    let mut gm = gm("add Tam party hp 9\nadd Bandit x2\nfight\nkill foes");
    gm.press("⏎").sees("The fallen leave 8 sp").press("⏎T").has("Tam.purse", 80);
}

#[test]
fn a_kept_ambush_comes_back_hidden_and_offers_to_be_revealed_when_it_acts() {
    let mut gm = gm("add Tam party hp 9\nadd Wolf x3\nadd Bandit hp 14");
    gm.press("W<ctrl-e><ctrl-l>keep the f⏎Trap⏎:remove foes⏎:fight⏎:end⏎ftrap⏎");
    gm.has("Wolf 2.hidden", false).has("Wolf 3.hidden", true).has("creatures.4.name", "Wolf 3");
    gm.press("3a⏎").sees("Ctrl-E reveals Wolf 3").press("<ctrl-e>").has("Wolf 3.hidden", false);
}

#[test]
fn one_of_a_pack_is_picked_by_its_number() {
    let mut gm =
        gm("add Tam party hp 9\nlearn tam Jab 0\nadd \"Bog lurker\" x12 hp 9\nadd Rat x2 hp 3");
    gm.press("5d1⏎11d2⏎").has("Bog lurker 5.hp", 8).has("Bog lurker 11.hp", 7);
    gm.press("Ta/2").sees("Bog lurker 2, Rat 2").press("<backspace>rat2 /7⏎");
    gm.has("due.0.targets", vec!["Rat 2", "Bog lurker 7"]);
}

#[test]
fn the_help_opens_on_what_matters_and_is_searched_and_so_is_the_menu() {
    let mut gm = gm("add Tam party hp 9\nadd Una party hp 9\ndamage una 11");
    let screen = gm.press("?").screen();
    let (now, _) = screen.split_once("All keys").unwrap();
    assert!(now.contains("Support the ally") && !now.contains("Zoom"), "{screen}");
    gm.press("toll").sees("Money and belongings");
    assert!(!gm.screen().contains("Support the ally"));
    gm.press("<esc>pmoney").sees("Money and belongings");
    assert!(!gm.screen().contains("Damage"), "{}", gm.screen());
}

/// The screen of a game that has been quit and resumed, and then after these keys.
fn resumed(script: &str, more: &str) -> [String; 2] {
    let (setup, _home) = gm(script).quit();
    let mut start = StartScreen::new(&setup);
    start.on(Event::Key(keys("⏎")[0]), Moment::now());
    let mut app = start.into_game().unwrap();
    let first = picture(&mut app, (80, 24));
    for key in keys(more) {
        app.on(Event::Key(key), Moment::now());
    }
    [first, picture(&mut app, (80, 24))]
}

#[test]
fn a_resumed_game_opens_on_a_briefing_that_costs_no_key_however_old_its_news() {
    let evening = "scenario brech\nheroes\nvisit F\nfight Against Zogg\ndamage demilio 21\ntick 9
        heal demilio 4 dice 45\nkill foes\nend\nloot\nnote Piff owes Aliena a favour\ndone wings
        treat demilio weak light by calliope\nnext\nresolve dice 20";
    let [briefing, after] = resumed(&format!("{evening}{}", "\nroll 1".repeat(650)), "d");
    let wanted = [
        "(today)",
        "F. Zogg’s bridge · day 1, 09:01",
        "Solstice in 26 h 58",
        "Demilio: 4/20 HP",
        "Weak (light in 59 min, full treatment now)",
        "21 gp 5 sp 6 cp",
        "Powder 1: kill Nercile",
        "Piff owes Aliena a favour",
        "Against Zogg (9 s): 3 of 3 foes down; Demilio fell.",
    ];
    for words in wanted {
        assert!(briefing.contains(words), "“{words}” is not in:\n{briefing}");
    }
    assert!(!briefing.contains("Powder 4"), "{briefing}");
    assert!(after.contains("Damage: ") && !after.contains("Previously"), "{after}");
}

#[test]
fn the_briefing_never_covers_a_fight() {
    let [briefing, after] = resumed("scenario brech\nheroes\nfight Wolves of Brech", "<esc>");
    let [_, asked_for] =
        resumed("scenario brech\nheroes\npay party 2cp for rope\nfight", "pprevious⏎");
    assert!(asked_for.contains("Lately       The party pays 2 cp for Rope"), "{asked_for}");
    let lanes = |screen: &str| screen.lines().take(11).collect::<Vec<_>>().join("\n");
    assert!(briefing.contains("Previously") && lanes(&briefing).contains("Wolf 4"), "{briefing}");
    assert_eq!(lanes(&briefing), lanes(&after));
}

#[test]
fn the_menus_form_for_a_purse_works_on_the_selected_creature() {
    gm("add Tam party hp 9").press("pearn⏎3sp⏎").has("Tam.purse", 30);
}

#[test]
fn a_sheet_can_be_read_in_full_with_what_no_row_edits() {
    let mut gm = gm("add Tam party hp 9 memory 9\neffect tam Foggy memory -2");
    gm.press("o<ctrl-o>").sees("Memory 7 (9)").sees("Foggy").press("<esc>").sees("New action");
}

#[test]
fn an_ambush_is_prepared_in_the_encounters_form_and_changed_there() {
    let mut gm = gm("add Tam party hp 9");
    gm.press("<ctrl-l>new enc⏎Trap⏎wolf⏎3⇥two⏎⏎").sees("“two” is no whole number");
    gm.press("<esc><esc><esc><esc>");
    gm.press("<ctrl-l>new enc⏎Trap⏎wolf⏎3⇥2⏎bandit⏎1⏎⏎");
    gm.press("<ctrl-l>trap").sees("Wolf, 12 HP (2 hidden)").press("<esc>ftrap⏎");
    gm.has("Wolf.hidden", false).has("Wolf 2.hidden", true).has("Wolf 3.hidden", true);
    gm.has("Bandit.hidden", false).press("u");
    gm.press("<ctrl-l>trap⏎edit⏎⏎⇥⇥<ctrl-u>⏎⏎⏎⏎ftrap⏎").has("Wolf 3.hidden", false);
}

#[test]
fn an_entry_with_some_hidden_is_listed_once() {
    gm("").press("<ctrl-l>new enc⏎Trap⏎wolf⏎3⇥2⏎wolf⏎1⏎⏎").sees("list them all on one row");
}

#[test]
fn haggling_in_french_has_french_coins_and_does_not_take_its_own_name_for_an_item() {
    let script = "scenario brech\nheroes";
    let mut gm = Gm::with(Ruleset::Virtuose, script, Language::Fr, Settings::default());
    gm.press("$boussole⏎march⏎").sees("1po 5pa").press("1⏎3⏎").sees("Le groupe paie");
    gm.press("<esc><esc><esc>$march⏎").sees("objet  ____");
    gm.press("<esc><esc>$luth⏎").sees("objet  luth_");
}

#[test]
fn the_help_finds_what_a_gm_asks_in_their_own_words() {
    let english = [
        ("healing", "Heal: a number"),
        ("end the fight", "Start or end a fight"),
        ("how do I undo", "Undo"),
        ("buy a lantern", "Money and belongings"),
        ("flee", "remove WHO"),
        ("recap", "tactus export"),
    ];
    let french = [
        ("soigner", "Soins : un nombre"),
        ("comment dormir", "au repos"),
        ("acheter une lanterne", "Argent et possessions"),
        ("l'embuscade", "Ctrl-E"),
    ];
    for (language, searches) in [(Language::En, &english[..]), (Language::Fr, &french[..])] {
        for (typed, wanted) in searches {
            let mut gm = Gm::with(Ruleset::Virtuose, "", language, Settings::default());
            let screen = gm.press("?").press(typed).sees(wanted).screen();
            assert!(!screen.contains("Ctrl-G"), "{screen}");
        }
    }
    gm("").press("?xylophone").sees("Nothing matches");
}

#[test]
fn between_fights_the_header_and_the_log_give_the_hour() {
    let mut gm = gm("scenario brech\nheroes\ntick 905\nnote Rain");
    let screen = gm.sees("09h15 Note: Rain").screen();
    assert!(screen.starts_with(" Test  day 1, 09:15:05   PAUSED"), "{screen}");
    gm.press("fwolves⏎").sees("0:00   PAUSED");
}

#[test]
fn the_briefing_says_that_the_party_is_lost() {
    let [briefing, _] = resumed("scenario brech\nheroes\ntravel forest 1 by aliena dice 20", "");
    let (_, lately) = briefing.split_once("Lately").unwrap();
    assert!(lately.contains("lost"), "{briefing}");
}

#[test]
fn a_hidden_name_that_is_cut_keeps_its_number_and_its_bracket() {
    let script = "add \"Lurker of the deepest fens\" x2 hp 9
        add \"Mother of all the lurkers\" hp 9
        ambush lurkerofthedeepestfens2,mother
        fight";
    gm(script).sees("…1 ").sees("…2)").sees("…)");
}

#[test]
fn ending_a_fight_drops_the_blows_that_are_due_against_foes() {
    let mut gm = gm("add Tam party hp 9\nadd Rat hp 9\nfight\nact Tam Sling 0 on Rat damage 1d6");
    gm.sees("Sling lands on Rat").press(":end⏎");
    assert!(gm.app.state().first_due().is_none());
}

#[test]
fn a_line_never_breaks_between_a_name_and_its_colon() {
    let line = Line::from(vec!["Rat 1, Rat 2".bold(), ": gone".into()]);
    let lines: Vec<_> = wrap(line, 12, 0).iter().map(Line::to_string).collect();
    assert_eq!(lines, ["Rat 1, Rat", "2: gone"]);
}
