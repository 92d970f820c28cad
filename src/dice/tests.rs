use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Dice, Faces, Roll, Throw};
use crate::dice::{DiceError, NotationFault};
use crate::testing::seeded;

fn rolled(text: &str, typed: &[u32]) -> Roll {
    let mut faces = Faces::none();
    faces.type_in(typed);
    let roll = Dice::parse(text).unwrap().roll(&mut faces).unwrap();
    assert_eq!(faces.expect_all_typed_used(), Ok(()), "{text}");
    roll
}

#[test]
fn notation_comes_to_these_totals() {
    let cases: &[(&str, &[u32], i64)] = &[
        ("d%", &[0], 100),
        ("3D4 − 2", &[1, 2, 3], 4),
        ("2 × (d6 + 1)", &[4], 10),
        ("1d4 + -3", &[1], -2),
        ("(1d4-4)/2", &[1], -2),
        ("2+3*4", &[], 14),
        ("3d6kl", &[5, 2, 6], 2),
        ("4d6dh2", &[5, 2, 6, 3], 5),
        ("1d10c9", &[9, 10, 3], 22),
        ("1d4c", &[4, 4, 4, 4, 4], 20),
        // First faces come before extra rolls, and a die is kept with its extras.
        ("2d6!kh1", &[6, 5, 1], 7),
        ("2d4!", &[4, 4, 4, 1, 2], 15),
    ];
    for &(text, typed, total) in cases {
        assert_eq!(rolled(text, typed).total, total, "{text}");
    }
}

#[test]
fn a_roll_shows_its_arithmetic() {
    assert_eq!(rolled("1d6+1", &[4]).working, "1d6 (4) + 1");
}

#[test]
fn a_fault_is_named_with_its_place() {
    let deep = format!("{}1{}", "(".repeat(33), ")".repeat(33));
    let cases = [
        ("2d6+", NotationFault::ExpectedValue),
        ("1d1!", NotationFault::AlwaysExplodes),
        ("(1d6", NotationFault::Unclosed),
        ("600d6+401d6", NotationFault::TooManyDice),
        (&deep, NotationFault::TooDeep),
    ];
    for (text, wanted) in cases {
        assert!(
            matches!(Dice::parse(text), Err(DiceError::Notation { fault, .. }) if fault == wanted),
            "{text}"
        );
    }
    assert!(matches!(Dice::parse("2d6 ? 1"), Err(DiceError::Notation { at: 4, .. })));
}

#[test]
fn one_number_told_at_the_table_is_the_total() {
    let dice = Dice::parse("2d6+2").unwrap();
    assert_eq!(dice.read_throws(&[7]), Ok(vec![Throw::Total(7)]));
    assert_eq!(dice.read_throws(&[3, 4]), Ok(vec![Throw::D(6, 3), Throw::D(6, 4)]));
    assert!(dice.read_throws(&[15]).is_err());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_parses_reads_back_and_rolls_within_its_range(text in "([1-9][0-9]?|d|d6|2d10|%|[-+*/()]|kh|dl|!|c| |×|\\PC){1,7}", seed: u64) {
        if let Ok(dice) = Dice::parse(&text) {
            prop_assert_eq!(Dice::parse(&dice.to_string()), Ok(dice.clone()));
            if let Ok(roll) = dice.roll(&mut Faces::random(&mut StdRng::seed_from_u64(seed))) {
                prop_assert!(dice.range().contains(&roll.total), "{} = {}", dice, roll.total);
            }
        }
    }
}

#[test]
fn dice_that_are_built_are_those_that_their_text_gives() {
    let built = [
        (Dice::of(1, 20).plus(0), "1d20"),
        (Dice::better_of_two(20).plus(7), "2d20kh1+7"),
        (Dice::worse_of_two(20).plus(-1), "2d20kl1-1"),
        (Dice::of(1, 4).plus(1).plus(2), "1d4+3"),
        (Dice::of(1, 4).plus(-1).plus(1), "1d4"),
        (Dice::of(1, 4).plus(1).plus(-3), "1d4-2"),
        (Dice::parse("2*3").unwrap().plus(1), "2*3+1"),
        (Dice::parse("70").unwrap().plus(10), "80"),
        (Dice::parse("1").unwrap().plus(-2), "0"),
    ];
    for (dice, text) in built {
        assert_eq!(Ok(dice), Dice::parse(text));
    }
}
