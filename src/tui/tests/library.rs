//! The library, by its keys.

use super::Gm;
use crate::rules::Ruleset;
use crate::rules::kit::{Content, Library};
use crate::store::library::written;
use crate::store::settings::Settings;
use crate::text::Language;
use crate::tui::terminal::Event;

fn gm(script: &str) -> Gm {
    Gm::new(Ruleset::Virtuose, script)
}

/// An entry as its file has it.
fn entry(gm: &Gm, name: &str) -> String {
    let library = gm.app.table.session.shelves.library(*gm.app.state().ruleset);
    library.creature(name).map(|(entry, _)| written(entry).unwrap()).unwrap_or_default()
}

fn import(gm: &mut Gm, file: &str) {
    gm.press("<ctrl-l>⏎");
    gm.send(Event::Paste(format!("'{}/tests/fixtures/import/{file}'", env!("CARGO_MANIFEST_DIR"))));
    gm.press("⏎");
}

#[test]
fn a_search_knows_both_languages_and_shows_the_entry() {
    gm("")
        .press("<ctrl-l>GRAND loup")
        .sees("26 HP")
        .sees("Maul")
        .press("⏎⏎")
        .has("Dire wolf.hp", 26);
    let mut french = Gm::with(Ruleset::Virtuose, "", Language::Fr, Settings::default());
    french
        .press("<ctrl-l>wolf pa")
        .sees("1 × Grand loup, 26 PV")
        .press("⏎⏎")
        .has("Grand loup.hp", 26);
}

#[test]
fn a_creature_is_made_with_its_actions_and_reactions() {
    let mut gm = gm("");
    gm.press("<ctrl-l>Zombie⏎2d6+4⏎").sees("Zombie, in the library").sees("New action");
    gm.press("⏎⏎3<right><down><down>4<right>Grab⏎⏎")
        .sees("Fill in: A.P.")
        .press("4⏎Athlétisme⏎1d6⏎");
    gm.press("<down>Lurch⇥6⇥⇥⇥⇥⇥⇥⇥⇥ ⏎<esc><esc><esc>");
    let wanted = r#"(name: "Zombie", side: Foe, hp: "2d6+4", stats: {"cunning": 4}, pools: {"flux": 3}, sheet: Virtuose(actions: [(name: "Grab", cost: 4, test: "athletics", damage: "1d6")], reactions: [(name: "Lurch", cooldown: 6, triggers: [Move])]))"#;
    assert_eq!(entry(&gm, "zombie"), wanted);
    gm.press("<ctrl-l>zombie⏎sheet⏎<left>⏎<up> ⏎<esc>");
    assert!(!entry(&gm, "zombie").contains("Grab"));
    assert_eq!(gm.app.table.session.game.history().done(), 0, "the game is untouched");
}

#[test]
fn a_fifth_edition_action_takes_typed_damage_and_a_save() {
    let mut gm = Gm::new(Ruleset::Fifth, "");
    gm.press("<ctrl-l>Zzyx⏎9⏎<left>Sting⇥4⇥1d6 + 2 piercing, 1d4 Fire⇥⇥5⇥⇥con⏎")
        .sees("Fill in: DC");
    gm.press("12⏎");
    let wanted = r#"(name: "Sting", hit: 4, damage: [("1d6+2", "piercing"), ("1d4", "fire")], save: (ability: "con", dc: 12), limit: Recharge(5))"#;
    assert!(entry(&gm, "zzyx").contains(wanted), "{}", entry(&gm, "zzyx"));
}

#[test]
fn editing_a_sample_changes_no_creature_in_play_and_deleting_brings_it_back() {
    let mut gm = gm("add Wolf");
    gm.press("<ctrl-l>loup⏎<down>⏎⇥20⏎").sees("Saved in the library: Wolf");
    gm.press("<esc>").sees("Update Wolf in the game?").press("no⏎<esc><esc>");
    gm.press("iwolf⏎").has("Wolf.max_hp", 12).has("Wolf 2.max_hp", 20);
    gm.press("<ctrl-l>loup⏎delete⏎⏎");
    assert!(entry(&gm, "wolf").contains("hp: \"20\""), "Enter alone deletes nothing");
    gm.press("<ctrl-l>loup⏎delete⏎y⏎");
    assert!(entry(&gm, "wolf").contains("hp: \"12\""));
}

