//! The GM's own keys, and a French keyboard.

use super::Gm;
use crate::message::msg;
use crate::rules::Ruleset;
use crate::store::settings::Settings;
use crate::testing::english;
use crate::text::Language;
use crate::tui::keymap::{Key, Keymap};
use crate::tui::{bindings, keymap};

fn with(settings: &str) -> Gm {
    let script = "add Aliena party hp 30\nadd Rat hp 40\nidle rat";
    Gm::with(Ruleset::Virtuose, script, Language::En, Settings::read(settings).unwrap())
}

#[test]
fn no_two_jobs_of_a_game_share_a_key() {
    for &ruleset in Ruleset::ALL {
        assert_eq!(Keymap::defaults(&bindings(ruleset), true).clash(), None, "{ruleset:?}");
    }
}

#[test]
fn hints_cues_and_help_follow_a_new_key() {
    let mut gm = with(r#"(keys: {"damage": ["f2"], "act": ["ctrl-g"]})"#);
    gm.sees("F2 damage").sees("Ctrl-G declares").press("?").sees("Ctrl-G ").press("<esc>");
    gm.press("R<f2>4⏎").has("Rat.hp", 36).press("d").sees("d does nothing");
}

#[test]
fn the_gms_key_wins_over_a_default_whose_job_stays_in_the_menu() {
    let mut gm = with(r#"(keys: {"damage": ["h", "u"]})"#);
    gm.press("Rh9⏎").has("Rat.hp", 31).press("Ru1⏎").has("Rat.hp", 30);
    gm.press("<ctrl-z>").has("Rat.hp", 31);
    gm.press("RpHeal: a number⏎4⏎").has("Rat.hp", 35);
}

#[test]
fn the_menu_and_enter_outlive_the_loss_of_their_usual_keys() {
    let mut gm = with(r#"(keys: {"damage": ["p", "enter"]})"#);
    gm.press("Rp4⏎").has("Rat.hp", 36).press("Aw:alarm Bell in 5⏎");
    gm.press("<f9>The obvious next thing⏎").has("time", 5);
}

/// What tmux, Zellij or GNU Screen keeps for itself, unless it is set up otherwise.
fn is_taken(key: &Key) -> bool {
    matches!(key, Key::Ctrl('a' | 'b' | 'g' | 'h' | 'n' | 'o' | 'p' | 'q' | 's' | 't'))
}

#[test]
fn a_job_whose_keys_a_multiplexer_takes_starts_from_the_menu() {
    for &ruleset in Ruleset::ALL {
        let keymap = Keymap::defaults(&bindings(ruleset), false);
        for (id, names) in bindings(ruleset) {
            let Some(name) = names.first().filter(|_| keymap.keys(id).iter().all(is_taken)) else {
                continue;
            };
            assert_ne!(id, "menu");
            let by_key = Gm::demo(ruleset, Language::En).press(&format!("<{name}>")).screen();
            let mut gm = Gm::demo(ruleset, Language::En);
            let help = gm.app.text.attribute(&msg!(format!("job-{id}")), "help").unwrap();
            let words: String = help.to_lowercase().chars().take(20).collect();
            assert_eq!(gm.press(&format!("p{words}⏎")).screen(), by_key, "{id} in {ruleset:?}");
        }
    }
}

#[test]
fn a_key_given_to_another_rulesets_job_keeps_its_default_here() {
    with(r#"(keys: {"stabilize": ["d"]})"#).press("Rd4⏎").has("Rat.hp", 36);
}

#[test]
fn a_mistake_is_shown_with_its_line() {
    let fault = |keys: &str| {
        let settings = Settings::read(&format!("(\n keys: {{\n  {keys}\n }},\n)"));
        english(&settings.and_then(|settings| keymap(Ruleset::Virtuose, &settings)).err().unwrap())
    };
    assert!(fault(r#""damage": ["h"], "heal": ["h"],"#).starts_with("line 3: h would start both"));
    assert!(
        fault(r#""damaje": ["h"],"#).contains("line 3: there is no job “damaje”. Nearest: damage")
    );
    assert!(fault(r#""damage": ["ctrl-"],"#).starts_with("line 3: “ctrl-” is no key"));
    assert!(fault(r#""damage": ["D"],"#).starts_with("line 3: “D” cannot be bound"));
    assert!(english(&Settings::read("(\n theem: Dark,\n)").err().unwrap()).starts_with("line 2"));
    let mut gm = with(r#"(keys: {"damage": ["f2"], "heal": ["f2"]})"#);
    gm.sees("Notice").press("⏎Rd4⏎").has("Rat.hp", 36);
}

#[test]
fn a_french_top_row_types_digits_in_number_fields_only() {
    let mut gm = with("(french_keyboard: true)");
    gm.press("Rd&é⏎").has("Rat.hp", 28).press(";").has("time", 1);
    gm.press("AaÉpée éR⏎").has("Aliena.action.name", "Épée").has("Aliena.action.cost", 2);
    gm.press("n-⏎").has("Rat.hp", 22).press(":note été⏎").sees("Note: été");
}

#[test]
fn a_file_reads_the_same_however_an_editor_ends_its_lines() {
    for ending in ["\n", "\r\n", "\r"] {
        let file = ["// mine", "(language:\u{a0}fr)", "// end"].join(ending);
        assert_eq!(Settings::read(&file).unwrap().language, Some(Language::Fr));
    }
}

#[test]
fn whose_dice_are_real_is_a_setting() {
    with("(real_dice: Nobody)").press(":test aliena 9⏎").sees("against 9");
    with("(real_dice: Everyone)").press(":test rat 9⏎").sees("Rat rolls 1d20");
}
