mod words;

use serde::Serialize;
use serde_json::json;

use crate::number::Number;
use crate::rules::Ruleset;
use crate::rules::kit::{Deed, LogLine, Shelf};
use crate::store::{Home, Shelves};
use crate::testing::{Playtest, cases, english};

#[test]
fn poison() {
    cases!("hazards/poison");
}

#[test]
fn air() {
    cases!("hazards/air");
}

#[test]
fn falls() {
    cases!("hazards/falls");
}

#[test]
fn light_and_perception() {
    cases!("hazards/light");
}

#[test]
fn marches() {
    cases!("hazards/march");
}

#[test]
fn with_each_bases_own_rules() {
    cases!("hazards/bases");
}

#[test]
fn with_fifth_editions_conditions_and_senses() {
    cases!("hazards/fifth");
}

#[test]
fn with_essences_checks_and_vision() {
    cases!("hazards/essence");
}

#[track_caller]
fn expect(game: &Playtest, path: &str, value: impl Serialize) {
    assert_eq!(game.get(path), Some(json!(value)), "{path} in {}", game.state().ruleset.id());
}

fn stat(game: &Playtest, key: &str) -> Number {
    let state = game.state();
    state.stat_or(state.ids().next().unwrap(), key, 0)
}

/// A game of each base, out of a fight and in one, and with no HP where the base allows that.
fn every_table() -> Vec<Playtest> {
    let mut games = Vec::new();
    for &ruleset in Ruleset::ALL {
        let healths = if ruleset.base().needs_hp() { &["hp 20"][..] } else { &["hp 20", ""] };
        for (hp, fight) in healths.iter().flat_map(|hp| [(hp, ""), (hp, "fight")]) {
            let mut game = Playtest::new(ruleset);
            game.play(&format!("add Ysolde party {hp} stamina 4\nadd Lurker {hp}\n{fight}"));
            games.push(game);
        }
    }
    games
}

/// Presses on with `next`, through any turns, until the clock has moved so many rounds.
fn pass_rounds(game: &mut Playtest, rounds: i64) {
    let until = game.state().now() + rounds * super::round(game.state());
    while game.state().now() < until {
        game.play("next");
    }
    expect(game, "time", until);
}

#[test]
fn venom_runs_its_course_under_every_base() {
    for mut game in every_table() {
        game.play("hazard poison ysolde spider dice 2");
        pass_rounds(&mut game, 2);
        expect(&game, "Ysolde.poisons.0.stage", 1);
        for stage in [2, 3] {
            pass_rounds(&mut game, 1);
            expect(game.play("resolve fail"), "Ysolde.poisons.0.stage", stage);
        }
        let victim = game.state().ids().next().unwrap();
        assert!(!game.state().may(victim, Deed::Act));
        game.play("end\nwait 140m");
        expect(&game, "Ysolde.poisons", json!([]));
        expect(&game, "Ysolde.pools.stamina.now", 0);
        assert!(game.state().may(victim, Deed::Act));
    }
}

#[test]
fn drowning_runs_its_course_under_every_base() {
    for mut game in every_table() {
        game.play("hazard breath ysolde hold");
        pass_rounds(&mut game, 4);
        game.play("resolve fail");
        while game.get("Ysolde.state") == Some(json!("up")) {
            pass_rounds(&mut game, 1);
        }
        pass_rounds(&mut game, 2);
        expect(&game, "Ysolde.wounds.moderate", 2);
        if game.get("Ysolde.hp") != Some(json!(null)) {
            game.play("damage ysolde 3\nheal ysolde 1");
        }
        expect(&game, "Ysolde.state", "unconscious");
        expect(game.play("hazard breath ysolde release"), "Ysolde.state", "up");
    }
}

#[test]
fn skipping_time_stops_for_a_drowning_hero_under_every_base() {
    for mut game in every_table() {
        game.play("hazard breath ysolde hold\nwait 1h\nresolve fail\nwait 1h");
        expect(&game, "Ysolde.state", "unconscious");
        expect(&game, "Ysolde.wounds.moderate", 0);
        assert_eq!(game.attempt("wait 1h").unwrap_err().key, "hazards-error-wait-air");
        let march = game.attempt("hazard march lurker 1");
        assert_eq!(march.unwrap_err().key, "hazards-error-wait-air");
        expect(game.play("wait! 2r"), "Ysolde.wounds.moderate", 2);
        game.play("hazard breath ysolde release\nwait 1h");
    }
}