#[test]
fn a_copy_cannot_take_the_name_of_another_entry() {
    let mut gm = gm("");
    gm.press("<ctrl-l>loup⏎copy⏎bandit⏎").sees("already has bandit").press(" dog⏎");
    assert!(entry(&gm, "bandit dog").contains("Bite"));
}

#[test]
fn the_party_the_fight_and_a_creature_are_kept_and_come_back() {
    let mut gm = gm("add Ivo party hp 9\nadd Una party hp 8\nadd Hag x2 hp 7\nfight Bog");
    gm.press("<ctrl-l>keep the p⏎Friday⏎<ctrl-l>keep the f⏎⏎");
    gm.press("H<ctrl-l>keep hag⏎").sees("Replaces in the library: Hag").press("Crone⏎");
    gm.press(":remove all⏎ifriday⏎").has("Una.side", "party");
    gm.press("<ctrl-l>bog⏎⏎icrone⏎").has("creatures.length", 5).has("Crone.hp", 7);
    gm.press("<ctrl-l>una⏎delete⏎").sees("Friday lists Una");
}

#[test]
fn an_encounter_is_made_from_the_starts_of_names() {
    let mut gm = gm("");
    gm.press("<ctrl-l>new enc⏎Toll⏎band⏎1d2+1⏎nobody⏎⏎⏎").sees("no creature “nobody”");
    gm.press("<up>ogre⏎⏎⏎").sees("Saved in the library: Toll");
    gm.press("<ctrl-l>toll").sees("1d2+1 × Bandit").press("⏎⏎").has("Hill ogre.hp", 55);
}

#[test]
fn an_import_tells_what_it_would_take_and_skip_before_it_writes() {
    let mut gm = gm("");
    import(&mut gm, "date.xlsx");
    gm.sees("1 creature imported, 1 skipped").sees("Skipped Page").sees("the date");
    assert!(!gm.app.home.library().exists());
    gm.press("⏎iimp⏎").has("Imp.hp", 10);
    import(&mut gm, "french.csv");
    gm.press("party⏎").sees("add \"french\"").press("⏎ifrench⏎");
    gm.has("Ésope.hp", 24).has("Ogre.side", "party");
    import(&mut gm, "initiative.json");
    gm.sees("Nothing was imported");
}

#[test]
fn the_gm_picks_the_columns_that_cannot_be_told() {
    let mut gm = gm("");
    import(&mut gm, "own-headings.csv");
    gm.sees("has the names").press("who⏎").sees("has the HP").press("vigour⏎");
    gm.sees("2 creatures imported").press("⏎ieel⏎").has("Eel.hp", 14);
}

#[test]
fn a_column_of_hp_that_can_be_told_is_not_asked_for() {
    let mut gm = gm("");
    import(&mut gm, "own-name-heading.csv");
    gm.sees("has the names").press("who⏎").sees("2 creatures imported");
    gm.press("⏎ieel⏎").has("Eel.hp", 14);
}

#[test]
fn a_stat_block_that_is_pasted_joins_the_game() {
    let mut gm = Gm::new(Ruleset::Fifth, "");
    let block = include_str!("../../../tests/fixtures/import/page-2014.txt");
    gm.send(Event::Paste(block.replace('\n', "\r")));
    gm.sees("Import and add").sees("attacks 2 of 2");
    assert!(!gm.app.home.library().exists());
    gm.press("⏎").has("Weir Warden.hp", 52).has("Weir Warden.ac", 15);
}

#[test]
fn a_faulty_file_is_reported_with_its_line() {
    let mut gm = gm("");
    let folder = gm.app.home.library().join("virtuose");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("a.ron"), "(creatures: [\n(nam: \"Imp\")])").unwrap();
    gm.press("<ctrl-l>").sees("a.ron, line 2").press(" loup⏎⏎").has("Wolf.hp", 12);
}

#[test]
fn every_sample_comes_through_its_forms_unchanged() {
    for &ruleset in Ruleset::ALL {
        let mut gm = Gm::new(ruleset, "");
        for sample in Library::built_in(ruleset).creatures.iter().take(3) {
            let name = &sample.name;
            let before = entry(&gm, &sample.name);
            gm.press(&format!("<ctrl-l>{name}⏎sheet⏎<left>⏎⏎"));
            let has_item = gm.screen().contains("Saved in the library");
            assert!(has_item || ruleset != Ruleset::Virtuose, "{}", gm.screen());
            while gm.app.prompt.is_some() {
                gm.press("<esc>");
            }
            assert_eq!(entry(&gm, name), before);
        }
    }
}
