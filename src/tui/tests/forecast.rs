//! The forecast on screen. The tests' screens have no background, so each works it out when asked.

use std::sync::{Arc, mpsc};

use super::Gm;
use crate::forecast::report::Bands;
use crate::rules::Ruleset;
use crate::store::settings::Settings;
use crate::text::Language;
use crate::tui::terminal::Screen;

/// Nothing is left to chance: Ivo fells a boar in 4 s, and a boar gores for 5 every 3 s.
const IVO_AND_A_BOAR: &str = "add Ivo party hp 14
    learn Ivo Axe 2 damage 6
    add Boar hp 12
    learn Boar Tusks 3 damage 5
    fight";

/// Ivo fells an imp each second, and the third would have time to fell him.
fn ivo_and_imps() -> Gm {
    let gm = Gm::new(Ruleset::Virtuose, "add Ivo party hp 1\nlearn Ivo Axe 1 damage 9");
    let folder = gm.app.home.library().join("virtuose");
    let imps = r#"(
        creatures: [(name: "Imp", hp: 1, sheet: Virtuose(actions: [(name: "Sting", cost: 3, damage: 1)]))],
        encounters: [(name: "Attic", creatures: [("Imp", 4)])],
    )"#;
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("imps.ron"), imps).unwrap();
    gm
}

impl Gm {
    fn forecast(&mut self) -> &mut Self {
        self.app.forecaster.finish();
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "“{words}” is on the screen:\n{screen}");
        self
    }
}

#[test]
fn the_headers_figure_is_dropped_when_the_state_changes() {
    let mut gm = Gm::new(Ruleset::Virtuose, IVO_AND_A_BOAR);
    gm.does_not_see("win").forecast().sees("win 100%");
    gm.press("B").sees("win 100%");
    gm.press("Id10⏎").does_not_see("win 1").forecast().sees("win 0%");
}

#[test]
fn it_works_in_the_background_once_the_frame_is_out() {
    let mut gm = Gm::new(Ruleset::Virtuose, IVO_AND_A_BOAR);
    let (sender, woken) = mpsc::channel();
    gm.app.forecaster.wake = Some(Arc::new(move || sender.send(()).unwrap_or(())));
    assert!(gm.app.forecaster.findings().plan.is_none());
    gm.app.shown();
    while !gm.app.forecaster.findings().has_converged {
        woken.recv().unwrap();
    }
    gm.sees("win 100%");
}

#[test]
fn it_can_be_turned_off_and_still_be_opened() {
    let settings = Settings { hide_forecast: true, ..Settings::default() };
    let mut gm = Gm::with(Ruleset::Virtuose, IVO_AND_A_BOAR, Language::Fr, settings);
    assert!(gm.app.forecaster.question().is_none());
    gm.press("<ctrl-g>").forecast().sees("Victoire 100");
    gm.press("<esc>").does_not_see("100");
}

#[test]
fn a_change_is_tried_on_a_copy_and_the_game_is_left_alone() {
    let mut gm = Gm::new(Ruleset::Virtuose, IVO_AND_A_BOAR);
    let before = gm.app.state().clone();
    let records = gm.app.table.session.game.history().records();
    gm.press("<ctrl-g>").forecast().sees("Win 100%").sees("9/14");
    gm.press("+").forecast().sees("one more Boar").sees("Win 0%");
    gm.press("b").sees("Tusks").sees("Ivo is dying").press("<esc>");
    gm.press("tdamage boars 1⏎").sees("!").press("<ctrl-u>set ivo max_hp 90 hp 90⏎");
    gm.forecast().sees("Win 100%").press("uu").forecast().sees("9/14");
    gm.press("-").forecast().sees("no foe standing").press("<esc>");
    assert!(*gm.app.state() == before);
    assert_eq!(gm.app.table.session.game.history().records(), records);
}

#[test]
fn a_key_mends_what_could_not_be_played() {
    let script = "add Ivo party hp 1\nlearn Ivo Axe 1 test athletics damage 99\nadd Wolf";
    let mut gm = Gm::new(Ruleset::Virtuose, script);
    gm.forecast().sees("win 0%*");
    gm.press("W<ctrl-g>").forecast().sees("Win 0%").sees("Ivo: Axe needs Athletics");
    gm.press("m20⏎").has("Ivo.stats.athletics", 20).forecast().sees("win 100%");
}

#[test]
fn choosing_an_encounter_shows_its_forecast_and_other_numbers() {
    let mut gm = ivo_and_imps();
    gm.press("fattic").forecast().sees("Win 0%").sees("lost █");
    gm.press("<ctrl-g>").forecast().sees("easy    2 × Imp").sees("deadly  3 × Imp");
    gm.press("2").sees("! No number of these foes");
    gm.press("1").has("creatures.length", 3).sees("Attic");
}

#[test]
fn a_scenarios_fights_are_forecast_too() {
    let script = "add Ivo party hp 900\nlearn Ivo Axe 1 damage 999\nscenario brech";
    let mut gm = Gm::new(Ruleset::Virtuose, script);
    gm.press("<ctrl-o>against baya").forecast().sees("Win 100%");
}

#[test]
fn building_an_encounter_follows_each_key_and_takes_a_proposal() {
    let mut gm = ivo_and_imps();
    gm.press("<ctrl-l>new enc⏎Den⏎imp⏎").forecast().sees("Win 100%");
    gm.press("9").does_not_see("Win 100%").forecast().sees(": deadly");
    gm.press("<ctrl-g>").forecast().press("1").forecast().sees(": easy");
    gm.press("⏎⏎").press(":fight Den⏎").has("creatures.length", 3);
}

#[test]
fn the_bands_are_settings_that_must_be_in_order() {
    let settings = Settings::read("(difficulty: (fair: 70))").unwrap();
    assert_eq!(settings.difficulty, Bands { fair: 70, ..Bands::default() });
    let fault = Settings::read("(difficulty: (hard: 90))").unwrap_err();
    assert_eq!(fault.key, "forecast-error-bands");
}

#[test]
fn espri_says_that_it_has_none() {
    Gm::new(Ruleset::Espri, "").press("<ctrl-g>").sees("has no forecast");
}

#[test]
fn a_game_with_no_rounds_has_its_longest_run_told_in_minutes() {
    let mut gm = Gm::new(Ruleset::Virtuose, IVO_AND_A_BOAR);
    gm.size = (140, 40);
    gm.press("<ctrl-g>").forecast().sees("A run stops at 10 min.");
}

#[test]
fn a_fight_that_nobody_can_end_is_not_called_deadly() {
    let mut gm = Gm::new(Ruleset::Virtuose, "add Ivo party hp 9");
    let folder = gm.app.home.library().join("virtuose");
    let statues = r#"(creatures: [(name: "Statue", hp: 5)], encounters: [(name: "Gallery", creatures: [("Statue", 2)])])"#;
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("statues.ron"), statues).unwrap();
    gm.press("fgallery").forecast().sees(": undecided").does_not_see("deadly");
    gm.press("<ctrl-g>").forecast().does_not_see("× Statue");
    gm.press("<esc>⏎").forecast().sees("undecided").does_not_see("win 0%");
}
