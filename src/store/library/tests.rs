use std::fs;

use serde_json::json;

use crate::limits;
use crate::message::Message;
use crate::rules::Ruleset;
use crate::rules::kit::{Json, Library, Template};
use crate::store::library::{Editor, Folder, PathBuf, keep, outline};
use crate::store::{Home, Session, Shelves};
use crate::testing::{Playtest, english};
use crate::world::Side;

/// A home of its own, with these files in Virtuose's library.
struct Shelf(tempfile::TempDir);

impl Shelf {
    fn with(files: &[(&str, &str)]) -> Self {
        let shelf = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(shelf.path("")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(shelf.path(name), text).unwrap());
        shelf
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("library/virtuose").join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn shelves(&self) -> Shelves {
        Shelves::new(Some(Home::at(self.0.path())))
    }

    fn game(&self) -> Playtest {
        Playtest::with(Ruleset::Virtuose, self.shelves())
    }

    fn load(&self) -> (Library, Vec<String>) {
        let (library, faults) = Folder::of(&Home::at(self.0.path()), Ruleset::Virtuose).load();
        (library, faults.iter().map(english).collect())
    }

    fn edit(&self, edit: impl FnOnce(&mut Editor) -> Result<(), Message>) -> Result<(), Message> {
        self.shelves().edit_library(Ruleset::Virtuose, edit)
    }

    fn entry(&self, name: &str) -> Template {
        self.load().0.creature(name).unwrap().0.clone()
    }
}

fn creature(name: &str, hp: i64) -> Template {
    Template { name: name.into(), hp: Some(hp.into()), ..Template::default() }
}

const TYPED: &str = r##"// My own [draft
#![enable(implicit_some)]
Library(
    creatures: [
        /* small /* very */ ) */
        (
            name: "Imp", // "from the mill
            hp: 5, // too many?
            stats: {"cunning": 14 /* was 12 */},
            note: r#"says "],("#
        ),
        (name: "Crab", names: {"fr": "Crâbe"}, hp: "2d4") // the last one
    ],
    parties: [(name: "Pests", members: ["imp", "crabe"])],
    encounters: [(name: "Beach", creatures: [("Crab", "1d2+1"), ("Wolf", 1)])],
)
"##;

#[test]
fn a_typed_file_loads_with_its_comments_bom_and_no_break_spaces() {
    let text =
        format!("\u{feff}{}", TYPED.replace("hp: ", "hp\u{202f}:\u{a0}").replace('\n', "\r\n"));
    let shelf = Shelf::with(&[("mine.ron", &text), ("empty.ron", "// nothing yet")]);
    assert_eq!(shelf.load().1, [""; 0]);
    let mut game = shelf.game();
    game.play("add CRABE\nfight beach");
    assert!([json!(4), json!(5)].contains(&game.get("creatures.length").unwrap()));
    assert_eq!(game.get("creatures.0.name").unwrap(), "Crâbe");
}

#[test]
fn each_fault_names_its_line_and_costs_only_its_entry() {
    let text = "(creatures: [\n(name: \"A1\", hp: 1),\n(name: \"Typo\",\n hpp: 2),\n(name: \"Zero\", hp: 0),\n\
        (name: \"Odd\", hp: 1, sheet: Virtuose(actions: [(name: \"Hit\", cost: -1)])),\n\
        (name: \"Other\", hp: 1, sheet: Fifth()),\n(name: \"Good\", hp: 1), (name: \"good\", hp: 2),\n],\n\
        encounters: [(name: \"Lost\", creatures: [(\"Typo\", 1)])],\nparteis: [])";
    let shelf = Shelf::with(&[
        ("a.ron", text),
        ("b.ron", "(\ncreatures: [(name: \"Cut\""),
        ("c.ron", TYPED),
    ]);
    let (library, faults) = shelf.load();
    let wanted = [
        ("a.ron, line 11", "parteis"),
        ("a.ron, line 4", "hpp"),
        ("a.ron, line 5", "0 is not allowed"),
        ("a.ron, line 6", "-1 is not allowed"),
        ("a.ron, line 7", "of 5e"),
        ("b.ron, line 2", ""),
        ("a.ron, line 8", "twice"),
        ("a.ron, line 10", "Typo"),
    ];
    assert_eq!(faults.len(), wanted.len(), "{faults:#?}");
    for (fault, (place, cause)) in faults.iter().zip(wanted) {
        assert!(fault.contains(&format!("{place}:")) && fault.contains(cause), "{fault}");
    }
    assert!(["A1", "Good", "Imp", "Wolf"].iter().all(|name| library.creature(name).is_some()));
}

