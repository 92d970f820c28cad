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