#[test]
fn venom_doubles_what_is_spent_of_stamina_under_every_base() {
    for mut game in every_table() {
        game.play("hazard poison ysolde spider dice 1");
        pass_rounds(&mut game, 2);
        game.play("resolve fail\nset ysolde stamina 7\nspend ysolde stamina 3");
        expect(&game, "Ysolde.pools.stamina.now", 1);
        assert_eq!(game.attempt("spend ysolde stamina 1").unwrap_err().key, "error-overspent");
    }
}

#[test]
fn the_other_hazards_work_under_every_base() {
    for mut game in every_table() {
        expect(game.play("hazard fall ysolde 10 check -4"), "Ysolde.wounds.severe", 1);
        expect(game.play("hazard notice ysolde 4 casual\nresolve 7"), "last.success", true);
        game.play("hazard light blinding\nhazard light moderate dice 3 1");
        expect(&game, "Ysolde.effects", json!([{ "name": "Dazzled", "left": 180 }]));
        expect(game.play("hazard march ysolde 6 fast"), "last.miles", 15.0);
        expect(&game, "Ysolde.effects.0.name", "Exhausted");
        game.play("hazard poison ysolde rasterberry dice 1\nhazard bedrest ysolde\nwait 2d");
        game.play("set ysolde vitality -5\nresolve fail");
        expect(&game, "Ysolde.state", "dead");
        expect(game.play("hazard catch lurker check 2"), "Lurker.effects.0.name", "Hanging");
    }
}

#[test]
fn each_light_has_its_penalties() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Ysolde party hp 9");
    for (lines, sight, combat) in [
        ("hazard light shadowy", -4, -4),
        ("hazard light darkness", -4, -4),
        ("effect ysolde Blind\nhazard light shadowy", -4, -4),
        ("hazard light dim", -4, -4),
        ("clear ysolde Blind", -2, 0),
        ("clear ysolde \"In dim light\"\nhazard light dim", -2, 0),
        ("hazard light moderate", 0, 0),
        ("hazard light bright", -2, 0),
        ("hazard light moderate", -2, 0),
        ("wait 6m\nhazard light blinding\nhazard light moderate", -2, -2),
        ("wait 6m\nhazard light searing\nhazard light moderate\nresolve pass", -2, -2),
    ] {
        game.play(lines);
        let found = ["sight", "defence", "attack"].map(|key| stat(&game, key).floor());
        assert_eq!(found, [sight, combat, combat], "{lines}");
    }
}

#[test]
fn venom_halves_speed_from_its_second_stage() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Ysolde party hp 9 speed 5\nhazard poison ysolde spider dice 1\ntick 12");
    assert_eq!(stat(&game, "speed"), 5.into());
    assert_eq!(stat(game.play("resolve fail"), "speed"), Number::from_f64(2.5));
    let victim = game.state().ids().next().unwrap();
    assert_eq!(super::march::pace(game.state(), victim, true), (10.0 + 5.0) / 4.0 / 2.0);
}

/// A game that has been asked to adopt this file, with its refusal if it would not.
fn with_house_rules(file: &str) -> Result<Playtest, String> {
    let folder = tempfile::tempdir().unwrap();
    let shelves = Shelves::new(Some(Home::at(folder.path())));
    let house = shelves.folder(Shelf::HouseRules).unwrap();
    let mut game = Playtest::with(Ruleset::Virtuose, shelves);
    std::fs::create_dir_all(&house).unwrap();
    std::fs::write(house.join("hazards.ron"), file).unwrap();
    game.attempt("house").map_err(|cause| english(&cause))?;
    Ok(game)
}