#[test]
fn a_missing_comma_between_entries_and_a_hash_comment_are_named() {
    let text = "(creatures: [\n(name: \"A1\", hp: 1)\n(name: \"B1\", hp: 1),\n# bats\n(name: \"C1\", hp: 1)])";
    let (_, faults) = Shelf::with(&[("a.ron", text)]).load();
    assert!(faults[0].contains("line 2: a comma is missing"), "{faults:?}");
    assert!(faults[1].contains("line 4: a comment starts with //"), "{faults:?}");
}

#[test]
fn what_would_count_for_nothing_is_told_and_costs_no_entry() {
    let text = r#"(creatures: [
        (name: "Same", hp: 1, stats: {"cunning": 9, "cunning": 11}),
        (name: "French", hp: 1, stats: {"cunning": 9, "ruse": 11}),
        (name: "Pool", hp: 1, stats: {"flux": 2}, pools: {"Flux": 3}),
        (name: "Health", hp: 1, stats: {"PV": 30}),
        (name: "Typo", hp: 1, sheet: Virtuose(actions: [(name: "Hex", cost: 1, test: "cuning")])),
        (name: "Fine", hp: 1, stats: {"Guile": 9}, sheet: Virtuose(
            actions: [(name: "Hex", cost: 1, test: "guile"), (name: "Lie", cost: 1, test: "Ruse")])),
    ])"#;
    let shelf = Shelf::with(&[("kept.ron", text)]);
    let (_, notices) = shelf.load();
    let wanted = [
        "line 2: “cunning” is given twice",
        "line 3: French has one stat twice",
        "line 4: Pool has one stat twice",
        "line 5: the stat “PV” does not give",
        "line 6: an action of Typo uses “cuning”, which neither that creature nor the rules have (nearest: cunning",
    ];
    assert_eq!(notices.len(), wanted.len(), "{notices:#?}");
    for (notice, wanted) in notices.iter().zip(wanted) {
        assert!(notice.contains(wanted), "{notice}");
    }
    assert_eq!(shelf.game().play("add French").get("French.stats.cunning").unwrap(), 11);
    shelf.edit(|editor| editor.keep(&[creature("Eel", 4)])).unwrap();
}

#[test]
fn no_sample_is_doubted() {
    for &ruleset in Ruleset::ALL {
        for entry in Library::built_in(ruleset).creatures {
            assert_eq!(super::doubts::doubts(&entry, ruleset), [], "{}", entry.name);
        }
    }
}

#[test]
fn a_file_in_the_wrong_place_is_told_once() {
    let strays = [
        "library/a.ron",
        "library/dnd/b.ron",
        "library/virtuose/more/c.ron",
        "library/virtuose/d.ron.txt",
        "e.ron",
        "virtuose/f.ron",
        "house/dnd.ron",
    ];
    let others = [
        "library/5e/g.ron",
        "library/scenarios/h.ron",
        "library/virtuose/.old/i.ron",
        "library/notes.txt",
    ];
    let shelf = Shelf::with(&[]);
    for name in strays.iter().chain(&others) {
        let path = shelf.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "// Mine\n(creatures: [])").unwrap();
    }
    let mut game = shelf.game();
    let told: Vec<_> =
        game.play("add Wolf\nhouse").session.shelves.take_faults().iter().map(english).collect();
    assert_eq!(told.len(), strays.len(), "{told:#?}");
    for name in strays.map(|path| path.rsplit('/').next().unwrap()) {
        assert!(
            told.iter().any(|notice| notice.contains(&format!("{name} is not read"))),
            "{name}"
        );
    }
}

