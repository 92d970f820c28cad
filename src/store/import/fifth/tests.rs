use super::super::tests::fixture;
use super::block::Block;
use crate::assets::read_ron;
use crate::message::msg;
use crate::rules::fifth::sheet;
use crate::rules::kit::Template;
use crate::rules::{Ruleset, Sheet};
use crate::store::import::Imported;
use crate::store::import::fifth::{defences, kind};
use crate::store::library::{Folder, written};
use crate::store::{Home, Shelves};

/// Its sheet, less the texts.
fn numbers(creature: &Template) -> sheet::Sheet {
    let Some(Sheet::Fifth(sheet)) = &creature.sheet else { panic!("no sheet") };
    let mut sheet = sheet::Sheet { traits: Vec::new(), texts_read: false, ..*sheet.clone() };
    sheet.actions.iter_mut().chain(&mut sheet.legendary).for_each(|power| power.text.clear());
    sheet
}

#[test]
fn every_source_gives_the_same_stat_block() {
    let wanted: Template = read_ron(
        r#"(name: "Fen Lurker, Elder", hp: 39, hp_roll: "6d8+12",
        stats: {"ac": 14, "str": 16, "dex": 14, "con": 15, "int": 6, "wis": 11, "cha": 5,
            "speed": 30, "cr": 0.5, "fiend": 1, "size": 3},
        sheet: Fifth(
            saves: {"dex": 4}, skills: {"sleight_of_hand": 6},
            resist: ["cold", "bludgeoning nonmagical nonsilver", "piercing nonmagical nonsilver",
                "slashing nonmagical nonsilver"],
            immune: ["poison"], vulnerable: ["fire"], condition_immunities: ["poisoned"],
            multiattack: [("Fang", 1), ("Hook", 2)],
            actions: [
                (name: "Fang", hit: 5, damage: [("1d8+3", "piercing"), ("1d4", "acid")]),
                (name: "Hook", hit: 5, damage: [(1, "slashing")]),
                (name: "Fog", limit: Recharge(5), effects: [Reminder("Marsh fog rolls out.")],
                    save: (ability: "con", dc: 13, damage: [("3d6", "poison")], half: true)),
            ],
            legendary: [(name: "Lash", cost: 2, action: "Hook")],
        ))"#,
    )
    .unwrap();
    for file in ["5e-database.json", "open5e-api.json", "open5e-fixture.json", "initiative.json"] {
        let imported = fixture(file);
        let [creature] = &imported.creatures[..] else { panic!("{file}") };
        let sheet = Some(Sheet::Fifth(Box::new(numbers(creature))));
        assert_eq!(Template { note: String::new(), sheet, ..creature.clone() }, wanted, "{file}");
        assert_eq!(imported.ruleset, Ruleset::Fifth);
    }
    assert_eq!(fixture("5e-database.json").skipped[0].name, "Rumour");
}

#[test]
fn a_whole_export_gives_its_creatures_and_characters_and_invents_nothing() {
    let imported = fixture("initiative-export.json");
    let bare = |entry: &Template| written(&Template { sheet: None, ..entry.clone() }).unwrap();
    let wanted = [
        r#"(name: "Mudling", side: Foe, hp: "2", hp_roll: "1d6-1", stats: {"initiative": 3})"#,
        r#"(name: "Reed Cat", side: Foe, hp: "9")"#,
        r#"(name: "Ysolde", side: Party, hp: "27", hp_now: 11)"#,
    ];
    assert_eq!(imported.creatures.iter().map(bare).collect::<Vec<_>>(), wanted);
    assert_eq!(imported.skipped.len(), 1);
}

#[test]
fn one_page_of_several_is_said_to_be_so() {
    let page = br#"{"next": "?page=2", "results": [{"name": "Imp", "hit_points": 5}]}"#;
    assert_eq!(Imported::of(page, None).unwrap().notes, [msg!("import-note-page")]);
}