#[test]
fn the_starting_files_own_poison_plays() {
    let file = crate::assets::text("hazards/house.ron").unwrap().replace("\n        // ", "\n");
    let mut game = with_house_rules(&file).unwrap();
    game.play("add Ysolde party hp 9 stamina 9 speed 3\nhazard poison ysolde marshgas");
    game.play("hazard poison ysolde marshgas\nnext\nresolve 4 dice 2");
    expect(&game, "Ysolde.poisons.0.left", 120);
    assert_eq!(stat(&game, "speed"), 2.into());
    game.play("next dice 1\nresolve fail\nnext dice 1\nresolve fail");
    expect(&game, "Ysolde.wounds.light", 1);
    expect(&game, "Ysolde.hp", 8);
    expect(game.play("heal ysolde 1"), "Ysolde.state", "unconscious");
    expect(game.play("hazard treat ysolde marshgas pass"), "Ysolde.state", "up");
}

#[test]
fn a_gas_spares_those_who_hold_their_breath() {
    let file = crate::assets::text("hazards/house.ron").unwrap().replace("\n        // ", "\n");
    let mut game = with_house_rules(&file).unwrap();
    game.play("add Ysolde party hp 9\nadd Tancred party hp 9\nhazard breath ysolde hold");
    let refusal = game.attempt("hazard poison ysolde marshgas").unwrap_err();
    assert_eq!(refusal.key, "hazards-error-not-inhaling");
    game.play("hazard poison party marshgas");
    expect(&game, "Ysolde.poisons.length", 0);
    expect(&game, "Tancred.poisons.length", 1);
}

#[test]
fn house_rules_change_dice_wounds_falls_and_built_in_poisons() {
    let file = r#"(
        dice: "1d10", check_stats: { Acrobatics: "Ruse" }, longest_fall: 10,
        wound_levels: ["graze", "light", "moderate", "severe", "mortal"],
        poisons: [(
            name: "Spider", delivery: Contact, onset: Seconds("0"), lasts: Hours("1"),
            strength: (tn: 2, max: 2, step: 0), stages: [(paralysed: true)],
        )],
    )"#;
    let mut game = with_house_rules(file).unwrap();
    game.play("add Ysolde party hp 9 cunning 3\nhazard fall ysolde 500 dice 1");
    let wounds = json!({ "mortal": 0, "severe": 0, "moderate": 0, "light": 0, "graze": 1 });
    expect(&game, "Ysolde.wounds", wounds);
    game.play("hazard poison ysolde araignée ingested");
    expect(
        &game,
        "Ysolde.poisons",
        json!([{ "name": "Spider", "tn": 2, "stage": 1, "left": 3600 }]),
    );
}

#[test]
fn faulty_house_rules_are_refused_with_the_cause() {
    let poison = |fields: &str| {
        let times = r#"onset: Rounds("1"), lasts: Days("1")"#;
        format!(r#"(poisons: [(name: "Bane", delivery: Contact, {times}, {fields})])"#)
    };
    for (file, cause) in [
        ("(\ndices: \"2d6\")".to_owned(), "line 2"),
        (r#"(dice: "1d6/0")"#.to_owned(), "divide by zero"),
        ("(wound_levels: [])".to_owned(), "wound_levels"),
        (r#"(wound_levels: ["severe", "moderate"])"#.to_owned(), "wound_levels"),
        (poison("strength: (tn: 1, max: 1, step: 1), stages: []"), "no stage"),
        (poison("strength: (tn: 2, max: 1, step: 1), stages: [()]"), "max below"),
        (poison(r#"strength: (tn: 1, max: 1, step: 1), stages: [(wound: "bad")]"#), "“bad”"),
    ] {
        let refusal = with_house_rules(&file).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_players_learn_nothing_of_doses_secret_checks_or_foes() {
    let mut game = Playtest::new(Ruleset::Virtuose);
    game.play("add Ysolde party hp 9\nadd Lurker hp 9");
    for line in [
        "hazard poison ysolde rasterberry",
        "hazard notice ysolde 5",
        "resolve 3",
        "hazard march lurker 2 fast",
        "hazard wound lurker light",
    ] {
        let log =
            game.session.issue(&crate::game::Request::scripted(line)).unwrap().record.log.clone();
        assert!(
            !log.is_empty() && log.iter().all(|line| matches!(line, LogLine::Gm(..))),
            "{line}"
        );
    }
    let victim = game.state().ids().next();
    assert_eq!(
        game.state().marks(victim).map(|(_, mark)| mark.public).collect::<Vec<_>>(),
        [false]
    );
}
