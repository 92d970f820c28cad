//! The hazards, from their key.

use super::Gm;
use crate::rules::Ruleset;
use crate::store::Session;
use crate::store::settings::Settings;
use crate::text::Language;

fn demo(language: Language) -> Gm {
    let (id, ruleset) = Ruleset::demos().find(|(id, _)| *id == "hazards").unwrap();
    let script = Session::demo_lines(id, language.code()).join("\n");
    Gm::with(ruleset, &script, language, Settings::default())
}

#[test]
fn the_demo_opens_a_second_before_a_check_in_both_languages() {
    for (language, check) in [(Language::En, "Fortitude TN 5"), (Language::Fr, "Vigueur SD 5")] {
        demo(language).press("⏎").sees(check).press("4⏎").has("Calliope.poisons.0.stage", 2);
    }
}

fn table(ruleset: Ruleset) -> Gm {
    Gm::new(ruleset, "add Ysolde party hp 20 stamina 6\nadd Tancred party hp 20 athletics 2")
}

#[test]
fn a_poison_is_given_resisted_and_treated_under_every_base() {
    for &ruleset in Ruleset::ALL {
        let mut gm = table(ruleset);
        gm.press("T<ctrl-b>⏎⏎").has("Tancred.poisons.0.stage", 0).sees("hazards");
        gm.press("⏎⏎").sees("Tancred: Fortitude TN 5");
        gm.press("⇥").sees("no dice").press("x").has("Tancred.poisons.0.stage", 2);
        gm.press("<ctrl-b>⏎5⏎").has("Tancred.poisons.0.stage", 1);
        gm.press("u").has("Tancred.poisons.0.stage", 2);
    }
}

#[test]
fn breath_is_held_and_let_go() {
    let mut gm = table(Ruleset::Virtuose);
    gm.press("Y<ctrl-b>hold⏎").sees("air for 24 s");
    gm.press("⏎").sees("Willpower TN 0").press("-1⏎").sees("suffocating");
    gm.press("<ctrl-b>⏎").sees("Ysolde breathes again");
}

#[test]
fn a_fall_is_previewed_and_its_wound_healed() {
    let mut gm = table(Ruleset::Virtuose);
    gm.press("Y<ctrl-b>fall⏎10⇥-4").sees("2 severe wounds").press("⏎");
    gm.has("Ysolde.wounds.severe", 1).press("<ctrl-b>wound⏎⏎").has("Ysolde.wounds.severe", 0);
}

#[test]
fn the_party_marches_stops_and_goes_on() {
    let mut gm = table(Ruleset::Virtuose);
    gm.press(":alarm Ambush in 90m⏎<ctrl-b>march⏎").sees("20 miles").sees("Tancred 3 mph");
    gm.press("⏎").has("time", 5400).has("Tancred.action.name", "March");
    gm.press("<ctrl-b>⏎").has("time", 28_800);
}

#[test]
fn light_is_for_everyone_or_for_one() {
    let mut gm = table(Ruleset::Virtuose);
    gm.press("<ctrl-b>light⏎dim⏎").has("Tancred.effects.0.name", "In dim light");
    gm.press("Y<ctrl-b>only⏎mod⏎").has("Ysolde.effects.length", 0).has("Tancred.effects.length", 1);
}

#[test]
fn secret_perception_asks_for_each_total() {
    let mut gm = table(Ruleset::Virtuose);
    gm.press("<ctrl-b>perc⏎5⇥ ⏎").sees("total, before -3").has("due.length", 2);
    gm.press("8⏎").sees("Tancred: Perception TN 5").press("7⏎").has("due.length", 0);
}
