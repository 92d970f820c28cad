//! Arguments, exit statuses and scripts.

use crate::Home;

#[test]
fn a_script_stops_at_its_first_refused_line_and_keeps_those_before() {
    let home = Home::new();
    let script = "\u{feff}add Rat hp 9\r\n\r\n# a comment\r\ndamage rat 2\r\ndamage cat 2\r\ndamage rat 2\r\n";
    let (status, log, message) = home.outcome(&["run", "--save", "saves/g.ron"], script);
    assert_eq!(status, 1);
    assert!(log.ends_with("0:00 Rat takes 2 damage: 9 → 7 HP\n"), "{log}");
    assert!(message.contains("line 5") && message.contains("Nearest: Rat"), "{message}");
    assert_eq!(home.play("")["creatures"][0]["hp"], 7);
}

#[test]
fn a_script_may_be_utf16_or_windows_1252() {
    let utf16: Vec<u8> =
        "\u{feff}add Élève hp 9".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for script in [utf16, b"add \xc9l\xe8ve hp 9".to_vec()] {
        assert!(Home::new().outcome(&["run"], script).1.contains("Élève"));
    }
}

#[test]
fn without_a_save_nothing_is_stored_and_a_seed_repeats_the_dice() {
    let home = Home::new();
    let run = |language| {
        home.outcome(
            &["run", "--seed", "7", "--json", "--lang", language],
            "add Bandit x9\nundo\nredo",
        )
    };
    assert_eq!(run("en"), run("fr"));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn wrong_arguments_exit_with_2_and_bad_input_with_1() {
    let home = Home::new();
    home.play("tick");
    let calls: [(&[&str], i32, &str); 9] = [
        (&["chek"], 2, "Try: check"),
        (&["run", "--rules", "gurps"], 2, "virtuose"),
        (&["new"], 2, "missing"),
        (&["new", "../out"], 1, "cannot be a game’s name"),
        (&["new", "g"], 1, "already there"),
        (&["open", "h"], 1, "no game"),
        (&["open", "g"], 1, "needs a terminal"),
        (&["run", "--save", "saves/g.ron", "--rules", "5e"], 1, "not 5e"),
        (&["--lang", "fr", "roll", "2d6+"], 1, "colonne 5"),
    ];
    for (arguments, wanted, words) in calls {
        let (status, _, message) = home.outcome(arguments, "");
        assert!(status == wanted && message.contains(words), "{arguments:?}: {status} {message}");
    }
}

#[test]
fn roll_takes_real_dice_and_a_leading_minus() {
    for (dice, total) in [(&["2d6", "+", "1"][..], 8), (&["-3+2d6"], 4), (&["9", "-2d6"], 2)] {
        let call = [&["roll"], dice, &["--dice", "3,4", "--json"]].concat();
        let (_, json, _) = Home::new().outcome(&call, "");
        assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["total"], total);
    }
}

#[test]
fn list_names_the_folder_and_each_game_even_a_broken_one() {
    let home = Home::new();
    home.play("add Ysolde party hp 9");
    std::fs::write(home.path("saves/broken.ron"), "?").unwrap();
    let (status, list, _) = home.outcome(&["list"], "");
    assert_eq!(status, 0);
    assert!(
        ["saves", "virtuose", "Ysolde", "not a Tactus save"]
            .iter()
            .all(|words| list.contains(words)),
        "{list}"
    );
}

#[test]
fn check_finds_damage_and_repair_writes_a_new_file() {
    let home = Home::new();
    home.play("tick\ntick 2\ntick 4");
    assert_eq!(home.outcome(&["check", "g"], "").0, 0);
    let damaged =
        std::fs::read_to_string(home.path("saves/g.ron")).unwrap().replace("tick 2", "tick 3");
    std::fs::write(home.path("saves/g.ron"), &damaged).unwrap();
    let (status, _, message) = home.outcome(&["check", "g"], "");
    assert!(status == 1 && message.contains("line 5"), "{message}");
    let (status, report, _) = home.outcome(&["check", "g", "--repair"], "");
    assert!(status == 0 && report.contains("Line 5: changed after writing"), "{report}");
    assert!(
        home.outcome(&["run", "--save", "saves/g.repaired.ron", "--json"], "")
            .1
            .contains("\"time\": 7,")
    );
    assert_eq!(std::fs::read_to_string(home.path("saves/g.ron")).unwrap(), damaged);
}

