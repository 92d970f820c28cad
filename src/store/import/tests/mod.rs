mod formats;
mod merging;
mod pages;
mod sheets;

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use super::cell::{HitPoints, Numeral};
use crate::limits;
use crate::number::Number;
use crate::rules::fifth::sheet;
use crate::rules::kit::{Content, Library, Template};
use crate::rules::{Ruleset, Sheet};
use crate::store::import::{Imported, Skipped};
use crate::store::library::written;
use crate::store::{Home, Path, Shelves};
use crate::testing::english;

pub fn fixture(name: &str) -> Imported {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/import");
    Imported::read(&folder.join(name), None).unwrap()
}

fn imported(text: &str) -> Imported {
    Imported { title: "Friday".into(), ..Imported::of(text.as_bytes(), None).unwrap() }
}

fn refusal(bytes: &[u8]) -> String {
    english(&Imported::of(bytes, None).err().unwrap())
}

fn fifth(text: &str) -> Imported {
    Imported {
        title: "Friday".into(),
        ..Imported::of(text.as_bytes(), Some(Ruleset::Fifth)).unwrap()
    }
}

fn stat(creature: &Template, key: &str) -> Option<f64> {
    creature.stats.get(key).map(|value| value.to_f64())
}

fn sheet_of(creature: &Template) -> &sheet::Sheet {
    let Some(Sheet::Fifth(sheet)) = &creature.sheet else { panic!("no sheet") };
    sheet
}

fn names(powers: &[sheet::Action]) -> Vec<&str> {
    powers.iter().map(|power| power.name.as_str()).collect()
}

/// Every note, each on its line.
fn notes(imported: &Imported) -> String {
    imported.notes.iter().map(|note| english(note) + "\n").collect()
}

fn lines(skipped: &[Skipped]) -> Vec<String> {
    skipped.iter().map(|skipped| english(&skipped.line())).collect()
}

#[test]
fn every_form_of_spreadsheet_gives_the_same_creatures() {
    let wanted = [
        r#"(name: "Ésope", side: Party, hp: "32", hp_now: 24, stats: {"cunning": 12, "speed": 1.5})"#,
        r#"(name: "Rat, giant", side: Foe, hp: "7", hp_roll: "2d6", stats: {"speed": 2})"#,
        r#"(name: "Ogre", side: Foe, hp: "2d8+30", stats: {"cunning": 8})"#,
    ];
    for file in ["plain.csv", "french.csv", "bom.csv", "utf16.tsv", "workbook.xlsx", "workbook.ods"]
    {
        let imported = fixture(file);
        let found: Vec<_> =
            imported.creatures.iter().map(|entry| written(entry).unwrap()).collect();
        assert_eq!(found, wanted, "{file}");
        assert_eq!(lines(&imported.skipped), [""; 0], "{file}");
    }
}

#[test]
fn each_row_that_is_skipped_is_named_with_its_reason() {
    let imported = imported(
        "Name,HP,Side\nImp,5\n\n,4\nGhost,\nDust,0\nBlob,10-12\nimp,6\nRat, giant,7,foe\nSpy,3,both\n\
        Big,40/32\nHalf,7.5\nall,3\nHuge,2000000\nTotal,99",
    );
    let wanted = [
        "?: row 4: it has no name",
        "Ghost: row 5: it has no HP",
        "Dust: row 6: its HP are 0",
        "Blob: row 7: “10-12” cannot be read",
        "imp: row 8: an earlier creature",
        "Rat: row 9: the row has more cells",
        "Spy: row 10: “both” is not a side",
        "Big: row 11: its HP, 40/32, are above",
        "Half: row 12: “7.5” cannot be read",
        "all: row 13: Commands would read",
        "Huge: row 14: “2000000” cannot be read",
        "Total: row 15: it is a row of totals",
    ];
    assert_eq!((imported.creatures.len(), imported.skipped.len()), (1, wanted.len()));
    for (line, wanted) in lines(&imported.skipped).iter().zip(wanted) {
        assert!(line.contains(wanted), "{line}");
    }
}

