use super::super::tests::fixture;
use super::block::Block;
use crate::assets::read_ron;
use crate::message::msg;
use crate::rules::fifth::sheet::{self, Action};
use crate::rules::kit::Template;
use crate::rules::{Ruleset, Sheet};
use crate::store::import::Imported;
use crate::store::import::fifth::{defences, multiattack, prose};
use crate::store::library::written;

/// Its sheet, less the texts.
fn numbers(creature: &Template) -> sheet::Sheet {
    let Some(Sheet::Fifth(sheet)) = &creature.sheet else { panic!("no sheet") };
    let mut sheet = sheet::Sheet { traits: Vec::new(), ..*sheet.clone() };
    sheet.actions.iter_mut().chain(&mut sheet.legendary).for_each(|power| power.text.clear());
    sheet
}

#[test]
fn every_source_gives_the_same_stat_block() {
    let wanted: Template = read_ron(
        r#"(name: "Fen Lurker, Elder", hp: 39, hp_roll: "6d8+12",
        stats: {"ac": 14, "str": 16, "dex": 14, "con": 15, "int": 6, "wis": 11, "cha": 5,
            "speed": 30, "cr": 0.5, "fiend": 1},
        sheet: Fifth(
            saves: {"dex": 4}, skills: {"sleight_of_hand": 6},
            resist: ["cold", "bludgeoning nonmagical nonsilver", "piercing nonmagical nonsilver",
                "slashing nonmagical nonsilver"],
            immune: ["poison"], vulnerable: ["fire"], condition_immunities: ["poisoned"],
            multiattack: [("Fang", 1), ("Hook", 2)],
            actions: [
                (name: "Fang", hit: 5, damage: [("1d8+3", "piercing"), ("1d4", "acid")]),
                (name: "Hook", hit: 5, damage: [(1, "slashing")]),
                (name: "Fog", limit: Recharge(5),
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
fn attacks_and_saves_are_read_from_their_text() {
    let cases = [
        (
            "Melee Weapon Attack: −1 to hit. Hit: 4 (1d6 + 1) slashing damage, or 5 (1d8 + 1) \
            slashing damage in two hands, plus 3 (1d6) fire damage.",
            r#"hit: -1, damage: [("1d6+1", "slashing"), ("1d6", "fire")]"#,
        ),
        (
            "Ranged Spell Attack: +4 to hit, range 30 ft. Hit: 2d4 cold damage, and the target must \
            make a DC 12 Strength saving throw or take 2 (1d4) force damage and be knocked prone.",
            r#"hit: 4, damage: [("2d4", "cold")], ranged: true, magical: true,
            save: (ability: "str", dc: 12, damage: [("1d4", "force")], effect: "prone")"#,
        ),
        ("Melee Weapon Attack: +3 to hit. Hit: It is held. A net takes 5 fire damage.", "hit: 3"),
        (
            "All make a DC 15 Wisdom saving throw. On a failure, one takes 7 (2d6) psychic damage \
            and 3 (1d6) thunder damage. On a success, it takes half as much damage.",
            r#"save: (ability: "wis", dc: 15, damage: [("2d6", "psychic"), ("1d6", "thunder")], half: true)"#,
        ),
    ];
    for (text, fields) in cases {
        let found = Action { text: String::new(), ..prose::action("", text) };
        assert_eq!(found, read_ron(&format!("({fields})")).unwrap(), "{text}");
    }
    assert_eq!(
        prose::spell_slots("1st level (4 slots): a • 5th level (1 slot): b"),
        [(1, 4), (5, 1)]
    );
}

#[test]
fn a_multiattack_plays_its_first_way() {
    let attack = |name: &str| Action { name: name.into(), hit: Some(1), ..Action::default() };
    let actions = ["Bite", "Claws (Beast Only)", "Tail Spike"].map(attack);
    let cases = [
        ("It makes two claw attacks or one bite attack.", "2 Claws (Beast Only)"),
        ("It makes two attacks: one with its bite and one with its spike.", "1 Bite, 1 Tail Spike"),
        ("It makes three melee attacks.", "3 Bite"),
        ("It makes two attacks, only one of which can be a bite.", "2 Claws (Beast Only)"),
        ("It makes 1d4 bite attacks.", ""),
    ];
    for (text, wanted) in cases {
        let plan = multiattack::read(text, &actions);
        let plan: Vec<_> = plan.iter().map(|(name, times)| format!("{times} {name}")).collect();
        assert_eq!(plan.join(", "), wanted, "{text}");
    }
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

proptest::proptest! {
    #[test]
    fn no_text_makes_the_reading_of_a_power_panic(
        text in "(Attack: |Hit: | damage| plus |DC 9 Wisdom saving throw| fire|[-−0-9d+(). é]){0,16}",
    ) {
        proptest::prop_assert_eq!(prose::action("Jab", &text).name, "Jab");
    }
}

#[test]
fn senses_that_light_asks_about_become_stats() {
    let remarks =
        vec!["30 ft.".into(), "Blindsight 10 ft., darkvision 120 ft.; no truesight".into()];
    let block = Block { name: "Mole".into(), hp: "4".into(), remarks, ..Block::default() };
    let wanted = r#"{"blindsight": 10, "darkvision": 120}"#;
    assert_eq!(block.template().unwrap().stats, read_ron(wanted).unwrap());
}
