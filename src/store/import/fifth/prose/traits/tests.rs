//! Traits of invented creatures, in the set phrases of several books.

use super::super::{feature, read_powers};
use crate::rules::fifth::effects::{Effect, Lasting, Rolls};
use crate::rules::fifth::sheet::{Action, Sheet};
use crate::rules::fifth::traits::{Given, Rule, When};

fn sheet(name: &str, text: &str) -> Sheet {
    let horn = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.";
    let mut sheet = Sheet {
        actions: vec![feature("Horn", horn)],
        traits: vec![feature(name, text)],
        ..Sheet::default()
    };
    read_powers(&mut sheet, "Grib");
    sheet.check().unwrap();
    sheet
}

fn read(text: &str) -> Action {
    sheet("Knack", text).traits.remove(0)
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

#[test]
fn regeneration_is_read_in_either_language() {
    let wanted = [Rule::Regenerates { hp: 6, unless: names(&["cold", "thunder"]), undying: true }];
    let english = "The grib regains 6 hit points at the beginning of each of its turns. If it takes cold or \
        thunder damage, this trait does not function on its next turn. It is destroyed only if it starts its \
        turn with 0 hit points and does not regenerate.";
    let french = "Le grib récupère 6 pv au début de son tour. Si le grib subit des dégâts de froid ou de \
        tonnerre, ce trait ne fonctionne pas au début de son prochain tour. Il ne meurt que s’il débute son \
        tour avec 0 pv et ne se régénère pas.";
    assert_eq!(read(english).rules, wanted);
    assert_eq!(read(french).rules, wanted);
}

#[test]
fn a_rule_that_hangs_on_something_unknown_is_only_shown() {
    let damp = read("The grib regains 4 hit points at the start of its turn if it is in a bog.");
    assert_eq!(damp.rules, [Rule::Reminder(When::TurnStart)]);
    let bold = read(
        "The grib has advantage on saving throws against being frightened while its chief lives.",
    );
    assert_eq!(
        bold.rules,
        [Rule::Reminder(When::Rolls(Rolls::Saves)), Rule::Reminder(When::FirstTurn)]
    );
    assert!(!bold.is_played_trait());
}

#[test]
fn a_sentence_that_is_not_known_leaves_the_others_played() {
    let proud = read(
        "When the grib fails a saving throw, it can choose to succeed instead. It then moults.",
    );
    assert_eq!(proud.rules, [Rule::LegendaryResistance, Rule::Reminder(When::FirstTurn)]);
}

#[test]
fn advantage_is_read_with_what_it_hangs_on() {
    let advantage = |to: &[Rolls], given| vec![Rule::Advantage { to: to.to_vec(), given }];
    let wise = read("The grib has advantage on Wisdom and Charisma saving throws against spells.");
    assert_eq!(
        wise.rules,
        advantage(&[Rolls::Save("wis".into()), Rolls::Save("cha".into())], Given::Magic)
    );
    let steady =
        read("It has advantage on saving throws to resist being stunned or knocked prone.");
    assert_eq!(
        steady.rules,
        advantage(&[Rolls::Saves], Given::Against(names(&["Stunned", "Prone"])))
    );
    let french = read("Le grib a l’avantage aux JS contre la magie.");
    assert_eq!(french.rules, advantage(&[Rolls::Saves], Given::Magic));
}

#[test]
fn a_burst_and_an_aura_keep_their_save_and_their_reach() {
    let burst = read(
        "When the grib dies, it pops. Each creature within 15 feet of it must make a DC 13 Constitution \
        saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage on a successful one.",
    );
    assert_eq!(burst.rules, [Rule::Plays { when: When::Dies, feet: 15 }]);
    assert!(matches!(&burst.effects[..], [Effect::Save(save)] if save.dc == Some(13) && save.half));
    let aura = read(
        "JS Sagesse : DD 12, toute créature qui commence son tour à 4,50 m ou moins du grib. Échec : la \
        cible subit l’état Charmé jusqu’au début de son tour suivant.",
    );
    assert_eq!(aura.rules, [Rule::Plays { when: When::EnemyTurnStart, feet: 15 }]);
    assert!(aura.is_played_trait(), "{aura:?}");
}

#[test]
fn what_answers_a_hit_is_played_only_if_nothing_hedges_it() {
    let plain = "A creature that hits the grib with a melee attack takes 3 (1d6) cold damage.";
    assert_eq!(read(plain).rules, [Rule::Plays { when: When::HitInMelee, feet: 5 }]);
    let hedged = read(&format!("While it snows, the grib is rimed. {plain}"));
    assert_eq!(hedged.rules, [Rule::Reminder(When::FirstTurn), Rule::Reminder(When::HitInMelee)]);
}

#[test]
fn a_charge_is_another_way_to_attack() {
    let sheet = sheet(
        "Rush",
        "If the grib moves at least 15 feet straight towards a creature and then hits it with its horn on the \
        same turn, that target takes an extra 5 (2d4) piercing damage.",
    );
    let [usual, rush] = &sheet.actions[..] else { panic!("{:?}", sheet.actions) };
    assert_eq!((rush.name.as_str(), rush.choice_of.as_deref()), ("Horn (Rush)", Some("Horn")));
    assert_eq!((rush.hit, &rush.damage), (usual.hit, &usual.damage));
    assert!(
        matches!(&rush.effects[..], [Effect::Damage(parts)] if parts[0].0.to_string() == "2d4")
    );
    assert!(sheet.traits[0].is_played_trait());
}

#[test]
fn a_reminder_waits_for_the_moment_that_its_text_names() {
    for (text, when) in [
        ("If the grib takes fire damage, it smokes.", When::Takes("fire".into())),
        ("Si le grib meurt, il laisse une perle.", When::Dies),
        ("Whenever the grib starts its turn in mud, it may sulk.", When::TurnStart),
        (
            "The grib has advantage on Stealth checks in reeds.",
            When::Rolls(Rolls::Check("stealth".into())),
        ),
    ] {
        assert_eq!(read(text).rules, [Rule::Reminder(when)], "{text}");
    }
    assert_eq!(read("The grib hums.").rules, []);
    assert_eq!(read("The grib can hop as a bonus action.").rules, []);
    assert_eq!(read("Le grib peut sautiller par une action bonus.").rules, []);
}

#[test]
fn a_later_failure_is_never_taken_for_the_first() {
    let gaze = read(
        "A creature that starts its turn within 20 feet of the grib must make a DC 12 Wisdom saving throw. On a \
        failed save, the creature slowly yawns and is deafened. It must repeat the saving throw at the end of its \
        next turn. On a failure, the creature is stunned.",
    );
    let stuns_at_once = |effect: &Effect| {
        effect.lasting().is_some_and(|own| own.name.as_deref() == Some("Stunned"))
    };
    assert!(!gaze.effects.iter().any(stuns_at_once), "{gaze:?}");
}

#[test]
fn a_gaze_may_worsen_at_once_or_at_the_second_save() {
    let gaze = read(
        "A creature that starts its turn within 20 feet of the grib must make a DC 12 Wisdom saving throw. If the \
        save fails by 5 or more, the creature is instantly stunned. Otherwise, a target that fails the save is \
        deafened. The deafened target must repeat the save at the end of its next turn, becoming stunned on a \
        failure and ending the effect on a success.",
    );
    let [Effect::Save(save)] = &gaze.effects[..] else { panic!("{gaze:?}") };
    let stunned =
        [Effect::Condition(Lasting { name: Some("Stunned".into()), ..Lasting::default() })];
    assert_eq!(save.condition.as_ref().and_then(|own| own.name.as_deref()), Some("Deafened"));
    assert_eq!(save.failure, []);
    assert_eq!(save.failure_by_5, stunned);
    assert_eq!(save.second_failure, stunned);
}

#[test]
fn a_legendary_action_may_be_any_cantrip() {
    let mut sheet =
        Sheet { legendary: vec![feature("Trick", "Grib casts a cantrip.")], ..Sheet::default() };
    read_powers(&mut sheet, "Grib");
    assert_eq!(sheet.legendary[0].any_spell, Some(0));
}