#[test]
fn a_date_is_never_taken_for_hp() {
    let imported = fixture("date.xlsx");
    assert_eq!(imported.creatures[0].stats["weight"], Number::from_f64(1.125));
    assert!(
        lines(&imported.skipped)[0]
            .contains("Page: sheet Sheet, row 3: its HP are the date 2024-03-12")
    );
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let cases: [(&[u8], &str); 10] = [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not CSV"),
        (b"PK\x03\x04cut", "not a workbook"),
        (b"Name;Life\nImp;5", "no column is headed HP, PV or Hit Points. Found: Name, Life"),
        (b"Who,HP\nImp,5", "no column is headed Name"),
        (b"Name,HP,PV\nImp,5,6", "“HP” and “PV”"),
        (b"Name,HP,Ruse,Cunning\nImp,5,6,7", "“Ruse” and “Cunning”"),
        (b"Name,HP\nImp,5\n\"Bat,1\nEel,4", "row 3 is never closed"),
        (b"[{\"name\":\n\"Imp\"", "cut short at line 2"),
        (b"{\"dependencies\": {}}", "nothing in it has a name"),
    ];
    for (bytes, cause) in cases {
        assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
    }
    assert_eq!(
        Imported::of(b"[]", Some(Ruleset::Virtuose)).err().unwrap().key,
        "import-error-rules"
    );
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((limits::IMPORT_MB << 20) + 1).unwrap();
    assert!(english(&Imported::read(file.path(), None).err().unwrap()).contains("64 MB"));
}

#[test]
fn text_that_would_cost_far_more_than_its_size_is_refused() {
    let zeros = "0,".repeat(limits::IMPORT_VALUES);
    assert!(refusal(format!("[{zeros}0]").as_bytes()).contains("2000000 values"));
    assert!(refusal(format!("Name,HP\n{zeros}").as_bytes()).contains("limit of 1 MB"));
    assert!(
        refusal("{}".repeat(limits::ENTRIES + 1).as_bytes()).contains("100000 rows or entries")
    );
}

#[test]
fn no_column_is_dropped_in_silence() {
    assert!(refusal(b"Name,HP,Fire res,fire_res\nImp,5,1,2").contains("“Fire res” and “fire_res”"));
    let twice =
        Imported::of(b"Name,HP,Immunities,immunities\nImp,5,fire,cold", Some(Ruleset::Fifth));
    assert_eq!(twice.err().unwrap().key, "import-error-two-columns");
    let sheet = imported("Name,HP,,Description,Comments\nImp,5,12,Red.,Lies.");
    assert_eq!(sheet.creatures[0].note, "Red. Lies.");
    assert!(english(&sheet.notes[0]).contains("the first in column 3"));
}

#[test]
fn a_folder_is_called_one() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        english(&Imported::read(folder.path(), None).err().unwrap()).contains("it is a folder")
    );
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let sure = [
        ("+3", 3.0),
        ("−2", -2.0),
        ("0,125", 0.125),
        ("1/4", 0.25),
        ("15 (hide)", 15.0),
        ("30 ft.", 30.0),
        ("1 200", 1200.0),
        ("1,200,000", 1.2e6),
        ("1.200,5", 1200.5),
        ("1,200.5", 1200.5),
    ];
    for (cell, value) in sure {
        assert_eq!(Numeral::read(cell), Some(Numeral::Sure(Number::from_f64(value))), "{cell}");
    }
    for cell in ["2d6", "3/5", "1-2", "1 2", "2024-03-12", "1.2.3", "1e3", "10 or 12", "abc"] {
        assert_eq!(Numeral::read(cell), None, "{cell}");
    }
    for (cell, max) in [("1,200", 1200), ("7.0", 7), ("2d6 (7)", 7), ("32/32", 32), ("12 hp", 12)] {
        assert_eq!(
            HitPoints::read(cell).map(|hp| (hp.max.constant(), hp.now)),
            Ok((Some(max), None))
        );
    }
}

#[test]
fn a_number_that_could_be_two_is_settled_by_the_file_or_left_out_by_name() {
    let xp = |text| imported(text).creatures[0].stats.get("xp").map(|xp| xp.to_f64());
    assert_eq!(xp("Name,HP,XP,CR\nImp,5,\"1,800\",0.5"), Some(1800.0));
    assert_eq!(xp("Name;HP;XP\nImp;5;1,800"), Some(1.8));
    let unsure = imported("Name,HP,XP,Type\nImp,5,\"1,800\",fiend\nBat,1,lots,beast");
    assert!(unsure.creatures.iter().all(|creature| creature.stats.is_empty()));
    let notes: Vec<_> = unsure.notes.iter().map(english).collect();
    assert!(notes[0].contains("Type"), "{notes:?}");
    assert!(notes[1].starts_with("XP") && notes[1].contains("Imp (row 2, “1,800”)"), "{notes:?}");
    assert!(notes[2].contains("Bat (row 3, “lots”)"), "{notes:?}");
}