#[test]
fn a_file_past_a_limit_is_refused_by_it() {
    let many = format!("(creatures: [{}])", "0,".repeat(limits::ENTRIES + 1));
    let long =
        format!("(creatures: [(name: \"Bard\", hp: 1, note: \"{}\")])", "la".repeat(1 << 19));
    let shelf = Shelf::with(&[
        ("a.ron", &many),
        ("b.ron", &long),
        ("d.ron", &"0,".repeat(limits::IMPORT_VALUES + 1)),
    ]);
    let huge = |path, megabytes: u64| {
        fs::File::create(path).unwrap().set_len((megabytes << 20) + 1).unwrap()
    };
    huge(shelf.path("c.ron"), limits::LIBRARY_FILE_MB);
    let (_, faults) = shelf.load();
    assert_eq!(faults.len(), 4);
    for (fault, limit) in
        faults.iter().zip(["100000 entries", "limit of 1 MB", "limit of 64 MB", "2000000 values"])
    {
        assert!(fault.contains(limit), "{fault}");
    }
    let mut game = shelf.game();
    fs::create_dir(shelf.0.path().join("house")).unwrap();
    fs::write(shelf.0.path().join("house/hazards.ron"), "// Nothing yet.").unwrap();
    game.play("house");
    huge(shelf.0.path().join("house/hazards.ron"), limits::OTHER_FILE_MB);
    assert!(english(&game.attempt("house").unwrap_err()).contains("limit of 4 MB"));
}

#[test]
fn an_entry_replaces_a_sample_and_answers_to_its_french_name() {
    let shelf = Shelf::with(&[("mine.ron", "(creatures: [(name: \"wolf\", hp: 99)])")]);
    assert_eq!(
        shelf.load().0.creatures.len(),
        Library::built_in(Ruleset::Virtuose).creatures.len()
    );
    assert_eq!(shelf.game().play("add loup").get("Loup.hp").unwrap(), 99);
}

#[test]
fn files_are_read_when_needed_and_again_when_changed_but_never_change_a_game() {
    let shelf = Shelf::with(&[("mine.ron", "(oops")]);
    let mut game = shelf.game();
    assert_eq!(game.play("tick").session.shelves.take_faults(), []);
    assert_eq!(game.play("add Wolf\nadd Wolf").session.shelves.take_faults().len(), 1);
    fs::write(shelf.path("mine.ron"), TYPED).unwrap();
    game.play("add Imp");
    shelf.edit(|editor| editor.keep(&[creature("Imp", 50)])).unwrap();
    game.play("undo\nredo\nadd Imp");
    assert_eq!([game.get("Imp.hp").unwrap(), game.get("Imp 2.hp").unwrap()], [5, 50]);
}

#[test]
fn a_demo_never_reads_the_files() {
    let shelf = Shelf::with(&[("mine.ron", "(creatures: [(name: \"Wolf\", hp: 99), oops])")]);
    let lines = ["add Wolf".to_owned()];
    let demo = Session::create(None, Ruleset::Virtuose, &lines, shelf.shelves(), None).unwrap();
    assert_eq!(demo.state().json(&Json::new())["creatures"][0]["hp"], 12);
    assert_eq!(demo.shelves.take_faults(), []);
}

#[test]
fn an_edit_changes_only_its_fields_and_loses_no_comment() {
    let shelf = Shelf::with(&[("mine.ron", TYPED)]);
    let imp = Template { hp: Some(3.into()), side: Side::Neutral, ..shelf.entry("Imp") };
    shelf.edit(|editor| editor.keep(std::slice::from_ref(&imp))).unwrap();
    let wanted = TYPED
        .replace("hp: 5", "hp: \"3\"")
        .replace("(\"#\n", "(\"#,\n            side: Neutral,\n");
    assert_eq!(shelf.text("mine.ron"), wanted);

    let renamed = creature("Devil's imp\\'", 3);
    shelf.edit(|editor| editor.replace("Imp", &renamed)).unwrap();
    assert_eq!(shelf.entry(&renamed.name), renamed);
    shelf.edit(|editor| editor.remove::<Template>(&renamed.name)).unwrap();
    shelf.edit(|editor| editor.remove::<Template>("Crab")).unwrap();
    let text = shelf.text("mine.ron");
    let comments =
        |text: &str| outline::comments(text, 0..text.len()).map(str::to_owned).collect::<Vec<_>>();
    assert_eq!(comments(&text), comments(TYPED));
    assert!(!text.contains("name: \"Crab\"") && !text.contains("Devil"), "{text}");
}

#[test]
fn new_entries_go_to_a_file_of_their_own_with_its_line_endings() {
    let kept = "(creatures: [(name: \"Bat\", hp: 1) // squeak\r\n])";
    let shelf = Shelf::with(&[("mine.ron", TYPED), ("kept.ron", kept)]);
    shelf.edit(|editor| editor.keep(&[creature("Eel", 4), creature("Wolf", 9)])).unwrap();
    assert_eq!(shelf.text("mine.ron"), TYPED);
    assert!(shelf.text("kept.ron").contains("hp: 1), // squeak\r\n    (name: \"Eel\""));
    assert_eq!(shelf.load().1, [""; 0]);
}

