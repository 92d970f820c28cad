use proptest::prelude::proptest;

use super::tokens::{is_comment, tokens};
use super::{read_ron, repeated_keys};
use crate::rules::kit::Library;
use crate::testing::english;

const SOUND: &str = r#"#![enable(implicit_some)]
( // Prices are 1,5 here; # and “these” are only a comment.
    creatures: [
        (name: "Imp", side: Foe, hp: "2d6", stats: {"speed": 1.5}, pools: {"flux": 3}),
        (name: "Bat", hp: 2,
         note: "Squeaks."),
    ],
    encounters: [(name: "Attic", creatures: [("Bat", 2)])],
)"#;

#[test]
fn each_usual_mistake_is_named_with_its_line() {
    assert!(read_ron::<Library>(SOUND).is_ok());
    for (old, new, said) in [
        ("hp: 2,", "hp: 2", "line 5: a comma is missing"),
        ("3}),", "3})", "line 4: a comma is missing"),
        ("Foe,", "Foe", "line 4: a comma is missing"),
        ("\"Imp\",", "\"Imp\"", "line 4: a comma is missing"),
        ("1.5", "1,5", "line 4: “1,5” has a comma. Write decimals with a point, as in 1.5"),
        ("hp: 2,", "hp: 1,200,", "line 5: “1,200” has a comma"),
        ("2)])", "2,5)])", "line 8: “2,5” has a comma"),
        ("hp: 2,", "hp: 2, # frail", "line 5: a comment starts with //, not #"),
        ("#![enable(implicit_some)]", "# Mine", "line 1: a comment starts with //, not #"),
        ("hp: 2,", "hp = 2,", "line 5: write “:” in place of “=”"),
        ("hp: 2,", "hp: 2;", "line 5: write “,” in place of “;”"),
        ("hp: 2,", "hp: 2,,", "line 5: there are two commas"),
        ("\"Imp\"", "“Imp”", "line 4: text goes between straight double quotes"),
        ("\"Imp\"", "'Imp'", "line 4: text goes between straight double quotes"),
        ("\"Imp\"", "Bog imp", "line 4: text between straight quotes"),
        ("\"Imp\"", "\"Imp", "line 4: a quotation mark is not closed"),
        ("\"2d6\"", "2d6", "line 4: dice go between quotes, as in \"2d6\""),
        ("1.5", "30 ft", "line 4: write the number 30 alone"),
        (": 3}", ": \"3\"}", "line 4: 3 takes no quotes"),
        ("hp: 2,", "\"hp\": 2,", "line 5: the name of the field hp takes no quotes"),
        ("3}),", "3},", "the “(” of line 4 is closed by “]”"),
        ("Squeaks.", "C:\\maps", "line 6: a backslash"),
        ("hp: 2,", "\u{1b}[32mhp: 2,", "line 5: there is an invisible control character"),
        (SOUND, "// To do", "line 1: the file is empty"),
        ("hp: 2,", "hpp: 2,", "line 5: “hpp” is not one of"),
    ] {
        let fault = english(&read_ron::<Library>(&SOUND.replacen(old, new, 1)).unwrap_err());
        assert!(fault.contains(said), "{new}: {fault}");
    }
}

#[test]
fn a_key_is_repeated_only_within_its_own_map() {
    let found = repeated_keys("[{\"a\": {\"a\": 1}, \"b\": \"a\"}, {\"a\": 1,\n\"a\": 2}]");
    assert_eq!(found.iter().map(|fault| fault.line).collect::<Vec<_>>(), [2]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(2_000))]

    #[test]
    fn the_short_cuts_find_the_same_tokens(text in r##"[rra1_é ,#""\\/*\n(){}\[\]]{0,24}"##) {
        let all = || tokens(&text, 0..text.len());
        let code = all().filter(|token| !is_comment(&text[token.clone()]));
        let mut cursor = all();
        assert!(std::iter::from_fn(|| cursor.next_code()).eq(code));
        let brackets = all().filter(|token| text[token.clone()].starts_with(['(', ')', '[', ']', '{', '}']));
        let mut cursor = all();
        assert!(std::iter::from_fn(|| cursor.next_bracket()).eq(brackets));
    }
}
