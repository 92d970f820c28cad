//! `import` and `export`.

use std::fs;

use serde_json::{Value, json};

use crate::Home;

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/import/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn json_of(home: &Home, arguments: &[&str], input: &str) -> Value {
    let (status, output, messages) = home.outcome(arguments, input);
    assert_eq!(status, 0, "{messages}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn an_import_lists_its_creatures_as_a_game_would_in_any_language() {
    let file = fixture("french.csv");
    let report = json_of(&Home::new(), &["import", &file, "--json"], "");
    assert_eq!(report, json_of(&Home::new(), &["import", &file, "--json", "--lang", "fr"], ""));
    let hero =
        ["name", "side", "hp", "max_hp", "status"].map(|field| &report["imported"][0][field]);
    assert_eq!(json!(hero), json!(["Ésope", "party", 24, 32, "new"]));
    assert_eq!(report["imported"][1]["hp_dice"], "2d6");
}

#[test]
fn a_spreadsheet_serves_every_ruleset_apart() {
    let home = Home::new();
    for rules in ["virtuose", "5e", "essence", "espri"] {
        assert_eq!(home.outcome(&["run", "--rules", rules], "add esope hp roll").0, 1);
        home.tactus(&["import", &fixture("workbook.ods"), "--rules", rules]).assert().success();
        let game = json_of(&home, &["run", "--rules", rules, "--json"], "add esope");
        assert_eq!(game["creatures"][0]["max_hp"], 32, "{rules}");
    }
}

#[test]
fn an_imported_monster_attacks_and_resists() {
    let home = Home::new();
    let report = json_of(&home, &["import", &fixture("5e-database.json"), "--json"], "");
    assert_eq!(report["skipped"][0]["name"], "Rumour");
    let script = "add \"Fen Lurker, Elder\"\nadd Ivo party hp 30 ac 12\n\
        attack fen Fang on ivo dice 10 4 2\ndamage fen 10 slashing\ndamage fen 10 slashing silver";
    let game = json_of(&home, &["run", "--rules", "5e", "--json"], script);
    assert_eq!([&game["creatures"][0]["hp"], &game["creatures"][1]["hp"]], [24, 21]);
}

#[test]
fn a_dry_run_gives_the_report_and_writes_nothing() {
    let home = Home::new();
    let report = json_of(&home, &["import", &fixture("vault"), "--dry-run", "--json"], "");
    assert_eq!(report["parties"][0]["members"], json!(["Maud", "Perrin"]));
    assert_eq!(report["encounters"][0]["status"], "new");
    assert_eq!(report["playable"]["without_abilities"], json!(["Perrin", "Silt Rat"]));
    assert!(!home.path("library").exists());
}

#[test]
fn flags_pick_the_columns_that_cannot_be_told() {
    let file = fixture("own-headings.csv");
    let (status, _, messages) = Home::new().outcome(&["import", &file], "");
    assert!(status == 1 && messages.contains("--hp-column"), "{messages}");
    let call = ["import", &file, "--name-column", "who", "--hp-column", "vigour", "--json"];
    assert_eq!(json_of(&Home::new(), &call, "")["imported"][0]["max_hp"], 14);
}

#[test]
fn an_import_that_takes_nothing_fails_and_says_why() {
    let home = Home::new();
    fs::write(home.path("foes.csv"), "Name,HP\nDust,0\n").unwrap();
    for (file, cause) in
        [("foes.csv", "Skipped Dust"), ("none.csv", "no such file"), (".", "folder")]
    {
        let (status, output, messages) = home.outcome(&["import", file, "--json"], "");
        assert!(status == 1 && output.is_empty() && messages.contains(cause), "{messages}");
    }
    assert!(!home.path("library").exists());
}

#[test]
fn an_import_that_cannot_be_written_leaves_the_library_as_it_was() {
    let home = Home::new();
    home.tactus(&["import", &fixture("date.xlsx")]).assert().success();
    let path = home.path("library/virtuose/imported.ron");
    let before = fs::read(&path).unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let (status, _, messages) = home.outcome(&["import", &fixture("plain.csv")], "");
    assert!(status == 1 && messages.contains("access is denied"), "{messages}");
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_eq!(fs::read_dir(home.path("library/virtuose")).unwrap().count(), 2, "it and the lock");
}

#[test]
fn a_script_is_told_of_a_faulty_file_and_goes_on() {
    let home = Home::new();
    fs::create_dir_all(home.path("library/virtuose")).unwrap();
    let text = "(creatures: [\n(name: \"Imp\", hp: 5),\n(name: \"Bat\", hpp: 1)])";
    fs::write(home.path("library/virtuose/mine.ron"), text).unwrap();
    let (status, output, messages) = home.outcome(&["run"], "add Imp");
    assert!(status == 0 && output.contains("5 HP") && messages.contains("mine.ron, line 3"));
}

#[test]
fn an_export_reads_a_save_and_leaves_it_alone() {
    let home = Home::new();
    home.play("add Wolf\nfight Ford\ndamage wolf 5");
    let before = fs::read(home.path("saves/g.ron")).unwrap();
    assert!(home.outcome(&["export", "g", "--lang", "fr"], "").1.contains("## Combat 1 : Ford"));
    assert!(
        home.outcome(&["export", "g", "--format", "csv"], "").1.contains("0,1,damage,Wolf,,5,")
    );
    let recap = json_of(&home, &["export", "saves/g.ron", "--format", "json"], "");
    assert_eq!(recap["fights"][0]["creatures"][0]["taken"], 5);
    assert_eq!(home.outcome(&["export", "g", "--format", "pdf"], "").0, 2);
    assert_eq!(home.outcome(&["export", "other"], "").0, 1);
    assert_eq!(fs::read(home.path("saves/g.ron")).unwrap(), before);
}