#[test]
fn a_faulty_file_is_never_written_to_and_a_sample_is_never_deleted() {
    let faulty = "(creatures: [(name: \"Bat\", hpp: 1)])";
    let shelf = Shelf::with(&[("kept.ron", faulty)]);
    let refused = shelf.edit(|editor| editor.keep(&[creature("Eel", 4)])).unwrap_err();
    assert_eq!((&*refused.key, &*shelf.text("kept.ron")), ("library-error-mend-first", faulty));
    let refused = shelf.edit(|editor| editor.remove::<Template>("Wolf")).unwrap_err();
    assert_eq!(refused.key, "library-error-sample");
}

#[test]
fn a_party_brings_those_who_are_missing() {
    let shelf = Shelf::with(&[("mine.ron", TYPED)]);
    let mut game = shelf.game();
    game.play("add Imp party\nadd pests");
    assert_eq!(game.get("creatures.length").unwrap(), 2);
    assert_eq!(game.get("Crâbe.side").unwrap(), "party");
    assert_eq!(game.attempt("add pests").unwrap_err().key, "library-error-party-here");
}

#[test]
fn an_entry_can_be_hurt_or_have_its_hp_rolled() {
    let text = "(creatures: [(name: \"Eel\", hp: 7, hp_roll: \"2d6\", hp_now: 3)])";
    let shelf = Shelf::with(&[("mine.ron", text)]);
    let mut game = shelf.game();
    game.play("add Eel\nadd Eel hp roll dice 6 5");
    let found =
        ["Eel.hp", "Eel.max_hp", "Eel 2.hp", "Eel 2.max_hp"].map(|path| game.get(path).unwrap());
    assert_eq!(found, [3, 7, 11, 11]);
}

#[test]
fn a_kept_party_and_fight_come_back_whole_in_another_game() {
    let shelf = Shelf::with(&[]);
    let mut game = shelf.game();
    game.play(
        "add Aliena party hp 30 flux 8\nadd Wolf x2\nadd Wolf hp 40\nadd Bandit x2\nadd Hag hp 9",
    );
    game.play("act aliena Sword 3 on hag\ndamage all 2");
    let library = shelf.load().0;
    for kept in
        [keep::party(game.state(), "Us", &library), keep::fight(game.state(), "Ford", &library)]
    {
        shelf.edit(|editor| editor.keep_all(&kept)).unwrap();
    }
    let (library, faults) = shelf.load();
    assert_eq!(faults, [""; 0]);
    let listed = &library.encounter("Ford").unwrap().0.creatures;
    let listed: Vec<_> = listed.iter().map(|(name, count)| format!("{count} {name}")).collect();
    assert_eq!(listed, ["2 Wolf", "1 Wolf (Ford)", "2 Bandit", "1 Hag"]);

    let mut next = shelf.game();
    next.play("add us\nadd Bandit\nfight\nfight ford\nact aliena Sword on hag");
    assert_eq!(next.get("creatures.length").unwrap(), 8, "the fight under way goes on");
    assert_eq!([next.get("Aliena.hp").unwrap(), next.get("Wolf (Ford).hp").unwrap()], [30, 40]);
}

proptest::proptest! {
    #[test]
    fn no_damage_to_a_file_makes_reading_or_editing_it_panic(
        at in 0..TYPED.len(), cut in 0..12usize, noise in "[\\]\\[(){},\"/*r#\\\\é\n]{0,3}",
    ) {
        let text = format!("{}{noise}{}", TYPED.get(..at).unwrap_or(""), TYPED.get(at + cut..).unwrap_or(""));
        let shelf = Shelf::with(&[("kept.ron", &text)]);
        match shelf.edit(|editor| editor.keep(&[creature("Imp", 8)])) {
            Ok(()) => proptest::prop_assert_eq!(shelf.entry("Imp").hp, Some(8.into())),
            Err(_) => proptest::prop_assert_eq!(shelf.text("kept.ron"), text),
        }
    }
}

#[test]
fn the_manuals_example_loads() {
    let example = include_str!("../../../docs/library.md").split("```ron").nth(1).unwrap();
    let shelf = Shelf::with(&[("marsh.ron", example.split("```").next().unwrap())]);
    assert_eq!(shelf.load().1, [""; 0]);
    shelf.game().play("add \"Friday group\"\nfight The bog\nact bog Curse on ivo");
}