#[test]
fn every_starting_file_is_accepted_as_printed_and_house_rules_stay_with_their_game() {
    let home = Home::new();
    home.play("add Tam party hp 9");
    std::fs::create_dir(home.path("house")).unwrap();
    std::fs::write(home.path("config.ron"), home.outcome(&["config"], "").1.replace("// \"", "\""))
        .unwrap();
    for id in ["virtuose", "5e", "essence", "espri", "hazards"] {
        let (status, file, _) = home.outcome(&["config", id], "");
        assert_eq!(status, 0, "{id}");
        std::fs::write(
            home.path(&format!("house/{id}.ron")),
            file.replace("ap_rate: 1", "ap_rate: 2"),
        )
        .unwrap();
        assert_eq!(
            home.outcome(&["run", "--rules", &id.replace("hazards", "virtuose")], ""),
            (0, String::new(), String::new())
        );
    }
    assert_eq!(home.outcome(&["config"], "").0, 0);
    assert_eq!(home.play("act tam Climb 4\nnext")["time"], 4);
    assert_eq!(home.play("house\nact tam climb\nnext")["time"], 6);

    std::fs::write(home.path("house/virtuose.ron"), "(\n  ap_rait: 2,\n)").unwrap();
    assert!(home.outcome(&["run"], "").2.contains("line 2"));
    assert_eq!(home.play("act tam climb\nnext")["time"], 8);
}

#[test]
fn help_completions_and_the_man_page_cover_every_call() {
    let home = Home::new();
    for arguments in [
        &["--help"][..],
        &["--help", "--lang", "fr"],
        &["completions", "bash"],
        &["completions", "zsh"],
        &["man"],
    ] {
        let (status, text, _) = home.outcome(arguments, "");
        assert!(
            status == 0 && ["watch", "import", "export"].iter().all(|call| text.contains(call)),
            "{arguments:?}"
        );
        assert!(!text.contains("cli-"), "a message is missing in:\n{text}");
    }
}

#[test]
fn a_forecast_repeats_by_its_seed_and_leaves_the_save_alone() {
    let home = Home::new();
    home.play("add Ivo party hp 30\nlearn Ivo Axe 2 damage 2d6");
    let save = || std::fs::read(home.path("saves/g.ron")).unwrap();
    let before = save();
    let forecast = |more: &str| {
        let line = format!("forecast|g|--runs|20|--seed|3|--json|{more}");
        home.outcome(&line.split('|').collect::<Vec<_>>(), "")
    };
    let (status, alone, _) = forecast("--encounter|Wolf pack|--aim|weakest|--threads|1");
    assert_eq!(status, 0);
    assert_eq!(forecast("--encounter|Wolf pack|--aim|weakest|--threads|3").1, alone);
    let json: serde_json::Value = serde_json::from_str(&alone).unwrap();
    assert_eq!(json["runs"], 20);
    assert_eq!(json["aim"]["foe"], "weakest");
    assert_eq!(json["creatures"][0]["falls"], json["any_hero_falls"]);
    assert_eq!(forecast("--encounter|Wolf pak").0, 1);
    assert_eq!(forecast("--threads|0").0, 2);
    assert_eq!(save(), before);
}

#[test]
fn after_serve_comes_a_whole_address_or_the_game() {
    let home = Home::new();
    let complaint = |arguments: &[&str]| home.outcome(arguments, "").2;
    assert!(complaint(&["open", "--serve", "Nowhere"]).contains("no game"));
    for half in ["8175", "127.0.0.1"] {
        assert!(complaint(&["new", "g", "--serve", half]).contains("ADDRESS:PORT"), "{half}");
    }
}
