use proptest::prelude::{Strategy, prop_assert, proptest};
use proptest::sample::select;

use super::powers::effects;
use super::{feature, read_powers};
use crate::assets::read_ron;
use crate::rules::fifth::effects::Effect;
use crate::rules::fifth::sheet::{Action, Sheet};
use crate::store::import::fifth::tally::{self, Count};

const CREATURE: &str = "Bog Lurker";
const CASES: [&str; 2] = [
    include_str!("../../../../../tests/wordings/en.txt"),
    include_str!("../../../../../tests/wordings/fr.txt"),
];

/// From a line `NAME | TEXT` for each power.
fn sheet_of(lines: &str) -> Sheet {
    let mut sheet = Sheet::default();
    for (name, text) in lines.lines().filter_map(|line| line.split_once(" | ")) {
        let (list, name) = match name.split_once(": ") {
            Some(("legendary", name)) => (&mut sheet.legendary, name),
            Some(("reaction", name)) => (&mut sheet.reactions, name),
            Some(("trait", name)) => (&mut sheet.traits, name),
            _ => (&mut sheet.actions, name),
        };
        list.push(feature(name, text));
    }
    read_powers(&mut sheet, CREATURE);
    sheet
}

#[test]
fn each_wording_makes_its_sheet() {
    for case in CASES.iter().flat_map(|file| file.split("\n== ").skip(1)) {
        let (powers, wanted) = case.split_once("\n=>").unwrap();
        let mut sheet = sheet_of(powers);
        assert!(sheet.check().is_ok(), "{powers}");
        let Sheet { actions, reactions, legendary, traits, .. } = &mut sheet;
        for power in [actions, reactions, legendary, traits].into_iter().flatten() {
            power.text.clear();
        }
        assert_eq!(sheet, read_ron(wanted).unwrap(), "{powers}");
    }
}

#[test]
fn the_tally_names_what_it_saw_and_could_not_read() {
    let tally = tally::of(&sheet_of(
        "Multiattack | The lurker attacks as often as it likes.
Jab | +2 to hit, 1 piercing damage
Odd | Roll with +2 to hit, and then ask the oracle.
Gust | One creature must succeed on a DC 9 Strength saving throw or be spun around.
Zap | One creature must succeed on a DC 9 Wisdom saving throw or suffer the square of 1d6.",
    ));
    let count = |seen, unread: &str| Count { seen, unread: vec![unread.to_owned()] };
    assert_eq!(tally.attacks, count(2, "Odd"));
    assert_eq!(tally.saves, count(2, "Zap"));
    assert_eq!(tally.multiattacks, count(1, "Multiattack"));
    assert_eq!(tally.actions.played, ["Jab"]);
    assert_eq!(tally.actions.reminded, ["Odd", "Gust", "Zap", "Multiattack"]);
}

#[test]
fn a_text_past_the_limit_is_kept_whole() {
    let text = "Melee Weapon Attack: +1 to hit. Hit: 1 fire damage. ".repeat(300);
    assert_eq!(effects(&text, CREATURE), [Effect::Reminder(text.trim().into())]);
}

/// The words of the cases, in any order.
fn jumble() -> impl Strategy<Value = String> {
    let powers = CASES.iter().flat_map(|file| file.lines()).filter(|line| line.contains(" | "));
    let words: Vec<_> = powers.flat_map(|line| line.split(' ')).collect();
    let phrases: Vec<_> = words.windows(4).map(|words| words.join(" ")).collect();
    proptest::collection::vec(select(phrases), 0..8).prop_map(|phrases| phrases.join(" "))
}

proptest! {
    #[test]
    fn any_text_is_played_or_reminded_and_makes_a_sound_sheet(text in jumble()) {
        let sheet = sheet_of(&format!("Kick | +1 to hit, {text}\nPeck | {text}\nMultiattack | {text}"));
        prop_assert!(sheet.check().is_ok());
        prop_assert!(tally::of(&sheet).actions.neither.is_empty());
    }

    /// A word that no wording has must reach the GM, wherever it stands after the attack roll.
    #[test]
    fn a_strange_word_is_never_dropped(place in 0..30usize) {
        let text = "4 (1d8) cold damage, and it must succeed on a DC 11 Strength saving throw or be \
            restrained for 1 minute. While restrained, it can't regain hit points.";
        let mut words: Vec<_> = text.split(' ').collect();
        words.insert(place.min(words.len()), "zounds");
        let effects = effects(&format!("+1 to hit. Hit: {}", words.join(" ")), CREATURE);
        let reading = Action { effects, ..Action::default() };
        prop_assert!(reading.reminders().concat().contains("zounds"), "{words:?}");
    }
}