#[test]
fn a_defence_whose_condition_cannot_be_held_is_not_applied_but_kept_as_text() {
    assert_eq!(defences::read("piercing from magic weapons wielded by bards"), (Vec::new(), false));
    let (defences, is_all) =
        defences::read("fire, slashing from nonmagical weapons not of adamantine");
    let defences: Vec<String> = defences.into_iter().map(Into::into).collect();
    assert_eq!((defences.join(", "), is_all), ("fire, slashing nonmagical".into(), false));
}

#[test]
fn a_spreadsheet_can_give_defences_and_attacks() {
    let text = "name,hp,Resistances,attack_parameters\n\
        imp,5,\"cold, fire\",\"[[\"\"jab\"\", 4, -1, 6, 6], [\"\"jab\"\", 4, -1, 6, 6]]\"";
    let imported = Imported::of(text.as_bytes(), Some(Ruleset::Fifth)).unwrap();
    let wanted = r#"(resist: ["cold", "fire"], multiattack: [("jab", 2)],
        actions: [(name: "jab", hit: 4, damage: [("2d6-1", "")])])"#;
    assert_eq!(numbers(&imported.creatures[0]), read_ron(wanted).unwrap());
}

#[test]
fn an_initiative_column_beside_dexterity_comes_with_a_caution() {
    let imported =
        Imported::of("Nom;PV;Dextérité;Initiative\nImp;5;16;3".as_bytes(), Some(Ruleset::Fifth));
    assert_eq!(imported.unwrap().notes, [msg!("import-note-initiative")]);
}

#[test]
fn senses_that_light_asks_about_become_stats() {
    let remarks =
        vec!["30 ft.".into(), "Blindsight 10 ft., darkvision 120 ft.; no truesight".into()];
    let block = Block { name: "Mole".into(), hp: "4".into(), remarks, ..Block::default() };
    let wanted = r#"{"blindsight": 10, "darkvision": 120}"#;
    assert_eq!(block.template().unwrap().stats, read_ron(wanted).unwrap());
}

#[test]
fn size_type_and_senses_are_read_in_french_too() {
    let swarm = kind::size_and_type("Nuée de taille G de Morts-vivants de taille TP");
    assert_eq!(swarm, [("size", 4.into()), ("undead", 1.into())]);
    let scout = kind::size_and_type("Small or Medium humanoid (elf)");
    assert_eq!(scout, [("size", 2.into()), ("humanoid", 1.into()), ("elf", 1.into())]);
    let senses = kind::senses("Vision aveugle 4,50 m, Vision dans le noir 18 m ; Perception 9");
    assert_eq!(senses, [("blindsight", 15.into()), ("darkvision", 60.into())]);
}

#[test]
fn conditions_among_the_immunities_are_set_apart_and_false_is_no_resistance() {
    let mut block = Block {
        immunities: "feu, poisoned ; À terre".into(),
        resistances: "False".into(),
        vulnerabilities: "tranchants infligés par des attaques non magiques".into(),
        ..Block::default()
    };
    block.add_defences();
    let wanted = r#"(immune: ["fire"], vulnerable: ["slashing nonmagical"],
        condition_immunities: ["poisoned", "À terre"])"#;
    assert_eq!(block.sheet, read_ron(wanted).unwrap());
}

#[test]
fn a_library_of_the_first_release_opens_and_asks_to_be_imported_again() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let shelf = Folder::of(&home, Ruleset::Fifth);
    std::fs::create_dir_all(&shelf.path).unwrap();
    let old = include_str!("../../../../tests/fixtures/import/first-release.ron");
    std::fs::write(shelf.path.join("imported.ron"), old).unwrap();
    let (library, notices) = shelf.load();
    assert!(library.creature("Fen Lurker, Elder").is_some());
    assert_eq!(notices, [msg!("library-outdated", count = 1_usize)]);

    fixture("open5e-api.json").store(&Shelves::new(Some(home)), false).unwrap();
    assert_eq!(shelf.load().1, []);
}