#[test]
fn a_sheet_may_hold_both_languages_and_a_second_table() {
    let imported =
        imported("Name,Nom,HP,Notes\nEel,Anguille,4,\"slippery,\nvery\"\n\nPV,Monstre\n9,Crabe");
    assert_eq!(
        (&*imported.creatures[0].names["fr"], &*imported.creatures[0].note),
        ("Anguille", "slippery, very")
    );
    assert_eq!(
        (&*imported.creatures[1].name, &imported.creatures[1].hp),
        ("Crabe", &Some(9.into()))
    );
}

struct Store {
    home: tempfile::TempDir,
    shelves: Shelves,
}

impl Store {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { shelves: Shelves::new(Some(Home::at(home.path()))), home }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join("library/virtuose").join(name)
    }

    fn import(&self, text: &str, replace: bool) -> String {
        self.store(&imported(text), replace)
    }

    fn library(&self) -> Rc<Library> {
        self.shelves.library(Ruleset::Fifth)
    }

    fn creature(&self, name: &str) -> Template {
        self.library().creature(name).unwrap().0.clone()
    }

    /// Its creatures, as `2 Wolf, 1d4 Rat`.
    fn encounter(&self, name: &str) -> String {
        let library = self.library();
        let creatures = library.encounter(name).unwrap().0.creatures.iter();
        creatures.map(|(name, count)| format!("{count} {name}")).collect::<Vec<_>>().join(", ")
    }

    fn store(&self, imported: &Imported, replace: bool) -> String {
        let report = imported.store(&self.shelves, replace).unwrap();
        let verdict = report.verdict().unwrap_or_else(|failure| failure);
        std::iter::once(verdict).chain(report.remarks()).map(|line| english(&line) + "\n").collect()
    }

    fn hp(&self, name: &str) -> Option<i64> {
        self.shelves.library(Ruleset::Virtuose).creature(name)?.0.hp.as_ref()?.constant()
    }
}

#[test]
fn a_second_import_changes_nothing_and_a_changed_file_updates_its_entries() {
    let store = Store::new();
    assert!(store.import("Name,HP\nImp,5\nBat,1", false).contains("2 creatures imported"));
    let first = fs::read(store.file("imported.ron")).unwrap();
    assert!(
        store.import("Name,HP\nImp,5\nBat,1", false).contains("no new creature, 2 already there")
    );
    assert_eq!(fs::read(store.file("imported.ron")).unwrap(), first);
    assert!(store.import("Name,HP\nIMP,6\nBat,1", false).contains("1 updated"));
    assert_eq!((store.hp("imp"), store.shelves.take_faults()), (Some(6), vec![]));
}

#[test]
fn an_import_overwrites_an_edit_only_when_told_and_never_a_comment_or_an_own_file() {
    let store = Store::new();
    store.import("Name,HP\nImp,5", false);
    let text = fs::read_to_string(store.file("imported.ron")).unwrap();
    fs::write(store.file("imported.ron"), text.replace("\"5\"", "/* tougher */ 9")).unwrap();
    fs::write(store.file("a.ron"), "(creatures: [(name: \"Bat\", hp: 2)])").unwrap();
    let said = store.import("Name,HP\nImp,5\nBat,1", false);
    assert!(
        said.starts_with("Nothing was imported") && said.contains("Imp: its entry has been edited")
    );
    assert!(said.contains("Bat: your own entry") && store.hp("Imp") == Some(9), "{said}");
    store.import("Name,HP\nImp,5\nBat,1", true);
    assert_eq!([store.hp("Imp"), store.hp("Bat")], [Some(5), Some(2)]);
    assert!(fs::read_to_string(store.file("imported.ron")).unwrap().contains("/* tougher */"));
}

#[test]
fn an_import_of_nothing_fails_and_leaves_no_file() {
    let store = Store::new();
    assert!(store.import("Name,HP\n", false).contains("holds no creature"));
    assert!(store.import("Name,HP\nDust,0", false).contains("its one creature was skipped"));
    assert_eq!(fs::read_dir(store.home.path()).unwrap().count(), 0);
}

#[test]
fn the_heroes_of_a_file_make_a_party() {
    let store = Store::new();
    assert!(store.import("Name,HP,Side\nIvo,5,PC\nUna,6,PC\nBat,1,", false).contains("add Friday"));
    assert_eq!(
        store.shelves.library(Ruleset::Virtuose).party("friday").unwrap().members,
        ["Ivo", "Una"]
    );
}

proptest::proptest! {
    #[test]
    fn no_text_makes_an_import_panic(rows in "[-+0-9dD,;.\"/()é a\n]{0,60}") {
        if let Ok(imported) = Imported::of(format!("Name,HP,AC\n{rows}").as_bytes(), None) {
            proptest::prop_assert!(imported.creatures.iter().all(|own| own.check(imported.ruleset).is_ok()));
        }
    }
}
