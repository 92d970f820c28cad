use super::{SPELLS, Targets, label};
use crate::command::quote;
use crate::message::Message;
use crate::rules::Ruleset;
use crate::rules::fifth::effects::Effect;
use crate::store::{Home, Shelves};
use crate::testing::{Playtest, cases, english};
use crate::text::{Language, Text};

#[test]
fn rulings() {
    cases!("fifth/spells");
}

#[test]
fn every_spell_is_sound_and_answers_to_its_name_in_both_languages() {
    let french = Text::new(Language::Fr);
    assert_eq!(SPELLS.len(), 320);
    assert!(SPELLS.is_sorted_by_key(|spell| &spell.name));
    assert_eq!(Ruleset::Fifth.words("spell").len(), SPELLS.len());
    for spell in SPELLS.iter() {
        assert_eq!(spell.check().map_err(|refusal| english(&refusal.cause)), Ok(()));
        for name in [english(&label(&spell.name)), french.say(&label(&spell.name))] {
            assert_eq!(Ruleset::Fifth.canonical("spell", &name), Some(spell.name.as_str()));
        }
        for way in &spell.choices {
            assert_eq!(spell.way(&french.say(&way.label())), Some(way));
        }
        let note = spell.reminder().map(|note| english(&Message::plain(note)));
        assert_ne!(note.as_ref(), Some(&spell.name));
        let is_played = spell.usual_effects().iter().any(|effect| match effect {
            Effect::Condition(lasting) => *lasting != Default::default(),
            _ => true,
        });
        // The rules know these two by the names of their effects.
        let is_known = ["Mage Armor", "Darkvision"].contains(&spell.name.as_str());
        assert!(is_played || is_known || note.is_some(), "{} is silent", spell.name);
    }
}

#[test]
fn every_spell_can_be_cast_at_the_highest_level_and_used_again() {
    for spell in SPELLS.iter() {
        let mut game = Playtest::new(Ruleset::Fifth);
        game.play("add Ada party hp 900 spell_dc 30 level 20\nadd Imp hp 900 ac 1");
        if spell.dead_within.is_some() {
            game.play("kill imp");
        }
        let name = quote(&spell.name);
        let target = if spell.targets == Targets::Caster { "ada" } else { "imp" };
        game.play(&format!("cast ada {name} level 9 free on {target}"));
        assert_eq!(game.get("last.level"), Some(9.into()));
        if spell.can_be_used_again() && (!spell.spent_by_use || spell.is_on_caster()) {
            game.play(&format!("cast ada {name} again on imp"));
        }
    }
}

fn with_library(text: &str) -> (tempfile::TempDir, Playtest) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let shelf = home.library().join("5e");
    std::fs::create_dir_all(&shelf).unwrap();
    std::fs::write(shelf.join("mine.ron"), text).unwrap();
    let game = Playtest::with(Ruleset::Fifth, Shelves::new(Some(home)));
    (folder, game)
}

#[test]
fn the_gms_own_spells_are_cast_and_replace_those_built_in() {
    let (_folder, mut game) = with_library(
        r#"(spells: [
            Fifth(name: "Rime Lash", level: 1, upcast: Dice(2), effects: [Damage([("1d6", "cold")])]),
            Fifth(name: "Boule de feu", level: 2, effects: [Damage([("7", "fire")])]),
            Fifth(name: "Too High", level: 12),
        ])"#,
    );
    game.play("add Ada party hp 30 slots_2 2\nadd Yeti hp 50");
    game.play("cast ada rimelash level 2 on yeti dice 1 2 3\ncast ada Fireball on yeti");
    assert_eq!(game.get("Yeti.hp"), Some(37.into()));
    assert_eq!(game.attempt("cast ada \"Too High\"").unwrap_err().key, "error-needs-word");
}

#[test]
fn innate_spells_spend_their_own_uses_and_a_power_casts_one() {
    let (_folder, mut game) = with_library(
        r#"(creatures: [(name: "Ash Djinn", hp: "50", stats: {"spell_dc": 14}, sheet: Fifth(
            innate: [(spell: "Burning Hands", level: 2), (spell: "Blur", limit: PerDay(1))],
            legendary: [(name: "Dread", effects: [Cast(spell: "Fear", dc: 19)])],
        ))])"#,
    );
    game.play("add Ada party hp 90\nadd \"Ash Djinn\"");
    for _ in 0..2 {
        game.play("cast ash \"Burning Hands\" on ada dice 1 1 1 1 1");
    }
    assert_eq!(game.get("Ada.hp"), Some(82.into()));
    game.play("cast ash Blur");
    assert_eq!(game.attempt("cast ash Blur").unwrap_err().key, "fifth-error-spent");
    game.play("legendary ash Dread on ada dice 18");
    assert_eq!(game.get("Ada.effects.0.name"), Some("Frightened".into()));
    game.play("rest ash long\nwait 8h\ncast ash Blur");
}
